#include "otoshimono/controls.h"

static const Action action_of[BUTTON_COUNT] = {
    [BUTTON_LEFT] = ACTION_LEFT,
    [BUTTON_RIGHT] = ACTION_RIGHT,
    [BUTTON_SOFT_DROP] = ACTION_SOFT_DROP_ON,
    [BUTTON_HARD_DROP] = ACTION_HARD_DROP,
    [BUTTON_TURN_CLOCKWISE] = ACTION_TURN_CLOCKWISE,
    [BUTTON_TURN_ANTICLOCKWISE] = ACTION_TURN_ANTICLOCKWISE,
    [BUTTON_TURN_HALF] = ACTION_TURN_HALF,
    [BUTTON_HOLD] = ACTION_HOLD,
};

Controls controls_start(Handling handling)
{
    return (Controls){.handling = handling, .repeats_at = NEVER, .piece_locked_at = NEVER};
}

static void charge(Controls *controls, Millis now, Button direction)
{
    /* With no DAS the press is itself the first repeat, or a tap would move two columns. */
    const Millis wait = controls->handling.das ? controls->handling.das : controls->handling.arr;
    controls->direction = direction;
    controls->repeats_at = controls->charged_at[direction] = now + wait;
}

static void release_direction(Controls *controls, Millis now, Button released)
{
    const Button other = released == BUTTON_LEFT ? BUTTON_RIGHT : BUTTON_LEFT;
    if (released != controls->direction)
        return;
    if (!buttons_have(controls->held, other)) {
        controls->repeats_at = NEVER;
    } else if (controls->handling.reset_das_on_reversal) {
        charge(controls, now, other);
    } else {
        controls->direction = other;
        controls->repeats_at = max_int(controls->charged_at[other], now + controls->handling.arr);
    }
}

bool controls_button(Controls *controls, Millis now, Button button, bool down, Action *action)
{
    if (buttons_have(controls->held, button) == down)
        return false;
    controls->held = buttons_with(controls->held, button, down);
    if (buttons_have(DIRECTION_BUTTONS, button)) {
        if (down)
            charge(controls, now, button);
        else
            release_direction(controls, now, button);
    }
    if (!down) {
        *action = ACTION_SOFT_DROP_OFF;
        return button == BUTTON_SOFT_DROP;
    }
    if (controls->piece_locked_at != NEVER && controls->handling.initial_actions)
        controls->initial |= 1U << button & INITIAL_BUTTONS;
    *action = action_of[button];
    return button != BUTTON_HARD_DROP || now >= controls->guard_ends;
}

bool controls_take_initial(Controls *controls, Action *action)
{
    if (controls->piece_locked_at != NEVER || controls->initial == 0)
        return false;
    /* Hold first, so that the turn acts on the piece that stays. */
    const Button button = buttons_have(controls->initial, BUTTON_HOLD)
                              ? BUTTON_HOLD
                              : (Button)__builtin_ctz(controls->initial);
    controls->initial = buttons_with(controls->initial, button, false);
    *action = action_of[button];
    return true;
}

bool controls_repeat_is_due(const Controls *controls, Millis now, Action *action)
{
    *action = action_of[controls->direction];
    return controls->repeats_at <= now;
}

void controls_repeat_succeeded(Controls *controls, Millis now)
{
    controls->repeats_at = now + controls->handling.arr;
}

void controls_see(Controls *controls, Millis now, const Event *event)
{
    const Handling *const handling = &controls->handling;
    if (event->kind == EVENT_LOCKED) {
        controls->piece_locked_at = now;
        controls->guard_ends = event->by_itself ? now + handling->drop_guard : now;
    }
    if (event->kind == EVENT_ENTERED) {
        /* If no time has passed since the lock, a key that is down was meant for the last piece. */
        if (handling->initial_actions && controls->piece_locked_at < now)
            controls->initial |= controls->held & INITIAL_BUTTONS;
        controls->piece_locked_at = NEVER;
    }
    if (event->kind == EVENT_ENTERED || event->kind == EVENT_TURNED)
        controls->repeats_at = max_int(controls->repeats_at, now + handling->das_cut);
}

Millis controls_deadline(const Controls *controls, Millis now)
{
    return controls->repeats_at > now ? controls->repeats_at : NEVER;
}
