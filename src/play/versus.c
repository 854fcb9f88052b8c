#include "otoshimono/versus.h"

#include <string.h>

static const struct {
    int side_count;
    int teams[MOST_SIDES];
} lineups[LINEUP_COUNT] = {
    [LINEUP_1_V_1] = {2, {0, 1}},
    [LINEUP_2_V_1] = {3, {0, 0, 1}},
    [LINEUP_2_V_2] = {4, {0, 0, 1, 1}},
    [LINEUP_3_V_1] = {4, {0, 0, 0, 1}},
    [LINEUP_1_V_1_V_1] = {3, {0, 1, 2}},
    [LINEUP_2_V_1_V_1] = {4, {0, 0, 1, 2}},
    [LINEUP_1_V_1_V_1_V_1] = {4, {0, 1, 2, 3}},
};

static void take_rules_and_handling(Setup *setup, int index, const Settings *settings)
{
    Side *const side = &setup->sides[index];
    const Game *const game = &games[side->game];
    if (!setup_is_story(setup))
        memcpy(side->values, settings->values, sizeof side->values);

    /* A CPU's strength must not depend on how the player likes the keys to feel. */
    for (int i = 0; i < game->handling.count; i++) {
        const SettingId id = game->handling.ids[i];
        side->values[id] = side->cpu_level
                               ? setting_info(id)->initial
                               : settings->values[handling_setting(setup_seat(setup, index), id)];
    }
    if (game->colours == NO_SETTING)
        side->own_colours = 0;
    else if (side->own_colours)
        side->values[game->colours] = setting_clamped(game->colours, side->own_colours);
}

Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed)
{
    Setup setup = *before;
    setup.rules_version = RULES_VERSION;
    setup.seed = seed;
    for (int side = 0; side < setup.side_count; side++)
        take_rules_and_handling(&setup, side, settings);
    return setup;
}

Setup setup_versus(const Settings *settings, uint32_t seed)
{
    const int *const values = settings->values;
    const Lineup lineup = (Lineup)values[SETTING_LINEUP];
    Setup players = {.mode = MODE_VERSUS,
                     .rounds_to_win = values[SETTING_ROUNDS],
                     .side_count = lineups[lineup].side_count};
    for (int i = 0; i < players.side_count; i++) {
        Side *const side = &players.sides[i];
        *side = (Side){.game = (GameId)values[side_setting(i, SIDE_GAME)],
                       .team = lineups[lineup].teams[i],
                       .cpu_level = values[side_setting(i, SIDE_PLAYER)],
                       .garbage_percent = values[side_setting(i, SIDE_GARBAGE)],
                       .speed_percent = values[side_setting(i, SIDE_SPEED)],
                       .own_colours = values[side_setting(i, SIDE_COLOURS)]};
        memcpy(side->name, settings->side_names[i], sizeof side->name);
    }
    return setup_renewed(&players, settings, seed);
}

Setup setup_versus_with_cast(const Settings *settings, uint32_t seed)
{
    Setup setup = setup_versus(settings, seed);
    if (settings->values[SETTING_THEME] != THEME_PLAIN)
        for (int side = 0; side < setup.side_count; side++)
            setup.sides[side].face = (CastId)settings->values[side_setting(side, SIDE_FACE)];
    return setup;
}

int handicap_stepped(SideOption option, int percent, int direction)
{
    enum { STEP = 25 };
    const int steps = (percent + (direction < 0 ? -1 : STEP)) / STEP;
    return setting_clamped(side_setting(0, option), steps * STEP);
}

int own_colours_stepped(GameId game, const int *rules, int own_colours, int direction)
{
    const SettingId rule = games[game].colours;
    const int now = own_colours ? setting_clamped(rule, own_colours) : rules[rule];
    const int next = setting_clamped(rule, now + direction);
    return next == rules[rule] ? 0 : next;
}
