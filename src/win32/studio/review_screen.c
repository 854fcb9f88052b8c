/* The moves of a finished game that cost something. Each opens in practice. */
#include "win32/studio/desk.h"

#include "otoshimono/review.h"
#include "win32/paint/words.h"
#include "win32/system/files.h"
#include "win32/system/notice.h"

enum { SLICE_MS = 6, PIECES_BETWEEN_CHECKS = 4 };

static Review *review;
static bool is_done;

static RECT panel(const Canvas *canvas)
{
    return stage_rect(canvas, 90, 76, 460, 290);
}

static void open_mistake(App *app, int index)
{
    const Mistake *const mistake = &review_mistakes(review)->items[index];
    studio_take_over(app, &mistake->before);
    if (app_screen(app) != &desk_screen) /* memory ran out */
        return;
    desk.has_move[MARK_ADVISED] = desk.has_move[MARK_REGRETTED] = true;
    desk.moves[MARK_ADVISED] = mistake->better;
    desk.moves[MARK_REGRETTED] = mistake->played;
    desk.shows_potential = false;
    desk.status = say(IDS_BOTH_SHOWN);
}

static void list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    const Mistakes *const mistakes = review_mistakes(review);
    for (int i = 0; is_done && i < mistakes->count; i++) {
        const Mistake *const mistake = &mistakes->items[i];
        const Wide cost =
            say(IDS_MISTAKE_CUT_SHORT + (int)mistake->kind, mistake->got, mistake->possible);
        choices_add(choices, panel_row(canvas, panel(canvas), 50 + 38 * i, 32),
                    say(IDS_MISTAKE, mistake->piece, words_time(mistake->time).text, cost.text),
                    open_mistake, i);
    }
    choices_add(choices, rect_column(panel_row(canvas, panel(canvas), 250, 28), 1, 3, 0),
                say(IDS_BACK), go_back, 0);
}

static void paint(const App *app, Canvas *canvas)
{
    (void)app;
    paint_banner(canvas, stage_rect(canvas, 170, 16, 300, 44), say(IDS_REVIEW), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel(canvas));
    const int summary = review_mistakes(review)->count ? IDS_REVIEW_HINT : IDS_NO_MISTAKES;
    paint_text(canvas, panel_row(canvas, panel(canvas), 16, 26),
               say(is_done ? summary : IDS_REVIEWING, review_percent(review)), 13, INK_PLAIN,
               ALIGN_CENTRE);
}

static void tick(App *app, Millis passed)
{
    (void)passed;
    while (!is_done && clock_now() < app->now + SLICE_MS)
        is_done = review_think(review, PIECES_BETWEEN_CHECKS);
}

static Mood mood(const App *app)
{
    (void)app;
    Mood mood = MENU_MOOD;
    mood.activity = is_done ? ACTIVITY_AMBIENT : ACTIVITY_LIVE;
    return mood;
}

static void leave(App *app)
{
    (void)app;
    review_close(review);
    review = NULL;
}

static const Screen review_screen = {
    .paint = paint, .list_choices = list_choices, .mood = mood, .leave = leave, .tick = tick};

void show_review(App *app, const Replay *replay)
{
    review = review_open(replay, setup_first_person(&replay->setup));
    is_done = false;
    if (review)
        app_push(app, &review_screen);
    else
        notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
}
