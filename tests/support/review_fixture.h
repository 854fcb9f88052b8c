/* A few moves from an arranged field, in the form that the review's judges take. A replay cannot
 * start from such a field, so examples go straight to the judges. */
#pragma once

#include "../../src/study/review_judge.h"
#include "trial.h"

typedef struct {
    Trial trial;
    PlayedMove moves[WINDOW_MOVES];
    int count;
} ReviewFixture;

ReviewFixture chain_fixture(const char *columns, const char *pair);
ReviewFixture lines_fixture(const char *rows, char kind);

/* Taps the keys, and drops. The second puts that kind of piece in hand first. */
void fixture_move(ReviewFixture *fixture, const char *keys);
void fixture_piece(ReviewFixture *fixture, char kind, const char *keys);

/* Followed by moves that change nothing. */
MoveWindow fixture_window(ReviewFixture *fixture);

/* What its family's judge makes of the first move. */
MistakeFinding judged(MoveWindow window);
