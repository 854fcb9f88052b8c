/* The map, where a stage is chosen. */
#include "win32/story/story_screens.h"

#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/paint/map_painter.h"
#include "win32/paint/story_words.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/saved_games_screen.h"
#include "win32/screens/start_screen.h"
#include "win32/system/audio.h"

#include <math.h>

enum { DARK_MS = 500, LIGHTING_MS = 1400, STEP_MS = 420, NO_SAVED_GAME = -1 };

typedef struct {
    Screen screen;
    uint32_t id;
    int stage;
    float hero_at;
    int lit_house;
    Millis since_lit; /* It is negative while that house is still dark. */
} MapScreen;

static Journey journey_of(const Screen *screen)
{
    return story_journey(screen->app, ((const MapScreen *)screen)->id);
}

static int last_open_stage(const Screen *screen)
{
    const Journey journey = journey_of(screen);
    return min_int(journey_presents(&journey), STORY_STAGES - 1);
}

static StoryTicket ticket_of(const Screen *screen)
{
    const MapScreen *const self = (const MapScreen *)screen;
    return (StoryTicket){self->id, self->stage, .difficulty = journey_of(screen).difficulty};
}

/* A journey has at most one. */
static int saved_game_of(const MapScreen *self)
{
    const SavedGames *const saved = &self->screen.app->saved_games;
    for (int i = 0; i < saved->count; i++)
        if (saved->games[i].setup.ticket.journey == self->id)
            return i;
    return NO_SAVED_GAME;
}

static const StoryTicket *saved_ticket(const MapScreen *self)
{
    const int saved = saved_game_of(self);
    return saved == NO_SAVED_GAME ? NULL : &self->screen.app->saved_games.games[saved].setup.ticket;
}

/* Someone who has changed the difficulty since wants to play on the new one. */
static bool can_continue(const MapScreen *self)
{
    const StoryTicket *const saved = saved_ticket(self), wanted = ticket_of(&self->screen);
    return saved && saved->stage == wanted.stage && saved->difficulty == wanted.difficulty;
}

static void play_with(Screen *screen, int is_helped)
{
    StoryTicket ticket = ticket_of(screen);
    ticket.is_helped = is_helped;
    scene_screen_open(screen->app, SCENE_BEFORE, ticket, false);
}

/* The stage's marker and the Play button both do this. The argument only tells the menu which of
 * them is selected. */
enum { FROM_ROAD, FROM_CARD };
static void play(Screen *screen, int from)
{
    (void)from;
    if (can_continue((MapScreen *)screen))
        continue_saved_game(screen, saved_game_of((MapScreen *)screen));
    else
        play_with(screen, false);
}

/* Through the rules dialog, so that the player sees the stage's rules there, and agrees to them. */
static void take_rules(Screen *screen, int unused)
{
    (void)unused;
    App *const app = screen->app;
    const StoryTicket ticket = ticket_of(screen);
    Settings draft = stage_settings(&app->settings, ticket.stage, ticket.difficulty);
    if (!rules_dialog(app, &draft))
        return;
    app_change_settings(app, &draft);
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
}

static void edit_journey(Screen *screen, int unused)
{
    (void)unused;
    journey_screen_open(screen->app, ((MapScreen *)screen)->id);
}

static void see_ending(Screen *screen, int unused)
{
    (void)unused;
    scene_screen_open(screen->app, SCENE_ENDING, ticket_of(screen), false);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const MapScreen *const self = (const MapScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const Journey journey = journey_of(screen);
    const bool is_duel = stages[self->stage].kind == STAGE_DUEL;
    const bool offers_help = journey_offers_help(&journey, self->stage);
    const bool has_ended = self->stage == STORY_STAGES - 1 && journey.stars[self->stage];
    const int count = max_int(2 + is_duel + offers_help + has_ended, 4), gap = stage_px(canvas, 5);
    const RECT row = map_buttons(canvas);
    int column = 0;

    menu_add(menu, map_marker(canvas, self->stage), wide_of(L""), play, FROM_ROAD)
        ->is_painted_by_screen = true;
    MenuItem *const first =
        menu_add(menu, rect_column(row, column++, count, gap),
                 say(can_continue(self) ? IDS_CONTINUE_STAGE : IDS_PLAY_STAGE), play, FROM_CARD);
    first->is_large = first->starts_play = true;
    if (offers_help)
        menu_add(menu, rect_column(row, column++, count, gap), say(IDS_WITH_HELP), play_with, true)
            ->starts_play = true;
    if (is_duel)
        story_list_friend(screen->app, menu, rect_column(row, column++, count, gap));
    menu_add(menu, rect_column(row, column++, count, gap), say(IDS_TAKE_RULES), take_rules, 0);
    if (has_ended)
        menu_add(menu, rect_column(row, column, count, gap), say(IDS_SEE_ENDING), see_ending, 0);
    menu_add(menu, stage_rect(canvas, 412, 4, 116, 26), say(IDS_EDIT_JOURNEY), edit_journey, 0);
    menu_add(menu, stage_rect(canvas, 534, 4, 100, 26), say(IDS_BACK), go_back, 0);
}

static bool is_on_road(const Screen *screen)
{
    return menu_ids_equal(screen->menu.selected, (MenuId){play, FROM_ROAD});
}

static Wide words_note(const MapScreen *self)
{
    ScreenAction *const selected = self->screen.menu.selected.action;
    if (selected == play_with)
        return say(IDS_HELP_LESSON + (int)stages[self->stage].kind);
    if (selected == story_toggle_friend)
        return say(IDS_ABOUT_FRIEND);
    if (selected == take_rules || selected == edit_journey)
        return say(selected == take_rules ? IDS_ABOUT_TAKE_RULES : IDS_ABOUT_EDIT_JOURNEY);
    if (saved_ticket(self) && !can_continue(self))
        return say(IDS_ENDS_SAVED_GAME);
    return is_on_road(&self->screen) && last_open_stage(&self->screen) > 0 ? say(IDS_HOW_TO_TRAVEL)
                                                                           : wide_of(L"");
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const MapScreen *const self = (const MapScreen *)screen;
    const App *const app = screen->app;
    const Journey *const journey = journeys_find(&app->journeys, self->id);
    if (!journey)
        return;
    const MapView view = {journey,
                          self->stage,
                          app_reduces_motion(app) ? (float)self->stage : self->hero_at,
                          self->lit_house,
                          self->since_lit < 0 ? 1 : (float)self->since_lit / LIGHTING_MS,
                          is_on_road(screen),
                          app_character_time(app)};
    paint_map(canvas, &view, words_journey_name(&app->journeys, journey), words_note(self));
}

static void choose_stage(MapScreen *self, int stage)
{
    if (stage != self->stage)
        audio_play(SOUND_MOVE, 0);
    self->stage = stage;
    menu_select(&self->screen.menu, play, FROM_ROAD);
}

/* The hero hurries when the way is long. */
static void tick(Screen *screen, Millis passed)
{
    MapScreen *const self = (MapScreen *)screen;
    if (self->since_lit < 0 && self->since_lit + passed >= 0)
        audio_play(SOUND_HOUSE_LIT, 0);
    self->since_lit = min_int(self->since_lit + passed, LIGHTING_MS);
    const float way = (float)self->stage - self->hero_at;
    const float stride = (float)passed / STEP_MS * (1 + 2 * floorf(fabsf(way)));
    if (self->since_lit == LIGHTING_MS)
        self->hero_at =
            fabsf(way) <= stride ? (float)self->stage : self->hero_at + copysignf(stride, way);
}

/* The road winds, so left and right mean back and on, wherever those lie. */
static bool press(Screen *screen, const Press *press)
{
    MapScreen *const self = (MapScreen *)screen;
    const int step = (press->navigation == NAV_RIGHT) - (press->navigation == NAV_LEFT);
    if (!press->down || !is_on_road(screen))
        return false;
    if (press->navigation == NAV_DOWN)
        menu_select(&screen->menu, play, FROM_CARD);
    else if (step)
        choose_stage(self, clamp_int(self->stage + step, 0, last_open_stage(screen)));
    return step || press->navigation == NAV_DOWN;
}

/* One click chooses a stage, and the next plays it. */
static bool point(Screen *screen, Pointer pointer)
{
    MapScreen *const self = (MapScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    for (int stage = 0; stage <= last_open_stage(screen) && pointer.action == POINTER_PRESSED;
         stage++) {
        const RECT near_marker = rect_grown(map_marker(canvas, stage), stage_px(canvas, 14));
        if (stage != self->stage && PtInRect(&near_marker, pointer.at)) {
            choose_stage(self, stage);
            return true;
        }
    }
    return false;
}

static ScreenNeeds needs(const Screen *screen)
{
    const Journey journey = journey_of(screen);
    Sky sky = story_sky(journey_presents(&journey));
    sky.lit_houses -= ((const MapScreen *)screen)->since_lit < 0;
    sky.view = VIEW_MAP;
    return story_needs(sky, TUNE_AKARI);
}

static Setup setup_in_force(const Screen *screen)
{
    return stage_setup(&screen->app->settings, ticket_of(screen), "", screen->app->friend_joins, 0);
}

const ScreenType map_screen_type = {
    .size = sizeof(MapScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .setup_in_force = setup_in_force,
    .tick = tick,
    .press = press,
    .point = point,
};

void map_screen_open(App *app, uint32_t id, int stage, bool is_newly_lit)
{
    if (!journeys_find(&app->journeys, id)) { /* a saved stage has outlived its journey */
        start_screen_offer_journeys(app);
        return;
    }
    MapScreen *const self = screen_new(app, &map_screen_type);
    if (!self)
        return;
    self->id = id;
    if (stage == FURTHEST_STAGE && saved_ticket(self))
        stage = saved_ticket(self)->stage;
    self->lit_house = min_int(stage, last_open_stage(&self->screen));
    self->hero_at = (float)self->lit_house;
    self->stage = is_newly_lit ? last_open_stage(&self->screen) : self->lit_house;
    self->since_lit = is_newly_lit && !app_reduces_motion(app) ? -DARK_MS : LIGHTING_MS;
    if (is_newly_lit && app_reduces_motion(app))
        audio_play(SOUND_HOUSE_LIT, 0);
    story_push(&self->screen);
}
