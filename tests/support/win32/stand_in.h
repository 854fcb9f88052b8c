/* The misbehaving bot of tests/stand_in, as a program in the test's folder. */
#pragma once

#include "support/win32/folder.h"

/* Makes a copy that has this habit, and returns its path. */
Wide stand_in_copy(const wchar_t *habit);

/* Waits until a copy has started since the last call. The second waits until that one has ended. */
void stand_in_await_start(void);
void stand_in_await_end(void);
