#include "win32/screens/pause_menu.h"

#include "win32/commands.h"
#include "win32/paint/match_painter.h"

enum { PAUSE_ITEMS = 8, PAUSE_TITLE_HEIGHT = 42, PAUSE_STEP = 29 };

/* One column fits in a well, or between two. Over more fields it is low, and clear of their keys.
 */
static int pause_columns(const Setup *setup)
{
    return setup->side_count > 2 ? 4 : 1;
}

/* Between two wells it covers the wings whole, so that no half of a word shows. */
static RECT pause_panel(const Canvas *canvas, const Match *match)
{
    enum { NARROWEST = 148, WIDEST = 270, ACROSS_FIELDS = 560 };
    const int columns = pause_columns(&match->setup);
    const int height = PAUSE_TITLE_HEIGHT + PAUSE_STEP * PAUSE_ITEMS / columns + 6;
    if (columns > 1)
        return stage_rect(canvas, (STAGE_WIDTH - ACROSS_FIELDS) / 2, 8, ACROSS_FIELDS, height);
    const RECT first = match_well(canvas, match, 0, false).box;
    if (match->setup.side_count == 1)
        return rect_centred(first, rect_width(first) - stage_px(canvas, 12),
                            stage_px(canvas, height));
    const RECT second = match_well(canvas, match, 1, false).box;
    const int top = min_int(first.top, second.top) - stage_px(canvas, 4);
    const RECT gap = {first.right, top, second.left, top + stage_px(canvas, height)};
    const int width = clamp_int(rect_width(gap) - stage_px(canvas, 10), stage_px(canvas, NARROWEST),
                                stage_px(canvas, WIDEST));
    return rect_centred(gap, width, rect_height(gap));
}

void pause_menu_list(const App *app, const Match *match, Menu *menu)
{
    const struct {
        int text, command;
    } items[PAUSE_ITEMS] = {
        {match->now > 0 ? IDS_RESUME : IDS_START, IDM_PAUSE},
        {IDS_RESTART, IDM_RESTART},
        {IDS_END_GAME, IDM_END_GAME},
        {IDS_OPEN_RULES, IDM_RULES},
        {IDS_HOW_TO_PLAY, IDM_HOW_TO_PLAY},
        {IDS_FULL_SCREEN + app->settings.values[SETTING_FULL_SCREEN], IDM_FULL_SCREEN},
        {IDS_SAVE_AND_LEAVE, IDM_START_SCREEN},
        {IDS_SAVE_AND_QUIT, IDM_EXIT},
    };
    const Canvas *const canvas = &app->canvas;
    const RECT panel = pause_panel(canvas, match);
    const int columns = pause_columns(&match->setup);
    for (int i = 0; i < PAUSE_ITEMS; i++) {
        const RECT row =
            panel_row(canvas, panel, PAUSE_TITLE_HEIGHT + PAUSE_STEP * (i / columns), 25);
        menu_add(menu, rect_column(row, i % columns, columns, stage_px(canvas, 4)),
                 say(items[i].text), run_command, items[i].command);
    }
}

void pause_menu_paint(Canvas *canvas, const Match *match)
{
    const RECT panel = pause_panel(canvas, match);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 11, 28),
               say(match->now > 0 ? IDS_PAUSED : IDS_READY), 19, INK_STRONG, ALIGN_CENTRE);
}
