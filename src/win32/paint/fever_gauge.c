/* Fever's gauge and clock. The gauge is a Christmas tree, whose star is the seventh lamp. In fever
 * time the clock takes its place, over the length of the seed chain. */
#include "win32/paint/fever_painter.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

enum { WIDE_GAUGE = 60, ENDLESS_PANEL_WIDTH = 158, ENDLESS_PANEL_HEIGHT = 128 };
enum { STAR = FEVER_LAMPS - 1, DIAL_DOTS = 15, TEASE_MS = 800, LAMP_MS = 500, TIME_FLIES_MS = 800 };

typedef struct {
    RECT panel;
    RECT face; /* of the tree or the dial */
    RECT line; /* under that, or in Endless Fever beside it */
} GaugePlaces;

static bool is_endless(const SideView *view)
{
    return view->play->engine.chains.rules.fever.kind == FEVER_ENDLESS;
}

static GaugePlaces gauge_places(const Canvas *canvas, Well well, const SideView *view)
{
    const int margin = stage_px(canvas, 3);
    RECT panel = chain_next_place(canvas, well, view);
    if (view->is_narrow) {
        panel.top = panel.bottom + stage_px(canvas, NARROW_WING_GAP);
    } else {
        panel.right = well.box.left - stage_px(canvas, WING_GAP);
        panel.left =
            panel.right - stage_px(canvas, is_endless(view) ? ENDLESS_PANEL_WIDTH : WIDE_GAUGE);
    }
    if (is_endless(view)) {
        panel.bottom = panel.top + stage_px(canvas, ENDLESS_PANEL_HEIGHT);
        const RECT row = panel_row(canvas, panel, 54, 68);
        return (GaugePlaces){panel, rect_column(row, 0, 2, 0), rect_column(row, 1, 2, 0)};
    }
    const int width = rect_width(panel) - 2 * margin;
    const RECT face = rect_at(panel.left + margin, panel.top + 3 * margin, width, width * 6 / 5);
    const RECT line = rect_at(face.left, face.bottom, width, width * 2 / 5);
    panel.bottom = line.bottom + margin;
    return (GaugePlaces){panel, face, line};
}

static POINT lamp_at(RECT tree, int lamp)
{
    static const struct {
        uint8_t x_percent, y_percent;
    } places[FEVER_LAMPS] = {{24, 82}, {50, 82}, {76, 82}, {37, 62}, {63, 62}, {50, 41}, {50, 15}};
    return (POINT){tree.left + rect_width(tree) * places[lamp].x_percent / 100,
                   tree.top + rect_height(tree) * places[lamp].y_percent / 100};
}

static Sprite lamp_sprite(const Canvas *canvas, int lamp)
{
    const bool is_gold = lamp == STAR || !canvas_is_christmas(canvas);
    return (Sprite){lamp == STAR ? SPRITE_STAR : SPRITE_DISC,
                    .tint = is_gold ? ink_colour(canvas, INK_GOLD) : party_colour(lamp)};
}

/* A lamp that is out is smaller as well as dark. */
void paint_gauge_tree(Canvas *canvas, RECT box, int lamps)
{
    const int width = rect_width(box);
    canvas_sprite(canvas, (RECT){box.left, box.top + rect_height(box) / 7, box.right, box.bottom},
                  (Sprite){.kind = SPRITE_GAUGE_TREE}, OPAQUE_ALPHA);
    for (int i = 0; i < FEVER_LAMPS; i++) {
        const POINT at = lamp_at(box, i);
        const int size = width * (i == STAR ? 40 : 22) / 100;
        Sprite lamp = lamp_sprite(canvas, i);
        if (i >= lamps) {
            lamp.tint = canvas_is_high_contrast(canvas) ? 0x707070
                        : i == STAR                     ? 0x56608C
                                                        : 0x0A1424;
            canvas_sprite_at(canvas, at, size * 3 / 4, lamp, OPAQUE_ALPHA);
            continue;
        }
        canvas_sprite_at(canvas, at, size, lamp, OPAQUE_ALPHA);
        if (canvas_is_high_contrast(canvas))
            continue;
        canvas_sprite_at(canvas, at, 2 * size, (Sprite){SPRITE_GLOW, .tint = lamp.tint}, 130);
        canvas_sprite_at(canvas, at, size * 4 / 5, (Sprite){SPRITE_GLOW, .tint = 0xFFFFFF}, 230);
    }
}

/* With one lamp to go, the star swells and fades. */
static void paint_tease(Canvas *canvas, RECT tree, const SideView *view)
{
    enum { SHADES = 4 };
    const Millis time = fever_dance_ms(view);
    const int shade =
        time ? (int)(SHADES * arched((float)(time % TEASE_MS) / TEASE_MS)) : SHADES / 2;
    const Sprite star = lamp_sprite(canvas, STAR);
    canvas_sprite_at(canvas, lamp_at(tree, STAR), rect_width(tree),
                     (Sprite){SPRITE_GLOW, .tint = star.tint}, 55 * shade);
    canvas_sprite_at(canvas, lamp_at(tree, STAR), rect_width(tree) * (30 + 4 * shade) / 100, star,
                     60 * shade);
}

static void paint_bold(Canvas *canvas, RECT box, Wide text, int height_percent, Ink ink)
{
    canvas_text(canvas, box, text.text,
                (Lettering){rect_height(box) * height_percent / 100, ink_colour(canvas, ink),
                            ALIGN_CENTRE, .bold = true});
}

static void paint_time_banked(Canvas *canvas, RECT line, const Play *play)
{
    const int size = rect_height(line) * 2 / 3;
    const RECT icon = rect_centred(rect_column(line, 0, 2, rect_width(line) / 8), size, size);
    const Rgb colour = ink_colour(canvas, INK_FAINT);
    canvas_sprite(canvas, icon, (Sprite){SPRITE_RING, .tint = colour}, OPAQUE_ALPHA);
    canvas_sprite(canvas, icon, (Sprite){SPRITE_CLOCK_HANDS, 3 * 60, .tint = 0xFFFFFF},
                  OPAQUE_ALPHA);
    line.left = icon.right;
    paint_bold(canvas, line, words_number(fever_seconds(play)), 85, INK_STRONG);
}

/* The seconds, in a wreath of lamps that is full when the clock is. The last ones are on red. */
static void paint_dial(Canvas *canvas, RECT face, const SideView *view)
{
    const FeverRules *const rules = &view->play->engine.chains.rules.fever;
    const bool is_drill = rules->drill.steps > 0; /* which has no clock */
    const int most = fever_most_clock(rules->kind) / 1000;
    const int seconds = is_drill ? most : fever_seconds(view->play), width = rect_width(face);
    const RECT middle = rect_centred(face, width * 7 / 10, width * 7 / 10);
    const bool is_late = seconds <= FEVER_LAST_SECONDS;
    for (int i = 0; i < DIAL_DOTS; i++) {
        const bool is_lit = i * most < seconds * DIAL_DOTS;
        canvas_sprite_at(
            canvas, point_around(rect_middle(face), (float)i / DIAL_DOTS, 0.44F * (float)width),
            width / (is_lit ? 8 : 14),
            (Sprite){SPRITE_DISC, .tint = is_lit ? party_colour(i) : ink_colour(canvas, INK_EDGE)},
            OPAQUE_ALPHA);
    }
    if (is_late)
        canvas_sprite(canvas, middle, (Sprite){SPRITE_DISC, .tint = DANGER_RED}, OPAQUE_ALPHA);
    paint_bold(canvas, middle, is_drill ? wide_of(L"\u221E") : words_number(seconds),
               is_late ? 80 : 66, is_late ? INK_STRONG : INK_GOLD);
}

static void paint_endless_extras(Canvas *canvas, const GaugePlaces *places, const SideView *view)
{
    const RECT line = places->line;
    const int quarter = rect_height(line) / 4;
    paint_fever_word(canvas,
                     rect_grown(panel_row(canvas, places->panel, 28, 0), -stage_px(canvas, 8)), 1,
                     fever_dance_ms(view));
    paint_text(canvas, (RECT){line.left, line.top, line.right, line.top + quarter},
               say(IDS_SEED_AIM), 11, INK_FAINT, ALIGN_CENTRE);
    paint_bold(canvas, (RECT){line.left, line.top + quarter, line.right, line.bottom - quarter},
               words_number(view->play->engine.chains.fever.seed_steps), 95, INK_STRONG);
    paint_text(canvas, (RECT){line.left, line.bottom - quarter, line.right, line.bottom},
               say(IDS_CHAIN_CALLOUT), 12, INK_STRONG, ALIGN_CENTRE);
}

/* The player's own field waits under the gauge. Three or four fields, and the studio, have no room
 * for it. */
static void paint_field_set_aside(Canvas *canvas, RECT gauge, const SideView *view)
{
    const Fever *const fever = &view->play->engine.chains.fever;
    if (!fever->is_on || is_endless(view) || view->is_narrow || view->shows_top_row)
        return;
    const RECT room = rect_at(gauge.left, gauge.bottom + stage_px(canvas, 12), rect_width(gauge),
                              stage_px(canvas, 96));
    const Well small = well_in(room, FIELD_WIDTH, FIELD_VISIBLE_HEIGHT);
    paint_panel(canvas, rect_grown(small.box, stage_px(canvas, 4)));
    paint_still_field(canvas, small, &fever->set_aside);
}

/* The full tree stays up through the entrance. */
static bool shows_dial(const ChainGame *game)
{
    return game->fever.is_on && game->phase != PHASE_CHANGING;
}

RECT paint_fever_gauge(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    const ChainGame *const game = &view->play->engine.chains;
    const GaugePlaces places = gauge_places(canvas, well, view);
    (void)next;
    if (game->fever.lamps >= STAR)
        paint_rounded(canvas, rect_grown(places.panel, stage_px(canvas, 1)), stage_px(canvas, 9),
                      ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, places.panel);
    paint_field_set_aside(canvas, places.panel, view);
    if (!shows_dial(game)) {
        paint_gauge_tree(canvas, places.face, game->fever.lamps);
        if (game->fever.lamps == STAR)
            paint_tease(canvas, places.face, view);
        paint_time_banked(canvas, places.line, view->play);
        return places.panel;
    }
    paint_dial(canvas, places.face, view);
    if (is_endless(view))
        paint_endless_extras(canvas, &places, view);
    else
        paint_bold(canvas, places.line, say(IDS_SEED_LENGTH, game->fever.seed_steps), 70,
                   INK_STRONG);
    return places.panel;
}

static void paint_lamp_lighting(Canvas *canvas, RECT tree, int lamp, float progress)
{
    enum { SPARKS = 6 };
    const Sprite spark = {SPRITE_SPARK, .tint = lamp_sprite(canvas, lamp).tint};
    const int width = rect_width(tree), alpha = (int)(2 * OPAQUE_ALPHA * (1 - progress));
    canvas_sprite_at(canvas, lamp_at(tree, lamp), width, spark, alpha);
    for (int i = 0; i < SPARKS; i++)
        canvas_sprite_at(canvas,
                         point_around(lamp_at(tree, lamp), (float)i / SPARKS,
                                      0.6F * (float)width * eased_out(progress)),
                         width / 3, spark, alpha);
}

/* It flies to the clock, from the well in fever time and otherwise from under the gauge. It sets
 * out slowly, so that it can be read. */
static void paint_time_won(Canvas *canvas, Well well, const GaugePlaces *places,
                           const SideView *view, float progress)
{
    const ChainGame *const game = &view->play->engine.chains;
    const int tenths = (view->effects->fever.time_won + 50) / 100;
    if (tenths == 0)
        return;
    const Wide seconds = wide_printf(tenths % 10 ? L"+%d.%d" : L"+%d", tenths / 10, tenths % 10);
    const int size = rect_width(well.box) / (game->fever.is_on ? 8 : 12);
    const POINT from = well_point(well, (CellPoint){2.5F, 9.6F});
    const POINT to = rect_middle(shows_dial(game) ? places->face : places->line);
    const float flown = view->reduced_motion ? 0 : progress * progress * progress;
    POINT at = {to.x, places->panel.bottom + size - (int)(flown * (float)size)};
    if (game->fever.is_on)
        at = (POINT){from.x + (int)((float)(to.x - from.x) * flown),
                     from.y + (int)((float)(to.y - from.y) * flown)};
    const Wide text = say(IDS_SECONDS, seconds.text);
    const Lettering lettering = {size, 0x8CF0B0, ALIGN_CENTRE, .bold = true};
    const RECT pill =
        rect_around(at, canvas_text_width(canvas, text.text, lettering) + size, size * 3 / 2);
    paint_rounded(canvas, pill, size / 2, ink_colour(canvas, INK_PANEL));
    canvas_text(canvas, pill, text.text, lettering);
}

void paint_gauge_gains(Canvas *canvas, Well well, const SideView *view)
{
    const int lamps = view->play->engine.chains.fever.lamps;
    const GaugePlaces places = gauge_places(canvas, well, view);
    const float lit = effects_progress(view->effects, CUE_LAMP, LAMP_MS);
    const float flown = effects_progress(view->effects, CUE_TIME_WON, TIME_FLIES_MS);
    if (lit < 1 && lamps > 0 && !view->reduced_motion)
        paint_lamp_lighting(canvas, places.face, lamps - 1, lit);
    if (flown < 1)
        paint_time_won(canvas, well, &places, view, flown);
}
