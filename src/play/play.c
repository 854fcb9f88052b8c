#include "otoshimono/play.h"

#include "stats.h"

static void tell(Listener listener, const Play *play, const Event *event)
{
    if (listener.hear)
        listener.hear(listener.context, play, event);
}

/* The engine may answer an attack with events of its own, such as a lit lamp. Those are added to
 * `attacks`, so this loop reports them too. */
static void report_attacks(Play *play, Events *attacks, Listener listener)
{
    const Game *const game = &games[play->game];
    for (int i = 0; i < attacks->count; i++) {
        const Event *const event = &attacks->items[i];
        stats_count_event(&play->stats, play, event);
        if (game->hear_attack)
            game->hear_attack(&play->engine, play->now, event, attacks);
        tell(listener, play, event);
    }
}

static void report(Play *play, const Events *events, Listener listener)
{
    for (int i = 0; i < events->count; i++) {
        const Event *const event = &events->items[i];
        Events attacks;
        attacks.count = 0;
        controls_see(&play->controls, play->now, event);
        stats_count_event(&play->stats, play, event);
        attack_hear(&play->attacker,
                    (AttackSource){play->game, play->now, &play->engine.common.incoming}, event,
                    &attacks);
        tell(listener, play, event);
        report_attacks(play, &attacks, listener);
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

void play_start(Play *play, const Setup *setup, int side, uint32_t seed, Stats so_far,
                Listener listener)
{
    const Side *const own = &setup->sides[side];
    const Game *const game = &games[own->game];
    ModeRules mode = modes[setup->mode].rules_for(setup, own);
    if (setup->mode == MODE_STAGE)
        mode.task = setup->tasks[so_far.goals];
    *play = (Play){.game = own->game,
                   .controls = controls_start(game->handling_of(own)),
                   .stats = so_far,
                   .attacker = attacker_alone(own->game)};
    Events events = {0};
    game->start(&play->engine, own, &mode, seed, &events);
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

void play_receive(Play *play, SideMessage message)
{
    GarbageQueue *const incoming = &play->engine.common.incoming;
    if (play_is_over(play))
        return;
    if (message.kind == MESSAGE_TARGET) {
        play->attacker.has_target = true;
        play->attacker.target = message.side;
        play->attacker.target_game = (GameId)message.game;
        play->attacker.price = message.price;
    } else if (message.kind == MESSAGE_RELEASE) {
        garbage_release(incoming, message.side, message.live_at);
    } else if (message.live_at == NEVER) {
        garbage_hold(incoming, message.count, message.side);
    } else {
        garbage_add(incoming, message.count, message.live_at);
    }
}

void play_end(Play *play, Ending ending, Listener listener)
{
    if (play_is_over(play))
        return;
    Events events = {0};
    engine_end(&play->engine.common, ending, &events);
    report(play, &events, listener);
}

bool play_is_over(const Play *play)
{
    return play->engine.common.ending != ENDING_NONE;
}

bool play_has_piece(const Play *play)
{
    return games[play->game].has_piece(&play->engine);
}

bool play_is_playing_out(const Play *play)
{
    return !play_has_piece(play) && play_deadline(play) != NEVER;
}
