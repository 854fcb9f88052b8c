#include "chain_beam.h"

#include <string.h>

/* These are in the evaluator's units, in which one step of a chain is worth about 1000. */
enum {
    MOST_CHAIN_GAIN = 700, /* the most that one pair is expected to add to chain_value */
    /* A position this far behind the best one earns half the credit at the end of a future. */
    HALF_AS_GOOD = 1500,
    GARBAGE_FALL_COST = 400,
    LAMP_VALUE = 700,
};

/* Staying alive earns far more than any chain, so that no chain is worth a real risk of losing. */
enum { SURVIVAL_CREDIT = 10 * FULL_CREDIT };

static uint64_t hash_of(const FieldPlanes *board, uint64_t salt)
{
    uint64_t words[sizeof *board / sizeof salt], hash = salt;
    memcpy(words, board, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i += 2) {
        hash = (hash ^ words[i] ^ words[i + 1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static void give_credit(ChainBeam *beam, PlacementSet first_moves, int credit)
{
    for (; first_moves; first_moves &= first_moves - 1) {
        int *const best = &beam->future.credit[__builtin_ctz(first_moves)];
        *best = max_int(*best, credit);
    }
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
    give_credit(beam, node->first_moves, credit * share / 1000);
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

/* At the end of a future, credits the positions that have not fired, by how near each is to the
 * best of them. */
static void credit_horizon(ChainBeam *beam, const ChainLayer *layer)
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
        give_credit(beam, node->first_moves, beam->depth + credit * 50 / (50 + buried * buried));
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
            give_credit(beam, node->first_moves, credit * beam->input.unfired_credit / FULL_CREDIT);
        }
    }
}

/* Keeps a position if it is new, and among the best so far. */
static void consider(ChainBeam *beam, ChainLayer *layer, ChainNode *node, Joins joins)
{
    const int width = beam->input.width;
    node->hash = hash_of(&node->board, beam->layer_salt + (uint64_t)node->garbage_due +
                                           ((uint64_t)node->lamps << 32));
    ChainSeenEntry *const seen = &beam->seen[node->hash % SEEN_SLOTS];
    if (seen->check == node->hash >> 32) {
        if (seen->node < layer->count && layer->nodes[seen->node].hash == node->hash)
            layer->nodes[seen->node].first_moves |= node->first_moves;
        return;
    }
    const int to_beat = layer->count == width ? layer->heap[0].value : INT32_MIN;
    const int shape_value = node->path_value + eval_shape(&beam->evaluator, &node->board, joins);
    /* Finding a position's best chain is slow, so it is first estimated: node->chain_value still
     * holds the parent's value, and one pair seldom adds more than MOST_CHAIN_GAIN to that. */
    if (shape_value + node->chain_value + MOST_CHAIN_GAIN <= to_beat)
        return;
    *seen = (ChainSeenEntry){(uint32_t)(node->hash >> 32), WIDEST_BEAM};
    node->chain_value = eval_best_chain(&beam->evaluator, &node->board, joins);
    if (shape_value + node->chain_value <= to_beat)
        return;
    node->danger = max_int(node->danger, eval_danger(&beam->evaluator, &node->board));
    seen->node = layer_admit(layer, width, shape_value + node->chain_value);
    layer->nodes[seen->node] = *node;
}

/* Each step lights a lamp while any garbage is left for it to cancel. */
static void light_lamps(const ChainBeam *beam, ChainNode *node, int steps)
{
    int left = node->garbage_due * beam->input.points_per_block;
    for (int step = 0; step < steps && left > 0; step++) {
        left -= 10 * USUAL_MINIMUM * beam->evaluator.rules.step_powers[step];
        node->lamps++;
        node->path_value += LAMP_VALUE;
    }
}

/* Runs the chain that a pair has started, and returns its points. */
static int fire(const ChainBeam *beam, ChainNode *node)
{
    const ChainSearchInput *const input = &beam->input;
    const int before = bits_count(node->board.coloured);
    const ChainResult chain = planes_run_chain(&node->board, &beam->evaluator.rules);
    const int points = chain.points + input->saved_points;
    if (input->fever.kind != FEVER_NONE)
        light_lamps(beam, node, chain.steps);
    const int popped = before - bits_count(node->board.coloured);
    node->blocks_popped += popped;
    node->path_value += popped * beam->evaluator.weights.of[WEIGHT_POPPED];
    node->garbage_due = max_int(node->garbage_due - points / input->points_per_block, 0);
    return points;
}

static void take_garbage(const ChainBeam *beam, ChainNode *node)
{
    const int blocks = min_int(node->garbage_due, LARGEST_GARBAGE_FALL);
    /* Blocks that do not fill a row could fall anywhere. The first future starts them at the fatal
     * column, and each later future one column further on. */
    planes_add_garbage(&node->board, blocks, (FATAL_X + beam->futures_done) % FIELD_WIDTH);
    node->garbage_due -= blocks;
    node->garbage_fallen += blocks;
    node->path_value -= blocks * GARBAGE_FALL_COST;
}

HOT bool is_fatal(const ChainBeam *beam, const ChainNode *node)
{
    return bits_any(planes_occupied(&node->board) >> FATAL_Y & beam->evaluator.fatal_columns);
}

/* In fever time any pop ends a line, since a new seed then takes the place of the field. */
static void fire_seed(ChainBeam *beam, ChainNode *node)
{
    const ChainResult chain = planes_run_chain(&node->board, &beam->evaluator.rules);
    const bool all_clear = !bits_any(planes_occupied(&node->board));
    give_credit(beam, node->first_moves,
                seed_credit(beam, node, beam->depth + 1, chain, all_clear));
    beam->future.survivors |= node->first_moves;
}

/* Credits a chain on the player's own field, and says whether the line ends with it. */
static bool ends_line(ChainBeam *beam, const ChainNode *node, int points, int popped_before)
{
    const ChainSearchInput *const input = &beam->input;
    const bool fills_gauge = node->lamps >= FEVER_LAMPS;
    credit_chain(beam, node, points + (fills_gauge ? input->fever.points : 0), popped_before);
    /* Garbage that an offset has only held off must still be answered. */
    const bool is_held_off = input->fever.kind != FEVER_NONE && node->garbage_due > 0;
    if (!fills_gauge && (points <= input->large_chain_points || is_held_off))
        return false;
    beam->future.survivors |= node->first_moves;
    /* The search goes on from a large chain on the first move, because that may have been only a
     * small answer to a small attack. */
    return fills_gauge || beam->depth > 0;
}

/* Plays out all that follows the landing of a pair. */
static void land(ChainBeam *beam, ChainLayer *layer, ChainNode *node)
{
    const ChainSearchInput *const input = &beam->input;
    const PlaneRules *const rules = &beam->evaluator.rules;
    if (input->dies_at_lock && is_fatal(beam, node))
        return;
    const int popped_before = node->blocks_popped, lamps_before = node->lamps;
    Joins joins = planes_joins(&node->board, rules);
    const bool pops = bits_any(joins_popping(joins, rules->minimum));
    if (pops && input->fever.is_on) {
        fire_seed(beam, node);
        return;
    }
    const int points = pops ? fire(beam, node) : 0;
    const bool made_offset = node->lamps > lamps_before;
    if (node->garbage_due > 0 && beam->depth + 1 >= input->threat.pairs_before && !made_offset)
        take_garbage(beam, node);
    if (is_fatal(beam, node))
        return;
    if (pops) {
        if (ends_line(beam, node, points, popped_before))
            return;
        joins = planes_joins(&node->board, rules);
    }
    consider(beam, layer, node, joins);
}

/* Two blocks of one colour look the same when they are turned over. */
static PlacementSet distinct_placements(const ChainBeam *beam, const FieldPlanes *board,
                                        PairColours colours)
{
    const PlacementSet unturned = EVERY_COLUMN << CHILD_UP | EVERY_COLUMN << CHILD_RIGHT;
    if (colours.shape != SHAPE_TWO)
        return planes_placements_of(board, colours.shape, beam->input.colours);
    return planes_placements(board) & (colours.axis == colours.child ? unturned : ~0U);
}

/* Whether two blocks lie across a step, so that one must fall further, which takes time. */
HOT bool splits(const Pair *pair, FieldBits tops)
{
    const int child_x = pair->x + (pair->facing == CHILD_RIGHT) - (pair->facing == CHILD_LEFT);
    return pair->colours.shape == SHAPE_TWO && tops[pair->x] != tops[child_x];
}

static void expand(ChainBeam *beam, ChainLayer *layer, const ChainNode *parent, PairColours colours)
{
    const bool first = beam->depth == 0;
    const FieldBits tops = planes_tops(&parent->board);
    PlacementSet left =
        first ? beam->input.first_moves : distinct_placements(beam, &parent->board, colours);
    for (; left; left &= left - 1) {
        const Pair pair = placement_pair(colours, __builtin_ctz(left));
        ChainNode node = *parent;
        if (first)
            node.first_moves = left & -left;
        node.path_value += splits(&pair, tops) * beam->evaluator.weights.of[WEIGHT_SPLIT];
        planes_drop_pair(&node.board, pair.colours, pair.x, pair.facing);
        land(beam, layer, &node);
        beam->nodes++;
    }
}

static PairColours next_pair(ChainBeam *beam)
{
    if (beam->depth < beam->input.known_pairs)
        return beam->input.queue[beam->depth];
    return future_draw(&beam->bag, beam->input.drop_set.shapes[beam->depth % DROP_SET_LENGTH]);
}

static void deepen(ChainBeam *beam)
{
    const ChainLayer *const parents = beam->parents;
    const bool last_known = beam->depth + 1 == beam->input.known_pairs;
    ChainLayer *const layer = last_known ? &beam->known : &beam->layers[parents == beam->layers];
    const PairColours colours = next_pair(beam);
    layer->count = 0;
    beam->layer_salt += 0x94D049BB133111EBU;
    beam->evaluator.weights = params_at(beam->input.params, beam->blocks + 2 * beam->depth);
    /* The better parents lie towards the end of the heap. Expanding them first fills the layer with
     * good children, so that poor ones are rejected cheaply. */
    for (int i = parents->count - 1; i >= 0; i--)
        expand(beam, layer, &parents->nodes[parents->heap[i].node], colours);
    beam->parents = layer;
    beam->depth++;

    /* Each pair survived earns a little credit, so that among equals the move that lives longest
     * wins. */
    give_credit(beam, layer_first_moves(layer), beam->depth);
    /* In a full layer, a first move may have dropped out for lack of room rather than by dying, so
     * it counts as a survivor. */
    if (layer->count == beam->input.width && beam->depth > 1)
        beam->future.survivors |= layer_first_moves(parents);
    if (last_known)
        beam->after_known = beam->future;
}

static void end_future(ChainBeam *beam)
{
    if (beam->input.fever.is_on)
        credit_waiting_seeds(beam, beam->parents);
    else if (beam->parents->count > 0)
        credit_horizon(beam, beam->parents);
    beam->future.survivors |= layer_first_moves(beam->parents);
    for (int i = 0; i < PLACEMENTS_OF_ANY_SHAPE; i++)
        beam->total_credit[i] +=
            beam->future.credit[i] + (beam->future.survivors >> i & 1 ? SURVIVAL_CREDIT : 0);
    beam->finished = ++beam->futures_done == beam->input.futures || beam->known.count == 0;
    beam->future = beam->after_known;
    beam->parents = &beam->known;
    beam->depth = beam->input.known_pairs;
    future_refill(&beam->bag);
}

int usual_unfired_credit(const ChainSearchInput *input)
{
    enum { MOST = FULL_CREDIT * 7 / 10, LEAST = FULL_CREDIT / 20, CROWDED = 66, FADING = 24 };
    const FieldPlanes board = planes_of(&input->field);
    const int blocks = bits_count(planes_occupied(&board)) + input->depth;
    return clamp_int(MOST * (CROWDED - blocks) / FADING, LEAST, MOST);
}

void beam_begin(ChainBeam *beam, const ChainSearchInput *input)
{
    memset(beam, 0, sizeof *beam);
    beam->input = *input;
    beam->evaluator = (ChainEvaluator){planes_rules(&input->rules), .colours = input->colours,
                                       .caution = input->caution};
    for (int x = FATAL_X; x < FATAL_X + input->fatal_columns; x++)
        beam->evaluator.fatal_columns |= bits_column(x);
    const ChainNode root = {planes_of(&input->field), .garbage_due = input->threat.blocks,
                            .lamps = input->fever.lamps};
    beam->layers[0].nodes[layer_admit(beam->layers, 1, 0)] = root;
    beam->parents = beam->layers;
    beam->blocks = bits_count(planes_occupied(&root.board));
    beam->bag = future_start(input->colours, beam->blocks, (uint32_t)hash_of(&root.board, 0));
    /* Searching one pair now means that beam_move has a safe move even if no more time is given. */
    deepen(beam);
}

bool beam_think(ChainBeam *beam, int nodes)
{
    for (const int64_t until = beam->nodes + nodes; !beam->finished && beam->nodes < until;) {
        if (beam->depth < beam->input.depth && beam->parents->count > 0)
            deepen(beam);
        else
            end_future(beam);
    }
    return beam->finished;
}

static int64_t credit_so_far(const ChainBeam *beam, int placement)
{
    return beam->futures_done ? beam->total_credit[placement] : beam->future.credit[placement];
}

Move beam_move(const ChainBeam *beam)
{
    int best = __builtin_ctz(beam->input.first_moves);
    for (PlacementSet left = beam->input.first_moves; left; left &= left - 1)
        if (credit_so_far(beam, __builtin_ctz(left)) > credit_so_far(beam, best))
            best = __builtin_ctz(left);
    const Pair pair = placement_pair(beam->input.queue[0], best);
    return move_of_pair(&pair);
}
