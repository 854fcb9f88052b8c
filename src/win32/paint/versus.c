/* Two to four fields side by side, each with its player, its score, its wins and its target. */
#include "win32/paint/match_painter.h"

#include "win32/paint/words.h"

enum { TALLEST_WELL = 328, WIDEST_WELL = 164, LOWEST_FLOOR = 418, FOOTER_LIFT = 20 };

/* Beside a narrow well: the Lines meter, the gap before NEXT, and a margin. */
enum { METER_ROOM = 8, NARROW_TRIMMINGS = METER_ROOM + NARROW_WING_GAP + 2 };

RECT side_column(const Canvas *canvas, int side, int side_count, int y, int height)
{
    return rect_column(stage_row(canvas, 2, y, height), side, side_count, 0);
}

static bool is_narrow(const Setup *setup)
{
    return setup->side_count > 2;
}

static int narrow_cell_px(const Canvas *canvas, const Setup *setup, int side)
{
    const Painter *const painter = painter_of(setup->sides[side].game);
    const RECT column = side_column(canvas, 0, setup->side_count, 0, TALLEST_WELL - FOOTER_LIFT);
    const int width = rect_width(column) - stage_px(canvas, NARROW_TRIMMINGS);
    return max_int(min_int(100 * width / (100 * painter->columns + painter->wing_percent),
                           rect_height(column) / painter->rows),
                   1);
}

/* Narrow wells are short, so their floor rises until they stand in the middle of the stage. */
static int floor_px(const Canvas *canvas, const Setup *setup, bool leaves_footer)
{
    const int lowest = stage_rect(canvas, 0, LOWEST_FLOOR - leaves_footer * FOOTER_LIFT, 0, 0).top;
    if (!is_narrow(setup))
        return lowest;
    int tallest = 0;
    for (int side = 0; side < setup->side_count; side++)
        tallest = max_int(tallest, narrow_cell_px(canvas, setup, side) *
                                       painter_of(setup->sides[side].game)->rows);
    return lowest - (stage_px(canvas, TALLEST_WELL + FOOTER_LIFT) - tallest) / 2 +
           leaves_footer * stage_px(canvas, FOOTER_LIFT);
}

Well versus_well(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer)
{
    const Painter *const painter = painter_of(setup->sides[side].game);
    const RECT column = side_column(canvas, side, setup->side_count, 0, TALLEST_WELL);
    const int floor = floor_px(canvas, setup, leaves_footer);
    if (!is_narrow(setup)) {
        const RECT room = rect_centred(column, stage_px(canvas, WIDEST_WELL), rect_height(column));
        return well_in(rect_moved(room, 0, floor - room.bottom), painter->columns, painter->rows);
    }
    const int cell = narrow_cell_px(canvas, setup, side);
    const int width = cell * painter->columns, height = cell * painter->rows;
    const int whole =
        width + cell * painter->wing_percent / 100 + stage_px(canvas, NARROW_TRIMMINGS);
    const int left = rect_centred(column, whole, 0).left + stage_px(canvas, METER_ROOM);
    return (Well){rect_at(left, floor - height, width, height), cell};
}

void paint_side_badge(Canvas *canvas, RECT box, const Setup *setup, int side)
{
    static const Rgb team_colours[MOST_SIDES] = {0xFF8A80, 0x82B8FF, 0x7EE08F, 0xFFD66B};
    canvas_sprite(canvas, box, (Sprite){SPRITE_DISC, .tint = team_colours[setup->sides[side].team]},
                  OPAQUE_ALPHA);
    canvas_text(canvas, box, words_number(side + 1).text,
                (Lettering){rect_height(box) * 7 / 10, ink_colour(canvas, INK_ON_GOLD),
                            ALIGN_CENTRE, .bold = true});
}

static void paint_wins(Canvas *canvas, RECT box, const Match *match, int side, Align align)
{
    const int rounds = match->setup.rounds_to_win;
    const int size = min_int(rect_height(box), rect_width(box) / rounds);
    RECT stars = rect_centred(box, rounds * size, size);
    if (align == ALIGN_RIGHT)
        stars = rect_moved(stars, box.right - stars.right, 0);
    for (int i = 0; i < rounds; i++)
        canvas_sprite(canvas, rect_at(stars.left + i * size, stars.top, size, size),
                      (Sprite){SPRITE_ORNAMENT, .variant = CELL_YELLOW - CELL_RED},
                      i < match->wins[side] ? OPAQUE_ALPHA : 45);
}

static void paint_score(Canvas *canvas, RECT box, const Match *match, int side, int size)
{
    paint_text(canvas, box, words_score(&match->plays[side].engine.common.score), size, INK_STRONG,
               ALIGN_RIGHT);
}

static void paint_wide_plate(Canvas *canvas, const Match *match, int side, bool leaves_footer)
{
    const RECT column = side_column(canvas, side, 2, leaves_footer ? 2 : 450, 26);
    const RECT plate = rect_centred(column, stage_px(canvas, 300), rect_height(column));
    const RECT row = panel_row(canvas, plate, 3, 20);
    paint_panel(canvas, plate);
    paint_text(canvas, rect_column(row, 0, 3, 0), words_player(&match->setup, side), 13, INK_GOLD,
               ALIGN_LEFT);
    paint_wins(canvas, rect_column(row, 1, 3, 0), match, side, ALIGN_CENTRE);
    paint_score(canvas, rect_column(row, 2, 3, 0), match, side, 13);
}

/* Under the tray, or at the top of the stage when the footer needs that room. */
static RECT narrow_plate(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer)
{
    RECT plate = side_column(canvas, side, setup->side_count, 2, leaves_footer ? 38 : 42);
    InflateRect(&plate, -stage_px(canvas, 3), 0);
    const int top = floor_px(canvas, setup, leaves_footer) + stage_px(canvas, 28);
    const int footer = stage_rect(canvas, 0, 426, 0, 0).top;
    return leaves_footer && top + rect_height(plate) > footer
               ? plate
               : rect_moved(plate, 0, top - plate.top);
}

/* Team-mates who stand together share one panel. */
static void paint_team_panels(Canvas *canvas, const Setup *setup, bool leaves_footer)
{
    for (int first = 0, last = 0; first < setup->side_count; first = ++last) {
        while (last + 1 < setup->side_count &&
               setup->sides[last + 1].team == setup->sides[first].team)
            last++;
        RECT panel = narrow_plate(canvas, setup, first, leaves_footer);
        panel.right = narrow_plate(canvas, setup, last, leaves_footer).right;
        paint_panel(canvas, panel);
    }
}

/* Takes so many pixels off the left of `row`, and returns them. */
static RECT take_left(RECT *row, int width_px)
{
    row->left += width_px;
    return (RECT){row->left - width_px, row->top, row->left, row->bottom};
}

static void paint_narrow_plate(Canvas *canvas, const Match *match, int side, bool leaves_footer)
{
    const Setup *const setup = &match->setup;
    const Play *const play = &match->plays[side];
    const RECT plate = narrow_plate(canvas, setup, side, leaves_footer);
    RECT upper = panel_row(canvas, plate, 4 - leaves_footer, 17);
    RECT lower = panel_row(canvas, plate, 23 - 3 * leaves_footer, 15);

    paint_side_badge(canvas, take_left(&upper, rect_height(upper)), setup, side);
    take_left(&upper, stage_px(canvas, 4));
    paint_text(canvas, take_left(&upper, rect_width(upper) * 2 / 3), words_player(setup, side), 13,
               INK_GOLD, ALIGN_LEFT);
    paint_wins(canvas, upper, match, side, ALIGN_RIGHT);

    const RECT label = take_left(&lower, stage_px(canvas, 50));
    const RECT badge = take_left(&lower, rect_height(lower));
    if (match->phase == ROUND_ON && !play_is_over(play)) {
        paint_text(canvas, label, say(IDS_ATTACKS), 11, INK_FAINT, ALIGN_LEFT);
        paint_side_badge(canvas, badge, setup, play->attacker.target);
    }
    paint_score(canvas, lower, match, side, 11);
}

/* What a side has in hand against its target: an all clear, or a gauge of lines. */
static void paint_reserve(Canvas *canvas, RECT above, const SideView *view, Millis round_time)
{
    const Attacker *const attacker = &view->play->attacker;
    if (!attacker->all_clear && attacker->gauge == 0)
        return;
    const int width =
        view->is_narrow ? max_int(rect_width(above), stage_px(canvas, 36)) : stage_px(canvas, 62);
    paint_banner(
        canvas,
        rect_at(above.left, above.bottom + stage_px(canvas, 6), width, stage_px(canvas, 36)),
        attacker->all_clear ? say(IDS_ALL_CLEAR_READY)
                            : say(IDS_GAUGE, attack_blocks_for_gauge(attacker->gauge, round_time)),
        11, ink_colour(canvas, INK_GOLD));
}

static void paint_verdict(Canvas *canvas, Well well, const Match *match, int side)
{
    const Setup *const setup = &match->setup;
    const Ending ending = match->plays[side].engine.common.ending;
    const Wide why = is_narrow(setup) ? wide_of(L"") : say(IDS_ENDING_NONE + (int)ending);
    if (match->phase != ROUND_OVER) {
        if (ending != ENDING_NONE && match->phase == ROUND_ON)
            paint_placard(canvas, well, say(IDS_SIDE_OUT), why, INK_ALERT);
    } else if (match->winning_team == setup->sides[side].team) {
        paint_placard(canvas, well, say(IDS_ROUND_WON), wide_of(L""), INK_GOLD);
    } else {
        paint_placard(canvas, well, say(match->winning_team == DRAWN ? IDS_DRAW : IDS_ROUND_LOST),
                      why, INK_ALERT);
    }
}

void paint_versus(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES],
                  const ViewOptions *options)
{
    const Setup *const setup = &match->setup;
    const Millis round_time = match_round_time(match);
    if (is_narrow(setup))
        paint_team_panels(canvas, setup, options->leaves_footer);
    for (int side = 0; side < setup->side_count; side++) {
        const Well well = versus_well(canvas, setup, side, options->leaves_footer);
        if (is_narrow(setup))
            paint_narrow_plate(canvas, match, side, options->leaves_footer);
        else
            paint_wide_plate(canvas, match, side, options->leaves_footer);
        paint_reserve(canvas, paint_side(canvas, well, &views[side]).right, &views[side],
                      round_time);
        paint_verdict(canvas, well, match, side);
    }
    if (attack_points_per_block(round_time) < attack_points_per_block(0) && !options->leaves_footer)
        paint_banner(canvas, stage_rect(canvas, 240, 4, 160, 22), say(IDS_MARGIN_TIME), 13,
                     ink_colour(canvas, INK_ALERT));
}
