/* The running program: one window, the settings, a stack of screens, and what outlasts any screen.
 * All of it belongs to the window's thread. */
#pragma once

#include "otoshimono/journey.h"
#include "win32/input.h"
#include "win32/network/network.h"
#include "win32/paint/background.h"
#include "win32/paint/widgets.h"
#include "win32/store/game_store.h"
#include "win32/studio/shelf.h"
#include "win32/system/frames.h"
#include "win32/system/shift_prompts.h"

struct App {
    HWND window;
    HACCEL accelerators;
    Canvas canvas;
    bool active, in_menu_bar, shows_notice;
    bool keeps_display_on;
    ShiftPrompts shift_prompts;

    Settings settings;
    bool flag_reduces_motion, windows_reduces_motion, windows_is_high_contrast;

    Screen *screen; /* the top one */
    Screen *closed_screens;

    GameId game; /* being played or pointed at. Dialogs open on it. */
    ModeId mode; /* likewise. It is MODE_STAGE anywhere in the story. */
    Random seeds;
    SavedGames saved_games; /* as the window last heard of them */
    Shelf shelf;
    Journeys journeys;
    bool has_seen_sunrise; /* in Until Dawn */
    bool friend_joins;     /* the story's duels */
    bool shows_keys;       /* in replays */

    Network network;
    InvitationText typed_address; /* the last, for the next time that it is asked for */

    WallMillis now;
    int64_t snow_time_ms;
    UINT timer_ms; /* 0 when there is no timer */
    RefreshNotifier *frames;
    WallMillis last_frame_at;

    Pads pads;
    InputState input;
};

enum { TICK_TIMER = 1 };

/* Closes every screen, which saves a game that is under way, and frees what the App holds. */
void app_close(App *app);

/* Makes this the game and mode on which help and the dialogs open. */
void app_set_current_game(App *app, const Setup *setup);
/* The same for the last game that the player finished. It reads the history's end at once, and is
 * for the program's start. */
void app_recall_last_game(App *app);
uint32_t app_new_seed(App *app);

/* Brings the top screen up to the performance counter's present. False when it is still. */
bool app_advance(App *app);
void app_interrupt(App *app);

/* The top screen's needs, less those that a window out of sight does not have. */
ScreenNeeds app_needs(const App *app);

/* True if the screen saver must stay away. Windows does not count using a pad or watching a replay
 * as activity. */
bool app_is_in_use(const App *app);

/* After anything has changed: sets the timer and the sound, and paints. */
void app_refresh(App *app);
void app_paint(App *app, HDC target);
Background app_background(const App *app, const ScreenNeeds *needs);
