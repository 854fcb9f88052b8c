/* study: the moments of a replay worth jumping to: finesse faults, chains and great clears. */
#pragma once

#include "otoshimono/match.h"

enum { SHORTEST_GREAT_CHAIN = 3, SHORTEST_GREAT_COMBO = 4 };

typedef enum ONE_BYTE {
    HIGHLIGHT_FAULT,       /* count: presses beyond the fewest */
    HIGHLIGHT_SHORT_CHAIN, /* count: steps. It is worth a GIF, but not a mark. */
    HIGHLIGHT_CHAIN,       /* count: steps */
    HIGHLIGHT_CLEAR,       /* count: its ClearKind */
    HIGHLIGHT_COMBO,       /* count: its length */
    HIGHLIGHT_SURGE,       /* count: lines */
    HIGHLIGHT_ALL_CLEAR,
} HighlightKind;

typedef struct {
    HighlightKind kind;
    uint8_t side;
    int count;
    Millis from;  /* when its piece entered, or shortly before the lock if that was long ago */
    Millis until; /* its last lock, pop or clear */
} Highlight;

/* What is remembered of one side while its highlights are collected. */
typedef struct {
    Highlight piece; /* the side and times of the latest piece to lock */
    Millis entered_at;
    bool has_piece;
    int faults;
    int growing; /* 1 + the index of the chain or combo that may yet grow, or 0 */
} HighlightWatch;

/* It starts zeroed. Each side's highlights are in the order of their `from`. */
typedef struct {
    Highlight *items;
    int count, capacity;
    HighlightWatch sides[MOST_SIDES];
} Highlights;

/* Collects them while a match is played once through. Any for which there is no memory are left
 * out. */
Observer highlights_observer(Highlights *highlights);
void highlights_free(Highlights *highlights);

static inline bool highlight_is_marked(const Highlight *highlight, int side)
{
    return highlight->side == side && highlight->kind != HIGHLIGHT_SHORT_CHAIN;
}

/* These look at one side, and return NULL when it has none. */

/* The first mark that begins after `now`, or the last that begins before it. */
const Highlight *highlights_next_mark(const Highlights *highlights, int side, Millis now,
                                      bool forwards);

/* The latest mark that has begun, if it has not been over for more than a moment. */
const Highlight *highlights_mark_at(const Highlights *highlights, int side, Millis now);

/* The chain or great clear that is at `now`, or nearest to it. */
const Highlight *highlights_nearest_feat(const Highlights *highlights, int side, Millis now);
