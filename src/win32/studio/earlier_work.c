/* The list of what is on the shelf, and the question before closing the window loses it. */
#include "win32/studio/studio.h"

#include "win32/paint/words.h"
#include "win32/screens/list_page.h"
#include "win32/studio/shelf.h"
#include "win32/system/notice.h"

/* Only the first, which is on the desk, may have no work in it. */
static int first_listed(void)
{
    return shelf_count() > 0 && !practice_has_work(shelf_at(0)->practice);
}

int studio_work_count(void)
{
    return shelf_count() - first_listed();
}

static Wide name_work(const Work *work)
{
    if (work->kind == WORK_PUZZLE)
        return words_puzzle(work->number);
    static const int names[] = {[WORK_PRACTICE] = IDS_PRACTICE_OF,
                                [WORK_LINK] = IDS_WORK_ON_LINK,
                                [WORK_REPLAY] = IDS_WORK_ON_REPLAY};
    return say(names[work->kind], words_game(practice_play(work->practice)->game).text);
}

static ListEntry describe_work(int index)
{
    const Work *const work = shelf_at(first_listed() + index);
    return (ListEntry){name_work(work), work->date,
                       say(practice_has_edits(work->practice) ? IDS_WORK_EDITED : IDS_WORK_PLAYED,
                           practice_play(work->practice)->stats.pieces)};
}

static void resume_work(App *app, int index)
{
    studio_resume(app, first_listed() + index);
}

void show_earlier_work(App *app, int unused)
{
    static const List list = {IDS_EARLIER_WORK, studio_work_count, describe_work, resume_work};
    (void)unused;
    list_page_show(app, &list);
}

bool studio_may_close(App *app)
{
    for (int i = 0; i < shelf_count(); i++) {
        if (!shelf_at(i)->has_uncopied_edits)
            continue;
        if (IsWindowEnabled(app->window))
            studio_resume(app, i); /* so that the player sees what is meant */
        app_refresh(app);
        return message_box(GetLastActivePopup(app->window), say(IDS_ASK_CLOSE_STUDIO),
                           MB_YESNO | MB_ICONQUESTION | MB_DEFBUTTON2) == IDYES;
    }
    return true;
}
