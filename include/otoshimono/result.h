/* play: how a game ended, as replays and records state it. */
#pragma once

#include "otoshimono/setup.h"
#include "otoshimono/stored.h"

typedef struct {
    Score score;
    int pieces, lines, longest_chain;
    int wins; /* of its team */
} SideResult;

typedef struct {
    Ending ending; /* ENDING_NONE for a game still under way */
    Millis time;
    SideResult sides[MOST_SIDES];
} Result;

bool result_equal(const Result *a, const Result *b);

/* As part of a stored file. The reader remembers any fault. */
void write_result(Writer *writer, const Result *result, int side_count);
Result read_result(Reader *reader, int side_count);
