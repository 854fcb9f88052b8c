/* chains: a task is a game that starts from a given field, and ends when its aim is met. */
#pragma once

#include "otoshimono/chain_pair.h"

/* task_find_move tries every placement of every given pair, so there must be few. */
enum { TASK_MOST_GIVEN_PAIRS = 3 };

/* A present lies behind these cells, on the floor of the field. */
enum { PRESENT_X = 2, PRESENT_SIZE = 2 };

/* Stored in replays, so new ones go at the end. */
typedef enum {
    AIM_NONE,
    AIM_CHAIN, /* of at least so many steps */
    AIM_EMPTY_FIELD,
    AIM_DIG,  /* no JAMA or KATA covers the present */
    AIM_LAST, /* every pair is placed */
    AIM_COUNT
} AimKind;

typedef struct {
    AimKind kind;
    int steps;      /* for AIM_CHAIN */
    int most_pairs; /* 0 for no limit */
} Aim;

typedef struct {
    Field field;
    Aim aim;
    /* If any are given, they are the only pairs, and each waits until the player drops it. */
    int given_count;
    PairColours given[TASK_MOST_GIVEN_PAIRS];
} Task;

/* How many cells of the present JAMA or KATA covers. */
int field_cover_of_present(const Field *field);

/* The field has come to rest after so many `pairs`, and the last of them set off a chain of
 * `steps`. */
bool aim_is_met(Aim aim, const Field *field, int steps, int pairs);

/* Where the pair in hand can go so that the pairs still given reach the aim. False if nowhere. */
bool task_find_move(const Task *task, const PopRules *rules, const Field *field, int pairs_placed,
                    Pair *move);
