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

static Forecast forecast_of(const ChainGame *game)
{
    const PopRules pop_rules = chain_game_pop_rules(game);
    const PlaneRules rules = planes_rules(&pop_rules);
    const int done = game->step - (game->phase == PHASE_MARKED);
    Forecast forecast = {planes_of(&game->field), 0, 0};
    const ChainResult fired = planes_finish_chain(&forecast.board, &rules, done);
    forecast.points = fired.points;
    forecast.wait = (fired.steps - done) * chain_step_time(&game->rules.timing);
    if (game->phase == PHASE_MARKED)
        forecast.wait -= game->rules.timing.marked;
    return forecast;
}

/* What one opponent's running chain or gauge is about to send, and how soon. */
static int coming_from(const Play *rival, Millis round_time, Millis *wait)
{
    const Attacker *const attacker = &rival->attacker;
    if (play_family(rival) != FAMILY_CHAINS)
        return attack_blocks_for_gauge(attacker->gauge, attacker->price, round_time);

    const Forecast forecast = forecast_of(&rival->engine.chains);
    *wait = max_int(*wait, forecast.wait);
    if (forecast.points == 0)
        return 0;
    return (forecast.points + attacker->points) / price_at(rival->attacker.price, round_time) +
           attacker->all_clear * ALL_CLEAR_GARBAGE -
           garbage_in_both_trays(&rival->engine.common.incoming);
}

GarbageThreat rival_threat(const Match *match, int side, Millis pair_time, bool foresees)
{
    const Play *const own = &match->plays[side];
    const GarbageQueue *const tray = &own->engine.common.incoming;
    int coming = 0;
    Millis wait = 0;
    for (int other = 0; other < match->setup.side_count; other++) {
        const Play *const rival = &match->plays[other];
        const bool cannot_fall = tray->chains_set_aside >> other & 1;
        if (rival->attacker.target == side && !play_is_over(rival) && !cannot_fall)
            coming += clamp_int(coming_from(rival, own->now, &wait), 0, GARBAGE_LARGEST_BATCH);
    }

    const int arriving = foresees ? coming * match->setup.sides[side].garbage_percent / 100 : 0;
    const bool row_is_due = garbage_total(tray, own->now) >= FIELD_WIDTH;
    return (GarbageThreat){garbage_total(tray, NEVER) + arriving,
                           row_is_due ? 1 : 1 + wait / pair_time};
}

int rival_points_to_win(const Match *match, int side)
{
    const Play *const play = &match->plays[side];
    const ChainRules *const own = &play->engine.chains.rules;
    const Play *const rival = &match->plays[play->attacker.target];
    const int price = play_block_price(play);
    const PopRules usual = tsu_pop_rules();
    if (play_family(rival) != FAMILY_CHAINS)
        return plain_chain_points(STEPS_TO_FILL_LINES, &usual) * price / USUAL_POINTS_PER_BLOCK;

    const ChainGame *const game = &rival->engine.chains;
    const Forecast forecast = forecast_of(game);
    const Field field = game->fever.is_on ? game->fever.set_aside : planes_field(&forecast.board);
    const FieldPlanes board = planes_of(&field);
    const int minimum = game->rules.pop.minimum_chain;
    const int ready_steps = chain_potential(&field, &game->rules.pop).steps;
    const int garbage = bits_count(planes_garbage(&board));
    const int room = FIELD_CELLS - planes_count_blocks(&board);
    const int to_fill =
        FIELD_WIDTH * (FIELD_HEIGHT - field_fatal_height(&field, game->rules.fatal_columns)) -
        garbage_in_both_trays(&rival->engine.common.incoming);
    const Millis pair_time = (rival->now + USUAL_PAIR_MS) / (game->common.pieces + 1) + 1;
    const Side *const sides = match->setup.sides;
    const int rival_price =
        price_at(price_against(&sides[play->attacker.target], &sides[side]), rival->now);
    /* An attack on a Fever player fills its gauge, so it answers with fever time too. */
    const int fever_points = outlook_of(game, rival->now, pair_time).points;

    /* A longer chain gives the opponent longer to answer. */
    int points = 0;
    for (int steps = 1; steps < MOST_CHAIN_STEPS; steps++) {
        const Millis time = max_int(steps * chain_step_time(&own->timing) - forecast.wait, 0);
        const int blocks = min_int(2 * time / pair_time, room);
        const int blocks_a_step = minimum * (game->rules.colours + 2) / 4;
        const int added_steps = blocks / blocks_a_step / (1 + garbage / BURIED_BLOCKS);
        const int64_t answer =
            plain_chain_points(ready_steps + added_steps, &game->rules.pop) + fever_points;
        points = (int)(answer * price / rival_price) + max_int(to_fill, 1) * price;
        if (plain_chain_points(steps, &own->pop) >= points)
            break;
    }
    return points;
}
