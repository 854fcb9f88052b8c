/* The credit in a race: each chain that the search fires is worth the chance of winning with it.
 * So harassing, answering small, holding fire and digging need no rules of their own. */
#pragma once

#include "chain_beam.h"

/* Credits the chain that led to this node, and says whether the line of play ends with it. If it
 * was a small attack or a small answer, it sets the node's `used_small_chain`. */
bool odds_judge_fired(ChainBeam *beam, ChainNode *node, const FiredChain *fired);

void odds_end_future(ChainBeam *beam);

/* These two need a finished future. */
int64_t odds_total_credit(const ChainBeam *beam, int placement);
void odds_prospect(const ChainBeam *beam, Prospect *prospect);
