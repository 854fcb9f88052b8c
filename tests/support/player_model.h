/* Three models of people who play the story, and the moves that they choose. They know the rules
 * and the aim, but nothing of any stage. docs/story-balance.md describes them. */
#pragma once

#include "otoshimono/cpu.h"

typedef struct {
    const char *name;
    Millis look;           /* at a new pair, before the first key */
    Millis hurried;        /* the least of that, when the pair falls fast */
    Millis key;            /* from one key to the next */
    Millis hesitates;      /* with the pair over its place */
    int hard_drop_percent; /* the other pairs go down by soft drop */
    int careless_percent;  /* of pairs, which go anywhere that does not lose at once */
    int foresight_percent; /* of the next pair's places that it looks at */
    int built_steps;       /* of the chain that it saves up for in a duel. 0 pops what it can. */
    int imagined_tries;    /* at a puzzle, before it makes a real one */
} PlayerModel;

/* Each is at the index of the difficulty that is meant for it. */
extern const PlayerModel player_models[DIFFICULTY_COUNT];

/* These are for side 0, which has a pair in hand. */
Move model_move(const PlayerModel *model, Random *random, const Match *match);
Move model_careless_move(Random *random, const Match *match);

/* Imagines tries at the puzzle until one works, and leaves that in `moves`, or else a fresh guess.
 * Returns how many it imagined. */
int model_plan(const PlayerModel *model, Random *random, const Match *match,
               Move moves[TASK_MOST_GIVEN_PAIRS]);
