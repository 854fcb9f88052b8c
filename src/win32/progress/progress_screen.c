#include "win32/progress/progress_screen.h"

#include "otoshimono/calendar.h"
#include "win32/menu_input.h"
#include "win32/paint/character.h"
#include "win32/progress/csv_export.h"
#include "win32/progress/progress_choices.h"
#include "win32/progress/progress_painters.h"
#include "win32/progress/trend_question.h"
#include "win32/store/game_history_store.h"
#include "win32/store/question.h"
#include "win32/system/notice.h"

enum { FIRST_STEPPER_Y = 48, STEPPER_STEP = 33, WEEK_Y = 214, LIST_Y = 40, LIST_ROW_HEIGHT = 27 };
enum { LIST_ROWS = 13 };

typedef enum { PAGE_GRAPH, PAGE_OPPONENTS } ProgressPage;

typedef struct {
    Screen screen;
    ProgressPage page;
    ProgressChoices choices;
    TrendAnswer shown; /* it follows the choices, a moment behind */
    ExportState export;
} ProgressScreen;

static const ProgressScreen *self_of(const Screen *screen)
{
    return (const ProgressScreen *)screen;
}

static bool has_games(const ProgressScreen *self)
{
    return self->shown.trend && self->shown.trend->game_count > 0;
}

static RECT left_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 12, 18, 186, 404);
}

static RECT right_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 206, 18, 422, 404);
}

static void take_trend(void *screen, void *data)
{
    ProgressScreen *const self = screen;
    TrendAnswer *const answer = data;
    if (!answer->trend) {
        notice_out_of_memory();
        return;
    }
    if (answer->error)
        notice_post(say(IDS_CANNOT_OPEN, game_history_path().text, error_text(answer->error).text));
    if (!self->shown.trend)
        menu_select_first(&self->screen.menu);
    const TrendAnswer before = self->shown;
    self->shown = *answer;
    *answer = before;
    self->choices.query = self->shown.query;
    self->choices.column = NEWEST_PLAYED_COLUMN;
}

static void ask_for_trend(ProgressScreen *self)
{
    static const Question question = {trend_answer_read, take_trend, trend_answer_free};
    const int64_t now = clock_date();
    self->choices.query.this_week = calendar_week_of(now + 60 * clock_utc_offset_minutes(now));
    question_ask(&question, self, &(TrendAnswer){.query = self->choices.query},
                 sizeof(TrendAnswer));
}

static void step(Screen *screen, int choice, int direction)
{
    ProgressScreen *const self = (ProgressScreen *)screen;
    if (progress_choice_step(&self->choices, self->shown.trend, (ProgressChoice)choice, direction))
        ask_for_trend(self);
}

static void step_on(Screen *screen, int choice)
{
    step(screen, choice, 1);
}

static void turn_to(Screen *screen, int page)
{
    ((ProgressScreen *)screen)->page = (ProgressPage)page;
}

static void export_csv(Screen *screen, int unused)
{
    (void)unused;
    csv_export_begin(screen, &((ProgressScreen *)screen)->export);
}

/* A row is an item only so that keys and pads can scroll the list. */
static void stay_on_row(Screen *screen, int row)
{
    (void)screen, (void)row;
}

static RECT stepper_box(const Canvas *canvas, int y)
{
    return panel_row(canvas, left_panel(canvas), y, STEPPER_STEP - 6);
}

static void add_stepper(const ProgressScreen *self, Menu *menu, ProgressChoice choice, int y)
{
    const Trend *const trend = self->shown.trend;
    if (progress_choice_has_others(&self->choices, trend, choice))
        menu_add(menu, stepper_box(&self->screen.app->canvas, y),
                 progress_choice_words(&self->choices, trend, choice), step_on, (int)choice)
            ->step = step;
}

static void list_opponents(const ProgressScreen *self, Menu *menu)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const int count = opponent_row_count(self->shown.trend);
    RECT row = panel_row(canvas, right_panel(canvas), LIST_Y, LIST_ROW_HEIGHT);
    row.right -= count > LIST_ROWS ? rect_width(row) / 32 : 0; /* for the scroll bar */
    menu->list_box = rect_at(row.left, row.top, rect_width(row), LIST_ROWS * rect_height(row));
    const Wide no_text = {0};
    for (int i = 0; i < count; i++) {
        MenuItem *const item =
            menu_add(menu, rect_moved(row, 0, i * rect_height(row)), no_text, stay_on_row, i);
        item->scrolls = item->is_painted_by_screen = true;
    }
}

static void list_buttons(const ProgressScreen *self, Menu *menu)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const RECT pages = stage_spread(canvas, 12, 432, 186, 32);
    const RECT others = stage_spread(canvas, 338, 432, 290, 32);
    const int gap = stage_px(canvas, 5);
    for (ProgressPage page = PAGE_GRAPH; page <= PAGE_OPPONENTS; page++)
        menu_add(menu, rect_column(pages, (int)page, 2, gap), say(IDS_PAGE_GRAPH + (int)page),
                 turn_to, (int)page)
            ->is_current = page == self->page;
    menu_add(menu, rect_column(others, 0, 2, gap), say(IDS_EXPORT_CSV + (int)self->export),
             export_csv, 0);
    menu_add(menu, rect_column(others, 1, 2, gap), say(IDS_BACK), go_back, 0);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ProgressScreen *const self = self_of(screen);
    if (!has_games(self)) {
        menu_add(menu, stage_rect(&screen->app->canvas, 250, 432, 140, 32), say(IDS_BACK), go_back,
                 0);
        return;
    }
    if (self->page == PAGE_GRAPH) {
        for (ProgressChoice choice = CHOICE_GAME_AND_MODE; choice <= CHOICE_SPAN; choice++)
            add_stepper(self, menu, choice, FIRST_STEPPER_Y + (int)choice * STEPPER_STEP);
        add_stepper(self, menu, CHOICE_WEEK, WEEK_Y);
    } else {
        add_stepper(self, menu, CHOICE_MATCH_GAME, FIRST_STEPPER_Y);
        add_stepper(self, menu, CHOICE_SPAN, FIRST_STEPPER_Y + STEPPER_STEP);
        list_opponents(self, menu);
    }
    list_buttons(self, menu);
}

/* A choice with nothing else to choose is plain text. */
static void paint_fixed_choice(const ProgressScreen *self, Canvas *canvas, ProgressChoice choice,
                               int y)
{
    const Trend *const trend = self->shown.trend;
    if (progress_choice_has_others(&self->choices, trend, choice))
        return;
    const Wide words = progress_choice_words(&self->choices, trend, choice);
    paint_text(canvas, stepper_box(canvas, y),
               choice == CHOICE_RULES ? say(IDS_PLAYED_UNDER, words.text) : words, 13,
               choice == CHOICE_RULES ? INK_FAINT : INK_STRONG, ALIGN_CENTRE);
}

static void paint_graph(const ProgressScreen *self, Canvas *canvas)
{
    const Graph graph = progress_graph(&self->choices, self->shown.trend);
    const int column = progress_column(&self->choices, &graph);
    for (ProgressChoice choice = CHOICE_GAME_AND_MODE; choice <= CHOICE_SPAN; choice++)
        paint_fixed_choice(self, canvas, choice, FIRST_STEPPER_Y + (int)choice * STEPPER_STEP);
    paint_fixed_choice(self, canvas, CHOICE_WEEK, WEEK_Y);
    paint_column_facts(canvas, panel_row(canvas, left_panel(canvas), WEEK_Y + STEPPER_STEP, 22),
                       &graph, column);
    paint_graph_page(canvas, right_panel(canvas), &graph, column);
}

static void paint_unread_note(const ProgressScreen *self, Canvas *canvas, RECT panel)
{
    Wide note = self->shown.has_damage ? say(IDS_SOME_GAMES_DAMAGED) : wide_of(L"");
    if (self->shown.has_later_rows)
        wide_append(&note, L"\n", say(IDS_SOME_GAMES_LATER).text);
    RECT row = panel_row(canvas, panel, 0, 32);
    row = rect_moved(row, 0, panel.bottom - row.bottom - stage_px(canvas, 6));
    paint_text(canvas, row, note, 10, INK_ALERT, ALIGN_CENTRE);
}

static void paint_welcome(const ProgressScreen *self, Canvas *canvas)
{
    const RECT panel = stage_rect(canvas, 90, 90, 460, 280);
    const int size = stage_px(canvas, 120);
    paint_snowy_panel(canvas, panel);
    if (canvas_is_christmas(canvas))
        paint_character(canvas, rect_centred(panel_row(canvas, panel, 18, 120), size, size),
                        (Picture){CAST_AKARI, .mood = MOOD_PLEASED}, STANDS_STILL);
    const int y = canvas_is_christmas(canvas) ? 150 : 95;
    paint_text(canvas, panel_row(canvas, panel, y, 30), say(IDS_NO_PAST_GAMES), 19, INK_GOLD,
               ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, y + 36, 48), say(IDS_PAST_GAMES_TO_COME), 13,
               INK_PLAIN, ALIGN_CENTRE);
    paint_unread_note(self, canvas, panel);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ProgressScreen *const self = self_of(screen);
    const RECT left = left_panel(canvas);
    if (self->shown.trend && !has_games(self)) {
        paint_welcome(self, canvas);
        return;
    }
    paint_snowy_panel(canvas, left);
    paint_snowy_panel(canvas, right_panel(canvas));
    paint_text(canvas, panel_row(canvas, left, 14, 28), say(IDS_PROGRESS), 19, INK_GOLD,
               ALIGN_CENTRE);
    paint_unread_note(self, canvas, left);
    if (!self->shown.trend) {
        paint_text(canvas, right_panel(canvas), say(IDS_READING_GAMES), 14, INK_FAINT,
                   ALIGN_CENTRE);
    } else if (self->page == PAGE_GRAPH) {
        paint_graph(self, canvas);
    } else {
        paint_match_facts(canvas, panel_row(canvas, left, FIRST_STEPPER_Y + 80, 22),
                          self->shown.trend);
        paint_opponents_page(canvas, right_panel(canvas), self->shown.trend, &screen->menu);
    }
}

/* The list stands beside the steppers, so by place alone the arrows would jump between the two. */
static bool press(Screen *screen, const Press *press)
{
    const ProgressScreen *const self = self_of(screen);
    const int way = (press->navigation == NAV_DOWN) - (press->navigation == NAV_UP);
    Menu *const menu = &screen->menu;
    if (!press->down || !has_games(self) || self->page != PAGE_OPPONENTS)
        return false;
    screen_list_items(screen);
    const MenuItem *const selected = menu_selection(menu);
    const bool is_on_row = selected && selected->scrolls;
    if (is_on_row && (press->navigation == NAV_LEFT || press->navigation == NAV_RIGHT)) {
        menu_select(menu, turn_to, PAGE_OPPONENTS);
        return true;
    }
    if (!way || !selected)
        return false;
    /* The buttons are one stop, and their items are the last. */
    const int stops = menu->count - 3, from = min_int((int)(selected - menu->items), stops - 1);
    const int to = (from + way + stops) % stops;
    menu_go_to(screen, &menu->items[to == stops - 1 ? to + PAGE_OPPONENTS : to]);
    return true;
}

static bool point(Screen *screen, Pointer pointer)
{
    ProgressScreen *const self = (ProgressScreen *)screen;
    if (!has_games(self) || self->page != PAGE_GRAPH)
        return false;
    const Canvas *const canvas = &screen->app->canvas;
    const Graph graph = progress_graph(&self->choices, self->shown.trend);
    const int column = graph_column_at(canvas, right_panel(canvas), &graph, pointer.at);
    if (column != EVERY_COLUMN)
        self->choices.column = column;
    return false;
}

static void enter(Screen *screen)
{
    ask_for_trend((ProgressScreen *)screen);
}

/* The button says "Exported" only until the player moves on. */
static void note_change(Screen *screen)
{
    ProgressScreen *const self = (ProgressScreen *)screen;
    if (self->export == EXPORT_DONE && screen->menu.selected.action != export_csv)
        self->export = EXPORT_NONE;
}

static void close_screen(Screen *screen)
{
    trend_answer_free(&((ProgressScreen *)screen)->shown);
}

static const ScreenType progress_screen_type = {
    .size = sizeof(ProgressScreen),
    .paint = paint,
    .list_items = list_items,
    .enter = enter,
    .note_change = note_change,
    .close = close_screen,
    .press = press,
    .point = point,
};

void progress_screen_open(App *app)
{
    ProgressScreen *const self = screen_new(app, &progress_screen_type);
    if (!self)
        return;
    self->choices = progress_first_choices();
    game_history_begin_later(app->settings.name);
    screen_push(&self->screen);
}
