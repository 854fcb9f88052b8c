#include "win32/paint/effects.h"

#include "win32/paint/words.h"

enum { FIRST_MS = 1000000, SPARK_MS = 550, ALL_CLEAR_MS = 1400 };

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

void paint_sparks(Canvas *canvas, Well well, const Effects *effects)
{
    const int size = stage_px(canvas, 13);
    for (const Spark *spark = effects->sparks; spark < effects->sparks + COUNT_OF(effects->sparks);
         spark++) {
        const Millis age = effects->now - spark->born;
        if (age >= SPARK_MS)
            continue;
        const float t = (float)age / 1000;
        const RECT cell =
            well_cell(well, spark->x + spark->dx * t, spark->y + spark->dy * t - 5 * t * t);
        canvas_sprite(canvas, rect_centred(cell, size, size),
                      (Sprite){SPRITE_SPARK, .tint = spark->colour},
                      2 * OPAQUE_ALPHA * (SPARK_MS - age) / SPARK_MS);
    }
}

/* Not every font has superscript digits, so the exponent is a smaller text of its own. */
void paint_sum(Canvas *canvas, RECT box, const Sum *sum, Lettering lettering)
{
    const Wide parts[] = {wide_of(sum->base),
                          sum->exponent ? words_number(sum->exponent) : wide_of(L""),
                          wide_printf(L" = %ls", words_score(&sum->total).text)};
    const int letters = lstrlenW(parts[0].text) + lstrlenW(parts[1].text) + lstrlenW(parts[2].text);
    lettering.height_px = min_int(lettering.height_px, rect_width(box) * 7 / (4 * letters));
    Lettering styles[] = {lettering, lettering, lettering};
    styles[1].height_px = lettering.height_px * 7 / 10;
    int widths[COUNT_OF(parts)], total = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        total += widths[i] = canvas_text_width(canvas, parts[i].text, styles[i]);

    int x = box.left + (rect_width(box) - total) * (int)lettering.align / ALIGN_RIGHT;
    const int spare = lettering.height_px / 4;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const int raise = i == 1 ? lettering.height_px * 3 / 10 : 0;
        styles[i].align = ALIGN_CENTRE;
        canvas_text(canvas,
                    rect_grown(rect_at(x, box.top - raise, widths[i], rect_height(box)), spare),
                    parts[i].text, styles[i]);
        x += widths[i];
    }
}

void paint_all_clear(Canvas *canvas, Well well, const Effects *effects)
{
    if (effects_progress(effects, CUE_ALL_CLEAR, ALL_CLEAR_MS) < 1)
        paint_banner(canvas, rect_centred(well.box, rect_width(well.box), stage_px(canvas, 44)),
                     say(IDS_ALL_CLEAR), 28, ink_colour(canvas, INK_GOLD));
}

/* Over a well with headroom there is space for one line only. */
static void paint_low_callout(Canvas *canvas, Well well, const Effects *effects, int headroom_px)
{
    const int top = max_int(well.box.top - headroom_px - stage_px(canvas, 26), 0);
    const RECT plate = rect_at(well.box.left, top, rect_width(well.box), stage_px(canvas, 21));
    Wide line = wide_of(effects->headline);
    if (effects->detail[0])
        wide_append(&line, L"   ", effects->detail);
    paint_panel(canvas, plate);
    paint_text(canvas, panel_row(canvas, plate, 0, 21), line, 14, effects->headline_ink,
               ALIGN_CENTRE);
}

void paint_callout(Canvas *canvas, Well well, const Effects *effects, int headroom_px)
{
    if (effects_progress(effects, CUE_CALLOUT, effects->callout_length) >= 1)
        return;
    if (headroom_px) {
        paint_low_callout(canvas, well, effects, headroom_px);
        return;
    }
    const bool has_sum = effects->cued_at[CUE_CALLOUT] == effects->cued_at[CUE_MARK];
    const int height = has_sum || effects->detail[0] ? 48 : 30;
    const RECT plate = rect_at(well.box.left, well.box.top - stage_px(canvas, height + 7),
                               rect_width(well.box), stage_px(canvas, height));
    const RECT upper = panel_row(canvas, plate, 1, 28), lower = panel_row(canvas, plate, 27, 19);
    paint_panel(canvas, plate);
    paint_text(canvas, upper, wide_of(effects->headline), 20, effects->headline_ink, ALIGN_CENTRE);
    if (has_sum)
        paint_sum(canvas, lower, &effects->sum,
                  ink_lettering(canvas, 15, INK_STRONG, ALIGN_CENTRE));
    else
        paint_text(canvas, lower, wide_of(effects->detail), 13, INK_STRONG, ALIGN_CENTRE);
}
