/* Watching a replay. The arrows step and set the speed, so its buttons are for the mouse. */
#pragma once

#include "otoshimono/playback.h"
#include "win32/app.h"
#include "win32/view/match_view.h"

typedef struct {
    Screen screen;
    Playback playback;
    MatchView view;
    Observer observer;
    bool playing, seeking;
    int speed_quarters;
    int leftover_quarters; /* of a millisecond */
} ViewerScreen;

extern const ScreenType viewer_screen_type;

/* Takes the replay over. */
void viewer_open(App *app, Replay *replay);

/* From memory, so that it works where the folder cannot be written. */
void viewer_open_copy(App *app, const Replay *replay);
void viewer_open_file(App *app, const wchar_t *path);
