#include "chain_goal.h"

/* A position this far behind the best one earns half the credit at the end of a future. One step of
 * a chain is worth about 1000. */
enum { HALF_AS_GOOD = 1500 };

int usual_unfired_credit(const ChainSearchInput *input)
{
    enum { MOST = FULL_CREDIT * 7 / 10, LEAST = FULL_CREDIT / 20, CROWDED = 66, FADING = 24 };
    const FieldPlanes board = planes_of(&input->field);
    const int blocks = planes_count_blocks(&board) + input->depth;
    return clamp_int(MOST * (CROWDED - blocks) / FADING, LEAST, MOST);
}

static void credit_chain(ChainBeam *beam, const ChainNode *node, int points, int popped_before)
{
    const ChainSearchInput *const input = &beam->input;
    const int64_t worth = min_int(points, input->enough_points);
    const int credit = (int)(worth * FULL_CREDIT / input->enough_points);
    /* The share of the credit that the chain keeps, in thousandths. A chain is less certain the
     * later it fires, and the more pops, garbage and danger come before it. */
    const int share = 1000 - input->delay_cost * beam->depth - input->pop_cost * popped_before -
                      20 * node->garbage_fallen - node->danger / 8;
    beam_give_credit(beam, node->first_moves, credit * share / 1000);
    beam->most_points = max_int(beam->most_points, points);
}

/* In fever time a chain is worth its own points and those of all the seeds that can follow it.
 * `pairs` counts the one that sets it off. */
static int seed_credit(const ChainBeam *beam, const ChainNode *node, int pairs, ChainResult chain,
                       bool all_clear)
{
    const ChainSearchInput *const input = &beam->input;
    const int64_t worth =
        min_int(outlook_after_chain(&input->fever, pairs, chain, all_clear), input->enough_points);
    const int share = 1000 - input->delay_cost * (pairs - 1) - node->danger / 64;
    return (int)(worth * FULL_CREDIT / input->enough_points) * share / 1000;
}

/* Credits each position by how near it is to the best of them. */
static void credit_shapes(ChainBeam *beam, const ChainLayer *layer)
{
    int best = layer->heap[0].value;
    for (int i = 0; i < layer->count; i++)
        best = max_int(best, layer->heap[i].value);
    for (int i = 0; i < layer->count; i++) {
        const ChainNode *const node = &layer->nodes[layer->heap[i].node];
        const int garbage = node->garbage_due + node->garbage_fallen;
        const int behind = best - layer->heap[i].value;
        const int credit = beam->input.unfired_credit * HALF_AS_GOOD / (HALF_AS_GOOD + behind);
        /* Seven blocks of garbage halve the credit, and thirty leave almost none. */
        const int buried = min_int(garbage, LARGEST_GARBAGE_FALL);
        beam_give_credit(beam, node->first_moves,
                         beam->depth + credit * 50 / (50 + buried * buried));
    }
}

/* In fever time, credits each position that has not fired with the best chain that it still holds,
 * as if that fired once its key blocks have come. */
static void credit_waiting_seeds(ChainBeam *beam, const ChainLayer *layer)
{
    enum { PAIRS_A_KEY_BLOCK = 2 };
    const PlaneRules *const rules = &beam->evaluator.rules;
    for (const ChainNode *node = layer->nodes; node < layer->nodes + layer->count; node++) {
        Triggers triggers;
        planes_triggers(&node->board, rules, planes_joins(&node->board, rules),
                        node->board.coloured, beam->input.colours, &triggers);
        for (const Trigger *each = triggers.items; each < triggers.items + triggers.count; each++) {
            const int pairs = beam->depth + PAIRS_A_KEY_BLOCK * each->key_blocks;
            const int steps = each->outcome->steps;
            const ChainResult chain = {steps, outlook_seed_points(&beam->input.fever, steps)};
            const int credit = seed_credit(beam, node, pairs, chain, false);
            beam_give_credit(beam, node->first_moves,
                             credit * beam->input.unfired_credit / FULL_CREDIT);
        }
    }
}

void goal_fire_seed(ChainBeam *beam, ChainNode *node)
{
    const ChainResult chain = planes_run_chain(&node->board, &beam->evaluator.rules);
    const bool all_clear = !bits_any(planes_occupied(&node->board));
    beam_give_credit(beam, node->first_moves,
                     seed_credit(beam, node, beam->depth + 1, chain, all_clear));
    beam->future.survivors |= node->first_moves;
}

bool goal_judge_fired(ChainBeam *beam, const ChainNode *node, const FiredChain *fired)
{
    const ChainSearchInput *const input = &beam->input;
    const bool fills_gauge = node->lamps >= FEVER_LAMPS;
    credit_chain(beam, node, fired->points + (fills_gauge ? input->fever.points : 0),
                 fired->popped_before);
    /* Garbage that an offset has only held off must still be answered. */
    const bool is_held_off = input->fever.kind != FEVER_NONE && node->garbage_due > 0;
    if (!fills_gauge && (fired->points <= input->large_chain_points || is_held_off))
        return false;
    beam->future.survivors |= node->first_moves;
    /* The search goes on from a large chain on the first move, because that may have been only a
     * small answer to a small attack. */
    return fills_gauge || beam->depth > 0;
}

void goal_judge_unfired(ChainBeam *beam, const ChainLayer *layer)
{
    if (beam->input.fever.is_on)
        credit_waiting_seeds(beam, layer);
    else if (layer->count > 0)
        credit_shapes(beam, layer);
}
