/* play: from buttons to actions: auto-shift, initial turn and hold, and the hard drop guard. Like
 * an engine it is a value, and tells its next deadline. */
#pragma once

#include "otoshimono/engine.h"

/* Stored in replays by number. */
typedef enum ONE_BYTE {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_SOFT_DROP,
    BUTTON_HARD_DROP,
    BUTTON_TURN_CLOCKWISE,
    BUTTON_TURN_ANTICLOCKWISE,
    BUTTON_TURN_HALF,
    BUTTON_HOLD,
    BUTTON_COUNT
} Button;

typedef unsigned ButtonSet; /* bit b for Button b */

enum {
    DIRECTION_BUTTONS = 1 << BUTTON_LEFT | 1 << BUTTON_RIGHT,
    TURN_BUTTONS =
        1 << BUTTON_TURN_CLOCKWISE | 1 << BUTTON_TURN_ANTICLOCKWISE | 1 << BUTTON_TURN_HALF,
    /* Those that go on acting while they are held. */
    LASTING_BUTTONS = DIRECTION_BUTTONS | 1 << BUTTON_SOFT_DROP,
    INITIAL_BUTTONS = TURN_BUTTONS | 1 << BUTTON_HOLD,
};

typedef struct {
    Millis das;        /* before a held direction repeats */
    Millis arr;        /* between repeats. 0 goes to the wall at once. */
    Millis das_cut;    /* pause in repeating after a turn or a new piece */
    Millis drop_guard; /* a hard drop is ignored this soon after a piece locked by itself */
    bool reset_das_on_reversal;
    bool initial_actions; /* a turn or hold made during a delay acts on the next piece */
} Handling;

typedef struct {
    Handling handling;
    ButtonSet held;
    Button direction;     /* the later of the two, when both are held */
    Millis charged_at[2]; /* when DAS ends, for left and for right */
    Millis repeats_at;    /* it stays in the past while a wall or a delay blocks the repeat */
    Millis guard_ends;
    Millis piece_locked_at; /* NEVER while there is a piece */
    ButtonSet initial;      /* waiting to act on the next piece */
} Controls;

static inline bool buttons_have(ButtonSet set, Button button)
{
    return set >> button & 1;
}

static inline ButtonSet buttons_with(ButtonSet set, Button button, bool down)
{
    return down ? set | 1U << button : set & ~(1U << button);
}

Controls controls_start(Handling handling);

/* Each of these three says whether it has put an action in `action`. */
bool controls_button(Controls *controls, Millis now, Button button, bool down, Action *action);
bool controls_take_initial(Controls *controls, Action *action);
bool controls_repeat_is_due(const Controls *controls, Millis now, Action *action);

/* A repeat stays due until it succeeds, so that it acts the moment that the way is free. */
void controls_repeat_succeeded(Controls *controls, Millis now);

/* Give it every event of the side's engine. */
void controls_see(Controls *controls, Millis now, const Event *event);
Millis controls_deadline(const Controls *controls, Millis now);
