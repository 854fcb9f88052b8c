#include "win32/screens/start_choices.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/menu_input.h"
#include "win32/online/online.h"
#include "win32/paint/game_ui.h"
#include "win32/paint/story_words.h"
#include "win32/paint/words.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/versus_screen.h"
#include "win32/story/story_screens.h"
#include "win32/studio/studio_menu.h"

enum { PANEL_Y = 240, PANEL_WIDTH = 456, WORDS_HEIGHT = 42, GAP = 5 };
enum {
    FIRST_ROW_Y = 13,
    FIRST_ROW_HEIGHT = 30,
    OPTIONS_Y = 48,
    OPTION_STEP = 23,
    PRESET_STEP = 29
};

/* While a game's entry is open, that is the App's current game. */
static void play_mode(Screen *screen, int mode)
{
    App *const app = screen->app;
    play_screen_open_solo(app, app->game, solo_mode_for(app->game, (ModeId)mode));
}

static ModeId mode_with_option(SettingId id)
{
    ModeId mode = 0;
    while (!settings_have(&modes[mode].options, id))
        mode++;
    return mode;
}

/* Left and right change an option, so Enter is free to start its mode. */
static void play_with_option(Screen *screen, int id)
{
    play_mode(screen, (int)mode_with_option((SettingId)id));
}

/* The selection goes back to the entry, so that one more Enter plays. */
static void choose_preset(Screen *screen, int preset)
{
    Settings settings = screen->app->settings;
    preset_apply((Preset)preset, settings.values);
    app_change_settings(screen->app, &settings);
    menu_select(&screen->menu, start_entry, (int)screen->app->game);
    screen_note_change(screen);
}

static void meet_person(Screen *screen, int game)
{
    versus_screen_open_against(screen->app, OPPONENT_PERSON, game);
}

static void meet_cpu(Screen *screen, int game)
{
    versus_screen_open_against(screen->app, OPPONENT_CPU, game);
}

static void open_studio_at(Screen *screen, int part)
{
    studio_open_at(screen->app, (StudioPart)part);
}

static void go_online(Screen *screen, int way)
{
    online_open_by(screen->app, (OnlineWay)way);
}

void open_journey(Screen *screen, int place)
{
    const uint32_t id = screen->app->journeys.places[place].id;
    if (id)
        map_screen_open(screen->app, id, FURTHEST_STAGE, false);
    else
        journey_screen_open(screen->app, 0);
}

void start_entry(Screen *screen, int entry)
{
    if (entry == ENTRY_TWO_PLAYERS)
        meet_person(screen, AS_SET_UP);
    else if (entry == ENTRY_CPU)
        meet_cpu(screen, AS_SET_UP);
    else if (entry == ENTRY_ONLINE)
        online_screen_open(screen->app);
    else if (entry == ENTRY_PUZZLES)
        open_studio_at(screen, STUDIO_CHAIN_PUZZLES);
    else if (entry == ENTRY_STORY)
        story_open(screen->app);
    else
        play_mode(screen, (int)screen->app->mode);
}

Wide words_entry(StartEntry entry)
{
    return entry_is_game(entry) ? words_game((GameId)entry)
                                : say(IDS_ENTRY_TWO_PLAYERS + (int)entry - ENTRY_TWO_PLAYERS);
}

static int options_height(GameId game)
{
    int rows = 0;
    for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++)
        if (mode_suits(mode, game))
            rows = max_int(rows, modes[mode].options.count);
    return rows * OPTION_STEP;
}

RECT choices_panel(const Canvas *canvas, StartEntry entry)
{
    const int rules_height = entry_is_game(entry) ? options_height((GameId)entry) + PRESET_STEP : 0;
    return stage_rect(canvas, (STAGE_WIDTH - PANEL_WIDTH) / 2, PANEL_Y, PANEL_WIDTH,
                      OPTIONS_Y + rules_height + WORDS_HEIGHT);
}

static MenuItem *add_to_first_row(const Canvas *canvas, StartEntry entry, Menu *menu, int column,
                                  int columns, Wide text, MenuId id)
{
    const RECT row = panel_row(canvas, choices_panel(canvas, entry), FIRST_ROW_Y, FIRST_ROW_HEIGHT);
    MenuItem *const item = menu_add(menu, rect_column(row, column, columns, stage_px(canvas, GAP)),
                                    text, id.action, id.argument);
    item->is_large = true;
    return item;
}

static void list_modes(const App *app, GameId game, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const unsigned solo_modes = game_solo_modes(game);
    const bool offers_match = game_ui[game].about_match != 0;
    const int columns = __builtin_popcount(solo_modes) + offers_match;
    for (int mode = 0, column = 0; mode < FREE_MODE_COUNT; mode++) {
        if (!(solo_modes >> mode & 1))
            continue;
        MenuItem *const item =
            add_to_first_row(canvas, (StartEntry)game, menu, column++, columns,
                             words_mode((ModeId)mode), (MenuId){play_mode, mode});
        item->is_tab = item->starts_play = true;
        item->is_current = (ModeId)mode == solo_mode_for(game, app->mode);
        RECT below = item->box;
        for (int i = 0; i < modes[mode].options.count; i++) {
            const SettingId id = modes[mode].options.ids[i];
            below.top = below.bottom + stage_px(canvas, 3);
            below.bottom += stage_px(canvas, OPTION_STEP);
            MenuItem *const option =
                menu_add(menu, below, words_setting(id, app->settings.values[id]), play_with_option,
                         (int)id);
            option->is_small = true;
            option->step = step_setting;
        }
    }
    if (offers_match)
        add_to_first_row(canvas, (StartEntry)game, menu, columns - 1, columns,
                         words_entry(ENTRY_CPU), (MenuId){meet_cpu, (int)game});
}

static void list_presets(const App *app, GameId game, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const GameUi *const ui = &game_ui[game];
    const int gap = stage_px(canvas, GAP), columns = ui->preset_count + 1;
    const RECT row = panel_row(canvas, choices_panel(canvas, (StartEntry)game),
                               OPTIONS_Y + options_height(game) + 1, 24);
    bool is_own = true;
    for (int i = 0; i < ui->preset_count; i++) {
        const Preset preset = ui->presets[i].preset;
        MenuItem *const item =
            menu_add(menu, rect_column(row, i, columns, gap),
                     say(IDS_PRESET_ORIGINAL + (int)preset), choose_preset, (int)preset);
        item->is_small = item->is_option = true;
        item->is_current = preset_matches(preset, app->settings.values);
        is_own &= !item->is_current;
    }
    menu_add(menu, rect_column(row, columns - 1, columns, gap),
             say(is_own ? IDS_OWN_RULES : IDS_OPEN_RULES), run_command, IDM_RULES)
        ->is_current = is_own;
}

/* Only the first empty place is offered, since that is where a new journey goes. */
static void list_journeys(const App *app, Menu *menu)
{
    int places[MOST_JOURNEYS], count = 0;
    bool offers_new = false;
    for (int place = 0; place < MOST_JOURNEYS; place++) {
        const bool is_empty = app->journeys.places[place].id == 0;
        if (!(is_empty && offers_new))
            places[count++] = place;
        offers_new |= is_empty;
    }
    for (int i = 0; i < count; i++) {
        const Journey *const journey = &app->journeys.places[places[i]];
        add_to_first_row(&app->canvas, ENTRY_STORY, menu, i, count,
                         journey->id ? words_journey_name(&app->journeys, journey)
                                     : say(IDS_NEW_JOURNEY),
                         (MenuId){open_journey, places[i]});
    }
}

static bool all_play(const Setup *setup, GameId game)
{
    for (int side = 0; side < setup->side_count; side++)
        if (setup->sides[side].game != game)
            return false;
    return true;
}

/* The current game is that of the match which the entry itself would open. */
static void list_match_games(const App *app, StartEntry entry, Menu *menu)
{
    const Settings settings =
        settings_against(&app->settings, entry == ENTRY_CPU ? OPPONENT_CPU : OPPONENT_PERSON);
    const Setup setup = setup_versus(&settings, 0);
    for (GameId game = 0; game < GAME_COUNT; game++)
        add_to_first_row(&app->canvas, entry, menu, (int)game, GAME_COUNT, words_game(game),
                         (MenuId){entry == ENTRY_CPU ? meet_cpu : meet_person, (int)game})
            ->is_current = all_play(&setup, game);
}

void choices_list(const App *app, StartEntry entry, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    if (entry_is_game(entry)) {
        list_modes(app, (GameId)entry, menu);
        list_presets(app, (GameId)entry, menu);
    } else if (entry == ENTRY_STORY) {
        list_journeys(app, menu);
    } else if (entry == ENTRY_ONLINE) {
        for (int way = 0; way < ONLINE_WAYS; way++)
            add_to_first_row(canvas, entry, menu, way, ONLINE_WAYS, say(IDS_HOST_A_ROOM + way),
                             (MenuId){go_online, way});
    } else if (entry == ENTRY_PUZZLES) {
        for (int part = 0; part < STUDIO_PARTS; part++)
            add_to_first_row(canvas, entry, menu, part, STUDIO_PARTS,
                             say(IDS_PART_CHAIN_PUZZLES + part), (MenuId){open_studio_at, part});
    } else {
        list_match_games(app, entry, menu);
    }
}

ModeId choice_mode(MenuId id, ModeId otherwise)
{
    if (id.action == play_with_option)
        return mode_with_option((SettingId)id.argument);
    return id.action == play_mode ? (ModeId)id.argument : otherwise;
}

_Static_assert(IDS_ABOUT_RULES - IDS_ABOUT_ORIGINAL == PRESET_COUNT, "a sentence for each preset");

Wide words_choice(const App *app, StartEntry entry, MenuId id)
{
    if (id.action == choose_preset)
        return say(IDS_ABOUT_ORIGINAL + id.argument);
    if (menu_ids_equal(id, (MenuId){run_command, IDM_RULES}))
        return say(IDS_ABOUT_RULES);
    if (menu_ids_equal(id, (MenuId){open_studio_at, STUDIO_PRACTICE}))
        return say(IDS_ABOUT_FREE_PRACTICE);
    if (id.action == open_journey && app->journeys.places[id.argument].id)
        return words_journey_so_far(&app->journeys.places[id.argument]);
    if (entry == ENTRY_STORY)
        return say(IDS_ABOUT_STORY);
    if (entry == ENTRY_ONLINE)
        return say(IDS_ABOUT_ONLINE);
    if (entry == ENTRY_TWO_PLAYERS)
        return say(IDS_ABOUT_VERSUS);
    if (!entry_is_game(entry))
        return say(entry == ENTRY_CPU ? IDS_ABOUT_CPU : IDS_ABOUT_PUZZLES);
    if (id.action == meet_cpu)
        return say(game_ui[entry].about_match);
    const ModeId mode = solo_mode_for((GameId)entry, app->mode);
    return say(mode == default_mode((GameId)entry) ? game_ui[entry].about
                                                   : IDS_ABOUT_ENDLESS + (int)mode);
}
