/* A journey's name and difficulty, as it begins or later. */
#include "win32/story/story_screens.h"

#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/paint/character.h"
#include "win32/paint/story_words.h"
#include "win32/saved_games.h"
#include "win32/system/notice.h"
#include "win32/village.h"

typedef struct {
    Screen screen;
    bool is_new;
    JourneyChange draft;
} JourneyScreen;

static RECT panel_of(const Canvas *canvas)
{
    return stage_rect(canvas, 236, 96, 380, 268);
}

static void accept(Screen *screen, int unused)
{
    (void)unused;
    const JourneyScreen *const self = (JourneyScreen *)screen;
    village_change_journey(screen->app, &self->draft);
    if (self->is_new)
        scene_screen_open(screen->app, SCENE_PROLOGUE, self->draft.ticket, false);
    else
        screen_pop(screen);
}

/* This and the next move the selection on, so that one more Enter begins. */
static void type_name(Screen *screen, int unused)
{
    (void)unused;
    if (name_dialog(screen->app, IDS_JOURNEY_NAME_PROMPT, ((JourneyScreen *)screen)->draft.name))
        menu_select(&screen->menu, accept, 0);
}

static void choose_difficulty(Screen *screen, int difficulty)
{
    ((JourneyScreen *)screen)->draft.ticket.difficulty = (Difficulty)difficulty;
    menu_select(&screen->menu, accept, 0);
}

static void erase(Screen *screen, int unused)
{
    (void)unused;
    App *const app = screen->app;
    const StoryTicket ticket = ((JourneyScreen *)screen)->draft.ticket;
    const Journey *const journey = journeys_find(&app->journeys, ticket.journey);
    if (!journey)
        return;
    Wide which = words_journey_name(&app->journeys, journey);
    wide_append(&which, L"\n", words_journey_so_far(journey).text);
    if (message_box(app->window, say(IDS_ASK_ERASE_JOURNEY, which.text),
                    MB_YESNO | MB_ICONWARNING | MB_DEFBUTTON2) != IDYES)
        return;
    const Setup any_stage = {.ticket = ticket};
    saved_games_retire(&any_stage, app->settings.name);
    saved_games_note_played(&app->saved_games, &any_stage, NULL);
    village_change_journey(app, &(JourneyChange){JOURNEY_ERASED, .ticket = ticket});
    screen_pop(screen->below);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const JourneyScreen *const self = (const JourneyScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const RECT panel = panel_of(canvas), foot = panel_row(canvas, panel, 222, 32);
    const int gap = stage_px(canvas, 6), buttons = self->is_new ? 2 : 3;
    const char *const name = self->draft.name;
    menu_add(menu, panel_row(canvas, panel, 56, 30),
             name[0] ? say(IDS_YOUR_NAME, wide_from_utf8(name).text) : say(IDS_GIVE_NAME),
             type_name, 0)
        ->is_large = true;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        MenuItem *const item = menu_add(
            menu, rect_column(panel_row(canvas, panel, 102, 30), difficulty, DIFFICULTY_COUNT, gap),
            say(IDS_DIFFICULTY_GENTLE + difficulty), choose_difficulty, difficulty);
        item->is_option = item->is_tab = true;
        item->is_current = (Difficulty)difficulty == self->draft.ticket.difficulty;
    }
    MenuItem *const start = menu_add(menu, rect_column(foot, 0, buttons, gap),
                                     say(self->is_new ? IDS_START : IDS_JOURNEY_OK), accept, 0);
    start->is_large = true;
    start->starts_play = self->is_new;
    menu_add(menu, rect_column(foot, 1, buttons, gap), say(IDS_BACK), go_back, 0);
    if (!self->is_new)
        menu_add(menu, rect_column(foot, 2, buttons, gap), say(IDS_ERASE_JOURNEY), erase, 0);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    static const Mood moods[DIFFICULTY_COUNT] = {MOOD_PLEASED, MOOD_CALM, MOOD_ATTACKING};
    const JourneyScreen *const self = (const JourneyScreen *)screen;
    const MenuId selected = screen->menu.selected;
    const int difficulty = selected.action == choose_difficulty
                               ? selected.argument
                               : (int)self->draft.ticket.difficulty;
    const RECT panel = panel_of(canvas);
    paint_character(canvas, stage_rect(canvas, -4, 216, 250, 250),
                    (Picture){CAST_AKARI, .mood = moods[difficulty]},
                    app_character_time(screen->app));
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 16, 30),
               say(self->is_new ? IDS_NEW_JOURNEY : IDS_MODE_STAGE), 22, INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 142, 44), say(IDS_ABOUT_GENTLE_STORY + difficulty),
               15, INK_PLAIN, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 192, 18), say(IDS_CHANGE_ANY_TIME), 12, INK_FAINT,
               ALIGN_CENTRE);
}

/* The arrows choose as they go. The mouse only passes over, until it clicks. */
static void note_change(Screen *screen)
{
    const MenuId selected = screen->menu.selected;
    if (selected.action == choose_difficulty && screen->app->input.pointer.state != POINTER_IN_USE)
        ((JourneyScreen *)screen)->draft.ticket.difficulty = (Difficulty)selected.argument;
}

static ScreenNeeds needs(const Screen *screen)
{
    const Journey journey =
        story_journey(screen->app, ((const JourneyScreen *)screen)->draft.ticket.journey);
    return story_needs(story_sky(journey_presents(&journey)), TUNE_AKARI);
}

const ScreenType journey_screen_type = {
    .size = sizeof(JourneyScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .note_change = note_change,
};

static uint32_t new_id(const Journeys *journeys)
{
    uint32_t id = (uint32_t)clock_date();
    while (id == 0 || journeys_find(journeys, id))
        id++;
    return id;
}

void journey_screen_open(App *app, uint32_t id)
{
    JourneyScreen *const self = screen_new(app, &journey_screen_type);
    if (!self)
        return;
    const Journey journey = id ? story_journey(app, id)
                               : (Journey){new_id(&app->journeys), .difficulty = DIFFICULTY_NORMAL};
    self->is_new = id == 0;
    self->draft = (JourneyChange){JOURNEY_DESCRIBED,
                                  .ticket = {journey.id, .difficulty = journey.difficulty}};
    memcpy(self->draft.name, journey.name, sizeof journey.name);
    menu_select(&self->screen.menu, choose_difficulty, (int)journey.difficulty);
    if (self->is_new)
        story_push(&self->screen);
    else
        screen_push(&self->screen); /* over the map */
}
