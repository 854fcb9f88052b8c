#include "win32/screens/list_page.h"

enum { ROWS = 8, ROW_STEP = 33, FIRST_ROW_Y = 18 };

static const List *list;
static int page;

static int caption_y(void)
{
    return FIRST_ROW_Y + min_int(list->count(), ROWS) * ROW_STEP;
}

static RECT panel(const Canvas *canvas)
{
    return stage_rect(canvas, 90, 66, 460, caption_y() + 74);
}

static int page_count(void)
{
    return max_int((list->count() + ROWS - 1) / ROWS, 1);
}

static int rows_on_page(void)
{
    return min_int(list->count() - page * ROWS, ROWS);
}

static void turn_page(App *app, int unused)
{
    (void)unused;
    page = (page + 1) % page_count();
    app->selected = rows_on_page(); /* this button again, wherever it now comes in the order */
}

static void list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    for (int row = 0; row < rows_on_page(); row++) {
        const ListEntry entry = list->entry(page * ROWS + row);
        Choice *const choice =
            choices_add(choices, panel_row(canvas, panel(canvas), FIRST_ROW_Y + row * ROW_STEP, 28),
                        entry.name, list->choose, page * ROWS + row);
        lstrcpynW(choice->note, clock_date_text(entry.date).text, COUNT_OF(choice->note));
    }
    const RECT footer = panel_row(canvas, panel(canvas), caption_y() + 34, 28);
    const int gap = stage_px(canvas, 8);
    if (page_count() > 1)
        choices_add(choices, rect_column(footer, 0, 3, gap), say(IDS_MORE, page + 1, page_count()),
                    turn_page, 0);
    choices_add(choices, rect_column(footer, page_count() > 1 ? 2 : 1, 3, gap), say(IDS_BACK),
                go_back, 0);
}

static void paint(const App *app, Canvas *canvas)
{
    paint_banner(canvas, stage_rect(canvas, 120, 10, 400, 44), say(list->title), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel(canvas));
    if (app->selected >= 0 && app->selected < rows_on_page())
        paint_text(canvas, panel_row(canvas, panel(canvas), caption_y(), 28),
                   list->entry(page * ROWS + app->selected).description, 12, INK_PLAIN,
                   ALIGN_CENTRE);
}

/* The list may have grown shorter. */
static void follow_saved_games(App *app)
{
    (void)app;
    page = min_int(page, page_count() - 1);
}

static void enter(App *app)
{
    (void)app;
    page = 0;
}

static const Screen list_screen = {.paint = paint,
                                   .list_choices = list_choices,
                                   .enter = enter,
                                   .saved_games_changed = follow_saved_games};

void list_page_show(App *app, const List *shown)
{
    list = shown;
    app_push(app, &list_screen);
}
