/* What the play screen's own files share. */
#pragma once

#include "win32/screens/play_screen.h"

static inline Runner *runner_of(Screen *screen)
{
    return &((PlayScreen *)screen)->game.runner;
}

static inline const Session *session_of(const Screen *screen)
{
    return &((const PlayScreen *)screen)->game.runner.session;
}

/* play_screen.c */
ScreenAction play_screen_toggle_pause, play_screen_restart;

/* play_input.c */
bool play_screen_press(Screen *screen, const Press *press);
bool play_screen_point(Screen *screen, Pointer pointer);
void play_screen_take_held_keys(Screen *screen);
void play_screen_steer_by_mouse(PlayScreen *self);

/* Ends a press of the mouse's button. The mouse stays in charge of its side. */
void play_screen_release_mouse(PlayScreen *self);
