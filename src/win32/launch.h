/* The command line, and opening what it asks for. */
#pragma once

#include "win32/app.h"

typedef struct {
    bool plays; /* at once, with this game and mode */
    bool names_game;
    GameId game;
    ModeId mode;
    bool has_seed;
    uint32_t seed;
    bool reduced_motion;
    bool is_loopback_only;
    bool wants_help;
    const wchar_t *data_folder, *document; /* NULL, or one of the arguments */
} Launch;

/* False, with a sentence in `problem`, when the arguments make no sense. */
bool launch_parse(int count, wchar_t *const *arguments, Launch *launch, Wide *problem);

/* Opens the first screen, and shows the window. */
void launch_open(App *app, const Launch *launch, int show);
