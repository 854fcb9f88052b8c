#include "win32/screens/versus_screen.h"

#include "otoshimono/presets.h"
#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/dialogs/dialogs.h"
#include "win32/menu_input.h"
#include "win32/paint/words.h"
#include "win32/saved_games.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/versus_cards.h"
#include "win32/system/keyboard.h"

static Setup setup_of(const Screen *screen)
{
    return setup_versus_with_cast(&screen->app->settings, 0);
}

static bool ask_for_bot(App *app, int side)
{
    Settings settings = app->settings;
    const bool is_chosen = bot_dialog(app, settings.side_bots[side]);
    if (is_chosen)
        app_change_settings(app, &settings);
    return is_chosen;
}

static void choose_bot(Screen *screen, int side)
{
    ask_for_bot(screen->app, side);
}

/* Every item with arrows has this action, so Enter starts the match from any of them. Its argument
 * is its SettingId, which tells it from the
 * others. */
static void start(Screen *screen, int unused)
{
    (void)unused;
    const Setup setup = setup_of(screen);
    for (int side = 0; side < setup.side_count; side++)
        if (side_is_bot(&setup.sides[side]) && !screen->app->settings.side_bots[side][0] &&
            !ask_for_bot(screen->app, side))
            return;
    play_screen_open_versus(screen->app, AS_SET_UP);
}

enum { NO_SIDE = -1 };

typedef struct {
    int side; /* NO_SIDE for a value of the whole match, and then `option` means nothing */
    SideOption option;
} SideValue;

static SideValue side_value_of(int id)
{
    for (int side = 0; side < MOST_SIDES; side++)
        for (SideOption option = 0; option < SIDE_OPTIONS; option++)
            if ((int)side_setting(side, option) == id)
                return (SideValue){side, option};
    return (SideValue){.side = NO_SIDE};
}

static SideValue selected_value(const Screen *screen)
{
    const MenuId selected = screen->menu.selected;
    return side_value_of(selected.action == start ? selected.argument : NO_SETTING);
}

static void step_handicap(Screen *screen, int id, int direction)
{
    const int *const values = screen->app->settings.values;
    const SideValue value = side_value_of(id);
    app_set(screen->app, (SettingId)id,
            value.option == SIDE_COLOURS
                ? own_colours_stepped(setup_of(screen).sides[value.side].game, values, values[id],
                                      direction)
                : handicap_stepped(value.option, values[id], direction));
}

/* Only a side that plays Lines has the last choice, an outside bot. */
static void step_player(Screen *screen, int id, int direction)
{
    const Side own = setup_of(screen).sides[side_value_of(id).side];
    const int choices = 1 + (own.game == GAME_LINES ? PLAYED_BY_BOT : CPU_LEVELS);
    const int now = side_is_bot(&own) ? PLAYED_BY_BOT : own.cpu_level;
    app_set(screen->app, (SettingId)id, (now + direction + choices) % choices);
    screen_note_change(screen);
}

static void step_league(Screen *screen, int unused, int direction)
{
    (void)unused, (void)direction;
    Settings settings = screen->app->settings;
    preset_toggle_league(settings.values);
    app_change_settings(screen->app, &settings);
}

static bool has_lines(const Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++)
        if (setup->sides[side].game == GAME_LINES)
            return true;
    return false;
}

static void rename_side(Screen *screen, int side)
{
    Settings settings = screen->app->settings;
    if (name_dialog(screen->app, IDS_SIDE_NAME_PROMPT, settings.side_names[side]))
        app_change_settings(screen->app, &settings);
}

static Wide words_bot_program(const char *path)
{
    enum { MOST_LETTERS = 20 };
    char name[BOT_PATH_CAPACITY] = "";
    text_copy(program_name(path), name, sizeof name);
    return name[0] ? say(IDS_BOT_PROGRAM, wide_shortened(wide_from_utf8(name), MOST_LETTERS).text)
                   : say(IDS_CHOOSE_BOT);
}

static void list_side(const App *app, const Setup *setup, int index, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const Side *const side = &setup->sides[index];
    const RECT card = card_box(canvas, index, setup->side_count);
    menu_add(menu, card_name_box(canvas, card), words_player(setup, index), rename_side, index);

    for (SideOption option = 0; option < SIDE_OPTIONS; option++) {
        if (!card_has_option(&app->settings, side, option))
            continue;
        MenuItem *const item =
            menu_add(menu, card_option_box(app, card, option), words_side_option(side, option),
                     start, (int)side_setting(index, option));
        item->is_small = option > SIDE_GAME;
        item->step = option == SIDE_PLAYER ? step_player
                     : option <= SIDE_GAME ? step_setting
                                           : step_handicap;
    }
    if (side_is_bot(side))
        menu_add(menu, card_program_box(app, card),
                 words_bot_program(app->settings.side_bots[index]), choose_bot, index)
            ->is_small = true;
}

static void list_footer(const Canvas *canvas, Menu *menu)
{
    static const struct {
        int text;
        MenuId id;
    } buttons[] = {
        {IDS_START, {start, NO_SETTING}},
        {IDS_OPEN_RULES, {run_command, IDM_RULES}},
        {IDS_OPEN_KEYS, {run_command, IDM_KEYS}},
        {IDS_OPEN_HANDLING, {run_command, IDM_HANDLING}},
        {IDS_BACK, {go_back, 0}},
    };
    const RECT row = stage_rect(canvas, 30, 398, 580, 28);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        menu_add(menu, rect_column(row, i, COUNT_OF(buttons), stage_px(canvas, 8)),
                 say(buttons[i].text), buttons[i].id.action, buttons[i].id.argument)
            ->is_large = i == 0;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const int *const values = screen->app->settings.values;
    const Setup setup = setup_of(screen);
    list_footer(canvas, menu);
    static const SettingId whole_match[] = {SETTING_ROUNDS, SETTING_LINEUP};
    for (int i = 0; i < COUNT_OF(whole_match); i++) {
        const SettingId id = whole_match[i];
        menu_add(menu, stage_rect(canvas, 206, 5 + 27 * i, 228, 24), words_setting(id, values[id]),
                 start, (int)id)
            ->step = step_setting;
    }
    if (has_lines(&setup))
        menu_add(menu, stage_rect(canvas, 440, 32, 166, 24), words_lines_preset(values), start,
                 SETTING_ATTACK_TABLE)
            ->step = step_league;
    for (int side = 0; side < setup.side_count; side++)
        list_side(screen->app, &setup, side, menu);
}

/* The side whose value of this kind is selected, or NULL. */
static const Side *side_selected_by(const Screen *screen, const Setup *setup, SideOption option)
{
    const SideValue value = selected_value(screen);
    return value.side != NO_SIDE && value.option == option ? &setup->sides[value.side] : NULL;
}

/* While a Fever side's character or game is selected, its style is explained. */
static Wide words_advice(const Screen *screen, const Setup *setup)
{
    ScreenAction *const action = screen->menu.selected.action;
    const Side *const by_face = side_selected_by(screen, setup, SIDE_FACE);
    const Side *const styled = by_face ? by_face : side_selected_by(screen, setup, SIDE_GAME);
    const Side *const player = side_selected_by(screen, setup, SIDE_PLAYER);
    if (styled && side_has_style(styled))
        return say(IDS_ABOUT_BALANCED + (int)side_fever_style(styled));
    if (action == choose_bot || (player && side_is_bot(player)))
        return say(IDS_ABOUT_BOTS);
    return say(action == rename_side ? IDS_HOW_TO_NAME : IDS_HOW_TO_SET_UP);
}

/* Whoever picks a high level wants the best opponent, which a character's ways may prevent. */
static bool is_strong_cpu_with_ways(const Side *side)
{
    enum { FIRST_STRONG_LEVEL = 4 };
    const Character *const character = &cast[side->face];
    return side->cpu_level >= FIRST_STRONG_LEVEL && !side_is_bot(side) &&
           (character->habit != HABIT_NONE || character->speed_percent != 100);
}

/* Empty when there is nothing to warn of. */
static Wide words_warning(const Screen *screen, const Setup *setup)
{
    const Side *const player = side_selected_by(screen, setup, SIDE_PLAYER);
    if (saved_games_would_lose_one(&screen->app->saved_games, setup))
        return say(IDS_ENDS_SAVED_GAME);
    if (player && is_strong_cpu_with_ways(player))
        return say(IDS_CHARACTER_KEEPS_WAYS);
    return setup->side_count > 2 ? say(IDS_ATTACK_RULE) : wide_of(L"");
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Setup setup = setup_of(screen);
    paint_banner(canvas, stage_rect(canvas, 16, 10, 180, 44), words_mode(MODE_VERSUS), 30,
                 ink_colour(canvas, INK_GOLD));
    for (int side = 0; side < setup.side_count; side++)
        paint_side_card(canvas, screen->app, &setup, side,
                        side_selected_by(screen, &setup, SIDE_PLAYER) == &setup.sides[side]);

    /* A band from edge to edge, since a panel of this height would look like a button. */
    const Wide warning = words_warning(screen, &setup);
    RECT band = stage_row(canvas, 0, warning.text[0] ? 434 : 454, 0);
    band.bottom = canvas_bounds(canvas).bottom;
    canvas_fill(canvas, band, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    paint_text(canvas, stage_row(canvas, 8, 438, 20), warning, 12, INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, stage_row(canvas, 8, 457, 20), words_advice(screen, &setup), 12, INK_PLAIN,
               ALIGN_CENTRE);
}

/* Goes to the same row of the next side, or from elsewhere to the first or the last side's
 * player. */
static void select_next_side(Screen *screen, int direction)
{
    const Setup setup = setup_of(screen);
    const MenuId selected = screen->menu.selected;
    const int count = setup.side_count;
    if (selected.action == rename_side) {
        menu_select(&screen->menu, rename_side, (selected.argument + direction + count) % count);
        return;
    }
    SideValue next = selected_value(screen);
    if (next.side == NO_SIDE)
        next = (SideValue){direction > 0 ? 0 : count - 1, SIDE_PLAYER};
    else
        next.side = (next.side + direction + count) % count;
    if (!card_has_option(&screen->app->settings, &setup.sides[next.side], next.option))
        next.option = SIDE_SPEED;
    menu_select(&screen->menu, start, (int)side_setting(next.side, next.option));
}

/* Left and right change a value, so Tab and a pad's shoulders go from side to side. */
static bool press(Screen *screen, const Press *press)
{
    const bool *const keys_down = screen->app->input.keys_down;
    if (!press->down || press->is_echo)
        return false;
    if (press->key == KEY_TAB)
        select_next_side(screen, keys_down[KEY_LEFT_SHIFT] || keys_down[KEY_RIGHT_SHIFT] ? -1 : 1);
    else if (press->pad_input == PAD_LEFT_SHOULDER || press->pad_input == PAD_RIGHT_SHOULDER)
        select_next_side(screen, press->pad_input == PAD_LEFT_SHOULDER ? -1 : 1);
    else
        return false;
    return true;
}

static void note_change(Screen *screen)
{
    const Setup setup = setup_of(screen);
    app_set_current_game(screen->app, &setup);
}

static const ScreenType versus_screen_type = {
    .size = sizeof(Screen),
    .paint = paint,
    .list_items = list_items,
    .setup_in_force = setup_of,
    .note_change = note_change,
    .press = press,
};

/* It opens on the last side's player, since the opponent's level is what is changed most. */
void versus_screen_open(App *app)
{
    Screen *const screen = screen_new(app, &versus_screen_type);
    if (!screen)
        return;
    menu_select(&screen->menu, start,
                (int)side_setting(setup_of(screen).side_count - 1, SIDE_PLAYER));
    screens_close_to_bottom(app);
    screen_push(screen);
}

void versus_screen_open_against(App *app, Opponent opponent, int game)
{
    const Settings seated = settings_against(&app->settings, opponent);
    const Settings settings = settings_with_game(&seated, game);
    app_change_settings(app, &settings);
    versus_screen_open(app);
}
