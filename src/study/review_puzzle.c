/* The move after which a puzzle of the story could no longer be solved. */
#include "review_judge.h"

static bool can_be_solved(const Task *task, const ChainGame *game)
{
    Pair move;
    return game->common.ending == ENDING_GOAL ||
           task_find_move(task, &game->rules.pop, &game->field, game->common.pieces, &move);
}

MistakeFinding judge_puzzle_move(const PlayedMove *played, const Task *task)
{
    const Play seen = play_foreseen(&played->before);
    ChainGame after = seen.engine.chains;
    Chain chain;
    pair_lock(&played->pair, &after.field);
    field_run_chain(&after.field, &after.rules.pop, &chain);
    after.common.pieces++;
    if (aim_is_met(task->aim, &after.field, chain.steps, after.common.pieces) ||
        can_be_solved(task, &after))
        return (MistakeFinding){0};
    for (AlternativeMove alternative = {0}; alternative_next(&alternative, &seen);)
        if (!ending_is_loss(alternative.after.engine.common.ending) &&
            can_be_solved(task, &alternative.after.engine.chains))
            return (MistakeFinding){1, MISTAKE_PUZZLE_SPOILT, .better = alternative.move};
    return (MistakeFinding){0};
}
