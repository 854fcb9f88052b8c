#include "win32/paint/map_painter.h"

#include "win32/paint/character.h"
#include "win32/paint/motion.h"
#include "win32/paint/story_words.h"
#include "win32/paint/words.h"

enum { HERO_SIZE = 58, HOST_ROOM = 112, SPARKLES = 12 };

RECT map_marker(const Canvas *canvas, int stage)
{
    const RECT window = canvas_bounds(canvas);
    const Spot spot = art_map_place(window.right, window.bottom, stage);
    return rect_grown(rect_at(spot.x, spot.y, 0, 0), spot.radius);
}

static RECT map_card(const Canvas *canvas)
{
    return stage_rect(canvas, 6, 356, STAGE_WIDTH - 12, 120);
}

static RECT card_row(const Canvas *canvas, int y, int height)
{
    RECT row = panel_row(canvas, map_card(canvas), y, height);
    row.left += stage_px(canvas, HOST_ROOM);
    return row;
}

RECT map_buttons(const Canvas *canvas)
{
    return card_row(canvas, 72, 26);
}

static void paint_marker(Canvas *canvas, const MapView *view, int stage)
{
    const RECT disc = map_marker(canvas, stage);
    const int presents = journey_presents(view->journey), star = stage_px(canvas, 12);
    const bool is_open = stage <= presents, is_chosen = stage == view->stage;
    const Rgb gold = ink_colour(canvas, INK_GOLD), dark = ink_colour(canvas, INK_PANEL);
    if (is_chosen && view->is_on_road)
        canvas_sprite(canvas, rect_grown(disc, rect_width(disc)),
                      (Sprite){SPRITE_GLOW, .tint = gold}, OPAQUE_ALPHA);
    canvas_sprite(canvas, disc,
                  (Sprite){SPRITE_DISC, .tint = is_open ? gold : ink_colour(canvas, INK_EDGE)},
                  OPAQUE_ALPHA);
    if (!is_chosen)
        canvas_sprite(canvas, rect_grown(disc, -stage_px(canvas, 2)),
                      (Sprite){SPRITE_DISC, .tint = is_open && !canvas_is_high_contrast(canvas)
                                                        ? LABEL_RED
                                                        : dark},
                      OPAQUE_ALPHA);
    paint_text(canvas, disc, words_number(stage + 1), 14,
               is_chosen ? INK_ON_GOLD
               : is_open ? INK_STRONG
                         : INK_FAINT,
               ALIGN_CENTRE);
    if (stage >= presents)
        return;
    const RECT stars = rect_at(rect_middle(disc).x - STAGE_STARS * star / 2, disc.bottom,
                               STAGE_STARS * star, star);
    paint_rounded(canvas, rect_grown(stars, stage_px(canvas, 1)), star / 2, dark);
    for (int i = 0; i < STAGE_STARS; i++)
        paint_stage_star(canvas, rect_column(stars, i, STAGE_STARS, 0),
                         view->journey->stars[stage] >> i & 1);
}

/* High contrast has no backdrop, and so no road. */
static void paint_dotted_road(Canvas *canvas)
{
    enum { DOTS = 10 };
    for (int stage = 1; stage < STORY_STAGES; stage++) {
        const POINT from = rect_middle(map_marker(canvas, stage - 1)),
                    to = rect_middle(map_marker(canvas, stage));
        for (int dot = 1; dot < DOTS; dot++)
            canvas_sprite_at(canvas,
                             (POINT){from.x + (to.x - from.x) * dot / DOTS,
                                     from.y + (to.y - from.y) * dot / DOTS},
                             stage_px(canvas, 4),
                             (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_EDGE)},
                             OPAQUE_ALPHA);
    }
}

static void paint_lighting(Canvas *canvas, const MapView *view)
{
    const RECT window = canvas_bounds(canvas);
    const Spot house = art_map_house(window.right, window.bottom, view->lit_house);
    const POINT at = {house.x, house.y};
    const int alpha = (int)(OPAQUE_ALPHA * clamp_progress(2.5F * (1 - view->lighting)));
    const Rgb gold = ink_colour(canvas, INK_GOLD);
    canvas_sprite_at(canvas, at, stage_px(canvas, 130), (Sprite){SPRITE_GLOW, .tint = gold}, alpha);
    for (int i = 0; i < SPARKLES; i++)
        canvas_sprite_at(
            canvas,
            point_around(at, (float)i / SPARKLES,
                         (float)stage_px(canvas, i % 2 ? 38 : 56) * eased_out(view->lighting)),
            stage_px(canvas, 16), (Sprite){SPRITE_SPARK, .tint = gold}, alpha);
}

static void paint_hero(Canvas *canvas, const MapView *view)
{
    const int behind = (int)view->hero_at, ahead = min_int(behind + 1, STORY_STAGES - 1);
    const float along = view->hero_at - (float)behind;
    const POINT from = rect_middle(map_marker(canvas, behind)),
                to = rect_middle(map_marker(canvas, ahead));
    const int hop = (int)((float)stage_px(canvas, 8) * fabsf(swaying(1.5F * along)));
    const bool goes_back = (float)view->stage < view->hero_at;
    paint_character(
        canvas,
        standing_at(from.x + (int)((float)(to.x - from.x) * along),
                    from.y + (int)((float)(to.y - from.y) * along) - stage_px(canvas, 9) - hop,
                    stage_px(canvas, HERO_SIZE)),
        (Picture){CAST_AKARI, view->lighting < 1 ? MOOD_WINNING : MOOD_CALM,
                  .faces_left = along > 0 && (to.x < from.x) != goes_back},
        view->time_ms);
}

static void paint_card(Canvas *canvas, const MapView *view, Wide note)
{
    const int stage = view->stage;
    const StarSet stars = view->journey->stars[stage];
    const RECT card = map_card(canvas);
    const CastId host = stages[stage].host;
    const bool has_scarf = host == CAST_WIND && journey_presents(view->journey) == STORY_STAGES;
    paint_snowy_panel(canvas, card);
    paint_character(canvas,
                    standing_at(card.left + stage_px(canvas, 62), card.bottom - stage_px(canvas, 3),
                                stage_px(canvas, 118)),
                    (Picture){host, stars ? MOOD_PLEASED : MOOD_CALM,
                              .prop = has_scarf ? PROP_SCARF : PROP_NONE},
                    view->time_ms);
    const int split = card.right - stage_px(canvas, 206);
    RECT rows[] = {card_row(canvas, 11, 15), card_row(canvas, 25, 25), card_row(canvas, 51, 16)};
    for (int i = 0; i < COUNT_OF(rows); i++)
        rows[i].right = split - stage_px(canvas, 8);
    paint_text(canvas, rows[0],
               say(IDS_STAGE_HEADING, words_stage_hour(stage).text,
                   words_character(host, SAYING_NAME).text),
               12, INK_FAINT, ALIGN_LEFT);
    paint_text(canvas, rows[1], words_stage(stage), 19, INK_GOLD, ALIGN_LEFT);
    paint_text(canvas, rows[2],
               words_stage_rules(stage, view->journey->difficulty, say(IDS_BETWEEN_RULES).text), 12,
               INK_PLAIN, ALIGN_LEFT);
    for (int star = 0; star < STAGE_STARS; star++) {
        RECT row = card_row(canvas, 14 + 18 * star, 16);
        paint_stage_star(canvas, rect_at(split, row.top, rect_height(row), rect_height(row)),
                         stars >> star & 1);
        row.left = split + stage_px(canvas, 20);
        paint_text(canvas, row, words_deed(stage, star), 12, INK_PLAIN, ALIGN_LEFT);
    }
    paint_text(canvas, card_row(canvas, 101, 15), note, 11, INK_FAINT, ALIGN_CENTRE);
}

static void paint_tally(Canvas *canvas, RECT place, int have, int of)
{
    place.left += rect_height(place) + stage_px(canvas, 4);
    paint_text(canvas, place, say(IDS_TALLY, have, of), 13, INK_STRONG, ALIGN_LEFT);
}

static void paint_header(Canvas *canvas, const Journey *journey, Wide name)
{
    const RECT panel = stage_rect(canvas, 6, 4, 400, 26);
    const RECT presents = stage_rect(canvas, 226, 7, 86, 20),
               stars = stage_rect(canvas, 316, 7, 86, 20);
    const int icon = rect_height(stars);
    paint_panel(canvas, panel);
    paint_text(canvas, stage_rect(canvas, 16, 7, 204, 20),
               say(IDS_STAGE_HEADING, name.text,
                   say(IDS_DIFFICULTY_GENTLE + (int)journey->difficulty).text),
               14, INK_GOLD, ALIGN_LEFT);
    canvas_picture(canvas, rect_at(presents.left, presents.top, icon, icon),
                   (Picture){.prop = PROP_PRESENT}, OPAQUE_ALPHA);
    paint_tally(canvas, presents, journey_presents(journey), STORY_STAGES);
    paint_stage_star(canvas, rect_at(stars.left, stars.top, icon, icon), true);
    paint_tally(canvas, stars, journey_stars(journey), STORY_STAGES * STAGE_STARS);
}

void paint_map(Canvas *canvas, const MapView *view, Wide name, Wide note)
{
    paint_header(canvas, view->journey, name);
    if (canvas_is_high_contrast(canvas))
        paint_dotted_road(canvas);
    for (int stage = 0; stage < STORY_STAGES; stage++)
        paint_marker(canvas, view, stage);
    if (view->lighting < 1)
        paint_lighting(canvas, view);
    paint_hero(canvas, view);
    paint_card(canvas, view, note);
}
