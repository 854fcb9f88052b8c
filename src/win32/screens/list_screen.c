#include "win32/screens/list_screen.h"

enum { MOST_ROWS_SHOWN = 9, ROW_STEP = 33, ROW_HEIGHT = 28, FIRST_ROW_Y = 18 };

typedef struct {
    Screen screen;
    const ListSource *source;
} ListScreen;

static const ListSource *source_of(const Screen *screen)
{
    return ((const ListScreen *)screen)->source;
}

static int caption_y(const Screen *screen)
{
    return FIRST_ROW_Y + min_int(source_of(screen)->count(screen->app), MOST_ROWS_SHOWN) * ROW_STEP;
}

static RECT panel_of(const Screen *screen)
{
    return stage_spread(&screen->app->canvas, 90, 66, 460, caption_y(screen) + 74);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const ListSource *const source = source_of(screen);
    const int count = source->count(screen->app), step = stage_px(canvas, ROW_STEP);
    const RECT panel = panel_of(screen);
    RECT row = panel_row(canvas, panel, FIRST_ROW_Y, ROW_HEIGHT);
    if (count > MOST_ROWS_SHOWN)
        row.right -= stage_px(canvas, 12); /* for the scroll bar */
    menu->list_box = row;
    menu->list_box.bottom += (min_int(count, MOST_ROWS_SHOWN) - 1) * step;

    for (int i = 0; i < count; i++) {
        const ListEntry entry = source->entry(screen->app, i);
        MenuItem *const item =
            menu_add(menu, rect_moved(row, 0, i * step), entry.name, source->choose, i);
        lstrcpynW(item->note, clock_date_text(entry.date).text, COUNT_OF(item->note));
        item->scrolls = true;
    }
    menu_add(menu, rect_column(panel_row(canvas, panel, caption_y(screen) + 34, 28), 1, 3, 0),
             say(IDS_BACK), go_back, 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ListSource *const source = source_of(screen);
    const MenuId selected = screen->menu.selected;
    paint_banner(canvas, stage_rect(canvas, 120, 10, 400, 44), say(source->title), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel_of(screen));
    if (selected.action == source->choose)
        paint_text(canvas, panel_row(canvas, panel_of(screen), caption_y(screen), 28),
                   source->entry(screen->app, selected.argument).description, 12, INK_PLAIN,
                   ALIGN_CENTRE);
}

/* What was chosen last time has moved to the top of the list. */
static void enter(Screen *screen)
{
    menu_select_first(&screen->menu);
    screen->menu.scroll_px = 0;
}

static const ScreenType list_screen_type = {sizeof(ListScreen), .paint = paint,
                                            .list_items = list_items, .enter = enter};

void list_screen_open(App *app, const ListSource *source)
{
    ListScreen *const self = screen_new(app, &list_screen_type);
    if (!self)
        return;
    self->source = source;
    screen_push(&self->screen);
}
