/* What the review's judges share: the moves that were played, and those that could have been. */
#pragma once

#include "otoshimono/review.h"

/* A move is judged in a window of this many moves, itself included. That is long enough to see the
 * next T piece. */
enum { WINDOW_MOVES = 14 };

/* One piece of the game, from its entry to the next one's. */
typedef struct {
    Play before;
    int number;
    Millis time;
    Move move;
    Pair pair;   /* as it locked */
    int steps;   /* of the chain that it fired */
    int garbage; /* blocks or rows that came after it */
    /* Shifts and turns that were pressed, if that was more than the fewest. Otherwise 0. */
    int excessive_keys;
    bool was_steered, was_held, all_clear, lost;
    bool ended_fever;
    bool chain_ended; /* and was not cut off by the end of the round */
} PlayedMove;

/* Whether the move was made on one of Fever's seed chains, in fever time. */
static inline bool is_on_seed(const PlayedMove *played)
{
    return play_family(&played->before) == FAMILY_CHAINS &&
           played->before.engine.chains.fever.is_on;
}

static inline MoveComparison compared_with(const PlayedMove *played, Move better)
{
    return (MoveComparison){played->number, played->time, played->before, played->move, better};
}

/* The move to judge, and then those that followed it in the same round. */
typedef struct {
    const PlayedMove *moves;
    int count;
} MoveWindow;

typedef struct {
    int cost; /* 0 when there is nothing to list */
    MistakeKind kind;
    Move better;
    int got, possible;
} MistakeFinding;

typedef unsigned TendencySet; /* bit k for TendencyKind k */

/* What one move does to the field. Harm is in the review's own points, of which a hole costs 60. */
typedef struct {
    int harm[TENDENCY_KINDS]; /* 0 for each tendency that the move does not show */
    int other_harm;           /* negative for the good that it does */
    /* The move does not show these tendencies, but is no good example of avoiding them either. */
    TendencySet no_cure_for;
    bool is_tidy; /* it pops or touches its own colour, or it makes no hole */
} Appraisal;

/* What the review needs to know of one family of games. */
typedef struct {
    /* Judges the window's first move, which did not lose the game. It may return no finding as soon
     * as it knows that the cost will not exceed `cost_to_beat`. */
    MistakeFinding (*judge)(MoveWindow window, int cost_to_beat);

    /* For the move that was played, or any other that could have been. */
    Appraisal (*appraise)(const PlayedMove *played, Move move);
    /* The tendencies that the window's first move is not blamed for, because of what the later
     * moves made of it. */
    TendencySet (*excuses)(MoveWindow window);
    bool (*is_same_place)(Move a, Move b);

    /* Notes the move that was played. It hears the lock, and all that follows from it. */
    void (*hear)(PlayedMove *played, const Engine *engine, const Event *event);

    /* Removes what the player could not foresee, and allows the hard drop. */
    void (*hide_future)(Engine *engine);
    bool (*shows_next)(const Engine *engine); /* NULL: always */

    Move (*move_if_dropped)(const Engine *engine);
    /* Whether a lock is still causing pops or clears. */
    bool (*is_settling)(const Engine *engine);

    /* Scores the stack's height, most of all where pieces enter. It breaks ties between moves that
     * are otherwise equally good. */
    int (*danger)(const Engine *engine);
    int garbage_in_a_row;

    /* Both are NULL for a game without hold. */
    bool (*has_held)(const Engine *engine);
    bool (*may_hold)(const Engine *engine);
} ReviewFamily;

extern const ReviewFamily chain_review, lines_review;

const ReviewFamily *review_family(const Play *play);

/* A column's share of the danger. */
static inline int column_danger(int height, bool at_entry)
{
    return height * height * (at_entry ? 4 : 1);
}

/* The lines that were cleared four at a time, or by T-spins. */
static inline int lines_in_big_clears(const Stats *stats)
{
    return 4 * stats->clears[CLEAR_QUAD] + stats->clears[CLEAR_SPIN_SINGLE] +
           2 * stats->clears[CLEAR_SPIN_DOUBLE] + 3 * stats->clears[CLEAR_SPIN_TRIPLE];
}

MistakeFinding judge_death(const PlayedMove *played);
MistakeFinding judge_puzzle_move(const PlayedMove *played, const Task *task);

Appraisal appraise_pair(const PlayedMove *played, Move move);
Appraisal appraise_piece(const PlayedMove *played, Move move);

/* Whether the window has this many moves, or ends sooner with a loss. If the game just stopped
 * sooner, the move cannot be judged, since the player's plan for it is unknown. */
static inline bool window_is_conclusive(MoveWindow window, int moves)
{
    return window.count >= moves || window.moves[window.count - 1].lost;
}

/* The game as the player could foresee it: no buttons held, no hidden pieces, and no garbage. */
Play play_foreseen(const Play *play);

/* One move that the player could have made. Moves are numbered by their keys: hold or not, then
 * turns, then shifts, then a drop. */
typedef struct {
    int next; /* the number of the next move to try; start it at 0 */
    Move move;
    bool holds;
    int keys; /* turns and shifts */
    int steps, danger;
    Play after; /* the game once the move has played out */
} AlternativeMove;

/* Plays the next possible move on a copy of `from`. False when there are no more. */
bool alternative_next(AlternativeMove *alternative, const Play *from);
