/* The lines that `serve` prints. Another thread writes them, since writing stops for as long as a
 * pipe is full or text in a Windows console is selected, and the matches must not. */
#pragma once

#include "otoshimono/server.h"

void log_start(void);
void log_note(void *unused, ServerNews news);

/* If the rest cannot be written within a second, it ends the program at once. */
void log_finish(void);
