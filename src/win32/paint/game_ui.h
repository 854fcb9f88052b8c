/* How each game appears around the window: in the menu bar, on the start screen, in How to Play, in
 * the rules dialog and in its results. */
#pragma once

#include "otoshimono/presets.h"

enum { HELP_CARDS = 4 };

/* The pictures are as paint_picture reads them. */
typedef struct {
    int command; /* its item in the menu bar */
    const char *emblem;
    int about;      /* the IDS_ number that describes its first mode */
    int first_help; /* the IDS_ number of the first title; captions and titles alternate */
    const char *help_pictures[HELP_CARDS];
    int rules_page;         /* a dialog */
    SettingList rules_rows; /* what the rows of that page edit */
    struct {
        Preset preset;
        int name; /* an IDS_ number */
    } presets[4];
    int preset_count;
    bool vast_scores; /* they are graphed by their logarithm */
} GameUi;

extern const GameUi game_ui[GAME_COUNT];
