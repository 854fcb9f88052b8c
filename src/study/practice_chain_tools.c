/* What only the practice of a chain game has: running the field, stepping through a chain, and the
 * moves and garbage that a link records. In any other game these do nothing. */
#include "practice_state.h"

bool practice_has_chains(const Practice *practice)
{
    return play_family(&practice->now.play) == FAMILY_CHAINS;
}

bool practice_run_field(Practice *practice)
{
    if (!practice_has_chains(practice))
        return false;
    edit_begin(practice);
    Play *const play = &practice->now.play;
    ChainGame *const game = &play->engine.chains;
    Pop pop;
    if (!field_has_floating(&game->field) && !field_find_pop(&game->field, &game->rules.pop, &pop))
        return false;
    chain_game_run_field(game, play->now);
    practice_begin_change(practice, PENDING_FIELD_RUN);
    return true;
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
    return practice->stepping && practice_has_chains(practice) &&
           practice->now.play.engine.chains.phase == PHASE_MARKED;
}

void practice_go_on(Practice *practice)
{
    if (practice_is_halted(practice))
        practice_advance_to(practice, practice->now.play.engine.chains.phase_ends);
}

const Chain *practice_chain(const Practice *practice)
{
    return &practice->chain;
}

static bool pops_by_itself(const Snapshot *snapshot)
{
    const ChainGame *const game = &snapshot->play.engine.chains;
    Field field = game->field;
    field_settle(&field);
    return field_find_pop(&field, &game->rules.pop, &(Pop){0});
}

static bool has_popped(const Snapshot *snapshot)
{
    return snapshot->origin != ORIGIN_EDIT && snapshot->origin != ORIGIN_DEAL &&
           snapshot->page == snapshot[-1].page &&
           snapshot->play.stats.blocks_popped > snapshot[-1].play.stats.blocks_popped;
}

bool practice_chain_beginning(Practice *practice, Play *play)
{
    if (!practice_has_chains(practice))
        return false;
    practice_finish(practice);
    const Snapshot *before = &practice->history[practice->current];
    const bool runs_now = pops_by_itself(before);
    if (!runs_now) {
        while (before > practice->history && !has_popped(before))
            before--;
        if (before == practice->history)
            return false;
        before--;
    }
    *play = before->play;
    ChainGame *const game = &play->engine.chains;
    game->common.incoming = (GarbageQueue){0};
    game->rules.disturbance.frequency_percent = 0;
    game->rules.weightless = true;
    play->controls = controls_start(play->controls.handling);
    if (runs_now || !before[1].placed)
        chain_game_run_field(game, play->now);
    else if (step_landing(&before[1].move, &game->field, &game->pair))
        play_button(play, BUTTON_HARD_DROP, true, NO_LISTENER);
    return true;
}

bool practice_place(Practice *practice, const Step *move)
{
    practice_finish(practice);
    ChainGame *const game = &practice->now.play.engine.chains;
    if (!practice_has_chains(practice) || !chain_game_has_piece(game) || !move->placed)
        return false;
    Step own = *move;
    own.colours = game->pair.colours;
    if (!step_landing(&own, &game->field, &game->pair))
        return false;
    practice_hard_drop(practice);
    return true;
}

void practice_drop_due_garbage(Practice *practice)
{
    Snapshot *const now = &practice->now;
    QueueCursor *const cursor = &now->cursor;
    while (cursor->played < cursor->end && practice->steps[cursor->played].kind == STEP_GARBAGE) {
        step_drop_garbage(&practice->steps[cursor->played++], &now->play.engine.chains.field);
        if (!play_is_over(&now->play))
            snapshot_enter_again(now);
    }
}
