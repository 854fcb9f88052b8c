/* The practice screen's picture: the field with its advice, the verdict and the status line. */
#include "win32/studio/desk.h"

Well desk_well(const Canvas *canvas)
{
    return solo_well(canvas, desk_play()->game, true);
}

static void paint_verdict(Canvas *canvas, Well well)
{
    if (desk.verdict == VERDICT_SOLVED)
        paint_placard(canvas, well, say(IDS_PUZZLE_SOLVED),
                      desk_has_next_puzzle() ? say(IDS_ENTER_GOES_ON) : wide_of(L""), INK_GOLD);
    else if (desk.verdict == VERDICT_FAILED || play_is_over(desk_play()))
        paint_placard(canvas, well, say(desk.verdict ? IDS_PUZZLE_FAILED : IDS_GAME_OVER),
                      say(IDS_UNDO_OR_RETRY), INK_ALERT);
}

static void paint_status(Canvas *canvas)
{
    const RECT footer = stage_rect(canvas, 12, 428, 616, 49);
    const int usual = desk_is_in_course() ? IDS_PUZZLE_STATUS : IDS_STUDIO_STATUS;
    paint_panel(canvas, footer);
    paint_text(canvas, panel_row(canvas, footer, 2, 17),
               desk.status.text[0] ? desk.status : say(usual), 11,
               desk.status.text[0] ? INK_GOLD : INK_FAINT, ALIGN_CENTRE);
}

void desk_paint(const App *app, Canvas *canvas)
{
    const Play *const play = desk_play();
    const Well well = desk_well(canvas);
    const View view = {play, &desk.show.effects[0], &app->settings, app_is_calm(app),
                       desk_previews()};
    const Wings wings = paint_side(canvas, well, &view);
    desk_paint_later_pairs(canvas, wings.right);
    for (Mark mark = MARK_ADVISED; mark <= MARK_REGRETTED; mark++)
        if (desk.has_move[mark])
            painter_of(play->game)->paint_move(canvas, well, play, &desk.moves[mark], mark);
    const int chain_in_reach = desk_paint_chain_in_reach(canvas, well);
    desk_paint_notes(canvas, well, wings.left, chain_in_reach);
    paint_verdict(canvas, well);
    paint_status(canvas);
}
