/* cpu: the fast path of the tetromino rules: a board as one word a column, and every place where a
 * piece can come to rest on it, found for whole columns at once. Tests hold it equal to
 * lines_reach.h. */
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

/* The floor is a word's highest bit, so that a carry runs the way that a piece falls. */
typedef uint32_t Rows;

typedef struct {
    _Alignas(16) Rows columns[STACK_LANES];
} Stack;

/* A piece, placed by its centre cell as in TBP. Every kind enters at (ENTRY_X, ENTRY_Y). */
typedef struct {
    Tile kind;
    int8_t state, x, y;
} Spot;

typedef struct {
    Spot spot;
    uint8_t spin; /* a Spin: the best that it can arrive with */
    bool tucked;  /* a hard drop from above does not do it */
} Landing;

typedef struct {
    Landing items[MOST_LANDINGS];
    int count;
} Landings;

typedef enum {
    GRAVITY_LIGHT,  /* a piece can be steered at any height */
    GRAVITY_INSTANT /* it falls all the way after each move */
} Gravity;

static inline Rows row_bit(int y)
{
    return UINT32_C(1) << (STACK_HEIGHT - 1 - y);
}

/* One more than the y of the highest of these rows, or 0 for none. */
static inline int rows_height(Rows rows)
{
    return STACK_HEIGHT - __builtin_ctzll(rows | UINT64_C(1) << STACK_HEIGHT);
}

static inline Spot spot_at(Tile kind, int state, int x, int y)
{
    return (Spot){kind, (int8_t)state, (int8_t)x, (int8_t)y};
}

static inline Rows stack_full_rows(const Stack *stack)
{
    Rows full = stack->columns[0];
#pragma GCC unroll 10
    for (int x = 1; x < BOARD_WIDTH; x++)
        full &= stack->columns[x];
    return full;
}

Spot spot_of(const Piece *piece);
Piece spot_piece(Spot spot);

/* Rows from STACK_HEIGHT up are left out. */
Stack stack_of(const Board *board);
Board stack_board(const Stack *stack);

int stack_height(const Stack *stack);
bool stack_fits(const Stack *stack, Spot spot);

/* Locks a piece that fits, removes the full rows, and returns how many those were. */
int stack_place(Stack *stack, Spot spot);

/* Each distinct set of resting cells that shifts, drops and quarter turns reach. The piece enters
 * at ENTRY_Y, or a row higher when that is blocked. */
void landings_find(Landings *found, const Stack *stack, Tile kind, Gravity gravity);

/* How many there are in light gravity, without listing them. */
int landings_count(const Stack *stack, Tile kind);

/* The same number as placements_count, for any board. */
uint64_t lines_perft(const Board *board, const Tile *queue, int length);
