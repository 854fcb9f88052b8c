/* The panel under each well of a match: its player, wins, score, target and live figures. */
#include "win32/paint/match_painter.h"

#include "win32/paint/callouts.h"
#include "win32/paint/words.h"

enum { WIDEST_PLATE = 300, FIGURES_HEIGHT = 14 };

static bool has_targets(const Setup *setup)
{
    return setup->side_count > 2;
}

static bool is_for_a_small_child(const Setup *setup)
{
    return setup_is_story(setup) && setup->ticket.difficulty == DIFFICULTY_GENTLE;
}

int plate_height(const Setup *setup)
{
    return has_targets(setup) ? 55 : 42;
}

Rgb team_colour(const Setup *setup, int side)
{
    static const Rgb colours[MOST_SIDES] = {0xFF8A80, 0x82B8FF, 0x7EE08F, 0xFFD66B};
    return colours[setup->sides[side].team];
}

void paint_side_badge(Canvas *canvas, RECT box, const Setup *setup, int side)
{
    canvas_sprite(canvas, box, (Sprite){SPRITE_DISC, .tint = team_colour(setup, side)},
                  OPAQUE_ALPHA);
    canvas_text(canvas, box, words_number(side + 1).text,
                (Lettering){rect_height(box) * 7 / 10, ink_colour(canvas, INK_ON_GOLD),
                            ALIGN_CENTRE, .bold = true});
}

/* Takes so many pixels off the left of `row`, and returns them. */
static RECT take_left(RECT *row, int width_px)
{
    row->left += width_px;
    return (RECT){row->left - width_px, row->top, row->left, row->bottom};
}

static void paint_wins(Canvas *canvas, RECT box, const Match *match, int side)
{
    const int rounds = match->setup.rounds_to_win;
    const int size = min_int(rect_height(box), rect_width(box) / rounds);
    const RECT stars = rect_centred(box, rounds * size, size);
    for (int i = 0; i < rounds; i++)
        canvas_sprite(canvas, rect_at(stars.left + i * size, stars.top, size, size),
                      (Sprite){SPRITE_STAR, .tint = ink_colour(canvas, INK_GOLD)},
                      i < match->wins[side] ? OPAQUE_ALPHA : 55);
}

static void paint_score(Canvas *canvas, RECT box, const Play *play, int size)
{
    paint_text(canvas, box, words_score(&play->engine.common.score), size, INK_STRONG, ALIGN_RIGHT);
}

static void paint_target(Canvas *canvas, RECT row, const Match *match, int side)
{
    const Play *const play = &match->plays[side];
    const RECT label = take_left(&row, stage_px(canvas, 50)),
               badge = take_left(&row, rect_height(row));
    if (match->phase == ROUND_ON && !play_is_over(play)) {
        paint_text(canvas, label, say(IDS_ATTACKS), 11, INK_FAINT, ALIGN_LEFT);
        paint_side_badge(canvas, badge, &match->setup, play->attacker.target);
    }
    paint_score(canvas, row, play, 11);
}

/* The sum stands under the score. A game that has no sums has its streak there. */
static void paint_figures_row(Canvas *canvas, RECT row, const Match *match, int side,
                              const SideView *view)
{
    const Figures *const figures = painter_of(view->play->game)->figures;
    const bool is_live = view->settings->values[SETTING_LIVE_FIGURES];
    const int size = view->is_narrow ? 10 : 11;
    const RECT left = take_left(&row, rect_width(row) / 2);
    if (is_live) {
        const Fact attack = attack_a_minute(match, side);
        Wide text = say(IDS_ATTACK_RATE, attack.value);
        if (!view->is_narrow)
            wide_append(&text, L"   ",
                        say(IDS_PIECE_RATE, pieces_a_second(match, side).value).text);
        paint_text(canvas, left, text, size, INK_FAINT, ALIGN_LEFT);
    }
    if (view->effects->sum.base[0])
        paint_sum(canvas, row, &view->effects->sum,
                  ink_lettering(canvas, size, INK_GOLD, ALIGN_RIGHT));
    else if (is_live && figures->words_streak)
        paint_text(canvas, row, figures->words_streak(view->play), size, INK_GOLD, ALIGN_RIGHT);
}

static void paint_plate(Canvas *canvas, RECT plate, const Match *match, int side,
                        const SideView *view)
{
    const Setup *const setup = &match->setup;
    const bool has_figures = !is_for_a_small_child(setup);
    const int top = has_figures ? 4 : 4 + FIGURES_HEIGHT / 2;
    RECT row = panel_row(canvas, plate, top, 18);
    if (has_targets(setup)) {
        paint_side_badge(canvas, take_left(&row, rect_height(row)), setup, side);
        take_left(&row, stage_px(canvas, 4));
        paint_target(canvas, panel_row(canvas, plate, top + 19, 15), match, side);
    } else {
        paint_score(canvas, rect_column(row, 2, 3, 0), view->play, 14);
        row.right = rect_column(row, 2, 3, 0).left;
    }
    paint_text(canvas, take_left(&row, rect_width(row) * 3 / 5), words_player(setup, side), 13,
               INK_GOLD, ALIGN_LEFT);
    if (!setup_is_story(setup)) /* where a star means something else */
        paint_wins(canvas, row, match, side);
    if (has_figures)
        paint_figures_row(canvas,
                          panel_row(canvas, plate, plate_height(setup) - 17, FIGURES_HEIGHT), match,
                          side, view);
}

RECT plate_of(const Canvas *canvas, const Setup *setup, int side, int top_px)
{
    const RECT column = side_column(canvas, side, setup->side_count, 0, plate_height(setup));
    const int width =
        min_int(rect_width(column) - stage_px(canvas, 6), stage_px(canvas, WIDEST_PLATE));
    return rect_at(rect_centred(column, width, 0).left, top_px, width, rect_height(column));
}

/* Team-mates who stand together share one panel. */
void paint_plates(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES], int top_px)
{
    const Setup *const setup = &match->setup;
    for (int first = 0, last = 0; first < setup->side_count; first = ++last) {
        while (last + 1 < setup->side_count &&
               setup->sides[last + 1].team == setup->sides[first].team)
            last++;
        RECT panel = plate_of(canvas, setup, first, top_px);
        panel.right = plate_of(canvas, setup, last, top_px).right;
        paint_panel(canvas, panel);
    }
    for (int side = 0; side < setup->side_count; side++)
        paint_plate(canvas, plate_of(canvas, setup, side, top_px), match, side, &views[side]);
}
