/* Two fields side by side, each with its player, its score and its wins. */
#include "win32/paint/show.h"

#include "win32/paint/words.h"

static void paint_nameplate(Canvas *canvas, const Match *match, int side, bool leaves_footer)
{
    const RECT plate = stage_rect(canvas, 10 + 320 * side, leaves_footer ? 2 : 450, 300, 26);
    paint_panel(canvas, plate);
    const RECT row = panel_row(canvas, plate, 3, 20);
    paint_text(canvas, rect_column(row, 0, 3, 0), words_player(&match->setup, side), 13, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, rect_column(row, 2, 3, 0),
               words_score(&match->plays[side].engine.standing.score), 13, INK_STRONG, ALIGN_RIGHT);

    const int rounds = match->setup.rounds_to_win;
    const int size = min_int(rect_height(row), rect_width(row) / 3 / rounds);
    const RECT stars = rect_centred(row, rounds * size, size);
    for (int i = 0; i < rounds; i++)
        canvas_sprite(canvas, rect_at(stars.left + i * size, stars.top, size, size),
                      (Sprite){SPRITE_ORNAMENT, .variant = CELL_YELLOW - CELL_RED},
                      i < match->wins[side] ? OPAQUE_ALPHA : 45);
}

/* What a side has in hand against the other: an all clear, or a gauge of lines. */
static void paint_reserve(Canvas *canvas, RECT next, const Attacker *attacker, Millis round_time)
{
    if (!attacker->all_clear && attacker->gauge == 0)
        return;
    const RECT box = rect_at(next.left, next.bottom + stage_px(canvas, 6), stage_px(canvas, 62),
                             stage_px(canvas, 36));
    paint_banner(canvas, box,
                 attacker->all_clear
                     ? say(IDS_ALL_CLEAR_READY)
                     : say(IDS_GAUGE, attack_blocks_for_gauge(attacker->gauge, round_time)),
                 11, ink_colour(canvas, INK_GOLD));
}

static void paint_verdict(Canvas *canvas, Well well, const Match *match, int side)
{
    const Ending ending = match->plays[side].engine.standing.ending;
    if (match->round_winner == side)
        paint_placard(canvas, well, say(IDS_ROUND_WON), wide_of(L""), INK_GOLD);
    else
        paint_placard(canvas, well, say(match->round_winner == DRAWN ? IDS_DRAW : IDS_ROUND_LOST),
                      say(IDS_ENDING_NONE + (int)ending), INK_ALERT);
}

void paint_versus(Canvas *canvas, const Match *match, const View views[MOST_SIDES],
                  const Staging *staging)
{
    const Millis round_time = match->plays[0].now;
    for (int side = 0; side < MOST_SIDES; side++) {
        const Well well = match_well(canvas, match, side, staging->leaves_footer);
        paint_nameplate(canvas, match, side, staging->leaves_footer);
        paint_reserve(canvas, paint_side(canvas, well, &views[side]).right, &match->attackers[side],
                      round_time);
        if (match->phase == ROUND_OVER)
            paint_verdict(canvas, well, match, side);
    }
    if (attack_points_per_block(round_time) < attack_points_per_block(0) && !staging->leaves_footer)
        paint_banner(canvas, stage_rect(canvas, 240, 4, 160, 22), say(IDS_MARGIN_TIME), 13,
                     ink_colour(canvas, INK_ALERT));
}
