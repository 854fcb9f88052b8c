#include "phases.h"

void chain_game_start_task(ChainGame *game, const ChainRules *rules, const Task *task,
                           uint32_t seed, Events *events)
{
    *game = (ChainGame){
        .rules = *rules,
        .field = task->field,
        .dealer = task->given_count ? dealer_of_pairs(task->given, task->given_count)
                                    : dealer_start(rules->dealing, rules->colours, seed),
        .wave_random = random_start(seed, STREAM_GARBAGE),
    };
    game->rules.aim = task->aim;
    game->rules.weightless |= task->given_count > 0;
    if (rules->fever.kind != FEVER_NONE)
        fever_start(game, seed, events);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        game->next[i] = dealer_next(&game->dealer);
    steering_begin(game, 0, events);
}

void chain_game_start(ChainGame *game, const ChainRules *rules, uint32_t seed, Events *events)
{
    chain_game_start_task(game, rules, &(Task){0}, seed, events);
}

Millis chain_game_deadline(const ChainGame *game)
{
    return game->common.ending == ENDING_NONE ? game->phase_ends : NEVER;
}

void chain_game_expire(ChainGame *game, Millis now, Events *events)
{
    if (game->phase == PHASE_STEERING)
        steering_expire(game, now, events);
    else
        resolve_expire(game, now, events);
}

bool chain_game_has_piece(const ChainGame *game)
{
    return game->phase == PHASE_STEERING && game->common.ending == ENDING_NONE;
}

bool chain_game_is_fatal(const ChainGame *game)
{
    return field_fatal_height(&game->field, game->rules.fatal_columns) > FATAL_Y;
}

PopRules chain_game_pop_rules(const ChainGame *game)
{
    return game->fever.is_on ? fever_pop_rules(game->rules.fever.style, true) : game->rules.pop;
}
