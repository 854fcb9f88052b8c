/* Puts each queue of a question, at each height, to the search, and gathers the answer. */
#include "pc_search.h"

#include <stdlib.h>

enum {
    MOST_HEIGHTS = PC_MOST_LINES / 2, /* every other height leaves a multiple of four cells */
    DROPS_ONLY_NODES = 10000,         /* spent on looking for a solution without tucks */
};

typedef struct {
    CellSet empty;
    int lines;
    int queue_length; /* the pieces that matter */
} PcHeight;

typedef struct {
    int count;
    PcHeight items[MOST_HEIGHTS];
} PcHeights;

typedef struct {
    uint64_t layout;
    PcSolution solution;
} KeptSolution;

struct PcFinder {
    Pattern pattern;
    PcHeights heights;
    int queue_count;

    int queue_number, height_index; /* of the search under way */
    PcQueue queue;
    int drops_only_nodes_left;
    bool ended;
    PcSearch search;

    PcAnswer answer;
    KeptSolution *solutions;
    int *failures; /* the numbers of queues */
};

static PcStatus add_height(PcHeights *heights, const PcQuestion *question, int lines)
{
    PcHeight height = {.lines = lines};
    int cells = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++) {
            const bool is_empty = question->board.tiles[y][x] == TILE_NONE;
            if (y >= lines && !is_empty)
                return PC_TOO_HIGH;
            if (y < lines && is_empty) {
                height.empty |= (CellSet)1 << (COLUMN_BITS * x + y);
                cells++;
            }
        }
    }
    if (cells == 0 || cells % PIECE_CELLS)
        return PC_UNEVEN_CELLS;
    if (cells / PIECE_CELLS > question->pattern.length)
        return PC_TOO_FEW_PIECES;
    height.queue_length =
        min_int(cells / PIECE_CELLS + (question->hold != PC_HOLD_OFF), question->pattern.length);
    heights->items[heights->count++] = height;
    return PC_READY;
}

/* If no height will do, it reports the furthest check that any of them failed. Those are in the
 * order of PcStatus. */
static PcStatus find_heights(PcHeights *heights, const PcQuestion *question)
{
    PcStatus nearest = PC_TOO_HIGH;
    heights->count = 0;
    for (int lines = 1; lines <= PC_MOST_LINES && nearest != PC_TOO_FEW_PIECES; lines++) {
        if (question->lines != PC_ANY_LINES && question->lines != lines)
            continue;
        const PcStatus status = add_height(heights, question, lines);
        nearest = status > nearest ? status : nearest;
    }
    return heights->count ? PC_READY : nearest;
}

static bool allocate(PcFinder *finder)
{
    PcSearch *const search = &finder->search;
    if (search->aim == PC_SUCCESS_RATE)
        finder->failures =
            malloc((size_t)min_int(finder->queue_count, PC_MOST_FAILURES) * sizeof(int));
    else
        finder->solutions = malloc((search->aim == PC_ALL_SOLUTIONS ? PC_MOST_SOLUTIONS : 1) *
                                   sizeof(KeptSolution));
    return (finder->failures || finder->solutions) && memo_open(&search->memo) &&
           memo_open(&search->tiler.memo);
}

PcStatus pc_open(PcFinder **opened, const PcQuestion *question)
{
    PcHeights heights;
    const PcStatus status = find_heights(&heights, question);
    if (status != PC_READY)
        return status;
    const PcHeight *const highest = &heights.items[heights.count - 1];
    const int queue_count = pattern_count(&question->pattern, highest->queue_length);
    if (queue_count > PATTERN_MOST_QUEUES)
        return PC_TOO_MANY_QUEUES;
    PcFinder *const finder = calloc(1, sizeof *finder);
    if (!finder)
        return PC_NO_MEMORY;
    finder->pattern = question->pattern;
    finder->heights = heights;
    finder->queue_count = queue_count;
    finder->queue.length = highest->queue_length;
    finder->search.aim = question->aim;
    finder->search.hold = question->hold;
    if (!allocate(finder)) {
        pc_close(finder);
        return PC_NO_MEMORY;
    }
    pc_rules_start(&finder->search.rules, question->kicks, question->half_turns);
    pc_tiler_start(&finder->search.tiler, &finder->search.rules, highest->lines);
    finder->search.depth = -1;
    *opened = finder;
    return PC_READY;
}

void pc_close(PcFinder *finder)
{
    if (!finder)
        return;
    memo_close(&finder->search.memo);
    memo_close(&finder->search.tiler.memo);
    free(finder->solutions);
    free(finder->failures);
    free(finder);
}

static void start_search(PcFinder *finder)
{
    const PcHeight *const height = &finder->heights.items[finder->height_index];
    pc_search_start(&finder->search, height->empty, height->lines, finder->queue.pieces,
                    height->queue_length);
}

static void next_queue(PcFinder *finder)
{
    finder->height_index = 0;
    finder->ended = ++finder->queue_number == finder->queue_count;
    finder->search.depth = -1;
}

static void count_queue(PcFinder *finder, bool solved)
{
    PcAnswer *const answer = &finder->answer;
    answer->total++;
    answer->solved += solved;
    if (!solved && answer->failure_count < PC_MOST_FAILURES)
        finder->failures[answer->failure_count++] = finder->queue_number;
}

static void begin_height(PcFinder *finder)
{
    start_search(finder);
    if (finder->search.aim == PC_SUCCESS_RATE && pc_has_known_order(&finder->search)) {
        count_queue(finder, true);
        next_queue(finder);
    }
}

static void begin_queue(PcFinder *finder)
{
    PcQueue *const queue = &finder->queue;
    if (pattern_queue(&finder->pattern, queue->length, finder->queue_number, queue->pieces))
        begin_height(finder);
    else
        next_queue(finder);
}

/* A solution with a tuck is kept while a short second search looks for one without. */
static void keep_first(PcFinder *finder)
{
    pc_search_solution(&finder->search, &finder->solutions[0].solution);
    finder->answer.solution_count = 1;
    finder->ended = !pc_search_used_tuck(&finder->search);
    finder->search.drops_only = true;
    finder->drops_only_nodes_left = DROPS_ONLY_NODES;
    start_search(finder);
}

static void keep_if_new(PcFinder *finder)
{
    PcAnswer *const answer = &finder->answer;
    const uint64_t layout = pc_search_layout(&finder->search);
    for (int i = 0; i < answer->solution_count; i++)
        if (finder->solutions[i].layout == layout)
            return;
    if (answer->solution_count == PC_MOST_SOLUTIONS) {
        finder->ended = answer->more = true;
        return;
    }
    KeptSolution *const kept = &finder->solutions[answer->solution_count++];
    kept->layout = layout;
    pc_search_solution(&finder->search, &kept->solution);
}

static void on_found(PcFinder *finder)
{
    switch (finder->search.aim) {
    case PC_FIRST_SOLUTION:
        keep_first(finder);
        break;
    case PC_ALL_SOLUTIONS:
        keep_if_new(finder);
        break;
    case PC_SUCCESS_RATE:
        pc_keep_order(&finder->search);
        count_queue(finder, true);
        next_queue(finder);
    }
}

static void on_exhausted(PcFinder *finder)
{
    if (++finder->height_index < finder->heights.count) {
        begin_height(finder);
        return;
    }
    if (finder->search.aim == PC_SUCCESS_RATE)
        count_queue(finder, false);
    next_queue(finder);
}

bool pc_think(PcFinder *finder, int nodes)
{
    while (nodes > 0 && !finder->ended) {
        if (finder->search.depth < 0) {
            nodes -= finder->queue.length * finder->pattern.alternatives;
            begin_queue(finder);
            continue;
        }
        const bool is_second_look = finder->search.drops_only;
        int *const budget = is_second_look ? &finder->drops_only_nodes_left : &nodes;
        const PcSearchResult result = pc_search_run(&finder->search, budget);
        if (result == PC_SEARCH_FOUND)
            on_found(finder);
        else if (is_second_look)
            finder->ended = true;
        else if (result == PC_SEARCH_EXHAUSTED)
            on_exhausted(finder);
    }
    return finder->ended;
}

/* The last height takes nearly all of a queue's time. */
int pc_percent(const PcFinder *finder)
{
    enum { WHOLE = 1000000 };
    if (finder->ended || finder->search.drops_only)
        return finder->ended ? 100 : 99;
    const bool is_last = finder->height_index == finder->heights.count - 1;
    const int64_t done = (int64_t)finder->queue_number * WHOLE +
                         (is_last ? pc_search_progress(&finder->search, WHOLE) : 0);
    return min_int((int)(100 * done / WHOLE / finder->queue_count), 99);
}

PcAnswer pc_answer(const PcFinder *finder)
{
    return finder->answer;
}

const PcSolution *pc_solution(const PcFinder *finder, int index)
{
    return &finder->solutions[index].solution;
}

PcQueue pc_failure(const PcFinder *finder, int index)
{
    PcQueue queue = {.length = finder->queue.length};
    pattern_queue(&finder->pattern, queue.length, finder->failures[index], queue.pieces);
    return queue;
}
