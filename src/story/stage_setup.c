#include "otoshimono/story.h"
#include "otoshimono/versus.h"

enum { HEROES = 0, HOSTS = 1, HELPER_LEVEL = 3 };

int dialogue_length(const Dialogue *dialogue)
{
    int length = 0;
    while (length < SCENE_MOST_LINES && dialogue->lines[length].speaker != CAST_NOBODY)
        length++;
    return length;
}

/* An unused row is all zeroes, which would mean no colours. */
int stage_rule_count(const Stage *stage)
{
    int count = 0;
    while (count < STAGE_MOST_RULES &&
           (stage->rules[count].id != SETTING_COLOURS || stage->rules[count].values[0] > 0))
        count++;
    return count;
}

Settings stage_settings(const Settings *settings, int stage, Difficulty difficulty)
{
    Settings changed = *settings;
    const SettingList *const all = &games[GAME_HOLY_NIGHT].rules;
    for (int i = 0; i < all->count; i++)
        changed.values[all->ids[i]] = story_usual_rules[all->ids[i]][difficulty];
    const StageRule *const own = stages[stage].rules;
    for (int i = 0; i < stage_rule_count(&stages[stage]); i++)
        changed.values[own[i].id] = own[i].values[difficulty];
    return changed;
}

static Task read_task(const TaskText *text, int pairs)
{
    Task task = {.aim = {text->aim, text->steps, pairs}};
    if (text->field)
        grid_read(text_of(text->field), &field_format, (uint8_t *)task.field.cells);
    for (const char *pair = text->pairs; pair; pair = pair[2] ? pair + 3 : NULL) {
        task.given[task.given_count++] =
            (PairColours){cell_colour_named(pair[0]), cell_colour_named(pair[1]), SHAPE_TWO};
        task.aim.most_pairs = task.given_count;
    }
    return task;
}

static void set_tasks(Setup *setup, const Challenge *challenge)
{
    int count = 0;
    for (; count < MOST_TASKS && challenge->tasks[count].aim != AIM_NONE; count++)
        setup->tasks[count] = read_task(&challenge->tasks[count], challenge->pairs);
    setup->mode = MODE_STAGE;
    setup->rounds_to_win = count;
    setup->most_misses = setup->tasks[0].given_count > 0 ? challenge->tries : 1;
}

static Side *add_side(Setup *setup, const Settings *settings, CastId face, int team)
{
    Side *const side = &setup->sides[setup->side_count++];
    *side = side_plain(settings, GAME_HOLY_NIGHT, team);
    side->face = face;
    return side;
}

/* A friend plays as the last host who was won over, or at first as the bear. */
static CastId friend_face(int stage)
{
    for (int earlier = stage - 1; earlier > 0; earlier--)
        if (stages[earlier].host != stages[stage].host)
            return stages[earlier].host;
    return CAST_BEAR;
}

static void set_duel(Setup *setup, const Settings *settings, bool with_friend)
{
    const Stage *const stage = &stages[setup->ticket.stage];
    const Challenge *const challenge = &stage->challenges[setup->ticket.difficulty];
    setup->mode = MODE_VERSUS;
    setup->rounds_to_win = 1;
    if (with_friend)
        add_side(setup, settings, friend_face(setup->ticket.stage), HEROES);
    if (setup->ticket.is_helped)
        add_side(setup, settings, CAST_SANTA, HEROES)->cpu_level = HELPER_LEVEL;
    for (int side = 0; side < setup->side_count; side++)
        setup->sides[side].garbage_percent = challenge->hero_garbage_percent;
    Side *const host = add_side(setup, settings, stage->host, HOSTS);
    host->cpu_level = challenge->cpu_level;
    host->cpu_haste_percent = challenge->cpu_haste_percent;
    host->garbage_percent = challenge->host_garbage_percent;
}

/* In a duel, Santa plays too. In a puzzle, stage_hint shows the way. */
static void give_help(Setup *setup, StageKind kind)
{
    int *const values = setup->sides[0].values;
    if (kind == STAGE_PUZZLE)
        setup->most_misses = 0;
    if (kind == STAGE_DIG)
        setup->tasks[0].aim.most_pairs *= 3;
    if (kind == STAGE_DIG || kind == STAGE_BLIZZARD) {
        values[SETTING_DISTURB_FREQUENCY] /= 3;
        values[SETTING_FALL_WAIT] *= 2;
    }
}

Setup stage_setup(const Settings *settings, StoryTicket ticket, const char *name, bool with_friend,
                  uint32_t seed)
{
    const Stage *const stage = &stages[ticket.stage];
    const Settings rules = stage_settings(settings, ticket.stage, ticket.difficulty);
    Setup setup = {.ticket = ticket};
    text_copy(text_of(name), add_side(&setup, &rules, CAST_AKARI, HEROES)->name, NAME_CAPACITY);
    if (stage->kind == STAGE_DUEL)
        set_duel(&setup, &rules, with_friend);
    else
        set_tasks(&setup, &stage->challenges[ticket.difficulty]);
    if (ticket.is_helped)
        give_help(&setup, stage->kind);
    return setup_renewed(&setup, settings, seed);
}
