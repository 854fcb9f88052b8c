/* One hour of a game, played by the CPU. Endless Fever never lasts so long. */
#pragma once

#include "otoshimono/runner.h"

#include <stdio.h>
#include <stdlib.h>

enum { HOUR_MS = 60 * 60 * 1000 };

static inline Replay hour_game(GameId game)
{
    static const int levels[GAME_COUNT] = {3, 3, 4}, enough_pieces[GAME_COUNT] = {2200, 2400, 8000};
    Settings settings = settings_default();
    settings.values[SETTING_MARATHON_GOAL] = 1; /* endless */
    Replay replay = {.setup = setup_solo(&settings, game, default_mode(game), 1)};
    replay.setup.sides[0].cpu_level = levels[game];
    Cursor cursor;
    if (!selfplay(&replay, enough_pieces[game], &cursor.match) || replay.result.time < HOUR_MS) {
        fprintf(stderr, "the CPU did not last an hour of %s\n", game_names[game]);
        exit(EXIT_FAILURE);
    }
    cursor_start(&cursor, &replay, NO_OBSERVER);
    cursor_advance(&cursor, &replay, HOUR_MS, NO_OBSERVER);
    replay.input_count = cursor.next_input;
    replay.result = match_result(&cursor.match);
    return replay;
}
