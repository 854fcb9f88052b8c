#include "win32/paint/scenery.h"

#include "otoshimono/story.h"
#include "win32/paint/effects.h"
#include "win32/paint/motion.h"
#include "win32/paint/widgets.h"

#include <math.h>

enum { FLAKES = 56, BLIZZARD_FLAKES = 60 };

Sky sky_at_hour(int hour)
{
    static const int twilights[NIGHT_HOURS + 1] = {
        -72, -52, -33, -17, -6, 0, 0, 0, 4, 12, 23, SUNRISE_BEGINS_PERCENT, SUNRISE_BEGINS_PERCENT};
    return (Sky){1000 * hour / NIGHT_HOURS, twilights[hour],
                 .clock_minutes = 60 * (FIRST_STAGE_HOUR + hour)};
}

int sunrise_twilight_percent(Millis passed, Millis length)
{
    enum { STEPS = 20 };
    const int step = min_int(passed, length) * STEPS / length;
    return SUNRISE_BEGINS_PERCENT + (100 - SUNRISE_BEGINS_PERCENT) * step / STEPS;
}

Sky story_sky(int presents)
{
    Sky sky = sky_at_hour(presents);
    sky.is_story = true;
    sky.lit_houses = presents;
    return sky;
}

Sky stage_sky(int stage)
{
    Sky sky = story_sky(stage);
    sky.extra_flakes = stages[stage].kind == STAGE_BLIZZARD ? BLIZZARD_FLAKES : 0;
    return sky;
}

static void paint_moon(Canvas *canvas, const Sky *sky)
{
    const RECT window = canvas_bounds(canvas);
    const double along = sky->moon_permille / 1000.0, from_middle = 2 * along - 1;
    const int size = stage_px(canvas, 130);
    const int x = (int)(window.right * (0.05 + 0.9 * along));
    const int y = (int)(window.bottom * (0.07 + 0.16 * pow(from_middle, 4)));
    canvas_sprite(canvas, rect_at(x - size / 2, y - size / 2, size, size),
                  (Sprite){.kind = SPRITE_MOON},
                  OPAQUE_ALPHA - OPAQUE_ALPHA * max_int(sky->twilight_percent, 0) / 80);
}

/* A flake's place is a function of the time, so the snow needs no state. */
static void paint_snow(Canvas *canvas, int flakes, float revelry, int64_t time_ms)
{
    const RECT window = canvas_bounds(canvas);
    Random random = random_start(0, STREAM_DECORATION);
    for (int i = 0; i < flakes; i++) {
        const double seconds = (double)staggered_ms(time_ms, i) / 1000;
        const bool crystal = i % 14 == 0;
        const int nearness = crystal ? 3 : i % 3;
        const int size = stage_px(canvas, crystal ? 11 : 3 + nearness);
        const double offset = random_below(&random, 1000) / 1000.0;
        const double fallen = fmod(offset + seconds / (42 - 7 * nearness + 9 * offset), 1);
        const int sway =
            (int)((float)stage_px(canvas, 10) * swaying((float)fmod(seconds / 12.5 + i / 6.3, 1)));
        const int x = window.right * random_below(&random, 1000) / 1000 + sway;
        const int y = (int)(fallen * (window.bottom + size)) - size;
        if ((float)i < revelry * (float)flakes)
            canvas_sprite_at(canvas, (POINT){x + size / 2, y + size / 2},
                             stage_px(canvas, 7 + 2 * nearness),
                             (Sprite){SPRITE_STAR, .tint = party_colour(i)}, OPAQUE_ALPHA);
        else
            canvas_sprite(canvas, rect_at(x, y, size, size),
                          (Sprite){SPRITE_FLAKE, .variant = crystal}, 130 + 35 * nearness);
    }
}

static void paint_street(Canvas *canvas, const Sky *sky, int64_t time_ms, bool reduced_motion)
{
    const RECT window = canvas_bounds(canvas);
    const Landmarks landmarks = art_landmarks(window.right, window.bottom);
    const Spot clock = landmarks.clock;
    canvas_sprite_at(canvas, (POINT){clock.x, clock.y}, 2 * clock.radius,
                     (Sprite){SPRITE_CLOCK_HANDS, sky->clock_minutes, .tint = 0x2A2038},
                     OPAQUE_ALPHA);
    if (!reduced_motion)
        paint_festivity(canvas, &landmarks, sky->festivity, time_ms);
}

void paint_scenery(Canvas *canvas, const Sky *sky, int64_t time_ms, bool reduced_motion)
{
    if (sky->view != VIEW_MAP)
        paint_moon(canvas, sky);
    if (sky->view == VIEW_STREET)
        paint_street(canvas, sky, time_ms, reduced_motion);
    if (!reduced_motion)
        paint_snow(canvas, FLAKES + sky->extra_flakes, sky->festivity.revelry, time_ms);
}
