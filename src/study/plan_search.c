/* One interface to the three searches: the chain solver, the Lines solver and the perfect-clear
 * finder. */
#include "moves_picture.h"
#include "practice_state.h"

#include <stdlib.h>

enum { CHAIN_NODES = 2000, LINES_NODES = 20, PC_NODES = 2000 };

/* At most one of the three is open. None is when the field plainly has no perfect clear. */
struct PlanSearch {
    Solver *chains;
    LinesSolver *lines;
    PcFinder *finder;
    Seek seek;
    uint32_t from;
    Board board;
};

void practice_pc_question(const Practice *practice, PcQuestion *question)
{
    const LinesGame *const game = &practice_still_snapshot(practice)->play.engine.lines;
    question->board = game->board;
    question->lines = PC_ANY_LINES;
    question->hold = PC_HOLD_FREE;
    question->kicks = game->rules.kicks;
    question->half_turns = game->rules.half_turns;
}

static PcStatus open_finder(PlanSearch *search, const Practice *practice)
{
    const LinesGame *const game = &practice->now.play.engine.lines;
    Position position;
    practice_position(practice, &position);
    const int in_sight = 1 + practice_pieces_in_sight(practice);
    const bool knows_queue = position.goal.kind != GOAL_NONE ||
                             (search->seek == SEEK_ALL && practice->now.cursor.end > 0);
    if (!knows_queue || position.step_count < in_sight) {
        queue_list_upcoming(&practice->now, &position);
        position.step_count = in_sight;
    }
    Tile queue[PC_LONGEST_QUEUE] = {game->held};
    int length = game->held != TILE_NONE;
    for (int i = 0; i < position.step_count && length < PC_LONGEST_QUEUE; i++)
        queue[length++] = position.steps[i].piece;

    PcQuestion question;
    practice_pc_question(practice, &question);
    question.aim = search->seek == SEEK_ALL ? PC_ALL_SOLUTIONS : PC_FIRST_SOLUTION;
    question.hold = game->hold_used ? PC_HOLD_USED : PC_HOLD_FREE;
    pattern_set_queue(&question.pattern, queue, length);
    return pc_open(&search->finder, &question);
}

/* Chooses between the perfect-clear finder and the slower Lines solver. The finder assumes that
 * each piece starts above the field. So a puzzle goes to the solver when the player has already
 * lowered the piece and asks for a hint, and when the field is too high for the finder. */
static SolverStatus open_for_lines(PlanSearch *search, const Practice *practice)
{
    const GoalKind goal = practice->now.goal.kind;
    const LinesGame *const game = &practice->now.play.engine.lines;
    const bool is_lowered = piece_lowest_y(&game->piece) < PC_MOST_LINES;
    search->board = game->board;
    if (!lines_game_has_piece(game))
        return SOLVER_NO_MOVES_LEFT;
    if (goal == GOAL_LINES || goal == GOAL_SPIN)
        return practice_solve_lines(practice, &search->lines);
    if (is_lowered && search->seek == SEEK_FIRST &&
        practice_solve_lines(practice, &search->lines) == SOLVER_READY)
        return SOLVER_READY;
    const PcStatus status = open_finder(search, practice);
    if (status == PC_TOO_HIGH && goal != GOAL_NONE)
        return practice_solve_lines(practice, &search->lines);
    return status == PC_NO_MEMORY ? SOLVER_NO_MEMORY : SOLVER_READY;
}

SolverStatus plan_search_open(PlanSearch **opened, const Practice *practice, Seek seek)
{
    PlanSearch *const search = calloc(1, sizeof *search);
    if (!search)
        return SOLVER_NO_MEMORY;
    search->seek = seek;
    search->from = plan_begin(practice).from;
    const SolverStatus status = practice_has_chains(practice)
                                    ? practice_solve(practice, &search->chains)
                                    : open_for_lines(search, practice);
    if (status == SOLVER_READY)
        *opened = search;
    else
        free(search);
    return status;
}

void plan_search_close(PlanSearch *search)
{
    if (!search)
        return;
    solver_close(search->chains);
    lines_solver_close(search->lines);
    pc_close(search->finder);
    free(search);
}

PlansFound plan_search_found(const PlanSearch *search)
{
    if (search->chains)
        return (PlansFound){solver_solutions(search->chains)->count,
                            solver_solutions(search->chains)->more};
    if (search->lines)
        return (PlansFound){lines_solver_solutions(search->lines)->count,
                            lines_solver_solutions(search->lines)->more};
    if (search->finder)
        return (PlansFound){pc_answer(search->finder).solution_count,
                            pc_answer(search->finder).more};
    return (PlansFound){0};
}

bool plan_search_think(PlanSearch *search)
{
    if (search->finder)
        return pc_think(search->finder, PC_NODES);
    const bool has_ended = search->chains  ? solver_think(search->chains, CHAIN_NODES)
                           : search->lines ? lines_solver_think(search->lines, LINES_NODES)
                                           : true;
    return has_ended || (search->seek == SEEK_FIRST && plan_search_found(search).count > 0);
}

int plan_search_percent(const PlanSearch *search)
{
    if (search->chains)
        return solver_percent(search->chains);
    if (search->lines)
        return lines_solver_percent(search->lines);
    return search->finder ? pc_percent(search->finder) : 100;
}

Plan plan_search_plan(const PlanSearch *search, int index)
{
    Plan plan = {.from = search->from};
    if (search->chains) {
        const Solution *const solution = &solver_solutions(search->chains)->items[index];
        for (const Step *step = solution->moves; plan.count < solution->length; step++)
            plan.moves[plan.count++] = (Move){.pair = {step->x, .facing = (Facing)step->facing}};
    } else if (search->lines) {
        const LinesSolution *const solution = &lines_solver_solutions(search->lines)->items[index];
        for (const LinesPlacement *at = solution->moves; plan.count < solution->length; at++)
            plan.moves[plan.count++] = (Move){.lines = {at->piece, at->spin, 0}};
    } else {
        const PcSolution *const solution = pc_solution(search->finder, index);
        for (; plan.count < solution->length; plan.count++)
            plan.moves[plan.count].lines.piece = solution->moves[plan.count];
    }
    return plan;
}

WrittenLink plan_search_copy(const PlanSearch *search)
{
    FumenWriter fumen = {0};
    for (int i = 0; i < plan_search_found(search).count; i++) {
        const Plan plan = plan_search_plan(search, i);
        MovesPicture drawn = moves_picture_begin(&search->board);
        for (int y = 0; y < BOARD_HEIGHT; y++) /* so that only the solution has colours */
            for (int x = 0; x < BOARD_WIDTH; x++)
                drawn.picture.tiles[y][x] = drawn.board.tiles[y][x] ? TILE_GARBAGE : TILE_NONE;
        for (int n = 0; n < plan.count; n++)
            moves_picture_add(&drawn, &plan.moves[n].lines.piece);
        FumenPage page = page_of(&drawn.picture, (Piece){0});
        page.locks = false;
        fumen_add_page(&fumen, page, "");
    }
    return fumen_finish(&fumen);
}

WrittenLink pc_copy_solutions(PcFinder *finder, const Board *start)
{
    return plan_search_copy(&(PlanSearch){.finder = finder, .board = *start});
}
