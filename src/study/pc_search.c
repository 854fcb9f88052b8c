#include "pc_search.h"

/* Moves are tried in groups: by their RestKind, then by which of two pieces is played, and then by
 * its rotation state. */
enum {
    GROUPS_OF_A_REST = 2 * ROTATION_STATES, /* for the two pieces that may be played */
    DROP_GROUPS = REST_COVERED * GROUPS_OF_A_REST,
    ALL_GROUPS = REST_KINDS * GROUPS_OF_A_REST,
};

static void begin_moves(const PcSearch *search, PcFrame *frame)
{
    frame->choice_count =
        find_choices(frame->choices, frame->queue, search->hold, frame == search->frames);
    for (int i = 0; i < frame->choice_count; i++)
        pc_find_rests(&frame->rests[i], &search->rules, frame->empty, frame->lines,
                      frame->choices[i]);
    frame->untried = 0;
    frame->group = frame->tried = 0;
    frame->solvable = false;
    frame->reached_by = TILE_NONE;
}

static bool next_move(const PcSearch *search, PcFrame *frame)
{
    for (; !frame->untried; frame->group++) {
        if (frame->group == (search->drops_only ? DROP_GROUPS : ALL_GROUPS))
            return false;
        const int choice = frame->group / ROTATION_STATES % 2,
                  state = frame->group % ROTATION_STATES;
        frame->move = (PcMove){.kind = frame->choices[choice], .state = (uint8_t)state};
        if (choice < frame->choice_count)
            frame->untried = frame->rests[choice].places[frame->group / GROUPS_OF_A_REST][state];
    }
    frame->move.place = (uint8_t)cells_first(frame->untried);
    frame->untried &= frame->untried - 1;
    frame->tried++;
    return true;
}

static bool is_covered(const PcFrame *frame)
{
    return frame->group > DROP_GROUPS;
}

/* This is the slowest test of a move, so it is made last. */
static bool can_be_reached(const PcSearch *search, PcFrame *frame)
{
    const PcMove move = frame->move;
    if (!is_covered(frame))
        return true;
    if (frame->reached_by != move.kind)
        pc_find_reached(frame->reached, &search->rules, frame->empty, frame->lines, move.kind);
    frame->reached_by = move.kind;
    return frame->reached[move.state] >> move.place & 1;
}

/* The cells that the move fills, as they would lie if no row had been cleared. */
static CellSet first_cells(const PcSearch *search, const PcFrame *frame)
{
    const PcMove move = frame->move;
    CellSet cells = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        const int bit = move.place + search->rules.shapes[move.kind][move.state].bits[i];
        const int y = bit % COLUMN_BITS;
        cells |= (CellSet)1 << (bit - y + nth_bit(frame->first_rows, y));
    }
    return cells;
}

static void play_move(const PcSearch *search, const PcFrame *frame, PcFrame *next)
{
    const PcMove move = frame->move;
    CellSet empty = frame->empty ^ (CellSet)search->rules.shapes[move.kind][move.state].cells
                                       << move.place;
    next->lines = frame->lines;
    next->first_rows = frame->first_rows;
    for (unsigned full = ((1U << frame->lines) - 1) ^ cells_rows(empty); full; next->lines--) {
        const int y = 31 - __builtin_clz(full);
        empty = (empty & cells_below(y)) | (empty & ~cells_below(y)) >> 1;
        next->first_rows ^= 1U << nth_bit(next->first_rows, y);
        full ^= 1U << y;
    }
    next->empty = empty;
    next->queue = queue_without(frame->queue, move.kind, search->hold);
    next->pieces = frame->pieces - one_piece(move.kind);
}

/* Other orders of the same placements lead to the same solutions. */
static bool is_repeat(PcSearch *search, const PcFrame *frame)
{
    const uint64_t key = memo_key(frame->layout, frame->key);
    const bool seen = memo_find(&search->memo, key) == MEMO_YES;
    memo_keep(&search->memo, key, true);
    return seen;
}

/* Plays the move, and goes on from the field that it leaves, unless that is known to fail or has
 * been searched. True if the move empties the field. */
static bool try_move(PcSearch *search, PcFrame *frame, int *nodes)
{
    PcFrame *const next = frame + 1;
    play_move(search, frame, next);
    if (!pc_may_tile(&search->tiler, next->empty, next->lines, next->pieces, nodes))
        return false;
    next->key = memo_key(next->empty, next->queue << 1 | search->drops_only);
    if (memo_find(&search->memo, next->key) == MEMO_NO || !can_be_reached(search, frame))
        return false;
    if (search->aim == PC_ALL_SOLUTIONS)
        next->layout = frame->layout + memo_key(first_cells(search, frame), 0);
    if (!next->empty)
        return true;
    if (search->aim == PC_ALL_SOLUTIONS && is_repeat(search, next)) {
        frame->solvable = true; /* it is not searched here, so it must not be kept as a failure */
        return false;
    }
    begin_moves(search, next);
    search->depth++;
    return false;
}

void pc_search_start(PcSearch *search, CellSet empty, int lines, const Tile *queue, int length)
{
    PcFrame *const frame = search->frames;
    frame->empty = empty;
    frame->lines = lines;
    frame->first_rows = (1U << lines) - 1;
    frame->layout = frame->queue = frame->pieces = 0;
    for (int i = 0; i < length; i++) {
        frame->queue |= (PackedQueue)queue[i] << TILE_BITS * i;
        frame->pieces += one_piece(queue[i]);
    }
    begin_moves(search, frame);
    search->depth = 0;
}

static void note_find(PcSearch *search)
{
    for (int i = 0; i <= search->depth; i++)
        search->frames[i].solvable = true;
}

/* The first field is left out of the memo, since it alone may have full rows or a used hold. */
static void leave_frame(PcSearch *search)
{
    PcFrame *const frame = &search->frames[search->depth--];
    if (search->depth < 0)
        return;
    frame[-1].solvable |= frame->solvable;
    if (!frame->solvable)
        memo_keep(&search->memo, frame->key, false);
}

PcSearchResult pc_search_run(PcSearch *search, int *nodes)
{
    while (search->depth >= 0) {
        if (*nodes <= 0)
            return PC_SEARCH_PAUSED;
        --*nodes;
        PcFrame *const frame = &search->frames[search->depth];
        if (!next_move(search, frame)) {
            leave_frame(search);
        } else if (try_move(search, frame, nodes)) {
            note_find(search);
            return PC_SEARCH_FOUND;
        }
    }
    return PC_SEARCH_EXHAUSTED;
}

void pc_search_solution(const PcSearch *search, PcSolution *solution)
{
    solution->lines = search->frames[0].lines;
    solution->length = search->depth + 1;
    for (int i = 0; i < solution->length; i++) {
        const PcMove move = search->frames[i].move;
        const Offset corner = search->rules.shapes[move.kind][move.state].corner;
        solution->moves[i] = (Piece){move.kind, move.state, move.place / COLUMN_BITS - corner.x,
                                     move.place % COLUMN_BITS - corner.y};
    }
}

uint64_t pc_search_layout(const PcSearch *search)
{
    return search->frames[search->depth + 1].layout;
}

bool pc_search_used_tuck(const PcSearch *search)
{
    for (int i = 0; i <= search->depth; i++)
        if (is_covered(&search->frames[i]))
            return true;
    return false;
}

static int move_count(const PcFrame *frame)
{
    int count = 0;
    for (int i = 0; i < frame->choice_count; i++)
        for (int rest = 0; rest < REST_KINDS; rest++)
            for (int state = 0; state < ROTATION_STATES; state++)
                count += cells_count(frame->rests[i].places[rest][state]);
    return count;
}

int pc_search_progress(const PcSearch *search, int whole)
{
    int done = 0;
    for (const PcFrame *frame = search->frames; frame <= search->frames + search->depth; frame++) {
        whole /= max_int(move_count(frame), 1);
        done += whole * (frame->tried - (frame < search->frames + search->depth));
    }
    return done;
}
