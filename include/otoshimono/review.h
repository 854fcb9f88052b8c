/* study: the review of a finished game, which finds the few moves that plainly cost something.
 *
 * It does not judge style. A move is listed only when the game itself shows the loss, and the
 * engine shows that another move would have avoided it. That other move must be one that a person
 * could make: hold, turns, shifts and a drop, at REVIEW_KEY_MS a key under the game's gravity,
 * without knowing hidden pieces or waves to come.
 *
 * Call review_think until it is done, and then read review_mistakes. */
#pragma once

#include "otoshimono/cpu.h"

enum { MOST_MISTAKES = 5, REVIEW_KEY_MS = 100 };

typedef enum {
    MISTAKE_CHAIN_CUT_SHORT,     /* it fired `got` steps; the better move keeps `possible` ready */
    MISTAKE_CHAIN_BLOCKED,       /* it left `got` steps ready; the better move keeps `possible` */
    MISTAKE_BIGGER_CHAIN_MISSED, /* it fired `got` steps, or none; the better fires `possible` */
    MISTAKE_NEEDLESS_HOLE,       /* it covered `got` empty cells; the better move covers none */
    MISTAKE_AVOIDABLE_DEATH,     /* the better move survives, and leaves room for the next piece */
    MISTAKE_KINDS
} MistakeKind;

typedef struct {
    MistakeKind kind;
    int piece;   /* its number in the game, from 1 */
    Millis time; /* of the match, when it entered */
    Play before; /* as the piece entered, before any hold */
    Move played, better;
    int got, possible; /* 0 for a death */
} Mistake;

/* The costliest, in the order of the game. */
typedef struct {
    Mistake items[MOST_MISTAKES];
    int count;
} Mistakes;

typedef struct Review Review;

/* The replay must outlive the review, and study_supports must be true of the side's game. NULL when
 * memory runs out. */
Review *review_open(const Replay *replay, int side);
void review_close(Review *review); /* accepts NULL */

/* Judges about `pieces` more pieces, and returns true when done. The result is the same however the
 * work is divided among calls. */
bool review_think(Review *review, int pieces);

int review_percent(const Review *review); /* 100 only when done */
const Mistakes *review_mistakes(const Review *review);
