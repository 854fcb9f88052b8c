/* cpu: the fast path of the tetromino rules. A board is stored as one word for each column, so the
 * places where a piece can rest are found for whole columns at once. Tests check that lines_reach.h
 * gives the same results. */
#pragma once

#include "otoshimono/lines_board.h"

enum {
    STACK_HEIGHT = 32,
    STACK_LANES = 12, /* the columns, padded with empty ones to whole SSE2 vectors */
    /* From a taller stack, a kick could lift a piece out of the rows that a word holds. */
    STACK_EXACT_HEIGHT = 23,
    ENTRY_X = 4,
    MOST_LANDINGS = 4 * BOARD_WIDTH * STACK_HEIGHT / 2,
};

/* A set of rows, one bit for each. Row 0 is the highest bit, so that the carry of an addition runs
 * downwards, as a piece falls. */
typedef uint32_t RowMask;

typedef struct {
    _Alignas(16) RowMask columns[STACK_LANES];
} BitStack;

/* A piece, placed by its centre cell as in TBP. As a piece enters, its centre is in column ENTRY_X
 * and in the piece's lowest row. */
typedef struct {
    Tile kind;
    int8_t state, x, y;
} PieceSpot;

typedef struct {
    PieceSpot spot;
    uint8_t spin; /* a Spin: the best that it can arrive with */
    bool tucked;  /* it needs a tuck or a spin, not just a hard drop */
} Landing;

typedef struct {
    Landing items[MOST_LANDINGS];
    int count;
} Landings;

typedef enum {
    GRAVITY_LIGHT,  /* a piece can be steered at any height */
    GRAVITY_INSTANT /* it falls all the way after each move */
} GravityKind;

/* What decides where a piece can land, and with which spin. Zeroed, it is the standard rules. */
typedef struct {
    GravityKind gravity;
    KickSet kicks;
    SpinRule spins;
    EntryRule entry;
    bool after_clear; /* as for piece_enter_by */
} LandingRules;

static inline RowMask row_bit(int y)
{
    return UINT32_C(1) << (STACK_HEIGHT - 1 - y);
}

/* One more than the y of the highest of these rows, or 0 for none. */
static inline int rows_height(RowMask rows)
{
    return STACK_HEIGHT - __builtin_ctzll(rows | UINT64_C(1) << STACK_HEIGHT);
}

static inline PieceSpot spot_at(Tile kind, int state, int x, int y)
{
    return (PieceSpot){kind, (int8_t)state, (int8_t)x, (int8_t)y};
}

static inline RowMask stack_full_rows(const BitStack *stack)
{
    RowMask full = stack->columns[0];
#pragma GCC unroll 10
    for (int x = 1; x < BOARD_WIDTH; x++)
        full &= stack->columns[x];
    return full;
}

PieceSpot spot_of(const Piece *piece);
Piece spot_piece(PieceSpot spot);

/* Rows from STACK_HEIGHT up are left out. */
BitStack stack_of(const Board *board);
Board stack_board(const BitStack *stack);

int stack_height(const BitStack *stack);
bool stack_fits(const BitStack *stack, PieceSpot spot);

/* The rows that would be full if a piece that fits were locked. */
RowMask stack_rows_filled_by(BitStack stack, PieceSpot spot);

/* Locks a piece that fits, removes the full rows, and returns how many those were. */
int stack_place(BitStack *stack, PieceSpot spot);

/* Each distinct set of resting cells that shifts, drops and quarter turns reach from the entry. */
void landings_find_under(Landings *found, const BitStack *stack, Tile kind,
                         const LandingRules *rules);

/* The same under the standard rules. */
void landings_find(Landings *found, const BitStack *stack, Tile kind, GravityKind gravity);

/* The same number as placements_count, for any board. */
uint64_t lines_perft(const Board *board, const Tile *queue, int length);
