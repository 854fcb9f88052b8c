#include "phases.h"

#include <string.h>

enum {
    LOCKING_LIFT = 8, /* the pair locks when turns have lifted it so many times */
    QUICK_TURN_MS = 333,
};

static bool is_grounded(const ChainGame *game)
{
    Pair below = game->pair;
    return !pair_move(&below, &game->field, 0, -1);
}

/* Some rules limit the pair's total time on the ground. That timer stops when the pair leaves the
 * ground, and the wait for its next fall then starts again. */
static void track_ground(ChainGame *game, Millis now)
{
    PairTimers *const steering = &game->steering;
    const bool was_grounded = steering->grounded_since != NEVER;
    if (game->rules.timing.grounded == 0 || is_grounded(game) == was_grounded)
        return;
    if (was_grounded) {
        steering->grounded_before += now - steering->grounded_since;
        steering->fell_at = now;
    }
    steering->grounded_since = was_grounded ? NEVER : now;
}

static void set_deadline(ChainGame *game, Millis now)
{
    track_ground(game, now);
    const PairTimers *const steering = &game->steering;
    const ChainTiming *const timing = &game->rules.timing;
    Millis due = now;
    if (game->rules.weightless && !game->soft_dropping)
        due = NEVER;
    else if (steering->grounded_since == NEVER)
        due = steering->fell_at + (game->soft_dropping ? timing->soft_drop : timing->fall);
    else if (!game->soft_dropping)
        due = steering->grounded_since + timing->grounded - steering->grounded_before;
    game->phase_ends = max_int(due, now);
}

static void restart_timers(ChainGame *game, Millis now)
{
    game->steering = (PairTimers){
        .fell_at = now, .dropped_a_row_at = NEVER, .grounded_since = NEVER, .squeezed_at = NEVER};
    set_deadline(game, now);
}

void steering_begin(ChainGame *game, Millis now, Events *events)
{
    game->pair = pair_entering(game->next[0]);
    memmove(game->next, game->next + 1, (PAIR_PREVIEWS - 1) * sizeof *game->next);
    game->next[PAIR_PREVIEWS - 1] =
        game->rules.hand_fed ? (PairColours){0} : dealer_next(&game->dealer);
    game->phase_began = now;
    if (game->pair.colours.axis == CELL_EMPTY) {
        game->phase = PHASE_RESTING;
        game->phase_ends = NEVER;
        return;
    }
    game->phase = PHASE_STEERING;
    restart_timers(game, now);
    events_add(events, (Event){.kind = EVENT_ENTERED});
}

void chain_game_deal(ChainGame *game, Millis now, Events *events)
{
    game->common.ending = ENDING_NONE;
    steering_begin(game, now, events);
    if (!pair_move(&game->pair, &game->field, 0, 0))
        engine_end(&game->common, ENDING_COLUMN_FULL, events);
}

void chain_game_set_gravity(ChainGame *game, Millis now, bool on)
{
    game->rules.weightless = !on;
    if (chain_game_has_piece(game))
        restart_timers(game, now);
}

static void lock(ChainGame *game, Millis now, bool by_itself, Events *events)
{
    pair_lock(&game->pair, &game->field);
    game->common.pieces++;
    events_add(events, (Event){EVENT_LOCKED, .by_itself = by_itself});
    resolve_begin(game, now, events);
}

void steering_expire(ChainGame *game, Millis now, Events *events)
{
    if (!pair_move(&game->pair, &game->field, 0, -1)) {
        lock(game, now, true, events);
        return;
    }
    game->steering.fell_at = game->steering.dropped_a_row_at = now;
    if (game->soft_dropping)
        score_add(&game->common.score, score_of((uint32_t)game->rules.soft_drop_points));
    set_deadline(game, now);
}

static bool shift(ChainGame *game, Millis now, int dx, Events *events)
{
    if (!pair_move(&game->pair, &game->field, dx, 0))
        return false;
    game->steering.dropped_a_row_at = NEVER;
    events_add(events, (Event){.kind = EVENT_SHIFTED});
    set_deadline(game, now);
    return true;
}

/* Between two walls, the second of two quick presses swaps the halves. */
static bool try_quick_turn(ChainGame *game, Millis now)
{
    const Millis first_press = game->steering.squeezed_at;
    game->steering.squeezed_at = now;
    return first_press != NEVER && now - first_press <= QUICK_TURN_MS && pair_swap(&game->pair);
}

static bool turn(ChainGame *game, Millis now, Turn way, Events *events)
{
    PairTimers *const steering = &game->steering;
    const PairTurn outcome = pair_turn_by_key(&game->pair, &game->field, way, game->rules.colours);
    if (outcome == PAIR_STUCK || (outcome == PAIR_SQUEEZED && !try_quick_turn(game, now)))
        return false;
    steering->squeezed_at = steering->dropped_a_row_at = NEVER;
    events_add(events, (Event){.kind = EVENT_TURNED});
    if (outcome == PAIR_LIFTED) {
        steering->fell_at = now; /* otherwise a fall that is due now would undo the lift */
        steering->lifts++;
    }
    if (steering->lifts == LOCKING_LIFT && !game->rules.weightless)
        lock(game, now, true, events);
    else
        set_deadline(game, now);
    return true;
}

static bool hard_drop(ChainGame *game, Millis now, Events *events)
{
    if (!game->rules.hard_drop)
        return false;
    const int from_y = game->pair.y;
    game->pair = pair_dropped(game->pair, &game->field);
    events_add(events, (Event){EVENT_HARD_DROPPED, .count = from_y - game->pair.y});
    lock(game, now, false, events);
    return true;
}

bool chain_game_act(ChainGame *game, Millis now, Action action, Events *events)
{
    if (action == ACTION_SOFT_DROP_ON || action == ACTION_SOFT_DROP_OFF)
        game->soft_dropping = action == ACTION_SOFT_DROP_ON;
    if (!chain_game_has_piece(game))
        return false;
    switch (action) {
    case ACTION_LEFT:
        return shift(game, now, -1, events);
    case ACTION_RIGHT:
        return shift(game, now, 1, events);
    case ACTION_SOFT_DROP_ON:
    case ACTION_SOFT_DROP_OFF:
        set_deadline(game, now);
        return true;
    case ACTION_HARD_DROP:
        return hard_drop(game, now, events);
    case ACTION_TURN_CLOCKWISE:
        return turn(game, now, TURN_CLOCKWISE, events);
    case ACTION_TURN_ANTICLOCKWISE:
        return turn(game, now, TURN_ANTICLOCKWISE, events);
    case ACTION_TURN_HALF:
    case ACTION_HOLD:
        break;
    }
    return false;
}
