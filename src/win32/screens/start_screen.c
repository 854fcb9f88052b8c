#include "win32/screens/start_screen.h"

#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"
#include "win32/saved_games.h"
#include "win32/screens/demo_screen.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/saved_games_screen.h"
#include "win32/store/record_store.h"

enum { IDLE_BEFORE_DEMO_MS = 20000 };
enum { LEFT = 92, WIDTH = 456, NAME_WIDTH = 130 };
enum { ROW_HEIGHT = 28, ROW_STEP = 34, OPTION_STEP = 25, MENU_TOP = 100 };

typedef struct {
    Screen screen;
    MenuId suggested; /* what the screen itself selected */
    bool has_moved;   /* the player has moved the selection, so it must stay where it is */
    bool was_entered;
    int about;    /* the IDS_ number that describes the selection */
    bool is_mode; /* the selection is a mode, and `table` is about that */
    RecordTable table;
    Millis idle;
    GameId next_demo;
} StartScreen;

static int packed(GameId game, ModeId mode)
{
    return (int)game * MODE_COUNT + (int)mode;
}

static void play(Screen *screen, int game_and_mode)
{
    play_screen_open_solo(screen->app, (GameId)(game_and_mode / MODE_COUNT),
                          (ModeId)(game_and_mode % MODE_COUNT));
}

static void step_option(Screen *screen, int id)
{
    const SettingInfo *const info = setting_info((SettingId)id);
    const int value = screen->app->settings.values[id];
    const int next = info->words ? value + 1 : (value / 5 + 1) * 5;
    app_set(screen->app, (SettingId)id, next > info->high ? info->low : next);
    screen_note_change(screen);
}

static bool has_options(GameId game)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (mode_suits(mode, game) && modes[mode].options.count > 0)
            return true;
    return false;
}

/* GAME_COUNT gives the row after the last game's. */
static int game_row_y(const App *app, GameId game)
{
    int y = MENU_TOP + 14 + ROW_STEP * (app->saved_games.count > 0);
    for (GameId above = 0; above < game; above++)
        y += ROW_STEP + OPTION_STEP * has_options(above);
    return y;
}

static RECT row_at(const Canvas *canvas, int y)
{
    return stage_spread(canvas, LEFT + 12, y, WIDTH - 24, ROW_HEIGHT);
}

static void list_modes(const App *app, GameId game, Menu *menu)
{
    enum { COLUMNS = 3 };
    const Canvas *const canvas = &app->canvas;
    const int gap = stage_px(canvas, 5);
    RECT row = row_at(canvas, game_row_y(app, game));
    row.left += stage_px(canvas, NAME_WIDTH);
    const RECT options = rect_at(row.left, row.bottom + gap, rect_width(row), stage_px(canvas, 20));
    const int columns = max_int(__builtin_popcount(game_solo_modes(game)), COLUMNS);
    for (int mode = 0, column = 0, option_column = 0; mode < MODE_COUNT; mode++) {
        if (!(game_solo_modes(game) >> mode & 1))
            continue;
        const Wide name = words_mode((ModeId)mode);
        menu_add(menu, rect_column(row, column++, columns, gap), name, play,
                 packed(game, (ModeId)mode));
        for (int i = 0; i < modes[mode].options.count; i++) {
            const SettingId id = modes[mode].options.ids[i];
            const Wide value = words_setting(id, app->settings.values[id]);
            menu_add(menu, rect_column(options, option_column++, COLUMNS, gap),
                     wide_printf(L"%ls: %ls", name.text, value.text), step_option, (int)id)
                ->is_small = true;
        }
    }
}

static void list_saved_games(const App *app, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const SavedGames *const saved = &app->saved_games;
    if (saved->count == 0)
        return;
    RECT last = row_at(canvas, MENU_TOP + 14), all = last;
    all.left = all.right - stage_px(canvas, 112);
    if (saved->count > 1)
        last.right = all.left - stage_px(canvas, 5);
    menu_add(menu, last,
             say(IDS_CONTINUE, words_setup(&saved->games[0].setup).text,
                 words_time(saved->games[0].time).text),
             continue_saved_game, 0);
    if (saved->count > 1)
        menu_add(menu, all, say(IDS_ALL_SAVED_GAMES, saved->count), show_saved_games, 0);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const App *const app = screen->app;
    const Canvas *const canvas = &app->canvas;
    list_saved_games(app, menu);
    for (GameId game = 0; game < GAME_COUNT; game++)
        list_modes(app, game, menu);
    const RECT row = row_at(canvas, game_row_y(app, GAME_COUNT));
    const int gap = stage_px(canvas, 5);
    menu_add(menu, rect_column(row, 0, 2, gap), words_mode(MODE_VERSUS), run_command, IDM_VERSUS);
    menu_add(menu, rect_column(row, 1, 2, gap), say(IDS_STUDIO), run_command, IDM_STUDIO);
}

static void describe_mode(StartScreen *self, GameId game, ModeId mode)
{
    App *const app = self->screen.app;
    const Setup setup = setup_solo(&app->settings, game, mode, 0);
    app_set_current_game(app, &setup);
    self->about = mode == default_mode(game) ? game_ui[game].about : IDS_ABOUT_ENDLESS + (int)mode;
    self->is_mode = true;
    records_ask_for(self, &self->table, &setup);
}

static void describe(StartScreen *self, MenuId id)
{
    App *const app = self->screen.app;
    self->is_mode = false;
    if (id.action == play) {
        describe_mode(self, (GameId)(id.argument / MODE_COUNT), (ModeId)(id.argument % MODE_COUNT));
    } else if (id.action == step_option) {
        for (ModeId mode = 0; mode < MODE_COUNT; mode++)
            if (settings_have(&modes[mode].options, (SettingId)id.argument))
                describe_mode(self, default_game(mode), mode);
    } else if (id.action == continue_saved_game) {
        app_set_current_game(app, &app->saved_games.games[0].setup);
        self->about = IDS_ABOUT_CONTINUE;
    } else {
        self->about = id.action == show_saved_games ? IDS_ABOUT_SAVED_GAMES
                      : id.argument == IDM_VERSUS   ? IDS_ABOUT_VERSUS
                                                    : IDS_ABOUT_STUDIO;
    }
}

/* Continue if there is such a game, or else the mode that was last chosen. */
static void suggest(StartScreen *self)
{
    const App *const app = self->screen.app;
    self->suggested = app->saved_games.count > 0
                          ? (MenuId){continue_saved_game, 0}
                          : (MenuId){play, packed(app->game, solo_mode_for(app->game, app->mode))};
    menu_select(&self->screen.menu, self->suggested.action, self->suggested.argument);
}

/* The row of saved games may have come or gone, and the suggestion with it. */
static void note_change(Screen *screen)
{
    StartScreen *const self = (StartScreen *)screen;
    const bool has_gone =
        self->suggested.action == continue_saved_game && screen->app->saved_games.count == 0;
    self->has_moved |= !has_gone && !menu_ids_equal(screen->menu.selected, self->suggested);
    if (!self->has_moved)
        suggest(self);
    describe(self, screen->menu.selected);
}

static void enter(Screen *screen)
{
    StartScreen *const self = (StartScreen *)screen;
    self->idle = 0;
    self->has_moved = false;
    suggest(self);
    if (self->was_entered) /* the first time, the folder has only just been read */
        saved_games_look_again(screen->app);
    self->was_entered = true;
}

/* The best of the selected mode, and a warning if starting it would end a saved game. */
static Wide words_standing(const StartScreen *self)
{
    const RecordTable *const table = &self->table;
    Wide text = {0};
    if (!self->is_mode)
        return text;
    if (table->count > 0)
        text = say(IDS_BEST_IS, words_result(&table->setup, &table->records[0].result).text);
    if (saved_games_would_lose_one(&self->screen.app->saved_games, &table->setup))
        wide_append(&text, L"      ", say(IDS_ENDS_SAVED_GAME).text);
    return text;
}

static void paint_game_name(Canvas *canvas, const App *app, GameId game)
{
    RECT row = row_at(canvas, game_row_y(app, game));
    const RECT emblem = rect_at(row.left, row.top, rect_height(row), rect_height(row));
    paint_picture(canvas, emblem, painter_of(game), game_ui[game].emblem);
    row.right = row.left + stage_px(canvas, NAME_WIDTH - 4);
    row.left = emblem.right + stage_px(canvas, 6);
    paint_text(canvas, row, words_game(game), 16, INK_STRONG, ALIGN_LEFT);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const StartScreen *const self = (const StartScreen *)screen;
    const App *const app = screen->app;
    paint_banner(canvas, stage_rect(canvas, 120, 8, 400, 58), say(IDS_NAME), 42,
                 ink_colour(canvas, INK_GOLD));
    paint_banner(canvas, stage_rect(canvas, 120, 64, 400, 22), say(IDS_TAGLINE), 13,
                 ink_colour(canvas, INK_PLAIN));

    const int about_y = game_row_y(app, GAME_COUNT) + ROW_STEP - MENU_TOP, keys_y = about_y + 42;
    const RECT panel = stage_spread(canvas, LEFT, MENU_TOP, WIDTH, keys_y + 62);
    paint_snowy_panel(canvas, panel);
    for (GameId game = 0; game < GAME_COUNT; game++)
        paint_game_name(canvas, app, game);
    const Wide standing = words_standing(self);
    paint_text(canvas, panel_row(canvas, panel, about_y, standing.text[0] ? 18 : 34),
               say(self->about), 12, INK_PLAIN, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, about_y + 17, 17), standing, 12, INK_GOLD,
               ALIGN_CENTRE);

    RECT rule = panel_row(canvas, panel, keys_y - 5, 1);
    canvas_fill(canvas, rule, ink_colour(canvas, INK_RAISED), OPAQUE_ALPHA);
    const Setup setup = setup_solo(&app->settings, app->game, default_mode(app->game), 0);
    paint_keys(canvas, panel_row(canvas, panel, keys_y, 57), &app->settings, SEAT_ALONE,
               games[app->game].buttons_of(&setup.sides[0]), 3);
    paint_footnote(canvas, say(IDS_START_HINT));
}

static void tick(Screen *screen, Millis passed)
{
    StartScreen *const self = (StartScreen *)screen;
    App *const app = screen->app;
    self->idle = IsWindowEnabled(app->window) && !app->in_menu_bar ? self->idle + passed : 0;
    if (self->idle <= IDLE_BEFORE_DEMO_MS)
        return;
    self->idle = 0;
    demo_screen_open(app, self->next_demo);
    self->next_demo = (self->next_demo + 1) % GAME_COUNT;
}

static bool press(Screen *screen, const Press *press)
{
    (void)press;
    ((StartScreen *)screen)->idle = 0;
    return false;
}

static bool point(Screen *screen, Pointer pointer)
{
    (void)pointer;
    return press(screen, NULL);
}

const ScreenType start_screen_type = {
    .size = sizeof(StartScreen),
    .paint = paint,
    .list_items = list_items,
    .enter = enter,
    .note_change = note_change,
    .tick = tick,
    .press = press,
    .point = point,
};

bool start_screen_open(App *app)
{
    Screen *const open = screen_find(app, &start_screen_type);
    if (open) {
        screen_return_to(open);
        return true;
    }
    Screen *const screen = screen_new(app, &start_screen_type);
    if (screen)
        screen_push(screen);
    return screen != NULL;
}
