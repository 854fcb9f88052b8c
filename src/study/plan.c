/* Following a plan. It names the snapshot that it starts from, so the history tells how far the
 * player has got. */
#include "practice_state.h"

Plan plan_begin(const Practice *practice)
{
    return (Plan){.from = practice_still_snapshot(practice)->serial};
}

/* The index of the snapshot that it starts from, or -1 if that has been undone or lost. */
static int start_of(const Plan *plan, const Practice *practice)
{
    int index = plan->from ? min_int(practice->current, practice->history_count - 1) : -1;
    while (index >= 0 && practice->history[index].serial != plan->from)
        index--;
    return index;
}

/* Whether the field has changed in a way that no plan foresees. */
static bool is_disrupted(const Play *start, const Play *play)
{
    return play->stats.waves != start->stats.waves || fever_changed_field(start, play);
}

int plan_moves_made(const Plan *plan, const Practice *practice)
{
    const int start = start_of(plan, practice), made = practice->current - start;
    if (start < 0 || made > plan->count)
        return PLAN_LEFT;
    const Snapshot *const first = &practice->history[start];
    for (int i = 1; i <= made; i++)
        if (!first[i].placed || is_disrupted(&first->play, &first[i].play) ||
            !snapshot_family(first)->led_to(&plan->moves[i - 1], &first[i]))
            return PLAN_LEFT;
    return made;
}

const Move *plan_next_move(const Plan *plan, const Practice *practice)
{
    const int made = plan_moves_made(plan, practice);
    return made != PLAN_LEFT && made < plan->count && play_has_piece(&practice->now.play)
               ? &plan->moves[made]
               : NULL;
}

bool plan_needs_hold(const Plan *plan, const Practice *practice)
{
    const Move *const move = plan_next_move(plan, practice);
    return move && !practice_has_chains(practice) &&
           move->lines.piece.kind != practice->now.play.engine.lines.piece.kind;
}

int plan_lay_out(const Plan *plan, const Practice *practice, PlanCell cells[PLAN_MOST_CELLS])
{
    const Move *const next = plan_next_move(plan, practice);
    if (!next)
        return 0;
    Position position;
    practice_position(practice, &position);
    /* A typed queue may end before the previews do, and the plan may use the pieces after it. */
    if (practice->now.goal.kind == GOAL_NONE)
        queue_list_upcoming(&practice->now, &position);
    return snapshot_family(&practice->now)
        ->lay_out(&position, next, (int)(plan->moves + plan->count - next), cells);
}

bool plan_play_move(const Plan *plan, Practice *practice)
{
    Play *const play = &practice->now.play;
    practice_finish(practice);
    const Move *const move = plan_next_move(plan, practice);
    if (!move)
        return false;
    const PracticeFamily *const family = snapshot_family(&practice->now);
    if (!family->steer(&play->engine, play->now, move)) {
        history_restore(practice, practice->current); /* the wrong piece may have been held */
        if (!family->steer(&play->engine, play->now, move))
            return false;
    }
    queue_feed(practice);
    practice->is_playing_plan = true;
    practice_hard_drop(practice);
    return true;
}

bool plan_has_start(const Plan *plan, const Practice *practice)
{
    return start_of(plan, practice) >= 0;
}

bool plan_return_to_start(const Plan *plan, Practice *practice)
{
    practice_finish(practice);
    const int start = start_of(plan, practice);
    if (start >= 0 && start != practice->current)
        history_restore(practice, start);
    return start >= 0;
}

/* Plays the plan on a copy of the game. False if it cannot be played, or if garbage or fever time
 * changes the field. */
static bool try_out(const Plan *plan, const Practice *practice, Play *play)
{
    *play = practice->now.play;
    for (int i = 0; i < plan->count; i++) {
        if (!snapshot_family(&practice->now)->steer(&play->engine, play->now, &plan->moves[i]))
            return false;
        play->controls = controls_start(play->controls.handling);
        play_button(play, BUTTON_HARD_DROP, true, NO_LISTENER);
        while (play_is_playing_out(play))
            play_advance(play, play_deadline(play), NO_LISTENER);
    }
    return !is_disrupted(&practice->now.play, play);
}

bool plan_meets_garbage(const Plan *plan, const Practice *practice)
{
    Play play;
    try_out(plan, practice, &play);
    return play.stats.waves != practice->now.play.stats.waves;
}

bool plan_outcome(const Plan *plan, const Practice *practice, Play *play)
{
    const int hidden = practice_previews(practice) - practice_pieces_in_sight(practice);
    if (!try_out(plan, practice, play) || !play_has_piece(play) || play_previews(play) < hidden)
        return false;
    snapshot_family(&practice->now)->make_ordinary(play, play_previews(play) - hidden);
    return true;
}

WrittenLink plan_copy(const Plan *plan, const Practice *practice)
{
    const int start = start_of(plan, practice);
    if (start < 0)
        return (WrittenLink){0};
    Position position;
    snapshot_position_to_copy(practice, &practice->history[start], &position);
    return snapshot_family(&practice->now)->copy_plan(&position, plan);
}
