/* A beam search over the known pieces that can be stopped at any time. Each depth keeps a heap of
 * the positions met there. A sweep goes down the depths and expands the best few of each, and every
 * further sweep widens the beam without repeating any work. */
#pragma once

#include "lines_judge.h"

enum {
    MOST_DEPTH = LONGEST_QUEUE,
    MOST_WIDTH = 2048,
    MOST_CANDIDATES = 48 * MOST_WIDTH,
    MOST_SEEN = 1 << 16,
    MOST_OPENINGS = 256,
    USUAL_CAUTION = 50,
};

typedef struct {
    const Network *network; /* NULL judges by tidiness */
    Tidiness tidiness;
    int attack_value; /* of each line sent or cancelled */
    int second_cost;  /* of the time spent on steering */
    int caution;      /* the cost of standing high while under fire */
} LinesEvalParams;

/* A first move, and how long it takes. */
typedef struct {
    Landing landing;
    Millis time;
} Opening;

typedef struct {
    LinesPosition position;
    Queue queue;
    Opening openings[MOST_OPENINGS];
    int opening_count;
    LinesEvalParams params;
    bool under_fire;
    Gravity gravity;
    Millis soft_row_time; /* what a tuck takes for each row on the way */
    int depth;            /* in pieces. search_begin cuts it to the queue's length, or 1. */
    int width, sweep;     /* positions expanded at each depth: in all, and at a time */
} Problem;

typedef struct {
    int score, gain; /* gain is what the moves have earned; score adds the position's worth */
    uint16_t parent; /* at depth 0, the opening */
    Landing landing;
} Candidate;

typedef struct {
    LinesPosition position;
    int opening;
} LinesNode;

typedef struct {
    Outlook outlook;
    int patience; /* the worth of a line earned by this depth's move */
    int heap_size, node_count;
    Candidate heap[MOST_CANDIDATES];
    LinesNode nodes[MOST_WIDTH];
} LinesLayer;

typedef struct {
    uint32_t check;
    int gain;
} LinesSeen;

typedef struct {
    Problem problem;
    int depth, left_in_sweep; /* where the sweep has got to */
    bool sweep_grew, done;
    int best_depth, best_score, best_opening;
    int64_t nodes; /* positions met */
    uint32_t seen_mask;
    LinesSeen seen[MOST_SEEN];
    LinesLayer layers[MOST_DEPTH];
} Search;

/* Offers every landing of the spare and of the queue's first piece, as taking no time. */
void problem_open_freely(Problem *problem);

/* Starts on search->problem, which the caller has filled in. */
void search_begin(Search *search);

/* Meets about so many positions more. True when the beam has its full width. */
bool search_think(Search *search, int nodes);

/* The first move of the best line so far. NULL when there is no opening. */
const Landing *search_best(const Search *search);
