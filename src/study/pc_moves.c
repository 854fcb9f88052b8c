#include "pc_moves.h"

typedef struct {
    const PcRules *rules;
    Tile kind;
    CellSet fits[ROTATION_STATES], reached[ROTATION_STATES];
} PcFlood;

static PcShape shape_of(Tile kind, int state)
{
    const PieceCells cells = piece_cells(&(Piece){.kind = kind, .state = state});
    PcShape shape = {.corner = cells.at[0]};
    for (int i = 1; i < PIECE_CELLS; i++)
        shape.corner = (Offset){min_int(shape.corner.x, cells.at[i].x),
                                min_int(shape.corner.y, cells.at[i].y)};
    for (int i = 0; i < PIECE_CELLS; i++) {
        const int x = cells.at[i].x - shape.corner.x, y = cells.at[i].y - shape.corner.y;
        shape.bits[i] = (uint8_t)(COLUMN_BITS * x + y);
        shape.cells |= UINT64_C(1) << shape.bits[i];
    }
    for (int i = 0; i < PIECE_CELLS; i++)
        for (shape.feet[i] = shape.bits[i]; shape.cells << 1 >> shape.feet[i] & 1;)
            shape.feet[i]--;
    return shape;
}

void pc_rules_start(PcRules *rules, KickSet kicks, bool half_turns)
{
    rules->kicks = kicks;
    rules->half_turns = half_turns;
    for (int kind = TILE_I; kind <= TILE_Z; kind++) {
        PcShape *const shapes = rules->shapes[kind];
        for (int state = 0; state < ROTATION_STATES; state++) {
            shapes[state] = shape_of((Tile)kind, state);
            while (shapes[shapes[state].first_twin].cells != shapes[state].cells)
                shapes[state].first_twin++;
        }
    }
}

/* The places at which these cells of a piece are all in the set. `& 63` tells the compiler that no
 * shift reaches 64, which makes 128-bit shifts cheaper. */
static CellSet places_within(CellSet cells, const uint8_t bits[PIECE_CELLS])
{
    return cells >> (bits[0] & 63) & cells >> (bits[1] & 63) & cells >> (bits[2] & 63) &
           cells >> (bits[3] & 63);
}

/* The empty cells that have no block anywhere above them. */
static CellSet open_to_the_sky(CellSet empty, int lines)
{
    CellSet shaded = cells_below(lines) & ~empty;
    shaded |= shaded >> 1 & cells_below(PC_MOST_LINES);
    shaded |= shaded >> 2 & cells_below(PC_MOST_LINES);
    shaded |= shaded >> 4 & cells_below(PC_MOST_LINES);
    return empty & ~shaded;
}

void pc_find_rests(PcRests *rests, const PcRules *rules, CellSet empty, int lines, Tile kind)
{
    const CellSet open = open_to_the_sky(empty, lines);
    for (int state = 0; state < ROTATION_STATES; state++) {
        const PcShape *const shape = &rules->shapes[kind][state];
        const CellSet fits = shape->first_twin == state ? places_within(empty, shape->bits) : 0;
        const CellSet resting = fits & ~(fits << 1);
        const CellSet dropped = resting & places_within(open, shape->bits);
        const CellSet flush = dropped & places_within(~(empty << 1), shape->feet);
        rests->places[REST_FLUSH][state] = flush;
        rests->places[REST_OVERHANGING][state] = dropped ^ flush;
        rests->places[REST_COVERED][state] = resting ^ dropped;
    }
}

static CellSet moved(CellSet places, int bits)
{
    return bits < 0 ? places >> (-bits & 63) : places << (bits & 63);
}

/* Adds every place that shifts and steps down lead to. */
static CellSet spread(CellSet places, CellSet fits)
{
    for (CellSet before = 0; places != before;) {
        before = places;
        places |= (places >> 1 | places >> COLUMN_BITS | places << COLUMN_BITS) & fits;
    }
    return places;
}

/* Turns the piece at each of these places, by the first kick that fits. */
static void turn_from(PcFlood *flood, CellSet places, int state, Turn turn)
{
    const int next = (state + (int)turn) % ROTATION_STATES;
    const Offset from = flood->rules->shapes[flood->kind][state].corner;
    const Offset to = flood->rules->shapes[flood->kind][next].corner;
    const Kicks *const kicks = piece_kicks(flood->rules->kicks, flood->kind, state, turn);
    for (int i = 0; i < kicks->count && places; i++) {
        const int dx = kicks->offsets[i].x + to.x - from.x,
                  dy = kicks->offsets[i].y + to.y - from.y;
        const CellSet above_floor = dy < 0 ? places & ~cells_below(-dy) : places;
        const CellSet arrived = moved(above_floor, COLUMN_BITS * dx + dy) & flood->fits[next];
        flood->reached[next] |= arrived;
        places ^= moved(arrived, -COLUMN_BITS * dx - dy);
    }
}

/* Starts from the places that a straight drop passes through. The top bit of each column is kept
 * out of `fits`. Otherwise a step down from the floor would come out at the top of the column to
 * the left. */
static void flood_start(PcFlood *flood, CellSet empty, int lines)
{
    const CellSet sky = cells_in_rows((1U << COLUMN_BITS) - (1U << lines));
    const CellSet open = open_to_the_sky(empty, lines);
    for (int state = 0; state < ROTATION_STATES; state++) {
        const PcShape *const shape = &flood->rules->shapes[flood->kind][state];
        const int last_column = (63 - __builtin_clzll(shape->cells)) / COLUMN_BITS;
        const CellSet above =
            sky >> (COLUMN_BITS * last_column & 63) & cells_below(COLUMN_BITS - 1);
        flood->fits[state] = above | (places_within(empty | sky, shape->bits) & ~sky);
        flood->reached[state] = above | (places_within(open | sky, shape->bits) & ~sky);
    }
}

/* Spreads and turns until nothing new is reached. Each place is turned from only once. Places well
 * above the lines are not turned from, since that leads only to where a straight drop does. */
void pc_find_reached(CellSet reached[ROTATION_STATES], const PcRules *rules, CellSet empty,
                     int lines, Tile kind)
{
    PcFlood flood = {.rules = rules, .kind = kind};
    flood_start(&flood, empty, lines);
    CellSet turned[ROTATION_STATES] = {0};
    for (int state = 0, idle = 0; idle < ROTATION_STATES; state = (state + 1) % ROTATION_STATES) {
        if (flood.reached[state] == turned[state]) {
            idle++;
            continue;
        }
        flood.reached[state] = spread(flood.reached[state], flood.fits[state]);
        const CellSet fresh = (flood.reached[state] ^ turned[state]) & cells_below(lines + 1);
        turned[state] = flood.reached[state];
        for (int turn = TURN_CLOCKWISE; turn <= TURN_ANTICLOCKWISE; turn++)
            if (turn != TURN_HALF || rules->half_turns)
                turn_from(&flood, fresh, state, (Turn)turn);
        idle = 0;
    }
    for (int state = 0; state < ROTATION_STATES; state++) {
        reached[state] = 0;
        reached[rules->shapes[kind][state].first_twin] |= flood.reached[state];
    }
}
