/* The practice screen's picture: the field with its advice, the verdict and the status line. */
#include "win32/studio/practice_screen.h"

#include "win32/app_settings.h"
#include "win32/paint/verdicts.h"

Well practice_well(const PracticeScreen *self, const Canvas *canvas)
{
    return solo_well(canvas, practice_play(self->practice)->game, true);
}

static void paint_verdict(const PracticeScreen *self, Canvas *canvas, Well well,
                          const SideView *view)
{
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
    const int usual = is_course_puzzle(self) ? IDS_PUZZLE_STATUS : IDS_STUDIO_STATUS;
    paint_panel(canvas, footer);
    paint_text(canvas, panel_row(canvas, footer, 2, 17),
               self->status.text[0] ? self->status : say(usual), 11,
               self->status.text[0] ? INK_GOLD : INK_FAINT, ALIGN_CENTRE);
}

void paint_practice(const Screen *screen, Canvas *canvas)
{
    const PracticeScreen *const self = (const PracticeScreen *)screen;
    const Play *const play = practice_play(self->practice);
    const Well well = practice_well(self, canvas);
    const SideView view = {play, &self->effects, &screen->app->settings,
                           app_reduces_motion(screen->app), .most_previews = count_previews(self)};
    const SidePanels panels = paint_side(canvas, well, &view);
    painter_of(play->game)->paint_incoming(canvas, well, &view);
    paint_later_pairs(self, canvas, panels.right);
    for (Mark mark = MARK_ADVISED; mark <= MARK_REGRETTED; mark++)
        if (self->has_move[mark])
            painter_of(play->game)->paint_move(canvas, well, play, &self->moves[mark], mark);
    const int chain_in_reach = paint_chain_in_reach(self, canvas, well);
    paint_notes_panel(self, canvas, well, panels.left, chain_in_reach);
    paint_verdict(self, canvas, well, &view);
    paint_status(self, canvas);
}
