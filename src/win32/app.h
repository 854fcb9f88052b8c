/* The running program: one window, the settings, and a stack of screens. The top screen is painted
 * and gets the input; those below it wait, as a paused game does under How to Play. */
#pragma once

#include "otoshimono/sound.h"
#include "win32/paint/scenery.h"
#include "win32/paint/widgets.h"
#include "win32/system/clock.h"
#include "win32/system/pads.h"

typedef struct App App;
typedef void Deed(App *app, int argument);

/* A painted button. */
typedef struct {
    RECT box;
    wchar_t text[80];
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
typedef enum { NAV_NONE, NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_ACCEPT, NAV_BACK } Navigation;

typedef struct {
    int key;            /* 0 for a pad */
    int pad, pad_input; /* which attached pad, and PAD_NONE for a key */
    bool down, repeat;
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

typedef struct {
    Activity activity;
    Tune tune;
    bool silent;
    Sky sky;
} Mood;

#define MENU_MOOD ((Mood){ACTIVITY_AMBIENT, TUNE_SILENT_NIGHT, false, USUAL_SKY})

/* Every member but `paint` may be NULL. Those that return bool say whether they used the input. */
typedef struct {
    void (*paint)(const App *app, Canvas *canvas);
    void (*list_choices)(const App *app, Choices *choices);
    Mood (*mood)(const App *app);
    const MenuCommand *commands;

    void (*enter)(App *app); /* on coming to the top, also when another leaves it */
    void (*leave)(App *app); /* on being taken off the stack */
    void (*tick)(App *app, Millis passed);
    void (*interrupt)(App *app); /* keys may be lost: it must pause */
    bool (*press)(App *app, const Press *press);
    bool (*point)(App *app, Pointer pointer);
    void (*select)(App *app, const Choice *choice);
} Screen;

enum { MOST_SCREENS = 8, NO_CHOICE = -1 };

struct App {
    HWND window;
    Canvas canvas;
    Settings settings;
    bool forced_calm, windows_is_calm, windows_is_high_contrast;

    const Screen *screens[MOST_SCREENS];
    int screen_count;
    int selected; /* among the top screen's choices */
    GameId game;  /* being played or pointed at. Dialogs open on it. */
    ModeId mode;  /* likewise */
    Random seeds;

    WallMillis now;
    int64_t snow_time_ms;
    UINT timer_ms; /* 0 when there is no timer */
    bool active, in_menu;

    bool keys_down[KEY_CODES];
    Pads pads;
    PadInputs pads_seen[MOST_PADS];
    HWND pad_listener; /* a control that is waiting for a pad's button */
    POINT last_pointer;
};

enum { TICK_TIMER = 1 };

const Screen *app_screen(const App *app);
bool app_has_screen(const App *app, const Screen *screen);

/* A screen that is on the stack already comes to the top, and those above it leave. */
void app_push(App *app, const Screen *screen);
void app_pop(App *app);

/* Takes every screen but the start screen off the stack, which is then entered or covered. */
void app_clear_screens(App *app);

/* Brings the top screen up to the performance counter's present. False when it is still. */
bool app_advance(App *app);
void app_interrupt(App *app);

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

/* True when a pad did anything. */
bool input_poll_pads(App *app);

/* The binding that the press is for at this seat, or -1. */
int input_binding(const App *app, Seat seat, const Press *press);
bool input_is_held(const App *app, Seat seat, int binding);

/* A player who has bound Ctrl, and holds it, does not mean Ctrl+Z. */
bool input_control_is_playing(const App *app);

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
