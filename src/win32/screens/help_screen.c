/* How to Play: four pictures for each game, and the player's own keys. */
#include "win32/screens/screens.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"

static GameId shown;

static void show_game(App *app, int game)
{
    (void)app;
    shown = (GameId)game;
}

static void list_choices(const App *app, Choices *choices)
{
    const RECT tabs = stage_rect(&app->canvas, 196, 26, 412, 27);
    const int gap = stage_px(&app->canvas, 6);
    for (GameId game = 0; game < GAME_COUNT; game++)
        choices_add(choices, rect_column(tabs, (int)game, GAME_COUNT + 1, gap), words_game(game),
                    show_game, (int)game)
            ->current = game == shown;
    choices_add(choices, rect_column(tabs, GAME_COUNT, GAME_COUNT + 1, gap), say(IDS_BACK), go_back,
                0);
}

static void select_choice(App *app, const Choice *choice)
{
    if (choice->deed == show_game)
        show_game(app, choice->argument);
}

static void paint_card(Canvas *canvas, int card)
{
    const int x = 32 + 292 * (card % 2), y = 66 + 136 * (card / 2);
    const int text = game_ui[shown].first_help + 2 * card;
    const RECT frame = stage_rect(canvas, x, y, 112, 124);
    paint_rounded(canvas, frame, stage_px(canvas, 6), ink_colour(canvas, INK_GRID));
    paint_picture(canvas, rect_grown(frame, -stage_px(canvas, 3)), painter_of(shown),
                  game_ui[shown].help_pictures[card]);
    paint_text(canvas, stage_rect(canvas, x + 120, y + 2, 164, 22), say(text), 14, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, stage_rect(canvas, x + 120, y + 24, 164, 96), say(text + 1), 12, INK_PLAIN,
               ALIGN_LEFT);
}

static void paint(const App *app, Canvas *canvas)
{
    const RECT panel = stage_rect(canvas, 18, 12, 604, 420);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, stage_rect(canvas, 32, 24, 160, 30), say(IDS_HOW_TO_PLAY), 21, INK_STRONG,
               ALIGN_LEFT);
    for (int card = 0; card < HELP_CARDS; card++)
        paint_card(canvas, card);
    const Setup setup = setup_solo(&app->settings, shown, default_mode(shown), 0);
    paint_keys(canvas, stage_rect(canvas, 32, 338, 576, 60), &app->settings, SEAT_ALONE,
               games[shown].buttons_of(&setup.sides[0]), 3);
    paint_text(canvas, stage_rect(canvas, 32, 404, 576, 20), say(IDS_HELP_HINT), 11, INK_FAINT,
               ALIGN_CENTRE);
}

static const Screen help_screen = {
    .paint = paint,
    .list_choices = list_choices,
    .commands = (const MenuCommand[]){{IDM_HOW_TO_PLAY, go_back, 0}, {0}},
    .select = select_choice,
};

void show_help(App *app, int unused)
{
    (void)unused;
    shown = app->game;
    app_push(app, &help_screen);
    app->selected = (int)shown;
}
