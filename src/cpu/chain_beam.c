#include "chain_beam.h"

#include "chain_goal.h"
#include "chain_odds.h"

#include <stdlib.h>
#include <string.h>

/* These are in the evaluator's units, in which one step of a chain is worth about 1000. */
enum {
    MOST_CHAIN_GAIN = 700, /* the most that one pair is expected to add to chain_value */
    GARBAGE_COST = 400,    /* for each block that falls */
    /* In a race a block costs this much both before and after it falls. Otherwise the beam would
     * fill with lines that have only delayed it. */
    RACE_GARBAGE_COST = 300,
    LAMP_VALUE = 700,
    ALL_CLEAR_VALUE = 2500,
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

static bool is_race(const ChainBeam *beam)
{
    return beam->input.race.racer;
}

static bool is_empty(const ChainLayers *layers)
{
    return layers->building.count + layers->after_small_chain.count == 0;
}

/* The time that eval_best_chain took, in nodes. It grows with the length of the chains. */
static int effort_of_chain(int chain_value)
{
    return 2 + max_int(chain_value, 0) / 3000;
}

/* Keeps a position if it is new, and among the best so far. */
static void consider(ChainBeam *beam, ChainLayers *layers, ChainNode *node, Joins joins)
{
    ChainLayer *const layer =
        node->used_small_chain ? &layers->after_small_chain : &layers->building;
    const int width =
        node->used_small_chain ? beam->input.race.small_chain_width : beam->input.width;
    node->hash = hash_of(&node->board, beam->layer_salt + (uint64_t)node->garbage_due +
                                           ((uint64_t)node->lamps << 32) +
                                           ((uint64_t)node->used_small_chain << 48));
    ChainSeenEntry *const seen = &beam->seen[node->hash % SEEN_SLOTS];
    if (seen->check == node->hash >> 32) {
        if (seen->node < layer->count && layer->nodes[seen->node].hash == node->hash)
            layer->nodes[seen->node].first_moves |= node->first_moves;
        return;
    }
    const int to_beat = layer->count == width ? layer->heap[0].value : INT32_MIN;
    int shape_value = node->path_value + eval_shape(&beam->evaluator, &node->board, joins);
    if (is_race(beam))
        shape_value -= min_int(node->garbage_due, LARGEST_GARBAGE_FALL) * RACE_GARBAGE_COST;
    /* Finding a position's best chain is slow, so it is first estimated: node->chain_value still
     * holds the parent's value, and one pair seldom adds more than MOST_CHAIN_GAIN to that. */
    if (shape_value + node->chain_value + MOST_CHAIN_GAIN <= to_beat)
        return;
    *seen = (ChainSeenEntry){(uint32_t)(node->hash >> 32), WIDEST_BEAM};
    node->chain_value = eval_best_chain(&beam->evaluator, &node->board, joins);
    beam->other_effort += effort_of_chain(node->chain_value);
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
        left -= POINTS_A_POPPED_BLOCK * USUAL_MINIMUM * beam->evaluator.rules.step_powers[step];
        node->lamps++;
        node->path_value += LAMP_VALUE;
    }
}

/* A chain uses up the points that were saved, and an all clear saves more for the next. */
static void spend_saved_points(const ChainBeam *beam, ChainNode *node)
{
    const int bonus = beam->input.race.all_clear_points;
    const bool had_bonus = node->saved_points >= bonus;
    const bool all_clear = !bits_any(planes_occupied(&node->board));
    if (bonus > 0)
        node->path_value += (all_clear - had_bonus) * ALL_CLEAR_VALUE;
    node->saved_points = all_clear ? bonus : 0;
}

/* Runs the chain that a pair has started. */
static FiredChain fire(const ChainBeam *beam, ChainNode *node, Millis locked_at)
{
    const ChainSearchInput *const input = &beam->input;
    FiredChain fired = {.blocks_before = planes_count_blocks(&node->board),
                        .popped_before = node->blocks_popped,
                        .garbage_due = node->garbage_due,
                        .locked_at = locked_at};
    const int coloured = bits_count(node->board.coloured);
    const ChainResult chain = planes_run_chain(&node->board, &beam->evaluator.rules);
    fired.points = chain.points + node->saved_points;
    fired.ends_at = node->time += pace_of_chain(&beam->pace, chain.steps);
    if (input->fever.kind != FEVER_NONE)
        light_lamps(beam, node, chain.steps);
    const int popped = coloured - bits_count(node->board.coloured);
    node->blocks_popped += popped;
    node->path_value += popped * beam->evaluator.weights.of[WEIGHT_POPPED];
    node->garbage_due = max_int(node->garbage_due - fired.points / input->points_per_block, 0);
    if (is_race(beam))
        spend_saved_points(beam, node);
    return fired;
}

static void take_garbage(const ChainBeam *beam, ChainNode *node, Millis locked_at)
{
    const Volley held = beam->input.race.held;
    const int live = node->garbage_due - (locked_at < held.falls_at ? held.blocks : 0);
    const int blocks = min_int(live, LARGEST_GARBAGE_FALL);
    if (blocks <= 0)
        return;
    /* Blocks that do not fill a row could fall anywhere. The first future starts them at the fatal
     * column, and each later future one column further on. */
    planes_add_garbage(&node->board, blocks, (FATAL_X + beam->futures_done) % FIELD_WIDTH);
    node->time += beam->pace.garbage;
    node->garbage_due -= blocks;
    node->garbage_fallen += blocks;
    node->path_value -= blocks * (is_race(beam) ? RACE_GARBAGE_COST : GARBAGE_COST);
}

HOT bool is_fatal(const ChainBeam *beam, const ChainNode *node)
{
    return bits_any(planes_occupied(&node->board) >> FATAL_Y & beam->evaluator.fatal_columns);
}

/* Plays out all that follows the landing of a pair. */
static void land(ChainBeam *beam, ChainLayers *layers, ChainNode *node, Millis locked_at)
{
    const ChainSearchInput *const input = &beam->input;
    const PlaneRules *const rules = &beam->evaluator.rules;
    if (input->dies_at_lock && is_fatal(beam, node))
        return;
    const int lamps_before = node->lamps;
    Joins joins = planes_joins(&node->board, rules);
    const bool pops = bits_any(joins_popping(joins, rules->minimum));
    /* In fever time any pop ends a line, since a new seed then takes the place of the field. */
    if (pops && input->fever.is_on) {
        goal_fire_seed(beam, node);
        return;
    }
    const FiredChain fired = pops ? fire(beam, node, locked_at) : (FiredChain){0};
    const bool made_offset = node->lamps > lamps_before;
    if (node->garbage_due > 0 && beam->depth + 1 >= input->threat.pairs_before && !made_offset)
        take_garbage(beam, node, locked_at);
    if (is_fatal(beam, node))
        return;
    if (pops) {
        if (is_race(beam) ? odds_judge_fired(beam, node, &fired)
                          : goal_judge_fired(beam, node, &fired))
            return;
        joins = planes_joins(&node->board, rules);
    }
    consider(beam, layers, node, joins);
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

/* How far one of two blocks must fall after they have locked across a step. */
HOT int split_rows(const Pair *pair, Lanes heights)
{
    const int child_x = pair->x + (pair->facing == CHILD_RIGHT) - (pair->facing == CHILD_LEFT);
    return pair->colours.shape == SHAPE_TWO ? abs(heights[pair->x] - heights[child_x]) : 0;
}

static void expand(ChainBeam *beam, ChainLayers *layers, const ChainNode *parent,
                   PairColours colours)
{
    const bool first = beam->depth == 0;
    const Lanes heights = bits_count_by_column(planes_occupied(&parent->board));
    const int16_t *const weight = beam->evaluator.weights.of;
    PlacementSet left =
        first ? beam->input.first_moves : distinct_placements(beam, &parent->board, colours);
    for (; left; left &= left - 1) {
        const Pair pair = placement_pair(colours, __builtin_ctz(left));
        ChainNode node = *parent;
        if (first)
            node.first_moves = left & -left;
        const int rows = split_rows(&pair, heights);
        const Millis locked_at = parent->time + beam->pace.steering[__builtin_ctz(left)];
        node.time = locked_at + beam->pace.settling[rows];
        node.path_value += (rows > 0) * weight[WEIGHT_SPLIT] +
                           (node.time - parent->time) * weight[WEIGHT_WAIT] / WAIT_UNIT_MS;
        planes_drop_pair(&node.board, pair.colours, pair.x, pair.facing);
        land(beam, layers, &node, locked_at);
        beam->nodes++;
    }
}

/* The better parents lie towards the end of the heap. Expanding them first fills the new layer with
 * good children, so that poor ones are rejected cheaply. */
static void expand_all(ChainBeam *beam, ChainLayers *layers, const ChainLayer *parents,
                       PairColours colours)
{
    for (int i = parents->count - 1; i >= 0; i--)
        expand(beam, layers, &parents->nodes[parents->heap[i].node], colours);
}

static PairColours next_pair(ChainBeam *beam)
{
    if (beam->depth < beam->input.known_pairs)
        return beam->input.queue[beam->depth];
    return future_draw(&beam->bag, beam->input.drop_set.shapes[beam->depth % DROP_SET_LENGTH]);
}

static void deepen(ChainBeam *beam)
{
    const ChainLayers *const parents = beam->parents;
    const bool last_known = beam->depth + 1 == beam->input.known_pairs;
    ChainLayers *const layers = last_known ? &beam->known : &beam->layers[parents == beam->layers];
    const PairColours colours = next_pair(beam);
    layers->building.count = layers->after_small_chain.count = 0;
    beam->layer_salt += 0x94D049BB133111EBU;
    beam->evaluator.weights = params_at(beam->input.params, beam->blocks + 2 * beam->depth);
    expand_all(beam, layers, &parents->building, colours);
    expand_all(beam, layers, &parents->after_small_chain, colours);
    beam->parents = layers;
    beam->depth++;

    /* Each pair survived earns a little credit, so that among equals the move that lives longest
     * wins. */
    beam_give_credit(
        beam, layer_first_moves(&layers->building) | layer_first_moves(&layers->after_small_chain),
        beam->depth);
    /* In a full layer, a first move may have dropped out for lack of room rather than by dying, so
     * it counts as a survivor. */
    if (layers->building.count == beam->input.width && beam->depth > 1)
        beam->future.survivors |= layer_first_moves(&parents->building);
    if (last_known)
        beam->after_known = beam->future;
}

static bool can_afford_a_future(const ChainBeam *beam)
{
    const int64_t effort = beam->nodes + beam->other_effort;
    const int most = beam->input.most_effort;
    return most == 0 || effort + effort / beam->futures_done <= most;
}

static void end_future(ChainBeam *beam)
{
    /* Beside a race's credit this is small, and only tells equal moves apart. */
    goal_judge_unfired(beam, &beam->parents->building);
    if (is_race(beam))
        odds_end_future(beam);
    const PlacementSet survivors =
        is_race(beam) ? 0 : beam->future.survivors | layer_first_moves(&beam->parents->building);
    for (int i = 0; i < PLACEMENTS_OF_ANY_SHAPE; i++)
        beam->total_credit[i] +=
            beam->future.credit[i] + (survivors >> i & 1 ? SURVIVAL_CREDIT : 0);
    beam->finished = ++beam->futures_done == beam->input.futures || is_empty(&beam->known) ||
                     !can_afford_a_future(beam);
    beam->future = beam->after_known;
    beam->parents = &beam->known;
    beam->depth = beam->input.known_pairs;
    future_refill(&beam->bag);
}

/* Whether a long wait for one colour would lose the game. */
static bool fears_a_wait(const ChainBeam *beam)
{
    enum { CROWDED_BLOCKS = 52, HEAVY_GARBAGE = 2 * FIELD_WIDTH, FEW_PAIRS = 8 };
    const ChainSearchInput *const input = &beam->input;
    return beam->blocks >= CROWDED_BLOCKS ||
           (input->race.rival && input->threat.blocks > HEAVY_GARBAGE &&
            input->race.held.falls_at < FEW_PAIRS * beam->pace.usual_pair);
}

void beam_begin(ChainBeam *beam, const ChainSearchInput *input)
{
    memset(beam, 0, sizeof *beam);
    beam->input = *input;
    beam->evaluator = (ChainEvaluator){planes_rules(&input->rules), .colours = input->colours,
                                       .caution = input->caution};
    for (int x = FATAL_X; x < FATAL_X + input->fatal_columns; x++)
        beam->evaluator.fatal_columns |= bits_column(x);
    if (is_race(beam))
        beam->pace = input->race.racer->pace;
    const ChainNode root = {planes_of(&input->field), .garbage_due = input->threat.blocks,
                            .lamps = input->fever.lamps, .saved_points = input->saved_points,
                            .time = input->race.free_at};
    beam->parents = beam->layers;
    beam->parents->building.nodes[layer_admit(&beam->parents->building, 1, 0)] = root;
    beam->blocks = planes_count_blocks(&root.board);
    beam->bag = future_start(input->colours, fears_a_wait(beam),
                             (uint32_t)hash_of(&root.board, input->salt));
    /* Searching one pair now means that beam_move has a safe move even if no more time is given. */
    deepen(beam);
}

bool beam_think(ChainBeam *beam, int nodes)
{
    for (const int64_t until = beam->nodes + nodes; !beam->finished && beam->nodes < until;) {
        if (beam->depth < beam->input.depth && !is_empty(beam->parents))
            deepen(beam);
        else
            end_future(beam);
    }
    return beam->finished;
}

static int64_t credit_so_far(const ChainBeam *beam, int placement)
{
    if (!beam->futures_done)
        return beam->future.credit[placement];
    return is_race(beam) ? odds_total_credit(beam, placement) : beam->total_credit[placement];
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
