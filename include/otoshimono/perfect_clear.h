/* study: finds placements that leave a Lines board empty. docs/perfect-clears.md states the
 * question exactly. Like the puzzle solvers, it thinks for so many nodes and returns, so the caller
 * may show progress, and cancels by not calling again. A finder takes at most 5 MB. */
#pragma once

#include "otoshimono/pattern.h"

enum {
    PC_ANY_LINES = 0, /* each height that the pieces can fill, lowest first */
    PC_MOST_LINES = 8,
    PC_MOST_PIECES = PC_MOST_LINES * BOARD_WIDTH / PIECE_CELLS,
    PC_LONGEST_QUEUE = PC_MOST_PIECES + 1, /* no later piece can matter */
    PC_MOST_SOLUTIONS = 1000,
    PC_MOST_FAILURES = 100000,
};

typedef enum {
    PC_HOLD_FREE,
    /* Hold was just used: the queue starts with the held piece, but its second must be played
     * first. */
    PC_HOLD_USED,
    PC_HOLD_OFF,
} PcHold;

typedef enum {
    PC_FIRST_SOLUTION, /* without tucks or spins, if such a one is quickly found */
    /* For any of the queues. The same places in another order count as one solution. */
    PC_ALL_SOLUTIONS,
    PC_SUCCESS_RATE,
} PcAim;

typedef struct {
    PcAim aim;
    Board board;     /* a row that is already full clears when the first piece locks */
    int lines;       /* to be cleared, or PC_ANY_LINES */
    Pattern pattern; /* a held piece comes first; pattern_set_queue makes one of a plain queue */
    PcHold hold;
    KickSet kicks;
    bool half_turns;
} PcQuestion;

/* PC_TOO_HIGH, PC_UNEVEN_CELLS and PC_TOO_FEW_PIECES mean that there is no perfect clear. */
typedef enum {
    PC_READY,
    PC_TOO_HIGH,       /* a block lies above the lines, or they are more than PC_MOST_LINES */
    PC_UNEVEN_CELLS,   /* the empty cells are no multiple of four, or there are none */
    PC_TOO_FEW_PIECES, /* to fill them */
    PC_TOO_MANY_QUEUES,
    PC_NO_MEMORY,
} PcStatus;

typedef struct {
    int lines, length;
    Piece moves[PC_MOST_PIECES]; /* in order, each in the field as it is when it locks */
} PcSolution;

typedef struct {
    int solution_count; /* none for PC_SUCCESS_RATE */
    bool more;          /* there are more than PC_MOST_SOLUTIONS */
    int solved, total;  /* queues; only for PC_SUCCESS_RATE */
    int failure_count;  /* total - solved, or PC_MOST_FAILURES if that is less */
} PcAnswer;

/* A queue, without the pieces that come too late to be used. */
typedef struct {
    int length;
    Tile pieces[PC_LONGEST_QUEUE];
} PcQueue;

typedef struct PcFinder PcFinder;

/* Copies the question. Sets `*opened` only when it reports PC_READY. */
PcStatus pc_open(PcFinder **opened, const PcQuestion *question);
void pc_close(PcFinder *finder); /* accepts NULL */

/* Tries about so many placements, and says whether the search has ended. 20,000 take a few ms. */
bool pc_think(PcFinder *finder, int nodes);
int pc_percent(const PcFinder *finder);

/* These tell what has been found so far. An index is below the answer's count. */
PcAnswer pc_answer(const PcFinder *finder);
const PcSolution *pc_solution(const PcFinder *finder, int index);
PcQueue pc_failure(const PcFinder *finder, int index);
