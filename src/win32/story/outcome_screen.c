/* After a stage: its stars, or a tip and another try. */
#include "win32/story/story_screens.h"

#include "win32/app_settings.h"
#include "win32/paint/character.h"
#include "win32/paint/motion.h"
#include "win32/paint/painter.h"
#include "win32/paint/story_words.h"
#include "win32/screens/viewer_screen.h"
#include "win32/system/audio.h"

enum { STAR_GAP_MS = 450, STAR_FALLS_MS = 400, ALL_SHOWN_MS = (STAGE_STARS + 1) * STAR_GAP_MS };

typedef struct {
    Screen screen;
    Replay replay;
    StarSet stars, stars_before;
    bool is_lost_to_a_tower;
    Millis age;
} OutcomeScreen;

static StoryTicket ticket_of(const Screen *screen)
{
    return ((const OutcomeScreen *)screen)->replay.setup.ticket;
}

static bool offers_help(const Screen *screen)
{
    const Journey journey = story_journey(screen->app, ticket_of(screen).journey);
    return journey_offers_help(&journey, ticket_of(screen).stage);
}

/* The story must then go on, or its scene and the lighting of its house would be missed. */
static bool is_first_win(const Screen *screen)
{
    const OutcomeScreen *const self = (const OutcomeScreen *)screen;
    return self->stars && !self->stars_before;
}

static void go_on(Screen *screen, int unused)
{
    (void)unused;
    scene_screen_open(screen->app, SCENE_AFTER, ticket_of(screen), is_first_win(screen));
}

static void try_again(Screen *screen, int is_helped)
{
    StoryTicket ticket = ticket_of(screen);
    ticket.is_helped = is_helped;
    story_play(screen->app, ticket);
}

static void restart(Screen *screen, int unused)
{
    (void)unused;
    if (!is_first_win(screen))
        try_again(screen, !((OutcomeScreen *)screen)->stars && ticket_of(screen).is_helped);
}

static void watch(Screen *screen, int unused)
{
    (void)unused;
    viewer_open_copy(screen->app, &((OutcomeScreen *)screen)->replay);
}

static void to_map(Screen *screen, int unused)
{
    (void)unused;
    map_screen_open(screen->app, ticket_of(screen).journey, ticket_of(screen).stage, false);
}

static RECT panel_of(const Canvas *canvas)
{
    return stage_rect(canvas, 236, 84, 384, 300);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Canvas *const canvas = &screen->app->canvas;
    const bool is_won = ((const OutcomeScreen *)screen)->stars != 0;
    const bool has_help = !is_won && offers_help(screen);
    const bool has_friend = !is_won && stages[ticket_of(screen).stage].kind == STAGE_DUEL;
    const RECT upper = panel_row(canvas, panel_of(canvas), 222, 34),
               lower = panel_row(canvas, panel_of(canvas), 263, 26);
    const int gap = stage_px(canvas, 6), has_way_back = !is_first_win(screen),
              lower_count = has_way_back + 1 + has_friend;
    MenuItem *item =
        menu_add(menu, rect_column(upper, 0, 1 + has_help, gap),
                 say(is_won ? IDS_NEXT_LINE : IDS_STAGE_AGAIN), is_won ? go_on : try_again, false);
    item->is_large = item->starts_play = true;
    if (has_help) {
        item = menu_add(menu, rect_column(upper, 1, 2, gap), say(IDS_WITH_HELP), try_again, true);
        item->is_large = item->starts_play = true;
    }
    if (has_way_back)
        menu_add(menu, rect_column(lower, 0, lower_count, gap),
                 say(is_won ? IDS_STAGE_AGAIN : IDS_TO_MAP), is_won ? try_again : to_map, false);
    menu_add(menu, rect_column(lower, has_way_back, lower_count, gap), say(IDS_WATCH_REPLAY), watch,
             0);
    if (has_friend)
        story_list_friend(screen->app, menu, rect_column(lower, 2, lower_count, gap));
}

/* A star that an earlier game gave is there from the start. This game's fall into place in turn. */
static void paint_stars(Canvas *canvas, const OutcomeScreen *self, RECT panel)
{
    const StoryTicket ticket = self->replay.setup.ticket;
    const Millis age = app_reduces_motion(self->screen.app) ? ALL_SHOWN_MS : self->age;
    for (int star = 0; star < STAGE_STARS; star++) {
        RECT row = panel_row(canvas, panel, 80 + 40 * star, 36);
        const RECT place =
            rect_at(row.left + stage_px(canvas, 14), row.top, rect_height(row), rect_height(row));
        const float fallen = (float)(age - STAR_GAP_MS * star) / STAR_FALLS_MS;
        const bool is_old = self->stars_before >> star & 1,
                   has_come = self->stars >> star & 1 && fallen > 0;
        paint_stage_star(canvas, place, is_old);
        if (has_come)
            paint_stage_star(
                canvas, rect_moved(place, 0, -(int)((float)rect_height(row) * dropped(fallen))),
                true);
        row.left = place.right + stage_px(canvas, 12);
        if (has_come && !is_old)
            paint_text(canvas, row, say(IDS_NEW_STAR), 13, INK_GOLD, ALIGN_RIGHT);
        row.right -= stage_px(canvas, 56);
        paint_text(canvas, row, words_deed(ticket.stage, star), 16,
                   has_come ? INK_STRONG : INK_FAINT, ALIGN_LEFT);
    }
    if (ticket.is_helped)
        paint_text(canvas, panel_row(canvas, panel, 200, 18), say(IDS_HELPED_STARS), 12, INK_FAINT,
                   ALIGN_CENTRE);
}

/* With a picture, since whoever needs this tip may not read yet. */
static void paint_tower_tip(Canvas *canvas, RECT room)
{
    const RECT picture = rect_at(room.left, room.top, rect_height(room), rect_height(room));
    paint_picture(canvas, picture, &chain_painter, "..X..\n..G..\n..R..\nr.B.g\nr.R.g");
    room.left = picture.right;
    paint_text(canvas, room, say(IDS_TOWER_TIP), 16, INK_PLAIN, ALIGN_CENTRE);
}

static void paint_advice(Canvas *canvas, const Screen *screen, RECT panel)
{
    const int stage = ticket_of(screen).stage;
    const RECT box = panel_row(canvas, panel, 78, 98), room = rect_grown(box, -stage_px(canvas, 6));
    paint_rounded(canvas, box, stage_px(canvas, 8), ink_colour(canvas, INK_GRID));
    if (((const OutcomeScreen *)screen)->is_lost_to_a_tower)
        paint_tower_tip(canvas, room);
    else
        paint_text(canvas, room, words_stage_text(stage, TEXT_TIP), 16, INK_PLAIN, ALIGN_CENTRE);
    if (offers_help(screen))
        paint_text(canvas, panel_row(canvas, panel, 184, 22),
                   say(IDS_HELP_LESSON + (int)stages[stage].kind), 14, INK_GOLD, ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const OutcomeScreen *const self = (const OutcomeScreen *)screen;
    const int stage = ticket_of(screen).stage;
    const CastId host = stages[stage].host;
    const RECT panel = panel_of(canvas), figure = stage_rect(canvas, -4, 216, 250, 250);
    paint_character(canvas, figure,
                    (Picture){self->stars ? CAST_AKARI : host, .mood = MOOD_WINNING},
                    app_character_time(screen->app));
    paint_speech(canvas, stage_rect(canvas, 14, 132, 210, 56), rect_middle(figure),
                 words_character(self->stars ? CAST_AKARI : host, SAYING_WON), 17);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 16, 18), words_stage(stage), 14, INK_FAINT,
               ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 36, 34),
               say(self->stars ? IDS_STAGE_WON : IDS_NOT_THIS_TIME), 26, INK_GOLD, ALIGN_CENTRE);
    if (self->stars)
        paint_stars(canvas, self, panel);
    else
        paint_advice(canvas, screen, panel);
}

static void tick(Screen *screen, Millis passed)
{
    OutcomeScreen *const self = (OutcomeScreen *)screen;
    for (int star = 0; star < STAGE_STARS; star++) {
        const Millis lands_at = STAR_GAP_MS * star + STAR_FALLS_MS / 2;
        if (self->stars >> star & 1 && self->age < lands_at && self->age + passed >= lands_at)
            audio_play(SOUND_STAR, star + 1);
    }
    self->age = min_int(self->age + passed, ALL_SHOWN_MS);
}

/* Back goes on with the story. As after any game, the hard drop key chooses no button. */
static bool press(Screen *screen, const Press *press)
{
    if (press->navigation == NAV_BACK && press->down && !press->repeat)
        (((OutcomeScreen *)screen)->stars ? go_on : to_map)(screen, 0);
    return press->navigation == NAV_BACK || input_is_drop_key(screen->app, press);
}

static ScreenNeeds needs(const Screen *screen)
{
    const int stage = ticket_of(screen).stage;
    ScreenNeeds needs = story_needs(stage_sky(stage), cast[stages[stage].host].tune);
    needs.people = setup_count_people(&((const OutcomeScreen *)screen)->replay.setup);
    return needs;
}

static void close_screen(Screen *screen)
{
    replay_free(&((OutcomeScreen *)screen)->replay);
}

const ScreenType outcome_screen_type = {
    .size = sizeof(OutcomeScreen),
    .commands = (const MenuBarCommand[]){{IDM_RESTART, restart, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .close = close_screen,
    .tick = tick,
    .press = press,
};

void outcome_screen_open(App *app, const Match *finished, StarSet stars_before, Replay *replay)
{
    const StoryTicket ticket = finished->setup.ticket;
    if (finished->ending == ENDING_QUIT) {
        map_screen_open(app, ticket.journey, ticket.stage, false);
        return;
    }
    OutcomeScreen *const self = screen_new(app, &outcome_screen_type);
    if (!self)
        return;
    self->stars = stage_stars(finished);
    self->stars_before = stars_before;
    self->is_lost_to_a_tower = stage_is_lost_to_a_tower(finished);
    self->replay = *replay;
    *replay = (Replay){0};
    if (!self->stars && ticket.is_helped)
        menu_select(&self->screen.menu, try_again, true);
    story_push(&self->screen);
}
