/* The same flood fill as in lines_landings.c. A piece falls straight to most places, so shifts and
 * kicks are tried only into those columns and states where some stack has a place left. */
#include "lines_count.h"

#include "lines_shapes.h"

#include <emmintrin.h>

enum { COLUMNS = MARGIN + BOARD_WIDTH + MARGIN, SKY_ROW = 1 };

/* Column x is at index MARGIN + x. The margins are empty, so reading past a wall finds no place. */
typedef struct {
    BatchRows fits[COLUMNS][STATES], reached[COLUMNS][STATES];
} BatchFlood;

typedef uint64_t PlaceList; /* bit STATES * x + state */

static SPECIALISED BatchRows raised(BatchRows rows, int dy)
{
    return dy < 0 ? rows << -dy : rows >> dy;
}

/* The rows from which the piece does not fit `dy` rows higher. Above a lane, it always fits. */
static SPECIALISED BatchRows blocked_at(BatchRows fits, int dy)
{
    return dy < 0 ? ~(fits >> -dy) : ~fits << dy;
}

static bool any(BatchRows rows)
{
    return _mm_movemask_epi8((__m128i)(rows == 0)) != 0xFFFF;
}

static BatchRows fallen(BatchRows seeds, BatchRows fits)
{
    return fits & (seeds | ~(fits + (seeds & fits)));
}

/* Finds where the piece fits, and drops it from the sky. Returns where that leaves places. */
static PlaceList drop_from_sky(BatchFlood *flood, const StackBatch *batch, Tile kind)
{
    enum { SPAN = 2 * LONGEST_ARM + 1 };
    BatchRows space[BOARD_WIDTH + SPAN - 1][SPAN]; /* by the offsets of a cell from the centre */
#pragma GCC unroll 14
    for (int x = -LONGEST_ARM; x < BOARD_WIDTH + LONGEST_ARM; x++) {
        const bool is_wall = x < 0 || x >= BOARD_WIDTH;
#pragma GCC unroll 5
        for (int dy = -LONGEST_ARM; dy <= LONGEST_ARM; dy++)
            space[LONGEST_ARM + x][LONGEST_ARM + dy] = is_wall  ? (BatchRows){0}
                                                       : dy < 0 ? ~batch->columns[x] >> -dy
                                                                : ~(batch->columns[x] << dy);
    }
    PlaceList left = 0;
    for (int state = 0; state < STATES; state++) {
        const Offset *const cells = spot_cells[kind][state];
        const uint16_t exists = kind == TILE_O && state > 0 ? 0 : UINT16_MAX;
        PlaceList columns = 0;
#pragma GCC unroll 10
        for (int x = 0; x < BOARD_WIDTH; x++) {
            BatchRows fits = (BatchRows){0} + exists;
#pragma GCC unroll 4
            for (int i = 0; i < PIECE_CELLS; i++)
                fits &= space[LONGEST_ARM + x + cells[i].x][LONGEST_ARM + cells[i].y];
            const BatchRows reached = fits & ~(fits + SKY_ROW);
            flood->fits[MARGIN + x][state] = fits;
            flood->reached[MARGIN + x][state] = reached;
            columns |= (PlaceList)any(fits ^ reached) << STATES * x;
        }
        left |= columns << state;
    }
    return left;
}

static SPECIALISED BatchRows kicked_into(const BatchFlood *flood,
                                         const Offset offsets[STATES][KICKS], int state, int column)
{
    BatchRows arrivals = {0};
#pragma GCC unroll 2
    for (int turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn += 2) {
        const int from = (state + turn) % STATES;
#pragma GCC unroll 5
        for (int k = 0; k < KICKS; k++) {
            const Offset kick = kick_between(offsets, from, state, k);
            BatchRows rows = raised(flood->reached[column - kick.x][from], kick.y);
#pragma GCC unroll 4
            for (int i = 0; i < k; i++) {
                const Offset earlier = kick_between(offsets, from, state, i);
                rows &=
                    blocked_at(flood->fits[column + earlier.x - kick.x][state], earlier.y - kick.y);
            }
            arrivals |= rows;
        }
    }
    return arrivals;
}

/* Offers each listed place of one state what shifts bring it, and turns too unless `offsets` is
 * NULL. It takes the finished ones off the list, and returns the rows that it has newly reached. */
static SPECIALISED BatchRows spread_into(BatchFlood *flood, PlaceList *left,
                                         const Offset (*offsets)[KICKS], int state)
{
    const PlaceList every_column = UINT64_C(0x1111111111);
    BatchRows gained = {0};
    for (PlaceList todo = *left & every_column << state; todo; todo &= todo - 1) {
        const int column = MARGIN + __builtin_ctzll(todo) / STATES;
        const BatchRows fits = flood->fits[column][state], before = flood->reached[column][state];
        BatchRows seeds =
            before | flood->reached[column - 1][state] | flood->reached[column + 1][state];
        if (offsets)
            seeds |= kicked_into(flood, offsets, state, column);
        const BatchRows reached = flood->reached[column][state] = fallen(seeds, fits);
        gained |= reached ^ before;
        *left ^= any(fits ^ reached) ? 0 : todo & -todo;
    }
    return gained;
}

static SPECIALISED bool spread(BatchFlood *flood, PlaceList *left, const Offset (*offsets)[KICKS])
{
    BatchRows gained = {0};
#pragma GCC unroll 4
    for (int state = 0; state < STATES; state++)
        gained |= spread_into(flood, left, offsets, state);
    return any(gained);
}

static BatchRows rests_at(const BatchFlood *flood, int x, int state)
{
    return flood->reached[MARGIN + x][state] & ~(flood->fits[MARGIN + x][state] >> 1);
}

static int count_rests(const BatchFlood *flood, Tile kind)
{
    BatchRows bytes = {0};
    for (int x = 0; x < BOARD_WIDTH; x++) {
        BatchRows rests[] = {rests_at(flood, x, 0), rests_at(flood, x, 1), rests_at(flood, x, 2),
                             rests_at(flood, x, 3)};
        /* As in find_rests, a half turn of I, S or Z covers the same cells again. */
        if (kind == TILE_I || kind == TILE_S || kind == TILE_Z) {
            rests[0] |= kind == TILE_I ? rests_at(flood, x + 1, 2) : raised(rests[2], -1);
            rests[1] |= kind == TILE_I ? raised(rests[3], 1) : rests_at(flood, x + 1, 3);
            rests[2] = rests[3] = (BatchRows){0};
        }
        /* Two resting places are never in adjacent rows, so each two bits hold one at most. */
        BatchRows nibbles = {0};
#pragma GCC unroll 2
        for (int i = 0; i < STATES; i += 2) {
            const BatchRows pairs = ((rests[i] | rests[i] >> 1) & 0x5555) +
                                    ((rests[i + 1] | rests[i + 1] >> 1) & 0x5555);
            nibbles += (pairs & 0x3333) + (pairs >> 2 & 0x3333);
        }
        bytes += (nibbles & 0x0F0F) + (nibbles >> 4 & 0x0F0F);
    }
    const __m128i halves = _mm_sad_epu8((__m128i)bytes, _mm_setzero_si128());
    return _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
}

int batch_count_landings(const StackBatch *batch, Tile kind)
{
    BatchFlood flood;
#pragma GCC unroll 16
    for (int i = 0; i < MARGIN * STATES; i++) {
        const int near = i / STATES, far = COLUMNS - 1 - near, state = i % STATES;
        flood.fits[near][state] = flood.fits[far][state] = (BatchRows){0};
        flood.reached[near][state] = flood.reached[far][state] = (BatchRows){0};
    }
    PlaceList left = drop_from_sky(&flood, batch, kind);
    spread(&flood, &left, NULL);
    while (kind == TILE_I ? spread(&flood, &left, i_offsets)
                          : spread(&flood, &left, usual_offsets)) {
    }
    return count_rests(&flood, kind);
}
