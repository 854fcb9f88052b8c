/* Watching a replay. The arrows step and set the speed, so its buttons are for the mouse, except
 * while the panel of sharing is open. */
#pragma once

#include "otoshimono/highlights.h"
#include "win32/app.h"
#include "win32/sharing/replay_film.h"

typedef struct {
    Screen screen;
    Playback playback;
    Highlights highlights;
    Wide path; /* of its file, or empty if none is known */
    MatchView view;
    Observer observer;
    bool playing, seeking;
    int speed_quarters;
    int leftover_quarters; /* of a millisecond */

    int side; /* whose marks are shown, and whose field is copied or practised */
    bool hides_bar, shows_panel;
    Wide status;
    Millis status_left;

    Stretch chosen; /* for a GIF. An end that has not been set is NEVER. */
    ReplayFilm film;
} ViewerScreen;

extern const ScreenType viewer_screen_type;

/* From memory, so that it works where the folder cannot be written. */
void viewer_open_copy(App *app, const Replay *replay);
void viewer_open_file(App *app, const wchar_t *path);
