/* The strings of res/string_tables.rc. Any thread may read them. */
#pragma once

#include "win32/system/wide.h"

/* As it is written, with its inserts unfilled. It is empty when there is no such string. */
Wide string_tables_find(LANGID language, int id);
