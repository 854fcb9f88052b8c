#include "chain_beam.h"

#include <string.h>

int K[16] = {300, 1500, 1500, 1, 8};
#define OPTIMISM K[0]
#define HORIZON_MARGIN K[2]
#define BAG_COPIES K[3]
#define SPENT K[4]
enum { GARBAGE_FALL_COST = 400 };

static uint64_t hash_of(const Planes *board, uint64_t salt)
{
    /* Each plane leaves two lanes free, so they are mixed by multiplying and not just by XOR. */
    uint64_t words[sizeof *board / sizeof salt], hash = salt;
    memcpy(words, board, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i += 2) {
        hash = (hash ^ words[i] ^ words[i + 1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

/* Returns the node to fill. In a full layer that is the worst one's, which the value beats. */
static int layer_admit(Layer *layer, int width, int value)
{
    Ranked *const heap = layer->heap;
    int at = 0, node;
    if (layer->count < width) {
        for (at = node = layer->count++; at > 0 && heap[(at - 1) / 2].value > value;
             at = (at - 1) / 2)
            heap[at] = heap[(at - 1) / 2];
    } else {
        node = heap[0].node;
        for (int child = 1; child < width; at = child, child = 2 * at + 1) {
            child += child + 1 < width && heap[child + 1].value < heap[child].value;
            if (heap[child].value >= value)
                break;
            heap[at] = heap[child];
        }
    }
    heap[at] = (Ranked){value, node};
    return node;
}

static void give_credit(Beam *beam, PlacementSet first_moves, int credit)
{
    for (; first_moves; first_moves &= first_moves - 1) {
        int64_t *const best = &beam->future_credit[__builtin_ctz(first_moves)];
        *best = credit > *best ? credit : *best;
    }
}

static void credit_chain(Beam *beam, const Node *node, int points)
{
    const Task *const task = &beam->task;
    const int64_t worth = min_int(points, task->enough_points);
    const int credit = (int)(worth * FULL_CREDIT / task->enough_points);
    const int share =
        1000 - task->haste * beam->depth - 20 * node->garbage_fallen - node->danger / 8;
    give_credit(beam, node->first_moves, credit * share / 1000);
    beam->most_points = max_int(beam->most_points, points);
}

/* The best positions at the end of a future are worth something without having fired. */
static void credit_horizon(Beam *beam, const Layer *layer)
{
    int best = layer->heap[0].value;
    for (int i = 0; i < layer->count; i++)
        best = max_int(best, layer->heap[i].value);
    for (int i = 0; i < layer->count; i++) {
        const Node *const node = &layer->nodes[layer->heap[i].node];
        const int garbage = node->garbage_due + node->garbage_fallen;
        const int behind = best - layer->heap[i].value;
        const int credit = beam->task.patience * HORIZON_MARGIN / (HORIZON_MARGIN + behind);
        const int buried = min_int(garbage, LARGEST_GARBAGE_FALL);
        give_credit(beam, node->first_moves, beam->depth + credit * 50 / (50 + buried * buried));
    }
}

static bool is_fatal(const Planes *board)
{
    return planes_occupied(board)[FATAL_X] >> FATAL_Y;
}

/* Keeps a position if it is new, and among the best so far. */
static void consider(Beam *beam, Layer *layer, Node *node, Links links)
{
    const int width = beam->task.width;
    node->hash = hash_of(&node->board, beam->layer_salt + (uint64_t)node->garbage_due);
    Seen *const seen = &beam->seen[node->hash % SEEN_SLOTS];
    if (seen->check == node->hash >> 32) {
        if (seen->node < layer->count && layer->nodes[seen->node].hash == node->hash)
            layer->nodes[seen->node].first_moves |= node->first_moves;
        return;
    }
    const int to_beat = layer->count == width ? layer->heap[0].value : INT32_MIN;
    const int form = node->path_value + judge_form(&beam->judge, &node->board, links);
    /* The prospect is still the parent's, and one pair seldom adds much to that. */
    if (form + node->prospect + OPTIMISM <= to_beat)
        return;
    *seen = (Seen){(uint32_t)(node->hash >> 32), WIDEST_BEAM};
    node->prospect = judge_prospect(&beam->judge, &node->board, links);
    if (form + node->prospect <= to_beat)
        return;
    node->danger = max_int(node->danger, judge_danger(&beam->judge, &node->board));
    seen->node = layer_admit(layer, width, form + node->prospect);
    layer->nodes[seen->node] = *node;
}

/* Runs the chain that a pair has started, and returns its points. */
static int fire(const Beam *beam, Node *node)
{
    const Task *const task = &beam->task;
    const int before = bits_count(node->board.coloured);
    const int points =
        planes_run_chain(&node->board, &beam->judge.rules).points + task->saved_points;
    const int popped = before - bits_count(node->board.coloured);
    node->path_value += popped * beam->judge.weights.of[WEIGHT_POPPED];
    node->garbage_due = max_int(node->garbage_due - points / task->points_per_block, 0);
    return points;
}

static void take_garbage(const Beam *beam, Node *node)
{
    const int blocks = min_int(node->garbage_due, LARGEST_GARBAGE_FALL);
    /* In the known layers the odd blocks fall where they hurt most. */
    planes_add_garbage(&node->board, blocks, (FATAL_X + beam->futures_done) % FIELD_WIDTH);
    node->garbage_due -= blocks;
    node->garbage_fallen += blocks;
    node->path_value -= blocks * GARBAGE_FALL_COST;
}

/* Plays out all that follows the landing of a pair. */
static void land(Beam *beam, Layer *layer, Node *node)
{
    const Task *const task = &beam->task;
    const PlaneRules *const rules = &beam->judge.rules;
    if (task->dies_at_lock && is_fatal(&node->board))
        return;
    Links links = planes_links(&node->board, rules);
    const int points = bits_any(links_popping(links, rules->minimum)) ? fire(beam, node) : 0;
    const bool hit = node->garbage_due > 0 && beam->depth + 1 >= task->threat.pairs_before;
    if (hit)
        take_garbage(beam, node);
    if (is_fatal(&node->board))
        return;
    if (points > 0) {
        credit_chain(beam, node, points);
        if (points > task->enough_points / SPENT && beam->depth > 0)
            return;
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

static void expand(Beam *beam, Layer *layer, const Node *parent, PairColours colours)
{
    const bool first = beam->depth == 0;
    const Bits tops = planes_tops(&parent->board);
    for (PlacementSet left = first ? beam->task.first_moves
                                   : distinct_placements(&parent->board, colours);
         left; left &= left - 1) {
        const Move move = placement_move(__builtin_ctz(left));
        const int x = move.pair.x;
        const int child_x = x + (move.pair.side == CHILD_RIGHT) - (move.pair.side == CHILD_LEFT);
        Node node = *parent;
        if (first)
            node.first_moves = left & -left;
        node.path_value += (tops[x] != tops[child_x]) * beam->judge.weights.of[WEIGHT_SPLIT];
        planes_drop_pair(&node.board, colours, x, move.pair.side);
        land(beam, layer, &node);
        beam->nodes++;
    }
}

/* Futures come from shuffled bags, so that none is much luckier than another. */
static Cell imagine_block(Beam *beam)
{
    if (beam->bag_left == 0) {
        beam->bag_left = BAG_COPIES * beam->task.colours;
        for (int i = 0; i < beam->bag_left; i++)
            beam->bag[i] = (Cell)(CELL_RED + i % beam->task.colours);
    }
    Cell *const drawn = &beam->bag[random_below(&beam->random, beam->bag_left)];
    const Cell block = *drawn;
    *drawn = beam->bag[--beam->bag_left];
    return block;
}

static PairColours next_pair(Beam *beam)
{
    if (beam->depth < beam->task.known_pairs)
        return beam->task.queue[beam->depth];
    const Cell axis = imagine_block(beam);
    return (PairColours){axis, imagine_block(beam)};
}

static void deepen(Beam *beam)
{
    const Layer *const parents = beam->parents;
    const bool last_known = beam->depth + 1 == beam->task.known_pairs;
    Layer *const layer = last_known ? &beam->known : &beam->layers[parents == beam->layers];
    const PairColours colours = next_pair(beam);
    layer->count = 0;
    beam->layer_salt += 0x94D049BB133111EBU;
    beam->judge.weights = taste_at(beam->task.taste, beam->blocks + 2 * beam->depth);
    /* The better parents are towards the heap's end, and their children set a high bar early. */
    for (int i = parents->count - 1; i >= 0; i--)
        expand(beam, layer, &parents->nodes[parents->heap[i].node], colours);
    beam->parents = layer;
    beam->depth++;

    /* When nothing else tells moves apart, the one that lasts longest is best. */
    PlacementSet alive = 0;
    for (int i = 0; i < layer->count; i++)
        alive |= layer->nodes[i].first_moves;
    give_credit(beam, alive, beam->depth);
    if (last_known)
        memcpy(beam->known_credit, beam->future_credit, sizeof beam->known_credit);
}

static int best_of(const int64_t credit[PLACEMENTS], PlacementSet moves)
{
    int best = __builtin_ctz(moves);
    for (; moves; moves &= moves - 1)
        if (credit[__builtin_ctz(moves)] > credit[best])
            best = __builtin_ctz(moves);
    return best;
}

static void start_at_root(Beam *beam)
{
    Layer *const start = &beam->layers[0];
    start->count = 0;
    start->nodes[layer_admit(start, 1, 0)] =
        (Node){planes_of(&beam->task.field), .garbage_due = beam->task.threat.blocks};
    beam->parents = start;
    beam->depth = 0;
}

/* Leaves the later futures to the leading moves, which then have the whole beam to themselves. */
static void drop_stragglers(Beam *beam)
{
    static const struct {
        int futures, kept;
    } heats[] = {{5, 6}, {10, 4}, {20, 3}, {40, 2}};
    for (int i = 0; i < COUNT_OF(heats); i++) {
        if (heats[i].futures != beam->futures_done || !K[5])
            continue;
        PlacementSet rest = beam->task.first_moves;
        for (int kept = 0; kept < heats[i].kept && rest; kept++)
            rest &= ~(1U << best_of(beam->total_credit, rest));
        beam->task.first_moves &= ~rest;
        start_at_root(beam);
    }
}

static void end_future(Beam *beam)
{
    if (beam->parents->count > 0)
        credit_horizon(beam, beam->parents);
    for (int i = 0; i < PLACEMENTS; i++)
        beam->total_credit[i] += beam->future_credit[i];
    memcpy(beam->future_credit, beam->known_credit, sizeof beam->future_credit);
    beam->finished = ++beam->futures_done == beam->task.futures || beam->known.count == 0;
    beam->parents = &beam->known;
    beam->depth = beam->task.known_pairs;
    beam->bag_left = 0;
    drop_stragglers(beam);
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
    start_at_root(beam);
    const Node *const root = beam->parents->nodes;
    beam->blocks = bits_count(planes_occupied(&root->board));
    beam->random = random_start((uint32_t)hash_of(&root->board, 0), STREAM_DECORATION);
    deepen(beam); /* so that there is a sound move at once */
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

Move beam_move(const Beam *beam)
{
    const int64_t *const credit = beam->futures_done ? beam->total_credit : beam->future_credit;
    return placement_move(best_of(credit, beam->task.first_moves));
}
