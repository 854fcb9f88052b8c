/* lines: what a locked piece is worth, in points and in attack, and how fast each level falls. */
#pragma once

#include "otoshimono/engine.h"

enum {
    PERMILLE = 1000,
    LEAST_SURGE = 4, /* the back-to-back count from which a Surge is charged */
    SURGE_PARTS = 3,
    OPENER_PIECES = 14, /* under League, these may cancel twice their attack */
};

/* Names a way of attacking in score.c. */
typedef enum { ATTACKS_STANDARD, ATTACKS_LEAGUE, ATTACK_TABLES } AttackTable;

/* The first four members say what a piece did, and streak_judge fills in the rest. */
typedef struct {
    int lines;
    Spin spin;
    bool perfect;
    bool has_garbage; /* one of the lines was a garbage row */
    int back_to_back; /* the count, from 1 for the second difficult clear in a row */
    int combo;        /* 0 for the first of consecutive clears */
    int ended_count;  /* the back-to-back count that this clear ended */
} LineClear;

/* The combo and back-to-back state, which carries over from one piece to the next. */
typedef struct {
    int clears;    /* how many pieces in a row have cleared lines */
    int difficult; /* how many clears in a row have been four lines or a spin */
} Streak;

/* In lines. The three are sent in this order. */
typedef struct {
    int surge, own, all_clear;
} ClearAttack;

/* Judges a locked piece, whether it cleared lines or not, and brings the streak up to date. */
void streak_judge(Streak *streak, LineClear *clear, AttackTable table);

/* The back-to-back count. It is 0 until the second difficult clear in a row. */
static inline int streak_back_to_back(Streak streak)
{
    return max_int(streak.difficult - 1, 0);
}

int clear_points(const LineClear *clear); /* at level 1 */

/* `permille` is margin time's multiplier, which is PERMILLE until that begins. */
ClearAttack clear_attack(const LineClear *clear, AttackTable table, int permille);
int surge_lines(int back_to_back, AttackTable table, int permille);

/* The lines in part 0, 1 or 2 of a Surge. A Surge of 8 is sent as 3, 3 and 2. */
static inline int surge_part(int lines, int part)
{
    const int third = (lines + 1) / SURGE_PARTS;
    return part < SURGE_PARTS - 1 ? third : lines - (SURGE_PARTS - 1) * third;
}

static inline int attack_total(ClearAttack attack)
{
    return attack.surge + attack.own + attack.all_clear;
}

int level_row_microseconds(int level);
