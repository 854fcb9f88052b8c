/* What the tetromino search knows of a game, and how a placement changes that. */
#pragma once

#include "otoshimono/lines_game.h"
#include "otoshimono/lines_stack.h"

enum {
    LONGEST_QUEUE = 1 + MOST_PREVIEWS + 1, /* in hand, shown, and the last of a bag */
    LINE_VALUE = 1024,                     /* the unit of judgement: one line of attack */
};

typedef unsigned KindSet; /* bit k for Tile k */

enum { EVERY_KIND = ((1 << PIECE_KINDS) - 1) << TILE_I };

/* With hold, each turn is a choice between the queue's first piece and a spare, and the other one
 * is the next spare. An empty hold is no different: the piece in hand is then the spare. */
typedef struct {
    Stack stack;
    Streak streak;
    Tile spare;
    uint8_t incoming; /* lines that rise after a piece that clears nothing */
    uint8_t lift;     /* lines that have risen. Their holes are unknown, so only height counts. */
} LinesPosition;

typedef struct {
    Tile kinds[LONGEST_QUEUE];
    int count;
    KindSet bag; /* what the bag still holds after those */
} Queue;

typedef struct {
    int lines, attack;
    int headroom; /* lines that may rise before the entry is blocked */
    bool fatal;
} LinesOutcome;

/* `first` is the queue's first piece. The landing is of that kind or of the spare's. */
LinesOutcome position_play(LinesPosition *position, Landing landing, Tile first);

KindSet bag_kinds(const Bag *bag);

/* What a player knows who sees the first `shown` of these pieces and has counted the bag. `bag` is
 * what is left after all of them. The hidden ones only go back into it, so their order is lost. */
Queue queue_seen(const Tile *kinds, int count, int shown, KindSet bag);
