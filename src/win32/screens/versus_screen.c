/* Setting up a match: who plays what on each side, the handicaps, and the number of rounds. */
#include "win32/screens/screens.h"

#include "win32/paint/words.h"
#include "win32/screens/saved_games.h"

enum { GARBAGE_STEP_PERCENT = 25 };

static RECT side_panel(const Canvas *canvas, int side)
{
    return stage_rect(canvas, 84 + 244 * side, 66, 228, 300);
}

static void enter(App *app)
{
    const Setup setup = setup_versus(&app->settings, 0);
    app_attend_to(app, &setup);
}

static void step(App *app, int id)
{
    const SettingInfo *const info = setting_info((SettingId)id);
    const int value = app->settings.values[id];
    int next = value + 1;
    /* Down first, since a handicap is usually a kindness. */
    if (id == SETTING_LEFT_GARBAGE || id == SETTING_RIGHT_GARBAGE)
        next = value - GARBAGE_STEP_PERCENT < info->low ? info->high : value - GARBAGE_STEP_PERCENT;
    app_set(app, (SettingId)id, next > info->high ? info->low : next);
    enter(app);
}

static void add_setting(const App *app, Choices *choices, RECT box, int id)
{
    choices_add(choices, box, words_setting((SettingId)id, app->settings.values[id]), step, id);
}

static void list_choices(const App *app, Choices *choices)
{
    static const SettingId rows[] = {SETTING_LEFT_PLAYER, SETTING_LEFT_GAME, SETTING_LEFT_GARBAGE};
    const Canvas *const canvas = &app->canvas;
    const RECT footer = stage_rect(canvas, 84, 380, 472, 32);
    const int gap = stage_px(canvas, 8);
    choices_add(choices, rect_column(footer, 1, 3, gap), say(IDS_START), play_versus, AS_SET_UP);
    add_setting(app, choices, rect_column(footer, 0, 3, gap), SETTING_ROUNDS);
    choices_add(choices, rect_column(footer, 2, 3, gap), say(IDS_BACK), go_back, 0);
    for (int side = 0; side < MOST_SIDES; side++)
        for (int row = 0; row < COUNT_OF(rows); row++)
            add_setting(app, choices,
                        panel_row(canvas, side_panel(canvas, side), 40 + 32 * row, 27),
                        (int)rows[row] + side);
}

static void paint(const App *app, Canvas *canvas)
{
    paint_banner(canvas, stage_rect(canvas, 170, 10, 300, 44), words_mode(MODE_VERSUS), 30,
                 ink_colour(canvas, INK_GOLD));
    const Setup setup = setup_versus(&app->settings, 0);
    for (int side = 0; side < MOST_SIDES; side++) {
        const Side *const own = &setup.sides[side];
        const RECT panel = side_panel(canvas, side);
        const RECT lower = panel_row(canvas, panel, 142, 150);
        paint_snowy_panel(canvas, panel);
        paint_text(canvas, panel_row(canvas, panel, 12, 22), say(IDS_LEFT_SIDE + side), 14,
                   INK_STRONG, ALIGN_CENTRE);
        if (own->cpu_level)
            paint_text(canvas, lower, say(IDS_ABOUT_LEVEL_1 + own->cpu_level - 1), 12, INK_FAINT,
                       ALIGN_CENTRE);
        else
            paint_keys(canvas, lower, &app->settings, setup_seat(&setup, side),
                       games[own->game].buttons_of(own), 1);
    }
    if (saved_games_would_lose_one(&setup)) {
        const RECT warning = stage_rect(canvas, 120, 420, 400, 24);
        paint_panel(canvas, warning);
        paint_text(canvas, warning, say(IDS_ENDS_SAVED_GAME), 13, INK_GOLD, ALIGN_CENTRE);
    }
    paint_footnote(canvas, say(IDS_VERSUS_HINT));
}

static const Screen versus_screen = {.paint = paint, .list_choices = list_choices, .enter = enter};

void show_versus_setup(App *app, int unused)
{
    (void)unused;
    app_clear_screens(app);
    app_push(app, &versus_screen);
}
