/* A beam search over the known pieces that can be stopped at any time. Each depth keeps a heap of
 * the positions met there. A sweep goes down the depths and expands the best few of each, and every
 * further sweep widens the beam without repeating any work. */
#pragma once

#include "lines_eval.h"
#include "lines_perfect.h"

enum {
    MOST_DEPTH = LONGEST_QUEUE,
    MOST_WIDTH = 2048,
    MOST_CANDIDATES = 48 * MOST_WIDTH,
    MOST_SEEN = 1 << 16,
    MOST_FIRST_MOVES = 256,
    USUAL_CAUTION = 50,
};

typedef struct {
    const NeuralNetwork *network; /* NULL scores by `penalties` instead */
    StackPenalties penalties;
    int attack_value; /* the value of each line sent or cancelled */
    int second_cost;  /* the cost of each second spent on steering */
    int caution;      /* the cost of a high stack when garbage may come */
} LinesEvalParams;

/* A first move, and how long it takes. */
typedef struct {
    Landing landing;
    Millis time;
} FirstMove;

typedef struct {
    LinesPosition position;
    PieceQueue queue;
    FirstMove first_moves[MOST_FIRST_MOVES];
    int first_move_count;
    LinesEvalParams params;
    bool under_fire;
    SearchRules rules;
    Millis soft_row_time; /* what a tuck takes for each row on the way */
    int depth;            /* in pieces. lines_search_begin cuts it to the queue's length, or 1. */
    int width, sweep;     /* positions expanded at each depth: in all, and at a time */
} LinesSearchInput;

typedef struct {
    int score, gain; /* gain is what the moves have earned; score adds the position's worth */
    uint16_t parent; /* its parent node, or at depth 0 its index in `first_moves` */
    Landing landing;
} LinesCandidate;

typedef struct {
    LinesPosition position;
    int first_move;
} LinesNode;

typedef struct {
    FeatureContext context;
    int discount; /* what a line sent by this depth's move is worth */
    int heap_size, node_count;
    LinesCandidate heap[MOST_CANDIDATES];
    LinesNode nodes[MOST_WIDTH];
} LinesLayer;

typedef struct {
    uint32_t check;
    int gain;
} LinesSeenEntry;

typedef struct {
    LinesSearchInput input;
    int depth, left_in_sweep; /* where the sweep has got to */
    bool sweep_grew, done;
    int best_depth, best_score, best_first_move;
    int perfect_score, perfect_first_move; /* of the best perfect clear in view, or else -1 */
    PerfectSearch perfect;
    int64_t nodes; /* positions met */
    uint32_t seen_mask;
    LinesSeenEntry seen[MOST_SEEN];
    LinesLayer layers[MOST_DEPTH];
} LinesSearch;

/* Fills in `first_moves` with every landing of the spare and of the queue's first piece, each
 * taking no time. */
void lines_search_allow_all_moves(LinesSearchInput *input);

/* Starts a search of search->input, which the caller has filled in. */
void lines_search_begin(LinesSearch *search);

/* Visits about `nodes` more positions. True when the beam has reached its full width. */
bool lines_search_think(LinesSearch *search, int nodes);

/* The first move of the best line so far. NULL when there is no first move. */
const Landing *lines_search_best(const LinesSearch *search);
