/* The speeds are tuned by matches, so these tests fix only where they apply. */
#include "../../src/cpu/family.h"
#include "otoshimono/versus.h"
#include "support/trial.h"

/* Whether side 0 plays this level at another pace than its game's CPU usually does. */
static bool is_retimed(Setup setup, int level)
{
    const CpuFamily *const family = cpu_family(games[setup.sides[0].game].family);
    return cpu_style(&setup, 0, level).tempo.reaction !=
           family->tempo(level, setup_is_mixed(&setup)).reaction;
}

static Setup cpu_against(GameId own, GameId opponent, Lineup lineup)
{
    const Settings settings =
        WITH({SETTING_LINEUP, (int)lineup}, {side_setting(0, SIDE_PLAYER), 1},
             {side_setting(0, SIDE_GAME), (int)own}, {side_setting(1, SIDE_GAME), (int)opponent},
             {side_setting(2, SIDE_GAME), GAME_TSU});
    return setup_versus(&settings, 1);
}

TEST(holy_night_tsu_and_standard_lines_keep_their_pace_against_each_other)
{
    for (GameId own = GAME_HOLY_NIGHT; own <= GAME_LINES; own++)
        for (GameId opponent = GAME_HOLY_NIGHT; opponent <= GAME_LINES; opponent++)
            for (int level = 1; level <= CPU_LEVELS; level++)
                CHECK(!is_retimed(cpu_against(own, opponent, LINEUP_1_V_1), level));
}

TEST(a_cpu_changes_its_pace_for_a_fever_opponent_and_not_for_a_fever_team_mate)
{
    CHECK(is_retimed(cpu_against(GAME_HOLY_NIGHT, GAME_FEVER, LINEUP_1_V_1), 2));
    CHECK(!is_retimed(cpu_against(GAME_HOLY_NIGHT, GAME_FEVER, LINEUP_2_V_1), 2));
}
