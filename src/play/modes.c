#include "otoshimono/setup.h"

enum { MINUTE_MS = 60000 };

static Goal no_goal(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (Goal){0};
}

static Goal dawn_goal(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (Goal){.until_dawn = true};
}

static Goal marathon_goal(const Setup *setup, const Side *side)
{
    static const int lines[] = {150, 0};
    (void)setup;
    return (Goal){.lines = lines[side->values[SETTING_MARATHON_GOAL]],
                  .first_level = side->values[SETTING_STARTING_LEVEL],
                  .levelling = LEVELS_BY_LINES};
}

static Goal sprint_goal(const Setup *setup, const Side *side)
{
    (void)setup, (void)side;
    return (Goal){.lines = 40};
}

static Goal dig_goal(const Setup *setup, const Side *side)
{
    static const int lines[] = {10, 18, 100};
    (void)setup;
    return (Goal){.dig_lines = lines[side->values[SETTING_DIG_LINES]]};
}

/* A chain takes seconds to run, so against one a line clear takes time too. */
static Goal versus_goal(const Setup *setup, const Side *side)
{
    (void)side;
    return (Goal){.versus = true,
                  .levelling = LEVELS_BY_TIME,
                  .least_clear_delay = setup_is_mixed(setup) ? 600 : 0};
}

/* clang-format off */
const Mode modes[MODE_COUNT] = {
    /* name, sides, time limit, countdown, ranking, options, goal */
    [MODE_ENDLESS] = {"endless", 1, LONGEST_GAME_MS, false, RANK_BY_SCORE, {0}, no_goal},
    [MODE_UNTIL_DAWN] =
        {"until-dawn", 1, LONGEST_GAME_MS, false, RANK_BY_GOAL_THEN_SCORE, {0}, dawn_goal},
    [MODE_SCORE_ATTACK] = {"score-attack", 1, 3 * MINUTE_MS, true, RANK_BY_SCORE, {0}, no_goal},
    [MODE_MARATHON] =
        {"marathon", 1, LONGEST_GAME_MS, false, RANK_BY_SCORE, {SETTING_MARATHON_GOAL, 2},
         marathon_goal},
    [MODE_SPRINT] = {"sprint", 1, LONGEST_GAME_MS, true, RANK_BY_TIME, {0}, sprint_goal},
    [MODE_ULTRA] = {"ultra", 1, 2 * MINUTE_MS, true, RANK_BY_SCORE, {0}, no_goal},
    [MODE_DIG] = {"dig", 1, LONGEST_GAME_MS, true, RANK_BY_TIME, {SETTING_DIG_LINES, 1}, dig_goal},
    [MODE_VERSUS] = {"versus", 2, LONGEST_GAME_MS, true, RANK_NONE, {0}, versus_goal},
};
/* clang-format on */

bool mode_named(Text name, ModeId *mode)
{
    for (ModeId id = 0; id < MODE_COUNT; id++) {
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
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (mode_suits(mode, game) && modes[mode].side_count == 1)
            set |= 1U << mode;
    return set;
}

ModeId solo_mode_for(GameId game, ModeId wanted)
{
    return game_solo_modes(game) >> wanted & 1 ? wanted : default_mode(game);
}
