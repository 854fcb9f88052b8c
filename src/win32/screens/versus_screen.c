#include "win32/screens/versus_screen.h"

#include "otoshimono/presets.h"
#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/dialogs/dialogs.h"
#include "win32/menu_input.h"
#include "win32/paint/character.h"
#include "win32/paint/keys_painter.h"
#include "win32/paint/story_words.h"
#include "win32/paint/words.h"
#include "win32/saved_games.h"
#include "win32/screens/play_screen.h"
#include "win32/system/keyboard.h"

enum { CARD_Y = 66, CARD_HEIGHT = 326, WIDEST_CARD = 236, CARD_GAP = 6 };
enum { NAME_Y = 14, FIRST_OPTION_Y = 42, OPTION_STEP = 24 };
enum { KEY_TAB = 0x0F };

static Setup setup_of(const Screen *screen)
{
    return setup_versus_with_cast(&screen->app->settings, 0);
}

static RECT card_of(const Canvas *canvas, int side, int side_count)
{
    const RECT row = stage_row(canvas, CARD_GAP, CARD_Y, CARD_HEIGHT);
    const int width = min_int(stage_px(canvas, side_count * WIDEST_CARD), rect_width(row));
    return rect_column(rect_centred(row, width, rect_height(row)), side, side_count,
                       stage_px(canvas, CARD_GAP));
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
 * is its SettingId, which tells it from the others.
 */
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

/* False when the setting is no side's. */
static bool find_side(int id, int *side, SideOption *option)
{
    for (*side = 0; *side < MOST_SIDES; ++*side)
        for (*option = 0; *option < SIDE_OPTIONS; ++*option)
            if ((int)side_setting(*side, *option) == id)
                return true;
    return false;
}

static void step_handicap(Screen *screen, int id, int direction)
{
    const int *const values = screen->app->settings.values;
    int side;
    SideOption option;
    find_side(id, &side, &option);
    app_set(screen->app, (SettingId)id,
            option == SIDE_COLOURS ? own_colours_stepped(setup_of(screen).sides[side].game, values,
                                                         values[id], direction)
                                   : handicap_stepped(option, values[id], direction));
}

/* Only a side that plays Lines has the last choice, an outside bot. */
static void step_player(Screen *screen, int id, int direction)
{
    int side;
    SideOption option;
    find_side(id, &side, &option);
    const Side own = setup_of(screen).sides[side];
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

static bool has_cast(const Settings *settings)
{
    return settings->values[SETTING_THEME] != THEME_PLAIN;
}

static bool has_option(const Settings *settings, const Side *side, SideOption option)
{
    if (option == SIDE_FACE)
        return has_cast(settings);
    if (option == SIDE_BOT_PACE)
        return side_is_bot(side);
    return option != SIDE_COLOURS || games[side->game].colours != NO_SETTING;
}

static RECT name_row(const Canvas *canvas, RECT card)
{
    return panel_row(canvas, card, NAME_Y, 24);
}

/* The Plain look has no row for a character, and the rest move up. A bot's pace takes the row that
 * Lines leaves free. */
static int option_y(const Settings *settings, SideOption option)
{
    const int row = option == SIDE_BOT_PACE ? SIDE_COLOURS : (int)option;
    return FIRST_OPTION_Y + OPTION_STEP * (row - (row > SIDE_FACE && !has_cast(settings)));
}

/* A bot has one row more, for its program. */
static int notes_y_of(const Settings *settings, const Side *side)
{
    return option_y(settings, SIDE_GARBAGE) + OPTION_STEP * (1 + side_is_bot(side)) + 2;
}

static Wide words_bot_program(const char *path)
{
    enum { MOST_LETTERS = 20 };
    char name[BOT_PATH_CAPACITY] = "";
    text_copy(program_name(path), name, sizeof name);
    const Wide start_of_name = wide_printf(L"%.*ls", MOST_LETTERS, wide_from_utf8(name).text);
    return name[0] ? say(IDS_BOT_PROGRAM, start_of_name.text) : say(IDS_CHOOSE_BOT);
}

static void list_side(const App *app, const Setup *setup, int index, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const Side *const side = &setup->sides[index];
    const RECT card = card_of(canvas, index, setup->side_count);
    RECT name = name_row(canvas, card);
    name.left += stage_px(canvas, 28); /* for the badge */
    menu_add(menu, name, words_player(setup, index), rename_side, index);

    for (SideOption option = 0; option < SIDE_OPTIONS; option++) {
        if (!has_option(&app->settings, side, option))
            continue;
        const RECT row = panel_row(canvas, card, option_y(&app->settings, option), OPTION_STEP - 3);
        MenuItem *const item = menu_add(menu, row, words_side_option(side, option), start,
                                        (int)side_setting(index, option));
        item->is_small = option > SIDE_GAME;
        item->step = option == SIDE_PLAYER ? step_player
                     : option <= SIDE_GAME ? step_setting
                                           : step_handicap;
    }
    if (side_is_bot(side))
        menu_add(menu,
                 panel_row(canvas, card, option_y(&app->settings, SIDE_GARBAGE) + OPTION_STEP,
                           OPTION_STEP - 3),
                 words_bot_program(app->settings.side_bots[index]), choose_bot, index)
            ->is_small = true;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const int *const values = screen->app->settings.values;
    const Setup setup = setup_of(screen);
    const RECT footer = stage_rect(canvas, 90, 398, 460, 28);
    const int gap = stage_px(canvas, 8);
    menu_add(menu, rect_column(footer, 0, 4, gap), say(IDS_START), start, NO_SETTING)->is_large =
        true;
    menu_add(menu, rect_column(footer, 1, 4, gap), say(IDS_OPEN_RULES), run_command, IDM_RULES);
    menu_add(menu, rect_column(footer, 2, 4, gap), say(IDS_OPEN_KEYS), run_command, IDM_KEYS);
    menu_add(menu, rect_column(footer, 3, 4, gap), say(IDS_BACK), go_back, 0);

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

/* A CPU's character stands large above its habit. A person's stands beside the keys, if there is
 * room. Returns the room that is left. */
static RECT paint_face(Canvas *canvas, const App *app, RECT notes, const Setup *setup, int side)
{
    const Side *const own = &setup->sides[side];
    const Picture picture = {own->face, .faces_left = 2 * side >= setup->side_count};
    const int size = own->cpu_level ? rect_height(notes) - stage_px(canvas, 42)
                                    : rect_width(notes) - stage_px(canvas, 128);
    if (own->face == CAST_NOBODY || size < stage_px(canvas, 40))
        return notes;
    const RECT box = own->cpu_level
                         ? standing_at(rect_middle(notes).x, notes.top + size, size)
                         : rect_at(notes.left, rect_middle(notes).y - size / 2, size, size);
    paint_character(canvas, box, picture, app_character_time(app));
    if (own->cpu_level)
        notes.top = box.bottom;
    else
        notes.left = box.right;
    return notes;
}

static Wide words_about_cpu(const Side *side, bool is_level_selected)
{
    if (side_is_bot(side))
        return say(IDS_ABOUT_BOT_SIDE);
    return side->face == CAST_NOBODY || is_level_selected
               ? say(IDS_ABOUT_LEVEL_1 + side->cpu_level - 1)
               : words_character(side->face, SAYING_HOW_IT_PLAYS);
}

static void paint_card(Canvas *canvas, const App *app, const Setup *setup, int side)
{
    const Settings *const settings = &app->settings;
    const bool is_level_selected = menu_ids_equal(
        app->screen->menu.selected, (MenuId){start, (int)side_setting(side, SIDE_PLAYER)});
    const Side *const own = &setup->sides[side];
    const int notes_y = notes_y_of(settings, own);
    const RECT card = card_of(canvas, side, setup->side_count), name = name_row(canvas, card);
    if (side == 0 || setup->sides[side - 1].team != own->team) { /* a team shares one panel */
        const int last = side + setup_team_size(setup, own->team) - 1;
        RECT panel = card;
        panel.right = card_of(canvas, last, setup->side_count).right;
        InflateRect(&panel, -stage_px(canvas, 3), 0);
        paint_snowy_panel(canvas, panel);
    }
    paint_side_badge(canvas, rect_at(name.left, name.top, rect_height(name), rect_height(name)),
                     setup, side);
    const RECT notes = paint_face(
        canvas, app, panel_row(canvas, card, notes_y, CARD_HEIGHT - notes_y - 6), setup, side);
    if (own->cpu_level)
        paint_text(canvas, notes, words_about_cpu(own, is_level_selected), 12, INK_FAINT,
                   ALIGN_CENTRE);
    else
        paint_keys(canvas, notes, settings, setup_seat(setup, side),
                   games[own->game].buttons_of(own));
}

/* While a Fever side's character or game is selected, its style is explained. */
static Wide words_advice(const Screen *screen, const Setup *setup)
{
    const MenuId selected = screen->menu.selected;
    int side;
    SideOption option;
    if (selected.action == start && find_side(selected.argument, &side, &option) &&
        (option == SIDE_FACE || option == SIDE_GAME) && side_has_style(&setup->sides[side]))
        return say(IDS_ABOUT_BALANCED + (int)side_fever_style(&setup->sides[side]));
    if (selected.action == choose_bot ||
        (selected.action == start && find_side(selected.argument, &side, &option) &&
         option == SIDE_PLAYER && side_is_bot(&setup->sides[side])))
        return say(IDS_ABOUT_BOTS);
    return say(selected.action == rename_side ? IDS_HOW_TO_NAME : IDS_HOW_TO_SET_UP);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Setup setup = setup_of(screen);
    paint_banner(canvas, stage_rect(canvas, 16, 10, 180, 44), words_mode(MODE_VERSUS), 30,
                 ink_colour(canvas, INK_GOLD));
    for (int side = 0; side < setup.side_count; side++)
        paint_card(canvas, screen->app, &setup, side);

    const bool would_lose_one = saved_games_would_lose_one(&screen->app->saved_games, &setup);
    const bool has_warning = would_lose_one || setup.side_count > 2;
    /* A band from edge to edge, since a panel of this height would look like a button. */
    RECT band = stage_row(canvas, 0, has_warning ? 434 : 454, 0);
    band.bottom = canvas_bounds(canvas).bottom;
    canvas_fill(canvas, band, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    if (has_warning)
        paint_text(canvas, stage_row(canvas, 8, 438, 20),
                   say(would_lose_one ? IDS_ENDS_SAVED_GAME : IDS_ATTACK_RULE), 12, INK_GOLD,
                   ALIGN_CENTRE);
    paint_text(canvas, stage_row(canvas, 8, 457, 20), words_advice(screen, &setup), 12, INK_PLAIN,
               ALIGN_CENTRE);
}

/* Left and right change a value, so Tab and a pad's shoulders go to the same value of another side.
 */
static bool press(Screen *screen, const Press *press)
{
    const bool is_back = press->key ? screen->app->input.keys_down[KEY_LEFT_SHIFT] ||
                                          screen->app->input.keys_down[KEY_RIGHT_SHIFT]
                                    : press->pad_input == PAD_LEFT_SHOULDER;
    if (!press->down || press->is_echo ||
        !(press->key == KEY_TAB || press->pad_input == PAD_LEFT_SHOULDER ||
          press->pad_input == PAD_RIGHT_SHOULDER))
        return false;

    const Setup setup = setup_of(screen);
    const MenuId selected = screen->menu.selected;
    int side = selected.argument;
    SideOption option = SIDE_PLAYER;
    if (selected.action != rename_side &&
        (selected.action != start || !find_side(selected.argument, &side, &option))) {
        side = is_back ? 0 : -1;
        option = SIDE_PLAYER;
    }
    side = (side + (is_back ? -1 : 1) + setup.side_count) % setup.side_count;
    if (selected.action == rename_side)
        menu_select(&screen->menu, rename_side, side);
    else
        menu_select(
            &screen->menu, start,
            (int)side_setting(side, has_option(&screen->app->settings, &setup.sides[side], option)
                                        ? option
                                        : SIDE_SPEED));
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

static bool is_of_kind(const Settings *settings, int side, Opponent kind)
{
    return (settings->values[side_setting(side, SIDE_PLAYER)] > 0) == (kind == OPPONENT_CPU);
}

/* Each keeps its name, level and handicaps. The game belongs to the place. */
static void swap_players(Settings *settings, int a, int b)
{
    const Settings before = *settings;
    for (SideOption option = 0; option < SIDE_OPTIONS; option++) {
        if (option == SIDE_GAME)
            continue;
        settings->values[side_setting(a, option)] = before.values[side_setting(b, option)];
        settings->values[side_setting(b, option)] = before.values[side_setting(a, option)];
    }
    memcpy(settings->side_names[a], before.side_names[b], NAME_CAPACITY);
    memcpy(settings->side_names[b], before.side_names[a], NAME_CAPACITY);
    memcpy(settings->side_bots[a], before.side_bots[b], BOT_PATH_CAPACITY);
    memcpy(settings->side_bots[b], before.side_bots[a], BOT_PATH_CAPACITY);
}

/* With no name and no handicaps. The character stays. */
static void seat_newcomer(Settings *settings, int side, Opponent kind)
{
    for (SideOption option = 0; option < SIDE_OPTIONS; option++)
        if (option != SIDE_GAME && option != SIDE_FACE)
            settings->values[side_setting(side, option)] =
                setting_info(side_setting(1, option))->initial;
    if (kind == OPPONENT_PERSON)
        settings->values[side_setting(side, SIDE_PLAYER)] = 0;
    settings->side_names[side][0] = '\0';
}

/* Whoever makes way waits on a side that is not in use. So a child's handicaps never pass to the
 * CPU, and both come back as they were. */
static void seat_opponent(Settings *settings, Opponent opponent)
{
    int side = 1;
    while (side < MOST_SIDES - 1 && !is_of_kind(settings, side, opponent))
        side++;
    if (!is_of_kind(settings, side, opponent)) {
        /* The first side in waiting, so that whoever makes way is the one to come back. */
        side = 2;
        seat_newcomer(settings, side, opponent);
    }
    swap_players(settings, 1, side);
    if (!is_of_kind(settings, 0, OPPONENT_PERSON))
        seat_newcomer(settings, 0, OPPONENT_PERSON);
    settings->values[SETTING_LINEUP] = LINEUP_1_V_1;
}

Settings settings_against(const Settings *now, Opponent opponent)
{
    Settings settings = *now;
    const Setup last = setup_versus(&settings, 0);
    const int people = setup_count_people(&last);
    if (opponent == OPPONENT_CPU ? people != 1 : people < 2)
        seat_opponent(&settings, opponent);
    return settings;
}

void versus_screen_open_against(App *app, Opponent opponent, int game)
{
    Settings settings = settings_against(&app->settings, opponent);
    for (int side = 0; side < MOST_SIDES && game != AS_SET_UP; side++)
        settings.values[side_setting(side, SIDE_GAME)] = game;
    app_change_settings(app, &settings);
    versus_screen_open(app);
}
