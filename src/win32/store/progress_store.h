/* Which puzzles of the course are solved. */
#pragma once

#include "otoshimono/course.h"

/* For a Question whose data is a CourseProgress. */
void progress_read(void *progress);

void progress_add_later(int puzzle);
