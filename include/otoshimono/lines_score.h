/* lines: what a locked piece is worth, in points and in attack, and how fast each level falls. */
#pragma once

#include "otoshimono/engine.h"

typedef struct {
    int lines;
    Spin spin;
    bool perfect;
    bool back_to_back;
    int combo; /* 0 for the first of consecutive clears */
} LineClear;

/* The combo and back-to-back state, which carries over from one piece to the next. */
typedef struct {
    int clears;     /* how many pieces in a row have cleared lines */
    bool difficult; /* the last clear was four lines or a T-spin */
} Streak;

/* Names a table in score.c. */
typedef enum { ATTACKS_STANDARD, ATTACK_TABLES } AttackTable;

/* Judges a locked piece, whether it cleared lines or not, and brings the streak up to date. */
LineClear streak_judge(Streak *streak, int lines, Spin spin, bool perfect);

int clear_points(const LineClear *clear);                    /* at level 1 */
int clear_attack(const LineClear *clear, AttackTable table); /* in lines */
int level_row_microseconds(int level);
