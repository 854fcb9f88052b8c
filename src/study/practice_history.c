/* Undo and redo. The history is a list of snapshots, each taken when the field was still. */
#include "practice_state.h"

#include <stdlib.h>

static bool make_room(Practice *practice, int index)
{
    if (index < practice->history_capacity)
        return true;
    Snapshot *const grown = realloc(practice->history, 2 * (size_t)index * sizeof *grown);
    if (!grown)
        return false;
    practice->history = grown;
    practice->history_capacity = 2 * index;
    return true;
}

void history_replace(Practice *practice)
{
    practice->now.serial = ++practice->last_serial;
    practice->history[practice->current] = practice->now;
}

void history_add(Practice *practice)
{
    if (practice->history_count == 0)
        practice->current = 0;
    else if (make_room(practice, practice->current + 1))
        practice->current++;
    else
        /* Memory ran out, so this snapshot replaces the last one, and no single placement leads to
         * it. */
        practice->now.placed = false;
    history_replace(practice);
    practice->history_count = practice->current + 1;
    practice->in_stroke = false;
}

void history_recall(Practice *practice, int index)
{
    const Play present = practice->now.play;
    practice->now = practice->history[index];
    practice->now.play.controls.handling = present.controls.handling;
    snapshot_family(&practice->now)->take_rules(&practice->now.play.engine, &present.engine);
}

void history_restore(Practice *practice, int index)
{
    practice->current = index;
    history_recall(practice, index);
    practice->chain = (Chain){0};
    practice->in_stroke = practice->checkpoint.is_set = false;
    snapshot_release_buttons(&practice->now);
    practice_set_gravity(practice, practice->gravity);
}

/* Whether the player has used hold since the current snapshot. A hold has no snapshot of its own,
 * but undo takes it back first, before the placement that preceded it. */
static bool has_held(const Practice *practice)
{
    const PracticeFamily *const family = snapshot_family(&practice->now);
    return practice->history_count > 0 &&
           family->upcoming_of(&practice->now.play.engine).hold_used &&
           !family->upcoming_of(&practice->history[practice->current].play.engine).hold_used;
}

/* A page of a recorded game holds the moves that led to it, so that the game can be copied. Those
 * are not steps of the player's, and undo and redo pass over them. */
static bool is_recorded_move(const Practice *practice, int index)
{
    return index < practice->history_count && practice->history[index].placed &&
           practice->history[index].origin == ORIGIN_SOURCE;
}

/* The index that undo goes back to, or -1 when there is none. */
static int step_before(const Practice *practice)
{
    int index = practice->current;
    while (index >= 0 && is_recorded_move(practice, index))
        index--;
    return max_int(index - 1, -1);
}

static bool can_undo(const Practice *practice)
{
    return step_before(practice) >= 0 || has_held(practice) ||
           (practice->pending != PENDING_NONE && practice->now.origin != ORIGIN_SOURCE);
}

bool practice_undo(Practice *practice)
{
    if (!can_undo(practice))
        return false;
    practice_finish(practice);
    history_restore(practice,
                    has_held(practice) ? practice->current : max_int(step_before(practice), 0));
    return true;
}

bool practice_redo(Practice *practice)
{
    if (practice->pending != PENDING_NONE || practice->current + 1 >= practice->history_count)
        return false;
    int index = practice->current + 1;
    while (is_recorded_move(practice, index + 1))
        index++;
    history_restore(practice, index);
    return true;
}

int history_page_start(const Practice *practice, int index)
{
    while (index > 0 && practice->history[index - 1].page == practice->history[index].page)
        index--;
    return index;
}

static bool has_origin(const Practice *practice, SnapshotOrigin origin)
{
    for (int i = 0; i < practice->history_count; i++)
        if (practice->history[i].origin == origin)
            return true;
    return practice->now.origin == origin;
}

bool practice_has_edits(const Practice *practice)
{
    return practice->pages_were_edited || has_origin(practice, ORIGIN_EDIT);
}

bool practice_has_edits_on_other_pages(const Practice *practice)
{
    for (int i = 0; i < practice->history_count && !practice->link.pages; i++)
        if (practice->history[i].origin == ORIGIN_EDIT &&
            practice->history[i].page != practice->now.page)
            return true;
    return false;
}

bool practice_has_work(const Practice *practice)
{
    return practice_has_edits(practice) || has_origin(practice, ORIGIN_PLAY) ||
           practice->target_tally.tries > 0;
}

const Snapshot *practice_still_snapshot(const Practice *practice)
{
    return practice->pending == PENDING_NONE || practice->history_count == 0
               ? &practice->now
               : &practice->history[practice->current];
}
