#include "phases.h"

#include <string.h>

enum { SOFT_DROP_POINTS = 1, HARD_DROP_POINTS = 2 };

static int64_t microseconds(Millis time)
{
    return (int64_t)time * 1000;
}

/* League's gravity is stated in rows a frame, and is here in ten-thousandths of those. */
enum {
    LEAGUE_FIRST_GRAVITY = 200,
    LEAGUE_GROWS_FROM_SECONDS = 120,
    LEAGUE_GROWTH = 35, /* each second */
    LEAGUE_LEAST_SOFT_GRAVITY = 500,
    LEAGUE_MOST_GRAVITY = 200000,
    LEAGUE_ROW_US_AT_1 = 166666667, /* the time for a row, at a gravity of 1 such unit */
};

static int usual_row_microseconds(const LinesGame *game, bool soft_dropping)
{
    if (game->rules.fall == FALL_BY_LEVEL)
        return level_row_microseconds(game->level);
    const int gravity = LEAGUE_FIRST_GRAVITY +
                        LEAGUE_GROWTH * max_int(game->seconds - LEAGUE_GROWS_FROM_SECONDS, 0);
    return LEAGUE_ROW_US_AT_1 /
           clamp_int(gravity, soft_dropping ? LEAGUE_LEAST_SOFT_GRAVITY : LEAGUE_FIRST_GRAVITY,
                     LEAGUE_MOST_GRAVITY);
}

/* The speed handicap does not slow soft drop, which is worked out from the level's usual
 * gravity. */
int lines_game_row_microseconds(const LinesGame *game, bool soft_dropping)
{
    const LinesRules *const rules = &game->rules;
    const int natural = usual_row_microseconds(game, false) * 100 / rules->speed_percent;
    if (!soft_dropping)
        return natural;
    const int usual = usual_row_microseconds(game, true);
    return rules->soft_drop_factor ? min_int(usual / rules->soft_drop_factor, natural) : 0;
}

static int row_microseconds(const LinesGame *game)
{
    return lines_game_row_microseconds(game, game->soft_dropping);
}

/* Limits the time already waited to one row's worth. Without this, pressing soft drop after a long
 * wait would drop the piece many rows at once. */
static void forget_excess_wait(LinesGame *game, Millis now)
{
    const int64_t earliest = microseconds(now) - row_microseconds(game);
    if (game->falling.fell_at_us < earliest)
        game->falling.fell_at_us = earliest;
}

static bool is_resting(const LinesGame *game)
{
    Piece below = game->piece;
    return !piece_move(&below, &game->board, 0, -1);
}

/* Every move restarts the lock delay, until the restarts are used up. */
static void note_move(LinesGame *game, Millis now, Spin spin)
{
    PieceTimers *const falling = &game->falling;
    falling->spin = spin;
    if (piece_lowest_y(&game->piece) < falling->lowest_y) {
        falling->lowest_y = piece_lowest_y(&game->piece);
        falling->restarts = 0;
        falling->has_rested = false;
    }
    if (falling->locks_at != NEVER)
        falling->fell_at_us = microseconds(now);
    falling->locks_at = NEVER;
    if (!game->rules.weightless && is_resting(game)) {
        falling->has_rested = true;
        falling->locks_at = falling->restarts < MOST_LOCK_RESTARTS ? now + LOCK_DELAY_MS : now;
    }
}

static void note_steered_move(LinesGame *game, Millis now, Spin spin)
{
    /* Without gravity the piece may have rested on a ledge for a long time, which must not count as
     * time spent falling. */
    if (game->rules.weightless)
        forget_excess_wait(game, now);
    game->falling.restarts += game->falling.has_rested;
    note_move(game, now, spin);
}

static Tile take_next(LinesGame *game)
{
    const Tile kind = game->next[0];
    memmove(game->next, game->next + 1, (MOST_PREVIEWS - 1) * sizeof *game->next);
    game->next[MOST_PREVIEWS - 1] = game->rules.hand_fed ? TILE_NONE : bag_next(&game->bag);
    return kind;
}

static void restart_timers(LinesGame *game, Millis now, Spin spin)
{
    game->falling =
        (PieceTimers){.fell_at_us = microseconds(now), .locks_at = NEVER, .lowest_y = BOARD_HEIGHT};
    note_move(game, now, spin);
}

bool lines_game_entry(const LinesGame *game, Tile kind, Piece *piece)
{
    return piece_enter_by(piece, kind, &game->board, game->rules.entry, game->streak.clears > 0);
}

static void enter(LinesGame *game, Millis now, Tile kind, Events *events)
{
    if (!lines_game_entry(game, kind, &game->piece)) {
        engine_end(&game->common, ENDING_NO_ROOM, events);
        return;
    }
    restart_timers(game, now, SPIN_NONE);
    events_add(events, (Event){.kind = EVENT_ENTERED});
}

void falling_begin(LinesGame *game, Millis now, Events *events)
{
    game->hold_used = false;
    game->piece.kind = take_next(game);
    if (game->piece.kind == TILE_NONE) {
        game->piece.kind = game->held;
        game->held = TILE_NONE;
    }
    if (game->piece.kind != TILE_NONE)
        enter(game, now, game->piece.kind, events);
}

void lines_game_deal(LinesGame *game, Millis now, Events *events)
{
    game->common.ending = ENDING_NONE;
    falling_begin(game, now, events);
}

void lines_game_set_gravity(LinesGame *game, Millis now, bool on)
{
    game->rules.weightless = !on;
    if (lines_game_has_piece(game))
        restart_timers(game, now, game->falling.spin);
}

Millis falling_deadline(const LinesGame *game)
{
    if (game->piece.kind == TILE_NONE ||
        (game->rules.weightless && (!game->soft_dropping || is_resting(game))))
        return NEVER;
    if (game->falling.locks_at != NEVER)
        return game->falling.locks_at;
    return (Millis)((game->falling.fell_at_us + row_microseconds(game) + 999) / 1000);
}

void falling_expire(LinesGame *game, Millis now, Events *events)
{
    if (!piece_move(&game->piece, &game->board, 0, -1)) {
        clearing_begin(game, now, true, events);
        return;
    }
    game->falling.fell_at_us += row_microseconds(game);
    if (game->soft_dropping)
        score_add(&game->common.score, score_of(SOFT_DROP_POINTS));
    note_move(game, now, SPIN_NONE);
}

void falling_set_level(LinesGame *game, Millis now, int level, Events *events)
{
    game->level = level;
    forget_excess_wait(game, now);
    events_add(events, (Event){EVENT_LEVEL_UP, .count = level});
}

void falling_follow_seconds(LinesGame *game, Millis now, Events *events)
{
    const int next_level_us = level_row_microseconds(game->level + 1);
    forget_excess_wait(game, now);
    if (usual_row_microseconds(game, false) <= next_level_us &&
        next_level_us < level_row_microseconds(game->level))
        falling_set_level(game, now, game->level + 1, events);
}

static bool shift(LinesGame *game, Millis now, int dx, Events *events)
{
    if (!piece_move(&game->piece, &game->board, dx, 0))
        return false;
    note_steered_move(game, now, SPIN_NONE);
    events_add(events, (Event){.kind = EVENT_SHIFTED});
    return true;
}

static bool turn(LinesGame *game, Millis now, Turn way, Events *events)
{
    const int from_y = game->piece.y;
    const int kick = piece_turn(&game->piece, &game->board, way, game->rules.kicks);
    if (kick < 0)
        return false;
    /* A fall that is just due would undo an upward kick. Other kicks gain no time, or a piece could
     * hover beside a wall for ever. */
    if (game->piece.y > from_y)
        game->falling.fell_at_us = microseconds(now);
    note_steered_move(game, now,
                      piece_spin(&game->piece, &game->board, way, kick, game->rules.spins));
    events_add(events, (Event){.kind = EVENT_TURNED});
    return true;
}

static bool hard_drop(LinesGame *game, Millis now, Events *events)
{
    const int from_y = game->piece.y;
    game->piece = piece_dropped(game->piece, &game->board);
    const int rows = from_y - game->piece.y;
    if (rows > 0)
        game->falling.spin = SPIN_NONE;
    score_add(&game->common.score, score_of((uint32_t)(HARD_DROP_POINTS * rows)));
    events_add(events, (Event){EVENT_HARD_DROPPED, .count = rows});
    clearing_begin(game, now, false, events);
    return true;
}

static bool hold(LinesGame *game, Millis now, Events *events)
{
    if (game->hold_used || (game->held == TILE_NONE && game->next[0] == TILE_NONE))
        return false;
    const Tile returning = game->held != TILE_NONE ? game->held : take_next(game);
    game->held = game->piece.kind;
    game->hold_used = true;
    events_add(events, (Event){.kind = EVENT_HELD});
    enter(game, now, returning, events);
    return true;
}

bool lines_game_act(LinesGame *game, Millis now, Action action, Events *events)
{
    if (action == ACTION_SOFT_DROP_ON || action == ACTION_SOFT_DROP_OFF)
        game->soft_dropping = action == ACTION_SOFT_DROP_ON;
    if (!lines_game_has_piece(game))
        return false;
    switch (action) {
    case ACTION_LEFT:
        return shift(game, now, -1, events);
    case ACTION_RIGHT:
        return shift(game, now, 1, events);
    case ACTION_SOFT_DROP_ON:
    case ACTION_SOFT_DROP_OFF:
        forget_excess_wait(game, now);
        return true;
    case ACTION_HARD_DROP:
        return hard_drop(game, now, events);
    case ACTION_TURN_CLOCKWISE:
        return turn(game, now, TURN_CLOCKWISE, events);
    case ACTION_TURN_ANTICLOCKWISE:
        return turn(game, now, TURN_ANTICLOCKWISE, events);
    case ACTION_TURN_HALF:
        return game->rules.half_turns && turn(game, now, TURN_HALF, events);
    case ACTION_HOLD:
        return hold(game, now, events);
    }
    return false;
}
