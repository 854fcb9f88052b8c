/* study: the drills of a Practice: a target to build, finesse, seed chains, and garbage that
 * arrives. */
#pragma once

#include "otoshimono/chain_search.h"
#include "otoshimono/finesse.h"
#include "otoshimono/plan.h"
#include "otoshimono/target.h"

typedef struct {
    int good, tries, in_a_row;
} DrillTally;

/* Targets. An attempt counts once: when it is built, when it first goes wrong, or when it is given
 * up by a restart. Play goes on freely after either verdict. */

typedef enum { TARGET_UNDER_WAY, TARGET_BUILT, TARGET_MISSED, TARGET_HOPELESS } TargetVerdict;

/* Makes a target of the present position. If that is a page of a fumen from which pieces are
 * placed, the target is the shape that those pieces build. */
TargetFault practice_make_target(const Practice *practice, Target *target, Position *start);

/* Opens `start`. In Lines, new pieces are then dealt so that the target can be built with them. */
void practice_open_target(Practice *practice, const Target *target, const Position *start);

/* The target less its cleared rows, and mirrored if the field is. False when there is none. */
bool practice_target(const Practice *practice, Target *target);
TargetVerdict practice_target_verdict(const Practice *practice);
bool practice_has_just_built(const Practice *practice); /* the latest piece finished it */
DrillTally practice_target_tally(const Practice *practice);
Plan practice_target_plan(const Practice *practice); /* it has no moves if none was found */

/* Finesse, in Lines. A piece that took more keys than it needed is taken back. */

typedef struct {
    Plan plan;   /* the move that was taken back */
    int pressed; /* 0 after practice_show_keys_to, when no keys were pressed */
    FinesseKeys shortest;
} WastedKeys;

void practice_train_finesse(Practice *practice, bool on); /* the tally starts again */
bool practice_trains_finesse(const Practice *practice);
DrillTally practice_finesse_tally(const Practice *practice);
/* Switches training on, and shows the shortest keys to this place, as after a fault. */
void practice_show_keys_to(Practice *practice, const Piece *placed);
/* NULL unless the piece in hand has been taken back. */
const WastedKeys *practice_wasted_keys(const Practice *practice);

/* Fever. Without gravity, its clock stands still while there is a piece in hand, and each move
 * costs FEVER_MOVE_MS instead. */

enum { FEVER_MOVE_MS = 1000 };

typedef struct {
    int steps, seed_steps; /* 0 unless the latest move set a seed chain off */
} SeedOutcome;

typedef struct {
    Plan plan;
    bool sets_off; /* otherwise it only stacks the pieces in sight out of the way */
} SeedPlan;

bool practice_has_fever(const Practice *practice);

/* Turns a practice of Fever into a drill of seed chains, which cannot be undone, or changes the
 * drill. A new seed stands in the field at once. Each seed counts once in the tally, and as good if
 * it goes off in full. */
void practice_drill_seeds(Practice *practice, SeedDrill drill);
SeedDrill practice_seed_drill(const Practice *practice);
DrillTally practice_seed_tally(const Practice *practice);
SeedOutcome practice_seed_outcome(const Practice *practice);

/* It has no moves outside fever time, or when the seed cannot be kept whole. */
SeedPlan practice_seed_plan(const Practice *practice);

/* The chain that the field holds, and how to set it off. In fever time that is the seed chain,
 * while its trigger still sets it off in full. Otherwise it is the field's chain_potential. */
ChainPotential chain_in_reach(const ChainGame *game);

/* Garbage and attack. Both are counted in blocks for a chain game, and in lines for Lines. */

typedef struct {
    int count; /* 0 for none */
    int every_pieces;
} GarbageOrder;

void practice_order_garbage(Practice *practice, GarbageOrder order);
GarbageOrder practice_garbage_order(const Practice *practice);

typedef struct {
    int attack; /* cancelling included */
    int cancelled, waiting;
    /* The next garbage that has not arrived, and how many pieces must lock first. */
    int coming, coming_after_pieces;
} Exchanges;

Exchanges practice_exchanges(const Practice *practice);
