#include "otoshimono/invitation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char scheme[] = "otoshimono://";

/* The start of the text, as far as it has only ASCII letters, digits and these others. */
static Text leading(Text text, const char *others)
{
    size_t length = 0;
    for (; length < text.length; length++) {
        const unsigned char c = (unsigned char)text.start[length];
        if (c == '\0' || c > 'z' || !(isalnum(c) || strchr(others, c)))
            break;
    }
    return (Text){text.start, length};
}

static Text take_leading(Text *text, const char *others)
{
    const Text taken = leading(*text, others);
    *text = text_between(text_end(taken), text_end(*text));
    return taken;
}

static InvitationStatus take_endpoint(Text *text, Endpoint *endpoint)
{
    const bool is_bracketed = text_skip(text, "[");
    const Text host = take_leading(text, is_bracketed ? ":.%" : ".-_");
    if (host.length == 0 ||
        (is_bracketed && !(memchr(host.start, ':', host.length) && text_skip(text, "]"))) ||
        !text_copy(host, endpoint->host, sizeof endpoint->host))
        return INVITATION_BAD_HOST;
    int64_t port = USUAL_PORT;
    if (text_skip(text, ":") && !text_to_number(take_leading(text, ""), 0, UINT16_MAX, &port))
        return INVITATION_BAD_PORT;
    endpoint->port = (int)port;
    return INVITATION_OK;
}

InvitationStatus endpoint_read(Text text, Endpoint *endpoint)
{
    text = text_trimmed(text);
    const InvitationStatus status = take_endpoint(&text, endpoint);
    return status == INVITATION_OK && text.length > 0 ? INVITATION_BAD_HOST : status;
}

InvitationText endpoint_spell(const Endpoint *endpoint)
{
    InvitationText spelled;
    snprintf(spelled.text, sizeof spelled.text, strchr(endpoint->host, ':') ? "[%s]:%d" : "%s:%d",
             endpoint->host, endpoint->port);
    return spelled;
}

bool code_read(Text text, char code[CODE_CAPACITY])
{
    if (text.length == 0 || leading(text, "-_").length != text.length ||
        !text_copy(text, code, CODE_CAPACITY))
        return false;
    for (; *code; code++)
        *code = (char)toupper(*code);
    return true;
}

void code_make(const uint8_t random[CODE_RANDOM_BYTES], char code[CODE_CAPACITY])
{
    for (int i = 0; i < CODE_RANDOM_BYTES; i++)
        code[i] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[random[i] % 32];
    code[CODE_RANDOM_BYTES] = '\0';
}

void code_mend(char code[CODE_CAPACITY])
{
    for (; *code; code++) {
        if (*code == 'O')
            *code = '0';
        else if (*code == 'I' || *code == 'L')
            *code = '1';
    }
}

static bool skip_past_scheme(Text *text)
{
    const size_t length = strlen(scheme);
    for (size_t i = 0; i + length <= text->length; i++) {
        if (text_is((Text){text->start + i, length}, scheme)) {
            *text = text_between(text->start + i + length, text_end(*text));
            return true;
        }
    }
    return false;
}

bool invitation_is_in(Text text)
{
    return skip_past_scheme(&text);
}

/* Chat programs put these into a long word, to let it wrap or to fix its direction. */
static bool skip_invisible(Text *text)
{
    static const char *const marks[] = {
        "\xC2\xAD",     /* soft hyphen */
        "\xE2\x80\x8B", /* zero-width space */
        "\xE2\x80\x8E", /* left-to-right mark */
        "\xE2\x81\xA0", /* word joiner */
    };
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (text_skip(text, marks[i]))
            return true;
    return false;
}

/* Copies as much as fits, which is more than the longest invitation. */
static Text without_invisible(Text text, InvitationText *copy)
{
    size_t length = 0;
    while (text.length > 0 && length < sizeof copy->text) {
        if (skip_invisible(&text))
            continue;
        copy->text[length++] = *text.start;
        text = text_between(text.start + 1, text_end(text));
    }
    return (Text){copy->text, length};
}

/* A code may end in an underscore, but not the one that closes _italics_ around the invitation. */
static Text without_closing_underscores(Text code, Text before_scheme)
{
    while (before_scheme.length > 0 && before_scheme.start[--before_scheme.length] == '_' &&
           code.length > 0 && code.start[code.length - 1] == '_')
        code.length--;
    return code;
}

/* Some chat programs keep only what follows the scheme, so that is taken too if it stands alone. */
InvitationStatus invitation_read(Text text, Invitation *invitation)
{
    text = text_trimmed(text);
    const char *const start = text.start;
    const bool has_scheme = skip_past_scheme(&text);
    const Text before_scheme =
        text_between(start, has_scheme ? text.start - strlen(scheme) : start);
    InvitationText visible;
    text = without_invisible(text, &visible);
    Invitation read;
    InvitationStatus status = take_endpoint(&text, &read.endpoint);
    if (status == INVITATION_OK && read.endpoint.port == 0)
        status = INVITATION_BAD_PORT;
    if (status == INVITATION_OK &&
        !(text_skip(&text, "/") &&
          code_read(without_closing_underscores(take_leading(&text, "-_"), before_scheme),
                    read.code)))
        status = INVITATION_BAD_CODE;
    if (!has_scheme && (status != INVITATION_OK || text.length > 0))
        return INVITATION_NOT_FOUND;
    if (status == INVITATION_OK)
        *invitation = read;
    return status;
}

InvitationText invitation_spell(const Invitation *invitation)
{
    InvitationText spelled;
    snprintf(spelled.text, sizeof spelled.text, "%s%.*s/%s", scheme, HOST_CAPACITY + 8,
             endpoint_spell(&invitation->endpoint).text, invitation->code);
    return spelled;
}
