/* The village's answer to a feat: windows, the tree, the aurora and fireworks, and in fever time
 * the sleigh. Each light comes on at a cheer of its own and then stays as it is, so that little is
 * drawn again in any one frame. */
#include "win32/paint/effects.h"
#include "win32/paint/motion.h"
#include "win32/paint/scenery.h"

enum { AURORA_RAYS = 44, ROCKET_BURNS_MS = 1150, EMBERS = 18 };

/* Landmarks has the church's windows, and then those of each house in turn. */
enum { CHURCH_WINDOWS = 5, WINDOWS_A_HOUSE = 2 };

/* In four steps, while the cheer goes from `threshold` to a little more. */
static int brightness(float cheer, float threshold, int brightest)
{
    return brightest * (int)(4 * clamp_progress((cheer - threshold) * 4)) / 4;
}

static void paint_light(Canvas *canvas, Spot spot, int size_in_radii, Sprite sprite, int alpha)
{
    canvas_sprite_at(canvas, (POINT){spot.x, spot.y}, spot.radius * size_in_radii, sprite, alpha);
}

static void paint_windows(Canvas *canvas, const Landmarks *landmarks, float cheer)
{
    Random random = random_start(0, STREAM_DECORATION);
    const int awake = CHURCH_WINDOWS + WINDOWS_A_HOUSE * canvas->backdrop_shown.lit_houses;
    for (int i = 0; i < min_int(awake, VILLAGE_WINDOWS); i++) {
        const float threshold = 1 + 1.7F * random_share(&random);
        paint_light(canvas, landmarks->windows[i], 8, (Sprite){SPRITE_GLOW, .tint = 0xFFB850},
                    brightness(cheer, threshold, 170));
        paint_light(canvas, landmarks->windows[i], 4, (Sprite){SPRITE_SPARK, .tint = 0xFFF4C8},
                    brightness(cheer, threshold, OPAQUE_ALPHA));
    }
}

/* From its foot up to its star. */
static void paint_tree(Canvas *canvas, const Landmarks *landmarks, float cheer)
{
    for (int i = 0; i < TREE_BULBS; i++)
        paint_light(canvas, landmarks->bulbs[i], 8,
                    (Sprite){SPRITE_SPARK, .tint = feat_colour(2 + i % 4 * 2)},
                    brightness(cheer, 3.6F - 0.6F * (float)i / TREE_BULBS, OPAQUE_ALPHA));
    if (!canvas->backdrop_shown.has_tree_star)
        return;
    paint_light(canvas, landmarks->tree_star, 10, (Sprite){SPRITE_GLOW, .tint = 0xFFD060},
                brightness(cheer, 3.7F, 190));
    paint_light(canvas, landmarks->tree_star, 3, (Sprite){SPRITE_STAR, .tint = 0xFFF0A0},
                brightness(cheer, 3.7F, OPAQUE_ALPHA));
}

/* A curtain of rays, which opens from the sides of the window, where it is least hidden. */
static void paint_aurora(Canvas *canvas, float cheer)
{
    static const Rgb colours[] = {0x38F0B0, 0x48D0F0, 0xB070F0};
    const RECT window = canvas_bounds(canvas);
    const int width = window.right * 2 / AURORA_RAYS, height = window.bottom * 3 / 10;
    for (int i = 0; i <= AURORA_RAYS; i++) {
        const float along = (float)i / AURORA_RAYS;
        const float hem =
            0.34F + 0.09F * swaying(1.3F * along + 0.1F) + 0.025F * swaying(4.1F * along);
        const int strength = 125 + (int)(45 * swaying(6.3F * along));
        const int x = window.right * i / AURORA_RAYS, y = (int)(hem * (float)window.bottom);
        canvas_sprite(canvas, rect_at(x - width / 2, y - height, width, height),
                      (Sprite){SPRITE_BEAM,
                               .tint = colours[(int)(1.5F + 1.4F * swaying(1.1F * along + 0.7F))]},
                      brightness(cheer, 6.7F - 4.6F * fabsf(along - 0.5F), strength));
    }
}

static void paint_rocket(Canvas *canvas, int index, Millis age)
{
    static const float places[] = {0.8F, 0.06F, 0.47F, 0.9F, 0.16F};
    const RECT window = canvas_bounds(canvas);
    Random random = random_start((uint32_t)index, STREAM_DECORATION);
    const float across = places[index % COUNT_OF(places)] + 0.06F * random_share(&random);
    const POINT top = {(int)((float)window.right * across),
                       (int)((float)window.bottom * (0.06F + 0.14F * random_share(&random)))};
    const Rgb colour = feat_colour(2 + index * 4 % 9);
    const Sprite ember = {SPRITE_SPARK, .tint = colour};
    if (age < ROCKET_CLIMBS_MS) {
        const float below = 1 - eased_out((float)age / ROCKET_CLIMBS_MS);
        canvas_sprite_at(canvas, (POINT){top.x, top.y + (int)(below * (float)window.bottom * 0.6F)},
                         stage_px(canvas, 16), ember, OPAQUE_ALPHA);
        return;
    }
    const float progress = (float)(age - ROCKET_CLIMBS_MS) / ROCKET_BURNS_MS;
    const float radius = (float)stage_px(canvas, 74) * eased_out(progress);
    const POINT centre = {top.x, top.y + (int)((float)stage_px(canvas, 22) * progress * progress)};
    const int alpha = (int)(2.2F * OPAQUE_ALPHA * (1 - progress));
    for (int i = 0; i < EMBERS; i++) {
        const float turns = (float)i / EMBERS;
        canvas_sprite_at(canvas, point_around(centre, turns, radius), stage_px(canvas, 16), ember,
                         alpha);
        canvas_sprite_at(canvas, point_around(centre, turns, radius * (i % 2 ? 0.72F : 0.42F)),
                         stage_px(canvas, 10), ember, alpha);
    }
}

static POINT sleigh_at(const Canvas *canvas, float along)
{
    const int width = canvas_bounds(canvas).right, margin = stage_px(canvas, 160);
    return (POINT){(int)((float)(width + 2 * margin) * along) - margin / 2,
                   (int)((float)stage_px(canvas, 11) * (3 + swaying(3 * along)))};
}

/* It crosses the top of the window again and again, and leaves a trail of sparks. */
static void paint_sleigh(Canvas *canvas, float revelry, int64_t time_ms)
{
    enum { CROSSING_MS = 7000, TRAIL_SPARKS = 10, TRAIL_GAP_MS = 110 };
    const int flown_ms = (int)(staggered_ms(time_ms, 0) % CROSSING_MS);
    const int alpha = brightness(revelry, 0, OPAQUE_ALPHA), size = stage_px(canvas, 56);
    for (int i = 0; i < TRAIL_SPARKS; i++) {
        const int spark = flown_ms / TRAIL_GAP_MS - 3 - i;
        const POINT at = sleigh_at(canvas, (float)(spark * TRAIL_GAP_MS) / CROSSING_MS);
        if (spark >= 0)
            canvas_sprite_at(canvas, (POINT){at.x, at.y + size / 8}, stage_px(canvas, 16),
                             (Sprite){SPRITE_SPARK, .tint = party_colour(spark)},
                             alpha * (TRAIL_SPARKS - i) / TRAIL_SPARKS);
    }
    const POINT at = sleigh_at(canvas, (float)flown_ms / CROSSING_MS);
    canvas_picture(canvas, rect_around(at, 2 * size, size), (Picture){.prop = PROP_SLEIGH}, alpha);
}

void paint_festivity(Canvas *canvas, const Landmarks *landmarks, Festivity festivity,
                     int64_t time_ms)
{
    if (festivity.cheer > 0) {
        paint_aurora(canvas, festivity.cheer);
        paint_windows(canvas, landmarks, festivity.cheer);
        paint_tree(canvas, landmarks, festivity.cheer);
    }
    if (festivity.revelry > 0)
        paint_sleigh(canvas, festivity.revelry, time_ms);
    for (int i = 0; i < festivity.rockets; i++) {
        const Millis age =
            (Millis)staggered_ms(festivity.since_first_rocket, i) - i * ROCKET_GAP_MS;
        if (age >= 0 && age < ROCKET_CLIMBS_MS + ROCKET_BURNS_MS)
            paint_rocket(canvas, i, age);
    }
}
