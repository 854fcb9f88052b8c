/* What the review's judges share: the moves that were played, and those that could have been. */
#pragma once

#include "otoshimono/review.h"

/* A move is judged with so many in view, itself included. The next T is never further off. */
enum { HINDSIGHT = 14 };

/* One piece of the game, from its entry to the next one's. */
typedef struct {
    Play before;
    int number;
    Millis time;
    Move move;
    Pair pair;   /* as it locked */
    int steps;   /* of the chain that it fired */
    int garbage; /* blocks or rows that came after it */
    bool all_clear, lost;
} PlayedMove;

/* The move to judge, and then those that followed it in the same round. */
typedef struct {
    const PlayedMove *moves;
    int count;
} Sequel;

typedef struct {
    int cost; /* 0 when there is nothing to list */
    MistakeKind kind;
    Move better;
    int got, possible;
} Finding;

/* What the review needs to know of one family of games. */
typedef struct {
    /* Of a move that did not lose the game. It may give up once it cannot cost more. */
    Finding (*judge)(Sequel sequel, int cost_to_beat);

    /* Notes the move that was played. It hears the lock, and all that follows from it. */
    void (*hear)(PlayedMove *played, const Engine *engine, const Event *event);

    /* Removes what the player could not foresee, and allows the hard drop. */
    void (*hide_future)(Engine *engine);
    bool (*shows_next)(const Engine *engine); /* NULL: always */

    Move (*move_if_dropped)(const Engine *engine);
    bool (*is_settling)(const Engine *engine); /* after a lock */

    /* How high the stack is, above all where pieces enter. It chooses among moves that all serve.
     */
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

Finding judge_death(const PlayedMove *played);

/* Whether so many moves are known, or else the game was lost sooner. If it merely stopped, nobody
 * can say what the player would have made of the position. */
static inline bool sequel_shows(Sequel sequel, int moves)
{
    return sequel.count >= moves || sequel.moves[sequel.count - 1].lost;
}

/* The game as the player could foresee it: no buttons held, no hidden pieces, and no garbage. */
Play play_foreseen(const Play *play);

/* Options are numbered by their keys: hold or not, then turns, then shifts, then a drop. */
typedef struct {
    int next; /* starts at 0 */
    Move move;
    bool holds;
    int steps, danger;
    Play after; /* still again, or over */
} Option;

/* Plays the next option that works on a copy of `from`. False when there are no more. */
bool option_next(Option *option, const Play *from);
