/* The moves that a player could have made, each tried on the real engine at a human pace. */
#include "review_judge.h"

#include "otoshimono/lines_stack.h"

#include <stdlib.h>

enum {
    MOST_SHIFTS = BOARD_WIDTH / 2,
    SHIFT_CHOICES = 2 * MOST_SHIFTS + 1,
    PLAIN_OPTIONS = 4 * SHIFT_CHOICES,
    ENTRY_WEIGHT = 4,
};

static bool act(Play *play, Action action)
{
    Events events;
    events.count = 0;
    return games[play->game].act(&play->engine, play->now, action, &events);
}

Play play_foreseen(const Play *play)
{
    Play seen = *play;
    seen.controls = controls_start(play->controls.handling);
    seen.engine.standing.incoming = (GarbageQueue){0};
    act(&seen, ACTION_SOFT_DROP_OFF);
    if (play_is_lines(play)) {
        LinesGame *const game = &seen.engine.lines;
        game->rules.hand_fed = true;
        for (int i = game->rules.previews; i < MOST_PREVIEWS; i++)
            game->next[i] = TILE_NONE;
    } else {
        ChainRules *const rules = &seen.engine.chains.rules;
        rules->hard_drop = true; /* it lands where soft drop would */
        rules->until_dawn = false;
        rules->disturbance.frequency_percent = 0;
    }
    return seen;
}

int play_danger(const Play *play)
{
    int sum = 0;
    if (play_is_lines(play)) {
        const Stack stack = stack_of(&play->engine.lines.board);
        for (int x = 0; x < BOARD_WIDTH; x++) {
            const int height = rows_height(stack.columns[x]);
            sum += height * height * (x >= ENTRY_X - 1 && x <= ENTRY_X + 2 ? ENTRY_WEIGHT : 1);
        }
    } else {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const int height = field_height(&play->engine.chains.field, x);
            sum += height * height * (x == FATAL_X ? ENTRY_WEIGHT : 1);
        }
    }
    return sum;
}

/* False when a key does nothing, or the piece locks before it is pressed. */
static bool press(Play *play, Action action, int times)
{
    const int pieces = play->engine.standing.pieces;
    for (; times > 0; times--) {
        play_advance(play, play->now + REVIEW_KEY_MS, NO_LISTENER);
        if (play->engine.standing.pieces != pieces || !act(play, action))
            return false;
    }
    return true;
}

static bool steer(Play *play, int number)
{
    const int turns = number / SHIFT_CHOICES % 4, shifts = number % SHIFT_CHOICES - MOST_SHIFTS;
    return press(play, ACTION_HOLD, number / PLAIN_OPTIONS) &&
           (turns == TURN_ANTICLOCKWISE ? press(play, ACTION_TURN_ANTICLOCKWISE, 1)
                                        : press(play, ACTION_TURN_CLOCKWISE, turns)) &&
           press(play, shifts < 0 ? ACTION_LEFT : ACTION_RIGHT, abs(shifts));
}

static Move move_if_dropped(const Play *play)
{
    if (!play_is_lines(play))
        return (Move){.pair = {play->engine.chains.pair.x, play->engine.chains.pair.side}};
    const LinesGame *const game = &play->engine.lines;
    const Piece piece = piece_dropped(game->piece, &game->board);
    const Spin spin = piece.y == game->piece.y ? game->falling.spin : SPIN_NONE;
    return (Move){.lines = {piece, spin, REVIEW_KEY_MS}};
}

/* A Move cannot express a hold for the same kind. A first hold uses up a preview, and one must be
 * left to show what follows. */
static bool may_hold(const Play *play)
{
    const LinesGame *const game = &play->engine.lines;
    if (!play_is_lines(play))
        return false;
    if (game->held != TILE_NONE)
        return game->held != game->piece.kind;
    return game->next[0] != game->piece.kind && game->next[1] != TILE_NONE;
}

static bool is_settling(const Play *play)
{
    return !play_is_over(play) &&
           (play_is_lines(play) ? play->engine.lines.clearing_rows != 0 : !play_has_piece(play));
}

bool option_next(Option *option, const Play *from)
{
    Play *const play = &option->after;
    while (option->next < (may_hold(from) ? 2 : 1) * PLAIN_OPTIONS) {
        *play = *from;
        option->holds = option->next >= PLAIN_OPTIONS;
        if (!steer(play, option->next++) || !play_has_piece(play))
            continue;
        option->move = move_if_dropped(play);
        play->stats.longest_chain = 0;
        act(play, ACTION_HARD_DROP);
        while (is_settling(play))
            play_advance(play, play_deadline(play), NO_LISTENER);
        option->steps = play->stats.longest_chain;
        return true;
    }
    return false;
}
