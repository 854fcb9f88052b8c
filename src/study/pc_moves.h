/* Where a piece can lock, for many places at once. A piece's place is the bottom left corner of the
 * smallest rectangle around it, so a set of places is a CellSet too. */
#pragma once

#include "pc_cells.h"

enum { MOST_TURN_KICKS = 6 };

/* One kind of piece in one rotation state. */
typedef struct {
    uint64_t cells;            /* at place 0 */
    uint8_t bits[PIECE_CELLS]; /* the numbers of those bits */
    Offset corner;             /* of its place, within the box in which it turns */
    int first_twin;            /* the lowest state that has the same shape */
} PcShape;

typedef struct {
    PcShape shapes[TILE_Z + 1][ROTATION_STATES];
    bool half_turns;
} PcRules;

/* By rotation state. Each set of cells is listed once, under its first twin. */
typedef struct {
    CellSet dropped[ROTATION_STATES]; /* by a straight drop */
    CellSet covered[ROTATION_STATES]; /* the others where it would rest, reachable or not */
} PcRests;

void pc_rules_start(PcRules *rules, bool half_turns);

/* The places wholly within the empty cells, which lie in so many lines. */
void pc_find_rests(PcRests *rests, const PcRules *rules, CellSet empty, int lines, Tile kind);

/* Removes the covered places that no shifts, steps down and turns lead to. */
void pc_keep_reachable(PcRests *rests, const PcRules *rules, CellSet empty, int lines, Tile kind);
