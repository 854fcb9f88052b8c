/* How each game is introduced: on the start screen, in How to Play, and in its results. */
#pragma once

#include "otoshimono/setup.h"

enum { HELP_CARDS = 4 };

/* The pictures are as paint_picture reads them. */
typedef struct {
    const char *emblem;
    int about;      /* the string that describes its first mode */
    int first_help; /* a string: then a title and a caption for each card */
    const char *help_pictures[HELP_CARDS];
    bool vast_scores; /* they are graphed by their logarithm */
} Portrait;

extern const Portrait portraits[GAME_COUNT];
