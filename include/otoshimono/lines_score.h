/* lines: what a locked piece is worth, in points and in attack, and how fast each level falls. */
#pragma once

#include "otoshimono/engine.h"

typedef struct {
    int lines;
    Spin spin;
    bool perfect;
    bool back_to_back;
    int combo; /* 0 for the first of consecutive clears */
} Clear;

/* What one piece leaves for the next to build on. */
typedef struct {
    int clears;     /* by consecutive pieces */
    bool difficult; /* the last clear was four lines or a T-spin */
} Streak;

/* Judges a locked piece, whether it cleared lines or not, and brings the streak up to date. */
Clear streak_judge(Streak *streak, int lines, Spin spin, bool perfect);

int clear_points(const Clear *clear); /* at level 1 */
int clear_attack(const Clear *clear); /* in lines */
int level_row_microseconds(int level);
