/* Another program, with pipes to its standard input and output. No function waits for it. It and
 * all that it starts are ended when it is closed, or when this program ends in any way. */
#pragma once

#include "otoshimono/settings.h"

/* No shell reads it. */
typedef struct {
    char line[2 * BOT_PATH_CAPACITY]; /* a program and its arguments, quoted where need be */
    /* On Windows, if this is not empty, exactly this program is started, in its own folder. */
    char file[BOT_PATH_CAPACITY];
} ChildCommand;

typedef enum { CHILD_STARTING, CHILD_RUNNING, CHILD_NOT_FOUND, CHILD_NOT_STARTED } ChildState;

typedef struct Child Child;

/* NULL when memory runs out. */
Child *child_start(const ChildCommand *command);
void child_close(Child *child); /* it may be NULL */

ChildState child_state(const Child *child);

/* Both are for a child that is running, and return how many bytes they moved. Reading gives -1
 * once the child has closed its output. */
int child_read(Child *child, char *bytes, uint16_t capacity);
size_t child_write(Child *child, Text bytes);
