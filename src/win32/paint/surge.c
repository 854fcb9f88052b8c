#include "win32/paint/surge.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

enum { BEAM_MS = 700, RISE_MS = 750, BOUNCE_MS = 260, TWINKLE_MS = 400 };

int surge_feat(int lines)
{
    return lines < 8 ? GREATEST_FEAT - 2 : lines < 12 ? GREATEST_FEAT - 1 : GREATEST_FEAT;
}

Rgb surge_colour(int lines)
{
    return lines < 8 ? 0xFFD84A : lines < 12 ? 0xFF9CE0 : 0x8CF0FF;
}

float surge_column(int part)
{
    return 1.5F + 3 * (float)part;
}

static void paint_lamps(Canvas *canvas, RECT row, int lit)
{
    for (int i = 0; i < LEAST_SURGE; i++) {
        const RECT place = rect_column(row, i, LEAST_SURGE, 0);
        canvas_sprite_at(canvas, rect_middle(place), rect_width(place) * 5 / 6,
                         (Sprite){i < lit ? SPRITE_DISC : SPRITE_RING,
                                  .tint = ink_colour(canvas, i < lit ? INK_GOLD : INK_FAINT)},
                         OPAQUE_ALPHA);
    }
}

static void paint_charge(Canvas *canvas, RECT row, int lines)
{
    const int height = rect_height(row);
    const Rgb dark = ink_colour(canvas, INK_ON_GOLD);
    canvas_sprite(canvas, rect_at(row.left, row.top, height, height),
                  (Sprite){SPRITE_STAR, .tint = dark}, OPAQUE_ALPHA);
    row.left += height;
    canvas_text(canvas, rect_grown(row, height / 5), words_number(lines).text,
                (Lettering){height * 11 / 10, dark, ALIGN_CENTRE, .bold = true});
}

/* Two sparkles, which step from corner to corner. */
static void paint_twinkles(Canvas *canvas, RECT box, Millis now)
{
    const bool is_crossed = now / TWINKLE_MS % 2;
    for (int is_right = 0; is_right < 2; is_right++)
        canvas_sprite_at(
            canvas,
            (POINT){is_right ? box.right : box.left, is_right == is_crossed ? box.top : box.bottom},
            rect_height(box) * 3 / 5, (Sprite){SPRITE_SPARK, .tint = 0xFFFFFF}, OPAQUE_ALPHA);
}

void paint_surge_meter(Canvas *canvas, RECT box, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const int lines = lines_game_surge(game), height = rect_height(box);
    const int edge = stage_line_px(canvas, 1), radius = height / 5;
    if (!view->reduced_motion)
        box = rect_moved(box, 0,
                         -(int)((float)height / 8 *
                                arched(effects_progress(view->effects, CUE_CHARGE, BOUNCE_MS))));
    const Ink ink = lines ? INK_ON_GOLD : game->streak.difficult ? INK_GOLD : INK_FAINT;
    paint_rounded(canvas, box, radius,
                  ink_colour(canvas, lines             ? INK_STRONG
                                     : ink == INK_GOLD ? ink
                                                       : INK_EDGE));
    paint_rounded(canvas, rect_grown(box, -edge), radius - edge,
                  lines ? surge_colour(lines) : ink_colour(canvas, INK_PANEL));

    RECT title = rect_grown(box, -height / 10), rest = title;
    title.bottom = rest.top = title.top + height * 35 / 100;
    canvas_text(canvas, title, words_back_to_back(game->streak).text,
                (Lettering){height * 3 / 10, ink_colour(canvas, ink), ALIGN_CENTRE, .bold = true});
    if (lines)
        paint_charge(canvas, rect_centred(rest, rect_width(rest) * 4 / 5, rect_height(rest)),
                     lines);
    else
        paint_lamps(canvas, rest, streak_back_to_back(game->streak));
    if (lines && !view->reduced_motion && canvas_is_christmas(canvas))
        paint_twinkles(canvas, box, view->effects->now);
}

/* Below 0 until the part leaves. */
static float part_progress(const Effects *effects, int part, Millis length)
{
    return effects_progress(effects, CUE_SURGE, length) -
           (float)(part * SURGE_PART_GAP_MS) / (float)length;
}

/* They fade in steps, since each change draws a third of the well again. */
void paint_surge_beams(Canvas *canvas, Well well, const Effects *effects)
{
    enum { STEPS = 8 };
    for (int part = 0; part < SURGE_PARTS && !canvas_is_high_contrast(canvas); part++) {
        const float progress = part_progress(effects, part, BEAM_MS);
        const int middle = well_point(well, (CellPoint){surge_column(part), 0}).x;
        if (progress >= 0 && progress < 1)
            canvas_sprite(canvas,
                          (RECT){middle - well.cell * 3 / 2, well.box.top,
                                 middle + well.cell * 3 / 2, well.box.bottom},
                          (Sprite){SPRITE_BEAM, .tint = surge_colour(effects->surge)},
                          OPAQUE_ALPHA * (STEPS - (int)(progress * STEPS)) / STEPS);
    }
}

void paint_surge_star(Canvas *canvas, POINT at, int size_px, int lines, Rgb colour)
{
    canvas_sprite_at(canvas, at, size_px * 8 / 5, (Sprite){SPRITE_GLOW, .tint = colour},
                     OPAQUE_ALPHA);
    canvas_sprite_at(canvas, at, size_px, (Sprite){SPRITE_STAR, .tint = colour}, OPAQUE_ALPHA);
    canvas_text(
        canvas, rect_around((POINT){at.x, at.y + size_px / 20}, size_px, size_px),
        words_number(lines).text,
        (Lettering){size_px * 2 / 5, ink_colour(canvas, INK_ON_GOLD), ALIGN_CENTRE, .bold = true});
}

void paint_rising_surge(Canvas *canvas, Well well, const SideView *view)
{
    enum { TAIL_DOTS = 5, OUT_OF_SIGHT_ROW = 27 };
    const Effects *const effects = view->effects;
    const Attacker *const attacker = &view->play->attacker;
    if (attacker->has_target && games[attacker->target_game].garbage == GARBAGE_IN_LINES)
        return;
    const int size = rect_width(well.box) * SURGE_STAR_PERCENT / 100;
    const Rgb colour = surge_colour(effects->surge);
    for (int part = 0; part < SURGE_PARTS; part++) {
        const float progress = part_progress(effects, part, RISE_MS), from = effects->burst_at.y;
        if (progress < 0 || progress >= 1)
            continue;
        const float risen = (OUT_OF_SIGHT_ROW - from) * progress * (1 + progress) / 2;
        for (int i = TAIL_DOTS; i > 0; i--)
            canvas_sprite_at(canvas,
                             well_point(well, (CellPoint){surge_column(part),
                                                          from + risen * (1 - (float)i / 12)}),
                             size * (TAIL_DOTS + 2 - i) / 16, (Sprite){SPRITE_DISC, .tint = colour},
                             OPAQUE_ALPHA);
        paint_surge_star(canvas, well_point(well, (CellPoint){surge_column(part), from + risen}),
                         size, surge_part(effects->surge, part), colour);
    }
}
