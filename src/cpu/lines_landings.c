/* A set of places for a piece's centre is laid out like a Stack. Drops and shifts spread through
 * whole sets in vectors. They leave few places out, and only those are tried against the kicks. */
#include "otoshimono/lines_stack.h"

#include <emmintrin.h>
#include <string.h>

enum {
    LANES = 4,
    VECTORS = STACK_LANES / LANES,
    KICKS = 5,
    LONGEST_ARM = 2, /* from a centre to a cell */
    OPEN_SKY_HEIGHT = ENTRY_Y - LONGEST_ARM - 1, /* up to this, a new piece moves freely */
};

typedef Rows Vector __attribute__((vector_size(LANES * sizeof(Rows))));

/* With an empty vector on each side, so that a look past a wall finds nothing. */
typedef union {
    Vector vectors[1 + VECTORS + 1];
    Rows columns[LANES + STACK_LANES + LANES];
} Plane;

typedef struct {
    Plane fits[4], reached[4];
    Vector steerable[4][VECTORS]; /* where gravity lets the piece stay */
    Tile kind;
    int states;
} Flood;

#define FOR_EACH_VECTOR(v) _Pragma("GCC unroll 3") for (int v = 0; (v) < VECTORS; (v)++)

/* SRS about the centre cell: a kick is the old state's offset less the new state's. */
static const Offset usual_offsets[4][KICKS] = {
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Offset i_offsets[4][KICKS] = {
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
    {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
    {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
    {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
};

static Rows column(const Plane *plane, int x)
{
    return plane->columns[LANES + x];
}

static Vector four_columns(const Plane *plane, int x)
{
    Vector vector;
    memcpy(&vector, &plane->columns[LANES + x], sizeof vector);
    return vector;
}

static Rows raised(Rows rows, int dy)
{
    return (Rows)((uint64_t)rows << 8 >> (8 + dy));
}

static unsigned used_lanes(Vector vector)
{
    return 15U ^ (unsigned)_mm_movemask_ps((__m128)(vector == 0));
}

static Vector resting(Vector fits)
{
    return fits & ~(fits >> 1);
}

/* The carry takes each seed down to the end of its run of places. */
static Vector fallen(Vector seeds, Vector fits)
{
    seeds &= fits;
    return seeds | (fits & ~(fits + seeds));
}

static Vector neighbours(Vector left, Vector middle, Vector right)
{
    const __m128 low = _mm_shuffle_ps((__m128)left, (__m128)middle, _MM_SHUFFLE(1, 0, 3, 2));
    const __m128 high = _mm_shuffle_ps((__m128)middle, (__m128)right, _MM_SHUFFLE(1, 0, 3, 2));
    return (Vector)_mm_shuffle_ps(low, (__m128)middle, _MM_SHUFFLE(2, 1, 2, 1)) |
           (Vector)_mm_shuffle_ps((__m128)middle, high, _MM_SHUFFLE(2, 1, 2, 1));
}

/* Lets the seeds fall, and adds all that shifts and drops reach from there. */
static inline void spread(Flood *flood, int state, const Vector seeds[VECTORS])
{
    const Vector *const fits = flood->fits[state].vectors + 1;
    const Vector *const steerable = flood->steerable[state];
    Vector at[1 + VECTORS + 1] = {0}, grown;
    FOR_EACH_VECTOR (v)
        at[v + 1] = fallen(seeds[v], fits[v]) & steerable[v];
    do {
        grown = (Vector){0};
#pragma GCC unroll 2 /* a round costs less than a wrong guess at whether it is needed */
        for (int round = 0; round < 2; round++) {
            grown = (Vector){0};
            FOR_EACH_VECTOR (v) {
                const Vector beside = neighbours(at[v], at[v + 1], at[v + 2]);
                const Vector more = fallen(beside, fits[v]) & steerable[v];
                grown |= more & ~at[v + 1];
                at[v + 1] |= more;
            }
        }
    } while (used_lanes(grown));
    Vector *const reached = flood->reached[state].vectors + 1;
    FOR_EACH_VECTOR (v)
        reached[v] |= at[v + 1];
}

static void spread_from(Flood *flood, int state, int x, Rows rows)
{
    Plane seeds = {0};
    seeds.columns[LANES + x] = rows;
    spread(flood, state, seeds.vectors + 1);
}

typedef struct {
    Rows by_any_kick, by_last_kick;
} Arrivals;

/* Which of the wanted places in a column a quarter turn arrives at. */
static Arrivals turned_into(const Flood *flood, int state, int x, Rows wanted)
{
    const Offset(*const offsets)[KICKS] = flood->kind == TILE_I ? i_offsets : usual_offsets;
    Arrivals arrivals = {0};
    for (int turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn += 2) {
        const int from = (state + turn) & 3;
        Offset kicks[KICKS];
#pragma GCC unroll 5
        for (int k = 0; k < KICKS; k++) {
            const Offset kick = kicks[k] = (Offset){offsets[from][k].x - offsets[state][k].x,
                                                    offsets[from][k].y - offsets[state][k].y};
            const int from_x = x - kick.x;
            Rows rows = wanted & raised(column(&flood->reached[from], from_x), kick.y);
            if (!rows)
                continue;
#pragma GCC unroll 4
            for (int earlier = 0; earlier < k; earlier++)
                rows &= ~raised(column(&flood->fits[state], from_x + kicks[earlier].x),
                                kick.y - kicks[earlier].y);
            arrivals.by_any_kick |= rows;
            arrivals.by_last_kick |= k == KICKS - 1 ? rows : 0;
        }
    }
    return arrivals;
}

/* Bit 16 state + x for each column with a place not yet reached. */
static uint64_t unreached_columns(const Flood *flood)
{
    uint64_t columns = 0;
    for (int state = 0; state < flood->states; state++)
        FOR_EACH_VECTOR (v) {
            const Vector left = flood->steerable[state][v] & ~flood->reached[state].vectors[v + 1];
            columns |= (uint64_t)used_lanes(left) << (16 * state + LANES * v);
        }
    return columns;
}

static void spread_by_turns(Flood *flood)
{
    for (bool grew = flood->states > 1; grew;) {
        grew = false;
        for (uint64_t todo = unreached_columns(flood); todo; todo &= todo - 1) {
            const int state = __builtin_ctzll(todo) / 16, x = __builtin_ctzll(todo) % 16;
            const Rows wanted = column(&flood->fits[state], x) & ~column(&flood->reached[state], x);
            const Rows arrived = turned_into(flood, state, x, wanted).by_any_kick;
            if (arrived) {
                const Rows before = column(&flood->reached[state], x);
                spread_from(flood, state, x, arrived);
                grew |= column(&flood->reached[state], x) != before;
            }
        }
    }
}

static void flood_fill(Flood *flood, const Stack *stack, Tile kind, Gravity gravity)
{
    static const Vector inside[VECTORS] = {{~0U, ~0U, ~0U, ~0U}, {~0U, ~0U, ~0U, ~0U}, {~0U, ~0U}};
    Plane space = {0}; /* lifted by an arm, so that each cell's shift below goes the same way */
    memcpy(space.vectors + 1, stack->columns, sizeof stack->columns);
    FOR_EACH_VECTOR (v)
        space.vectors[v + 1] = (~space.vectors[v + 1] & inside[v]) >> LONGEST_ARM;
    flood->kind = kind;
    flood->states = kind == TILE_O ? 1 : 4;
    const bool open_sky = gravity == GRAVITY_LIGHT && stack_height(stack) <= OPEN_SKY_HEIGHT;
    const Vector top = (Vector){0} + row_bit(ENTRY_Y), sky[VECTORS] = {top, top, top};
    /* Places above the sky's row lead nowhere new, and must not count as waiting for a turn. */
    const Rows of_interest = open_sky ? -row_bit(ENTRY_Y) : ~0U;
    for (int state = 0; state < flood->states; state++) {
        const Offset *const cells = spot_cells[kind][state];
        flood->fits[state].vectors[0] = flood->fits[state].vectors[VECTORS + 1] = (Vector){0};
        FOR_EACH_VECTOR (v) {
            Vector fits = space.vectors[v + 1] << LONGEST_ARM;
#pragma GCC unroll 3
            for (int i = 1; i < PIECE_CELLS; i++)
                fits &= four_columns(&space, LANES * v + cells[i].x) << (LONGEST_ARM + cells[i].y);
            flood->fits[state].vectors[v + 1] = fits;
            flood->steerable[state][v] =
                gravity == GRAVITY_INSTANT ? resting(fits) : fits & of_interest;
        }
        flood->reached[state] = (Plane){0};
        if (open_sky)
            spread(flood, state, sky);
    }
    if (!open_sky) {
        const Rows entries = column(&flood->fits[0], ENTRY_X);
        spread_from(flood, 0, ENTRY_X, row_bit(entries & row_bit(ENTRY_Y) ? ENTRY_Y : ENTRY_Y + 1));
    }
    spread_by_turns(flood);
}

/* Leaves each set of resting cells in one state only, and returns how many states have any. */
static int keep_distinct_rests(const Flood *flood, Plane rests[4])
{
    /* Where the centre of state 2 and of state 3 is, from that of the same cells half a turn on. */
    static const Offset twins[TILE_Z + 1][2] = {
        [TILE_I] = {{1, 0}, {0, -1}}, [TILE_S] = {{0, 1}, {1, 0}}, [TILE_Z] = {{0, 1}, {1, 0}}};
    const Tile kind = flood->kind;
    const bool has_twins = kind == TILE_I || kind == TILE_S || kind == TILE_Z;
    const int states = has_twins ? 2 : flood->states;
    for (int state = 0; state < states; state++)
        FOR_EACH_VECTOR (v) {
            Vector reached = flood->reached[state].vectors[v + 1];
            if (has_twins) {
                const Offset twin = twins[kind][state];
                const Vector other = four_columns(&flood->reached[state + 2], LANES * v + twin.x);
                reached |= twin.y < 0 ? other >> -twin.y : other << twin.y;
            }
            rests[state].vectors[v + 1] = reached & resting(flood->fits[state].vectors[v + 1]);
        }
    return states;
}

int landings_count(const Stack *stack, Tile kind)
{
    Flood flood;
    Plane rests[4];
    flood_fill(&flood, stack, kind, GRAVITY_LIGHT);
    Vector bytes = {0};
    for (int state = keep_distinct_rests(&flood, rests) - 1; state >= 0; state--) {
        Vector pairs = {0}; /* no rest is right above another, so a pair of bits holds one */
        FOR_EACH_VECTOR (v)
            pairs += (rests[state].vectors[v + 1] | rests[state].vectors[v + 1] >> 1) & 0x55555555;
        const Vector nibbles = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
        bytes += (nibbles + (nibbles >> 4)) & 0x0F0F0F0F;
    }
    const Vector halves = (Vector)_mm_sad_epu8((__m128i)bytes, _mm_setzero_si128());
    return (int)(halves[0] + halves[2]);
}

typedef struct {
    Rows any, full;
} Spins;

static Spins t_spins(const Flood *flood, const Stack *stack, int state, int x, Rows rests)
{
    const Rows left = x > 0 ? stack->columns[x - 1] : ~0U;
    const Rows right = x < BOARD_WIDTH - 1 ? stack->columns[x + 1] : ~0U;
    const Rows corners[] = {left << 1, right << 1, right >> 1 | row_bit(0), left >> 1 | row_bit(0)};
    const Rows front_a = corners[state], front_b = corners[(state + 1) & 3];
    const Rows back_a = corners[(state + 2) & 3], back_b = corners[(state + 3) & 3];
    rests &= (front_a & front_b & (back_a | back_b)) | (back_a & back_b & (front_a | front_b));
    if (!rests)
        return (Spins){0};
    const Arrivals turned = turned_into(flood, state, x, rests);
    return (Spins){turned.by_any_kick,
                   (turned.by_any_kick & front_a & front_b) | turned.by_last_kick};
}

void landings_find(Landings *found, const Stack *stack, Tile kind, Gravity gravity)
{
    Flood flood;
    Plane rests[4];
    flood_fill(&flood, stack, kind, gravity);
    const int states = keep_distinct_rests(&flood, rests);
    int count = 0;
    for (int state = 0; state < states; state++) {
        for (int x = 0; x < BOARD_WIDTH; x++) {
            Rows rows = column(&rests[state], x);
            const Rows fits = column(&flood.fits[state], x);
            const Rows open = fits & ~(fits + row_bit(ENTRY_Y + 1));
            const Spins spins = kind == TILE_T ? t_spins(&flood, stack, state, x, rows) : (Spins){0};
            for (; rows; rows &= rows - 1) {
                const Rows row = rows & -rows;
                const Spin spin = spins.full & row ? SPIN_FULL : spins.any & row ? SPIN_MINI : 0;
                found->items[count++] = (Landing){spot_at(kind, state, x, rows_height(row) - 1),
                                                  (uint8_t)spin, spin || !(open & row)};
            }
        }
    }
    found->count = count;
}
