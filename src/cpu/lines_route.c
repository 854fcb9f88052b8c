#include "lines_route.h"

#include "lines_shapes.h"

enum {
    MOST_STEPS = 768,
    /* Buttons act in whole milliseconds, so a faster soft drop cannot be stopped in the air. */
    STOPPABLE_ROW_US = 2000,
};

typedef struct {
    Piece piece;
    int waited_us;
    Millis time;
    uint8_t spin;
    Button first, last;
    bool tucked;
} RouteStep;

/* A breadth-first search, in which a soft drop of any length is one key. */
typedef struct {
    const MovingPiece *moving;
    int stack_height;
    RouteStep steps[MOST_STEPS];
    int count;
    uint64_t seen[SPIN_FULL + 1][4][BOARD_WIDTH + BOX_OVERHANG]; /* a bit for each y */
} RouteSearch;

MovingPiece moving_piece_in_hand(const LinesGame *game, Millis now, Millis key)
{
    const bool still = game->falling.locks_at != NEVER || game->rules.weightless;
    const int waited_us = still ? 0 : (int)((int64_t)now * 1000 - game->falling.fell_at_us);
    return (MovingPiece){game, game->piece, game->falling.spin, waited_us, key};
}

bool moving_piece_from_hold(MovingPiece *moving, const LinesGame *game, Tile kind, Millis key)
{
    *moving = (MovingPiece){.game = game, .key = key};
    return lines_game_entry(game, kind, &moving->piece);
}

void moving_piece_wait(MovingPiece *moving, Millis time)
{
    const int row_us = lines_game_row_microseconds(moving->game, false);
    moving->waited_us += moving->game->rules.weightless ? 0 : time * 1000;
    for (Piece lower = moving->piece; piece_move(&lower, &moving->game->board, 0, -1);) {
        if (moving->waited_us < row_us)
            return;
        moving->waited_us -= row_us;
        moving->piece = lower;
        moving->spin = SPIN_NONE;
    }
    moving->waited_us = 0;
}

static void add_step(RouteSearch *search, RouteStep step, Button button)
{
    uint64_t *const seen = &search->seen[step.spin][step.piece.state][step.piece.x + BOX_OVERHANG];
    const uint64_t row = UINT64_C(1) << (step.piece.y + BOX_OVERHANG);
    if (*seen & row || search->count == MOST_STEPS)
        return;
    *seen |= row;
    if (step.first == BUTTON_HARD_DROP)
        step.first = button;
    step.last = button;
    search->steps[search->count++] = step;
}

static void try_tap(RouteSearch *search, RouteStep step, Button button)
{
    static const Turn turns[BUTTON_COUNT] = {[BUTTON_TURN_CLOCKWISE] = TURN_CLOCKWISE,
                                             [BUTTON_TURN_ANTICLOCKWISE] = TURN_ANTICLOCKWISE,
                                             [BUTTON_TURN_HALF] = TURN_HALF};
    const LinesGame *const game = search->moving->game;
    MovingPiece next = {game, step.piece, SPIN_NONE, step.waited_us, search->moving->key};
    if (buttons_have(TURN_BUTTONS, button)) {
        const int kick = piece_turn(&next.piece, &game->board, turns[button], game->rules.kicks);
        if (kick < 0)
            return;
        next.spin = piece_spin(&next.piece, &game->board, turns[button], kick, game->rules.spins);
        next.waited_us = next.piece.y > step.piece.y ? 0 : next.waited_us;
    } else if (!piece_move(&next.piece, &game->board, button == BUTTON_LEFT ? -1 : 1, 0)) {
        return;
    }
    moving_piece_wait(&next, next.key);
    step.piece = next.piece;
    step.spin = (uint8_t)next.spin;
    step.waited_us = next.waited_us;
    step.time += next.key;
    add_step(search, step, button);
}

static void try_soft_drops(RouteSearch *search, RouteStep from, const Piece *dropped)
{
    const int row_us = lines_game_row_microseconds(search->moving->game, true);
    const int highest = row_us < STOPPABLE_ROW_US ? dropped->y : search->stack_height;
    for (int y = dropped->y; y < from.piece.y && y <= highest; y++) {
        RouteStep step = {from.piece, .time = from.time + (from.piece.y - y) * row_us / 1000,
                          .first = from.first, .tucked = true};
        step.piece.y = y;
        add_step(search, step, BUTTON_SOFT_DROP);
    }
}

static void route_search_start(RouteSearch *search, const MovingPiece *moving)
{
    const BitStack stack = stack_of(&moving->game->board);
    *search = (RouteSearch){.moving = moving, .stack_height = stack_height(&stack)};
    const RouteStep here = {moving->piece, moving->waited_us, .spin = (uint8_t)moving->spin,
                            .first = BUTTON_HARD_DROP};
    add_step(search, here, BUTTON_HARD_DROP);
}

/* Adds the steps that follow this one, and returns the route that ends with a hard drop from it. */
static Route explore(RouteSearch *search, int index)
{
    static const Button taps[] = {BUTTON_TURN_CLOCKWISE, BUTTON_TURN_ANTICLOCKWISE, BUTTON_LEFT,
                                  BUTTON_RIGHT, BUTTON_TURN_HALF};
    const LinesGame *const game = search->moving->game;
    const RouteStep step = search->steps[index];
    for (int i = 0; i < COUNT_OF(taps); i++)
        if (taps[i] != BUTTON_TURN_HALF || game->rules.half_turns)
            try_tap(search, step, taps[i]);
    const Piece dropped = piece_dropped(step.piece, &game->board);
    if (step.last != BUTTON_SOFT_DROP)
        try_soft_drops(search, step, &dropped);
    const uint8_t spin = dropped.y == step.piece.y ? step.spin : SPIN_NONE;
    return (Route){{{spot_of(&dropped), spin, step.tucked}, step.time}, step.first};
}

/* Returns a number that is equal for two landings exactly when they cover the same cells with the
 * same spin. */
static uint64_t identity(Landing landing)
{
    const Offset *const cells = spot_cells[landing.spot.kind][landing.spot.state];
    int lowest = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
        lowest = min_int(lowest, cells[i].y);
    uint64_t covered = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
        covered |=
            UINT64_C(1) << ((cells[i].y - lowest) * BOARD_WIDTH + landing.spot.x + cells[i].x);
    return covered << 16 | (uint64_t)(landing.spot.y + lowest) << 8 | landing.spin;
}

void routes_find(Routes *routes, const MovingPiece *moving)
{
    RouteSearch search;
    route_search_start(&search, moving);
    const BitStack stack = stack_of(&moving->game->board);
    uint64_t identities[COUNT_OF(routes->items)];
    routes->count = 0;
    for (int i = 0; i < search.count && routes->count < COUNT_OF(identities); i++) {
        const Route route = explore(&search, i);
        identities[routes->count] = identity(route.first_move.landing);
        int first = 0;
        while (identities[first] != identities[routes->count])
            first++;
        if (first == routes->count && stack_fits(&stack, route.first_move.landing.spot))
            routes->items[routes->count++] = route;
    }
}

Button route_towards(const MovingPiece *moving, const Piece *target, Spin spin)
{
    const uint64_t wanted = identity((Landing){spot_of(target), (uint8_t)spin, false});
    RouteSearch search;
    route_search_start(&search, moving);
    for (int i = 0; i < search.count; i++) {
        const Route route = explore(&search, i);
        if (identity(route.first_move.landing) == wanted)
            return route.first;
    }
    return BUTTON_COUNT;
}
