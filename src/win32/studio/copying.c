/* The commands that take something out of the practice screen. */
#include "win32/studio/practice_screen.h"

#include "win32/app_settings.h"
#include "win32/sharing/sharing.h"
#include "win32/system/clipboard.h"
#include "win32/view/effect_triggers.h"
#include "win32/view/match_view.h"

#include <stdlib.h>

static WrittenLink write_link(const PracticeScreen *self, int command)
{
    switch (command) {
    case IDM_COPY_POSITION:
        return practice_copy_position(self->practice);
    case IDM_COPY_GAME:
        return practice_copy_game(self->practice);
    case IDM_COPY_PAGE:
        return practice_copy_page(self->practice);
    case IDM_COPY_SOLUTION:
        return plan_copy(&self->advice.plan, self->practice);
    default:
        return plan_search_copy(self->advice.search);
    }
}

static Wide words_copied(const PracticeScreen *self, LinkFormat format)
{
    if (practice_has_fever(self->practice))
        return say(format == FORMAT_ROWS ? IDS_COPIED_FEVER_ROWS : IDS_COPIED_FEVER_LINK);
    return say(format == FORMAT_ROWS ? IDS_COPIED_ROWS : IDS_COPIED_LINK);
}

void copy_as_link(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    if (command == IDM_COPY_SOLUTIONS && practice_has_chains(self->practice)) {
        self->status = say(IDS_ONLY_IN_LINES);
        return;
    }
    if ((command == IDM_COPY_SOLUTION || command == IDM_COPY_SOLUTIONS) &&
        advice_solution_count(self) == 0) {
        self->status = say(IDS_FIND_FIRST);
        return;
    }
    const WrittenLink written = write_link(self, command);
    if (written.text && clipboard_write(screen->app->window, written.text)) {
        self->status = words_copied(self, written.format);
        const bool left_pages_out =
            written.format == FORMAT_ROWS && practice_page_count(self->practice) > 1;
        if ((command == IDM_COPY_POSITION || command == IDM_COPY_GAME) && !left_pages_out)
            self->work->has_uncopied_edits = practice_has_edits_on_other_pages(self->practice);
    } else {
        self->status = say(IDS_COPY_FAILED);
    }
    free(written.text);
}

/* The well with NEXT, and the rows above and below it. */
static RECT field_with_next(const PracticeScreen *self, const Canvas *canvas, Well well)
{
    const Painter *const painter = painter_of(practice_play(self->practice)->game);
    const int margin = stage_px(canvas, 9);
    const int wing = stage_px(canvas, WING_GAP) + well.cell * painter->wing_percent / 100;
    RECT part = rect_grown(well.box, margin);
    part.right += wing;
    part.top -= (practice_has_chains(self->practice) ? 1 : 2) * well.cell;
    part.bottom += practice_garbage_row(self->practice) ? well.cell + margin / 3 : -margin / 3;
    return part;
}

void copy_picture(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    const Canvas *const canvas = &screen->app->canvas;
    self->status =
        share_picture(screen->app, field_with_next(self, canvas, practice_well(self, canvas)));
}

enum { STILL_FRAMES_BEFORE = 15, FRAMES_AFTER = 35 };

static void hear_filmed(void *effects, const Play *play, const Event *event)
{
    effects_hear(effects, play, event);
}

static Sky advance_film(void *context, int frame)
{
    PracticeScreen *const self = context;
    Play *const play = &self->filmed.play;
    if (frame >= STILL_FRAMES_BEFORE) {
        play_advance(play, play->now + GIF_FRAME_MS,
                     (Listener){hear_filmed, &self->filmed.effects});
        effects_tick(&self->filmed.effects, play, GIF_FRAME_MS);
    }
    Sky sky = USUAL_SKY;
    sky.festivity = festivity_of(&self->filmed.effects);
    return sky;
}

static RECT paint_film(const void *context, Canvas *canvas)
{
    const PracticeScreen *const self = context;
    const App *const app = self->screen.app;
    const Well well = solo_well(canvas, self->filmed.play.game, false);
    const SideView view = {&self->filmed.play, &self->filmed.effects, &app->settings,
                           app_reduces_motion(app), .shows_top_row = true};
    painter_of(view.play->game)->paint_field(canvas, well, &view);
    RECT part = rect_grown(well.box, stage_px(canvas, 12));
    part.top -= well.cell;
    return part;
}

void save_chain_gif(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    if (!practice_chain_beginning(self->practice, &self->filmed.play)) {
        self->status = say(IDS_NO_CHAIN_TO_SAVE);
        return;
    }
    self->filmed.effects = effects_none();
    Play end = self->filmed.play;
    int frames = STILL_FRAMES_BEFORE + FRAMES_AFTER;
    for (; play_deadline(&end) != NEVER; frames++)
        play_advance(&end, end.now + GIF_FRAME_MS, NO_LISTENER);
    share_gif(screen->app, (Film){{800, 600}, frames, advance_film, paint_film, self},
              wide_of(L"chain"));
}
