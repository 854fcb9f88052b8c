#include "otoshimono/setup.h"

#include <string.h>

static Side side_of(const Settings *settings, GameId game)
{
    Side side = {.game = game, .garbage_percent = 100};
    memcpy(side.values, settings->values, sizeof side.values);
    return side;
}

Setup setup_solo(const Settings *settings, GameId game, ModeId mode, uint32_t seed)
{
    return (Setup){mode, seed, 1, {side_of(settings, game)}};
}

Setup setup_versus(const Settings *settings, uint32_t seed)
{
    const int *const values = settings->values;
    Setup setup = {.mode = MODE_VERSUS, .seed = seed, .rounds_to_win = values[SETTING_ROUNDS]};
    for (int i = 0; i < MOST_SIDES; i++) {
        setup.sides[i] = side_of(settings, (GameId)values[SETTING_LEFT_GAME + i]);
        setup.sides[i].cpu_level = values[SETTING_LEFT_PLAYER + i];
        setup.sides[i].garbage_percent = values[SETTING_LEFT_GARBAGE + i];
    }
    for (int i = 0; i < MOST_SIDES; i++) {
        Side *const side = &setup.sides[i];
        /* A CPU's strength must not depend on how the player likes the keys to feel. */
        for (SettingId id = FIRST_HANDLING_SETTING; id < PLAY_SETTING_COUNT; id++)
            side->values[id] = side->cpu_level
                                   ? setting_info(id)->initial
                                   : values[handling_setting(setup_seat(&setup, i), id)];
    }
    return setup;
}

Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed)
{
    if (modes[before->mode].side_count == 1)
        return setup_solo(settings, before->sides[0].game, before->mode, seed);
    Settings same_players = *settings;
    same_players.values[SETTING_ROUNDS] = before->rounds_to_win;
    for (int i = 0; i < MOST_SIDES; i++) {
        same_players.values[SETTING_LEFT_GAME + i] = (int)before->sides[i].game;
        same_players.values[SETTING_LEFT_PLAYER + i] = before->sides[i].cpu_level;
        same_players.values[SETTING_LEFT_GARBAGE + i] = before->sides[i].garbage_percent;
    }
    return setup_versus(&same_players, seed);
}

bool setup_is_mixed(const Setup *setup)
{
    return modes[setup->mode].side_count > 1 &&
           games[setup->sides[0].game].garbage != games[setup->sides[1].game].garbage;
}

int setup_first_person(const Setup *setup)
{
    return modes[setup->mode].side_count > 1 && setup->sides[0].cpu_level &&
           !setup->sides[1].cpu_level;
}

Seat setup_seat(const Setup *setup, int side)
{
    if (modes[setup->mode].side_count == 1 || setup->sides[0].cpu_level ||
        setup->sides[1].cpu_level)
        return SEAT_ALONE;
    return side == 0 ? SEAT_LEFT : SEAT_RIGHT;
}

static int append_range(SettingId *ids, int count, SettingRange range)
{
    for (int i = 0; i < range.count; i++)
        ids[count++] = range.first + (SettingId)i;
    return count;
}

int setup_rule_settings(const Setup *setup, int side, SettingId ids[PLAY_SETTING_COUNT])
{
    const int count = append_range(ids, 0, games[setup->sides[side].game].rules);
    return append_range(ids, count, modes[setup->mode].options);
}

static int stored_settings(const Setup *setup, int side, SettingId ids[PLAY_SETTING_COUNT])
{
    const int count = setup_rule_settings(setup, side, ids);
    return append_range(ids, count, games[setup->sides[side].game].handling);
}

typedef int SettingLister(const Setup *setup, int side, SettingId ids[PLAY_SETTING_COUNT]);

static bool agree(const Setup *a, const Setup *b, SettingLister *list)
{
    if (a->mode != b->mode)
        return false;
    for (int side = 0; side < modes[a->mode].side_count; side++) {
        if (a->sides[side].game != b->sides[side].game)
            return false;
        SettingId ids[PLAY_SETTING_COUNT];
        for (int i = list(a, side, ids) - 1; i >= 0; i--)
            if (a->sides[side].values[ids[i]] != b->sides[side].values[ids[i]])
                return false;
    }
    return true;
}

bool setup_same_rules(const Setup *a, const Setup *b)
{
    return agree(a, b, setup_rule_settings);
}

bool setup_replaces(const Setup *successor, const Setup *saved)
{
    for (int side = 0; side < modes[saved->mode].side_count; side++)
        if (successor->sides[side].cpu_level != saved->sides[side].cpu_level ||
            successor->sides[side].garbage_percent != saved->sides[side].garbage_percent)
            return false;
    return successor->rounds_to_win == saved->rounds_to_win && setup_same_rules(successor, saved);
}

bool setup_plays_alike(const Setup *a, const Setup *b)
{
    return agree(a, b, stored_settings);
}

void write_setup(Writer *writer, const Setup *setup)
{
    write_number(writer, RULES_VERSION);
    write_text(writer, modes[setup->mode].name);
    write_number(writer, setup->seed);
    write_number(writer, setup->rounds_to_win);
    for (int i = 0; i < modes[setup->mode].side_count; i++) {
        const Side *const side = &setup->sides[i];
        write_text(writer, game_names[side->game]);
        write_number(writer, side->cpu_level);
        write_number(writer, side->garbage_percent);
        SettingId ids[PLAY_SETTING_COUNT];
        const int count = stored_settings(setup, i, ids);
        write_number(writer, count);
        for (int n = 0; n < count; n++) {
            write_text(writer, setting_info(ids[n])->key);
            write_number(writer, side->values[ids[n]]);
        }
    }
}

static int read_setting(Reader *reader, SettingId id)
{
    return read_int(reader, setting_info(id)->low, setting_info(id)->high);
}

/* Values are stored by name, so a setting added later takes its default in an older file. */
static void read_values(Reader *reader, Setup *setup, int side)
{
    SettingId ids[PLAY_SETTING_COUNT];
    const int known = stored_settings(setup, side, ids);
    for (int left = read_int(reader, 0, UINT8_MAX); left > 0; left--) {
        const Text key = read_text(reader);
        int n = 0;
        while (n < known && !text_is(key, setting_info(ids[n])->key))
            n++;
        if (n < known)
            setup->sides[side].values[ids[n]] = read_setting(reader, ids[n]);
        else
            reader_fail(reader, STORED_LATER_VERSION);
    }
}

Setup read_setup(Reader *reader)
{
    const Settings defaults = settings_default();
    Setup setup = {0};
    if (read_int(reader, 1, INT32_MAX) > RULES_VERSION ||
        !mode_named(read_text(reader), &setup.mode))
        reader_fail(reader, STORED_LATER_VERSION);
    setup.seed = (uint32_t)read_number(reader, 0, UINT32_MAX);
    setup.rounds_to_win = read_setting(reader, SETTING_ROUNDS);
    for (int i = 0; i < modes[setup.mode].side_count; i++) {
        GameId game = GAME_HOLY_NIGHT;
        if (!game_named(read_text(reader), &game) || !mode_suits(setup.mode, game))
            reader_fail(reader, STORED_LATER_VERSION);
        setup.sides[i] = side_of(&defaults, game);
        setup.sides[i].cpu_level = read_int(reader, 0, CPU_LEVELS);
        setup.sides[i].garbage_percent = read_setting(reader, SETTING_LEFT_GARBAGE);
        read_values(reader, &setup, i);
    }
    return setup;
}
