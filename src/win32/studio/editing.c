/* The commands that edit the position and a fumen's pages. */
#include "win32/studio/practice_screen.h"

#include "win32/dialogs/studio_dialogs.h"
#include "win32/paint/words.h"
#include "win32/system/notice.h"

static bool ask_for_queue(PracticeScreen *self)
{
    Practice *const practice = self->practice;
    const PatternText pattern = practice_pattern(practice);
    QueueText queue = practice_queue(practice);
    if (pattern.text[0])
        memcpy(queue.text, pattern.text, sizeof pattern.text);
    if (!queue_dialog(self->screen.app, practice_play(practice)->game, &queue))
        return false;
    const QueueFault fault = practice_set_queue(practice, text_of(queue.text)).fault;
    if (fault == QUEUE_BAD_LETTER) { /* the dialog lets only a pattern through with one */
        practice_set_pattern(practice, text_of(queue.text));
        self->work->restarts_with_new_pieces = true;
    } else if (fault != QUEUE_OK) {
        notice_out_of_memory();
    }
    return true;
}

/* A puzzle of chains is judged as Tsu, so one that is made in another game opens as a copy. */
static bool ask_for_goal(PracticeScreen *self)
{
    const Play *const play = practice_play(self->practice);
    Position position;
    practice_position(self->practice, &position);
    if (position_pairs_of_two(&position) < position.step_count) {
        self->status = say(IDS_GOAL_NEEDS_PAIRS);
        return false;
    }
    if (!goal_dialog(self->screen.app, position.family, &position.goal))
        return false;
    if (position.family == FAMILY_CHAINS && play->game != GAME_TSU &&
        position.goal.kind != GOAL_NONE) {
        App *const app = self->screen.app;
        studio_open_position(app, &position);
        app->shelf.works[0].group = GROUP_EDIT;
        return false;
    }
    practice_set_goal(self->practice, position.goal);
    self->work->shows_reach = position.goal.kind == GOAL_NONE;
    return true;
}

void edit_position(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    if (is_drill(self) && (command == IDM_CLEAR_FIELD || command == IDM_GOAL)) {
        self->status = say(IDS_NOT_IN_DRILL);
        return;
    }
    if (command == IDM_MIRROR)
        practice_mirror(self->practice);
    else if (command == IDM_CLEAR_FIELD)
        practice_clear(self->practice);
    else if (!(command == IDM_QUEUE ? ask_for_queue(self) : ask_for_goal(self)))
        return;
    note_edited(self);
}

static bool may_remove_page(const PracticeScreen *self)
{
    const Wide question =
        say(IDS_ASK_REMOVE_PAGE, words_number(practice_page(self->practice) + 1).text);
    return practice_page_count(self->practice) == 1 || /* which is then refused */
           message_box(self->screen.app->window, question, MB_YESNO | MB_ICONQUESTION) == IDYES;
}

void edit_pages(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    Practice *const practice = self->practice;
    CommentText comment = practice_comment(practice);
    if (practice_has_chains(practice) || is_drill(self)) {
        self->status = say(is_drill(self) ? IDS_NOT_IN_DRILL : IDS_ONLY_IN_LINES);
        return;
    }
    if ((command == IDM_COMMENT && !comment_dialog(screen->app, &comment)) ||
        (command == IDM_REMOVE_PAGE && !may_remove_page(self)))
        return;
    const bool is_done = command == IDM_ADD_PAGE ? practice_add_page(practice)
                         : command == IDM_REMOVE_PAGE
                             ? practice_remove_page(practice)
                             : practice_set_comment(practice, comment.text);
    if (is_done)
        note_edited(self);
    else
        self->status = say(IDS_NO_MORE_PAGES, words_number(LINK_MOST_PAGES).text);
}
