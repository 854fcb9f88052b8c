/* The practice screen's picture: the field with its advice, the verdict and the status line. */
#include "win32/studio/practice_screen.h"

#include "win32/app_settings.h"
#include "win32/paint/verdicts.h"

enum { HINTED_MOVES = 3 };

/* A chain game has room above for row 13 and the tray, and a fumen below for its garbage row. */
Well practice_well(const PracticeScreen *self, const Canvas *canvas)
{
    if (practice_has_chains(self->practice))
        return well_in(stage_rect(canvas, 218, 68, 204, 352), FIELD_WIDTH, FIELD_VISIBLE_HEIGHT);
    if (!practice_garbage_row(self->practice))
        return solo_well(canvas, practice_play(self->practice)->game, true);
    return well_in(stage_rect(canvas, 218, 66, 204, 334), BOARD_WIDTH, BOARD_VISIBLE_HEIGHT);
}

static void paint_garbage_row(Canvas *canvas, Well well, const Tile *row)
{
    const int gap = stage_px(canvas, WELL_BORDER + 2);
    const Well below = {
        rect_at(well.box.left, well.box.bottom + gap, rect_width(well.box), well.cell), well.cell};
    paint_rounded(canvas, rect_grown(below.box, stage_px(canvas, 1)), stage_px(canvas, 2),
                  ink_colour(canvas, INK_EDGE));
    canvas_fill(canvas, below.box, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    for (int x = 0; x < BOARD_WIDTH; x++)
        if (row[x] != TILE_NONE)
            canvas_sprite(canvas, well_cell(below, (float)x, 0), lines_painter.sprite_of(row[x]),
                          OPAQUE_ALPHA);
}

static void paint_advice(const PracticeScreen *self, Canvas *canvas, Well well)
{
    const Advice *const advice = &self->advice;
    const Play *const play = practice_play(self->practice);
    const WastedKeys *const wasted = practice_wasted_keys(self->practice);
    const bool shows_all =
        advice->kind == ADVICE_SOLUTIONS || advice->kind == ADVICE_FOR_PERFECT_CLEAR;
    if (advice->kind == ADVICE_OF_REVIEW && plan_next_move(&advice->plan, self->practice))
        painter_of(play->game)->paint_move(canvas, well, play, &advice->regretted, MARK_REGRETTED);
    paint_plan(self, canvas, well, wasted ? &wasted->plan : &advice->plan,
               shows_all ? PLAN_MOST_MOVES : HINTED_MOVES);
}

/* It stands high in the field, and only until the next piece, since play may go on. */
static void paint_built(const PracticeScreen *self, Canvas *canvas, Well well)
{
    const int width = rect_width(well.box);
    const RECT upper = rect_at(well.box.left, well.box.top + width / 3, width, width / 4);
    if (!practice_has_just_built(self->practice))
        return;
    paint_banner(canvas, upper, say(IDS_TARGET_BUILT), 32, ink_colour(canvas, INK_GOLD));
    paint_banner(canvas, rect_at(upper.left, upper.bottom, width, width / 8), say(IDS_ENTER_DEALS),
                 14, ink_colour(canvas, INK_STRONG));
}

static void paint_verdict(const PracticeScreen *self, Canvas *canvas, Well well,
                          const SideView *view)
{
    paint_built(self, canvas, well);
    if (self->verdict == VERDICT_SOLVED)
        paint_triumph(canvas, well, view, say(IDS_PUZZLE_SOLVED),
                      has_next_puzzle(self) ? say(IDS_ENTER_GOES_ON) : wide_of(L""));
    else if (self->verdict == VERDICT_FAILED || play_is_over(practice_play(self->practice)))
        paint_placard(canvas, well, say(self->verdict ? IDS_PUZZLE_FAILED : IDS_GAME_OVER),
                      say(self->verdict ? IDS_ENTER_TRIES_AGAIN : IDS_UNDO_OR_RETRY), INK_ALERT);
}

static void paint_status(const PracticeScreen *self, Canvas *canvas)
{
    const RECT footer = stage_spread(canvas, 12, 428, 616, 49);
    bool is_news;
    const Wide status = status_line(self, &is_news);
    paint_panel(canvas, footer);
    paint_text(canvas, panel_row(canvas, footer, 2, 17), status, 11, is_news ? INK_GOLD : INK_FAINT,
               ALIGN_CENTRE);
}

void paint_practice(const Screen *screen, Canvas *canvas)
{
    const PracticeScreen *const self = (const PracticeScreen *)screen;
    const Play *const play = practice_play(self->practice);
    const Well well = practice_well(self, canvas);
    const SideView view = {play,
                           &self->effects,
                           &screen->app->settings,
                           app_reduces_motion(screen->app),
                           .most_previews = count_previews(self),
                           .shows_top_row = true};
    const SidePanels panels = paint_side(canvas, well, &view);
    painter_of(play->game)->paint_incoming(canvas, well, &view);
    paint_later_pairs(self, canvas, panels.right);
    const Tile *const garbage_row = practice_garbage_row(self->practice);
    if (garbage_row)
        paint_garbage_row(canvas, well, garbage_row);
    paint_target(self, canvas, well);
    paint_advice(self, canvas, well);
    const int steps_in_reach = paint_chain_in_reach(self, canvas, well);
    paint_notes_panel(self, canvas, well, panels.left, steps_in_reach);
    paint_verdict(self, canvas, well, &view);
    paint_status(self, canvas);
}
