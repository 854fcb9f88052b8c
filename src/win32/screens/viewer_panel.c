/* The panel that the Share button opens, and the viewer's line of status. */
#include "win32/screens/viewer_parts.h"

#include "win32/commands.h"
#include "win32/paint/words.h"

#include <wchar.h>

enum { ROW_PITCH = 26, ROW_HEIGHT = 22, GROUP_GAP = 6, PANEL_WIDTH = 316, TOP_MARGIN = 14 };

typedef struct {
    int16_t command, text;
    uint8_t row, group, column, columns;
} PanelButton;

static const PanelButton buttons[] = {
    {IDM_COPY_GAME, IDS_SHARE_MOVES, 0, 0, 0, 1},
    {IDM_COPY_POSITION, IDS_SHARE_POSITION, 1, 0, 0, 1},
    {IDM_COPY_PICTURE, IDS_SHARE_PICTURE, 2, 0, 0, 1},
    {IDM_SAVE_GIF, IDS_SHARE_GIF, 3, 1, 0, 1},
    {IDM_MARK_START, IDS_GIF_FROM_HERE, 4, 1, 0, 2},
    {IDM_MARK_END, IDS_GIF_TO_HERE, 4, 1, 1, 2},
    {IDM_SAVE_REPLAY, IDS_SHARE_REPLAY, 5, 2, 0, 2},
    {IDM_SHOW_IN_FOLDER, IDS_SHOW_IN_FOLDER, 5, 2, 1, 2},
    {IDM_SHOW_KEYS, IDS_SHOW_KEYS, 6, 3, 0, 2},
    {IDM_HIDE_BAR, IDS_HIDE_BAR, 6, 3, 1, 2},
};

enum { STRETCH_ROW = 4, STRETCH_GROUP = 1, ROWS = 7, GROUPS = 4 };

/* With several sides, the choice of one stands above the rest. */
static int first_row_y(const ViewerScreen *self)
{
    return TOP_MARGIN + (viewer_match(self)->setup.side_count > 1 ? ROW_PITCH + GROUP_GAP : 0);
}

RECT viewer_panel(const ViewerScreen *self)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const int height = first_row_y(self) + ROWS * ROW_PITCH + GROUPS * GROUP_GAP;
    RECT panel = stage_spread(canvas, 0, 423 - height, 628, height);
    panel.left = panel.right - stage_px(canvas, PANEL_WIDTH);
    return panel;
}

static RECT box_of(const ViewerScreen *self, PanelButton button)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const int y = first_row_y(self) + button.row * ROW_PITCH + button.group * GROUP_GAP;
    const bool has_forget = button.row == STRETCH_ROW && viewer_has_stretch(self);
    return rect_column(panel_row(canvas, viewer_panel(self), y, ROW_HEIGHT), button.column,
                       button.columns + has_forget, stage_px(canvas, 4));
}

static void choose(Screen *screen, int command)
{
    viewer_toggle_panel(screen, 0);
    commands_run(screen->app, command);
}

void viewer_toggle_panel(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    self->playing = false;
    self->shows_panel = !self->shows_panel;
    if (self->shows_panel)
        menu_select(&screen->menu, choose, buttons[0].command);
    else
        menu_select_nothing(&screen->menu);
}

static void change_side(Screen *screen, int direction)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const int sides = viewer_match(self)->setup.side_count;
    self->side = (self->side + direction + sides) % sides;
}

static void step_side(Screen *screen, int unused, int direction)
{
    (void)unused;
    change_side(screen, direction);
}

void viewer_list_panel(const ViewerScreen *self, Menu *menu)
{
    const App *const app = self->screen.app;
    const Setup *const setup = &viewer_match(self)->setup;
    if (setup->side_count > 1)
        menu_add(menu, panel_row(&app->canvas, viewer_panel(self), TOP_MARGIN, ROW_HEIGHT),
                 say(IDS_CHOSEN_SIDE, self->side + 1, words_player(setup, self->side).text),
                 change_side, 1)
            ->step = step_side;
    for (const PanelButton *button = buttons; button < buttons + COUNT_OF(buttons); button++) {
        MenuItem *const item =
            menu_add(menu, box_of(self, *button), say(button->text, words_gif_stretch(self).text),
                     choose, button->command);
        item->is_small = button->row == STRETCH_ROW || button->row == ROWS - 1;
        item->is_current = (button->command == IDM_SHOW_KEYS && app->shows_keys) ||
                           (button->command == IDM_HIDE_BAR && self->hides_bar);
    }
    if (viewer_has_stretch(self))
        menu_add(menu, box_of(self, (PanelButton){0, 0, STRETCH_ROW, STRETCH_GROUP, 2, 2}),
                 say(IDS_GIF_FORGET), viewer_change_stretch, STRETCH_FORGOTTEN)
            ->is_small = true;
}

void viewer_say(ViewerScreen *self, Wide status)
{
    enum { FIRST_GLANCE_MS = 2000, LETTER_MS = 50 };
    self->status = status;
    self->status_left = FIRST_GLANCE_MS + LETTER_MS * (Millis)wcslen(status.text);
}

void viewer_paint_status(const ViewerScreen *self, Canvas *canvas)
{
    const Lettering lettering = ink_lettering(canvas, 13, INK_PLAIN, ALIGN_CENTRE);
    const RECT room = stage_rect(canvas, 20, 4, 600, 10 + 18 * wide_line_count(&self->status));
    const int width = canvas_text_width(canvas, self->status.text, lettering);
    const RECT panel = rect_centred(room, min_int(width + stage_px(canvas, 28), rect_width(room)),
                                    rect_height(room));
    paint_panel(canvas, panel);
    canvas_text(canvas, rect_grown(panel, -stage_px(canvas, 5)), self->status.text, lettering);
}
