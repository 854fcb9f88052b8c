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
    if (side_is_bot(side)) /* with a slow soft drop, tucks would put it behind its pace */
        side->values[SETTING_SOFT_DROP_FACTOR] = setting_info(SETTING_SOFT_DROP_FACTOR)->high;
    if (game->colours == NO_SETTING)
        side->own_colours = 0;
    else if (side->own_colours)
        side->values[game->colours] = setting_clamped(game->colours, side->own_colours);
}

/* A bot that may not start, as in a saved game, has had the CPU playing for it. In the next game
 * the side is simply that CPU, without the bot's name. */
static void dismiss_unwanted_bot(Side *side)
{
    if (side_is_bot(side) && !side->may_start_bot) {
        side->bot_pace = 0;
        side->name[0] = '\0';
    }
}

Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed)
{
    Setup setup = *before;
    setup.rules_version = RULES_VERSION;
    setup.seed = seed;
    for (int side = 0; side < setup.side_count; side++) {
        dismiss_unwanted_bot(&setup.sides[side]);
        take_rules_and_handling(&setup, side, settings);
    }
    return setup;
}

Text program_name(const char *path)
{
    Text name = text_of(path);
    for (const char *at = path; *at; at++)
        if (*at == '\\' || *at == '/')
            name = text_of(at + 1);
    Text stem = name;
    text_drop_suffix(&stem, ".exe");
    return stem.length > 0 ? stem : name;
}

/* Cuts UTF-8 text to the length of a player's name. */
static Text as_name(Text text)
{
    size_t length = 0;
    for (int characters = 0; length < text.length; length++)
        if ((text.start[length] & 0xC0) != 0x80 && ++characters > NAME_MOST_CHARACTERS)
            break;
    return (Text){text.start, length};
}

/* Bots play only Lines. */
static void seat_bot(Side *side, const Settings *settings, int index)
{
    side->cpu_level = BOT_STAND_IN_LEVEL;
    if (side->game != GAME_LINES)
        return;
    side->bot_pace = settings->values[side_setting(index, SIDE_BOT_PACE)];
    side->may_start_bot = true;
    if (!side->name[0])
        text_copy(as_name(program_name(settings->side_bots[index])), side->name, sizeof side->name);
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
        if (side->cpu_level == PLAYED_BY_BOT)
            seat_bot(side, settings, i);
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

int handicap_stepped(SideOption option, int value, int direction)
{
    const int step = option == SIDE_BOT_PACE ? 30 : 25;
    const int steps = (value + (direction < 0 ? -1 : step)) / step;
    return setting_clamped(side_setting(0, option), steps * step);
}

int own_colours_stepped(GameId game, const int *rules, int own_colours, int direction)
{
    const SettingId rule = games[game].colours;
    const int now = own_colours ? setting_clamped(rule, own_colours) : rules[rule];
    const int next = setting_clamped(rule, now + direction);
    return next == rules[rule] ? 0 : next;
}
