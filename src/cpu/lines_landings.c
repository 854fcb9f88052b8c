/* Finds every place where a piece can land, by a flood fill. A set of places for the piece's centre
 * is stored as one vector for each column, with one lane for each rotation state and one bit for
 * each row. One sweep to the right and one to the left spread the set by drops and shifts. That
 * reaches nearly every place, so the slow test of kicks is run only for the few that are left. */
#include "lines_shapes.h"

#include <emmintrin.h>
#include <string.h>

enum { OPEN_SKY_HEIGHT = ENTRY_Y - LONGEST_ARM - 1 }; /* up to this, a new piece moves freely */

typedef RowMask Vector __attribute__((vector_size(STATES * sizeof(RowMask))));

/* Column x is at index MARGIN + x. The margins are empty, so reading past a wall finds no place. */
typedef Vector PlaceSet[MARGIN + BOARD_WIDTH + MARGIN];

typedef struct {
    PlaceSet fits;
    PlaceSet steered;            /* places from which the piece can be moved on */
    Vector reached[BOARD_WIDTH]; /* those places, and the ones that it only falls through */
    Tile kind;
    LandingRules rules;
} Flood;

typedef struct {
    RowMask by_any_kick, by_last_kick;
} TurnArrivals;

static RowMask raised(RowMask rows, int dy)
{
    return dy < 0 ? rows << -dy : rows >> dy;
}

/* Bit s for each lane s that is not empty. */
static unsigned used_lanes(Vector vector)
{
    return 15U ^ (unsigned)_mm_movemask_ps((__m128)(vector == 0));
}

static Vector resting(Vector places, Vector fits)
{
    return places & ~(fits >> 1);
}

/* Extends each seed downwards through the places where the piece fits. Adding a seed to a run of 1
 * bits carries through to the end of the run, so one addition does it: with fits 0111 0110 and a
 * seed 0000 0010, the sum is 0111 1000, and the bits that it cleared, 0000 0110, are the places
 * reached. */
static Vector fallen(Vector seeds, Vector fits)
{
    return fits & (seeds | ~(fits + (seeds & fits)));
}

static SPECIALISED void find_fits_of(Flood *flood, const BitStack *stack, Tile kind)
{
    /* Here a vector holds four columns. They are raised by LONGEST_ARM, so that every cell's offset
     * becomes a shift in the same direction. */
    Vector space[1 + 3 + 1] = {0};
    memcpy(space + 1, stack->columns, sizeof stack->columns);
    space[3] |= (Vector){0, 0, ~0U, ~0U};
#pragma GCC unroll 10
    for (int v = 1; v <= 3; v++)
        space[v] = ~space[v] >> LONGEST_ARM;
#pragma GCC unroll 10
    for (int v = 1; v <= 3; v++) {
        const Vector left = __builtin_shufflevector(space[v - 1], space[v], 2, 3, 4, 5);
        const Vector right = __builtin_shufflevector(space[v], space[v + 1], 2, 3, 4, 5);
        const Vector by_dx[] = {left, __builtin_shufflevector(left, space[v], 1, 2, 5, 6), space[v],
                                __builtin_shufflevector(space[v], right, 1, 2, 5, 6), right};
        __m128 fits[STATES];
#pragma GCC unroll 10
        for (int state = 0; state < STATES; state++) {
            Vector all = kind == TILE_O && state > 0 ? (Vector){0} : ~(Vector){0};
#pragma GCC unroll 10
            for (int i = 0; i < PIECE_CELLS; i++) {
                const Offset cell = spot_cells[kind][state][i];
                all &= by_dx[LONGEST_ARM + cell.x] << (LONGEST_ARM + cell.y);
            }
            fits[state] = (__m128)all;
        }
        _MM_TRANSPOSE4_PS(fits[0], fits[1], fits[2], fits[3]);
#pragma GCC unroll 10
        for (int i = 0; i < 4; i++)
            flood->fits[MARGIN + 4 * (v - 1) + i] = (Vector)fits[i];
    }
}

static void find_fits(Flood *flood, const BitStack *stack)
{
    switch (flood->kind) {
    case TILE_I:
        find_fits_of(flood, stack, TILE_I);
        break;
    case TILE_J:
        find_fits_of(flood, stack, TILE_J);
        break;
    case TILE_L:
        find_fits_of(flood, stack, TILE_L);
        break;
    case TILE_O:
        find_fits_of(flood, stack, TILE_O);
        break;
    case TILE_S:
        find_fits_of(flood, stack, TILE_S);
        break;
    case TILE_T:
        find_fits_of(flood, stack, TILE_T);
        break;
    default:
        find_fits_of(flood, stack, TILE_Z);
    }
}

/* Adds all that drops and shifts lead to. True when some place of rest is still unreached. */
static SPECIALISED bool spread_with(Flood *flood, bool hovers)
{
    const Vector *const fits = flood->fits + MARGIN;
    Vector *const steered = flood->steered + MARGIN, *const reached = flood->reached;
    Vector missed, unrested;
    do {
        Vector beside = {0};
#pragma GCC unroll 10
        for (int x = 0; x < BOARD_WIDTH; x++) {
            reached[x] = fallen(reached[x] | beside, fits[x]);
            beside = hovers ? reached[x] : resting(reached[x], fits[x]);
        }
        Vector unreached_beside = beside = missed = unrested = (Vector){0};
#pragma GCC unroll 10
        for (int x = BOARD_WIDTH - 1; x >= 0; x--) {
            reached[x] = fallen(reached[x] | beside, fits[x]);
            steered[x] = beside = hovers ? reached[x] : resting(reached[x], fits[x]);
            missed |= beside & unreached_beside;
            unreached_beside = fits[x] ^ reached[x];
            unrested |= resting(unreached_beside, fits[x]);
        }
    } while (used_lanes(missed));
    return used_lanes(unrested);
}

static bool spread(Flood *flood)
{
    return flood->rules.gravity == GRAVITY_LIGHT ? spread_with(flood, true)
                                                 : spread_with(flood, false);
}

static SPECIALISED TurnArrivals kicked_into(const Flood *flood, const Offset offsets[STATES][KICKS],
                                            int state, int x)
{
    const Vector *const fits = flood->fits + MARGIN + x;
    const Vector *const steered = flood->steered + MARGIN + x;
    TurnArrivals arrivals = {0};
#pragma GCC unroll 10
    for (int turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn += 2) {
        const int from = (state + turn) % STATES;
        Offset kicks[KICKS];
#pragma GCC unroll 10
        for (int k = 0; k < KICKS; k++) {
            const Offset kick = kicks[k] = kick_between(offsets, from, state, k);
            RowMask taken = 0; /* by an earlier kick */
#pragma GCC unroll 10
            for (int i = 0; i < k; i++)
                taken |= raised(fits[kicks[i].x - kick.x][state], kick.y - kicks[i].y);
            const RowMask rows = raised(steered[-kick.x][from], kick.y) & ~taken & fits[0][state];
            arrivals.by_any_kick |= rows;
            arrivals.by_last_kick |= k == KICKS - 1 ? rows : 0;
        }
    }
    return arrivals;
}

/* The same for an I under any other kicks, which it reads from the engine's table. The sets differ
 * for no other kind. */
static TurnArrivals i_kicked_by_table(const Flood *flood, int state, int x)
{
    const Vector *const fits = flood->fits + MARGIN + x;
    const Vector *const steered = flood->steered + MARGIN + x;
    TurnArrivals arrivals = {0};
    for (Turn turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn += 2) {
        const int from = (state + STATES - (int)turn) % STATES;
        const Offset *const kicks = piece_kicks(flood->rules.kicks, TILE_I, from, turn)->offsets;
        /* The centre moves by this much even when the box stays where it is. */
        const Offset drift = kick_between(i_offsets, from, state, 0);
        for (int k = 0; k < KICKS; k++) {
            RowMask rows = raised(steered[-kicks[k].x - drift.x][from], kicks[k].y + drift.y);
            for (int i = 0; i < k && rows; i++)
                rows &= ~raised(fits[kicks[i].x - kicks[k].x][state], kicks[k].y - kicks[i].y);
            arrivals.by_any_kick |= rows & fits[0][state];
        }
    }
    return arrivals;
}

/* The places in a column that a quarter turn arrives at. */
static TurnArrivals turned_into(const Flood *flood, int state, int x)
{
    const bool is_i = flood->kind == TILE_I;
    if (is_i && flood->rules.kicks != KICKS_SRS)
        return i_kicked_by_table(flood, state, x);
    switch (state) {
    case 0:
        return is_i ? kicked_into(flood, i_offsets, 0, x) : kicked_into(flood, usual_offsets, 0, x);
    case 1:
        return is_i ? kicked_into(flood, i_offsets, 1, x) : kicked_into(flood, usual_offsets, 1, x);
    case 2:
        return is_i ? kicked_into(flood, i_offsets, 2, x) : kicked_into(flood, usual_offsets, 2, x);
    default:
        return is_i ? kicked_into(flood, i_offsets, 3, x) : kicked_into(flood, usual_offsets, 3, x);
    }
}

/* Tries turns into every place not yet reached. True when that reached any. */
static bool try_turns(Flood *flood)
{
    uint64_t todo = 0;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++)
        todo |= (uint64_t)used_lanes(flood->fits[MARGIN + x] ^ flood->reached[x]) << STATES * x;
    RowMask newly_reached = 0;
    for (; todo; todo &= todo - 1) {
        const int state = __builtin_ctzll(todo) % STATES, x = __builtin_ctzll(todo) / STATES;
        const RowMask arrived = turned_into(flood, state, x).by_any_kick;
        newly_reached |= arrived & ~flood->reached[x][state];
        flood->reached[x][state] |= arrived;
    }
    return newly_reached;
}

/* The row in which the piece enters, or none if it has no room. */
static RowMask entry_row(const Flood *flood)
{
    const LandingRules *const rules = &flood->rules;
    const RowMask high = row_bit(HIGH_ENTRY_Y);
    const RowMask allowed = rules->entry == ENTRY_STANDARD ? row_bit(ENTRY_Y) | row_bit(ENTRY_Y + 1)
                            : rules->after_clear           ? high | (high - 1)
                                                           : high;
    const RowMask room = flood->fits[MARGIN + ENTRY_X][0] & allowed;
    return room ? row_bit(__builtin_clz(room)) : 0;
}

static void flood_fill(Flood *flood, const BitStack *stack, Tile kind, const LandingRules *rules)
{
    flood->kind = kind;
    flood->rules = *rules;
#pragma GCC unroll 10
    for (int i = 0; i < MARGIN; i++) {
        const int beyond = MARGIN + BOARD_WIDTH + i;
        flood->fits[i] = flood->fits[beyond] = (Vector){0};
        flood->steered[i] = flood->steered[beyond] = (Vector){0};
    }
    find_fits(flood, stack);
    const bool open_sky = rules->gravity == GRAVITY_LIGHT && stack_height(stack) <= OPEN_SKY_HEIGHT;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++)
        flood->reached[x] = (Vector){0} + (open_sky ? row_bit(ENTRY_Y - 1) - 1 : 0);
    if (!open_sky)
        flood->reached[ENTRY_X][0] = entry_row(flood);
    while (spread(flood) && try_turns(flood)) {
    }
}

/* Finds the resting places, listing each set of cells once. I, S and Z cover the same cells again
 * after a half turn, with the centre one cell away, so states 2 and 3 are merged into 0 and 1. */
static void find_rests(const Flood *flood, Vector rests[BOARD_WIDTH])
{
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++)
        rests[x] = resting(flood->reached[x], flood->fits[MARGIN + x]);
    if (flood->kind != TILE_I && flood->kind != TILE_S && flood->kind != TILE_Z)
        return;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const Vector own = rests[x], right = x + 1 < BOARD_WIDTH ? rests[x + 1] : (Vector){0};
        const Vector half_turned = flood->kind == TILE_I ? (Vector){right[2], raised(own[3], 1)}
                                                         : (Vector){raised(own[2], -1), right[3]};
        rests[x] = (own & (Vector){~0U, ~0U}) | half_turned;
    }
}

static Spin t_spin(const Flood *flood, const BitStack *stack, int state, int x, RowMask row)
{
    const RowMask left = x > 0 ? stack->columns[x - 1] : ~0U;
    const RowMask right = x < BOARD_WIDTH - 1 ? stack->columns[x + 1] : ~0U;
    /* Clockwise from the top left, so that in state s the stem lies between s and s + 1. */
    const bool filled[] = {left << 1 & row, right << 1 & row, (right >> 1 | row_bit(0)) & row,
                           (left >> 1 | row_bit(0)) & row};
    if (filled[0] + filled[1] + filled[2] + filled[3] < 3)
        return SPIN_NONE;
    const TurnArrivals turned = turned_into(flood, state, x);
    if (!(turned.by_any_kick & row))
        return SPIN_NONE;
    const bool stem_is_held = filled[state] && filled[(state + 1) % STATES];
    const bool last_kick_counts = flood->rules.spins == SPINS_OF_T || state % 2;
    return stem_is_held || (last_kick_counts && turned.by_last_kick & row) ? SPIN_FULL : SPIN_MINI;
}

/* Places from which a piece can move neither sideways nor up. Only a turn arrives at those. */
static Vector stuck_places(const Flood *flood, int x)
{
    const Vector *const fits = flood->fits + MARGIN + x;
    return ~(fits[-1] | fits[1] | fits[0] << 1);
}

void landings_find_under(Landings *found, const BitStack *stack, Tile kind,
                         const LandingRules *rules)
{
    Flood flood;
    Vector rests[BOARD_WIDTH];
    flood_fill(&flood, stack, kind, rules);
    while (kind == TILE_T && try_turns(&flood)) /* a place in the air may lead to a better spin */
        spread(&flood);
    find_rests(&flood, rests);
    const RowMask sky = row_bit((rules->entry == ENTRY_HIGH ? HIGH_ENTRY_Y : ENTRY_Y) + 1);
    const RowMask all_spins = rules->spins == SPINS_OF_ALL ? ~0U : 0;
    int count = 0;
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const Vector open = fallen((Vector){0} + sky, flood.fits[MARGIN + x]);
        const Vector minis = stuck_places(&flood, x) & all_spins;
        for (unsigned states = used_lanes(rests[x]); states; states &= states - 1) {
            const int state = __builtin_ctz(states);
            for (RowMask rows = rests[x][state]; rows; rows &= rows - 1) {
                const RowMask row = rows & -rows;
                Spin spin = kind == TILE_T ? t_spin(&flood, stack, state, x, row) : SPIN_NONE;
                if (minis[state] & row && spin == SPIN_NONE)
                    spin = SPIN_MINI;
                found->items[count++] = (Landing){spot_at(kind, state, x, rows_height(row) - 1),
                                                  (uint8_t)spin, spin || !(open[state] & row)};
            }
        }
    }
    found->count = count;
}

void landings_find(Landings *found, const BitStack *stack, Tile kind, GravityKind gravity)
{
    landings_find_under(found, stack, kind, &(LandingRules){.gravity = gravity});
}
