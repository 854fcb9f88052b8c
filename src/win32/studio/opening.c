/* Putting a piece of work on the shelf, and showing it. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static Practice *new_practice(App *app, GameId game)
{
    Practice *const practice = practice_new(&app->settings, game, app_new_seed(app), NO_LISTENER);
    if (!practice)
        notice_out_of_memory();
    return practice;
}

/* NULL when memory runs out. A practice screen that is open points into the shelf, so it must close
 * before that changes. */
static PracticeScreen *show_new_work(App *app, Practice *practice, WorkKind kind, int number)
{
    screens_close_type(app, &practice_screen_type);
    const bool drills_seeds = practice_seed_drill(practice).steps > 0;
    const Work work = {practice,
                       kind,
                       number,
                       .brush = 1,
                       .shows_reach = practice_goal(practice).kind == GOAL_NONE && !drills_seeds,
                       .restarts_with_new_pieces = kind == WORK_DRILL && !drills_seeds};
    if (shelf_add(&app->shelf, work))
        return practice_screen_open(app);
    notice_out_of_memory();
    return NULL;
}

void studio_resume(App *app, int shelf_index)
{
    screens_close_type(app, &practice_screen_type);
    shelf_bring_forward(&app->shelf, shelf_index);
    practice_screen_open(app);
}

void studio_practise(App *app, GameId game)
{
    const int earlier = shelf_find(&app->shelf, WORK_PRACTICE, (int)game);
    if (earlier >= 0) {
        studio_resume(app, earlier);
        return;
    }
    Practice *const practice = new_practice(app, game);
    if (practice)
        show_new_work(app, practice, WORK_PRACTICE, (int)game);
}

/* An attempt that is under way goes on. One that is over starts again, and redo brings it back. */
void studio_open_puzzle(App *app, int number)
{
    const int earlier = shelf_find(&app->shelf, WORK_PUZZLE, number);
    Practice *practice = earlier >= 0 ? app->shelf.works[earlier].practice : NULL;
    if (practice && !practice_has_edits(practice)) {
        if (practice_verdict(practice) != VERDICT_UNDER_WAY)
            practice_rewind(practice);
        studio_resume(app, earlier);
        return;
    }
    practice = new_practice(app, GAME_TSU);
    if (!practice)
        return;
    practice_open_course(practice, number);
    show_new_work(app, practice, WORK_PUZZLE, number);
}

void studio_open_position(App *app, const Position *position)
{
    Practice *const practice = new_practice(app, GAME_TSU);
    if (!practice)
        return;
    practice_open_position(practice, position);
    show_new_work(app, practice, WORK_LINK, 0);
}

static void open_drill(App *app, GameId game, const Target *target, const Position *start,
                       int number)
{
    Practice *const practice = new_practice(app, game);
    if (!practice)
        return;
    practice_open_target(practice, target, start);
    show_new_work(app, practice, WORK_DRILL, number);
}

static void open_seed_drill(App *app)
{
    Practice *const practice = new_practice(app, GAME_FEVER);
    if (!practice)
        return;
    practice_drill_seeds(practice, (SeedDrill){FEVER_FIRST_SEED_STEPS, .shape = SEED_SHAPES});
    show_new_work(app, practice, WORK_DRILL, SEED_DRILL);
}

void studio_open_drill(App *app, int number)
{
    const int earlier = shelf_find(&app->shelf, WORK_DRILL, number);
    if (earlier >= 0) {
        studio_resume(app, earlier);
        return;
    }
    if (number == SEED_DRILL) {
        open_seed_drill(app);
        return;
    }
    Target target;
    Position start;
    ready_target(number, &target, &start);
    open_drill(app, GAME_TSU, &target, &start, number);
}

void studio_open_own_drill(App *app, const Target *target, const Position *start)
{
    /* Fever's larger pieces would not fit a template, so it is drilled in Tsu. */
    open_drill(app, app->game == GAME_FEVER ? GAME_TSU : app->game, target, start, OWN_DRILL);
}

void studio_take_over(App *app, const Replay *replay, int side, Millis at)
{
    Practice *const practice = new_practice(app, replay->setup.sides[side].game);
    if (!practice)
        return;
    practice_take_over_replay(practice, replay, side, at);
    show_new_work(app, practice, WORK_REPLAY, 0);
}

void studio_compare_moves(App *app, const Play *play, Move played, Move better)
{
    Practice *const practice = new_practice(app, play->game);
    if (!practice)
        return;
    practice_take_over(practice, play);
    PracticeScreen *const opened = show_new_work(app, practice, WORK_REPLAY, 0);
    if (opened)
        advice_compare(opened, played, better);
}

_Static_assert(IDS_LINK_PLACE - IDS_LINK_NOT_FOUND == LINK_FAULTS - LINK_NOT_FOUND,
               "a sentence for each fault");

static Wide words_problem(LinkProblem problem)
{
    Wide message = say(IDS_LINK_NOT_FOUND + (int)problem.fault - LINK_NOT_FOUND);
    if (problem.line)
        wide_append(
            &message, L"\n\n",
            say(IDS_LINK_PLACE, words_number(problem.line).text, words_number(problem.column).text)
                .text);
    if (problem.page)
        wide_append(&message, L" ", say(IDS_LINK_PAGE, words_number(problem.page).text).text);
    return message;
}

void studio_open_text(App *app, const char *utf8)
{
    Practice *const practice =
        new_practice(app, app->screen->type == &practice_screen_type ? app->game : GAME_TSU);
    if (!practice)
        return;
    const LinkProblem problem = practice_open_text(practice, text_of(utf8));
    if (problem.fault == LINK_OK) {
        show_new_work(app, practice, WORK_LINK, 0);
        return;
    }
    practice_free(practice);
    notice_post(words_problem(problem));
}
