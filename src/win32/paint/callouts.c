#include "win32/paint/callouts.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

#include <stdlib.h>

enum { HOP_MS = 260, NEXT_FIGURE_MS = 20, ALL_CLEAR_STARS = 7 };

/* Neighbouring figures overlap a little. */
static int digit_pitch_px(int height_px)
{
    return height_px * 56 / 100;
}

/* Its figures come a frame apart, and a frame after the burst, since each is a large sprite that
 * may have to be shaded first. */
static void paint_numeral(Canvas *canvas, POINT centre, int height_px, int number, Rgb colour,
                          Millis age)
{
    const Wide digits = wide_printf(L"%d", number);
    const int count = lstrlenW(digits.text), pitch = digit_pitch_px(height_px);
    const int width = height_px * DIGIT_WIDTH_PERCENT / 100;
    for (int i = 0; i < count && age >= (i + 1) * NEXT_FIGURE_MS; i++)
        canvas_sprite(canvas,
                      rect_at(centre.x + (2 * i + 1 - count) * pitch / 2 - width / 2,
                              centre.y - height_px / 2, width, height_px),
                      (Sprite){SPRITE_DIGIT, digits.text[i] - L'0', .tint = colour}, OPAQUE_ALPHA);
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

/* The heights of a callout's parts, in pixels. They are shares of the well's width, so that they
 * are alike in every game and layout. In a narrow well a chain's number stands alone. */
typedef struct {
    int headline, detail, numeral, name;
} CalloutHeights;

static CalloutHeights measure_callout(const Callout *callout, int well_width, bool is_narrow)
{
    const int feat = callout->feat ? callout->feat : 4;
    const int numeral_percent =
        callout->floats ? 14 + 5 * feat : 14 + 2 * min_int(callout->number, GREATEST_FEAT);
    return (CalloutHeights){
        .headline = callout->headline[0] ? well_width * (11 + feat) / 100 : 0,
        .detail = callout->detail[0] ? well_width * 12 / 100 : 0,
        .numeral = callout->number ? well_width * numeral_percent / 100 : 0,
        .name = callout->number && !(is_narrow && callout->floats) ? well_width * 13 / 100 : 0,
    };
}

/* Paints at the top of `room`, and takes that from it. */
static void paint_callout_line(Canvas *canvas, RECT *room, int height_px, const wchar_t *text,
                               Rgb colour, bool outlined)
{
    if (height_px > 0)
        canvas_text(canvas, rect_at(room->left, room->top, rect_width(*room), height_px), text,
                    (Lettering){height_px * 3 / 4, colour, ALIGN_CENTRE, true, outlined});
    room->top += height_px;
}

static void paint_callout(Canvas *canvas, Well well, const SideView *view, bool is_over_blocks)
{
    const Callout *const callout = &view->effects->callout;
    const CalloutHeights heights = measure_callout(callout, rect_width(well.box), view->is_narrow);
    const int height = heights.headline + heights.detail + heights.numeral + heights.name;
    const int width =
        callout->headline[0]
            ? rect_width(well.box)
            : max_int(digit_pitch_px(heights.numeral) * (callout->number > 9 ? 7 : 4) / 3,
                      3 * heights.name);
    const float progress =
        view->reduced_motion ? 2 : effects_progress(view->effects, CUE_CALLOUT, HOP_MS);
    POINT middle = well_point(well, callout->at);
    if (callout->floats)
        middle.y -= (int)((float)(height + 3 * well.cell) / 2 * eased_out(progress / 2));
    RECT room = rect_at(clamp_int(middle.x - width / 2, well.box.left, well.box.right - width),
                        clamp_int(middle.y - height / 2, well.box.top, well.box.bottom - height) -
                            (int)(callout->floats ? 0 : arched(progress) * (float)height / 5),
                        width, height);

    const Rgb colour = callout->feat ? feat_colour(callout->feat) : ink_colour(canvas, INK_ALERT);
    paint_callout_line(canvas, &room, heights.headline, callout->headline, colour, is_over_blocks);
    paint_callout_line(canvas, &room, heights.detail, callout->detail,
                       ink_colour(canvas, INK_STRONG), is_over_blocks);
    if (!callout->number)
        return;
    paint_numeral(canvas, (POINT){rect_middle(room).x, room.top + heights.numeral / 2},
                  heights.numeral, callout->number, colour, (Millis)(progress * HOP_MS));
    room.top += heights.numeral;
    paint_callout_line(canvas, &room, heights.name, say(callout->number_name).text,
                       ink_colour(canvas, INK_STRONG), is_over_blocks);
}

static void paint_all_clear(Canvas *canvas, Well well, const SideView *view, float progress)
{
    const int width = rect_width(well.box);
    const Rgb gold = ink_colour(canvas, INK_GOLD);
    const POINT middle = {rect_middle(well.box).x, well.box.top + rect_height(well.box) * 2 / 5};
    const float opened = view->reduced_motion ? 1 : eased_out(3 * progress);
    for (int i = 0; i < ALL_CLEAR_STARS; i++) {
        const int from_middle = i - ALL_CLEAR_STARS / 2;
        canvas_sprite_at(canvas,
                         point_around(middle, (float)from_middle * 0.065F * opened,
                                      0.4F * (float)width * opened),
                         width * (18 - 3 * abs(from_middle)) / 100,
                         (Sprite){SPRITE_STAR, .tint = gold}, OPAQUE_ALPHA);
    }
    RECT room = {well.box.left, middle.y, well.box.right, well.box.bottom};
    paint_callout_line(canvas, &room, width / 4, say(IDS_ALL_CLEAR).text, gold, true);
}

void paint_callouts(Canvas *canvas, Well well, const SideView *view, bool is_over_blocks)
{
    const Effects *const effects = view->effects;
    const float all_clear = effects_progress(effects, CUE_ALL_CLEAR, ALL_CLEAR_MS);
    if (play_is_over(view->play))
        return;
    if (all_clear < 1)
        paint_all_clear(canvas, well, view, all_clear);
    else if (effects->now - effects->cued_at[CUE_CALLOUT] < effects->callout.length)
        paint_callout(canvas, well, view, is_over_blocks);
}
