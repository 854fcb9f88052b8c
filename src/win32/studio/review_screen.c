/* The review of a replay, one side at a time: its tendencies or its praise, and its single
 * mistakes. Each has an example, which is pictured beside the list and opens in practice. */
#include "win32/studio/studio.h"

#include "otoshimono/past_game.h"
#include "otoshimono/practice.h"
#include "win32/paint/words.h"
#include "win32/studio/review_picture.h"
#include "win32/system/notice.h"

#include <string.h>

enum { SLICE_MS = 10, PIECES_BETWEEN_CHECKS = 4 };
enum { LIST_Y = 52, TENDENCY_HEIGHT = 66, MISTAKE_HEIGHT = 32, ROW_GAP = 8, PICTURE_WIDTH = 150 };

typedef struct {
    Screen screen;
    const Replay *replay;
    Review *reviews[MOST_SIDES]; /* each is opened when its side is first shown */
    int side;
    bool wants_mistakes; /* in place of the tendencies */
    int pictured;        /* a row of the list */
} ReviewScreen;

static bool is_done(const ReviewScreen *self)
{
    return review_percent(self->reviews[self->side]) == 100;
}

static const Findings *findings_of(const ReviewScreen *self)
{
    return review_findings(self->reviews[self->side]);
}

static bool lists_tendencies(const ReviewScreen *self)
{
    return findings_of(self)->tendency_count > 0 && !self->wants_mistakes;
}

static int row_count(const ReviewScreen *self)
{
    if (!is_done(self))
        return 0;
    return lists_tendencies(self) ? findings_of(self)->tendency_count
                                  : findings_of(self)->mistake_count;
}

static const MoveComparison *example_of(const ReviewScreen *self, int row)
{
    return lists_tendencies(self) ? &findings_of(self)->tendencies[row].example
                                  : &findings_of(self)->mistakes[row].moves;
}

static RECT panel_of(const ReviewScreen *self, const Canvas *canvas)
{
    return stage_spread(canvas, 20, 92, 600, row_count(self) > 0 ? 330 : 84);
}

/* What is left of the panel beside the picture. */
static RECT list_part(const ReviewScreen *self, const Canvas *canvas)
{
    RECT part = panel_of(self, canvas);
    part.right -= row_count(self) > 0 ? stage_px(canvas, PICTURE_WIDTH) : 0;
    return part;
}

/* Mistakes stand lower, under a summary of two lines and their own heading. */
static RECT row_box(const ReviewScreen *self, const Canvas *canvas, int row)
{
    const int height = lists_tendencies(self) ? TENDENCY_HEIGHT : MISTAKE_HEIGHT;
    const int top = findings_of(self)->tendency_count > 0 ? LIST_Y : 2 * LIST_Y;
    return panel_row(canvas, list_part(self, canvas), top + row * (height + ROW_GAP), height);
}

static void open_example(Screen *screen, int row)
{
    const MoveComparison *const moves = example_of((ReviewScreen *)screen, row);
    studio_compare_moves(screen->app, &moves->before, moves->played, moves->better);
}

static bool open_review(ReviewScreen *self, int side)
{
    if (!self->reviews[side])
        self->reviews[side] = review_open(self->replay, side);
    if (!self->reviews[side])
        notice_out_of_memory();
    return self->reviews[side] != NULL;
}

static void show_side(Screen *screen, int side)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    if (side == self->side || !open_review(self, side))
        return;
    self->side = side;
    self->wants_mistakes = false;
    self->pictured = 0;
}

static void turn_page(Screen *screen, int unused)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    (void)unused;
    self->wants_mistakes = !self->wants_mistakes;
    self->pictured = 0;
    menu_select(&screen->menu, open_example, 0);
}

static void list_rows(const ReviewScreen *self, const Canvas *canvas, Menu *menu)
{
    for (int row = 0; row < row_count(self); row++) {
        const bool is_tendency = lists_tendencies(self);
        const Wide words = is_tendency ? words_tendency(findings_of(self), row)
                                       : words_mistake(&findings_of(self)->mistakes[row]);
        MenuItem *const item =
            menu_add(menu, row_box(self, canvas, row), wide_part(&words, 0), open_example, row);
        item->is_painted_by_screen = is_tendency;
        lstrcpynW(item->note, words_move(example_of(self, row)).text, COUNT_OF(item->note));
    }
}

static void list_sides(const ReviewScreen *self, const Canvas *canvas, Menu *menu)
{
    const Setup *const setup = &self->replay->setup;
    const RECT tabs =
        stage_spread(canvas, 320 - 75 * setup->side_count, 54, 150 * setup->side_count, 26);
    for (int side = 0; side < setup->side_count; side++) {
        if (!study_supports(setup->sides[side].game))
            continue;
        MenuItem *const tab =
            menu_add(menu, rect_column(tabs, side, setup->side_count, stage_px(canvas, 6)),
                     words_side(setup, side), show_side, side);
        tab->is_tab = true;
        tab->is_current = side == self->side;
    }
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ReviewScreen *const self = (const ReviewScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const Findings *const findings = findings_of(self);
    const bool has_pages = is_done(self) && findings->tendency_count && findings->mistake_count;
    const int buttons = 1 + has_pages, gap = stage_px(canvas, 8);
    const RECT footer = stage_rect(canvas, 320 - 80 * buttons, 432, 160 * buttons, 32);
    list_rows(self, canvas, menu);
    if (has_pages)
        menu_add(menu, rect_column(footer, 0, buttons, gap),
                 say(self->wants_mistakes ? IDS_REVIEW_HABITS : IDS_REVIEW_MOVES,
                     findings->mistake_count),
                 turn_page, 0);
    menu_add(menu, rect_column(footer, buttons - 1, buttons, gap), say(IDS_BACK), go_back, 0);
    if (self->replay->setup.side_count > 1)
        list_sides(self, canvas, menu);
}

static void paint_summary(const ReviewScreen *self, Canvas *canvas)
{
    const Findings *const findings = findings_of(self);
    const RECT part = list_part(self, canvas);
    const Align align = row_count(self) > 0 ? ALIGN_LEFT : ALIGN_CENTRE;
    const Wide words =
        self->wants_mistakes ? say(IDS_REVIEW_MOVES_HEADING) : words_summary(findings);
    paint_text(canvas, panel_row(canvas, part, 20, 24), wide_part(&words, 0), 16,
               findings->summary.kind >= FIRST_PRAISE ? INK_GOLD : INK_STRONG, align);
    paint_text(canvas, panel_row(canvas, part, 46, 18), wide_part(&words, 1), 12, INK_PLAIN, align);
    if (findings->tendency_count == 0 && findings->mistake_count > 0)
        paint_text(canvas, panel_row(canvas, part, 2 * LIST_Y - 22, 18),
                   say(IDS_REVIEW_MOVES_HEADING), 12, INK_FAINT, ALIGN_LEFT);
}

static void paint_examples(const ReviewScreen *self, Canvas *canvas)
{
    const Findings *const findings = findings_of(self);
    const RECT panel = panel_of(self, canvas);
    for (int row = 0; lists_tendencies(self) && row < row_count(self); row++)
        paint_tendency(canvas, row_box(self, canvas, row), words_tendency(findings, row),
                       menu_ids_equal(self->screen.menu.selected, (MenuId){open_example, row}));
    RECT picture = panel_row(canvas, panel, 14, 290);
    picture.left = list_part(self, canvas).right;
    const int wasted_keys =
        lists_tendencies(self) ? findings->tendencies[self->pictured].wasted_keys : 0;
    paint_comparison(canvas, picture, example_of(self, self->pictured), wasted_keys,
                     &self->screen.app->settings);
    paint_text(canvas, panel_row(canvas, panel, 306, 18),
               say(wasted_keys > 0 ? IDS_REVIEW_KEYS_HINT : IDS_REVIEW_HINT), 11, INK_FAINT,
               ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ReviewScreen *const self = (const ReviewScreen *)screen;
    const bool has_tabs = self->replay->setup.side_count > 1;
    paint_banner(canvas, stage_rect(canvas, 170, has_tabs ? 6 : 26, 300, 44), say(IDS_REVIEW), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel_of(self, canvas));
    if (is_done(self))
        paint_summary(self, canvas);
    else
        paint_text(canvas, panel_of(self, canvas),
                   say(IDS_REVIEWING, review_percent(self->reviews[self->side])), 13, INK_PLAIN,
                   ALIGN_CENTRE);
    if (row_count(self) > 0)
        paint_examples(self, canvas);
}

static void note_change(Screen *screen)
{
    const MenuId selected = screen->menu.selected;
    if (selected.action == show_side)
        show_side(screen, selected.argument);
    else if (selected.action == open_example)
        ((ReviewScreen *)screen)->pictured = selected.argument;
}

static void tick(Screen *screen, Millis passed)
{
    ReviewScreen *const self = (ReviewScreen *)screen;
    (void)passed;
    while (!is_done(self) && clock_now() < screen->app->now + SLICE_MS)
        if (review_think(self->reviews[self->side], PIECES_BETWEEN_CHECKS) &&
            screen->menu.selected.action != show_side)
            menu_select_first(&screen->menu);
}

static ScreenNeeds needs(const Screen *screen)
{
    ScreenNeeds needs = MENU_NEEDS;
    needs.activity = is_done((const ReviewScreen *)screen) ? ACTIVITY_AMBIENT : ACTIVITY_LIVE;
    return needs;
}

static void close_screen(Screen *screen)
{
    for (int side = 0; side < MOST_SIDES; side++)
        review_close(((ReviewScreen *)screen)->reviews[side]);
}

static const ScreenType review_screen_type = {
    .size = sizeof(ReviewScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .note_change = note_change,
    .close = close_screen,
    .tick = tick,
};

void review_screen_open_for(App *app, const Replay *replay, int side)
{
    ReviewScreen *const self = screen_new(app, &review_screen_type);
    if (!self)
        return;
    self->replay = replay;
    self->side = side;
    if (open_review(self, self->side))
        screen_push_over(&self->screen);
    else
        screen_discard(&self->screen);
}

void review_screen_open(App *app, const Replay *replay)
{
    review_screen_open_for(app, replay, own_side_or_first(&replay->setup, app->settings.name));
}
