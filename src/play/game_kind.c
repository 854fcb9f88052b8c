/* A game's rules as text, and back. */
#include "game_kind.h"

#include <stdio.h>
#include <string.h>

static const char story_mode[] = "story";

bool game_kinds_equal(const GameKind *a, const GameKind *b)
{
    return strcmp(a->mode, b->mode) == 0 && strcmp(a->game, b->game) == 0 &&
           strcmp(a->rules, b->rules) == 0;
}

static void add_rule(GameKind *kind, const char *key, const char *value)
{
    const size_t length = strlen(kind->rules);
    snprintf(kind->rules + length, sizeof kind->rules - length, "%s%s=%s", length ? " " : "", key,
             value);
}

static void add_number(GameKind *kind, const char *key, int number, int usual)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    if (number != usual)
        add_rule(kind, key, digits);
}

/* Rules are sorted by key and defaults are left out, so adding or reordering rules changes no
 * existing kind. */
static void add_settings(GameKind *kind, const Setup *setup, int side)
{
    const int *const values = setup->sides[side].values;
    SettingList list = setup_rule_settings(setup, side);
    settings_sort_by_key(&list);
    for (const SettingId *id = list.ids; id < list.ids + list.count; id++)
        if (values[*id] != setting_info(*id)->initial)
            add_rule(kind, setting_info(*id)->key, setting_spell(*id, values[*id]).text);
}

GameKind game_kind_of(const Replay *replay, int side)
{
    const Setup *const setup = &replay->setup;
    const Side *const own = &setup->sides[side];
    GameKind kind = {0};
    text_copy(text_of(game_names[own->game]), kind.game, sizeof kind.game);
    text_copy(text_of(setup_is_story(setup) ? story_mode : modes[setup->mode].name), kind.mode,
              sizeof kind.mode);
    if (setup_is_story(setup)) { /* the stage sets all the rest */
        add_number(&kind, "stage", setup->ticket.stage + 1, 0);
        add_rule(&kind, "difficulty", difficulty_names[setup->ticket.difficulty]);
        add_number(&kind, "helped", setup->ticket.is_helped, false);
        return kind;
    }
    add_settings(&kind, setup, side);
    add_number(&kind, "speed", own->speed_percent, 100);
    add_number(&kind, "garbage", own->garbage_percent, 100);
    add_number(&kind, "unranked", replay->unranked && setup->side_count == 1, false);
    return kind;
}

static bool take_number(KindSetup *read, Text key, int number)
{
    Setup *const setup = &read->setup;
    if (text_is(key, "stage") && number >= 1 && number <= STORY_STAGES)
        setup->ticket.stage = number - 1;
    else if (text_is(key, "helped"))
        setup->ticket.is_helped = number;
    else if (text_is(key, "speed"))
        setup->sides[0].speed_percent = number;
    else if (text_is(key, "garbage"))
        setup->sides[0].garbage_percent = number;
    else if (text_is(key, "unranked"))
        read->is_unranked = number;
    else
        return false;
    return true;
}

static bool take_rule(KindSetup *read, Text key, Text value)
{
    Setup *const setup = &read->setup;
    const SettingList list = setup_rule_settings(setup, 0);
    for (const SettingId *id = list.ids; id < list.ids + list.count; id++)
        if (text_is(key, setting_info(*id)->key))
            return setting_parse(*id, value, &setup->sides[0].values[*id]);
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        if (text_is(key, "difficulty") && text_is(value, difficulty_names[level])) {
            setup->ticket.difficulty = level;
            return true;
        }
    }
    int64_t number;
    return text_to_number(value, 0, INT16_MAX, &number) && take_number(read, key, (int)number);
}

KindSetup game_kind_setup(const GameKind *kind)
{
    const Settings defaults = settings_default();
    const bool is_story = strcmp(kind->mode, story_mode) == 0;
    GameId game = GAME_HOLY_NIGHT;
    ModeId mode = MODE_STAGE;
    KindSetup read = {.knows_game = game_named(text_of(kind->game), &game),
                      .knows_mode = is_story || mode_named(text_of(kind->mode), &mode)};
    read.setup = setup_solo(&defaults, game, mode, 0);
    read.setup.ticket.journey = is_story;
    read.knows_rules = read.knows_game;
    for (Text rest = text_of(kind->rules); rest.length > 0; text_skip(&rest, " ")) {
        const Text rule = text_before(rest, " "), key = text_before(rule, "=");
        Text value = text_between(text_end(key), text_end(rule));
        read.knows_rules &= text_skip(&value, "=") && take_rule(&read, key, value);
        rest = text_between(text_end(rule), text_end(rest));
    }
    return read;
}
