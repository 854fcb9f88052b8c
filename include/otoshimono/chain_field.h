/* chains: the field of the colour-chain games, and what happens on it without a player: falling,
 * popping and scoring. x runs right and y runs up, both from 0, where the manual counts from 1. */
#pragma once

#include "otoshimono/grid.h"
#include "otoshimono/score.h"

enum {
    FIELD_WIDTH = 6,
    FIELD_HEIGHT = 13,
    FIELD_CELLS = FIELD_WIDTH * FIELD_HEIGHT,
    FIELD_VISIBLE_HEIGHT = 12,
    FIELD_TOP_Y = FIELD_HEIGHT - 1,
    FATAL_X = 2,
    FATAL_Y = 11,
    MOST_COLOURS = 8,
    MOST_CHAIN_STEPS = FIELD_CELLS / 2,
    POINTS_A_POPPED_BLOCK = 10,
    MOST_MULTIPLIER = 999,
};

typedef enum ONE_BYTE {
    CELL_EMPTY,
    CELL_RED,
    CELL_GREEN,
    CELL_BLUE,
    CELL_YELLOW,
    CELL_PURPLE,
    CELL_CYAN,
    CELL_ORANGE,
    CELL_WHITE,
    CELL_JAMA, /* garbage */
    CELL_KATA, /* hard garbage */
} Cell;

typedef struct {
    Cell cells[FIELD_HEIGHT][FIELD_WIDTH];
} Field;

typedef enum { SCORING_POWERS, SCORING_TOURNAMENT } Scoring;

/* Names a table in power.c: what each step of a chain multiplies its points by. All but the first
 * belong to Fever's styles. */
typedef enum {
    CHAIN_POWER_TSU,
    CHAIN_POWER_BALANCED,
    CHAIN_POWER_PAIRS,
    CHAIN_POWER_BUILDER,
    CHAIN_POWER_RUSHER,
    CHAIN_POWER_BALANCED_FEVER,
    CHAIN_POWER_MILD_FEVER,
    CHAIN_POWER_RUSHER_FEVER,
    CHAIN_POWERS
} ChainPower;

typedef struct {
    int minimum_chain; /* the size of the smallest group that pops */
    int joining_rows;  /* blocks above this many rows neither join nor pop */
    Scoring scoring;
    ChainPower power;
} PopRules;

typedef enum ONE_BYTE { FATE_STAYS, FATE_POPS, FATE_VANISHES, FATE_CRACKS } Fate;

/* One step of a chain. Colour blocks pop; beside them JAMA vanishes, and KATA cracks into JAMA or
 * vanishes. */
typedef struct {
    Field before;
    Fate fates[FIELD_HEIGHT][FIELD_WIDTH];
    int blocks, colours, groups, group_bonus;
    ChainPower power;
    uint8_t group_sizes[MOST_CHAIN_STEPS];
    Cell group_colours[MOST_CHAIN_STEPS];
} Pop;

typedef struct {
    int steps;
    Score total;
    Score step_scores[MOST_CHAIN_STEPS];
} Chain;

extern const GridFormat field_format; /* R G B Y P C O W, # for JAMA and H for KATA */

static inline bool cell_is_colour(Cell cell)
{
    return cell >= CELL_RED && cell <= CELL_WHITE;
}

/* CELL_EMPTY for a letter that names no colour. Either case will do. */
Cell cell_colour_named(char letter);

bool field_is_empty(const Field *field);

/* Counts the blocks of a column that rest on the floor or on each other. Floating blocks are not
 * counted. */
int field_height(const Field *field, int x);

/* Whether the stack has reached the cell where pairs enter, which loses the game. */
bool field_is_fatal(const Field *field);

/* The height of the tallest of so many columns, from FATAL_X rightwards. */
int field_fatal_height(const Field *field, int fatal_columns);

bool field_has_floating(const Field *field);
void field_drop_one_row(Field *field); /* moves every floating block down a row */
void field_settle(Field *field);       /* drops blocks until none floats */

/* Works out the next step, and says whether anything pops. */
bool field_find_pop(const Field *field, const PopRules *rules, Pop *pop);
void field_apply_pop(Field *field, const Pop *pop);

/* The three parts of a step's multiplier. Steps count from 1. */
int power_of_step(ChainPower power, int step);
int power_of_group(ChainPower power, int size);
int power_of_colours(ChainPower power, int colours);

/* The tournament points of a step, given the sum of those three parts. */
static inline int tournament_points(int blocks, int multiplier)
{
    return POINTS_A_POPPED_BLOCK * blocks * clamp_int(multiplier, 1, MOST_MULTIPLIER);
}

/* Tournament points are also what a chain of any game attacks with. */
Score pop_score(const Pop *pop, int step, Scoring scoring);
int pop_tournament_points(const Pop *pop, int step);

/* Lets everything fall, then pops and falls until the field is still. */
void field_run_chain(Field *field, const PopRules *rules, Chain *chain);
