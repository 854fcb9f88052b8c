/* The files under tests/data. Tests run from the top of the repository. */
#pragma once

#include "otoshimono/stored.h"

/* Fails the test if it cannot be read. The bytes last until the next call, and a NUL follows. */
Bytes data_file(const char *name);
Text data_text(const char *name);
