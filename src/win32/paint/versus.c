/* Two to four fields side by side, under the round's clock. */
#include "win32/paint/match_painter.h"

#include "win32/paint/incoming.h"
#include "win32/paint/story_words.h"
#include "win32/paint/throws.h"
#include "win32/paint/verdicts.h"
#include "win32/paint/words.h"

enum { WIDEST_WELL = 164, CLOCK_HEIGHT = 20 };

/* Beside a narrow well: the Lines meter, the gap before NEXT, and a margin. */
enum { NARROW_TRIMMINGS = METER_ROOM + NARROW_WING_GAP + 2 };

/* Above a well: the tray and the entering pair, or the rows above the field and a warning sign. */
static int rows_with_room_above(const Painter *painter)
{
    return painter->rows + max_int(painter->spare_rows, TRAY_ROWS);
}

RECT side_column(const Canvas *canvas, int side, int side_count, int y, int height)
{
    return rect_column(stage_row(canvas, 2, y, height), side, side_count, 0);
}

static bool is_narrow(const Setup *setup)
{
    return setup->side_count > 2;
}

/* How far down the stage a match may reach. */
static int lowest_y(bool leaves_footer)
{
    return leaves_footer ? 425 : 477;
}

/* The side's column, from under the clock down to the plates. Two wells leave the clock room
 * between them. */
static RECT room_of(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer)
{
    const int top = is_narrow(setup) ? CLOCK_HEIGHT + 10 : 8;
    const int floor = lowest_y(leaves_footer) - plate_height(setup) - PLATE_GAP;
    return side_column(canvas, side, setup->side_count, top, floor - top);
}

static int cell_px(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer)
{
    const Painter *const painter = painter_of(setup->sides[side].game);
    const RECT room = room_of(canvas, setup, 0, leaves_footer);
    const int widest = is_narrow(setup)
                           ? 100 * (rect_width(room) - stage_px(canvas, NARROW_TRIMMINGS)) /
                                 (100 * painter->columns + painter->wing_percent)
                           : stage_px(canvas, WIDEST_WELL) / painter->columns;
    return max_int(min_int(widest, rect_height(room) / rows_with_room_above(painter)), 1);
}

/* Narrow wells are short, so their floor rises until they stand in the middle of the stage. */
static int floor_px(const Canvas *canvas, const Setup *setup, bool leaves_footer)
{
    const RECT room = room_of(canvas, setup, 0, leaves_footer);
    int tallest = 0;
    for (int side = 0; side < setup->side_count; side++)
        tallest = max_int(tallest, cell_px(canvas, setup, side, leaves_footer) *
                                       rows_with_room_above(painter_of(setup->sides[side].game)));
    return room.bottom - (is_narrow(setup) ? (rect_height(room) - tallest) * 2 / 3 : 0);
}

Well versus_well(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer)
{
    const Painter *const painter = painter_of(setup->sides[side].game);
    const RECT room = room_of(canvas, setup, side, leaves_footer);
    const int cell = cell_px(canvas, setup, side, leaves_footer);
    const int width = cell * painter->columns, height = cell * painter->rows;
    const int with_trimmings =
        width + cell * painter->wing_percent / 100 + stage_px(canvas, NARROW_TRIMMINGS);
    const int left = is_narrow(setup)
                         ? rect_centred(room, with_trimmings, 0).left + stage_px(canvas, METER_ROOM)
                         : rect_centred(room, width, 0).left;
    return (Well){rect_at(left, floor_px(canvas, setup, leaves_footer) - height, width, height),
                  cell};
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
        attacker->all_clear
            ? say(IDS_ALL_CLEAR_READY)
            : say(IDS_GAUGE, attack_blocks_for_gauge(attacker->gauge, attacker->price, round_time)),
        11, ink_colour(canvas, INK_GOLD));
}

static Wide words_why_out(const Match *match, int side)
{
    const Ending ending = match->plays[side].engine.common.ending;
    if (match->faults[side] != BOT_IS_SOUND)
        return words_bot_fault(match->faults[side], L"\n");
    return is_narrow(&match->setup) || ending == ENDING_QUIT /* a forfeit */
               ? wide_of(L"")
               : say(IDS_ENDING_NONE + (int)ending);
}

static void paint_verdict(Canvas *canvas, Well well, const Match *match, int side,
                          const SideView *view)
{
    const Setup *const setup = &match->setup;
    const Ending ending = match->plays[side].engine.common.ending;
    const Wide why = words_why_out(match, side);
    if (match->phase != ROUND_OVER) {
        if (ending != ENDING_NONE && match->phase == ROUND_ON)
            paint_placard(canvas, well, say(IDS_SIDE_OUT), why, INK_ALERT);
    } else if (match->winning_team == setup->sides[side].team) {
        paint_triumph(canvas, well, view,
                      say(match->ending == ENDING_GOAL ? IDS_MATCH_WON : IDS_ROUND_WON),
                      wide_of(L""));
    } else {
        paint_placard(canvas, well, say(match->winning_team == DRAWN ? IDS_DRAW : IDS_ROUND_LOST),
                      why, INK_ALERT);
    }
}

/* It makes blocks cheaper, and under some rules the attacks of Lines larger. */
static bool is_margin_time(const Match *match)
{
    for (int side = 0; side < match->setup.side_count; side++) {
        const Play *const play = &match->plays[side];
        if (play->game == GAME_LINES && play->engine.lines.attack_permille > PERMILLE)
            return true;
        if (games[play->game].garbage == GARBAGE_IN_BLOCKS &&
            price_at(play->attacker.price, match_round_time(match)) < play->attacker.price.points)
            return true;
    }
    return false;
}

static void paint_clock(Canvas *canvas, const Match *match, bool shows_time)
{
    const bool is_margin = is_margin_time(match);
    Wide text = shows_time ? words_time(match_round_time(match)) : wide_of(L"");
    if (is_margin)
        wide_append(&text, L"  ", say(IDS_MARGIN_TIME).text);
    if (!text.text[0])
        return;
    const int width = is_margin ? 136 : 58;
    const RECT panel = stage_rect(canvas, (STAGE_WIDTH - width) / 2, 4, width, CLOCK_HEIGHT);
    paint_panel(canvas, panel);
    paint_text(canvas, rect_grown(panel, -stage_px(canvas, 2)), text, 13,
               is_margin ? INK_ALERT : INK_STRONG, ALIGN_CENTRE);
}

/* Under the clock. Two wells leave only the room between their trays. */
static void paint_stage_rules(Canvas *canvas, const Setup *setup)
{
    const Wide between = is_narrow(setup) ? say(IDS_BETWEEN_RULES) : wide_of(L"\n");
    const Wide rules =
        words_stage_rules(setup->ticket.stage, setup->ticket.difficulty, between.text);
    const int width = is_narrow(setup) ? 400 : 148;
    paint_banner(canvas,
                 stage_rect(canvas, (STAGE_WIDTH - width) / 2, CLOCK_HEIGHT + 7, width,
                            2 + 16 * wide_line_count(&rules)),
                 rules, 13, ink_colour(canvas, INK_GOLD));
}

/* One at each side of the clock. */
static void paint_stage_deeds(Canvas *canvas, const Match *match)
{
    for (int star = 1; star < STAGE_STARS; star++) {
        const RECT panel = stage_rect(canvas, star == 1 ? 88 : 392, 4, 160, CLOCK_HEIGHT);
        paint_panel(canvas, panel);
        paint_deed(canvas, panel_row(canvas, panel, 2, 16), match, star);
    }
}

void paint_versus(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES],
                  const ViewOptions *options)
{
    const Setup *const setup = &match->setup;
    Well wells[MOST_SIDES] = {0};
    paint_clock(canvas, match, options->settings->values[SETTING_LIVE_FIGURES]);
    if (setup_is_story(setup))
        paint_stage_rules(canvas, setup);
    if (setup_is_story(setup) && !setup->ticket.is_helped)
        paint_stage_deeds(canvas, match);
    for (int side = 0; side < setup->side_count; side++)
        wells[side] = versus_well(canvas, setup, side, options->leaves_footer);
    const int plates_top =
        floor_px(canvas, setup, options->leaves_footer) + stage_px(canvas, PLATE_GAP);
    RECT below_plates = stage_row(canvas, 0, 0, lowest_y(options->leaves_footer));
    below_plates.top = plates_top + stage_px(canvas, plate_height(setup));
    paint_players(canvas, match, wells, views, below_plates);
    for (int side = 0; side < setup->side_count; side++) {
        paint_reserve(canvas, paint_side(canvas, wells[side], &views[side]).right, &views[side],
                      match_round_time(match));
        paint_verdict(canvas, wells[side], match, side, &views[side]);
    }
    paint_plates(canvas, match, views, plates_top);
    paint_last_words(canvas, match, wells);
    paint_throws(canvas, setup, wells, views);
    for (int side = 0; side < setup->side_count; side++) /* last, so that no splash hides it */
        painter_of(views[side].play->game)->paint_incoming(canvas, wells[side], &views[side]);
}
