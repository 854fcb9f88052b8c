/* chains: what Fever adds to the chain engine.
 *
 * A chain step that cancels garbage is an offset, and lights a lamp. Seven lamps begin fever time:
 * the field and its garbage are set aside, and seed chains drop into an empty field, one after
 * another, until the clock runs out. */
#pragma once

#include "otoshimono/chain_pair.h"
#include "otoshimono/seed_chain.h"

enum {
    FEVER_LAMPS = 7,
    FEVER_FIRST_CLOCK_MS = 15000,
    FEVER_MOST_CLOCK_MS = 30000,
    ENDLESS_FEVER_FIRST_CLOCK_MS = 60000,
    ENDLESS_FEVER_MOST_CLOCK_MS = 99000,
    FEVER_FIRST_SEED_STEPS = 5,
};

typedef enum { FEVER_NONE, FEVER_BY_GAUGE, FEVER_ENDLESS } FeverKind;

/* A style is a drop set, which is the loop of shapes that is dealt, and two tables of chain power:
 * the usual one, and the one for fever time. Replays depend on these. */
typedef enum { STYLE_BALANCED, STYLE_PAIRS, STYLE_BUILDER, STYLE_RUSHER, STYLE_COUNT } FeverStyle;

/* For practice: seed chains of one length, for ever and with no clock. */
typedef struct {
    int steps;       /* 0 when there is no drill */
    SeedShape shape; /* SEED_SHAPES for any */
    bool has_drop_set;
} SeedDrill;

typedef struct {
    FeverKind kind;
    FeverStyle style;
    int first_seed_steps;
    SeedDrill drill;
} FeverRules;

typedef struct {
    bool is_on; /* it is fever time */
    int lamps;
    bool made_offset;     /* since the last pair locked */
    Millis clock;         /* the time that was left at `clock_started` */
    Millis clock_started; /* NEVER while it is not running */
    int seed_steps;       /* of the present seed chain in fever time, and otherwise of the next */
    Field set_aside;      /* the player's own field, during fever time */

    Random random;
    SeedChain seed_chain; /* the latest, as it was dropped */
    int seed_rows_left;   /* that have yet to come in at the top */
    int seeded_at_piece;  /* how many pairs had locked when it came */
    Field swept;          /* what the field held when it was last emptied or changed, for drawing */
} Fever;

/* The time that is left. */
Millis fever_clock(const Fever *fever, Millis now);
Millis fever_most_clock(FeverKind kind);

/* The length of the seed chain that follows a chain of `steps` in fever time. It is one more than
 * that chain, but never drops by more than two: after a seed of 7, a chain of 7 gives 8, and
 * a chain of 1 gives 5. An all clear adds two. */
int fever_next_seed_steps(int seed_steps, int steps, bool all_clear);

/* The time that such a chain wins. */
Millis fever_time_won(FeverKind kind, int steps, bool all_clear);

DropSet style_drop_set(FeverStyle style);
ChainPower style_power(FeverStyle style, bool in_fever_time);
