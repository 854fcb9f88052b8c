/* Building a string whose length is not known beforehand. */
#pragma once

#include "otoshimono/common.h"

/* A string that grows on the heap. It starts as zeros, and remembers a failure. */
typedef struct {
    char *text;
    int length, capacity;
    bool failed;
} TextBuffer;

void buffer_add_char(TextBuffer *buffer, char letter);
void buffer_add_text(TextBuffer *buffer, const char *text);
char *buffer_finish(TextBuffer *buffer); /* NULL if memory ran out */
