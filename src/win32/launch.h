/* The command line. */
#pragma once

#include "otoshimono/setup.h"
#include "win32/system/wide.h"

typedef struct {
    bool plays; /* at once, with this game and mode */
    bool names_game;
    GameId game;
    ModeId mode;
    bool has_seed;
    uint32_t seed;
    bool reduced_motion;
    bool wants_help;
    const wchar_t *data_folder, *document; /* NULL, or one of the arguments */
} Launch;

/* False, with a sentence in `problem`, when the arguments make no sense. */
bool launch_parse(int count, wchar_t *const *arguments, Launch *launch, Wide *problem);
