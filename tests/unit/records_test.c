#include "otoshimono/records.h"
#include "support/random_game.h"
#include "support/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static RecordTable table_for(GameId game, ModeId mode)
{
    const Settings settings = DEFAULTS;
    return (RecordTable){.setup = setup_solo(&settings, game, mode, 1)};
}

static int add(RecordTable *table, Ending ending, Millis time, Score score)
{
    Record record = {{ending, time, {{.score = score}}}, .name = "山田 太郎"};
    snprintf(record.replay.text, sizeof record.replay.text, "game-%d", time);
    return records_add(table, &record);
}

static StoredStatus reopen(const RecordTable *table, RecordTable *read)
{
    const Bytes bytes = records_encode(table);
    const StoredStatus status = records_decode(bytes, read);
    free(bytes.data);
    return status;
}

TEST(higher_scores_rank_first_and_the_earlier_wins_a_tie)
{
    RecordTable table = table_for(GAME_HOLY_NIGHT, MODE_ENDLESS);
    CHECK_EQUAL(add(&table, ENDING_QUIT, 1, score_of(UINT32_MAX)), 0);
    CHECK_EQUAL(add(&table, ENDING_COLUMN_FULL, 2, score_power(2, 200)), 0);
    CHECK_EQUAL(add(&table, ENDING_COLUMN_FULL, 3, score_power(2, 200)), 1);
    CHECK_EQUAL(table.records[2].result.time, 1);
}

TEST(a_race_ranks_by_time_and_a_night_by_the_dawn_before_the_score)
{
    RecordTable race = table_for(GAME_LINES, MODE_SPRINT);
    add(&race, ENDING_GOAL, 60001, score_of(9));
    CHECK_EQUAL(add(&race, ENDING_GOAL, 60000, score_of(1)), 0);
    CHECK_EQUAL(add(&race, ENDING_GOAL, 60000, score_of(5)), 1);
    RecordTable night = table_for(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN);
    add(&night, ENDING_COLUMN_FULL, 1, score_of(900));
    CHECK_EQUAL(add(&night, ENDING_GOAL, 2, score_of(1)), 0);
    CHECK_EQUAL(add(&night, ENDING_GOAL, 3, score_of(2)), 0);
    CHECK_EQUAL(add(&night, ENDING_QUIT, 4, score_of(1000)), 2);
}

TEST(a_table_keeps_the_best_ten)
{
    RecordTable table = table_for(GAME_TSU, MODE_ENDLESS);
    for (int i = 1; i <= 12; i++)
        add(&table, ENDING_QUIT, i, score_of((uint32_t)(10 * i)));
    CHECK(table.count == 10 && table.records[9].result.time == 3);
    CHECK_EQUAL(add(&table, ENDING_QUIT, 13, score_of(30)), UNPLACED);
    CHECK_EQUAL(add(&table, ENDING_QUIT, 14, score_of(31)), 9);
}

TEST(adding_a_record_twice_only_renames_it)
{
    RecordTable table = table_for(GAME_TSU, MODE_ENDLESS);
    add(&table, ENDING_QUIT, 1, score_of(5));
    add(&table, ENDING_QUIT, 2, score_of(5));
    const Record renamed = {table.records[0].result, 0, "Ann", table.records[0].replay};
    CHECK_EQUAL(records_add(&table, &renamed), 0);
    CHECK_EQUAL(table.count, 2);
    CHECK_TEXT(table.records[0].name, "Ann");
}

static Replay played(GameId game, ModeId mode, Ending ending, int pieces)
{
    return (Replay){.setup = table_for(game, mode).setup,
                    .result = {ending, 9, {{.score = score_of(40), .pieces = pieces}}}};
}

static bool is_accepted(Replay replay)
{
    return records_accept(&replay);
}

TEST(only_a_persons_own_finished_game_enters_the_records)
{
    Replay unranked = played(GAME_TSU, MODE_ENDLESS, ENDING_QUIT, 1), by_cpu = unranked;
    CHECK(is_accepted(unranked));
    unranked.unranked = true;
    by_cpu.setup.sides[0].cpu_level = 1;
    CHECK(!is_accepted(unranked) && !is_accepted(by_cpu));
    CHECK(!is_accepted(played(GAME_TSU, MODE_ENDLESS, ENDING_NONE, 1)));
    CHECK(!is_accepted(played(GAME_TSU, MODE_ENDLESS, ENDING_QUIT, 0)));
    CHECK(!is_accepted(played(GAME_TSU, MODE_VERSUS, ENDING_GOAL, 1)));
    CHECK(!is_accepted(played(GAME_LINES, MODE_SPRINT, ENDING_QUIT, 1)));
    CHECK(is_accepted(played(GAME_LINES, MODE_SPRINT, ENDING_GOAL, 1)));
}

TEST(a_score_of_0_is_no_record_but_a_table_that_holds_one_still_opens)
{
    Replay scoreless = played(GAME_TSU, MODE_ENDLESS, ENDING_QUIT, 5);
    Replay race = played(GAME_LINES, MODE_SPRINT, ENDING_GOAL, 5);
    scoreless.result.sides[0].score = race.result.sides[0].score = score_of(0);
    CHECK(!is_accepted(scoreless) && is_accepted(race));

    RecordTable old = table_for(GAME_TSU, MODE_ENDLESS), read = {0};
    add(&old, ENDING_QUIT, 1, score_of(0));
    add(&old, ENDING_QUIT, 2, score_of(5));
    const Bytes bytes = records_encode(&old);
    CHECK_EQUAL(records_decode(bytes, &read), STORED_OK);
    free(bytes.data);
    CHECK_EQUAL(read.count, 2);
}

TEST(removing_a_record_moves_up_those_below_it)
{
    RecordTable table = table_for(GAME_TSU, MODE_ENDLESS);
    for (int i = 1; i <= TOP_TEN; i++)
        add(&table, ENDING_QUIT, i, score_of((unsigned)i));
    const RecordTable full = table;
    CHECK(records_remove(&table, &full.records[TOP_TEN - 1]));
    CHECK(records_remove(&table, &full.records[0]));
    CHECK(!records_remove(&table, &full.records[0]));
    CHECK_EQUAL(table.count, TOP_TEN - 2);
    for (int place = 1; place < TOP_TEN - 1; place++)
        CHECK_EQUAL(records_find(&table, &full.records[place]), place - 1);
}

TEST(each_rule_of_a_game_but_no_handling_makes_a_table_of_its_own)
{
    const Setup original = table_for(GAME_HOLY_NIGHT, MODE_ENDLESS).setup;
    CHECK_TEXT(records_name(&original).text, "holy-night-endless-6-4-2-4-10-1000-100");
    for (SettingId id = 0; id < PLAY_SETTING_COUNT; id++) {
        Setup changed = original;
        changed.seed++;
        changed.sides[0].values[id]++;
        CHECK_EQUAL(setup_same_rules(&changed, &original), id > SETTING_ANIMATION_PACE);
        CHECK_EQUAL(strcmp(records_name(&changed).text, records_name(&original).text) == 0,
                    id > SETTING_ANIMATION_PACE);
    }
}

TEST(the_longest_name_of_a_table_is_not_cut_short)
{
    Settings settings = settings_default();
    for (SettingId id = 0; id < PLAY_SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        settings.values[id] = info->initial == info->high ? info->low : info->high;
    }
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++) {
            const Setup setup = setup_solo(&settings, game, mode, 0);
            CHECK(strlen(records_name(&setup).text) + 1 < sizeof(TableName));
        }
    }
}

TEST(a_table_comes_back_whole_and_a_damaged_one_changes_nothing)
{
    RecordTable table = table_for(GAME_LINES, MODE_DIG), read = {0};
    add(&table, ENDING_GOAL, 5, score_power(7800, 19));
    const Bytes bytes = records_encode(&table);
    int opened = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        opened += records_decode((Bytes){bytes.data, i}, &read) == STORED_OK;
        bytes.data[i] ^= 1;
        opened += records_decode(bytes, &read) == STORED_OK;
        bytes.data[i] ^= 1;
    }
    const StoredStatus as_replay = replay_decode(bytes, &(Replay){0});
    free(bytes.data);
    CHECK(opened == 0 && read.count == 0 && as_replay == STORED_OTHER_KIND);
    CHECK_EQUAL(reopen(&table, &read), STORED_OK);
    CHECK(read.count == 1 && result_equal(&read.records[0].result, &table.records[0].result));
    CHECK_TEXT(read.records[0].name, "山田 太郎");
}

TEST(a_record_cannot_name_a_replay_outside_the_folder)
{
    static const FileStem stems[] = {{"../a"}, {"a\\b"}, {"c:a"}, {"a.exe"}};
    RecordTable table = table_for(GAME_TSU, MODE_ENDLESS);
    add(&table, ENDING_QUIT, 1, score_of(5));
    for (int i = 0; i < COUNT_OF(stems); i++) {
        table.records[0].replay = stems[i];
        CHECK_EQUAL(reopen(&table, &(RecordTable){0}), STORED_DAMAGED);
    }
}

TEST(pace_climbs_to_the_lines_of_a_race_or_else_to_the_score)
{
    for (ModeId mode = MODE_MARATHON; mode <= MODE_SPRINT; mode++) {
        const Setup setup = table_for(GAME_LINES, mode).setup;
        Replay replay = random_play(&setup, 20, 100, &(Match){0}, &(Audit){0});
        const SideResult end = replay.result.sides[0];
        ProgressCurve pace;
        progress_curve_measure(&pace, &replay);
        replay_free(&replay);
        for (int i = 1; i < CURVE_SAMPLES; i++)
            CHECK(pace.progress[i] >= pace.progress[i - 1]);
        CHECK(end.lines > 0);
        CHECK_EQUAL(pace.progress[CURVE_SAMPLES - 1],
                    mode == MODE_SPRINT ? end.lines : (int)end.score.limbs[0]);
    }
}

TEST(pace_tells_when_a_game_first_reached_so_much)
{
    ProgressCurve pace = {.time = 1000 * (CURVE_SAMPLES - 1)};
    for (int i = 3; i < CURVE_SAMPLES; i++)
        pace.progress[i] = i < 6 ? 4 : 8;
    CHECK_EQUAL(progress_curve_time_of(&pace, 0), 0);
    CHECK_EQUAL(progress_curve_time_of(&pace, 1), 2250);
    CHECK_EQUAL(progress_curve_time_of(&pace, 4), 3000);
    CHECK_EQUAL(progress_curve_time_of(&pace, 8), 6000);
    CHECK_EQUAL(progress_curve_time_of(&pace, 9), NEVER);
}
