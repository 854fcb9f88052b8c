/* Where the piece in hand can be taken in a real game, and by which buttons. Unlike lines_stack.h,
 * this knows that keys take time, and that the piece falls meanwhile. */
#pragma once

#include "lines_search.h"
#include "otoshimono/controls.h"

/* A piece on its way, and the hands that steer it. */
typedef struct {
    const LinesGame *game;
    Piece piece;
    Spin spin;
    int waited_us; /* towards the next row */
    Millis key;    /* between keys */
} Journey;

typedef struct {
    Opening opening;
    Button first; /* the way there starts with this */
} Route;

typedef struct {
    Route items[MOST_OPENINGS / 2];
    int count;
} Routes;

Journey journey_of_piece(const LinesGame *game, Millis now, Millis key);

/* For a piece that comes out of hold. False when it has no room. */
bool journey_of_entry(Journey *journey, const LinesGame *game, Tile kind, Millis key);

void journey_wait(Journey *journey, Millis time);

/* For each place and spin within reach, a route with the fewest keys. */
void routes_find(Routes *routes, const Journey *journey);

/* The first button towards one of them, or BUTTON_COUNT when it is out of reach. */
Button route_towards(const Journey *journey, const Piece *target, Spin spin);

int soft_row_microseconds(const LinesGame *game);
