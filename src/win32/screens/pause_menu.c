#include "win32/screens/pause_menu.h"

#include "win32/commands.h"
#include "win32/paint/match_painter.h"

enum { PAUSE_ITEMS = 8, TITLE_HEIGHT = 42, STEP = 29, BUTTON_HEIGHT = 25 };
enum { BAR_COLUMNS = 5, BAR_MARGIN = 7 };

/* Three or four fields leave no room between them, so there the menu is a bar above them. Its first
 * column is the title's. */
static bool is_bar(const Match *match)
{
    return match->setup.side_count > 2;
}

/* Between two wells it covers the wings whole, so that no half of a word shows. */
static RECT pause_panel(const Canvas *canvas, const Match *match)
{
    enum { NARROWEST = 148, WIDEST = 270 };
    const int height = TITLE_HEIGHT + STEP * PAUSE_ITEMS + 6;
    if (is_bar(match))
        return stage_rect(canvas, 6, 2, STAGE_WIDTH - 12, STEP + BUTTON_HEIGHT + 2 * BAR_MARGIN);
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

static RECT button_box(const Canvas *canvas, const Match *match, int index)
{
    const RECT panel = pause_panel(canvas, match);
    if (!is_bar(match))
        return panel_row(canvas, panel, TITLE_HEIGHT + STEP * index, BUTTON_HEIGHT);
    const int row = index / (BAR_COLUMNS - 1), column = 1 + index % (BAR_COLUMNS - 1);
    return rect_column(panel_row(canvas, panel, BAR_MARGIN + STEP * row, BUTTON_HEIGHT), column,
                       BAR_COLUMNS, stage_px(canvas, 4));
}

void pause_menu_list(const App *app, const Match *match, Menu *menu)
{
    const struct {
        int text, command;
    } items[PAUSE_ITEMS] = {
        {match->now > 0 ? IDS_RESUME : IDS_START, IDM_PAUSE},
        {IDS_RESTART, IDM_RESTART},
        {setup_is_story(&match->setup) ? IDS_END_STAGE : IDS_END_GAME, IDM_END_GAME},
        {IDS_OPEN_RULES, IDM_RULES},
        {IDS_HOW_TO_PLAY, IDM_HOW_TO_PLAY},
        {IDS_FULL_SCREEN + app->settings.values[SETTING_FULL_SCREEN], IDM_FULL_SCREEN},
        {IDS_SAVE_AND_LEAVE, IDM_START_SCREEN},
        {IDS_SAVE_AND_QUIT, IDM_EXIT},
    };
    for (int i = 0; i < PAUSE_ITEMS; i++)
        menu_add(menu, button_box(&app->canvas, match, i), say(items[i].text), run_command,
                 items[i].command);
}

void pause_menu_paint(Canvas *canvas, const Match *match)
{
    const RECT panel = pause_panel(canvas, match);
    RECT title = panel_row(canvas, panel, is_bar(match) ? 20 : 11, 28);
    if (is_bar(match)) {
        title = rect_column(title, 0, BAR_COLUMNS, stage_px(canvas, 8));
        paint_panel(canvas, panel);
    } else {
        paint_snowy_panel(canvas, panel);
    }
    paint_text(canvas, title, say(match->now > 0 ? IDS_PAUSED : IDS_READY), 19, INK_STRONG,
               ALIGN_CENTRE);
}
