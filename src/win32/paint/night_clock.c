/* The panel of Until Dawn: the time of night, and how heavy the snow has become. */
#include "win32/paint/match_painter.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

enum { FIRST_HOUR = 6, HALF_A_DAY_MINUTES = 12 * 60 };

int night_minutes(int pairs)
{
    return 60 * FIRST_HOUR + 60 * min_int(pairs, NIGHT_HOURS * PAIRS_PER_HOUR) / PAIRS_PER_HOUR;
}

static void paint_face(Canvas *canvas, RECT face, int minutes)
{
    canvas_sprite(canvas, face, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_RAISED)},
                  OPAQUE_ALPHA);
    for (int hour = 0; hour < 12; hour++)
        canvas_sprite_at(
            canvas,
            point_around(rect_middle(face), (float)hour / 12, 0.43F * (float)rect_width(face)),
            stage_px(canvas, hour % 3 ? 2 : 4),
            (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_FAINT)}, OPAQUE_ALPHA);
    canvas_sprite(canvas, face,
                  (Sprite){SPRITE_CLOCK_HANDS, minutes, .tint = ink_colour(canvas, INK_GOLD)},
                  OPAQUE_ALPHA);
}

static Wide words_clock(int minutes)
{
    const int hour = minutes / 60 % 12;
    return say(
        minutes < HALF_A_DAY_MINUTES ? IDS_TIME_PM : IDS_TIME_AM,
        wide_printf(L"%d:%02d", hour || language_is_japanese() ? hour : 12, minutes % 60).text);
}

void paint_night_clock(Canvas *canvas, Well well, RECT wing, const ChainGame *game)
{
    const int pairs = game->common.pieces, pairs_left = NIGHT_HOURS * PAIRS_PER_HOUR - pairs;
    const Disturbance waves = chain_rules_disturbance(&game->rules, pairs);
    const bool shows_waves = waves.mode != DISTURB_OFF && pairs_left > 0;
    const RECT panel = paint_panel_under(canvas, well, wing, shows_waves ? 98 : 68);
    RECT face = panel_row(canvas, panel, 13, 48);
    face.right = face.left + rect_height(face);
    paint_face(canvas, face, night_minutes(pairs));

    RECT time = panel_row(canvas, panel, 14, 24), left = panel_row(canvas, panel, 38, 20);
    time.left = left.left = face.right + stage_px(canvas, 5);
    paint_text(canvas, time, words_clock(night_minutes(pairs)), 16, INK_STRONG, ALIGN_CENTRE);
    paint_text(canvas, left, say(IDS_PAIRS_TO_DAWN, max_int(pairs_left, 0)), 11, INK_FAINT,
               ALIGN_CENTRE);
    if (shows_waves)
        paint_text(
            canvas, panel_row(canvas, panel, 63, 30),
            wide_printf(L"%ls\n%ls", words_setting(SETTING_DISTURB_MAXIMUM, waves.maximum).text,
                        words_setting(SETTING_DISTURB_FREQUENCY, waves.frequency_percent).text),
            11, INK_PLAIN, ALIGN_LEFT);
}
