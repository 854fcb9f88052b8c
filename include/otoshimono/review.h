/* study: the review of one side's game. It finds the few single moves that plainly cost something,
 * the tendencies that cost most over the whole game, and anything that deserves praise. Players
 * read "habit" for a tendency; in the code a Habit is a CPU character's style.
 *
 * A mistake is listed only when the game itself shows the loss, and the engine shows that another
 * move would have avoided it. A tendency is a smaller lapse that was made again and again, each
 * time with a better move at hand. A better move is always one that a person could make: hold,
 * turns, shifts and a drop, at REVIEW_KEY_MS a key under the game's gravity, without knowing hidden
 * pieces or waves to come.
 *
 * Call review_think until it is done, and then read review_findings. */
#pragma once

#include "otoshimono/cpu.h"

enum { MOST_MISTAKES = 5, MOST_TENDENCIES = 3, REVIEW_KEY_MS = 100, FEWEST_PIECES_TO_PRAISE = 30 };

/* A move of the game, and a better one. */
typedef struct {
    int piece;   /* its number in the game, from 1 */
    Millis time; /* of the match, when it entered */
    Play before; /* as the piece entered, before any hold */
    Move played, better;
} MoveComparison;

typedef enum {
    MISTAKE_CHAIN_CUT_SHORT,     /* it fired `got` steps; the better move keeps `possible` ready */
    MISTAKE_CHAIN_BLOCKED,       /* it left `got` steps ready; the better move keeps `possible` */
    MISTAKE_BIGGER_CHAIN_MISSED, /* it fired `got` steps, or none; the better fires `possible` */
    MISTAKE_NEEDLESS_HOLE,       /* it covered `got` empty cells; the better move covers none */
    MISTAKE_AVOIDABLE_DEATH,     /* the better move survives, and leaves room for the next piece */
    MISTAKE_PUZZLE_SPOILT,       /* the given pairs can reach the aim only after the better move */
    MISTAKE_KINDS
} MistakeKind;

typedef struct {
    MistakeKind kind;
    int got, possible; /* 0 for the kinds that do not mention them */
    MoveComparison moves;
} Mistake;

typedef enum {
    TENDENCY_UNSTEERED, /* pieces fall from where they enter, neither shifted nor turned */

    TENDENCY_THIRD_COLUMN,
    TENDENCY_COLOURS_APART,
    TENDENCY_EARLY_POPS,
    TENDENCY_TOWERS,
    TENDENCY_GARBAGE_UNDUG,
    TENDENCY_ATTACKS_UNANSWERED,

    TENDENCY_HOLES,
    TENDENCY_PEAKS,
    TENDENCY_WELLS,
    TENDENCY_SINGLES,
    TENDENCY_HOLD_UNUSED,
    TENDENCY_WASTED_KEYS, /* its better move is the same place, with fewer keys */
    TENDENCY_KINDS
} TendencyKind;

typedef struct {
    TendencyKind kind;
    int times;
    MoveComparison example;
    int wasted_keys; /* in the example of TENDENCY_WASTED_KEYS */
} Tendency;

/* What the review says of the game as a whole. */
typedef enum {
    SUMMARY_TENDENCIES,
    SUMMARY_TOO_SHORT,
    SUMMARY_ONLY_PUZZLES, /* every pair was given, so there was no style of play to judge */
    SUMMARY_UNREMARKABLE,
    SUMMARY_SEEDS, /* the figure is the seed chains that went off in full */

    FIRST_PRAISE,
    SUMMARY_LONG_CHAINS = FIRST_PRAISE, /* the figure is the steps of the longest */
    SUMMARY_STEADY_PAIRS, /* it is the pairs that popped or touched their own colour */
    SUMMARY_WHOLE_SEEDS,  /* as for SUMMARY_SEEDS */
    SUMMARY_BIG_CLEARS,   /* it is the lines that went in fours or by T-spins */
    SUMMARY_CLEAN_STACK,  /* it is the pieces that left no lasting hole */
    SUMMARY_KINDS
} SummaryKind;

typedef struct {
    SummaryKind kind;
    int figure, out_of; /* their meaning depends on the kind */
} ReviewSummary;

typedef struct {
    int pieces; /* that were judged for tendencies, which leaves out puzzles and fever time */
    ReviewSummary summary;
    Tendency tendencies[MOST_TENDENCIES]; /* the costliest first */
    int tendency_count;
    Mistake mistakes[MOST_MISTAKES]; /* the costliest, in the order of the game */
    int mistake_count;
} Findings;

typedef struct Review Review;

/* The replay must outlive the review, and study_supports must be true of the side's game. NULL when
 * memory runs out. */
Review *review_open(const Replay *replay, int side);
void review_close(Review *review); /* accepts NULL */

/* Judges about `pieces` more pieces, and returns true when done. The result is the same however the
 * work is divided among calls. */
bool review_think(Review *review, int pieces);

int review_percent(const Review *review); /* 100 only when done */
const Findings *review_findings(const Review *review);
