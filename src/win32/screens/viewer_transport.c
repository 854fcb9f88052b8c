#include "win32/screens/viewer_parts.h"

enum { FASTEST_QUARTERS = 32, JUST_PASSED_MS = 700 };

void viewer_seek(ViewerScreen *self, Millis to)
{
    playback_seek(&self->playback, to);
    match_view_jump(&self->view, viewer_match(self));
}

void viewer_play_on(ViewerScreen *self, Millis passed)
{
    const Match *const match = viewer_match(self);
    self->leftover_quarters += passed * self->speed_quarters;
    self->view.silent = self->speed_quarters > 2 * NORMAL_QUARTERS;
    playback_advance(&self->playback, match->now + self->leftover_quarters / NORMAL_QUARTERS,
                     self->observer);
    self->leftover_quarters %= NORMAL_QUARTERS;
    match_view_tick(&self->view, match, passed);
    if (playback_at_end(&self->playback) &&
        (match->ending == ENDING_NONE ||
         self->view.since_end > (match->ending == ENDING_GOAL ? CELEBRATION_MS : AFTERGLOW_MS)))
        self->playing = false;
}

void viewer_toggle_playing(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    const bool at_end = playback_at_end(&self->playback);
    if (at_end)
        viewer_seek(self, 0);
    self->playing = at_end || !self->playing;
    screen->app->now = clock_now();
}

void viewer_step(Screen *screen, int direction)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->playing = false;
    playback_step(&self->playback, direction > 0);
    match_view_jump(&self->view, viewer_match(self));
}

void viewer_change_speed(Screen *screen, int direction)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->speed_quarters = clamp_int(
        direction > 0 ? self->speed_quarters * 2 : self->speed_quarters / 2, 1, FASTEST_QUARTERS);
}

/* While it plays, going back passes over a mark that was just reached, or it could never be
 * left. */
void viewer_jump_to_mark(Screen *screen, int direction)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const bool forwards = direction > 0;
    const Millis just_passed =
        self->playing && !forwards ? JUST_PASSED_MS * self->speed_quarters / NORMAL_QUARTERS : 0;
    const Highlight *const mark = highlights_next_mark(
        &self->highlights, self->side, viewer_match(self)->now - just_passed, forwards);
    if (mark)
        viewer_seek(self, mark->from);
    else
        viewer_say(self, say(forwards ? IDS_NO_LATER_MARK : IDS_NO_EARLIER_MARK));
}
