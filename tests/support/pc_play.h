/* Asks the perfect-clear finder, and checks its solutions with the engine's own moves. */
#pragma once

#include "otoshimono/lines_reach.h"
#include "otoshimono/perfect_clear.h"

/* Thinks to the end in slices of so many nodes. The question must be one that opens. */
PcFinder *pc_finished(const PcQuestion *question, int slice_nodes);

/* Where a new piece can lock wholly within so many lines. */
void placements_within(Placements *found, const Board *board, Tile kind, int lines,
                       TurnRules turns);
TurnRules turns_of(const PcQuestion *question);

/* Whether the piece at `index`, 0 or 1, of what is left of a queue may be the next one placed. */
bool may_place(const PcQuestion *question, const PcQueue *left, int index, bool is_first_move);
PcQueue queue_after_placing(PcQueue queue, int index);

/* Whether the moves can be played in their order from one of the question's queues, and leave the
 * board empty. */
bool solution_plays(const PcQuestion *question, const PcSolution *solution);
bool solution_only_drops(const PcQuestion *question, const PcSolution *solution);
