/* Undoes the ways in which addresses, HTML, Markdown, JSON and Japanese keyboards spell a
 * character. Each escape is noticed at its last character, so one that was escaped twice (%2540,
 * &amp;#95;) is undone in the same pass. */
#include "scanner.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 8,
    LAST_CHARACTER = 0x10FFFF,
    FULL_WIDTH_SHIFT = 0xFEE0, /* from an ASCII character to its full-width form */
    ZERO_WIDTH_SPACE = 0x200B,
    ELLIPSIS = 0x2026,
    IDEOGRAPHIC_SPACE = 0x3000,
    REPLACEMENT = 0xFFFD,
};

/* An escape that takes up the last `length` characters. A length of 0 means that there is none. */
typedef struct {
    int length, character;
    bool is_byte; /* it gives a byte of UTF-8, which may be only part of a character */
} Escape;

static bool ends_with(const PastedChar *chars, int count, const char *word)
{
    const int length = (int)strlen(word);
    for (int i = 1; i <= length; i++)
        if (i > count || tolower((unsigned char)chars[count - i].value) != word[length - i])
            return false;
    return true;
}

/* -1 if a letter is not a digit of that base. */
static int number_in(const PastedChar *chars, int count, int base)
{
    int number = 0;
    for (int i = 0; i < count; i++) {
        const int digit =
            digit_value("0123456789abcdef", (char)tolower((unsigned char)chars[i].value));
        if (digit < 0 || digit >= base || number > LAST_CHARACTER)
            return -1;
        number = number * base + digit;
    }
    return number;
}

/* The escape at the end of the characters, if that is this prefix and then so many digits. */
static Escape numbered(const PastedChar *chars, int count, const char *prefix, int digits, int base)
{
    if (!ends_with(chars, count - digits, prefix))
        return (Escape){0};
    const int number = number_in(chars + count - digits, digits, base);
    return (Escape){number < 0 ? 0 : (int)strlen(prefix) + digits, .character = number};
}

/* Markdown turns the underscores of a link into <em> or <i>. */
static Escape html_escape(const PastedChar *chars, int count)
{
    static const struct {
        const char *spelling;
        int character;
    } names[] = {
        {"&amp;", '&'},
        {"&lt;", '<'},
        {"&gt;", '>'},
        {"&quot;", '"'},
        {"&apos;", '\''},
        {"&nbsp;", ' '},
        {"&lowbar;", '_'},
        {"&underbar;", '_'},
        {"&commat;", '@'},
        {"&plus;", '+'},
        {"&sol;", '/'},
        {"&quest;", '?'},
        {"&equals;", '='},
        {"&period;", '.'},
        {"&colon;", ':'},
        {"&num;", '#'},
        {"&percnt;", '%'},
        {"&hellip;", ELLIPSIS},
        {"&mldr;", ELLIPSIS},
        {"&shy;", ZERO_WIDTH_SPACE},
        {"&zwj;", ZERO_WIDTH_SPACE},
        {"&zwnj;", ZERO_WIDTH_SPACE},
        {"&lrm;", ZERO_WIDTH_SPACE},
        {"&rlm;", ZERO_WIDTH_SPACE},
        {"&zerowidthspace;", ZERO_WIDTH_SPACE},
        {"<wbr>", ZERO_WIDTH_SPACE},
        {"<wbr/>", ZERO_WIDTH_SPACE},
        {"<wbr />", ZERO_WIDTH_SPACE},
        {"<br>", '\n'},
        {"<br/>", '\n'},
        {"<br />", '\n'},
        {"<em>", '_'},
        {"</em>", '_'},
        {"<i>", '_'},
        {"</i>", '_'},
    };
    for (int i = 0; i < COUNT_OF(names); i++)
        if (ends_with(chars, count, names[i].spelling))
            return (Escape){(int)strlen(names[i].spelling), .character = names[i].character};
    for (int digits = 1; digits <= LONGEST_NUMBER && chars[count - 1].value == ';'; digits++) {
        Escape escape = numbered(chars, count - 1, "&#", digits, 10);
        if (escape.length == 0)
            escape = numbered(chars, count - 1, "&#x", digits, 16);
        if (escape.length > 0)
            return (Escape){escape.length + 1, .character = escape.character};
    }
    return (Escape){0};
}

static Escape utf8_character(const PastedChar *chars, int count)
{
    int character = 0;
    for (int length = 1; length <= min_int(count, 4); length++) {
        const int byte = (unsigned char)chars[count - length].value, shift = 6 * (length - 1);
        const int lead = 0xFF00 >> length & 0xFF, bits = 0x7F >> length;
        if (length > 1 && (byte & ~bits) == lead)
            return (Escape){length, .character = character | (byte & bits) << shift};
        if ((byte & 0xC0) != 0x80)
            break;
        character |= (byte & 0x3F) << shift;
    }
    return (Escape){0};
}

static Escape escape_at_end(const PastedChar *chars, int count)
{
    const unsigned char last = (unsigned char)chars[count - 1].value;
    if (last >= 0x80)
        return utf8_character(chars, count);
    if (ispunct(last) && ends_with(chars, count - 1, "\\"))
        return (Escape){2, .character = last};
    if (last == ';' || last == '>')
        return html_escape(chars, count);
    if (!isxdigit(last))
        return (Escape){0};
    const Escape percent = numbered(chars, count, "%", 2, 16);
    if (percent.length > 0)
        return (Escape){percent.length, percent.character, .is_byte = true};
    return numbered(chars, count, "\\u", 4, 16);
}

/* Returns the ASCII form of a character, or NUL if it is invisible. A character that may be a
 * corrupted part of a link, such as an accented letter, becomes '^'. Neither links nor sentences
 * use that, so the damage is noticed. */
static char plain_form(int character)
{
    static const struct {
        int first, last;
        char plain;
    } forms[] = {
        {'\t', '\t', ' '},
        {'\n', '\n', '\n'},
        {'\r', '\r', ' '},
        {0x00A0, 0x00A0, ' '},
        {0x00AD, 0x00AD, '\0'}, /* soft hyphen */
        {0x00B7, 0x00B7, CHAR_WIDE_DOT},
        {0x00C0, 0x02AF, '^'},  /* Latin letters with accents */
        {0x034F, 0x034F, '\0'}, /* grapheme joiner */
        {0x0370, 0x04FF, '^'},  /* Greek and Cyrillic */
        {0x061C, 0x061C, '\0'}, /* Arabic letter mark */
        {0x180E, 0x180E, '\0'}, /* Mongolian vowel separator */
        {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, '\0'}, /* zero-width space, joiners and marks of direction */
        {0x2025, 0x2026, CHAR_ELLIPSIS},
        {0x202A, 0x202E, '\0'}, /* marks of direction */
        {0x2060, 0x206F, '\0'}, /* word joiner, and more marks of direction */
        {0x22EF, 0x22EF, CHAR_ELLIPSIS},
        {0x3000, 0x3000, ' '},
        {0x3001, 0x3001, ','},
        {0x3002, 0x3002, CHAR_WIDE_DOT},
        {0x300C, 0x300F, '"'}, /* corner brackets */
        {0x301C, 0x301C, '~'}, /* wave dash */
        {0x30FB, 0x30FB, CHAR_WIDE_DOT},
        {0xFE00, 0xFE0F, '\0'}, /* variation selectors */
        {0xFEFF, 0xFEFF, '\0'}, /* byte order mark */
        {0xFF65, 0xFF65, CHAR_WIDE_DOT},
        {REPLACEMENT, REPLACEMENT, '^'},
    };
    if (character >= '!' + FULL_WIDTH_SHIFT && character <= '~' + FULL_WIDTH_SHIFT)
        return (char)(character - FULL_WIDTH_SHIFT);
    if (character >= ' ' && character <= '~')
        return (char)character;
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (character >= forms[i].first && character <= forms[i].last)
            return forms[i].plain;
    return CHAR_OTHER;
}

static bool is_wide(int character)
{
    return character >= IDEOGRAPHIC_SPACE && character != REPLACEMENT;
}

static char plain_byte(int byte)
{
    return (char)(byte < 0x80 ? plain_form(byte) : byte);
}

int pasted_chars_unescape(PastedChar *chars, int count)
{
    int kept = 0;
    bool line_began = false; /* a removed character was the first of its line */
    for (int i = 0; i < count; i++) {
        chars[kept] = chars[i];
        chars[kept].value = plain_byte((unsigned char)chars[i].value);
        chars[kept++].starts_line |= line_began;
        line_began = false;
        for (Escape escape; kept > 0 && (escape = escape_at_end(chars, kept)).length > 0;) {
            kept -= escape.length;
            PastedChar *const letter = &chars[kept];
            letter->value = (escape.is_byte ? plain_byte : plain_form)(escape.character);
            letter->was_wide = is_wide(escape.character);
            if (letter->value == '\0') {
                line_began = letter->starts_line;
                break;
            }
            kept++;
        }
    }
    return kept;
}
