/* What the tetromino search knows of a game, and how a placement changes that. */
#pragma once

#include "otoshimono/lines_game.h"
#include "otoshimono/lines_stack.h"

enum {
    LONGEST_QUEUE = 1 + MOST_PREVIEWS + 1, /* in hand, shown, and the last of a bag */
    LINE_VALUE = 1024,                     /* the score that one line of attack is worth */
};

typedef unsigned KindSet; /* bit k for Tile k */

enum { EVERY_KIND = ((1 << PIECE_KINDS) - 1) << TILE_I };

/* With hold, each move plays either the queue's first piece or the held one, called the spare, and
 * the other becomes the next spare. An empty hold works the same way if the piece in hand is taken
 * as the spare. */
typedef struct {
    BitStack stack;
    Streak streak;
    Tile spare;
    uint8_t incoming; /* lines that rise after a piece that clears nothing */
    uint8_t lift;     /* lines that have risen. Their holes are unknown, so only height counts. */
    uint8_t garbage_rows; /* at the bottom of `stack`. They are counted only for League's table. */
} LinesPosition;

/* The rules in force, as far as they decide what a move does. Zeroed, they are the standard
 * ones. */
typedef struct {
    LandingRules landing;
    AttackTable attacks;
    int margin_permille; /* what margin time has added to the multiplier */
} SearchRules;

typedef struct {
    Tile kinds[LONGEST_QUEUE];
    int count;
    KindSet bag; /* what the bag still holds after those */
} PieceQueue;

typedef struct {
    int lines, attack;
    int headroom; /* lines that may rise before the entry is blocked */
    bool fatal;
} LinesOutcome;

/* Plays a landing on the position. `first` is the queue's first piece, and the landing must be of
 * that kind or of the spare's. */
LinesOutcome position_play(LinesPosition *position, Landing landing, Tile first,
                           const SearchRules *rules);

/* TILE_NONE past the end. */
static inline Tile queue_kind_at(const PieceQueue *queue, int index)
{
    return index < queue->count ? queue->kinds[index] : TILE_NONE;
}

KindSet bag_kinds(const Bag *bag);

/* The bag as it was before `kind` was drawn. If the bag is full, `kind` was the last of the one
 * before. */
static inline KindSet bag_before_draw(KindSet bag, Tile kind)
{
    return (bag == EVERY_KIND ? 0 : bag) | 1U << kind;
}

/* The queue as a player knows it, who sees the first `shown` of the `count` pieces and has counted
 * the bag. `bag` is what the bag holds after all `count`. The hidden pieces are put back into the
 * bag, so the search cannot learn their order. */
PieceQueue queue_seen(const Tile *kinds, int count, int shown, KindSet bag);
