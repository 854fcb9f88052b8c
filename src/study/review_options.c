/* The moves that a player could have made, each tried on the real engine at a human pace. */
#include "review_judge.h"

#include <stdlib.h>

enum {
    MOST_SHIFTS = BOARD_WIDTH / 2,
    SHIFT_CHOICES = 2 * MOST_SHIFTS + 1,
    PLAIN_OPTIONS = 4 * SHIFT_CHOICES,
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
    if (is_lines(play)) {
        LinesGame *const game = &seen.engine.lines;
        game->rules.hand_fed = true;
        for (int i = game->rules.previews; i < MOST_PREVIEWS; i++)
            game->next[i] = TILE_NONE;
        /* A first hold uses up a preview, and one must be left to show what follows. */
        game->hold_used |= game->held == TILE_NONE && game->rules.previews < 2;
    } else {
        ChainRules *const rules = &seen.engine.chains.rules;
        rules->hard_drop = true; /* it lands where soft drop would */
        rules->until_dawn = false;
        rules->disturbance.frequency_percent = 0;
    }
    return seen;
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
    if (!is_lines(play))
        return (Move){.pair = {play->engine.chains.pair.x, play->engine.chains.pair.side}};
    const LinesGame *const game = &play->engine.lines;
    const Piece piece = piece_dropped(game->piece, &game->board);
    const Spin spin = piece.y == game->piece.y ? game->falling.spin : SPIN_NONE;
    return (Move){.lines = {piece, spin, REVIEW_KEY_MS}};
}

bool option_next(Option *option, const Play *from)
{
    Play *const play = &option->after;
    while (option->next < (is_lines(from) ? 2 : 1) * PLAIN_OPTIONS) {
        *play = *from;
        option->holds = option->next >= PLAIN_OPTIONS;
        if (!steer(play, option->next++) || !play_has_piece(play))
            continue;
        option->move = move_if_dropped(play);
        play->stats.longest_chain = 0;
        act(play, ACTION_HARD_DROP);
        while (is_lines(play) ? play->engine.lines.clearing_rows && !play_is_over(play)
                              : !play_has_piece(play) && !play_is_over(play))
            play_advance(play, play_deadline(play), NO_LISTENER);
        option->steps = play->stats.longest_chain;
        return true;
    }
    return false;
}
