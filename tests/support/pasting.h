/* Compares what pasted texts open as. */
#pragma once

#include "otoshimono/link.h"

typedef enum { PASTE_SAME, PASTE_REFUSED, PASTE_MISREAD } PasteOutcome;

bool positions_are_same(const Position *a, const Position *b);

/* The test fails if the clean text does not open. */
PasteOutcome paste_outcome(const char *text, const char *clean);

void check_opens_as(const char *text, const char *clean);
void check_refused(const char *text, LinkFault fault);
