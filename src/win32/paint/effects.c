#include "win32/paint/effects.h"

#include "win32/paint/motion.h"

enum { FIRST_MS = 1000000, TRAIL_MS = 220, TRAIL_ROWS = 6, THUD_MS = 170 };
enum { SPARK_UNITS_A_WELL = 200 };

/* None is red, which means danger. */
Rgb feat_colour(int feat)
{
    static const Rgb colours[GREATEST_FEAT] = {0xD8E6FF, 0x8CD8FF, 0x5CE8C0, 0xA6F05A, 0xFFE14A,
                                               0xFFC03A, 0xFF9CC8, 0xFF6CE0, 0xD880FF, 0xB890FF};
    return colours[clamp_int(feat, 1, GREATEST_FEAT) - 1];
}

Rgb party_colour(int index)
{
    static const Rgb colours[] = {0xFF5CB8, 0xFFC42E, 0x6CE84C, 0x3CD0FF, 0xC07CFF};
    return colours[index % COUNT_OF(colours)];
}

/* Its clock starts late, so that a time of 0 is long ago. */
Effects effects_none(void)
{
    Effects effects = {.now = FIRST_MS, .random = random_start(0, STREAM_DECORATION)};
    for (int x = 0; x < FIELD_WIDTH; x++)
        effects.columns[x].height = FIELD_HEIGHT; /* so that nothing seems to have just landed */
    return effects;
}

float effects_progress(const Effects *effects, Cue cue, Millis length)
{
    return (float)(effects->now - effects->cued_at[cue]) / (float)max_int(length, 1);
}

void paint_sparks(Canvas *canvas, Well well, const Effects *effects, bool is_narrow)
{
    const float unit_px = (float)rect_width(well.box) / SPARK_UNITS_A_WELL;
    for (const Spark *spark = effects->sparks; spark < effects->sparks + COUNT_OF(effects->sparks);
         spark++) {
        const Millis age = effects->now - spark->born;
        if (age >= spark->life || (is_narrow && spark->is_extra))
            continue;
        const float progress = (float)age / (float)spark->life, flown = eased_out(progress);
        const float fallen = 0.00007F * (float)(age * age);
        POINT at = well_point(well, spark->from);
        at.x += (int)(unit_px * spark->dx * flown);
        at.y += (int)(unit_px * (fallen - spark->dy * flown));
        canvas_sprite_at(canvas, at, (int)(unit_px * (float)spark->size), spark->sprite,
                         (int)(2.5F * OPAQUE_ALPHA * (1 - progress)));
    }
}

/* A trail is always as long, and its top is cut off where the drop began. */
void paint_trails(Canvas *canvas, Well well, const Effects *effects)
{
    const float progress = effects_progress(effects, CUE_HARD_DROP, TRAIL_MS);
    for (int i = 0; i < effects->trail_count && progress < 1; i++) {
        const Trail *const trail = &effects->trails[i];
        RECT beam = well_cell(well, trail->foot.x, trail->foot.y), seen;
        beam.top = beam.bottom - (TRAIL_ROWS + 1) * well.cell;
        IntersectRect(&seen, &canvas->clip,
                      &(RECT){beam.left, beam.bottom - (effects->dropped_rows + 1) * well.cell,
                              beam.right, beam.bottom});
        const RECT unclipped = canvas_clip(canvas, seen);
        canvas_sprite(canvas, beam, (Sprite){SPRITE_BEAM, .tint = trail->colour},
                      (int)(OPAQUE_ALPHA * (1 - progress)));
        canvas_clip(canvas, unclipped);
    }
}

/* It has only two depths, since each move draws the whole well again. */
Well well_after_thud(const Canvas *canvas, Well well, const Effects *effects)
{
    const float progress = effects_progress(effects, CUE_THUD, THUD_MS);
    const int depth = stage_px(canvas, effects->thud_depth);
    if (progress < 1)
        well.box = rect_moved(well.box, 0, progress < 0.5F ? depth : depth / 3);
    return well;
}
