#include "text_buffer.h"

#include <stdlib.h>

void buffer_add_char(TextBuffer *buffer, char letter)
{
    if (buffer->length == buffer->capacity) {
        const int capacity = 2 * buffer->capacity + 256;
        char *const grown = realloc(buffer->text, (size_t)capacity);
        if (!grown) {
            buffer->failed = true;
            return;
        }
        buffer->text = grown;
        buffer->capacity = capacity;
    }
    buffer->text[buffer->length++] = letter;
}

void buffer_add_text(TextBuffer *buffer, const char *text)
{
    while (*text)
        buffer_add_char(buffer, *text++);
}

char *buffer_finish(TextBuffer *buffer)
{
    buffer_add_char(buffer, '\0');
    if (!buffer->failed)
        return buffer->text;
    free(buffer->text);
    return NULL;
}
