/* Where a piece can lock, for many places at once. A piece's place is the bottom left corner of the
 * smallest rectangle around it, so a set of places is a CellSet too. */
#pragma once

#include "pc_cells.h"

/* One kind of piece in one rotation state. */
typedef struct {
    uint64_t cells;            /* at place 0 */
    uint8_t bits[PIECE_CELLS]; /* the numbers of those bits */
    uint8_t feet[PIECE_CELLS]; /* for each, the lowest cell of the piece in its column */
    Offset corner;             /* of its place, within the box in which it turns */
    int first_twin;            /* the first state with this shape: 0 for all four of an O */
} PcShape;

typedef struct {
    PcShape shapes[TILE_Z + 1][ROTATION_STATES];
    KickSet kicks;
    bool half_turns;
} PcRules;

/* How a piece comes to rest, the most promising way first. */
typedef enum {
    REST_FLUSH,       /* by a straight drop that leaves no gap under it */
    REST_OVERHANGING, /* by another straight drop */
    REST_COVERED,     /* by a tuck or a spin */
    REST_KINDS
} RestKind;

/* Each set of cells is listed once, under the first of the twin states. */
typedef struct {
    CellSet places[REST_KINDS][ROTATION_STATES];
} PcRests;

void pc_rules_start(PcRules *rules, KickSet kicks, bool half_turns);

/* The places wholly within the empty cells, which lie in so many lines. Those that are covered may
 * be out of reach. */
void pc_find_rests(PcRests *rests, const PcRules *rules, CellSet empty, int lines, Tile kind);

/* The places that shifts, steps down and turns lead to, under the first of the twin states. */
void pc_find_reached(CellSet reached[ROTATION_STATES], const PcRules *rules, CellSet empty,
                     int lines, Tile kind);
