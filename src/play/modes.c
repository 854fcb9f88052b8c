#include "otoshimono/setup.h"

enum { MINUTE_MS = 60000 };

static ModeRules no_rules(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (ModeRules){0};
}

static ModeRules dawn_rules(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (ModeRules){.until_dawn = true};
}

static ModeRules marathon_rules(const Setup *setup, const Side *side)
{
    static const int lines[] = {150, 0};
    (void)setup;
    return (ModeRules){.lines = lines[side->values[SETTING_MARATHON_GOAL]],
                       .first_level = side->values[SETTING_STARTING_LEVEL],
                       .levelling = LEVELS_BY_LINES};
}

static ModeRules sprint_rules(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (ModeRules){.lines = 40};
}

static ModeRules dig_rules(const Setup *setup, const Side *side)
{
    static const int lines[] = {10, 18, 100};
    (void)setup;
    return (ModeRules){.dig_lines = lines[side->values[SETTING_DIG_LINES]]};
}

static ModeRules endless_fever_rules(const Setup *setup, const Side *side)
{
    (void)setup;
    return (ModeRules){.first_seed_steps = side->values[SETTING_FIRST_SEED]};
}

/* A chain takes seconds to run, so against one a line clear takes time too. */
static ModeRules versus_rules(const Setup *setup, const Side *side)
{
    (void)side;
    return (ModeRules){.versus = true,
                       .levelling = LEVELS_BY_TIME,
                       .least_clear_delay = setup_is_mixed(setup) ? 600 : 0};
}

const Mode modes[MODE_COUNT] = {
    [MODE_ENDLESS] = {"endless", .time_limit = LONGEST_GAME_MS, .ranking = RANK_BY_SCORE,
                      .rules_for = no_rules},
    [MODE_UNTIL_DAWN] = {"until-dawn", .time_limit = LONGEST_GAME_MS,
                         .ranking = RANK_BY_GOAL_THEN_SCORE, .rules_for = dawn_rules},
    [MODE_SCORE_ATTACK] = {"score-attack", .time_limit = 3 * MINUTE_MS, .countdown = true,
                           .ranking = RANK_BY_SCORE, .rules_for = no_rules},
    [MODE_MARATHON] = {"marathon", .time_limit = LONGEST_GAME_MS, .ranking = RANK_BY_SCORE,
                       .options = SETTING_LIST(SETTING_MARATHON_GOAL, SETTING_STARTING_LEVEL),
                       .rules_for = marathon_rules},
    [MODE_SPRINT] = {"sprint", .time_limit = LONGEST_GAME_MS, .countdown = true,
                     .ranking = RANK_BY_TIME, .rules_for = sprint_rules},
    [MODE_ULTRA] = {"ultra", .time_limit = 2 * MINUTE_MS, .countdown = true,
                    .ranking = RANK_BY_SCORE, .rules_for = no_rules},
    [MODE_DIG] = {"dig", .time_limit = LONGEST_GAME_MS, .countdown = true, .ranking = RANK_BY_TIME,
                  .options = SETTING_LIST(SETTING_DIG_LINES), .rules_for = dig_rules},
    [MODE_ENDLESS_FEVER] = {"endless-fever", .time_limit = LONGEST_GAME_MS, .countdown = true,
                            .ranking = RANK_BY_SCORE, .options = SETTING_LIST(SETTING_FIRST_SEED),
                            .rules_for = endless_fever_rules},
    [MODE_VERSUS] = {"versus", .has_opponents = true, .time_limit = LONGEST_GAME_MS,
                     .countdown = true, .ranking = RANK_NONE, .rules_for = versus_rules},
    [MODE_STAGE] = {"stage", .time_limit = LONGEST_GAME_MS, .ranking = RANK_NONE,
                    .rules_for = no_rules},
};

bool mode_named(Text name, ModeId *mode)
{
    for (ModeId id = 0; id < FREE_MODE_COUNT; id++) {
        if (text_is(name, modes[id].name)) {
            *mode = id;
            return true;
        }
    }
    return false;
}

bool mode_suits(ModeId mode, GameId game)
{
    return games[game].modes >> mode & 1;
}

ModeId default_mode(GameId game)
{
    ModeId mode = 0;
    while (!mode_suits(mode, game))
        mode++;
    return mode;
}

GameId default_game(ModeId mode)
{
    GameId game = 0;
    while (!mode_suits(mode, game))
        game++;
    return game;
}

unsigned game_solo_modes(GameId game)
{
    unsigned set = 0;
    for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++)
        if (mode_suits(mode, game) && !modes[mode].has_opponents)
            set |= 1U << mode;
    return set;
}

ModeId solo_mode_for(GameId game, ModeId wanted)
{
    return game_solo_modes(game) >> wanted & 1 ? wanted : default_mode(game);
}
