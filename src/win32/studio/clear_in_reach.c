/* Noticing that the pieces in view can make a perfect clear. */
#include "win32/studio/practice_screen.h"

void clear_in_reach_drop(ClearInReach *reach)
{
    plan_search_close(reach->search);
    *reach = (ClearInReach){0};
}

void clear_in_reach_think(PracticeScreen *self)
{
    ClearInReach *const reach = &self->reach;
    const Play *const play = practice_play(self->practice);
    if (!self->work->shows_reach || practice_has_chains(self->practice) || has_goal(self) ||
        !play_has_piece(play)) {
        clear_in_reach_drop(reach);
        return;
    }
    const uint32_t position = plan_begin(self->practice).from;
    if (position != reach->position || play->engine.lines.hold_used != reach->hold_used) {
        clear_in_reach_drop(reach);
        reach->position = position;
        reach->hold_used = play->engine.lines.hold_used;
        plan_search_open(&reach->search, self->practice, SEEK_FIRST);
    }
    if (!reach->search || !plan_search_slice(reach->search))
        return;
    if (plan_search_found(reach->search).count > 0) {
        const Plan plan = plan_search_plan(reach->search, 0);
        reach->pieces = plan_meets_garbage(&plan, self->practice) ? 0 : plan.count;
    }
    plan_search_close(reach->search);
    reach->search = NULL;
}
