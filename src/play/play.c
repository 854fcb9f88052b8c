#include "otoshimono/play.h"

#include "stats.h"

static void report(Play *play, const Events *events, Listener listener)
{
    for (int i = 0; i < events->count; i++) {
        const Event *const event = &events->items[i];
        controls_see(&play->controls, play->now, event);
        stats_count_event(&play->stats, play, event);
        if (listener.hear)
            listener.hear(listener.context, play, event);
    }
}

static bool act(Play *play, Action action, Listener listener)
{
    Events events;
    events.count = 0;
    const bool changed = games[play->game].act(&play->engine, play->now, action, &events);
    report(play, &events, listener);
    return changed;
}

static bool expire(Play *play, Listener listener)
{
    if (games[play->game].deadline(&play->engine) > play->now)
        return false;
    Events events;
    events.count = 0;
    games[play->game].expire(&play->engine, play->now, &events);
    report(play, &events, listener);
    return true;
}

static bool repeat_shift(Play *play, Listener listener)
{
    Action action;
    if (!controls_repeat_is_due(&play->controls, play->now, &action) ||
        !act(play, action, listener))
        return false;
    controls_repeat_succeeded(&play->controls, play->now);
    return true;
}

/* Does all that is due at this moment, and whatever that in turn makes due. */
static void catch_up(Play *play, Listener listener)
{
    do {
        for (Action action; controls_take_initial(&play->controls, &action);)
            act(play, action, listener);
    } while (expire(play, listener) || repeat_shift(play, listener));
}

void play_start(Play *play, const Setup *setup, int side, uint32_t seed, Listener listener)
{
    const Side *const own = &setup->sides[side];
    const Game *const game = &games[own->game];
    const Goal goal = modes[setup->mode].goal_of(setup, own);
    *play = (Play){.game = own->game, .controls = controls_start(game->handling_of(own))};
    Events events = {0};
    game->start(&play->engine, own, &goal, seed, &events);
    report(play, &events, listener);
}

Millis play_deadline(const Play *play)
{
    if (play_is_over(play))
        return NEVER;
    return min_int(games[play->game].deadline(&play->engine),
                   controls_deadline(&play->controls, play->now));
}

void play_advance(Play *play, Millis until, Listener listener)
{
    for (Millis due; (due = play_deadline(play)) <= until;) {
        play->now = due;
        catch_up(play, listener);
    }
    if (!play_is_over(play))
        play->now = until;
}

void play_button(Play *play, Button button, bool down, Listener listener)
{
    if (play_is_over(play))
        return;
    if (down && !buttons_have(play->controls.held, button))
        stats_count_press(&play->stats, button);
    Action action;
    if (controls_button(&play->controls, play->now, button, down, &action))
        act(play, action, listener);
    catch_up(play, listener);
}

void play_end(Play *play, Ending ending, Listener listener)
{
    if (play_is_over(play))
        return;
    Events events = {0};
    standing_end(&play->engine.standing, ending, &events);
    report(play, &events, listener);
}

bool play_is_over(const Play *play)
{
    return play->engine.standing.ending != ENDING_NONE;
}

bool play_has_piece(const Play *play)
{
    return games[play->game].has_piece(&play->engine);
}
