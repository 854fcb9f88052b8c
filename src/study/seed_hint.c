/* The hint for a seed chain: stack pieces out of the way until one comes that can set it off. The
 * CPU would often build on the seed first, which is no help to someone who is looking for its
 * trigger. */
#include "practice_state.h"
#include "review_judge.h"

ChainPotential chain_in_reach(const ChainGame *game)
{
    const SeedChain *const seed = &game->fever.seed_chain;
    Field field = game->field;
    if (game->fever.is_on && !field_find_pop(&field, &game->rules.pop, &(Pop){0}) &&
        seed_chain_place_trigger(seed, &field)) {
        Chain chain;
        field_run_chain(&field, &game->rules.pop, &chain);
        if (chain.steps >= game->fever.seed_steps)
            return (ChainPotential){chain.steps, .x = seed->trigger_x,
                                    .colour = seed->trigger_colour, .blocks = 1};
    }
    return chain_potential(&game->field, &game->rules.pop);
}

enum { USELESS = 0, KEEPS_SEED = 100000, FIRES_SEED = 200000, KEY_BLOCK_COST = 10000 };

static int worth_of(const AlternativeMove *move, int seed_steps)
{
    if (move->steps > 0)
        return move->steps < seed_steps ? USELESS : FIRES_SEED + 100 * move->steps - move->keys;
    const ChainPotential left = chain_in_reach(&move->after.engine.chains);
    if (play_is_over(&move->after) || left.steps < seed_steps)
        return USELESS;
    return KEEPS_SEED - KEY_BLOCK_COST * left.blocks - move->danger;
}

SeedPlan practice_seed_plan(const Practice *practice)
{
    const Fever *const fever = &practice->now.play.engine.chains.fever;
    SeedPlan found = {.plan = plan_begin(practice)};
    Play play;
    if (!practice_has_fever(practice) || !fever->is_on)
        return found;
    while (!found.sets_off && found.plan.count < MOST_KNOWN_PAIRS &&
           plan_outcome(&found.plan, practice, &play)) {
        const Play seen = play_foreseen(&play);
        int best = USELESS;
        for (AlternativeMove move = {0}; alternative_next(&move, &seen);) {
            const int worth = worth_of(&move, fever->seed_steps);
            if (worth > best)
                found.plan.moves[found.plan.count] = move.move;
            best = max_int(best, worth);
        }
        if (best == USELESS)
            break;
        found.plan.count++;
        found.sets_off = best > KEEPS_SEED;
    }
    return found;
}
