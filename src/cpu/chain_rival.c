#include "chain_rival.h"

enum {
    STEPS_TO_FILL_LINES = 7, /* such a chain sends a whole board of lines */
    BURIED_BLOCKS = 18,      /* under so much garbage a player digs, and does not build */
    USUAL_PAIR_MS = 800,
};

/* A chain game as it will be once its running chain is over. */
typedef struct {
    FieldPlanes board;
    int points;
    Millis wait;
} Forecast;

int plain_chain_points(int steps, int minimum)
{
    const Pop pop = {.blocks = minimum, .colours = 1};
    int points = 0;
    for (int step = 1; step <= steps; step++)
        points += pop_tournament_points(&pop, step);
    return points;
}

/* Estimates the time of one step of a chain, assuming that blocks fall two rows. */
static Millis step_time(const ChainTiming *timing)
{
    return timing->marked + timing->floating[0] + timing->floating[1] + timing->bounce;
}

static Forecast forecast_of(const ChainGame *game)
{
    const PlaneRules rules = planes_rules(&game->rules.pop);
    const int done = game->step - (game->phase == PHASE_MARKED);
    Forecast forecast = {planes_of(&game->field), 0, 0};
    const ChainResult fired = planes_finish_chain(&forecast.board, &rules, done);
    forecast.points = fired.points;
    forecast.wait = (fired.steps - done) * step_time(&game->rules.timing);
    if (game->phase == PHASE_MARKED)
        forecast.wait -= game->rules.timing.marked;
    return forecast;
}

/* What one opponent's running chain or gauge is about to send, and how soon. */
static int coming_from(const Play *rival, Millis round_time, Millis *wait)
{
    const Attacker *const attacker = &rival->attacker;
    if (play_family(rival) != FAMILY_CHAINS)
        return attack_blocks_for_gauge(attacker->gauge, round_time);

    const Forecast forecast = forecast_of(&rival->engine.chains);
    *wait = max_int(*wait, forecast.wait);
    if (forecast.points == 0)
        return 0;
    return (forecast.points + attacker->points) / attack_points_per_block(rival->game, round_time) +
           attacker->all_clear * ALL_CLEAR_GARBAGE -
           garbage_total(&rival->engine.common.incoming, NEVER);
}

GarbageThreat rival_threat(const Match *match, int side, Millis pair_time, bool foresees)
{
    const Play *const own = &match->plays[side];
    const GarbageQueue *const tray = &own->engine.common.incoming;
    int coming = 0;
    Millis wait = 0;
    for (const Play *rival = match->plays; rival < match->plays + match->setup.side_count; rival++)
        if (rival->attacker.target == side && !play_is_over(rival))
            coming += clamp_int(coming_from(rival, own->now, &wait), 0, GARBAGE_LARGEST_BATCH);

    const int arriving = foresees ? coming * match->setup.sides[side].garbage_percent / 100 : 0;
    const bool row_is_due = garbage_total(tray, own->now) >= FIELD_WIDTH;
    return (GarbageThreat){garbage_total(tray, NEVER) + arriving,
                           row_is_due ? 1 : 1 + wait / pair_time};
}

int rival_points_to_win(const Match *match, int side)
{
    const ChainRules *const own = &match->plays[side].engine.chains.rules;
    const Play *const rival = &match->plays[match->plays[side].attacker.target];
    const GameId own_game = match->plays[side].game;
    const int price = attack_points_per_block(own_game, match->plays[side].now);
    if (play_family(rival) != FAMILY_CHAINS)
        return plain_chain_points(STEPS_TO_FILL_LINES, USUAL_MINIMUM) * price /
               attack_points_per_block(own_game, 0);

    const ChainGame *const game = &rival->engine.chains;
    const Forecast forecast = forecast_of(game);
    const Field field = planes_field(&forecast.board);
    const int minimum = game->rules.pop.minimum_chain;
    const int ready_steps = chain_potential(&field, &game->rules.pop).steps;
    const int garbage = bits_count(planes_garbage(&forecast.board));
    const int room = FIELD_CELLS - bits_count(planes_occupied(&forecast.board));
    const int to_fill = FIELD_WIDTH * (FIELD_HEIGHT - field_height(&field, FATAL_X)) -
                        garbage_total(&game->common.incoming, NEVER);
    const Millis pair_time = (rival->now + USUAL_PAIR_MS) / (game->common.pieces + 1) + 1;

    /* A longer chain gives the opponent longer to answer. */
    int points = 0;
    for (int steps = 1; steps < MOST_CHAIN_STEPS; steps++) {
        const Millis time = max_int(steps * step_time(&own->timing) - forecast.wait, 0);
        const int blocks = min_int(2 * time / pair_time, room);
        const int blocks_a_step = minimum * (game->rules.colours + 2) / 4;
        const int added_steps = blocks / blocks_a_step / (1 + garbage / BURIED_BLOCKS);
        points =
            plain_chain_points(ready_steps + added_steps, minimum) + max_int(to_fill, 1) * price;
        if (plain_chain_points(steps, own->pop.minimum_chain) >= points)
            break;
    }
    return points;
}
