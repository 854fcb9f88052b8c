/* chains: the falling pair: how it moves and turns on a settled field, and how pairs are dealt. A
 * pair turns about one block, its axis, and the other block is its child. In Fever it may have
 * three or four blocks, but still has two colours at most. */
#pragma once

#include "otoshimono/chain_field.h"
#include "otoshimono/engine.h"
#include "otoshimono/random.h"

enum { PAIR_PREVIEWS = 2, POOL_BLOCKS = 256, PAIR_MOST_BLOCKS = 4, DROP_SET_LENGTH = 16 };

/* Where the child is, seen from the axis. */
typedef enum { CHILD_UP, CHILD_RIGHT, CHILD_DOWN, CHILD_LEFT } Facing;

/* As each enters, with `a` for the axis's colour and `c` for the child's:
 *
 *   two   tall triple   wide triple   square   big
 *   c     a             c             c a      a a
 *   a     a c           a a           c a      a a
 *
 * A triple turns about its corner. The colours of a square turn in place, and those of a big
 * change. */
typedef enum ONE_BYTE {
    SHAPE_TWO,
    SHAPE_TALL_TRIPLE,
    SHAPE_WIDE_TRIPLE,
    SHAPE_SQUARE,
    SHAPE_BIG
} PairShape;

/* A letter for each PairShape, in order: 2, V and H for vertical and horizontal, S and B. */
extern const char pair_shape_letters[];

typedef struct {
    Cell axis, child;
    PairShape shape;
} PairColours;

typedef struct {
    PairColours colours;
    int x, y;      /* of the axis, which in a square or a big is the lower left block */
    Facing facing; /* of a larger shape, the quarter turns since it entered. A big has none. */
} Pair;

typedef struct {
    int x, y;
    Cell colour;
} PairBlock;

typedef struct {
    PairBlock at[PAIR_MOST_BLOCKS]; /* the axis first */
    int count;
} PairBlocks;

typedef enum {
    PAIR_TURNED,   /* in place, or pushed off a wall */
    PAIR_LIFTED,   /* turned, and a row higher */
    PAIR_SQUEEZED, /* not turned: both sides are blocked, so only a swap can help */
    PAIR_STUCK,    /* not turned */
} PairTurn;

Pair pair_entering(PairColours colours);
PairBlocks pair_blocks(const Pair *pair);

/* Of a pair of two blocks. */
int pair_child_x(const Pair *pair);

/* These change the pair only when they succeed. */
bool pair_move(Pair *pair, const Field *field, int dx, int dy);
PairTurn pair_turn(Pair *pair, const Field *field, Turn turn);
bool pair_swap(Pair *pair);

/* What a turn key does to a pair of any shape. A big cannot turn, so clockwise gives it the next of
 * the `colours` in play, and anticlockwise the one before. */
PairTurn pair_turn_by_key(Pair *pair, const Field *field, Turn turn, int colours);

/* The pair moved straight down as far as it goes. */
Pair pair_dropped(Pair pair, const Field *field);

/* Writes the pair into the field where it is. A block above the top row vanishes. */
void pair_lock(const Pair *pair, Field *field);

/* Drops the pair's blocks on a settled field, whatever row it is in, and says where those that had
 * room came to rest. */
PairBlocks pair_land(Pair pair, Field *field);

typedef enum { DEALING_RANDOM, DEALING_POOL } Dealing;

/* The shapes that come, in a loop. Zeroed, it has only pairs of two. */
typedef struct {
    PairShape shapes[DROP_SET_LENGTH];
} DropSet;

typedef struct {
    Dealing dealing;
    int colours;
    Random random;
    Cell pool[POOL_BLOCKS];
    int pool_position;
    DropSet drop_set; /* only with a pool */
} Dealer;

/* The tournament pool takes 3 to 5 colours, and uses the seed's low 16 bits. */
Dealer dealer_start(Dealing dealing, int colours, uint32_t seed);

/* Deals these pairs, and after them pairs of CELL_EMPTY. */
Dealer dealer_of_pairs(const PairColours *pairs, int count);
PairColours dealer_next(Dealer *dealer);

/* The pair that two dealt colours make in a shape: a big has one colour, and a square has two. */
PairColours pair_dealt(Cell axis, Cell child, PairShape shape, int colours);
