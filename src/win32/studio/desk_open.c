/* Putting something on the desk, and copying it off. */
#include "win32/studio/desk.h"

#include "win32/studio/shelf.h"
#include "win32/system/clipboard.h"
#include "win32/system/files.h"
#include "win32/system/notice.h"

#include <stdlib.h>

Desk desk;

static void hear(void *unused, const Play *play, const Event *event)
{
    (void)unused;
    show_hear(&desk.show, 0, play, event, true);
    if (event->kind == EVENT_LOCKED)
        desk_drop_advice();
}

void desk_position_changed(void)
{
    desk_drop_advice();
    show_start(&desk.show);
    desk.verdict = practice_verdict(desk.practice);
}

void desk_edited(void)
{
    desk_position_changed();
    shelf_at(0)->has_uncopied_edits = practice_has_edits(desk.practice);
}

static Practice *new_practice(App *app, GameId game)
{
    Practice *const practice =
        practice_new(&app->settings, game, app_new_seed(app), (Listener){hear, NULL});
    if (!practice)
        notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
    return practice;
}

static void show_first_on_shelf(App *app)
{
    desk.practice = shelf_at(0)->practice;
    shelf_at(0)->date = clock_date();
    desk.shows_potential = practice_goal(desk.practice).kind == GOAL_NONE;
    desk.brush = 1;
    desk_position_changed();
    app_push(app, &desk_screen);
}

static void put_on_desk(App *app, Practice *practice, WorkKind kind, int number)
{
    if (shelf_add((Work){.practice = practice, .kind = kind, .number = number}))
        show_first_on_shelf(app);
    else
        notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
}

void studio_resume(App *app, int index)
{
    const bool is_on_desk = shelf_at(index)->practice == desk.practice;
    shelf_bring_forward(index);
    if (is_on_desk)
        app_push(app, &desk_screen);
    else
        show_first_on_shelf(app);
}

void studio_practise(App *app, int game)
{
    const int earlier = shelf_find(WORK_PRACTICE, game);
    if (earlier >= 0) {
        studio_resume(app, earlier);
        return;
    }
    Practice *const practice = new_practice(app, (GameId)game);
    if (practice)
        put_on_desk(app, practice, WORK_PRACTICE, game);
}

/* An attempt that is under way goes on. One that is over starts again, and redo brings it back. */
void studio_open_puzzle(App *app, int number)
{
    const int earlier = shelf_find(WORK_PUZZLE, number);
    if (earlier >= 0 && !practice_has_edits(shelf_at(earlier)->practice)) {
        if (practice_verdict(shelf_at(earlier)->practice) != VERDICT_UNDER_WAY)
            practice_rewind(shelf_at(earlier)->practice);
        shelf_bring_forward(earlier);
        show_first_on_shelf(app);
        return;
    }
    Practice *const practice = new_practice(app, GAME_TSU);
    if (!practice)
        return;
    practice_open_course(practice, number);
    put_on_desk(app, practice, WORK_PUZZLE, number);
}

void studio_take_over(App *app, const Play *play)
{
    Practice *const practice = new_practice(app, play->game);
    if (!practice)
        return;
    practice_take_over(practice, play);
    put_on_desk(app, practice, WORK_REPLAY, 0);
}

_Static_assert(IDS_LINK_PLACE - IDS_LINK_NOT_FOUND == LINK_FAULTS - LINK_NOT_FOUND,
               "a sentence for each fault");

static Wide words_problem(LinkProblem problem)
{
    Wide message = say(IDS_LINK_NOT_FOUND + (int)problem.fault - LINK_NOT_FOUND);
    if (problem.line)
        wide_append(&message, L"\n\n", say(IDS_LINK_PLACE, problem.line, problem.column).text);
    if (problem.page)
        wide_append(&message, L" ", say(IDS_LINK_PAGE, problem.page).text);
    return message;
}

void studio_open_text(App *app, const char *utf8)
{
    Practice *const practice =
        new_practice(app, app_screen(app) == &desk_screen ? app->game : GAME_TSU);
    if (!practice)
        return;
    const LinkProblem problem = practice_open_text(practice, text_of(utf8));
    if (problem.fault == LINK_OK) {
        put_on_desk(app, practice, WORK_LINK, 0);
        return;
    }
    practice_free(practice);
    notice_post(words_problem(problem));
}

void studio_paste(App *app, int unused)
{
    (void)unused;
    char *const text = clipboard_read(app->window, LINK_MOST_BYTES + 1);
    studio_open_text(app, text ? text : "");
    free(text);
}

void desk_copy(App *app, int whole_game)
{
    const Written written =
        whole_game ? practice_copy_game(desk.practice) : practice_copy_position(desk.practice);
    if (written.text && clipboard_write(app->window, written.text)) {
        desk.status = say(written.format == FORMAT_ROWS ? IDS_COPIED_ROWS : IDS_COPIED_LINK);
        shelf_at(0)->has_uncopied_edits = practice_has_edits_on_other_pages(desk.practice);
    } else {
        desk.status = say(IDS_COPY_FAILED);
    }
    free(written.text);
}
