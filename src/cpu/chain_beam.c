#include "chain_beam.h"

#include <string.h>

/* In the judge's units, in which a step of a chain is about 1000. */
enum {
    OPTIMISM = 700,      /* the most that one pair is expected to add to a prospect */
    HALF_AS_GOOD = 1500, /* as the best position, at the end of a future */
    GARBAGE_FALL_COST = 400,
};

/* So that no chain is worth a real risk of losing. */
enum { SURVIVAL_CREDIT = 10 * FULL_CREDIT };

static uint64_t hash_of(const Planes *board, uint64_t salt)
{
    uint64_t words[sizeof *board / sizeof salt], hash = salt;
    memcpy(words, board, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i += 2) {
        hash = (hash ^ words[i] ^ words[i + 1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static void give_credit(Beam *beam, PlacementSet first_moves, int credit)
{
    for (; first_moves; first_moves &= first_moves - 1) {
        int *const best = &beam->future.credit[__builtin_ctz(first_moves)];
        *best = max_int(*best, credit);
    }
}

static void credit_chain(Beam *beam, const ChainNode *node, int points, int popped_before)
{
    const Task *const task = &beam->task;
    const int64_t worth = min_int(points, task->enough_points);
    const int credit = (int)(worth * FULL_CREDIT / task->enough_points);
    /* In thousandths. A chain is less sure the later it comes, and the more it must get through. */
    const int share = 1000 - task->haste * beam->depth - task->thrift * popped_before -
                      20 * node->garbage_fallen - node->danger / 8;
    give_credit(beam, node->first_moves, credit * share / 1000);
    beam->most_points = max_int(beam->most_points, points);
}

/* The best positions at the end of a future are worth something without having fired. */
static void credit_horizon(Beam *beam, const ChainLayer *layer)
{
    int best = layer->heap[0].value;
    for (int i = 0; i < layer->count; i++)
        best = max_int(best, layer->heap[i].value);
    for (int i = 0; i < layer->count; i++) {
        const ChainNode *const node = &layer->nodes[layer->heap[i].node];
        const int garbage = node->garbage_due + node->garbage_fallen;
        const int behind = best - layer->heap[i].value;
        const int credit = beam->task.patience * HALF_AS_GOOD / (HALF_AS_GOOD + behind);
        /* Seven blocks of garbage halve it, and more leave almost nothing. */
        const int buried = min_int(garbage, LARGEST_GARBAGE_FALL);
        give_credit(beam, node->first_moves, beam->depth + credit * 50 / (50 + buried * buried));
    }
}

/* Keeps a position if it is new, and among the best so far. */
static void consider(Beam *beam, ChainLayer *layer, ChainNode *node, Links links)
{
    const int width = beam->task.width;
    node->hash = hash_of(&node->board, beam->layer_salt + (uint64_t)node->garbage_due);
    ChainSeen *const seen = &beam->seen[node->hash % SEEN_SLOTS];
    if (seen->check == node->hash >> 32) {
        if (seen->node < layer->count && layer->nodes[seen->node].hash == node->hash)
            layer->nodes[seen->node].first_moves |= node->first_moves;
        return;
    }
    const int to_beat = layer->count == width ? layer->heap[0].value : INT32_MIN;
    const int form = node->path_value + judge_form(&beam->judge, &node->board, links);
    /* The prospect is still the parent's. */
    if (form + node->prospect + OPTIMISM <= to_beat)
        return;
    *seen = (ChainSeen){(uint32_t)(node->hash >> 32), WIDEST_BEAM};
    node->prospect = judge_prospect(&beam->judge, &node->board, links);
    if (form + node->prospect <= to_beat)
        return;
    node->danger = max_int(node->danger, judge_danger(&beam->judge, &node->board));
    seen->node = layer_admit(layer, width, form + node->prospect);
    layer->nodes[seen->node] = *node;
}

/* Runs the chain that a pair has started, and returns its points. */
static int fire(const Beam *beam, ChainNode *node)
{
    const Task *const task = &beam->task;
    const int before = bits_count(node->board.coloured);
    const int points =
        planes_run_chain(&node->board, &beam->judge.rules).points + task->saved_points;
    const int popped = before - bits_count(node->board.coloured);
    node->blocks_popped += popped;
    node->path_value += popped * beam->judge.weights.of[WEIGHT_POPPED];
    node->garbage_due = max_int(node->garbage_due - points / task->points_per_block, 0);
    return points;
}

static void take_garbage(const Beam *beam, ChainNode *node)
{
    const int blocks = min_int(node->garbage_due, LARGEST_GARBAGE_FALL);
    /* The odd blocks start at the fatal column, and in later futures at each of the others. */
    planes_add_garbage(&node->board, blocks, (FATAL_X + beam->futures_done) % FIELD_WIDTH);
    node->garbage_due -= blocks;
    node->garbage_fallen += blocks;
    node->path_value -= blocks * GARBAGE_FALL_COST;
}

/* Plays out all that follows the landing of a pair. */
static void land(Beam *beam, ChainLayer *layer, ChainNode *node)
{
    const Task *const task = &beam->task;
    const PlaneRules *const rules = &beam->judge.rules;
    if (task->dies_at_lock && planes_are_fatal(&node->board))
        return;
    const int popped_before = node->blocks_popped;
    Links links = planes_links(&node->board, rules);
    const int points = bits_any(links_popping(links, rules->minimum)) ? fire(beam, node) : 0;
    const bool hit = node->garbage_due > 0 && beam->depth + 1 >= task->threat.pairs_before;
    if (hit)
        take_garbage(beam, node);
    if (planes_are_fatal(&node->board))
        return;
    if (points > 0) {
        credit_chain(beam, node, points, popped_before);
        if (points > task->spent_points) {
            beam->future.survivors |= node->first_moves;
            /* A first move is followed up even so: it may be a small answer to a small threat. */
            if (beam->depth > 0)
                return;
        }
        links = planes_links(&node->board, rules);
    }
    consider(beam, layer, node, links);
}

/* A pair of one colour looks the same when it is turned over. */
static PlacementSet distinct_placements(const Planes *board, PairColours colours)
{
    const PlacementSet unturned = EVERY_COLUMN << CHILD_UP | EVERY_COLUMN << CHILD_RIGHT;
    return planes_placements(board) & (colours.axis == colours.child ? unturned : ~0U);
}

static void expand(Beam *beam, ChainLayer *layer, const ChainNode *parent, PairColours colours)
{
    const bool first = beam->depth == 0;
    const Bits tops = planes_tops(&parent->board);
    PlacementSet left =
        first ? beam->task.first_moves : distinct_placements(&parent->board, colours);
    for (; left; left &= left - 1) {
        const Move move = placement_move(__builtin_ctz(left));
        const int x = move.pair.x;
        const int child_x = x + (move.pair.side == CHILD_RIGHT) - (move.pair.side == CHILD_LEFT);
        ChainNode node = *parent;
        if (first)
            node.first_moves = left & -left;
        node.path_value += (tops[x] != tops[child_x]) * beam->judge.weights.of[WEIGHT_SPLIT];
        planes_drop_pair(&node.board, colours, x, move.pair.side);
        land(beam, layer, &node);
        beam->nodes++;
    }
}

static PairColours next_pair(Beam *beam)
{
    if (beam->depth < beam->task.known_pairs)
        return beam->task.queue[beam->depth];
    return future_draw(&beam->bag);
}

static void deepen(Beam *beam)
{
    const ChainLayer *const parents = beam->parents;
    const bool last_known = beam->depth + 1 == beam->task.known_pairs;
    ChainLayer *const layer = last_known ? &beam->known : &beam->layers[parents == beam->layers];
    const PairColours colours = next_pair(beam);
    layer->count = 0;
    beam->layer_salt += 0x94D049BB133111EBU;
    beam->judge.weights = params_at(beam->task.params, beam->blocks + 2 * beam->depth);
    /* The better parents are towards the heap's end, and their children set a high bar early. */
    for (int i = parents->count - 1; i >= 0; i--)
        expand(beam, layer, &parents->nodes[parents->heap[i].node], colours);
    beam->parents = layer;
    beam->depth++;

    /* When nothing else tells moves apart, the one that lasts longest is best. */
    give_credit(beam, layer_first_moves(layer), beam->depth);
    /* A move that is crowded out of the beam has not been shown to die. */
    if (layer->count == beam->task.width && beam->depth > 1)
        beam->future.survivors |= layer_first_moves(parents);
    if (last_known)
        beam->after_known = beam->future;
}

static void end_future(Beam *beam)
{
    if (beam->parents->count > 0)
        credit_horizon(beam, beam->parents);
    beam->future.survivors |= layer_first_moves(beam->parents);
    for (int i = 0; i < PLACEMENTS; i++)
        beam->total_credit[i] +=
            beam->future.credit[i] + (beam->future.survivors >> i & 1 ? SURVIVAL_CREDIT : 0);
    beam->finished = ++beam->futures_done == beam->task.futures || beam->known.count == 0;
    beam->future = beam->after_known;
    beam->parents = &beam->known;
    beam->depth = beam->task.known_pairs;
    future_refill(&beam->bag);
}

int usual_patience(const Task *task)
{
    enum { MOST = FULL_CREDIT * 7 / 10, LEAST = FULL_CREDIT / 20, CROWDED = 66, FADING = 24 };
    const Planes board = planes_of(&task->field);
    const int blocks = bits_count(planes_occupied(&board)) + task->depth;
    return clamp_int(MOST * (CROWDED - blocks) / FADING, LEAST, MOST);
}

void beam_begin(Beam *beam, const Task *task)
{
    memset(beam, 0, sizeof *beam);
    beam->task = *task;
    beam->judge =
        (Judge){planes_rules(&task->rules), .colours = task->colours, .caution = task->caution};
    const ChainNode root = {planes_of(&task->field), .garbage_due = task->threat.blocks};
    beam->layers[0].nodes[layer_admit(beam->layers, 1, 0)] = root;
    beam->parents = beam->layers;
    beam->blocks = bits_count(planes_occupied(&root.board));
    beam->bag = future_start(task->colours, beam->blocks, (uint32_t)hash_of(&root.board, 0));
    deepen(beam); /* so that there is a move that survives, at once */
}

bool beam_think(Beam *beam, int nodes)
{
    for (const int64_t until = beam->nodes + nodes; !beam->finished && beam->nodes < until;) {
        if (beam->depth < beam->task.depth && beam->parents->count > 0)
            deepen(beam);
        else
            end_future(beam);
    }
    return beam->finished;
}

static int64_t credit_so_far(const Beam *beam, int placement)
{
    return beam->futures_done ? beam->total_credit[placement] : beam->future.credit[placement];
}

Move beam_move(const Beam *beam)
{
    int best = __builtin_ctz(beam->task.first_moves);
    for (PlacementSet left = beam->task.first_moves; left; left &= left - 1)
        if (credit_so_far(beam, __builtin_ctz(left)) > credit_so_far(beam, best))
            best = __builtin_ctz(left);
    return placement_move(best);
}
