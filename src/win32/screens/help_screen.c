#include "win32/screens/help_screen.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"

typedef struct {
    Screen screen;
    GameId shown;
} HelpScreen;

static void show_game(Screen *screen, int game)
{
    ((HelpScreen *)screen)->shown = (GameId)game;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const RECT tabs = stage_spread(&screen->app->canvas, 196, 26, 412, 27);
    const int gap = stage_px(&screen->app->canvas, 6);
    for (GameId game = 0; game < GAME_COUNT; game++)
        menu_add(menu, rect_column(tabs, (int)game, GAME_COUNT + 1, gap), words_game(game),
                 show_game, (int)game)
            ->is_current = game == ((const HelpScreen *)screen)->shown;
    menu_add(menu, rect_column(tabs, GAME_COUNT, GAME_COUNT + 1, gap), say(IDS_BACK), go_back, 0);
}

static void note_change(Screen *screen)
{
    if (screen->menu.selected.action == show_game)
        show_game(screen, screen->menu.selected.argument);
}

static void paint_card(Canvas *canvas, GameId shown, int card)
{
    const int x = 32 + 292 * (card % 2), y = 66 + 136 * (card / 2);
    const int text = game_ui[shown].first_help + 2 * card;
    const RECT frame = stage_spread(canvas, x, y, 112, 124);
    paint_rounded(canvas, frame, stage_px(canvas, 6), ink_colour(canvas, INK_GRID));
    paint_picture(canvas, rect_grown(frame, -stage_px(canvas, 3)), painter_of(shown),
                  game_ui[shown].help_pictures[card]);
    paint_text(canvas, stage_spread(canvas, x + 120, y + 2, 164, 22), say(text), 14, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, stage_spread(canvas, x + 120, y + 24, 164, 96), say(text + 1), 12, INK_PLAIN,
               ALIGN_LEFT);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const GameId shown = ((const HelpScreen *)screen)->shown;
    const RECT panel = stage_spread(canvas, 18, 12, 604, 420);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, stage_spread(canvas, 32, 24, 160, 30), say(IDS_HOW_TO_PLAY), 21, INK_STRONG,
               ALIGN_LEFT);
    for (int card = 0; card < HELP_CARDS; card++)
        paint_card(canvas, shown, card);
    const Setup setup = setup_solo(&screen->app->settings, shown, default_mode(shown), 0);
    paint_keys(canvas, stage_spread(canvas, 32, 338, 576, 60), &screen->app->settings, SEAT_ALONE,
               games[shown].buttons_of(&setup.sides[0]), 3);
    paint_text(canvas, stage_spread(canvas, 32, 404, 576, 20), say(IDS_HELP_HINT), 11, INK_FAINT,
               ALIGN_CENTRE);
}

static const ScreenType help_screen_type = {
    .size = sizeof(HelpScreen),
    .commands = (const MenuBarCommand[]){{IDM_HOW_TO_PLAY, go_back, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .note_change = note_change,
};

void help_screen_open(App *app)
{
    HelpScreen *const self = screen_new(app, &help_screen_type);
    if (!self)
        return;
    menu_select(&self->screen.menu, show_game, (int)app->game);
    screen_push(&self->screen);
}
