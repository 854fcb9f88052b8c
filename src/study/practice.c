/* Time and buttons, and noticing when a placement has played out. */
#include "goal.h"
#include "moment.h"

static void note_marked_step(Practice *practice)
{
    const ChainGame *const game = &practice->now.play.engine.chains;
    const Score points = pop_score(&game->pop, game->step, game->rules.pop.scoring);
    practice->chain.steps = game->step;
    practice->chain.step_scores[game->step - 1] = points;
    score_add(&practice->chain.total, points);
}

static void note_lock(Practice *practice)
{
    Moment *const now = &practice->now;
    if (moment_is_lines(now))
        now->piece = now->play.engine.lines.last_locked;
    else
        now->pair = now->play.engine.chains.pair;
    now->hand_is_spent = true;
    practice->activity = ACTIVITY_PLACEMENT;
    practice->chain = (Chain){0};
    practice->on_record = false;
}

static void hear(void *context, const Play *play, const Event *event)
{
    Practice *const practice = context;
    tally_event(&practice->now.tally, &practice->goal, &play->engine, event);
    if (event->kind == EVENT_LOCKED)
        note_lock(practice);
    if (event->kind == EVENT_MARKED)
        note_marked_step(practice);
    if (practice->listener.hear && !practice->muted)
        practice->listener.hear(practice->listener.context, play, event);
}

void practice_judge(Practice *practice)
{
    Moment *const now = &practice->now;
    if (practice->goal.kind == GOAL_NONE)
        now->verdict = VERDICT_NO_GOAL;
    else if (now->verdict != VERDICT_SOLVED)
        now->verdict = play_has_piece(&now->play) ? VERDICT_UNDER_WAY : VERDICT_FAILED;
}

static void end_placement(Practice *practice)
{
    Moment *const now = &practice->now;
    const Engine *const engine = &now->play.engine;
    const bool cleared =
        !moment_is_lines(now) && !field_has_target(&engine->chains.field, &practice->goal);
    if (goal_is_met(&practice->goal, &now->tally, cleared))
        now->verdict = VERDICT_SOLVED;
    now->hand_is_spent = play_is_over(&now->play) && engine->standing.ending != ENDING_NO_ROOM;
    now->placed = true;
    queue_pass_pair(practice);
    practice_judge(practice);
    history_add(practice);
    /* A held key may have moved the next piece already. */
    if (play_has_piece(&now->play))
        moment_enter_again(&practice->history[practice->current]);
}

/* The engine has dealt a new pair, so the queue is put back as it was. */
static void end_field_run(Practice *practice)
{
    const Play ran = practice->now.play;
    practice->now = practice->history[practice->current];
    Play *const play = &practice->now.play;
    play->now = ran.now;
    play->stats = ran.stats;
    play->engine.standing.score = ran.engine.standing.score;
    play->engine.chains.field = ran.engine.chains.field;
    edit_commit(practice);
}

/* Follows every call to the engine, since each may take a piece from the previews. */
static void follow_up(Practice *practice)
{
    const Play *const play = &practice->now.play;
    const Activity activity = practice->activity;
    queue_feed(practice);
    if (!play_has_piece(play) && games[play->game].deadline(&play->engine) != NEVER)
        return;
    practice->activity = ACTIVITY_NONE;
    if (activity == ACTIVITY_PLACEMENT)
        end_placement(practice);
    else if (activity == ACTIVITY_FIELD_RUN)
        end_field_run(practice);
}

static void advance_to(Practice *practice, Millis until)
{
    play_advance(&practice->now.play, until, (Listener){hear, practice});
    follow_up(practice);
}

void practice_advance(Practice *practice, Millis elapsed)
{
    const Play *const play = &practice->now.play;
    /* The clock stops after twelve days, well short of overflowing. */
    const Millis until = play->now + clamp_int(elapsed, 0, max_int(NEVER / 2 - play->now, 0));
    while (!practice_is_halted(practice) && play_deadline(play) <= until)
        advance_to(practice, play_deadline(play));
    if (!practice_is_halted(practice))
        advance_to(practice, until);
}

void practice_finish(Practice *practice)
{
    const bool was_muted = practice->muted;
    practice->muted = true;
    if (practice->activity != ACTIVITY_NONE)
        moment_release_buttons(&practice->now);
    while (practice->activity != ACTIVITY_NONE)
        advance_to(practice, play_deadline(&practice->now.play));
    practice->muted = was_muted;
}

void practice_button(Practice *practice, Button button, bool down)
{
    play_button(&practice->now.play, button, down, (Listener){hear, practice});
    follow_up(practice);
}

void moment_release_buttons(Moment *moment)
{
    Play *const play = &moment->play;
    Events unheard = {0};
    play->controls = controls_start(play->controls.handling);
    games[play->game].act(&play->engine, play->now, ACTION_SOFT_DROP_OFF, &unheard);
}

bool practice_place(Practice *practice, const Step *move)
{
    practice_finish(practice);
    ChainGame *const game = &practice->now.play.engine.chains;
    if (moment_is_lines(&practice->now) || !chain_game_has_piece(game) || !move->placed)
        return false;
    Step own = *move;
    own.colours = game->pair.colours;
    if (!step_landing(&own, &game->field, &game->pair))
        return false;
    moment_release_buttons(&practice->now);
    practice_button(practice, BUTTON_HARD_DROP, true);
    practice_button(practice, BUTTON_HARD_DROP, false);
    return true;
}

void practice_set_gravity(Practice *practice, bool on)
{
    Play *const play = &practice->now.play;
    practice->gravity = on;
    if (moment_is_lines(&practice->now))
        lines_game_set_gravity(&play->engine.lines, play->now, on);
    else
        chain_game_set_gravity(&play->engine.chains, play->now, on);
}

bool practice_has_gravity(const Practice *practice)
{
    return practice->gravity;
}

void practice_set_stepping(Practice *practice, bool on)
{
    practice->stepping = on;
}

bool practice_is_stepping(const Practice *practice)
{
    return practice->stepping;
}

bool practice_is_halted(const Practice *practice)
{
    return practice->stepping && !moment_is_lines(&practice->now) &&
           practice->now.play.engine.chains.phase == PHASE_MARKED;
}

void practice_go_on(Practice *practice)
{
    if (practice_is_halted(practice))
        advance_to(practice, practice->now.play.engine.chains.phase_ends);
}

const Play *practice_play(const Practice *practice)
{
    return &practice->now.play;
}

const Chain *practice_chain(const Practice *practice)
{
    return &practice->chain;
}

PuzzleGoal practice_goal(const Practice *practice)
{
    return practice->goal;
}

Verdict practice_verdict(const Practice *practice)
{
    return practice->now.verdict;
}

int practice_course_number(const Practice *practice)
{
    return practice->now.edited ? NOT_IN_COURSE : practice->course_number;
}
