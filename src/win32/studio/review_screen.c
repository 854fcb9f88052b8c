/* The moves of a finished game that cost something. Each opens in practice. */
#include "win32/studio/studio.h"

#include "otoshimono/review.h"
#include "win32/paint/words.h"
#include "win32/system/notice.h"

enum { SLICE_MS = 6, PIECES_BETWEEN_CHECKS = 4 };

typedef struct {
    Screen screen;
    Review *review;
    bool is_done;
} ReviewScreen;

static RECT panel(const Canvas *canvas)
{
    return stage_spread(canvas, 90, 76, 460, 290);
}

static void open_mistake(Screen *screen, int index)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    const Mistake *const mistake = &review_mistakes(self->review)->items[index];
    studio_compare_moves(screen->app, &mistake->before, mistake->played, mistake->better);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ReviewScreen *const self = (const ReviewScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const Mistakes *const mistakes = review_mistakes(self->review);
    for (int i = 0; self->is_done && i < mistakes->count; i++) {
        const Mistake *const mistake = &mistakes->items[i];
        const Wide cost =
            say(IDS_MISTAKE_CUT_SHORT + (int)mistake->kind, mistake->got, mistake->possible);
        menu_add(menu, panel_row(canvas, panel(canvas), 50 + 38 * i, 32),
                 say(IDS_MISTAKE, words_number(mistake->piece).text, words_time(mistake->time).text,
                     cost.text),
                 open_mistake, i);
    }
    menu_add(menu, rect_column(panel_row(canvas, panel(canvas), 250, 28), 1, 3, 0), say(IDS_BACK),
             go_back, 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ReviewScreen *const self = (const ReviewScreen *)screen;
    paint_banner(canvas, stage_rect(canvas, 170, 16, 300, 44), say(IDS_REVIEW), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel(canvas));
    const int summary = review_mistakes(self->review)->count ? IDS_REVIEW_HINT : IDS_NO_MISTAKES;
    paint_text(canvas, panel_row(canvas, panel(canvas), 16, 26),
               say(self->is_done ? summary : IDS_REVIEWING, review_percent(self->review)), 13,
               INK_PLAIN, ALIGN_CENTRE);
}

static void tick(Screen *screen, Millis passed)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    (void)passed;
    while (!self->is_done && clock_now() < screen->app->now + SLICE_MS) {
        self->is_done = review_think(self->review, PIECES_BETWEEN_CHECKS);
        menu_select_first(&screen->menu); /* the first mistake, once they are listed */
    }
}

static ScreenNeeds needs(const Screen *screen)
{
    const ReviewScreen *const self = (const ReviewScreen *)screen;
    ScreenNeeds needs = MENU_NEEDS;
    needs.activity = self->is_done ? ACTIVITY_AMBIENT : ACTIVITY_LIVE;
    return needs;
}

static void close_screen(Screen *screen)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    review_close(self->review);
}

static const ScreenType review_screen_type = {
    .size = sizeof(ReviewScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .close = close_screen,
    .tick = tick,
};

void review_screen_open(App *app, const Replay *replay)
{
    ReviewScreen *const self = screen_new(app, &review_screen_type);
    if (!self)
        return;
    self->review = review_open(replay, setup_first_person(&replay->setup));
    if (self->review) {
        screen_push(&self->screen);
    } else {
        notice_out_of_memory();
        screen_discard(&self->screen);
    }
}
