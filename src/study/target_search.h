/* Finding the moves that build a target. */
#pragma once

#include "otoshimono/target.h"

typedef enum { WAY_FOUND, WAY_NONE, WAY_UNKNOWN } WayResult;

typedef struct {
    int count;
    Piece pieces[TARGET_MOST_PIECES]; /* in order, each in the field as it is when it locks */
    Spin spins[TARGET_MOST_PIECES];
} TargetWay;

/* What a way of building must keep to. */
typedef struct {
    bool by_colour; /* each piece goes where the target has that piece's colour */
    int most_tucks; /* a T-spin counts as a tuck */
} WayLimits;

#define WAY_BY_COLOUR ((WayLimits){true, TARGET_MOST_PIECES})
#define WAY_BY_SHAPE ((WayLimits){false, TARGET_MOST_PIECES})

/* The pieces from which a shape is to be built. */
typedef struct {
    const Tile *queue; /* any held piece comes first, and TILE_NONE last */
    bool hold_used;
    bool has_spun; /* the target's T-spin has been made */
} TargetPieces;

/* For Lines: finds how to finish the target. `*nodes` is how much it may search, and is counted
 * down. The result is WAY_UNKNOWN if that runs out. */
WayResult target_find_way(const Target *target, const Board *board, TargetPieces pieces,
                          WayLimits limits, int *nodes, TargetWay *way);

/* For chains: places the position's first pairs, up to 1 + PAIR_PREVIEWS, so as to fill the most of
 * the template. Returns how many it could place without spoiling the template. */
int template_find_moves(const Target *target, const Position *position, Step *moves);
