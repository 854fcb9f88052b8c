/* Going back to where play began, with the same pieces or with new ones. */
#include "practice_state.h"

/* In a drill of seed chains, each seed is a new start. */
int history_start_of_play(const Practice *practice, int index)
{
    const Snapshot *const history = practice->history;
    const bool drills_seeds = practice_seed_drill(practice).steps > 0;
    while (index > 0 && history[index].origin == ORIGIN_PLAY &&
           !(drills_seeds && fever_changed_field(&history[index - 1].play, &history[index].play)))
        index--;
    return index;
}

void practice_rewind(Practice *practice)
{
    practice_finish(practice);
    history_restore(practice, history_start_of_play(practice, practice->current));
}

void practice_deal_anew(Practice *practice)
{
    if (practice->has_target && !practice_has_chains(practice))
        practice_deal_for_target(practice);
    else
        queue_deal_anew(practice);
    edit_commit(practice, ORIGIN_DEAL);
}

void practice_restart(Practice *practice, bool new_pieces)
{
    practice_finish(practice);
    const int last = practice->current;
    practice_end_attempt(practice);
    practice_rewind(practice);
    if (!new_pieces ||
        (practice->now.goal.kind != GOAL_NONE && practice->now.queue_source != QUEUE_FROM_PATTERN))
        return;
    practice->current = last;
    practice_deal_anew(practice);
}
