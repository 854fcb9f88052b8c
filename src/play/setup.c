#include "otoshimono/setup.h"

#include <string.h>

const char *const difficulty_names[DIFFICULTY_COUNT] = {"gentle", "normal", "hard"};

Side side_plain(const Settings *settings, GameId game, int team)
{
    Side side = {.game = game, .team = team, .garbage_percent = 100, .speed_percent = 100};
    memcpy(side.values, settings->values, sizeof side.values);
    return side;
}

bool side_has_style(const Side *side)
{
    return settings_have(&games[side->game].rules, SETTING_FEVER_STYLE);
}

FeverStyle side_fever_style(const Side *side)
{
    const int chosen = side->values[SETTING_FEVER_STYLE];
    return chosen ? (FeverStyle)(chosen - 1) : cast[side->face].style;
}

Setup setup_solo(const Settings *settings, GameId game, ModeId mode, uint32_t seed)
{
    return (Setup){.rules_version = RULES_VERSION,
                   .mode = mode,
                   .seed = seed,
                   .rounds_to_win = 1,
                   .side_count = 1,
                   .sides = {side_plain(settings, game, 0)}};
}

bool setup_is_mixed(const Setup *setup)
{
    for (int side = 1; side < setup->side_count; side++)
        if (games[setup->sides[side].game].garbage != games[setup->sides[0].game].garbage)
            return true;
    return false;
}

static int people_before(const Setup *setup, int end)
{
    int count = 0;
    for (int side = 0; side < end; side++)
        count += setup->sides[side].cpu_level == 0;
    return count;
}

int setup_count_people(const Setup *setup)
{
    return people_before(setup, setup->side_count);
}

int setup_team_size(const Setup *setup, int team)
{
    int count = 0;
    for (int side = 0; side < setup->side_count; side++)
        count += setup->sides[side].team == team;
    return count;
}

int setup_first_person(const Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++)
        if (setup->sides[side].cpu_level == 0)
            return side;
    return 0;
}

Seat setup_seat(const Setup *setup, int side)
{
    if (setup->sides[side].cpu_level || setup_count_people(setup) == 1)
        return SEAT_ALONE;
    return (Seat)(SEAT_FIRST + people_before(setup, side));
}

SettingList setup_rule_settings(const Setup *setup, int side)
{
    return settings_joined(games[setup->sides[side].game].rules, &modes[setup->mode].options);
}

SettingList setup_play_settings(const Setup *setup, int side)
{
    return settings_joined(setup_rule_settings(setup, side),
                           &games[setup->sides[side].game].handling);
}

typedef SettingList SettingLister(const Setup *setup, int side);

static bool agree(const Setup *a, const Setup *b, SettingLister *lister)
{
    if (a->mode != b->mode || a->side_count != b->side_count)
        return false;
    for (int side = 0; side < a->side_count; side++) {
        if (a->sides[side].game != b->sides[side].game)
            return false;
        const SettingList list = lister(a, side);
        for (int i = 0; i < list.count; i++)
            if (a->sides[side].values[list.ids[i]] != b->sides[side].values[list.ids[i]])
                return false;
    }
    return true;
}

bool setup_same_rules(const Setup *a, const Setup *b)
{
    return agree(a, b, setup_rule_settings);
}

bool setup_plays_alike(const Setup *a, const Setup *b)
{
    return agree(a, b, setup_play_settings);
}

bool setup_replaces(const Setup *successor, const Setup *saved)
{
    if (setup_is_story(successor) || setup_is_story(saved))
        return successor->ticket.journey == saved->ticket.journey;
    for (int side = 0; side < saved->side_count; side++) {
        const Side *const a = &successor->sides[side], *const b = &saved->sides[side];
        if (a->team != b->team || a->cpu_level != b->cpu_level || a->bot_pace != b->bot_pace ||
            strcmp(a->name, b->name) != 0 || a->garbage_percent != b->garbage_percent ||
            a->speed_percent != b->speed_percent)
            return false;
    }
    return successor->rounds_to_win == saved->rounds_to_win && setup_same_rules(successor, saved);
}
