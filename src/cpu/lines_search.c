#include "lines_search.h"

#include <string.h>

enum {
    FATAL_SCORE = -100000 * LINE_VALUE,
    SEEN_PER_WIDTH = 256,
    PERFECT_NODES_PER_WIDTH = 400,
    MOST_PERFECT_NODES = 30000,
    /* A perfect clear is underrated beside the beam's best line, which is the luckiest estimate of
     * thousands and may be searched further. This makes up for that. */
    PERFECT_BONUS = 4 * LINE_VALUE,
};

_Static_assert(sizeof(LinesSearch) <= 24 << 20, "the CPU's share of memory");

static void heap_push(LinesLayer *layer, LinesCandidate candidate)
{
    if (layer->heap_size == MOST_CANDIDATES)
        layer->heap_size--; /* drops a leaf of the heap, which has a low score */
    int at = layer->heap_size++;
    for (; at > 0 && layer->heap[(at - 1) / 2].score < candidate.score; at = (at - 1) / 2)
        layer->heap[at] = layer->heap[(at - 1) / 2];
    layer->heap[at] = candidate;
}

static LinesCandidate heap_pop(LinesLayer *layer)
{
    LinesCandidate *const heap = layer->heap;
    const LinesCandidate best = heap[0], last = heap[--layer->heap_size];
    int at = 0;
    for (int child; (child = 2 * at + 1) < layer->heap_size; at = child) {
        child += child + 1 < layer->heap_size && heap[child + 1].score > heap[child].score;
        if (heap[child].score <= last.score)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static uint64_t hash_of(const LinesPosition *position, int depth, AttackTable table)
{
    const Streak streak = position->streak;
    uint64_t hash =
        (uint64_t)(depth | position->spare << 4 | (streak.difficult > 0) << 8 |
                   (streak.clears & 31) << 9 | position->incoming << 14 | position->lift << 22);
    if (table == ATTACKS_LEAGUE)
        hash |= (uint64_t)streak.difficult << 32;
    const RowMask *const columns = position->stack.columns;
#pragma GCC unroll 5
    for (int x = 0; x < BOARD_WIDTH; x += 2) {
        /* Swapped, because a product mixes upwards and the busy rows are the high bits. */
        hash += __builtin_bswap64((uint64_t)columns[x] << 32 | columns[x + 1]);
        hash *= UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash;
}

/* False when another order of moves has reached this position, with at least this gain. */
static bool is_new_or_better(LinesSearch *search, const LinesPosition *position, int depth,
                             int gain)
{
    const uint64_t hash = hash_of(position, depth, search->input.rules.attacks);
    LinesSeenEntry *const seen = &search->seen[hash >> 32 & search->seen_mask];
    if (seen->check == (uint32_t)hash && seen->gain >= gain)
        return false;
    *seen = (LinesSeenEntry){(uint32_t)hash, gain};
    return true;
}

static const LinesPosition *parent_position(const LinesSearch *search, int depth, int parent)
{
    return depth ? &search->layers[depth - 1].nodes[parent].position : &search->input.position;
}

static int first_move_of(const LinesSearch *search, int depth, int parent)
{
    return depth ? search->layers[depth - 1].nodes[parent].first_move : parent;
}

/* A penalty for a high stack in the middle of a line of play. The network scores only the position
 * at its end, but garbage may arrive before that. */
static int risk(const LinesSearchInput *input, LinesOutcome outcome)
{
    enum { SAFE_HEADROOM = 9 };
    const int shortfall = input->under_fire ? max_int(SAFE_HEADROOM - outcome.headroom, 0) : 0;
    return shortfall * shortfall * input->params.caution;
}

/* The network knows nothing of Surge, so each back-to-back counts as the line that it will add to
 * one. Releasing a Surge then gains little by itself, and waits until it is of use. */
static int charge_value(const LinesSearchInput *input, Streak streak)
{
    if (input->rules.attacks != ATTACKS_LEAGUE)
        return 0;
    const int64_t thousandths =
        (int64_t)streak_back_to_back(streak) * (PERMILLE + input->rules.margin_permille);
    return (int)(thousandths * input->params.attack_value / PERMILLE);
}

/* Plays and scores a candidate, and keeps it for later expansion. On entry, candidate.gain is its
 * parent's gain. */
static void consider(LinesSearch *search, int depth, LinesCandidate candidate, Millis time)
{
    const LinesSearchInput *const input = &search->input;
    const LinesEvalParams *const params = &input->params;
    LinesLayer *const layer = &search->layers[depth];
    LinesPosition position = *parent_position(search, depth, candidate.parent);
    const LinesOutcome outcome = position_play(&position, candidate.landing,
                                               queue_kind_at(&input->queue, depth), &input->rules);
    search->nodes++;
    const int earned = outcome.attack * params->attack_value - time * params->second_cost / 1000 -
                       risk(input, outcome);
    candidate.gain += earned * layer->discount / LINE_VALUE;
    if (outcome.fatal ? depth > 0 : !is_new_or_better(search, &position, depth, candidate.gain))
        return;
    const int stack_value = params->network
                                ? network_value(params->network, &position, &layer->context)
                                : heuristic_value(&params->penalties, &position);
    const int worth = stack_value + charge_value(input, position.streak);
    const int later = layer->discount * DISCOUNT / LINE_VALUE;
    candidate.score = candidate.gain + (int)((int64_t)worth * later / LINE_VALUE);
    if (outcome.fatal)
        candidate.score += FATAL_SCORE; /* it is chosen only if every first move loses */
    else if (depth + 1 < input->depth)
        heap_push(layer, candidate);
    if (depth > search->best_depth ||
        (depth == search->best_depth && candidate.score > search->best_score)) {
        search->best_depth = depth;
        search->best_score = candidate.score;
        search->best_first_move = first_move_of(search, depth, candidate.parent);
    }
}

static void find_landings(Landings *found, const LinesSearchInput *input, const LinesPosition *from,
                          Tile kind)
{
    LandingRules rules = input->rules.landing;
    rules.after_clear = from->streak.clears > 0;
    landings_find_under(found, &from->stack, kind, &rules);
}

static void expand_best(LinesSearch *search, int depth)
{
    const LinesSearchInput *const input = &search->input;
    LinesLayer *const layer = &search->layers[depth];
    const LinesCandidate best = heap_pop(layer);
    const uint16_t index = (uint16_t)layer->node_count++;
    LinesNode *const node = &layer->nodes[index];
    *node = (LinesNode){*parent_position(search, depth, best.parent),
                        first_move_of(search, depth, best.parent)};
    position_play(&node->position, best.landing, queue_kind_at(&input->queue, depth),
                  &input->rules);

    const Tile kinds[] = {input->queue.kinds[depth + 1], node->position.spare};
    for (int k = 0; k < (kinds[0] == kinds[1] ? 1 : 2); k++) {
        Landings found;
        find_landings(&found, input, &node->position, kinds[k]);
        for (int i = 0; i < found.count; i++) {
            const Landing landing = found.items[i];
            const int soft_rows = landing.tucked ? max_int(ENTRY_Y - landing.spot.y, 0) : 0;
            consider(search, depth + 1, (LinesCandidate){0, best.gain, index, landing},
                     soft_rows * input->soft_row_time);
        }
    }
}

/* Scores the line that the perfect-clear search has just found, and keeps it if it is the best. */
static void consider_perfect(LinesSearch *search, int first_move)
{
    const LinesSearchInput *const input = &search->input;
    const PerfectSearch *const found = &search->perfect;
    LinesPosition position = input->position;
    int score = PERFECT_BONUS, discount = LINE_VALUE;
    for (int i = 0; i < found->pieces; i++) {
        const Tile first = queue_kind_at(&input->queue, i);
        const int attack = position_play(&position, found->moves[i], first, &input->rules).attack;
        score += (attack * input->params.attack_value - USUAL_ATTACK) * discount / LINE_VALUE;
        discount = discount * DISCOUNT / LINE_VALUE;
    }
    const FeatureContext context = feature_context(&input->queue, found->pieces, input->under_fire);
    const int worth = network_value(input->params.network, &position, &context) +
                      charge_value(input, position.streak);
    score += (int)((int64_t)worth * discount / LINE_VALUE);
    if (search->perfect_first_move < 0 || score > search->perfect_score) {
        search->perfect_score = score;
        search->perfect_first_move = first_move;
    }
}

static void seek_perfect_clears(LinesSearch *search, int most_pieces)
{
    const LinesSearchInput *const input = &search->input;
    PerfectSearch *const perfect = &search->perfect;
    perfect->queue = &input->queue;
    perfect->rules = &input->rules;
    perfect->nodes_left = min_int(input->width * PERFECT_NODES_PER_WIDTH, MOST_PERFECT_NODES);
    for (int rows = 1; rows <= PERFECT_MOST_ROWS; rows++) {
        if (!perfect_aim(perfect, &input->position, rows, most_pieces))
            continue;
        for (int i = 0; i < input->first_move_count; i++)
            if (perfect_follows(perfect, &input->position, input->first_moves[i].landing))
                consider_perfect(search, i);
    }
}

void lines_search_allow_all_moves(LinesSearchInput *input)
{
    const Tile kinds[] = {input->position.spare, queue_kind_at(&input->queue, 0)};
    input->first_move_count = 0;
    for (int k = 0; k < (kinds[1] == TILE_NONE || kinds[0] == kinds[1] ? 1 : 2); k++) {
        Landings found;
        find_landings(&found, input, &input->position, kinds[k]);
        for (int i = 0; i < found.count && input->first_move_count < MOST_FIRST_MOVES; i++)
            input->first_moves[input->first_move_count++] = (FirstMove){found.items[i], 0};
    }
}

void lines_search_begin(LinesSearch *search)
{
    LinesSearchInput *const input = &search->input;
    search->perfect_first_move = -1;
    /* A perfect clear may end with the spare, so it can be a piece longer than the queue. */
    if (input->params.network)
        seek_perfect_clears(search, min_int(input->depth, input->queue.count + 1));
    input->depth = max_int(min_int(input->depth, input->queue.count), 1);
    search->depth = 0;
    search->left_in_sweep = input->sweep;
    search->sweep_grew = false;
    search->done = input->depth == 1;
    search->best_depth = -1;
    search->nodes = 0;

    /* A narrow search clears, and keeps in the cache, only as much of the table as it needs. */
    uint32_t seen_count = MOST_SEEN;
    while (seen_count > (uint32_t)input->width * SEEN_PER_WIDTH)
        seen_count /= 2;
    search->seen_mask = seen_count - 1;
    memset(search->seen, 0, seen_count * sizeof *search->seen);

    for (int depth = 0, discount = LINE_VALUE; depth < input->depth; depth++) {
        LinesLayer *const layer = &search->layers[depth];
        layer->context = feature_context(&input->queue, depth + 1, input->under_fire);
        layer->discount = discount;
        layer->heap_size = layer->node_count = 0;
        discount = discount * DISCOUNT / LINE_VALUE;
    }
    for (int i = 0; i < input->first_move_count; i++) {
        const FirstMove *const first_move = &input->first_moves[i];
        consider(search, 0, (LinesCandidate){0, 0, (uint16_t)i, first_move->landing},
                 first_move->time);
    }
}

bool lines_search_think(LinesSearch *search, int nodes)
{
    const LinesSearchInput *const input = &search->input;
    for (const int64_t limit = search->nodes + nodes; !search->done && search->nodes < limit;) {
        const LinesLayer *const layer = &search->layers[search->depth];
        if (search->left_in_sweep > 0 && layer->heap_size > 0 && layer->node_count < input->width) {
            expand_best(search, search->depth);
            search->left_in_sweep--;
            search->sweep_grew = true;
            continue;
        }
        search->left_in_sweep = input->sweep;
        if (++search->depth == input->depth - 1) {
            search->depth = 0;
            search->done = !search->sweep_grew;
            search->sweep_grew = false;
        }
    }
    return search->done;
}

/* A perfect clear may be of any length, so its score leaves out the usual attack of each piece. */
static bool prefers_perfect_clear(const LinesSearch *search)
{
    int usual = 0;
    for (int depth = 0; depth <= search->best_depth; depth++)
        usual += USUAL_ATTACK * search->layers[depth].discount / LINE_VALUE;
    return search->perfect_first_move >= 0 && search->perfect_score + usual >= search->best_score;
}

const Landing *lines_search_best(const LinesSearch *search)
{
    if (search->best_depth < 0)
        return NULL;
    const int best =
        prefers_perfect_clear(search) ? search->perfect_first_move : search->best_first_move;
    return &search->input.first_moves[best].landing;
}
