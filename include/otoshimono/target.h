/* study: a target is a shape to be built from random pieces.
 *
 * In Lines only the shape counts, and its colours suggest a way to build it. In a chain game it is
 * a template: each of its colours stands for any one colour, and blocks may go outside it. A
 * template of three red blocks beside three green ones can thus be built in blue and yellow. */
#pragma once

#include "otoshimono/puzzle.h"

enum { TARGET_MOST_PIECES = BOARD_VISIBLE_HEIGHT * BOARD_WIDTH / PIECE_CELLS };

typedef struct {
    Family family;
    union {
        uint8_t cells[GRID_MOST_CELLS];
        Field field; /* JAMA stands for any block */
        Board board; /* with the blocks that are there at the start, and its full rows */
    };
    /* Lines: bit x of row y for each cell that a piece after the first bag fills. */
    uint16_t later[BOARD_HEIGHT];
    /* Lines: unless this is 0, it must be built with a T-spin that clears so many. */
    int spin_lines;
    /* Chains: bit b of must_differ[a] if its colours a and b may not be built in the same
     * colour. */
    uint16_t must_differ[CELL_WHITE + 1];
    /* Chains: bit x for the column where its chain is fired. Hints keep that clear. */
    unsigned trigger_columns;
} Target;

typedef enum {
    TARGET_OK,
    TARGET_IS_EMPTY,
    TARGET_IS_UNEVEN, /* no whole number of pieces fills it */
    TARGET_IS_TOO_HIGH,
    TARGET_POPS, /* by itself */
} TargetFault;

/* Each makes a target, and the position from which it is built. In Lines, grey blocks among
 * coloured ones are there at the start, and a move that can be a T-spin must be one. */
TargetFault target_of_position(const Position *position, Target *target, Position *start);
TargetFault target_of_moves(const Board *board, const Piece *pieces, int count, Target *target,
                            Position *start);

/* Those that come with the game. The number also indexes their names in res/strings/studio.rc. */
enum { READY_TARGETS = 6 };
void ready_target(int number, Target *target, Position *start);

void target_mirror(Target *target);
void target_remove_rows(Target *target, uint64_t rows);

typedef enum ONE_BYTE {
    TARGET_CELL_OUTSIDE,
    TARGET_CELL_WANTED,
    TARGET_CELL_FILLED,
    TARGET_CELL_WRONG
} TargetCellState;

/* How a field stands against a target. */
typedef struct {
    TargetCellState cells[GRID_MOST_CELLS];
    int wanted, filled, wrong;
    Cell colours[CELL_WHITE + 1]; /* what each of a template's colours has turned out to be */
} TargetMatch;

void target_match(const Target *target, const uint8_t *cells, TargetMatch *match);
