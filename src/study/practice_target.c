/* Building a target in practice: judging each attempt, hints, and dealing pieces that can build
 * it. */
#include "practice_state.h"
#include "target_search.h"

enum { HINT_NODES = 6000, JUDGE_NODES = 300, DEAL_NODES = 6000, MOST_DEALS = 60, FEW_TUCKS = 4 };

TargetFault practice_make_target(const Practice *practice, Target *target, Position *start)
{
    Position position;
    Piece pieces[TARGET_MOST_PIECES];
    practice_position(practice, &position);
    const int count = practice_page_moves(practice, pieces);
    if (count > 1)
        return target_of_moves(&position.board, pieces, count, target, start);
    if (count == 1)
        piece_lock(&pieces[0], &position.board);
    return target_of_position(&position, target, start);
}

bool practice_target(const Practice *practice, Target *target)
{
    if (!practice->has_target)
        return false;
    *target = practice->target;
    target_remove_rows(target, practice->now.target_rows_cleared);
    if (practice->now.mirrored)
        target_mirror(target);
    return true;
}

/* `rows` are numbered as the field is now, and are noted by their numbers in the target as it was
 * set. If row 0 has gone already, the field's row 0 is the target's row 1. */
void practice_note_cleared_rows(Practice *practice, uint64_t rows)
{
    uint64_t *const cleared = &practice->now.target_rows_cleared;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        if (*cleared >> y & 1)
            continue;
        *cleared |= (rows & 1) << y;
        rows >>= 1;
    }
}

static void count_attempt(Practice *practice, bool built)
{
    if (practice->has_target && !practice->attempt_is_counted)
        drill_tally_add(&practice->target_tally, built);
    practice->attempt_is_counted = true;
}

void practice_end_attempt(Practice *practice)
{
    if (practice->now.origin == ORIGIN_PLAY && practice->now.target_verdict == TARGET_UNDER_WAY)
        count_attempt(practice, false);
    practice->attempt_is_counted = false;
}

static bool has_spun(const Practice *practice)
{
    const int lines = practice->target.spin_lines;
    return lines == 0 || practice->now.play.stats.clears[CLEAR_SPIN + lines] > 0;
}

/* The search sees the hidden pieces too, so that a hint never leads to a dead end. */
static WayResult find_way(const Practice *practice, WayLimits limits, int *nodes, TargetWay *way)
{
    Tile queue[TARGET_MOST_PIECES + 2] = {0};
    LinesGame game = practice->now.play.engine.lines;
    int count = 0, fed = practice->now.cursor.fed;
    if (game.held != TILE_NONE)
        queue[count++] = game.held;
    queue[count++] = game.piece.kind;
    for (int i = 0; i < MOST_PREVIEWS; i++)
        queue[count++] = game.next[i];
    while (count < COUNT_OF(queue) - 1)
        queue[count++] =
            fed < practice->now.cursor.end ? practice->steps[fed++].piece : bag_next(&game.bag);
    Target target;
    practice_target(practice, &target);
    return target_find_way(&target, &game.board,
                           (TargetPieces){queue, game.hold_used, has_spun(practice)}, limits, nodes,
                           way);
}

/* True only when the target certainly cannot be finished. The search is short, since the next piece
 * waits for it. */
static bool is_hopeless(const Practice *practice)
{
    TargetWay way;
    return !practice_has_chains(practice) &&
           find_way(practice, WAY_BY_COLOUR, &(int){JUDGE_NODES}, &way) != WAY_FOUND &&
           find_way(practice, WAY_BY_SHAPE, &(int){JUDGE_NODES}, &way) == WAY_NONE;
}

void practice_judge_target(Practice *practice)
{
    Snapshot *const now = &practice->now;
    Target target;
    if (now->target_verdict != TARGET_UNDER_WAY || !practice_target(practice, &target))
        return;
    Position position;
    TargetMatch match;
    snapshot_position(practice, now, &position);
    target_match(&target, position.cells, &match);
    if (match.wrong > 0 || play_is_over(&now->play))
        now->target_verdict = TARGET_MISSED;
    else if (match.wanted == 0 && has_spun(practice))
        now->target_verdict = TARGET_BUILT;
    else if (is_hopeless(practice))
        now->target_verdict = TARGET_HOPELESS;
    if (now->target_verdict != TARGET_UNDER_WAY)
        count_attempt(practice, now->target_verdict == TARGET_BUILT);
}

TargetVerdict practice_target_verdict(const Practice *practice)
{
    return practice->now.target_verdict;
}

bool practice_has_just_built(const Practice *practice)
{
    return practice->now.target_verdict == TARGET_BUILT && practice->pending == PENDING_NONE &&
           practice->history[max_int(practice->current - 1, 0)].target_verdict != TARGET_BUILT;
}

DrillTally practice_target_tally(const Practice *practice)
{
    return practice->target_tally;
}

/* Tries no tucks first, then one, and so on. Without such a limit, the first way found may cover a
 * place and then tuck pieces under the roof. */
static bool find_easiest_way(const Practice *practice, TargetWay *way)
{
    for (int tucks = 0, nodes = HINT_NODES; tucks <= FEW_TUCKS; tucks++)
        if (find_way(practice, (WayLimits){true, tucks}, &nodes, way) == WAY_FOUND)
            return true;
    return find_way(practice, WAY_BY_COLOUR, &(int){HINT_NODES}, way) == WAY_FOUND ||
           find_way(practice, WAY_BY_SHAPE, &(int){HINT_NODES}, way) == WAY_FOUND;
}

Plan practice_target_plan(const Practice *practice)
{
    Plan plan = plan_begin(practice);
    Target target;
    if (!practice_target(practice, &target) || !play_has_piece(&practice->now.play))
        return plan;
    if (practice_has_chains(practice)) {
        Position position;
        Step moves[1 + PAIR_PREVIEWS];
        practice_position(practice, &position);
        queue_list_upcoming(&practice->now, &position);
        plan.count = template_find_moves(&target, &position, moves);
        for (int i = 0; i < plan.count; i++)
            plan.moves[i] = (Move){.pair = {moves[i].x, (Facing)moves[i].facing, CELL_EMPTY}};
        return plan;
    }
    TargetWay way;
    if (find_easiest_way(practice, &way))
        plan.count = min_int(way.count, PLAN_MOST_MOVES);
    for (int i = 0; i < plan.count; i++)
        plan.moves[i] = (Move){.lines = {way.pieces[i], way.spins[i], 0}};
    return plan;
}

/* Deals again and again until the pieces can build the target: first with each piece on its own
 * colour, and failing that in any way. If the search runs out, the last deal stays. */
void practice_deal_for_target(Practice *practice)
{
    const Snapshot before = practice->now;
    const int step_count = practice->step_count;
    TargetWay way;
    for (int by_colour = true; by_colour >= false; by_colour--) {
        for (int deals = 0, nodes = DEAL_NODES; deals < MOST_DEALS && nodes > 0; deals++) {
            practice->now = before;
            practice->step_count = step_count;
            if (!queue_deal_anew(practice) ||
                find_way(practice, by_colour ? WAY_BY_COLOUR : WAY_BY_SHAPE, &nodes, &way) ==
                    WAY_FOUND)
                return;
        }
    }
}

void practice_open_target(Practice *practice, const Target *target, const Position *start)
{
    practice_open_position(practice, start);
    practice->target = *target;
    practice->has_target = true;
    practice_adopt(practice);
    practice->attempt_is_counted = false;
    practice->target_tally = (DrillTally){0};
    practice->history_count = 0; /* so that undo does not go back to pieces that were not checked */
    practice_deal_anew(practice);
}
