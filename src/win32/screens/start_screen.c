#include "win32/screens/start_screen.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/paint/keys_painter.h"
#include "win32/paint/logo_painter.h"
#include "win32/paint/title_cast.h"
#include "win32/paint/words.h"
#include "win32/saved_games.h"
#include "win32/screens/demo_screen.h"
#include "win32/screens/saved_games_screen.h"
#include "win32/screens/start_choices.h"
#include "win32/screens/versus_screen.h"
#include "win32/store/record_store.h"
#include "win32/system/audio.h"

enum { IDLE_BEFORE_DEMO_MS = 20000 };
enum { CONTINUE_Y = 106, ENTRIES_Y = 134, ENTRY_HEIGHT = 98, WIDEST_ENTRY = 116, FOOTER_Y = 453 };

typedef struct {
    Screen screen;
    StartEntry open;       /* the entry whose choices are shown */
    StartEntry pointed_at; /* or ENTRY_COUNT */
    MenuId suggested;      /* what the screen itself selected */
    bool has_moved;        /* the player has moved the selection, so it must stay where it is */
    bool was_entered;
    ModeId last_modes[GAME_COUNT]; /* as solo_mode_for takes them, so 0 gives a game's first */
    RecordTable table;             /* of the open game's current mode */
    Millis idle;
    GameId next_demo;
} StartScreen;

/* The entries share the window's width, so that more of them only make each smaller. */
static RECT row_of_entries(const Canvas *canvas, int y, int height)
{
    const RECT row = stage_row(canvas, 6, y, height);
    const int width = min_int(rect_width(row), stage_px(canvas, ENTRY_COUNT * WIDEST_ENTRY));
    return rect_centred(row, width, rect_height(row));
}

/* The story is the last entry, but stands first. */
static RECT entry_box(const Canvas *canvas, StartEntry entry)
{
    return rect_column(row_of_entries(canvas, ENTRIES_Y, ENTRY_HEIGHT),
                       ((int)entry + 1) % ENTRY_COUNT, ENTRY_COUNT, stage_px(canvas, 3));
}

static void list_saved_games(const App *app, Menu *menu)
{
    const Canvas *const canvas = &app->canvas;
    const SavedGames *const saved = &app->saved_games;
    if (saved->count == 0)
        return;
    const bool has_more = saved->count > 1;
    menu_add(menu, stage_rect(canvas, has_more ? 100 : 160, CONTINUE_Y, 320, 24),
             say(IDS_CONTINUE, words_setup(&saved->games[0].setup).text,
                 words_time(saved->games[0].time).text),
             continue_saved_game, 0)
        ->is_large = true;
    if (has_more)
        menu_add(menu, stage_rect(canvas, 425, CONTINUE_Y, 115, 24),
                 say(IDS_ALL_SAVED_GAMES, saved->count), show_saved_games, 0);
}

/* Full screen has no menu bar, so these are all that a mouse can reach there. */
static void list_footer(const App *app, Menu *menu)
{
    const struct {
        int text, command, width; /* on a stage of the narrowest width */
    } buttons[] = {
        {IDS_HOW_TO_PLAY, IDM_HOW_TO_PLAY, 84},
        {IDS_OPEN_RECORDS, IDM_RECORDS, 76},
        {IDS_OPEN_KEYS, IDM_KEYS, 108},
        {IDS_OPEN_HANDLING, IDM_HANDLING, 82},
        {IDS_OPEN_OPTIONS, IDM_OPTIONS, 110},
        {IDS_FULL_SCREEN + app->settings.values[SETTING_FULL_SCREEN], IDM_FULL_SCREEN, 112},
        {IDS_QUIT, IDM_EXIT, 60},
    };
    for (int i = 0, x = 6; i < COUNT_OF(buttons); x += buttons[i++].width)
        menu_add(menu, stage_spread(&app->canvas, x, FOOTER_Y, buttons[i].width - 4, 21),
                 say(buttons[i].text), run_command, buttons[i].command)
            ->is_small = true;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const StartScreen *const self = (const StartScreen *)screen;
    const App *const app = screen->app;
    list_saved_games(app, menu);
    for (StartEntry entry = 0; entry < ENTRY_COUNT; entry++) {
        MenuItem *const item = menu_add(menu, entry_box(&app->canvas, entry), words_entry(entry),
                                        start_entry, (int)entry);
        item->is_tab = item->is_painted_by_screen = true;
        item->is_current = entry == self->open;
    }
    choices_list(app, self->open, menu);
    list_footer(app, menu);
}

/* Opens the selected entry, and makes its game and mode the ones that help and dialogs show. */
static void follow_selection(StartScreen *self)
{
    App *const app = self->screen.app;
    const MenuId selected = self->screen.menu.selected;
    if (selected.action == start_entry)
        self->open = (StartEntry)selected.argument;
    if (!entry_is_game(self->open))
        return;
    const GameId game = (GameId)self->open;
    ModeId *const mode = &self->last_modes[game];
    if (game == app->game && game_solo_modes(game) >> app->mode & 1)
        *mode = app->mode;
    *mode = choice_mode(selected, solo_mode_for(game, *mode));
    const Setup setup = setup_solo(&app->settings, game, *mode, 0);
    app_set_current_game(app, &setup);
    records_ask_for(self, &self->table, &setup);
}

/* Selects Continue if a game is saved, or else the open entry. That is the story or the game that
 * was last played, unless the player has come back from one of the other entries. */
static void suggest(StartScreen *self)
{
    const App *const app = self->screen.app;
    if (entry_is_game(self->open) || self->open == ENTRY_STORY)
        self->open = app->mode == MODE_STAGE ? ENTRY_STORY : (StartEntry)app->game;
    self->suggested = app->saved_games.count > 0 ? (MenuId){continue_saved_game, 0}
                                                 : (MenuId){start_entry, (int)self->open};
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
    follow_selection(self);
}

static void enter(Screen *screen)
{
    StartScreen *const self = (StartScreen *)screen;
    self->idle = 0;
    self->has_moved = false;
    self->pointed_at = ENTRY_COUNT;
    suggest(self);
    if (self->was_entered) /* the first time, the folder has only just been read */
        saved_games_look_again(screen->app);
    self->was_entered = true;
}

/* The best of the current mode, and a warning if starting it would end a saved game. */
static Wide words_standing(const StartScreen *self)
{
    const RecordTable *const table = &self->table;
    Wide text = {0};
    if (table->count > 0)
        text = say(IDS_BEST_IS, words_result(&table->setup, &table->records[0].result).text);
    if (self->screen.menu.selected.action != continue_saved_game &&
        saved_games_would_lose_one(&self->screen.app->saved_games, &table->setup))
        wide_append(&text, L"      ", say(IDS_ENDS_SAVED_GAME).text);
    return text;
}

/* Someone who has no record yet is told the keys in its place. */
static void paint_last_line(const StartScreen *self, Canvas *canvas, RECT line)
{
    const Settings *const settings = &self->screen.app->settings;
    const Wide standing = words_standing(self);
    const Side side = side_plain(settings, (GameId)self->open, 0);
    if (standing.text[0])
        paint_text(canvas, line, standing, 12, INK_GOLD, ALIGN_CENTRE);
    else
        paint_text(canvas, line,
                   words_main_keys(settings, SEAT_ALONE, games[side.game].buttons_of(&side)), 11,
                   INK_FAINT, ALIGN_CENTRE);
}

static void paint_choices(const StartScreen *self, Canvas *canvas)
{
    const RECT panel = choices_panel(canvas, self->open);
    const RECT foot = {panel.left, panel.bottom, panel.right, panel.bottom};
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, foot, -41, entry_is_game(self->open) ? 18 : 35),
               words_choice(self->screen.app, self->open, self->screen.menu.selected), 12,
               INK_PLAIN, ALIGN_CENTRE);
    if (entry_is_game(self->open))
        paint_last_line(self, canvas, panel_row(canvas, foot, -23, 17));
}

static GlobeState state_of(const StartScreen *self, StartEntry entry)
{
    if (menu_ids_equal(self->screen.menu.selected, (MenuId){start_entry, (int)entry}))
        return GLOBE_SELECTED;
    if (entry == self->open)
        return GLOBE_OPEN;
    return entry == self->pointed_at ? GLOBE_POINTED_AT : GLOBE_CLOSED;
}

static void paint_start_here(Canvas *canvas, RECT globe)
{
    const RECT tag =
        rect_centred(panel_row(canvas, globe, -6, 17), stage_px(canvas, 76), stage_px(canvas, 17));
    paint_rounded(canvas, tag, rect_height(tag) / 2, ink_colour(canvas, INK_STRONG));
    paint_text(canvas, rect_grown(tag, -stage_px(canvas, 2)), say(IDS_START_HERE), 11, INK_ON_GOLD,
               ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const StartScreen *const self = (const StartScreen *)screen;
    const App *const app = screen->app;
    paint_logo(canvas, app->snow_time_ms);
    paint_title_cast(canvas, &app->journeys, app_character_time(app));
    if (app->saved_games.count == 0)
        paint_banner(canvas, stage_rect(canvas, 120, CONTINUE_Y - 4, 400, 22), say(IDS_TAGLINE), 13,
                     ink_colour(canvas, INK_PLAIN));
    for (StartEntry entry = 0; entry < ENTRY_COUNT; entry++)
        paint_globe(canvas, entry_box(canvas, entry), entry, words_entry(entry),
                    state_of(self, entry));
    if (journeys_most_presents(&app->journeys) == 0)
        paint_start_here(canvas, entry_box(canvas, ENTRY_STORY));
    paint_choices(self, canvas);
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

static void note_input(StartScreen *self)
{
    self->idle = 0;
    self->pointed_at = ENTRY_COUNT;
}

static bool press(Screen *screen, const Press *press)
{
    (void)press;
    note_input((StartScreen *)screen);
    return false;
}

/* The pointer crosses other entries on its way to the panel, so only a click opens one. It
 * shows its choices at the first click, and is chosen by the next. */
static bool point(Screen *screen, Pointer pointer)
{
    StartScreen *const self = (StartScreen *)screen;
    note_input(self);
    for (StartEntry entry = 0; entry < ENTRY_COUNT; entry++) {
        const RECT box = entry_box(&screen->app->canvas, entry);
        if (entry != self->open && PtInRect(&box, pointer.at))
            self->pointed_at = entry;
    }
    if (self->pointed_at == ENTRY_COUNT)
        return false;
    if (pointer.action != POINTER_PRESSED)
        return true;
    audio_play(SOUND_MOVE, 0);
    menu_select(&screen->menu, start_entry, (int)self->pointed_at);
    screen_note_change(screen);
    return true;
}

static Setup setup_in_force(const Screen *screen)
{
    const App *const app = screen->app;
    if (((const StartScreen *)screen)->open != ENTRY_TWO_PLAYERS)
        return setup_solo(&app->settings, app->game, solo_mode_for(app->game, app->mode), 0);
    const Settings settings = settings_against(&app->settings, OPPONENT_PERSON);
    return setup_versus(&settings, 0);
}

const ScreenType start_screen_type = {
    .size = sizeof(StartScreen),
    .paint = paint,
    .list_items = list_items,
    .setup_in_force = setup_in_force,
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

void start_screen_offer_journeys(App *app)
{
    if (!start_screen_open(app))
        return;
    ((StartScreen *)app->screen)->open = ENTRY_STORY;
    menu_select(&app->screen->menu, open_journey, 0);
    screen_note_change(app->screen);
}
