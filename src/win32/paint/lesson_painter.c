/* The first stage's teaching: Santa's advice, and the very key to press next. */
#include "win32/paint/match_painter.h"

#include "win32/paint/character.h"
#include "win32/paint/words.h"
#include "win32/system/keyboard.h"

#include <wchar.h>

enum { NOD_MS = 900 };

static bool would_meet_aim_if_dropped(const ChainGame *game)
{
    const Pair landed = pair_dropped(game->pair, &game->field);
    Field field = game->field;
    Chain chain;
    pair_lock(&landed, &field);
    field_run_chain(&field, &game->rules.pop, &chain);
    return aim_is_met(game->rules.aim, &field, chain.steps, game->common.pieces + 1);
}

static Button next_button(const ChainGame *game, const Pair *goal)
{
    const Pair *const pair = &game->pair;
    if (would_meet_aim_if_dropped(game))
        return BUTTON_HARD_DROP;
    if (pair->facing != goal->facing)
        return BUTTON_TURN_CLOCKWISE;
    if (pair->x != goal->x)
        return pair->x < goal->x ? BUTTON_RIGHT : BUTTON_LEFT;
    return BUTTON_HARD_DROP;
}

static Wide words_button(const ViewOptions *options, Button button)
{
    const int *const values = options->settings->values;
    if (options->is_by_mouse)
        return say(IDS_MOUSE_FOR_LEFT + (int)button);
    if (options->pad)
        return words_pad_input(values[pad_numbers_setting(SEAT_ALONE)] == PAD_NUMBERS_OWN
                                   ? MARKS_UNKNOWN
                                   : options->pad->model->marks,
                               values[binding_setting(SEAT_ALONE, (int)button, SLOT_PAD)]);
    const int first = values[binding_setting(SEAT_ALONE, (int)button, SLOT_FIRST_KEY)];
    const int key =
        first ? first : values[binding_setting(SEAT_ALONE, (int)button, SLOT_SECOND_KEY)];
    return key ? key_name(key) : say(IDS_PAD_NONE);
}

/* A font's arrows are thin. The head alone would be taken for the keyboard's < or >. */
static void paint_arrow(Canvas *canvas, RECT cap, bool points_right, Rgb colour)
{
    const int size = rect_height(cap) / 2, thickness = size * 22 / 100;
    const int way = points_right ? 1 : -1;
    const RECT head = rect_moved(rect_centred(cap, size, size), way * size / 3, 0);
    paint_rounded(canvas, rect_centred(cap, size * 6 / 5, thickness), thickness / 2, colour);
    canvas_sprite(canvas, head, (Sprite){SPRITE_ARROW, points_right, .tint = colour}, OPAQUE_ALPHA);
}

/* As wide as its name needs, in the middle of `room`. */
static void paint_key_cap(Canvas *canvas, RECT room, Wide name, bool is_down)
{
    const int height = rect_height(room), depth = height / 8, radius = height / 5;
    const Lettering lettering = {height / 2, ink_colour(canvas, INK_ON_GOLD), ALIGN_CENTRE,
                                 .bold = true};
    const int width = clamp_int(canvas_text_width(canvas, name.text, lettering) + height / 2,
                                height, rect_width(room));
    RECT cap = rect_centred(room, width, height);
    cap.top += depth;
    paint_rounded(canvas, cap, radius, colour_between(ink_colour(canvas, INK_FAINT), 0, 35));
    cap = rect_moved(cap, 0, is_down ? -depth / 3 : -depth);
    paint_rounded(canvas, cap, radius, ink_colour(canvas, INK_STRONG));
    const bool is_right = wcscmp(name.text, say(IDS_KEY_RIGHT).text) == 0;
    if (is_right || wcscmp(name.text, say(IDS_KEY_LEFT).text) == 0)
        paint_arrow(canvas, cap, is_right, lettering.colour);
    else
        canvas_text(canvas, cap, name.text, lettering);
}

static void paint_next_key(Canvas *canvas, Well well, const SideView *view,
                           const ViewOptions *options)
{
    const Button button = next_button(&view->play->engine.chains, &view->effects->hint);
    const int caption = button == BUTTON_TURN_CLOCKWISE ? IDS_COACH_TURN
                        : button == BUTTON_HARD_DROP    ? IDS_COACH_DROP
                                                        : IDS_COACH_MOVE;
    paint_key_cap(canvas, panel_row(canvas, well.box, 104, 54), words_button(options, button),
                  !view->reduced_motion && view->effects->now % NOD_MS < NOD_MS / 3);
    paint_banner(canvas, panel_row(canvas, well.box, 162, 30), say(caption), 22,
                 ink_colour(canvas, INK_GOLD));
}

static void paint_all_keys(Canvas *canvas, Well well, const ViewOptions *options)
{
    static const Button buttons[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_TURN_CLOCKWISE,
                                     BUTTON_SOFT_DROP, BUTTON_HARD_DROP};
    enum { STEP = 17 };
    const RECT above = rect_at(0, well.box.top, 1, stage_px(canvas, 152));
    const RECT panel = paint_panel_under(canvas, well, above, 15 + STEP * COUNT_OF(buttons));
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const RECT row = panel_row(canvas, panel, 11 + STEP * i, STEP);
        paint_text(canvas, rect_column(row, 0, 2, stage_px(canvas, 8)),
                   words_button(options, buttons[i]), 13, INK_GOLD, ALIGN_RIGHT);
        paint_text(canvas, rect_column(row, 1, 2, 0), say(IDS_BUTTON_LEFT + (int)buttons[i]), 11,
                   INK_PLAIN, ALIGN_LEFT);
    }
}

/* In the Plain look nobody stands there to say it. */
static void paint_advice(Canvas *canvas, RECT box, Wide advice)
{
    if (!canvas_is_plain(canvas)) {
        paint_speech(canvas, box, rect_middle(box), advice, 15);
        return;
    }
    paint_panel(canvas, box);
    paint_text(canvas, rect_grown(box, -stage_px(canvas, 6)), advice, 15, INK_STRONG, ALIGN_CENTRE);
}

void paint_lesson(Canvas *canvas, Well well, const Match *match, const SideView *view,
                  const ViewOptions *options)
{
    const int task = min_int(match_task(match), IDS_LESSON_LONG_CHAIN - IDS_LESSON_MOVE);
    const RECT bubble = rect_at(well.box.right + stage_px(canvas, WING_GAP),
                                rect_middle(well.box).y - stage_px(canvas, 50),
                                stage_px(canvas, 200), stage_px(canvas, 76));
    paint_advice(canvas, bubble, say(IDS_LESSON_MOVE + task));
    if (!options->leaves_footer) /* a replay has no room, and no need */
        paint_all_keys(canvas, well, options);
    if (view->effects->has_hint && play_has_piece(view->play))
        paint_next_key(canvas, well, view, options);
}
