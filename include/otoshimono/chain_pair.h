/* chains: the falling pair: how it moves and turns on a settled field, and how pairs are dealt. */
#pragma once

#include "otoshimono/chain_field.h"
#include "otoshimono/engine.h"
#include "otoshimono/random.h"

enum { PAIR_PREVIEWS = 2, POOL_BLOCKS = 256 };

/* Where the child is, seen from the axis. */
typedef enum { CHILD_UP, CHILD_RIGHT, CHILD_DOWN, CHILD_LEFT } Facing;

typedef struct {
    Cell axis, child;
} PairColours;

typedef struct {
    PairColours colours;
    int x, y; /* of the axis */
    Facing facing;
} Pair;

typedef enum {
    PAIR_TURNED,   /* in place, or pushed off a wall */
    PAIR_LIFTED,   /* turned, and a row higher */
    PAIR_SQUEEZED, /* not turned: both sides are blocked, so only a swap can help */
    PAIR_STUCK,    /* not turned */
} PairTurn;

Pair pair_entering(PairColours colours);
int pair_child_x(const Pair *pair);
int pair_child_y(const Pair *pair);

/* These change the pair only when they succeed. */
bool pair_move(Pair *pair, const Field *field, int dx, int dy);
PairTurn pair_turn(Pair *pair, const Field *field, Turn turn);
bool pair_swap(Pair *pair);

/* The pair moved straight down as far as it goes. */
Pair pair_dropped(Pair pair, const Field *field);

/* Writes the pair into the field where it is. A half above the top row vanishes. */
void pair_lock(const Pair *pair, Field *field);

typedef enum { DEALING_RANDOM, DEALING_POOL } Dealing;

typedef struct {
    Dealing dealing;
    int colours;
    Random random;
    Cell pool[POOL_BLOCKS];
    int pool_position;
} Dealer;

/* The tournament pool takes 3 to 5 colours, and uses the seed's low 16 bits. */
Dealer dealer_start(Dealing dealing, int colours, uint32_t seed);

/* Deals these pairs, and after them empty ones. */
Dealer dealer_of_pairs(const PairColours *pairs, int count);
PairColours dealer_next(Dealer *dealer);
