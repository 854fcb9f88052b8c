/* The small lapses of a game, counted by tendency, and what the review concludes from them. */
#pragma once

#include "review_judge.h"

/* What one move has to do with one tendency. */
typedef struct {
    bool had_choice; /* there was a move that shows the tendency, and one that cures it */
    int cost;        /* 0 unless the move showed it, and a cure was better all told */
    int regret;      /* how much less harm that cure does */
    Move better;
    int wasted_keys;
} Lapse;

/* Tries every other move on the engine. Only the tendencies in `counted` are weighed. */
void lapses_find(Lapse lapses[TENDENCY_KINDS], const PlayedMove *played, TendencySet counted);

TendencySet tendencies_that_matter(ModeId mode);

typedef struct {
    int choices, lapses;
    int64_t cost;
    int example_clarity, example_wasted_keys;
    MoveComparison example;
} TendencyTally;

/* It starts zeroed. */
typedef struct {
    TendencyTally of[TENDENCY_KINDS];
    int pieces, unsteered, held, tidy;
    int pops, chained_pops; /* the steps of all chains, and of those of three or more */
    int longest_chain;      /* not counting seed chains */
    int pieces_on_seeds;
    int seeds, whole_seeds; /* that were set off or lost on, and those that went off in full */
    bool has_lost;
} LapseTally;

/* Counts the window's first move. */
void tally_add(LapseTally *tally, MoveWindow window, TendencySet counted);

/* A move in fever time counts only towards the seeds, since nothing is built then. */
void tally_add_on_seed(LapseTally *tally, const PlayedMove *played);

/* Fills in all but the mistakes. `play` is the side as the game ended. */
void tally_conclude(const LapseTally *tally, const Play *play, Findings *findings);
