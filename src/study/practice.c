/* Time and buttons, and noticing when a placement has played out. */
#include "goal.h"
#include "practice_state.h"

void practice_begin_change(Practice *practice, PendingChange pending)
{
    practice->pending = pending;
    practice->chain = (Chain){0};
    practice->now.origin = practice->is_replaying ? ORIGIN_SOURCE : ORIGIN_PLAY;
}

static void hear(void *context, const Play *play, const Event *event)
{
    Practice *const practice = context;
    const PracticeFamily *const family = snapshot_family(&practice->now);
    goal_progress_add_event(&practice->now.progress, &practice->now.goal, event);
    if (event->kind == EVENT_LOCKED) {
        practice->now.piece_has_locked = true;
        practice_begin_change(practice, PENDING_PLACEMENT);
    }
    if (event->kind == EVENT_CLEARED)
        practice_note_cleared_rows(practice, event->rows);
    Events heard = {{*event}, 1};
    sparring_hear(practice, event, &heard);
    if (family->hear)
        family->hear(practice, event);
    for (int i = 0; i < heard.count && practice->listener.hear && !practice->muted; i++)
        practice->listener.hear(practice->listener.context, play, &heard.items[i]);
}

void practice_judge(Practice *practice)
{
    Snapshot *const now = &practice->now;
    if (practice->now.goal.kind == GOAL_NONE)
        now->verdict = VERDICT_NO_GOAL;
    else if (now->verdict != VERDICT_SOLVED)
        now->verdict = play_has_piece(&now->play) ? VERDICT_UNDER_WAY : VERDICT_FAILED;
}

static void end_placement(Practice *practice)
{
    Snapshot *const now = &practice->now;
    if (finesse_takes_back(practice))
        return;
    Position position;
    snapshot_position(practice, now, &position);
    if (position_meets_goal(&position, &now->progress))
        now->verdict = VERDICT_SOLVED;
    now->piece_has_locked =
        play_is_over(&now->play) && now->play.engine.common.ending != ENDING_NO_ROOM;
    now->placed = true;
    queue_pass_piece(practice);
    sparring_end_placement(practice);
    practice_judge(practice);
    practice_judge_target(practice);
    history_add(practice);
    /* A held key may have moved the next piece already, so the saved copy puts it back at the
     * top. */
    if (play_has_piece(&now->play))
        snapshot_enter_again(&practice->history[practice->current]);
}

/* After a run of the field the engine deals a new pair, although none was used. So this restores
 * the earlier snapshot, and keeps only the new field, time, figures, garbage and fever. */
static void end_field_run(Practice *practice)
{
    const Play ran = practice->now.play;
    const Sparring sparring = practice->now.sparring;
    Position left;
    snapshot_position(practice, &practice->now, &left);
    history_recall(practice, practice->current);
    Play *const play = &practice->now.play;
    play->now = ran.now;
    play->stats = ran.stats;
    play->engine.common.score = ran.engine.common.score;
    play->engine.common.incoming = ran.engine.common.incoming;
    play->engine.chains.fever = ran.engine.chains.fever;
    practice->now.sparring = sparring;
    snapshot_family(&practice->now)->arrange(&play->engine, &left);
    edit_commit(practice, ORIGIN_PLAY);
}

/* Must follow every call to the engine. It refills the previews, and records the pending change
 * once that has played out. */
static void follow_up(Practice *practice)
{
    const Play *const play = &practice->now.play;
    const PendingChange pending = practice->pending;
    queue_feed(practice);
    if (!play_has_piece(play) && games[play->game].deadline(&play->engine) != NEVER)
        return;
    practice->pending = PENDING_NONE;
    if (pending == PENDING_PLACEMENT)
        end_placement(practice);
    else if (pending == PENDING_FIELD_RUN)
        end_field_run(practice);
}

void practice_advance_to(Practice *practice, Millis until)
{
    sparring_deliver_until(practice, until);
    play_advance(&practice->now.play, until, (Listener){hear, practice});
    follow_up(practice);
}

void practice_advance(Practice *practice, Millis elapsed)
{
    const Play *const play = &practice->now.play;
    /* The clock stops after twelve days, well short of overflowing. */
    const Millis until = play->now + clamp_int(elapsed, 0, max_int(NEVER / 2 - play->now, 0));
    while (!practice_is_halted(practice) && play_deadline(play) <= until)
        practice_advance_to(practice, play_deadline(play));
    if (!practice_is_halted(practice))
        practice_advance_to(practice, until);
}

void practice_finish(Practice *practice)
{
    const bool was_muted = practice->muted;
    practice->muted = true;
    if (practice->pending != PENDING_NONE)
        snapshot_release_buttons(&practice->now);
    while (practice->pending != PENDING_NONE)
        practice_advance_to(practice, play_deadline(&practice->now.play));
    practice->muted = was_muted;
}

void practice_button(Practice *practice, Button button, bool down)
{
    play_button(&practice->now.play, button, down, (Listener){hear, practice});
    follow_up(practice);
}

void practice_hard_drop(Practice *practice)
{
    snapshot_release_buttons(&practice->now);
    practice_button(practice, BUTTON_HARD_DROP, true);
    practice_button(practice, BUTTON_HARD_DROP, false);
}

void snapshot_release_buttons(Snapshot *snapshot)
{
    Play *const play = &snapshot->play;
    Events unheard = {0};
    play->controls = controls_start(play->controls.handling);
    play->stats.steering_keys = 0; /* or they would count against the finesse of the next try */
    play->stats.soft_dropped = false;
    games[play->game].act(&play->engine, play->now, ACTION_SOFT_DROP_OFF, &unheard);
}

void practice_set_gravity(Practice *practice, bool on)
{
    Play *const play = &practice->now.play;
    practice->gravity = on;
    snapshot_family(&practice->now)->set_gravity(&play->engine, play->now, on);
}

bool practice_has_gravity(const Practice *practice)
{
    return practice->gravity;
}

const Play *practice_play(const Practice *practice)
{
    return &practice->now.play;
}

PuzzleGoal practice_goal(const Practice *practice)
{
    return practice->now.goal;
}

PuzzleVerdict practice_verdict(const Practice *practice)
{
    return practice->now.verdict;
}

int practice_course_number(const Practice *practice)
{
    return practice->now.edited ? NOT_IN_COURSE : practice->course_number;
}
