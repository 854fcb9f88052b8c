/* Looking things up in one JSON message, which jsmn has cut into tokens. */
#pragma once

#include "otoshimono/text.h"

#define JSMN_HEADER
#include <jsmn.h>

/* One JSON value. Looking up something that is missing gives a value whose `token` is NULL, and
 * looking further into that is safe. */
typedef struct {
    const char *text;
    const jsmntok_t *token, *end;
} Json;

/* The result's `token` is NULL unless the text is one whole object. */
Json json_parse(Text text, jsmntok_t *tokens, unsigned capacity);

/* Of two members with one name the last counts, as in JavaScript. */
Json json_member(Json object, const char *name);

/* for (Json item = json_first(array); item.token; item = json_next(array, item)) */
Json json_first(Json array);
Json json_next(Json array, Json item);

bool json_is_array(Json value);
bool json_is_null(Json value); /* also true for a missing value */
bool json_is_true(Json value);

/* A short string with its escapes undone, to compare with a protocol's ASCII words. It has a
 * question mark for any other character, and a longer string is cut off. */
typedef struct {
    char text[32];
} JsonWord;

JsonWord json_word(Json value); /* empty for anything but a string */

/* Changes `number` only for a whole number from `low` to `high`, however it is spelt: 4, 4.0 or
 * 40e-1. */
bool json_int(Json value, int low, int high, int *number);
