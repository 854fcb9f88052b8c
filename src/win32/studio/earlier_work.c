/* The list of what is on the shelf, and the question before closing the window loses it. */
#include "win32/studio/studio.h"

#include "win32/paint/words.h"
#include "win32/screens/list_screen.h"
#include "win32/system/notice.h"

/* The latest work is left out while it is untouched. The shelf keeps no other that is. */
static int first_listed(const App *app)
{
    return app->shelf.count > 0 && !practice_has_work(app->shelf.works[0].practice);
}

int studio_work_count(const App *app)
{
    return app->shelf.count - first_listed(app);
}

Wide words_work(const Work *work)
{
    if (work->kind == WORK_DRILL)
        return say(IDS_DRILL_OF, say(IDS_READY_GTR + work->number).text);
    if (work->kind == WORK_PUZZLE)
        return words_puzzle(work->number);
    static const int names[] = {[WORK_PRACTICE] = IDS_PRACTICE_OF,
                                [WORK_LINK] = IDS_WORK_ON_LINK,
                                [WORK_REPLAY] = IDS_WORK_ON_REPLAY};
    return say(names[work->kind], words_game(practice_play(work->practice)->game).text);
}

static ListEntry describe_work(const App *app, int index)
{
    const Work *const work = &app->shelf.works[first_listed(app) + index];
    return (ListEntry){words_work(work), work->date,
                       say(practice_has_edits(work->practice) ? IDS_WORK_EDITED : IDS_WORK_PLAYED,
                           words_number(practice_play(work->practice)->stats.pieces).text)};
}

static void resume_work(Screen *screen, int index)
{
    studio_resume(screen->app, first_listed(screen->app) + index);
}

void show_earlier_work(Screen *screen, int unused)
{
    static const ListSource source = {IDS_EARLIER_WORK, studio_work_count, describe_work,
                                      resume_work};
    (void)unused;
    list_screen_open(screen->app, &source);
}

bool studio_may_close(App *app)
{
    for (int i = 0; i < app->shelf.count; i++) {
        if (!app->shelf.works[i].has_uncopied_edits)
            continue;
        if (IsWindowEnabled(app->window))
            studio_resume(app, i); /* so that the player sees what is meant */
        app_refresh(app);
        return message_box(GetLastActivePopup(app->window), say(IDS_ASK_CLOSE_STUDIO),
                           MB_YESNO | MB_ICONQUESTION | MB_DEFBUTTON2) == IDYES;
    }
    return true;
}
