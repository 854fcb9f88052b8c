/* This first inclusion compiles jsmn itself. */
#define JSMN_STRICT
#include <jsmn.h>

#include "json.h"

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
    Json key = has_type(object, JSMN_OBJECT) ? child_from(object, object.token + 1, 0) : (Json){0};
    while (key.token) {
        const Json value = json_next(object, key);
        if (!value.token || text_is(json_string(key), name))
            return value;
        key = json_next(object, value);
    }
    return key;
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

Text json_string(Json value)
{
    return text_if(value, JSMN_STRING);
}

bool json_int(Json value, int low, int high, int *number)
{
    int64_t read;
    if (!text_to_number(text_if(value, JSMN_PRIMITIVE), low, high, &read))
        return false;
    *number = (int)read;
    return true;
}
