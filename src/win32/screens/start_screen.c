/* The start screen: a row of modes for each game, what the chosen one is, and its keys. */
#include "win32/screens/screens.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"
#include "win32/screens/saved_games.h"
#include "win32/store/record_store.h"
#include "win32/studio/studio.h"

enum { IDLE_BEFORE_DEMO_MS = 20000 };
enum { LEFT = 92, WIDTH = 456, NAME_WIDTH = 130 };
enum { ROW_HEIGHT = 28, ROW_STEP = 34, OPTION_STEP = 25, MENU_TOP = 100 };

static struct {
    Choice selection;
    bool has_chosen; /* the player has moved the selection, so it must stay where it is */
    int about;       /* the string that describes the selection */
    bool is_mode;    /* the selection is a mode, and `table` is about that */
    RecordTable table;
    Millis idle;
} start;

static int packed(GameId game, ModeId mode)
{
    return (int)game * MODE_COUNT + (int)mode;
}

static void play(App *app, int game_and_mode)
{
    play_solo(app, (GameId)(game_and_mode / MODE_COUNT), (ModeId)(game_and_mode % MODE_COUNT));
}

static void point_at(App *app, GameId game, ModeId mode)
{
    const Setup setup = setup_solo(&app->settings, game, mode, 0);
    app->game = game;
    app->mode = mode;
    start.about = mode == default_mode(game) ? game_ui[game].about : IDS_ABOUT_ENDLESS + (int)mode;
    start.is_mode = true;
    records_ask_for(&start.table, &setup);
}

static void point_at_option(App *app, SettingId id)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (id >= modes[mode].options.first &&
            (int)(id - modes[mode].options.first) < modes[mode].options.count)
            point_at(app, default_game(mode), mode);
}

static void step_option(App *app, int id)
{
    const SettingInfo *const info = setting_info((SettingId)id);
    const int value = app->settings.values[id];
    const int next = info->words ? value + 1 : (value / 5 + 1) * 5;
    app_set(app, (SettingId)id, next > info->high ? info->low : next);
    point_at_option(app, (SettingId)id);
}

static bool has_options(GameId game)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (mode_suits(mode, game) && modes[mode].options.count > 0)
            return true;
    return false;
}

/* GAME_COUNT gives the row after the last game's. */
static int game_row_y(GameId game)
{
    int y = MENU_TOP + 14 + ROW_STEP * (saved_games()->count > 0);
    for (GameId above = 0; above < game; above++)
        y += ROW_STEP + OPTION_STEP * has_options(above);
    return y;
}

static RECT row_at(const Canvas *canvas, int y)
{
    return stage_rect(canvas, LEFT + 12, y, WIDTH - 24, ROW_HEIGHT);
}

static void list_modes(const App *app, GameId game, Choices *choices)
{
    enum { COLUMNS = 3 };
    const Canvas *const canvas = &app->canvas;
    const int gap = stage_px(canvas, 5);
    RECT row = row_at(canvas, game_row_y(game));
    row.left += stage_px(canvas, NAME_WIDTH);
    const RECT options = rect_at(row.left, row.bottom + gap, rect_width(row), stage_px(canvas, 20));
    const int columns = max_int(__builtin_popcount(game_solo_modes(game)), COLUMNS);
    for (int mode = 0, column = 0, option_column = 0; mode < MODE_COUNT; mode++) {
        if (!(game_solo_modes(game) >> mode & 1))
            continue;
        const Wide name = words_mode((ModeId)mode);
        choices_add(choices, rect_column(row, column++, columns, gap), name, play,
                    packed(game, (ModeId)mode));
        for (int i = 0; i < modes[mode].options.count; i++) {
            const SettingId id = modes[mode].options.first + (SettingId)i;
            const Wide value = words_setting(id, app->settings.values[id]);
            choices_add(choices, rect_column(options, option_column++, COLUMNS, gap),
                        wide_printf(L"%ls: %ls", name.text, value.text), step_option, (int)id)
                ->small = true;
        }
    }
}

static void list_saved_games(const Canvas *canvas, Choices *choices)
{
    const SavedGames *const saved = saved_games();
    if (saved->count == 0)
        return;
    RECT last = row_at(canvas, MENU_TOP + 14), all = last;
    all.left = all.right - stage_px(canvas, 112);
    if (saved->count > 1)
        last.right = all.left - stage_px(canvas, 5);
    choices_add(choices, last,
                say(IDS_CONTINUE, words_setup(&saved->games[0].setup).text,
                    words_time(saved->games[0].time).text),
                saved_game_continue, 0);
    if (saved->count > 1)
        choices_add(choices, all, say(IDS_ALL_SAVED_GAMES, saved->count), show_saved_games, 0);
}

static void list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    list_saved_games(canvas, choices);
    for (GameId game = 0; game < GAME_COUNT; game++)
        list_modes(app, game, choices);
    const RECT row = row_at(canvas, game_row_y(GAME_COUNT));
    const int gap = stage_px(canvas, 5);
    choices_add(choices, rect_column(row, 0, 2, gap), words_mode(MODE_VERSUS), show_versus_setup,
                0);
    choices_add(choices, rect_column(row, 1, 2, gap), say(IDS_STUDIO), show_studio, 0);
}

static void select_choice(App *app, const Choice *choice)
{
    start.selection = *choice;
    start.has_chosen = true;
    start.is_mode = false;
    if (choice->deed == play) {
        point_at(app, (GameId)(choice->argument / MODE_COUNT),
                 (ModeId)(choice->argument % MODE_COUNT));
    } else if (choice->deed == step_option) {
        point_at_option(app, (SettingId)choice->argument);
    } else if (choice->deed == saved_game_continue) {
        app_attend_to(app, &saved_games()->games[0].setup);
        start.about = IDS_ABOUT_CONTINUE;
    } else {
        start.about = choice->deed == show_saved_games    ? IDS_ABOUT_SAVED_GAMES
                      : choice->deed == show_versus_setup ? IDS_ABOUT_VERSUS
                                                          : IDS_ABOUT_STUDIO;
    }
}

/* The row of saved games may have come or gone. Until the player chooses, the selection is Continue
 * if there is such a game, or else the mode that was last chosen. */
static void follow_saved_games(App *app)
{
    const bool has_chosen = start.has_chosen;
    Choice wanted = start.selection;
    if (!has_chosen)
        wanted = saved_games()->count > 0
                     ? (Choice){.deed = saved_game_continue}
                     : (Choice){.deed = play,
                                .argument = packed(app->game, solo_mode_for(app->game, app->mode))};
    Choices choices;
    choices_list(app, &choices);
    app->selected = 0;
    for (int i = 0; i < choices.count; i++)
        if (choices.items[i].deed == wanted.deed && choices.items[i].argument == wanted.argument)
            app->selected = i;
    choices_select_again(app);
    start.has_chosen = has_chosen;
}

static void enter(App *app)
{
    start.idle = 0;
    start.has_chosen = false;
    follow_saved_games(app);
    saved_games_look_again(app);
}

/* The best of the selected mode, and a warning if starting it would end a saved game. */
static Wide words_standing(void)
{
    const RecordTable *const table = &start.table;
    Wide text = {0};
    if (!start.is_mode)
        return text;
    if (table->count > 0)
        text = say(IDS_BEST_IS, words_result(&table->setup, &table->records[0].result).text);
    if (saved_games_would_lose_one(&table->setup))
        wide_append(&text, L"      ", say(IDS_ENDS_SAVED_GAME).text);
    return text;
}

static void paint_game_name(Canvas *canvas, GameId game)
{
    RECT row = row_at(canvas, game_row_y(game));
    const RECT emblem = rect_at(row.left, row.top, rect_height(row), rect_height(row));
    paint_picture(canvas, emblem, painter_of(game), game_ui[game].emblem);
    row.right = row.left + stage_px(canvas, NAME_WIDTH - 4);
    row.left = emblem.right + stage_px(canvas, 6);
    paint_text(canvas, row, words_game(game), 16, INK_STRONG, ALIGN_LEFT);
}

static void paint(const App *app, Canvas *canvas)
{
    paint_banner(canvas, stage_rect(canvas, 120, 8, 400, 58), say(IDS_NAME), 42,
                 ink_colour(canvas, INK_GOLD));
    paint_banner(canvas, stage_rect(canvas, 120, 64, 400, 22), say(IDS_TAGLINE), 13,
                 ink_colour(canvas, INK_PLAIN));

    const int about_y = game_row_y(GAME_COUNT) + ROW_STEP - MENU_TOP, keys_y = about_y + 42;
    const RECT panel = stage_rect(canvas, LEFT, MENU_TOP, WIDTH, keys_y + 62);
    paint_snowy_panel(canvas, panel);
    for (GameId game = 0; game < GAME_COUNT; game++)
        paint_game_name(canvas, game);
    const Wide standing = words_standing();
    paint_text(canvas, panel_row(canvas, panel, about_y, standing.text[0] ? 18 : 34),
               say(start.about), 12, INK_PLAIN, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, about_y + 17, 17), standing, 12, INK_GOLD,
               ALIGN_CENTRE);

    RECT rule = panel_row(canvas, panel, keys_y - 5, 1);
    canvas_fill(canvas, rule, ink_colour(canvas, INK_RAISED), OPAQUE_ALPHA);
    const Setup setup = setup_solo(&app->settings, app->game, default_mode(app->game), 0);
    paint_keys(canvas, panel_row(canvas, panel, keys_y, 57), &app->settings, SEAT_ALONE,
               games[app->game].buttons_of(&setup.sides[0]), 3);
    paint_footnote(canvas, say(IDS_START_HINT));
}

static void tick(App *app, Millis passed)
{
    start.idle = IsWindowEnabled(app->window) && !app->in_menu ? start.idle + passed : 0;
    if (start.idle > IDLE_BEFORE_DEMO_MS)
        demo_show(app);
}

static bool press(App *app, const Press *press)
{
    (void)app, (void)press;
    start.idle = 0;
    return false;
}

static bool point(App *app, Pointer pointer)
{
    (void)pointer;
    return press(app, NULL);
}

const Screen start_screen = {
    .paint = paint,
    .list_choices = list_choices,
    .enter = enter,
    .saved_games_changed = follow_saved_games,
    .tick = tick,
    .press = press,
    .point = point,
    .select = select_choice,
};
