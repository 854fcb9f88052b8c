/* Saving the game history as CSV, where the player chooses. */
#pragma once

#include "win32/screen.h"

typedef enum { EXPORT_NONE, EXPORT_UNDER_WAY, EXPORT_DONE } ExportState;

/* Asks for a path, and writes on the store's thread. `state` is part of the screen, and follows the
 * work. The file is finished even if the screen is closed, and a failure is reported. */
void csv_export_begin(Screen *screen, ExportState *state);

/* The same once the path is known. */
void csv_export_to(Screen *screen, ExportState *state, Wide path);
