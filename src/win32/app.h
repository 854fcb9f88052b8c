/* The running program: one window, the settings, and a stack of screens. The top screen is painted
 * and gets the input; those below it wait, as a paused game does under How to Play. */
#pragma once

#include "otoshimono/sound.h"
#include "win32/paint/scenery.h"
#include "win32/paint/widgets.h"
#include "win32/system/clock.h"
#include "win32/system/frames.h"
#include "win32/system/pads.h"
#include "win32/system/shift_prompts.h"

typedef struct App App;
typedef void Deed(App *app, int argument);

/* A painted button. */
typedef struct {
    RECT box;
    wchar_t text[80];
    wchar_t note[32]; /* at the right, with the text then at the left */
    Deed *deed;
    int argument;
    bool current; /* the tab or the tool that is in use */
    bool small;
    Sprite picture; /* shown when there is no text */
} Choice;

typedef struct {
    Choice items[48];
    int count;
} Choices;

/* An item of the menu bar, or an accelerator. A list of them ends with a zeroed one. */
typedef struct {
    int id;
    Deed *deed;
    int argument;
} MenuCommand;

/* What a key or a pad means in a menu, whatever it is bound to. */
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_ACCEPT,
    NAV_BACK,
    NAV_MENU_BAR
} Navigation;

typedef struct {
    int key;            /* 0 for a pad */
    int pad, pad_input; /* which attached pad, and PAD_NONE for a key */
    bool down, repeat;
    bool is_echo; /* another pad has this input down, and may be the same pad under a second name */
    Navigation navigation;
} Press;

typedef enum { POINTER_MOVED, POINTER_PRESSED, POINTER_DRAGGED, POINTER_RELEASED } PointerAction;

typedef struct {
    POINT at;
    PointerAction action;
    bool right; /* the right button, not the left */
} Pointer;

/* How often a screen needs WM_TIMER: never, for the snow, or for play. */
typedef enum { ACTIVITY_STILL, ACTIVITY_AMBIENT, ACTIVITY_LIVE } Activity;

/* What the player is doing. Each leaves Windows less room to break in than the one before. */
typedef enum {
    ENGAGED_IN_NOTHING,
    ENGAGED_WATCHING,
    ENGAGED_PRACTISING,
    ENGAGED_PLAYING
} Engagement;

typedef struct {
    Activity activity;
    Tune tune;
    bool silent;
    Sky sky;
    Engagement engagement;
    bool has_two_people; /* so the keys that count are those of the left and right seats */
} Mood;

#define MENU_MOOD \
    ((Mood){ACTIVITY_AMBIENT, TUNE_SILENT_NIGHT, false, USUAL_SKY, ENGAGED_IN_NOTHING, false})

/* Every member but `paint` may be NULL. Those that return bool say whether they used the input. */
typedef struct {
    void (*paint)(const App *app, Canvas *canvas);
    void (*list_choices)(const App *app, Choices *choices);
    Mood (*mood)(const App *app);
    const MenuCommand *commands;

    void (*enter)(App *app); /* on coming to the top, also when another leaves it */
    void (*leave)(App *app); /* on being taken off the stack */
    void (*saved_games_changed)(App *app);
    void (*tick)(App *app, Millis passed);
    void (*interrupt)(App *app); /* keys may be lost: it must pause */
    bool (*press)(App *app, const Press *press);
    void (*before_shortcut)(App *app); /* the Ctrl or Shift that is down was not meant for play */
    bool (*point)(App *app, Pointer pointer);
    void (*select)(App *app, const Choice *choice);
} Screen;

enum { MOST_SCREENS = 8, NO_CHOICE = -1 };

/* A mouse that lies still must not take the selection from the keys. */
typedef struct {
    enum { POINTER_UNSEEN, POINTER_RESTING, POINTER_IN_USE } state;
    POINT in_window, on_screen; /* where it was last in use, or first seen */
} PointerWatch;

struct App {
    HWND window;
    HACCEL accelerators;
    Canvas canvas;
    Settings settings;
    bool forced_calm, windows_is_calm, windows_is_high_contrast;

    const Screen *screens[MOST_SCREENS];
    int screen_count;
    int screen_changes; /* so that a late answer can tell that the player has moved on */
    int selected;       /* among the top screen's choices */
    GameId game;        /* being played or pointed at. Dialogs open on it. */
    ModeId mode;        /* likewise */
    Random seeds;

    WallMillis now;
    int64_t snow_time_ms;
    UINT timer_ms; /* 0 when there is no timer */
    Frames *frames;
    WallMillis last_frame_at;
    bool active, in_menu;
    bool keeps_display_on;
    ShiftPrompts shift_prompts;

    bool keys_down[KEY_CODES];
    Pads pads;
    PadInputs pads_seen[MOST_PADS];
    HWND pad_listener; /* a control that is waiting for a pad's button */
    WallMillis pad_in_use_until;
    WallMillis stray_taps_until; /* see input_ignore_stray_taps */
    PointerWatch pointer;
};

enum { TICK_TIMER = 1 };

const Screen *app_screen(const App *app);
bool app_has_screen(const App *app, const Screen *screen);

/* A screen that is on the stack already comes to the top, and those above it leave. */
void app_push(App *app, const Screen *screen);
void app_pop(App *app);

/* Takes every screen but the start screen off the stack, which is then entered or covered. */
void app_clear_screens(App *app);

/* Makes this the game and mode on which help and the dialogs open. */
void app_attend_to(App *app, const Setup *setup);

/* Brings the top screen up to the performance counter's present. False when it is still. */
bool app_advance(App *app);
void app_interrupt(App *app);
Mood app_mood(const App *app);

/* For SC_SCREENSAVE and SC_MONITORPOWER. Windows takes neither a pad nor watching for use. */
bool app_is_in_use(const App *app);

/* After anything has changed: sets the timer and the sound, and paints. */
void app_refresh(App *app);
void app_paint(App *app, HDC target);

/* Saves them, and puts the language, the look and the volumes into effect. */
void app_change_settings(App *app, const Settings *settings);
void app_set(App *app, SettingId id, int value);
void app_apply_settings(App *app);
void app_read_windows_settings(App *app);

Volumes volumes_of(const Settings *settings);
bool app_is_calm(const App *app); /* Reduced Motion */
Look app_look(const App *app);
uint32_t app_new_seed(App *app);

/* choices.c */
Choice *choices_add(Choices *choices, RECT box, Wide text, Deed *deed, int argument);
void choices_list(const App *app, Choices *choices);
void choices_paint(const App *app, Canvas *canvas);
void choices_navigate(App *app, Navigation navigation);
void choices_point(App *app, Pointer pointer);

/* For a screen that describes its selection, when what it would say may have changed. */
void choices_select_again(App *app);

/* input.c */
void input_key(App *app, UINT message, WPARAM wparam, LPARAM lparam);
void input_pointer(App *app, UINT message, WPARAM wparam, LPARAM lparam);

void input_dispatch(App *app, const Press *press);

/* The mouse must move again before it takes the selection. */
void input_rest_pointer(App *app);

/* For when a game has just ended, and its player may still be tapping. Presses of the game's
 * buttons are ignored until they have stopped for a second, or another key is pressed. */
void input_ignore_stray_taps(App *app);

/* The binding that the press is for at this seat, or -1. */
int input_binding(const App *app, Seat seat, const Press *press);
bool input_is_held(const App *app, Seat seat, int binding);

bool input_key_is_bound(const App *app, int key); /* for those who are playing */

/* In the middle of a game, a bound key that is pressed while a bound Ctrl is down is no shortcut.
 */
bool input_is_play_under_control(const App *app, const MSG *message);

/* Whether this message about Alt, or a key pressed with it, is the game's and not the menu bar's.
 */
bool input_takes_alt(const App *app, UINT message, WPARAM wparam, LPARAM lparam);

/* pad_input.c */
void pads_look_for_more(const App *app);

/* True when a pad did anything. */
bool pads_press(App *app);

/* `pad` is an index into app->pads.attached. */
bool seat_has_pad(const App *app, const Settings *settings, Seat seat, int pad);

/* The input, in the game's numbers, that is bound to this on that pad. */
int pad_binding(const App *app, Seat seat, int binding, int pad);

/* commands.c */
void commands_run(App *app, int id);
void commands_update_menu(const App *app, HMENU menu);
void commands_install_menu(App *app);
Deed go_back, go_to_start;

/* placement.c */
RECT placement_initial(const Settings *settings);
void placement_show(App *app, int show);
void placement_remember(App *app);
void placement_set_full_screen(App *app, bool full);
void placement_follow_display(const App *app, const RECT *suggested); /* which may be NULL */
void placement_limit(HWND window, MINMAXINFO *limits);

/* window.c */
bool window_create(App *app, HINSTANCE instance);

/* The body of the message loop: a shortcut, or else an ordinary message. */
void window_dispatch(App *app, MSG *message);
