/* Which puzzles of the course are solved. */
#pragma once

#include "otoshimono/course.h"

Progress progress_load(void);
void progress_add_later(int puzzle);
