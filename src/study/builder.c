#include "formats.h"

#include <stdlib.h>

void build_char(Builder *builder, char letter)
{
    if (builder->length == builder->capacity) {
        const int capacity = 2 * builder->capacity + 256;
        char *const grown = realloc(builder->text, (size_t)capacity);
        if (!grown) {
            builder->failed = true;
            return;
        }
        builder->text = grown;
        builder->capacity = capacity;
    }
    builder->text[builder->length++] = letter;
}

void build_text(Builder *builder, const char *text)
{
    while (*text)
        build_char(builder, *text++);
}

char *build_finish(Builder *builder)
{
    build_char(builder, '\0');
    if (!builder->failed)
        return builder->text;
    free(builder->text);
    return NULL;
}
