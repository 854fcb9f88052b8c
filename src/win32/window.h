#pragma once

#include "win32/app.h"

/* Hidden, and on the start screen. */
bool window_create(App *app, HINSTANCE instance);

/* The body of the message loop: a shortcut, or else an ordinary message. */
void window_dispatch(App *app, MSG *message);
