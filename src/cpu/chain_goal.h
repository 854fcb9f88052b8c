/* The credit in a chain search that aims for a number of points. */
#pragma once

#include "chain_beam.h"

/* The usual value for `unfired_credit`. It falls as the field fills, so that on a crowded field
 * firing any chain beats building further. */
int usual_unfired_credit(const ChainSearchInput *input);

/* Credits the chain that led to this node, and says whether the line of play ends with it. */
bool goal_judge_fired(ChainBeam *beam, const ChainNode *node, const FiredChain *fired);

/* In fever time, runs and credits the chain that this node has just started. */
void goal_fire_seed(ChainBeam *beam, ChainNode *node);

/* At the end of a future, credits the positions that have not fired. */
void goal_judge_unfired(ChainBeam *beam, const ChainLayer *layer);
