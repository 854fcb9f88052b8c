/* Taking back what a key did, when it turns out to be the start of a shortcut such as Ctrl+Z. */
#include "practice_state.h"

void practice_set_checkpoint(Practice *practice)
{
    if (practice->checkpoint.is_set || practice->pending != PENDING_NONE)
        return;
    const int next = min_int(practice->current + 1, practice->history_count - 1);
    practice->checkpoint = (Checkpoint){true, practice->now, practice->current,
                                        practice->history_count, practice->history[next]};
}

void practice_drop_checkpoint(Practice *practice)
{
    practice->checkpoint.is_set = false;
}

void practice_return_to_checkpoint(Practice *practice)
{
    const Checkpoint *const before = &practice->checkpoint;
    if (before->is_set && practice->current <= before->current + 1) {
        practice->now = before->now;
        practice->current = before->current;
        practice->history_count = before->history_count;
        if (before->current + 1 < before->history_count)
            practice->history[before->current + 1] = before->next;
        practice->pending = PENDING_NONE;
    }
    practice_drop_checkpoint(practice);
    snapshot_release_buttons(&practice->now);
}
