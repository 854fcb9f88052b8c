/* A depth-first search for one piece, then two, and so on, with its stack kept in the solver so
 * that it can pause. */
#include "otoshimono/lines_solver.h"

#include "goal.h"
#include "moves_picture.h"
#include "otoshimono/lines_reach.h"

#include <stdlib.h>
#include <string.h>

/* A move is the piece in hand or the one from hold, with a spin or without, in any place. */
enum { MOST_MOVES = 2 * 2 * MOST_PLACEMENTS };

/* The position before one placement. */
typedef struct {
    Board board;
    GoalProgress progress;
    Tile held;
    int next; /* in the queue, after the piece in hand */
    Piece piece;
    Spin spin; /* the spin that it would score if it locked where it is */
    bool may_hold, follows_clear;

    LinesPlacement moves[MOST_MOVES];
    int move_count, first_after_hold, tried;
} LinesSolverFrame;

struct LinesSolver {
    LinesSolverFrame frames[LINES_SOLVER_MOST_PIECES + 1];
    Tile queue[LINES_SOLVER_MOST_PIECES + 2]; /* ends with TILE_NONE */
    PuzzleGoal goal;
    TurnRules turns;
    EntryRule entry;
    int most_pieces, length; /* `length` is the length of solution now being tried */
    int depth;               /* -1 when the search for one length has ended */
    LinesSolution tried;
    LinesSolutions solutions;
    /* for telling a new solution from another order of an old one */
    Board pictures[SOLVER_MOST_SOLUTIONS];
};

static int row_gaps(const Board *board, int y)
{
    int gaps = 0;
    for (int x = 0; x < BOARD_WIDTH; x++)
        gaps += board->tiles[y][x] == TILE_NONE;
    return gaps;
}

/* Whether the blocks on the board and so many pieces add up to whole rows, and to enough of them to
 * include every row that is in use. */
static bool may_clear_perfectly(const Board *board, int pieces)
{
    int cells = pieces * PIECE_CELLS, used_rows = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        cells += BOARD_WIDTH - row_gaps(board, y);
        used_rows += row_gaps(board, y) < BOARD_WIDTH;
    }
    return cells % BOARD_WIDTH == 0 && used_rows <= cells / BOARD_WIDTH;
}

/* How many rows so many pieces could complete, if they could be cut up. */
static int most_lines(const Board *board, int pieces)
{
    int rows_with_gaps[BOARD_WIDTH + 1] = {0};
    for (int y = 0; y < BOARD_HEIGHT; y++)
        rows_with_gaps[row_gaps(board, y)]++;
    int lines = 0;
    for (int gaps = 1, cells = pieces * PIECE_CELLS; gaps <= BOARD_WIDTH; gaps++) {
        const int filled = min_int(rows_with_gaps[gaps], cells / gaps);
        lines += filled;
        cells -= filled * gaps;
    }
    return lines;
}

static bool has_t(const LinesSolver *solver, const LinesSolverFrame *frame, int pieces)
{
    for (int i = frame->next; i < frame->next + pieces && solver->queue[i]; i++)
        if (solver->queue[i] == TILE_T)
            return true;
    return frame->piece.kind == TILE_T || frame->held == TILE_T;
}

/* Whether the goal certainly cannot be reached. It may miss a hopeless position, but never rejects
 * one that can be solved. */
static bool is_hopeless(const LinesSolver *solver, const LinesSolverFrame *frame, int pieces)
{
    const PuzzleGoal *const goal = &solver->goal;
    if (goal->kind == GOAL_PERFECT_CLEAR)
        return !may_clear_perfectly(&frame->board, pieces);
    if (goal->kind == GOAL_SPIN)
        return !has_t(solver, frame, pieces) || most_lines(&frame->board, pieces) < goal->number;
    return frame->progress.removed + most_lines(&frame->board, pieces) < goal->number;
}

static void add_moves(const LinesSolver *solver, LinesSolverFrame *frame, Piece from, Spin spin)
{
    Placements all, spun;
    placements_find_from(&all, &spun, &frame->board, from, solver->turns);
    if (solver->goal.kind == GOAL_SPIN) {
        if (spin == SPIN_FULL && piece_dropped(from, &frame->board).y == from.y)
            frame->moves[frame->move_count++] = (LinesPlacement){from, SPIN_FULL};
        for (int i = 0; i < spun.count && frame->move_count < MOST_MOVES; i++)
            frame->moves[frame->move_count++] = (LinesPlacement){spun.pieces[i], SPIN_FULL};
    }
    for (int i = 0; i < all.count && frame->move_count < MOST_MOVES; i++)
        frame->moves[frame->move_count++] = (LinesPlacement){all.pieces[i], SPIN_NONE};
}

static void enter_frame(LinesSolver *solver)
{
    LinesSolverFrame *const frame = &solver->frames[++solver->depth];
    frame->move_count = frame->tried = 0;
    if (is_hopeless(solver, frame, solver->length - solver->depth))
        return;
    add_moves(solver, frame, frame->piece, frame->spin);
    frame->first_after_hold = frame->move_count;
    const Tile other = frame->held ? frame->held : solver->queue[frame->next];
    Piece entering;
    if (frame->may_hold && other &&
        piece_enter_by(&entering, other, &frame->board, solver->entry, frame->follows_clear))
        add_moves(solver, frame, entering, SPIN_NONE);
}

/* Whether the move that is being tried uses hold. */
static bool uses_hold(const LinesSolverFrame *frame)
{
    return frame->tried > frame->first_after_hold;
}

/* Deals the next piece as the engine does: the held piece comes when the queue is empty. False when
 * no piece can enter. */
static bool deal(const LinesSolver *solver, const LinesSolverFrame *frame, LinesSolverFrame *after)
{
    const bool used_hold = uses_hold(frame);
    after->held = used_hold ? frame->piece.kind : frame->held;
    after->next = frame->next + (used_hold && !frame->held);
    Tile kind = solver->queue[after->next];
    if (kind) {
        after->next++;
    } else {
        kind = after->held;
        after->held = TILE_NONE;
    }
    after->may_hold = true;
    return kind &&
           piece_enter_by(&after->piece, kind, &after->board, solver->entry, after->follows_clear);
}

static void note_solution(LinesSolver *solver)
{
    LinesSolutions *const solutions = &solver->solutions;
    MovesPicture drawn = moves_picture_begin(&solver->frames[0].board);
    solver->tried.length = solver->depth + 1;
    for (int i = 0; i < solver->tried.length; i++)
        moves_picture_add(&drawn, &solver->tried.moves[i].piece);
    for (int i = 0; i < solutions->count; i++)
        if (memcmp(&solver->pictures[i], &drawn.picture, sizeof(Board)) == 0)
            return;
    solutions->more = solutions->count == SOLVER_MOST_SOLUTIONS;
    if (solutions->more)
        return;
    solver->pictures[solutions->count] = drawn.picture;
    solutions->items[solutions->count++] = solver->tried;
}

static void try_move(LinesSolver *solver)
{
    LinesSolverFrame *const frame = &solver->frames[solver->depth], *const after = frame + 1;
    const LinesPlacement *const move = &frame->moves[frame->tried++];
    if (piece_lowest_y(&move->piece) >= BOARD_VISIBLE_HEIGHT)
        return;
    after->board = frame->board;
    after->progress = frame->progress;
    /* Rows that were painted full are removed too, but do not count as cleared lines. */
    const uint64_t painted_full = board_full_rows(&after->board);
    piece_lock(&move->piece, &after->board);
    const uint64_t rows = board_full_rows(&after->board);
    board_remove_rows(&after->board, rows);
    const int lines = __builtin_popcountll(rows & ~painted_full);
    after->follows_clear = lines > 0;
    goal_progress_add_event(&after->progress, &solver->goal,
                            &(Event){EVENT_CLEARED, .count = lines, .spin = move->spin});
    if (board_is_empty(&after->board))
        goal_progress_add_event(&after->progress, &solver->goal, &(Event){.kind = EVENT_ALL_CLEAR});
    solver->tried.moves[solver->depth] = *move;
    if (goal_is_met(&solver->goal, &after->progress, false))
        note_solution(solver);
    else if (solver->depth + 1 < solver->length && deal(solver, frame, after))
        enter_frame(solver);
}

static bool has_ended(const LinesSolver *solver)
{
    return solver->solutions.more || (solver->depth < 0 && solver->length == solver->most_pieces);
}

bool lines_solver_think(LinesSolver *solver, int nodes)
{
    for (; nodes > 0 && !has_ended(solver); nodes--) {
        if (solver->depth < 0) {
            solver->length++;
            enter_frame(solver);
        } else if (solver->frames[solver->depth].tried < solver->frames[solver->depth].move_count) {
            try_move(solver);
        } else {
            solver->depth--;
        }
    }
    return has_ended(solver);
}

SolverStatus lines_solver_open(LinesSolver **opened, const Position *position,
                               const GoalProgress *so_far, const LinesGame *game)
{
    const int pieces = position->step_count + (position->held != TILE_NONE);
    if (position->goal.kind == GOAL_NONE)
        return SOLVER_NO_GOAL;
    if (!lines_game_has_piece(game))
        return SOLVER_NO_MOVES_LEFT;
    if (pieces > LINES_SOLVER_MOST_PIECES)
        return SOLVER_TOO_MANY_MOVES;
    LinesSolver *const solver = calloc(1, sizeof *solver);
    if (!solver)
        return SOLVER_NO_MEMORY;
    for (int i = 1; i < position->step_count; i++)
        solver->queue[i - 1] = position->steps[i].piece;
    solver->goal = position->goal;
    solver->turns = (TurnRules){game->rules.kicks, game->rules.spins, game->rules.half_turns};
    solver->entry = game->rules.entry;
    solver->most_pieces = pieces;
    solver->depth = -1;
    LinesSolverFrame *const first = &solver->frames[0];
    first->board = position->board;
    first->progress = *so_far;
    first->held = position->held;
    first->piece = game->piece;
    first->spin = game->falling.spin;
    first->may_hold = !game->hold_used;
    first->follows_clear = game->streak.clears > 0;
    *opened = solver;
    return SOLVER_READY;
}

void lines_solver_close(LinesSolver *solver)
{
    free(solver);
}

/* The longest solutions take nearly all the time, so the search for shorter ones counts as 0%. */
int lines_solver_percent(const LinesSolver *solver)
{
    const LinesSolverFrame *const first = &solver->frames[0];
    if (has_ended(solver))
        return 100;
    return solver->length < solver->most_pieces || first->tried == 0
               ? 0
               : 100 * (first->tried - 1) / first->move_count;
}

const LinesSolutions *lines_solver_solutions(const LinesSolver *solver)
{
    return &solver->solutions;
}
