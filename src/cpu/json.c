/* This first inclusion compiles jsmn itself. */
#define JSMN_STRICT
#include <jsmn.h>

#include "json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNIT_DIGITS = 4,         /* after \u */
    MOST_PLACES = 10,        /* the most decimal digits that an int has */
    HUGE_EXPONENT = 1000000, /* more than the digits of any message could make up for */
};

static bool has_type(Json value, jsmntype_t type)
{
    return value.token && value.token->type == type;
}

static Text text_if(Json value, jsmntype_t type)
{
    if (!has_type(value, type))
        return text_of("");
    return text_between(value.text + value.token->start, value.text + value.token->end);
}

/* The first token inside `parent` that starts at or after this offset. */
static Json child_from(Json parent, const jsmntok_t *token, int offset)
{
    while (token < parent.end && token->start < offset)
        token++;
    parent.token = token < parent.end && token->start < parent.token->end ? token : NULL;
    return parent;
}

Json json_parse(Text text, jsmntok_t *tokens, unsigned capacity)
{
    jsmn_parser parser;
    jsmn_init(&parser);
    const int count = jsmn_parse(&parser, text.start, text.length, tokens, capacity);
    if (count < 1 || tokens[0].type != JSMN_OBJECT || (size_t)tokens[0].end != text.length)
        return (Json){0};
    return (Json){text.start, tokens, tokens + count};
}

Json json_member(Json object, const char *name)
{
    Json found = {0};
    Json key = has_type(object, JSMN_OBJECT) ? child_from(object, object.token + 1, 0) : (Json){0};
    while (key.token) {
        const Json value = json_next(object, key);
        if (!value.token)
            break;
        if (strcmp(json_word(key).text, name) == 0)
            found = value;
        key = json_next(object, value);
    }
    return found;
}

Json json_first(Json array)
{
    return json_is_array(array) ? child_from(array, array.token + 1, 0) : (Json){0};
}

Json json_next(Json array, Json item)
{
    return child_from(array, item.token + 1, item.token->end);
}

bool json_is_array(Json value)
{
    return has_type(value, JSMN_ARRAY);
}

bool json_is_null(Json value)
{
    return !value.token || text_is(text_if(value, JSMN_PRIMITIVE), "null");
}

bool json_is_true(Json value)
{
    return text_is(text_if(value, JSMN_PRIMITIVE), "true");
}

/* Reads one character of a string, undoing any escape; jsmn has checked that escapes are complete.
 * Escapes such as \n all become '?', since no word of the protocol has a control character. */
static char take_character(const char **at)
{
    const char first = *(*at)++;
    if (first != '\\')
        return first;
    const char mark = *(*at)++;
    if (mark != 'u')
        return (char)(isalpha((unsigned char)mark) ? '?' : mark);
    char digits[UNIT_DIGITS + 1] = "";
    memcpy(digits, *at, UNIT_DIGITS);
    *at += UNIT_DIGITS;
    const long unit = strtol(digits, NULL, 16);
    return (char)(unit >= ' ' && unit <= '~' ? unit : '?');
}

JsonWord json_word(Json value)
{
    const Text text = text_if(value, JSMN_STRING);
    JsonWord word = {""};
    const char *at = text.start;
    for (size_t length = 0; at < text_end(text) && length + 1 < sizeof word.text; length++)
        word.text[length] = take_character(&at);
    return word;
}

static Text take_digits(Text *text)
{
    Text digits = {text->start, 0};
    while (digits.length < text->length && isdigit((unsigned char)text->start[digits.length]))
        digits.length++;
    *text = text_between(text_end(digits), text_end(*text));
    return digits;
}

static bool take_exponent(Text *text, int *exponent)
{
    *exponent = 0;
    if (!text_skip(text, "e") && !text_skip(text, "E"))
        return true;
    const bool is_negative = !text_skip(text, "+") && text_skip(text, "-");
    const Text digits = take_digits(text);
    for (size_t i = 0; i < digits.length; i++)
        *exponent = min_int(10 * *exponent + digits.start[i] - '0', HUGE_EXPONENT);
    *exponent *= is_negative ? -1 : 1;
    return digits.length > 0;
}

/* Adds the digits' value to `sum`. The first digit is worth 10 to the power of `place`. False for a
 * fraction, or too large a number. */
static bool add_digits(Text digits, int place, int64_t *sum)
{
    for (size_t i = 0; i < digits.length; i++, place--) {
        int64_t worth = digits.start[i] - '0';
        if (worth == 0)
            continue;
        if (place < 0 || place >= MOST_PLACES)
            return false;
        for (int n = 0; n < place; n++)
            worth *= 10;
        *sum += worth;
    }
    return true;
}

/* It works on the digits, since a double would round 4.0000000000000000001 to a whole number. */
bool json_int(Json value, int low, int high, int *number)
{
    Text text = text_if(value, JSMN_PRIMITIVE);
    const int sign = text_skip(&text, "-") ? -1 : 1;
    const Text whole = take_digits(&text);
    const bool has_point = text_skip(&text, ".");
    const Text fraction = take_digits(&text);
    int exponent;
    if (whole.length == 0 || (has_point && fraction.length == 0) ||
        !take_exponent(&text, &exponent) || text.length > 0)
        return false;
    int64_t size = 0;
    if (!add_digits(whole, exponent + (int)whole.length - 1, &size) ||
        !add_digits(fraction, exponent - 1, &size) || sign * size < low || sign * size > high)
        return false;
    *number = (int)(sign * size);
    return true;
}
