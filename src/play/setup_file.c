#include "otoshimono/setup_file.h"

#include "stage_file.h"

enum { FORMAT_1_SIDES = 2, FORMAT_1_LEAST_GARBAGE = 25 };

/* The names of players' record tables depend on this list, so it must never change. */
static const SettingList release_1_settings = SETTING_LIST(
    SETTING_COLOURS, SETTING_MINIMUM_CHAIN, SETTING_DISTURB_MODE, SETTING_DISTURB_MAXIMUM,
    SETTING_DISTURB_FREQUENCY, SETTING_FALL_WAIT, SETTING_ANIMATION_PACE, SETTING_TSU_COLOURS,
    SETTING_TSU_HARD_DROP, SETTING_PREVIEWS, SETTING_HALF_TURNS, SETTING_CLEAR_DELAY,
    SETTING_MARATHON_GOAL, SETTING_STARTING_LEVEL, SETTING_DIG_LINES, SETTING_HOLY_NIGHT_DAS,
    SETTING_HOLY_NIGHT_ARR, SETTING_TSU_DAS, SETTING_TSU_ARR, SETTING_DAS, SETTING_ARR,
    SETTING_SOFT_DROP_FACTOR, SETTING_DAS_CUT, SETTING_RESET_DAS, SETTING_INITIAL_ACTIONS,
    SETTING_DROP_GUARD);

StoredSettings stored_settings(const SettingList *list, const Side *side)
{
    StoredSettings stored = {0};
    for (int i = 0; i < release_1_settings.count; i++)
        if (settings_have(list, release_1_settings.ids[i]))
            stored.original.ids[stored.original.count++] = release_1_settings.ids[i];
    for (int i = 0; i < list->count; i++) {
        const SettingId id = list->ids[i];
        if (!settings_have(&release_1_settings, id) &&
            side->values[id] != setting_info(id)->initial)
            stored.added.ids[stored.added.count++] = id;
    }
    settings_sort_by_key(&stored.added);
    return stored;
}

SetupFormat setup_format(const Setup *setup)
{
    if (setup_is_story(setup) || setup->mode == MODE_STAGE)
        return SETUP_FORMAT_3;
    for (int i = 0; i < setup->side_count; i++)
        if (setup->sides[i].face != CAST_NOBODY || setup->sides[i].cpu_haste_percent ||
            side_is_bot(&setup->sides[i]))
            return SETUP_FORMAT_3;
    for (int i = 0; i < setup->side_count; i++) {
        const Side *const side = &setup->sides[i];
        if (i >= FORMAT_1_SIDES || side->team != i || side->name[0] || side->own_colours ||
            side->speed_percent != 100 || side->garbage_percent < FORMAT_1_LEAST_GARBAGE)
            return SETUP_FORMAT_2;
    }
    return setup->is_online ? SETUP_FORMAT_2 : SETUP_FORMAT_1;
}

static void write_values(Writer *writer, const Setup *setup, int side)
{
    const SettingList in_play = setup_play_settings(setup, side);
    const StoredSettings stored = stored_settings(&in_play, &setup->sides[side]);
    const SettingList list = settings_joined(stored.original, &stored.added);
    write_number(writer, list.count);
    for (int i = 0; i < list.count; i++) {
        write_text(writer, setting_info(list.ids[i])->key);
        write_number(writer, setup->sides[side].values[list.ids[i]]);
    }
}

void write_setup(Writer *writer, const Setup *setup)
{
    const SetupFormat format = setup_format(setup);
    write_number(writer, setup->rules_version);
    write_text(writer, modes[setup->mode].name);
    write_number(writer, setup->seed);
    write_number(writer, setup->rounds_to_win);
    if (format >= SETUP_FORMAT_2) {
        write_number(writer, setup->is_online);
        write_number(writer, setup->side_count);
    }
    for (int i = 0; i < setup->side_count; i++) {
        const Side *const side = &setup->sides[i];
        write_text(writer, game_names[side->game]);
        write_number(writer, side_is_bot(side) ? PLAYED_BY_BOT : side->cpu_level);
        if (side_is_bot(side))
            write_number(writer, side->bot_pace);
        write_number(writer, side->garbage_percent);
        if (format >= SETUP_FORMAT_2) {
            write_number(writer, side->team);
            write_text(writer, side->name);
            write_number(writer, side->speed_percent);
            write_number(writer, side->own_colours);
        }
        if (format >= SETUP_FORMAT_3) {
            write_text(writer, cast_names[side->face]);
            write_number(writer, 100 + side->cpu_haste_percent);
        }
        write_values(writer, setup, i);
    }
    if (format >= SETUP_FORMAT_3)
        write_stage(writer, setup);
}

static int read_setting(Reader *reader, SettingId id)
{
    return read_int(reader, setting_info(id)->low, setting_info(id)->high);
}

/* Values are stored by key, so a setting that the file leaves out keeps its default. */
static void read_values(Reader *reader, Setup *setup, int side)
{
    const SettingList known = setup_play_settings(setup, side);
    for (int left = read_int(reader, 0, UINT8_MAX); left > 0; left--) {
        const Text key = read_text(reader);
        int n = 0;
        while (n < known.count && !text_is(key, setting_info(known.ids[n])->key))
            n++;
        if (n < known.count)
            setup->sides[side].values[known.ids[n]] = read_setting(reader, known.ids[n]);
        else
            reader_fail(reader, STORED_LATER_VERSION);
    }
}

static void read_side(Reader *reader, SetupFormat format, Setup *setup, int index)
{
    const Settings defaults = settings_default();
    GameId game = GAME_HOLY_NIGHT;
    if (!game_named(read_text(reader), &game) || !mode_suits(setup->mode, game))
        reader_fail(reader, STORED_LATER_VERSION);
    Side *const side = &setup->sides[index];
    *side = side_plain(&defaults, game, index);
    const bool may_be_bot = format >= SETUP_FORMAT_3 && game == GAME_LINES;
    side->cpu_level = read_int(reader, 0, may_be_bot ? PLAYED_BY_BOT : CPU_LEVELS);
    if (side->cpu_level == PLAYED_BY_BOT) {
        side->cpu_level = BOT_STAND_IN_LEVEL;
        side->bot_pace = read_setting(reader, side_setting(index, SIDE_BOT_PACE));
    }
    side->garbage_percent = read_int(reader, format == SETUP_FORMAT_1 ? FORMAT_1_LEAST_GARBAGE : 0,
                                     setting_info(side_setting(index, SIDE_GARBAGE))->high);
    if (format >= SETUP_FORMAT_2) {
        side->team = read_int(reader, 0, setup->side_count - 1);
        read_string(reader, side->name, sizeof side->name);
        side->speed_percent = read_setting(reader, side_setting(index, SIDE_SPEED));
        side->own_colours = read_setting(reader, side_setting(index, SIDE_COLOURS));
    }
    if (format >= SETUP_FORMAT_3) {
        if (!cast_named(read_text(reader), &side->face))
            reader_fail(reader, STORED_LATER_VERSION);
        side->cpu_haste_percent =
            read_int(reader, 100 + LEAST_HASTE_PERCENT, 100 + MOST_HASTE_PERCENT) - 100;
    }
    read_values(reader, setup, index);
}

Setup read_setup(Reader *reader, SetupFormat format)
{
    Setup setup = {.rules_version = read_int(reader, 1, INT32_MAX)};
    if (setup.rules_version > RULES_VERSION)
        reader_fail(reader, STORED_LATER_VERSION);
    const Text mode = read_text(reader);
    if (format >= SETUP_FORMAT_3 && text_is(mode, modes[MODE_STAGE].name))
        setup.mode = MODE_STAGE;
    else if (!mode_named(mode, &setup.mode))
        reader_fail(reader, STORED_LATER_VERSION);
    setup.seed = (uint32_t)read_number(reader, 0, UINT32_MAX);
    setup.rounds_to_win = read_setting(reader, SETTING_ROUNDS);

    const bool has_opponents = modes[setup.mode].has_opponents;
    setup.side_count = has_opponents ? FORMAT_1_SIDES : 1;
    if (format >= SETUP_FORMAT_2) {
        setup.is_online = read_int(reader, false, has_opponents);
        setup.side_count = read_int(reader, setup.side_count, has_opponents ? MOST_SIDES : 1);
    }
    for (int side = 0; side < setup.side_count; side++)
        read_side(reader, format, &setup, side);
    if (has_opponents && setup_team_size(&setup, setup.sides[0].team) == setup.side_count)
        reader_fail(reader, STORED_DAMAGED); /* nobody could win */
    if (format >= SETUP_FORMAT_3)
        read_stage(reader, &setup);
    return setup;
}
