/* The sun rises over the lit village, the sleigh flies off, and everyone comes out. */
#include "win32/story/story_screens.h"

#include "win32/app_settings.h"
#include "win32/paint/character.h"
#include "win32/paint/motion.h"
#include "win32/paint/story_words.h"

enum { SUN_RISES_MS = 6000, FLIGHT_MS = 9000, ENTRANCE_GAP_MS = 550 };
enum { FIRST_ENTRANCE_MS = 3500, WORDS_AT_MS = 9000, ALL_SHOWN_MS = 60000, ROCKETS = 24 };

typedef struct {
    Screen screen;
    uint32_t id;
    Millis age;
} FinaleScreen;

static Millis age_of(const Screen *screen)
{
    return app_reduces_motion(screen->app) ? ALL_SHOWN_MS : ((const FinaleScreen *)screen)->age;
}

static void list_items(const Screen *screen, Menu *menu)
{
    if (age_of(screen) >= WORDS_AT_MS)
        menu_add(menu, stage_rect(&screen->app->canvas, 245, 450, 150, 25), say(IDS_START_SCREEN),
                 go_back, 0)
            ->is_large = true;
}

static void paint_sleigh(Canvas *canvas, Millis age)
{
    const float flown = (float)age / FLIGHT_MS;
    const int height = stage_px(canvas, 130), way = canvas_bounds(canvas).right + 2 * height;
    const int x = (int)((float)way * flown) - 2 * height;
    const int y = stage_rect(canvas, 0, 0, 0, 0).top +
                  (int)((float)stage_px(canvas, 190) * (1 - flown * flown)) - height / 2;
    if (flown < 1)
        canvas_picture(canvas, rect_at(x, y, 2 * height, height), (Picture){.prop = PROP_SLEIGH},
                       OPAQUE_ALPHA);
}

/* From the ends inwards, so that the hero and the North Wind come last, and stand in front. */
static void paint_everyone(Canvas *canvas, const Screen *screen)
{
    static const struct {
        CastId who;
        int x, size;
    } places[] = {{CAST_BEAR, 52, 120},  {CAST_SNOWMAN, 590, 112}, {CAST_OWL, 126, 96},
                  {CAST_FOX, 520, 100},  {CAST_SQUIRREL, 190, 92}, {CAST_PENGUIN, 458, 92},
                  {CAST_WIND, 372, 150}, {CAST_AKARI, 274, 140},   {CAST_MOUSE, 222, 64}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Millis since = age_of(screen) - FIRST_ENTRANCE_MS - ENTRANCE_GAP_MS * i;
        const RECT foot = stage_spread(canvas, places[i].x, 446, 0, 0);
        const CastId who = places[i].who;
        const int drop = (int)((float)stage_px(canvas, 40) * dropped((float)since / 400));
        if (since >= 0)
            paint_character(
                canvas, standing_at(foot.left, foot.top - drop, stage_px(canvas, places[i].size)),
                (Picture){who, (since / 2600 + i) % 3 == 0 ? MOOD_WINNING : MOOD_PLEASED,
                          who == CAST_WIND ? PROP_SCARF : PROP_NONE, places[i].x > STAGE_WIDTH / 2},
                app_character_time(screen->app));
    }
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Journey journey = story_journey(screen->app, ((const FinaleScreen *)screen)->id);
    const Wide name =
        journey.name[0] ? wide_from_utf8(journey.name) : words_character(CAST_AKARI, SAYING_NAME);
    paint_sleigh(canvas, age_of(screen));
    paint_everyone(canvas, screen);
    if (age_of(screen) < WORDS_AT_MS)
        return;
    paint_banner(canvas, stage_rect(canvas, 70, 84, 500, 80), say(IDS_THE_END), 60,
                 ink_colour(canvas, INK_GOLD));
    paint_banner(canvas, stage_rect(canvas, 20, 172, 600, 28), say(IDS_ENDING_THANKS, name.text),
                 19, ink_colour(canvas, INK_STRONG));
    paint_banner(canvas, stage_rect(canvas, 20, 206, 600, 24), words_journey_so_far(&journey), 15,
                 ink_colour(canvas, INK_STRONG));
}

/* The age wraps round once all is shown, so that the cast dances on and it never overflows. */
static void tick(Screen *screen, Millis passed)
{
    FinaleScreen *const self = (FinaleScreen *)screen;
    self->age += passed - (self->age > 2 * ALL_SHOWN_MS ? ALL_SHOWN_MS : 0);
}

static ScreenNeeds needs(const Screen *screen)
{
    const Millis age = age_of(screen);
    Sky sky = story_sky(STORY_STAGES);
    sky.twilight_percent = sunrise_twilight_percent(age, SUN_RISES_MS);
    sky.festivity = (Festivity){.cheer = 4, .rockets = ROCKETS, .since_first_rocket = age};
    return story_needs(sky, TUNE_SUNRISE);
}

const ScreenType finale_screen_type = {
    .size = sizeof(FinaleScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .tick = tick,
};

void finale_screen_open(App *app, uint32_t id)
{
    FinaleScreen *const self = screen_new(app, &finale_screen_type);
    if (!self)
        return;
    self->id = id;
    story_push(&self->screen);
}
