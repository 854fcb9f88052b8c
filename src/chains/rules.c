#include "otoshimono/chain_rules.h"

PopRules holy_night_pop_rules(int minimum_chain)
{
    return (PopRules){minimum_chain, FIELD_HEIGHT, SCORING_POWERS, CHAIN_POWER_TSU};
}

PopRules tsu_pop_rules(void)
{
    return (PopRules){4, FIELD_VISIBLE_HEIGHT, SCORING_TOURNAMENT, CHAIN_POWER_TSU};
}

PopRules fever_pop_rules(FeverStyle style, bool in_fever_time)
{
    PopRules rules = tsu_pop_rules();
    rules.power = style_power(style, in_fever_time);
    return rules;
}

static Millis paced(Millis wait, int pace_percent)
{
    return wait * 100 / pace_percent;
}

ChainRules holy_night_rules(int colours, int minimum_chain, Disturbance disturbance,
                            Millis fall_wait, int pace_percent)
{
    ChainRules rules = {
        .pop = holy_night_pop_rules(minimum_chain),
        .dealing = DEALING_RANDOM,
        .colours = colours,
        .timing = {.fall = fall_wait,
                   .soft_drop = 33,
                   .marked = paced(1000, pace_percent),
                   .after_pop = paced(500, pace_percent),
                   .wave_row = paced(500, pace_percent)},
        .disturbance = disturbance,
        .fatal_columns = 1,
        .hard_drop = true,
        .dies_at_lock = true,
    };
    for (int row = 0; row < FIELD_HEIGHT; row++)
        rules.timing.floating[row] = paced(max_int(500 - 100 * row, 100), pace_percent);
    return rules;
}

static Millis frames(int count)
{
    return (count * 1000 + 30) / 60;
}

ChainRules tsu_rules(int colours, bool hard_drop)
{
    static const int frames_to_fall[] = {0, 10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39, 41, 43};
    ChainRules rules = {
        .pop = tsu_pop_rules(),
        .dealing = DEALING_POOL,
        .colours = colours,
        .timing = {.fall = frames(16),
                   .soft_drop = frames(2),
                   .grounded = frames(32),
                   .marked = frames(50),
                   .bounce = frames(16),
                   .wave_row = frames(2)},
        .fatal_columns = 1,
        .soft_drop_points = 1,
        .hard_drop = hard_drop,
        .waves_spill = true,
    };
    for (int row = 0; row < FIELD_HEIGHT; row++)
        rules.timing.floating[row] = frames(frames_to_fall[row + 1]) - frames(frames_to_fall[row]);
    return rules;
}

ChainRules fever_rules(int colours, bool hard_drop, FeverKind kind, FeverStyle style)
{
    ChainRules rules = tsu_rules(colours, hard_drop);
    rules.pop = fever_pop_rules(style, false);
    rules.fever =
        (FeverRules){.kind = kind, .style = style, .first_seed_steps = FEVER_FIRST_SEED_STEPS};
    rules.fatal_columns = 2;
    rules.waves_take_turns = true;
    return rules;
}

void chain_rules_set_speed(ChainRules *rules, int percent)
{
    ChainTiming *const timing = &rules->timing;
    timing->fall = max_int(paced(timing->fall, percent), timing->soft_drop);
}

int night_hour(int pairs)
{
    return pairs / PAIRS_PER_HOUR;
}

Disturbance chain_rules_disturbance(const ChainRules *rules, int pairs)
{
    Disturbance now = rules->disturbance;
    if (rules->until_dawn) {
        const int hour = min_int(night_hour(pairs), NIGHT_HOURS - 1);
        now.frequency_percent = min_int(now.frequency_percent + 3 * hour, 100);
        now.maximum += hour / 2;
    }
    return now;
}
