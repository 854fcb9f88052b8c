#include "otoshimono/ini.h"

#include <stdio.h>
#include <string.h>

IniReader ini_open(Text text)
{
    return (IniReader){.rest = text, .entry.section = text_of("")};
}

static Text without_comment(Text text)
{
    return text_trimmed(text_before(text, ";#"));
}

/* A quoted value ends at the first undoubled quote that has at most a comment after it. */
static Text value_in(Text after_equals)
{
    const Text text = text_trimmed(after_equals);
    Text rest = text;
    if (!text_skip(&rest, "\""))
        return without_comment(text);
    while (rest.length > 0) {
        rest = text_between(text_end(text_before(rest, "\"")), text_end(text));
        if (text_skip(&rest, "\"\"") || !text_skip(&rest, "\""))
            continue;
        const Text after = text_trimmed(rest);
        if (after.length == 0 || after.start[0] == ';' || after.start[0] == '#')
            return text_between(text.start, rest.start);
    }
    return without_comment(text);
}

bool ini_next(IniReader *reader)
{
    IniEntry *const entry = &reader->entry;
    Text line;
    while (text_take_line(&reader->rest, &line)) {
        entry->line++;
        Text content = without_comment(line);
        if (text_skip(&content, "[")) {
            entry->section = text_trimmed(text_before(content, "]"));
        } else if (content.length > 0) {
            const Text key = text_before(content, "=");
            Text after = text_between(text_end(key), text_end(line));
            entry->key = text_trimmed(key);
            entry->has_value = text_skip(&after, "=");
            entry->value = value_in(after);
            return true;
        }
    }
    return false;
}

Text ini_unquoted(Text value)
{
    if (value.length >= 2 && value.start[0] == '"' && text_end(value)[-1] == '"')
        return text_between(value.start + 1, text_end(value) - 1);
    return value;
}

bool ini_copy(Text value, char *string, size_t capacity)
{
    char plain[INI_LONGEST_VALUE + 1];
    if (!text_copy(ini_unquoted(value), plain, sizeof plain))
        return false;
    const bool quoted = ini_unquoted(value).length < value.length;
    char *end = plain;
    for (const char *at = plain; *at; at++) {
        at += quoted && at[0] == '"' && at[1] == '"';
        *end++ = *at;
    }
    return text_copy(text_between(plain, end), string, capacity);
}

IniQuoted ini_quoted(const char *string)
{
    IniQuoted quoted = {"\""};
    size_t length = 1;
    for (; *string && length + 3 <= INI_LONGEST_VALUE; string++) {
        if (*string == '"')
            quoted.text[length++] = '"';
        quoted.text[length++] = *string;
    }
    quoted.text[length] = '"';
    return quoted;
}

static bool replace(char *text, size_t capacity, Text old, Text new)
{
    if (strlen(text) - old.length + new.length >= capacity)
        return false;
    char *const at = text + (old.start - text);
    memmove(at + new.length, text_end(old), strlen(text_end(old)) + 1);
    memcpy(at, new.start, new.length);
    return true;
}

bool ini_put(char *text, size_t capacity, const char *section, const char *key, const char *value)
{
    Text old_value = {0};
    const char *section_end = NULL;
    for (IniReader reader = ini_open(text_of(text)); ini_next(&reader);) {
        if (!text_is(reader.entry.section, section))
            continue;
        section_end = reader.rest.start;
        if (reader.entry.has_value && text_is(reader.entry.key, key))
            old_value = reader.entry.value; /* a repeated key's last value is the one in force */
    }
    if (old_value.start)
        return replace(text, capacity, old_value, text_of(value));

    const char *const at = section_end ? section_end : text + strlen(text);
    const char *const line_end = at > text && at[-1] != '\n' ? "\r\n" : "";
    char addition[2 * INI_LONGEST_VALUE];
    if (section_end)
        snprintf(addition, sizeof addition, "%s%s = %s\r\n", line_end, key, value);
    else
        snprintf(addition, sizeof addition, "%s%s[%s]\r\n%s = %s\r\n", line_end,
                 at > text ? "\r\n" : "", section, key, value);
    return replace(text, capacity, (Text){at, 0}, text_of(addition));
}
