/* The moves that a player could have made, each tried on the real engine at a human pace. */
#include "review_judge.h"

#include <stdlib.h>

enum {
    MOST_SHIFTS = 5, /* half of the widest field */
    SHIFT_CHOICES = 2 * MOST_SHIFTS + 1,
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
    seen.attacker = attacker_alone(seen.game);
    seen.engine.common.incoming = (GarbageQueue){0};
    act(&seen, ACTION_SOFT_DROP_OFF);
    review_family(play)->hide_future(&seen.engine);
    return seen;
}

/* False when a key does nothing, or the piece locks before it is pressed. */
static bool press(Play *play, Action action, int times)
{
    const int pieces = play->engine.common.pieces;
    for (; times > 0; times--) {
        play_advance(play, play->now + REVIEW_KEY_MS, NO_LISTENER);
        if (play->engine.common.pieces != pieces || !act(play, action))
            return false;
    }
    return true;
}

/* The turns to try. Turning one of Fever's bigs changes its colour, and only that needs the last
 * entry, to reach a fifth colour. */
static const int8_t clockwise_turns[] = {0, 1, 2, -1, -2};

static int turn_choices(const Play *play)
{
    const ChainGame *const game = &play->engine.chains;
    const bool is_big = play_family(play) == FAMILY_CHAINS && game->pair.colours.shape == SHAPE_BIG;
    return is_big ? COUNT_OF(clockwise_turns) : 4;
}

static bool steer(AlternativeMove *alternative, int number)
{
    Play *const play = &alternative->after;
    const int choice = number / SHIFT_CHOICES, shifts = number % SHIFT_CHOICES - MOST_SHIFTS;
    const bool anticlockwise = clockwise_turns[choice % turn_choices(play)] < 0;
    const int turns = abs(clockwise_turns[choice % turn_choices(play)]);
    alternative->holds = choice >= turn_choices(play);
    alternative->keys = turns + abs(shifts);
    return press(play, ACTION_HOLD, alternative->holds) &&
           press(play, anticlockwise ? ACTION_TURN_ANTICLOCKWISE : ACTION_TURN_CLOCKWISE, turns) &&
           press(play, shifts < 0 ? ACTION_LEFT : ACTION_RIGHT, abs(shifts));
}

bool alternative_next(AlternativeMove *alternative, const Play *from)
{
    const ReviewFamily *const family = review_family(from);
    const bool may_hold = family->may_hold && family->may_hold(&from->engine);
    Play *const play = &alternative->after;
    while (alternative->next < (may_hold ? 2 : 1) * turn_choices(from) * SHIFT_CHOICES) {
        *play = *from;
        if (!steer(alternative, alternative->next++) || !play_has_piece(play))
            continue;
        alternative->move = family->move_if_dropped(&play->engine);
        play->stats.longest_chain = 0;
        act(play, ACTION_HARD_DROP);
        while (!play_is_over(play) && family->is_settling(&play->engine))
            play_advance(play, play_deadline(play), NO_LISTENER);
        alternative->steps = play->stats.longest_chain;
        alternative->danger = family->danger(&play->engine);
        return true;
    }
    return false;
}
