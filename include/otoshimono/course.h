/* study: the course of puzzles, in teaching order, and which of them the player has solved. A
 * puzzle's number is stored, and also indexes its title and tip in res/course.rc, so it never
 * changes. */
#pragma once

#include "otoshimono/puzzle.h"
#include "otoshimono/stored.h"

/* The chain puzzles come first. */
enum {
    COURSE_CHAIN_PUZZLES = 24,
    COURSE_LINES_PUZZLES = 12,
    COURSE_PUZZLES = COURSE_CHAIN_PUZZLES + COURSE_LINES_PUZZLES,
    PROGRESS_MOST_PUZZLES = 256,
    PROGRESS_MOST_BYTES = 1024,
};

void course_position(int number, Position *position);

/* It has room for the puzzles of a later version, so that saving does not lose them. */
typedef struct {
    bool solved[PROGRESS_MOST_PUZZLES];
} CourseProgress;

/* Kind OTCP, version 1: how many puzzles are solved, then their numbers in rising order. */
Bytes progress_encode(const CourseProgress *progress);

/* Touches `progress` only when the whole file is valid. */
StoredStatus progress_decode(Bytes bytes, CourseProgress *progress);
