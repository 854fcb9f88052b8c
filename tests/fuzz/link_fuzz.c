/* Any text is refused, or else opens, survives being played and edited, and copies as text that
 * opens again. The input's own bytes choose what is done. */
#include "otoshimono/drill.h"

#include <stdlib.h>

enum { MOST_ACTIONS = 48 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void follow_a_hint(Practice *practice)
{
    Plan plan = practice_target_plan(practice);
    PlanSearch *search = NULL;
    if (plan_search_open(&search, practice, SEEK_FIRST) == SOLVER_READY) {
        plan_search_think(search);
        if (plan_search_found(search).count > 0)
            plan = plan_search_plan(search, 0);
    }
    plan_search_close(search);
    PlanCell cells[PLAN_MOST_CELLS];
    plan_lay_out(&plan, practice, cells);
    plan_play_move(&plan, practice);
}

static void use_a_tool(Practice *practice, int choice, int detail)
{
    static Target target;
    static Position start;
    const bool chains = practice_has_chains(practice);
    switch (choice % 9) {
    case 0:
        practice_mirror(practice);
        break;
    case 1:
        practice_restart(practice, detail % 2);
        break;
    case 2:
        practice_add_page(practice);
        break;
    case 3:
        practice_remove_page(practice);
        break;
    case 4:
        practice_set_comment(practice, detail % 2 ? "#Q=[](T);雪" : "");
        break;
    case 5:
        if (!practice_has_fever(practice))
            practice_set_goal(
                practice, (PuzzleGoal){chains ? GOAL_CHAIN : GOAL_LINES, .number = 1 + detail % 4});
        break;
    case 6:
        practice_order_garbage(practice, (GarbageOrder){detail % 8, 1 + detail / 8 % 4});
        practice_train_finesse(practice, detail / 32 % 2);
        break;
    case 7:
        if (practice_make_target(practice, &target, &start) == TARGET_OK)
            practice_open_target(practice, &target, &start);
        break;
    default:
        follow_a_hint(practice);
        break;
    }
}

static void do_something(Practice *practice, int choice, int detail)
{
    switch (choice % 12) {
    case 0:
        practice_turn_to(practice, detail % 8);
        practice_comment(practice);
        break;
    case 1:
        practice_undo(practice);
        break;
    case 2:
        practice_redo(practice);
        break;
    case 3:
        practice_paint(practice, detail % 10, detail / 10, choice / 12 % 11);
        break;
    case 4:
        practice_run_field(practice);
        break;
    case 5:
        practice_set_gravity(practice, detail % 2);
        practice_set_stepping(practice, detail / 2 % 2);
        break;
    case 6:
    case 7:
        practice_advance(practice, detail * 20);
        practice_go_on(practice);
        break;
    case 8:
        use_a_tool(practice, choice / 12, detail);
        break;
    default:
        practice_button(practice, (Button)(detail % BUTTON_COUNT), detail / BUTTON_COUNT % 3);
        break;
    }
}

static void must_read(WrittenLink written)
{
    Link link;
    if (link_read(text_of(written.text), &link).fault != LINK_OK)
        abort();
    link_free(&link);
    free(written.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Settings settings = settings_default();
    Practice *const practice = practice_new(&settings, (GameId)(size % GAME_COUNT), 1, NO_LISTENER);
    const Text text = {(const char *)data, size};
    if (practice_open_text(practice, text).fault != LINK_OK &&
        practice_set_queue(practice, text).fault != QUEUE_OK && !practice_has_chains(practice))
        practice_set_pattern(practice, text);
    for (size_t i = 0; i < MOST_ACTIONS && 2 * i + 2 <= size; i++)
        do_something(practice, data[size - 2 * i - 1], data[size - 2 * i - 2]);
    must_read(practice_copy_position(practice));
    must_read(practice_copy_game(practice));
    Solver *solver = NULL;
    if (practice_solve(practice, &solver) == SOLVER_READY)
        solver_think(solver, 500);
    solver_close(solver);
    practice_free(practice);
    return 0;
}
