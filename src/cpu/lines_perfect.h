/* Finds perfect clears among the pieces in view. The beam would seldom meet one, since the stacks
 * on the way to it look poor. */
#pragma once

#include "lines_position.h"

enum {
    PERFECT_MOST_ROWS = 6,
    PERFECT_MOST_PIECES = 1 + LONGEST_QUEUE, /* the spare too */
    PERFECT_FAILURE_BITS = 13,
};

typedef struct {
    const PieceQueue *queue;
    const SearchRules *rules;
    int rows, pieces; /* of the clear that is sought */
    int nodes_left;
    Landing moves[PERFECT_MOST_PIECES];
    uint64_t failures[1 << PERFECT_FAILURE_BITS];
} PerfectSearch;

/* How many pieces would fill so many rows of the stack, or 0 if no number would. */
int perfect_pieces_for(const BitStack *stack, int rows);

/* Sets the search to clear so many rows. False when `most_pieces` cannot fill them. */
bool perfect_aim(PerfectSearch *search, const LinesPosition *position, int rows, int most_pieces);

/* Whether such a clear can begin with this landing. If so, `moves` holds it. The search gives up
 * when `nodes_left` runs out. */
bool perfect_follows(PerfectSearch *search, const LinesPosition *position, Landing first);
