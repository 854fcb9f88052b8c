/* Players whose faults are known, for measuring the review. They choose their moves without any of
 * its code, and play them with real buttons. */
#pragma once

#include "otoshimono/review.h"

typedef enum {
    SCRIPT_BLIND,    /* only ever drops */
    SCRIPT_RANDOM,   /* steers each piece to any place */
    SCRIPT_BEGINNER, /* tests/bench/beginner.h */
    SCRIPT_GREEDY,   /* sensible.h */
    SCRIPT_MODEL,    /* player_model.h, for a chain game. `variant` is the Difficulty. */
    SCRIPT_CPU,      /* `variant` is the level */
    SCRIPT_PLANTED,  /* the CPU at level 3, with the one TendencyKind that `variant` names */
} ScriptKind;

typedef struct {
    ScriptKind kind;
    int variant;
    /* Whenever its move would be a lapse of this tendency, it plays the review's better move. */
    bool is_coached;
    TendencyKind coached_in;
} Script;

/* Under the default rules. A match is against the CPU at level 3, at the same game. */
Setup scripted_setup(GameId game, ModeId mode, uint32_t seed);

/* Plays side 0 until the game ends, or quits it after so many pieces. The caller frees the
 * replay. */
Replay scripted_game(const Setup *setup, Script script, int most_pieces, Match *final);

Findings findings_of(const Replay *replay, int side);
