/* chains: the colour-chain engine: steering a pair, and all that follows its landing. engine.h
 * explains the five functions. */
#pragma once

#include "otoshimono/chain_rules.h"

typedef enum {
    PHASE_STEERING,
    PHASE_FLOATING, /* loose blocks are on their way to the row below */
    PHASE_RESTING,  /* all is still; groups that pop are sought when this ends */
    PHASE_MARKED,   /* `pop` is about to happen */
    PHASE_WAVE,     /* as FLOATING, while a wave or a seed chain comes in at the top */
    PHASE_CHANGING, /* fever time has just begun or ended, and one field gives way to the other */
} ChainPhase;

/* What is known about the pair in hand, beyond where it is. */
typedef struct {
    Millis fell_at; /* the wait for the next row is timed from this moment */
    /* When it last fell a row, for drawing the fall smoothly. A shift or a turn resets it to
     * NEVER. */
    Millis dropped_a_row_at;
    Millis grounded_since;  /* NEVER while it is in the air */
    Millis grounded_before; /* the total time of its earlier spells on the ground */
    Millis squeezed_at;     /* NEVER unless the last turn found both sides blocked */
    int lifts;              /* how many of its turns have pushed it up a row */
} PairTimers;

typedef struct {
    EngineCommon common;
    ChainRules rules;
    Field field;
    Dealer dealer;
    Random wave_random;
    PairColours next[PAIR_PREVIEWS];
    Pair pair; /* in hand, or the last that locked */
    PairTimers steering;
    bool soft_dropping;

    ChainPhase phase;
    Millis phase_began, phase_ends;
    Millis locked_at;
    int rows_floated;
    int step; /* of the chain that is running, or 0 */
    Pop pop;  /* the latest step */
    int wave_blocks_left;
    int wave_turn; /* under `waves_take_turns`, the place in the columns' order */
    /* A pair lands quietly when neither half falls and nothing pops; only then may a random wave
     * follow. `wave_came` keeps a second wave from following the same pair. */
    bool landed_quietly, wave_came;
    Fever fever;
} ChainGame;

void chain_game_start(ChainGame *game, const ChainRules *rules, uint32_t seed, Events *events);
void chain_game_start_task(ChainGame *game, const ChainRules *rules, const Task *task,
                           uint32_t seed, Events *events);
Millis chain_game_deadline(const ChainGame *game);
void chain_game_expire(ChainGame *game, Millis now, Events *events);
bool chain_game_act(ChainGame *game, Millis now, Action action, Events *events);
bool chain_game_has_piece(const ChainGame *game);

/* Give it the side's EVENT_CANCELLED and EVENT_ATTACKED, which fill Fever's gauge and clock. */
void chain_game_hear_attack(ChainGame *game, Millis now, const Event *attack, Events *events);

/* Whether the stack has reached a cell where pairs enter, which loses the game. */
bool chain_game_is_fatal(const ChainGame *game);

static inline bool is_fatal_column(const ChainGame *game, int x)
{
    return x >= FATAL_X && x < FATAL_X + game->rules.fatal_columns;
}

/* Those of `rules`, but with the chain power of fever time while that lasts. */
PopRules chain_game_pop_rules(const ChainGame *game);

/* Replaces the field with a new seed chain, and discards any pair in hand. Fever does this by
 * itself, and practice may too. */
void chain_game_drop_seed(ChainGame *game, Millis now, int steps, Events *events);

/* For practice. The first two discard the pair in hand, and revive a game that has ended. */
void chain_game_deal(ChainGame *game, Millis now, Events *events);
/* The field falls and pops without a new pair, and no wave follows. */
void chain_game_run_field(ChainGame *game, Millis now);
void chain_game_set_gravity(ChainGame *game, Millis now, bool on);
