/* Reading a queue or a pattern as people type it. */
#pragma once

#include "otoshimono/text.h"

/* Takes one character of a text that is not empty, as upper-case ASCII. Any other gives a `?`. */
char take_typed_letter(Text *text);
