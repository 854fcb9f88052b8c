/* How each game appears around the window: in the menu, on the start screen, in How to Play, in
 * the rules dialog and in its results. */
#pragma once

#include "otoshimono/setup.h"

enum { HELP_CARDS = 4 };

/* The pictures are as paint_picture reads them. */
typedef struct {
    int command; /* its item in the menu */
    const char *emblem;
    int about;      /* the string that describes its first mode */
    int first_help; /* a string: then a title and a caption for each card */
    const char *help_pictures[HELP_CARDS];
    int rules_page; /* a dialog */
    Preset first_preset;
    int preset_count;
    SettingRange more_rules[2]; /* the page's rows after the game's own rules */
    bool vast_scores;           /* they are graphed by their logarithm */
} GameUi;

extern const GameUi game_ui[GAME_COUNT];
