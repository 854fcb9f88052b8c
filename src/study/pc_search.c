#include "pc_search.h"

enum {
    TILE_BITS = 3,
    TILE_MASK = (1 << TILE_BITS) - 1,
    DROP_GROUPS = 2 * ROTATION_STATES,
    ALL_GROUPS = 2 * DROP_GROUPS,
};

static Tile piece_at(PackedQueue queue, int index)
{
    return (Tile)(queue >> TILE_BITS * index & TILE_MASK);
}

/* Takes out the first or the second piece. With hold, the next two can then be played in either
 * order, so they are sorted, and the memo sees both orders as one. */
static PackedQueue queue_without(PackedQueue queue, Tile kind, PcHold hold)
{
    if (hold == PC_HOLD_OFF)
        return queue >> TILE_BITS;
    const int kept = (int)(piece_at(queue, 0) ^ piece_at(queue, 1) ^ kind);
    const int next = piece_at(queue, 2);
    return queue >> 3 * TILE_BITS << 2 * TILE_BITS |
           (PackedQueue)(min_int(kept, next) << TILE_BITS | max_int(kept, next));
}

static void begin_moves(const PcSearch *search, PcFrame *frame)
{
    const Tile first = piece_at(frame->queue, 0), second = piece_at(frame->queue, 1);
    const bool is_locked = search->hold == PC_HOLD_USED && frame == search->frames;
    const bool may_hold = search->hold != PC_HOLD_OFF && !is_locked;
    frame->choices[0] = is_locked && second ? second : first;
    frame->choices[1] = second;
    frame->choice_count = may_hold && second && second != first ? 2 : 1;
    for (int i = 0; i < frame->choice_count; i++)
        pc_find_rests(&frame->rests[i], &search->rules, frame->empty, frame->lines,
                      frame->choices[i]);
    frame->untried = 0;
    frame->group = frame->tried = 0;
    frame->solvable = false;
}

/* Straight drops come first, so the search for tucks and spins is often not needed. */
static void take_group(const PcSearch *search, PcFrame *frame)
{
    const int group = frame->group++;
    const int choice = group / ROTATION_STATES % 2, state = group % ROTATION_STATES;
    if (choice >= frame->choice_count)
        return;
    PcRests *const rests = &frame->rests[choice];
    const CellSet *const covered = rests->covered;
    frame->move = (PcMove){.kind = frame->choices[choice], .state = (uint8_t)state};
    if (group >= DROP_GROUPS && state == 0 && (covered[0] | covered[1] | covered[2] | covered[3]))
        pc_keep_reachable(rests, &search->rules, frame->empty, frame->lines, frame->move.kind);
    frame->untried = group < DROP_GROUPS ? rests->dropped[state] : covered[state];
}

static bool next_move(const PcSearch *search, PcFrame *frame)
{
    while (!frame->untried) {
        if (frame->group == (search->drops_only ? DROP_GROUPS : ALL_GROUPS))
            return false;
        take_group(search, frame);
    }
    frame->move.place = (uint8_t)cells_first(frame->untried);
    frame->untried &= frame->untried - 1;
    frame->tried++;
    return true;
}

static int nth_bit(unsigned bits, int n)
{
    for (; n > 0; n--)
        bits &= bits - 1;
    return __builtin_ctz(bits);
}

static uint64_t colouring_after(const PcSearch *search, const PcFrame *frame)
{
    const PcMove move = frame->move;
    uint64_t colouring = frame->colouring;
    for (int i = 0; i < PIECE_CELLS; i++) {
        const int bit = move.place + search->rules.shapes[move.kind][move.state].bits[i];
        const int y = nth_bit(frame->first_rows, bit % COLUMN_BITS);
        colouring += memo_key((CellSet)1 << (bit - bit % COLUMN_BITS + y), move.kind);
    }
    return colouring;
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
    const uint64_t key = memo_key(frame->colouring, frame->key);
    const bool seen = memo_find(&search->memo, key) == MEMO_YES;
    memo_keep(&search->memo, key, true);
    return seen;
}

/* Goes into the move's field, unless its fate is known. True if that is a find. */
static bool try_move(PcSearch *search, PcFrame *frame, int *nodes)
{
    PcFrame *const next = frame + 1;
    play_move(search, frame, next);
    if (!pc_may_tile(&search->tiler, next->empty, next->lines, next->pieces, nodes))
        return false;
    next->key = memo_key(next->empty, next->queue << 1 | search->drops_only);
    const MemoAnswer known = next->empty ? memo_find(&search->memo, next->key) : MEMO_YES;
    if (known == MEMO_NO)
        return false;
    if (search->aim == PC_ALL_SOLUTIONS)
        next->colouring = colouring_after(search, frame);
    if (!next->empty || (known == MEMO_YES && search->aim == PC_SUCCESS_RATE))
        return true;
    if (search->aim == PC_ALL_SOLUTIONS && is_repeat(search, next)) {
        frame->solvable = true; /* or it may be, so it must not be kept as a failure */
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
    frame->colouring = (uint64_t)lines;
    frame->queue = frame->pieces = 0;
    for (int i = 0; i < length; i++) {
        frame->queue |= (PackedQueue)queue[i] << TILE_BITS * i;
        frame->pieces += one_piece(queue[i]);
    }
    begin_moves(search, frame);
    search->depth = 0;
}

/* The first field is left out of the memo, since it alone may have full rows or a used hold. */
static void note_find(PcSearch *search)
{
    for (int i = 1; i <= search->depth; i++) {
        search->frames[i].solvable = true;
        memo_keep(&search->memo, search->frames[i].key, true);
    }
}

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

uint64_t pc_search_colouring(const PcSearch *search)
{
    return search->frames[search->depth + 1].colouring;
}

bool pc_search_used_tuck(const PcSearch *search)
{
    for (int i = 0; i <= search->depth; i++)
        if (search->frames[i].group > DROP_GROUPS)
            return true;
    return false;
}

static int move_count(const PcFrame *frame)
{
    int count = 0;
    for (int i = 0; i < frame->choice_count; i++)
        for (int state = 0; state < ROTATION_STATES; state++)
            for (CellSet places = frame->rests[i].dropped[state] | frame->rests[i].covered[state];
                 places; places &= places - 1)
                count++;
    return count;
}

int pc_search_progress(const PcSearch *search, int whole)
{
    int done = 0;
    for (const PcFrame *frame = search->frames; frame <= search->frames + search->depth; frame++) {
        whole /= max_int(move_count(frame), 1);
        done += whole * max_int(frame->tried - 1, 0);
    }
    return done;
}
