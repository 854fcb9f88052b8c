/* Where the piece in hand can be taken in a real game, and by which buttons. Unlike lines_stack.h,
 * this knows that keys take time, and that the piece falls meanwhile. */
#pragma once

#include "lines_search.h"
#include "otoshimono/controls.h"

/* A piece that is being steered, with the timing that decides how far it falls between keys. */
typedef struct {
    const LinesGame *game;
    Piece piece;
    Spin spin;
    int waited_us; /* how long it has waited for its next fall */
    Millis key;    /* the time between keys */
} MovingPiece;

typedef struct {
    FirstMove first_move;
    Button first; /* the first button of the route */
} Route;

typedef struct {
    Route items[MOST_FIRST_MOVES / 2];
    int count;
} Routes;

MovingPiece moving_piece_in_hand(const LinesGame *game, Millis now, Millis key);

/* For a piece that comes out of hold. False when it has no room. */
bool moving_piece_from_hold(MovingPiece *moving, const LinesGame *game, Tile kind, Millis key);

void moving_piece_wait(MovingPiece *moving, Millis time);

/* For each place and spin within reach, a route with the fewest keys. */
void routes_find(Routes *routes, const MovingPiece *moving);

/* The first button of a route to the target, or BUTTON_COUNT when the target is out of reach. */
Button route_towards(const MovingPiece *moving, const Piece *target, Spin spin);
