#include "chain_outlook.h"

enum {
    SEED_FALL_MS = 900,
    PAIRS_A_SEED = 3,  /* about so many are placed before the right colour has set it off */
    CARRIED_SHARE = 4, /* a seed left for the next fever counts a quarter: it may never come */
};

int plain_chain_points(int steps, const PopRules *rules)
{
    const Pop pop = {.blocks = rules->minimum_chain, .colours = 1, .power = rules->power};
    int points = 0;
    for (int step = 1; step <= steps; step++)
        points += pop_tournament_points(&pop, step);
    return points;
}

Millis chain_step_time(const ChainTiming *timing)
{
    return timing->marked + timing->floating[0] + timing->floating[1] + timing->bounce;
}

int outlook_seed_points(const FeverOutlook *outlook, int steps)
{
    return outlook->seed_points[min_int(steps, SEED_CHAIN_MOST_STEPS)];
}

/* The points of setting off each seed whole, from one of `steps` on. A chain counts in full if it
 * begins with any time left, but the times are only guesses. So the last counts between a half and
 * the whole, and every second is worth something. */
static int points_of_seeds(const FeverOutlook *outlook, int steps, Millis clock)
{
    int points = 0;
    for (; clock > 0; steps = fever_next_seed_steps(steps, steps, false)) {
        const Millis spent = SEED_FALL_MS + PAIRS_A_SEED * outlook->pair_time +
                             steps * outlook->step_time -
                             fever_time_won(outlook->kind, steps, false);
        const int percent = 50 + 50 * min_int(clock, spent) / spent;
        points += outlook->seed_points[steps] * percent / 100;
        clock -= spent;
    }
    return points;
}

FeverOutlook outlook_of(const ChainGame *game, Millis now, Millis pair_time)
{
    const Fever *const fever = &game->fever;
    if (game->rules.fever.kind == FEVER_NONE)
        return (FeverOutlook){0};
    FeverOutlook outlook = {.kind = game->rules.fever.kind,
                            .is_on = fever->is_on,
                            .lamps = fever->lamps,
                            .seed_steps = fever->seed_steps,
                            .clock = fever_clock(fever, now),
                            .pair_time = pair_time,
                            .step_time = chain_step_time(&game->rules.timing)};
    const PopRules rules = fever_pop_rules(game->rules.fever.style, true);
    for (int steps = 1; steps <= SEED_CHAIN_MOST_STEPS; steps++)
        outlook.seed_points[steps] = plain_chain_points(steps, &rules);
    outlook.points = points_of_seeds(&outlook, outlook.seed_steps, outlook.clock);
    return outlook;
}

int outlook_pairs_left(const FeverOutlook *outlook)
{
    return 1 + outlook->clock / outlook->pair_time;
}

int outlook_after_chain(const FeverOutlook *outlook, int pairs, ChainResult chain, bool all_clear)
{
    if (pairs > outlook_pairs_left(outlook))
        return outlook->seed_points[outlook->seed_steps] / CARRIED_SHARE;
    const int next_steps = fever_next_seed_steps(outlook->seed_steps, chain.steps, all_clear);
    Millis clock = outlook->clock - pairs * outlook->pair_time - chain.steps * outlook->step_time;
    if (clock > 0)
        clock = min_int(clock + fever_time_won(outlook->kind, chain.steps, all_clear),
                        fever_most_clock(outlook->kind));
    return chain.points + points_of_seeds(outlook, next_steps, clock) +
           outlook->seed_points[next_steps] / CARRIED_SHARE;
}
