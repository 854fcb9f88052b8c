#include "lines_search.h"

#include <string.h>

enum { FATAL_SCORE = -100000 * LINE_VALUE, SEEN_PER_WIDTH = 256 };

_Static_assert(sizeof(Search) <= 24 << 20, "the CPU's share of memory");

static void heap_push(LinesLayer *layer, Candidate candidate)
{
    if (layer->heap_size == MOST_CANDIDATES)
        layer->heap_size--; /* a leaf of the heap, and so of little worth */
    int at = layer->heap_size++;
    for (; at > 0 && layer->heap[(at - 1) / 2].score < candidate.score; at = (at - 1) / 2)
        layer->heap[at] = layer->heap[(at - 1) / 2];
    layer->heap[at] = candidate;
}

static Candidate heap_pop(LinesLayer *layer)
{
    Candidate *const heap = layer->heap;
    const Candidate best = heap[0], last = heap[--layer->heap_size];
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

static uint64_t hash_of(const LinesPosition *position, int depth)
{
    const Streak streak = position->streak;
    uint64_t hash =
        (uint64_t)(depth | position->spare << 4 | streak.difficult << 8 |
                   (streak.clears & 31) << 9 | position->incoming << 14 | position->lift << 22);
    const Rows *const columns = position->stack.columns;
#pragma GCC unroll 5
    for (int x = 0; x < BOARD_WIDTH; x += 2) {
        /* Swapped, because a product mixes upwards and the busy rows are the high bits. */
        hash += __builtin_bswap64((uint64_t)columns[x] << 32 | columns[x + 1]);
        hash *= UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash;
}

/* False when other moves have led here already, and earned no less. */
static bool is_news(Search *search, const LinesPosition *position, int depth, int gain)
{
    const uint64_t hash = hash_of(position, depth);
    LinesSeen *const seen = &search->seen[hash >> 32 & search->seen_mask];
    if (seen->check == (uint32_t)hash && seen->gain >= gain)
        return false;
    *seen = (LinesSeen){(uint32_t)hash, gain};
    return true;
}

static Tile kind_at(const Queue *queue, int depth)
{
    return depth < queue->count ? queue->kinds[depth] : TILE_NONE;
}

static const LinesPosition *parent_position(const Search *search, int depth, int parent)
{
    return depth ? &search->layers[depth - 1].nodes[parent].position : &search->problem.position;
}

static int opening_of(const Search *search, int depth, int parent)
{
    return depth ? search->layers[depth - 1].nodes[parent].opening : parent;
}

/* The network allows for garbage after a line of play, and this for garbage in the course of it. */
static int risk(const Problem *problem, LinesOutcome outcome)
{
    enum { SAFE_HEADROOM = 9 };
    const int shortfall = problem->under_fire ? max_int(SAFE_HEADROOM - outcome.headroom, 0) : 0;
    return shortfall * shortfall * problem->params.caution;
}

/* The candidate comes with its parent's gain. */
static void consider(Search *search, int depth, Candidate candidate, Millis time)
{
    const Problem *const problem = &search->problem;
    const LinesEvalParams *const params = &problem->params;
    LinesLayer *const layer = &search->layers[depth];
    LinesPosition position = *parent_position(search, depth, candidate.parent);
    const LinesOutcome outcome =
        position_play(&position, candidate.landing, kind_at(&problem->queue, depth));
    search->nodes++;
    const int earned = outcome.attack * params->attack_value - time * params->second_cost / 1000 -
                       risk(problem, outcome);
    candidate.gain += earned * layer->patience / LINE_VALUE;
    if (outcome.fatal ? depth > 0 : !is_news(search, &position, depth, candidate.gain))
        return;
    const int worth = params->network ? network_value(params->network, &position, &layer->outlook)
                                      : tidiness_value(&params->tidiness, &position);
    const int later = layer->patience * PATIENCE / LINE_VALUE;
    candidate.score = candidate.gain + (int)((int64_t)worth * later / LINE_VALUE);
    if (outcome.fatal)
        candidate.score += FATAL_SCORE; /* still a move, if there is no other */
    else if (depth + 1 < problem->depth)
        heap_push(layer, candidate);
    if (depth > search->best_depth ||
        (depth == search->best_depth && candidate.score > search->best_score)) {
        search->best_depth = depth;
        search->best_score = candidate.score;
        search->best_opening = opening_of(search, depth, candidate.parent);
    }
}

static void expand_best(Search *search, int depth)
{
    const Problem *const problem = &search->problem;
    LinesLayer *const layer = &search->layers[depth];
    const Candidate best = heap_pop(layer);
    const uint16_t index = (uint16_t)layer->node_count++;
    LinesNode *const node = &layer->nodes[index];
    *node = (LinesNode){*parent_position(search, depth, best.parent),
                        opening_of(search, depth, best.parent)};
    position_play(&node->position, best.landing, kind_at(&problem->queue, depth));

    const Tile kinds[] = {problem->queue.kinds[depth + 1], node->position.spare};
    for (int k = 0; k < (kinds[0] == kinds[1] ? 1 : 2); k++) {
        Landings found;
        landings_find(&found, &node->position.stack, kinds[k], problem->gravity);
        for (int i = 0; i < found.count; i++) {
            const Landing landing = found.items[i];
            const int soft_rows = landing.tucked ? max_int(ENTRY_Y - landing.spot.y, 0) : 0;
            consider(search, depth + 1, (Candidate){0, best.gain, index, landing},
                     soft_rows * problem->soft_row_time);
        }
    }
}

void problem_open_freely(Problem *problem)
{
    const Tile kinds[] = {problem->position.spare, kind_at(&problem->queue, 0)};
    problem->opening_count = 0;
    for (int k = 0; k < (kinds[1] == TILE_NONE || kinds[0] == kinds[1] ? 1 : 2); k++) {
        Landings found;
        landings_find(&found, &problem->position.stack, kinds[k], problem->gravity);
        for (int i = 0; i < found.count && problem->opening_count < MOST_OPENINGS; i++)
            problem->openings[problem->opening_count++] = (Opening){found.items[i], 0};
    }
}

void search_begin(Search *search)
{
    Problem *const problem = &search->problem;
    problem->depth = max_int(min_int(problem->depth, problem->queue.count), 1);
    search->depth = 0;
    search->left_in_sweep = problem->sweep;
    search->sweep_grew = false;
    search->done = problem->depth == 1;
    search->best_depth = -1;
    search->nodes = 0;

    /* A narrow search clears, and keeps in the cache, only as much of the table as it needs. */
    uint32_t seen_count = MOST_SEEN;
    while (seen_count > (uint32_t)problem->width * SEEN_PER_WIDTH)
        seen_count /= 2;
    search->seen_mask = seen_count - 1;
    memset(search->seen, 0, seen_count * sizeof *search->seen);

    for (int depth = 0, patience = LINE_VALUE; depth < problem->depth; depth++) {
        LinesLayer *const layer = &search->layers[depth];
        layer->outlook = outlook_of(&problem->queue, depth + 1, problem->under_fire);
        layer->patience = patience;
        layer->heap_size = layer->node_count = 0;
        patience = patience * PATIENCE / LINE_VALUE;
    }
    for (int i = 0; i < problem->opening_count; i++) {
        const Opening *const opening = &problem->openings[i];
        consider(search, 0, (Candidate){0, 0, (uint16_t)i, opening->landing}, opening->time);
    }
}

bool search_think(Search *search, int nodes)
{
    const Problem *const problem = &search->problem;
    for (const int64_t limit = search->nodes + nodes; !search->done && search->nodes < limit;) {
        const LinesLayer *const layer = &search->layers[search->depth];
        if (search->left_in_sweep > 0 && layer->heap_size > 0 &&
            layer->node_count < problem->width) {
            expand_best(search, search->depth);
            search->left_in_sweep--;
            search->sweep_grew = true;
            continue;
        }
        search->left_in_sweep = problem->sweep;
        if (++search->depth == problem->depth - 1) {
            search->depth = 0;
            search->done = !search->sweep_grew;
            search->sweep_grew = false;
        }
    }
    return search->done;
}

const Landing *search_best(const Search *search)
{
    return search->best_depth < 0 ? NULL : &search->problem.openings[search->best_opening].landing;
}
