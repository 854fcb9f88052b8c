/* Turns keys and the mouse into presses for the top screen, or else for its menu. The mouse is in
 * input_pointer.c, and the bindings are in input_bindings.c. */
#pragma once

#include "win32/screen.h"
#include "win32/system/clock.h"
#include "win32/system/pads.h"

/* A mouse that lies still must not take the selection from the keys. */
typedef struct {
    enum { POINTER_UNSEEN, POINTER_RESTING, POINTER_IN_USE } state;
    POINT in_window, on_screen; /* where it was last in use, or first seen */
} PointerWatch;

typedef struct {
    bool keys_down[KEY_CODES];
    PadInputs pads_seen[MOST_PADS];
    HWND pad_listener; /* a control that is waiting for a pad's button */
    WallMillis pad_in_use_until;
    bool pad_was_last; /* to be pressed, and not a key */
    int last_pad;
    unsigned presses;            /* of keys, pads and the mouse, so far */
    WallMillis stray_taps_until; /* see input_ignore_stray_taps */
    PointerWatch pointer;
    const struct ScreenType *last_clicked;
    int wheel_turned; /* since its last whole notch, since a touchpad turns it by less */
} InputState;

enum { NO_BINDING = -1 };

typedef struct {
    Seat seat;
    int binding; /* or NO_BINDING */
} SeatBinding;

void input_key(App *app, UINT message, WPARAM wparam, LPARAM lparam);
void input_pointer(App *app, UINT message, WPARAM wparam, LPARAM lparam);
void input_wheel(App *app, WPARAM wparam, LPARAM lparam);

void input_dispatch(App *app, const Press *press);

/* The pad that was pressed last. NULL if a key has been pressed since, or the pad has gone. */
const Pad *input_pad_in_hand(const App *app);

/* The mouse must move again before it takes the selection. */
void input_rest_pointer(App *app);

/* For when a game has just ended, and its player may still be tapping. Presses of the game's
 * buttons are ignored until they have stopped for a second, or another key is pressed. */
void input_ignore_stray_taps(App *app);

/* The binding that the press is for at this seat, or NO_BINDING. */
int input_binding(const App *app, Seat seat, const Press *press);
/* The same at the first seat that has it, of those that the top screen's people sit at. */
SeatBinding input_binding_in_use(const App *app, const Press *press);
/* The player may still be tapping the hard drop key after a game, so that key then chooses no
 * button, unless it is Enter. */
bool input_is_drop_key(const App *app, const Press *press);
bool input_is_held(const App *app, Seat seat, int binding);
/* Whether the press puts its button down or lets it up. A button with two keys is down until both
 * are up. */
bool input_changes_button(const App *app, SeatBinding bound, const Press *press);

bool input_key_is_bound(const App *app, int key); /* for those who are playing */

/* A player who holds with Ctrl and turns with Z does not mean Ctrl+Z. So during a game, a bound key
 * that is pressed while a bound Ctrl is down is no shortcut. */
bool input_ctrl_is_for_game(const App *app, const MSG *message);

/* Whether this message about Alt, or a key pressed with it, is the game's and not the menu
 * bar's. */
bool input_takes_alt(const App *app, UINT message, WPARAM wparam, LPARAM lparam);
