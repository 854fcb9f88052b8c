#include "otoshimono/story.h"
#include "support/check.h"
#include "support/stage_player.h"

#include <stdlib.h>
#include <string.h>

/* It follows every hint exactly. */
static const PlayerModel careful = {"careful", .look = 300, .hurried = 300, .key = 100,
                                    .hard_drop_percent = 100};

static Session session;

static void free_session(void)
{
    replay_free(&session.replay);
}

static Setup setup_of(int stage, Difficulty difficulty, bool is_helped, bool with_friend)
{
    const Settings settings = settings_default();
    return stage_setup(&settings, (StoryTicket){1, stage, difficulty, is_helped}, "Mio",
                       with_friend, (uint32_t)(1 + stage));
}

static const Match *played(const Setup *setup, const PlayerModel *model)
{
    check_on_end(free_session);
    play_stage(&session, setup, model);
    return &session.match;
}

static void for_every_challenge(void (*check)(int stage, Difficulty difficulty))
{
    for (int stage = 0; stage < STORY_STAGES; stage++)
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            check(stage, difficulty);
}

static void check_replay(const Match *match)
{
    Bytes bytes = replay_encode(session_replay(&session));
    Replay decoded = {0};
    static Match again;
    const StoredStatus status = replay_decode(bytes, &decoded);
    const bool is_verified = status == STORED_OK && replay_verify(&decoded, &again);
    free(bytes.data);
    replay_free(&decoded);
    CHECK_EQUAL(status, STORED_OK);
    CHECK(is_verified);
    CHECK_EQUAL(stage_stars(&again), stage_stars(match));
}

static void check_plays_to_its_end(int stage, Difficulty difficulty)
{
    for (int is_helped = false; is_helped <= true; is_helped++) {
        const Setup setup = setup_of(stage, difficulty, is_helped, false);
        const Match *const match = played(&setup, &player_models[difficulty]);
        CHECK(stage_is_won(match) != stage_is_lost(match));
        CHECK(match->ending != ENDING_TIME_UP);
        CHECK_EQUAL(stage_stars(match) & 1, stage_is_won(match));
        CHECK(!is_helped || stage_stars(match) <= 1);
        check_replay(match);
    }
}

TEST(stages_play_to_their_ends_and_their_replays_verify)
{
    for_every_challenge(check_plays_to_its_end);
}

static void check_hints_solve(int stage, Difficulty difficulty)
{
    const StageKind kind = stages[stage].kind;
    if (kind != STAGE_PUZZLE && kind != STAGE_LESSON)
        return;
    const Setup setup = setup_of(stage, difficulty, kind == STAGE_PUZZLE, false);
    const Match *const match = played(&setup, &careful);
    CHECK(stage_is_won(match));
    CHECK_EQUAL(match_misses(match), 0);

    /* A pair left over would mean that a puzzle has a short cut. */
    int given = 0;
    for (int i = 0; i < setup.rounds_to_win; i++)
        given += setup.tasks[i].given_count;
    CHECK_EQUAL(match->plays[0].stats.pieces, given);
}

TEST(stages_hints_solve_every_puzzle_and_the_lesson)
{
    for_every_challenge(check_hints_solve);
}

static int count_blocks(const Field *field)
{
    int blocks = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        blocks += field_height(field, x);
    return blocks;
}

static int count_letters(const char *text)
{
    int letters = 0;
    for (; text && *text; text++)
        letters += !strchr(". \n", *text);
    return letters;
}

static void check_task(const Task *task, const TaskText *text, const int *values)
{
    const PopRules rules = holy_night_pop_rules(values[SETTING_MINIMUM_CHAIN]);
    const int last_colour = CELL_RED + values[SETTING_COLOURS] - 1;
    Pop pop;
    CHECK_EQUAL(count_blocks(&task->field), count_letters(text->field));
    CHECK(!field_has_floating(&task->field));
    CHECK(!field_find_pop(&task->field, &rules, &pop));
    CHECK(!aim_is_met(task->aim, &task->field, 0, 0));
    for (int x = 0; x < FIELD_WIDTH; x++)
        CHECK(field_height(&task->field, x) <= FATAL_Y);
    CHECK_EQUAL(2 * task->given_count, count_letters(text->pairs));
    CHECK(task->given_count <= TASK_MOST_GIVEN_PAIRS);
    for (int i = 0; i < task->given_count; i++) {
        const PairColours pair = task->given[i];
        CHECK(cell_is_colour(pair.axis) && (int)pair.axis <= last_colour);
        CHECK(cell_is_colour(pair.child) && (int)pair.child <= last_colour);
    }
    if (task->aim.kind == AIM_DIG)
        CHECK_EQUAL(field_cover_of_present(&task->field), PRESENT_SIZE * PRESENT_SIZE);
}

static void check_tasks(int stage, Difficulty difficulty)
{
    const Setup setup = setup_of(stage, difficulty, false, false);
    for (int i = 0; setup.mode == MODE_STAGE && i < setup.rounds_to_win; i++)
        check_task(&setup.tasks[i], &stages[stage].challenges[difficulty].tasks[i],
                   setup.sides[0].values);
}

TEST(stages_fields_are_read_whole_and_are_at_rest)
{
    for_every_challenge(check_tasks);
}

TEST(stages_lesson_cannot_be_lost)
{
    /* Where pairs wait, half of this share is careless, which is all of them. */
    PlayerModel flailing = careful;
    flailing.careless_percent = 200;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Setup setup = setup_of(0, difficulty, false, false);
        int most_misses = 0;
        for (setup.seed = 1; setup.seed <= 10; setup.seed++) {
            const Match *const match = played(&setup, &flailing);
            CHECK(stage_is_won(match));
            most_misses = max_int(most_misses, match_misses(match));
        }
        CHECK(most_misses >= 20);
    }
}

TEST(stages_lesson_waits_for_someone_who_presses_nothing)
{
    const Setup setup = setup_of(0, DIFFICULTY_HARD, false, false);
    static Match match;
    match_start(&match, &setup, NO_OBSERVER);
    match_advance(&match, 60 * 60 * 1000, NO_OBSERVER);
    CHECK_EQUAL(match.ending, ENDING_NONE);
    CHECK_EQUAL(match_misses(&match), 0);
}

static bool is_turned(SettingId id, Difficulty difficulty)
{
    const Settings settings = settings_default();
    for (int stage = 0; stage < STORY_STAGES; stage++)
        if (stage_settings(&settings, stage, difficulty).values[id] !=
            story_usual_rules[id][difficulty])
            return true;
    return false;
}

TEST(stages_turn_every_rule_of_holy_night_on_every_difficulty)
{
    const SettingList *const rules = &games[GAME_HOLY_NIGHT].rules;
    for (int i = 0; i < rules->count; i++)
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            if (!is_turned(rules->ids[i], difficulty))
                FAIL("no stage turns %s", setting_info(rules->ids[i])->key);
}

static void check_limits(int stage, Difficulty difficulty)
{
    const SettingList *const rules = &games[GAME_HOLY_NIGHT].rules;
    for (int is_helped = false; is_helped <= true; is_helped++) {
        const Setup setup = setup_of(stage, difficulty, is_helped, false);
        for (int side = 0; side < setup.side_count; side++) {
            const Side *const own = &setup.sides[side];
            for (int i = 0; i < rules->count; i++)
                CHECK_EQUAL(setting_clamped(rules->ids[i], own->values[rules->ids[i]]),
                            own->values[rules->ids[i]]);
            CHECK_EQUAL(setting_clamped(side_setting(side, SIDE_GARBAGE), own->garbage_percent),
                        own->garbage_percent);
            CHECK(own->cpu_level <= CPU_LEVELS);
            CHECK(own->cpu_haste_percent >= LEAST_HASTE_PERCENT);
            CHECK(own->cpu_haste_percent <= MOST_HASTE_PERCENT);
        }
    }
}

TEST(stages_rules_are_within_the_limits_of_their_settings)
{
    for_every_challenge(check_limits);
}

static void check_sides(int stage, Difficulty difficulty, bool is_helped, bool with_friend)
{
    const Setup setup = setup_of(stage, difficulty, is_helped, with_friend);
    const Side *const hero = &setup.sides[0], *const host = &setup.sides[setup.side_count - 1];
    CHECK_EQUAL(hero->face, CAST_AKARI);
    CHECK_TEXT(hero->name, "Mio");
    if (stages[stage].kind != STAGE_DUEL) {
        CHECK_EQUAL(setup.side_count, 1);
        return;
    }
    CHECK_EQUAL(setup.side_count, 2 + is_helped + with_friend);
    CHECK_EQUAL(setup_count_people(&setup), 1 + with_friend);
    CHECK_EQUAL(setup_team_size(&setup, hero->team), setup.side_count - 1);
    CHECK_EQUAL(host->face, stages[stage].host);
    CHECK(host->cpu_level > 0 && host->team != hero->team);
    const Challenge *const challenge = &stages[stage].challenges[difficulty];
    CHECK(challenge->hero_garbage_percent > 0 && challenge->host_garbage_percent > 0);
    CHECK_EQUAL(host->garbage_percent, challenge->host_garbage_percent);
    for (const Side *ally = hero; ally < host; ally++)
        CHECK_EQUAL(ally->garbage_percent, challenge->hero_garbage_percent);
    if (with_friend)
        CHECK(setup.sides[1].cpu_level == 0 && setup.sides[1].face != host->face);
    if (is_helped)
        CHECK(host[-1].cpu_level > 0 && host[-1].face == CAST_SANTA);
}

static void check_every_lineup(int stage, Difficulty difficulty)
{
    for (int lineup = 0; lineup < 4; lineup++)
        check_sides(stage, difficulty, lineup & 1, lineup & 2);
}

TEST(stages_put_a_friend_and_santa_on_the_heros_team_in_a_duel)
{
    for_every_challenge(check_every_lineup);
}
