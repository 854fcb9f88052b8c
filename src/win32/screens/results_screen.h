/* After a game: why it ended, its figures, and how it stands against the best. */
#pragma once

#include "win32/app.h"

extern const ScreenType results_screen_type;

/* Takes the replay over, and closes every screen but the start screen. */
void results_screen_open(App *app, const Match *finished, const Record *record, Replay *replay);
