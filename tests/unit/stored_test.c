/* Files in each version of each format. Later versions must pass these tests unchanged, and passing
 * them on every system shows that the builds agree. */
#include "otoshimono/course.h"
#include "otoshimono/ini.h"
#include "otoshimono/presets.h"
#include "otoshimono/records.h"
#include "otoshimono/session.h"
#include "support/check.h"
#include "support/data_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Replay replay;
static Session session;

static void free_replays(void)
{
    replay_free(&replay);
    replay_free(&session.replay);
}

static void open_replay(const char *name, const char *mode, uint32_t seed, int inputs)
{
    check_on_end(free_replays);
    CHECK_EQUAL(replay_decode(data_file(name), &replay), STORED_OK);
    CHECK_TEXT(modes[replay.setup.mode].name, mode);
    CHECK_EQUAL(replay.setup.seed, seed);
    CHECK_EQUAL(replay.input_count, inputs);
    CHECK_EQUAL(replay.date, 1798200000);
    Match match;
    CHECK(replay_verify(&replay, &match));
}

static void check_side(const SideResult *side, const char *score, int pieces, int lines, int chain)
{
    CHECK_TEXT(score_digits(&side->score).text, score);
    CHECK_EQUAL(side->pieces, pieces);
    CHECK_EQUAL(side->lines, lines);
    CHECK_EQUAL(side->longest_chain, chain);
}

TEST(a_stored_holy_night_replay_opens_and_verifies)
{
    open_replay("stored/holy-night.otr", "until-dawn", 28133, 297);
    const Side *const side = &replay.setup.sides[0];
    CHECK(side->game == GAME_HOLY_NIGHT && replay.kept && !replay.unranked);
    CHECK(side->values[SETTING_COLOURS] == 3 && side->values[SETTING_DISTURB_FREQUENCY] == 60);
    CHECK(replay.result.ending == ENDING_COLUMN_FULL && replay.result.time == 61494);
    check_side(&replay.result.sides[0], "10265664323700", 38, 0, 5);
}

TEST(a_stored_tsu_replay_opens_and_verifies)
{
    open_replay("stored/tsu.otr", "score-attack", 2, 892);
    CHECK(replay.setup.sides[0].game == GAME_TSU && !replay.kept && !replay.unranked);
    CHECK(replay.result.ending == ENDING_TIME_UP && replay.result.time == 180000);
    check_side(&replay.result.sides[0], "3723", 119, 0, 2);
}

TEST(a_stored_lines_replay_opens_and_verifies)
{
    open_replay("stored/lines.otr", "sprint", 1, 937);
    const Side *const side = &replay.setup.sides[0];
    CHECK(side->game == GAME_LINES && !replay.kept && replay.unranked);
    CHECK(side->values[SETTING_DAS] == 100 && side->values[SETTING_CLEAR_DELAY] == 200);
    CHECK(replay.result.ending == ENDING_GOAL && replay.result.time == 60880);
    check_side(&replay.result.sides[0], "8547", 104, 40, 0);
}

TEST(a_stored_versus_replay_opens_and_verifies)
{
    open_replay("stored/versus.otr", "versus", 4, 853);
    const Side *const sides = replay.setup.sides;
    CHECK(sides[0].game == GAME_HOLY_NIGHT && sides[1].game == GAME_TSU);
    CHECK(sides[1].garbage_percent == 150 && replay.setup.rounds_to_win == 2);
    CHECK(replay.result.ending == ENDING_GOAL && replay.result.time == 123576);
    CHECK(replay.result.sides[0].wins == 2 && replay.result.sides[1].wins == 1);
    check_side(&replay.result.sides[0], "162900", 65, 0, 2);
    check_side(&replay.result.sides[1], "522", 60, 0, 1);
}

/* Its rounds run into margin time, so it holds the rates between the families too. */
TEST(a_stored_replay_of_lines_against_tsu_opens_and_verifies)
{
    open_replay("stored/lines-against-tsu.otr", "versus", 1, 4976);
    const Side *const sides = replay.setup.sides;
    CHECK(sides[0].game == GAME_LINES && sides[1].game == GAME_TSU);
    CHECK(sides[0].cpu_level == 3 && sides[1].cpu_level == 3);
    CHECK(replay.result.ending == ENDING_GOAL && replay.result.time == 428593);
    CHECK(replay.result.sides[0].wins == 2 && replay.result.sides[1].wins == 1);
    check_side(&replay.result.sides[0], "105779", 371, 214, 0);
    check_side(&replay.result.sides[1], "51900", 274, 0, 7);
}

static void verify_stored(const char *kind, const char *first, const char *second)
{
    char name[96];
    snprintf(name, sizeof name, "stored/%s-%s-%s.otr", kind, first, second);
    check_on_end(free_replays);
    replay_free(&replay);
    Match match;
    if (replay_decode(data_file(name), &replay) != STORED_OK || !replay_verify(&replay, &match))
        FAIL("%s does not give its result", name);

    /* As when it is ticked to be kept, and unticked. */
    const Bytes file = data_file(name), again = replay_encode(&replay);
    const bool same = again.size == file.size && memcmp(again.data, file.data, file.size) == 0;
    free(again.data);
    if (!same)
        FAIL("%s is written differently", name);
}

TEST(a_stored_match_of_every_pairing_verifies_with_and_without_handicaps)
{
    static const char *const names[] = {"holy-night", "tsu", "lines"};
    for (int left = 0; left < COUNT_OF(names); left++) {
        for (int right = 0; right < COUNT_OF(names); right++) {
            verify_stored("match", names[left], names[right]);
            verify_stored("handicap", names[left], names[right]);
            CHECK(replay.setup.sides[0].garbage_percent != 100);
        }
    }
}

TEST(a_stored_match_of_every_pairing_with_fever_or_league_verifies)
{
    static const char *const names[][2] = {
        {"fever", "fever"},  {"fever", "holy-night"}, {"fever", "tsu"},         {"fever", "lines"},
        {"fever", "league"}, {"league", "league"},    {"league", "holy-night"}, {"league", "tsu"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        verify_stored("match", names[i][0], names[i][1]);
}

TEST(a_stored_game_of_every_mode_verifies)
{
    static const char *const names[][2] = {{"holy-night", "endless"},
                                           {"holy-night", "until-dawn"},
                                           {"holy-night", "until-dawn-gentle"},
                                           {"holy-night", "score-attack"},
                                           {"tsu", "endless"},
                                           {"tsu", "score-attack"},
                                           {"lines", "marathon"},
                                           {"lines", "sprint"},
                                           {"lines", "ultra"},
                                           {"lines", "dig"},
                                           {"fever", "endless-fever"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        verify_stored("solo", names[i][0], names[i][1]);
}

TEST(a_stored_match_of_two_teams_in_format_2_opens_and_verifies)
{
    check_on_end(free_replays);
    Match match;
    CHECK_EQUAL(replay_decode(data_file("stored/teams.otr"), &replay), STORED_OK);
    CHECK(replay_verify(&replay, &match));
    const Side *const sides = replay.setup.sides;
    CHECK(replay.setup.side_count == 4 && sides[1].team == 0 && sides[2].team == 1);
    CHECK_TEXT(sides[0].name, "はなこ");
    CHECK(replay.result.time == 105740 && replay.result.sides[3].wins == 1);
    check_side(&replay.result.sides[0], "50148", 121, 64, 0);
}

TEST(a_stored_unfinished_game_opens_and_continues)
{
    open_replay("stored/unfinished.otr", "dig", 4000000000, 222);
    CHECK(session_continue(&session, &replay, NO_OBSERVER));
    const Result result = match_result(&session.match);
    CHECK(session.state == SESSION_PAUSED && result.ending == ENDING_NONE && result.time == 20461);
    check_side(&result.sides[0], "2088", 25, 12, 0);
}

static void continue_stored(const char *name)
{
    check_on_end(free_replays);
    CHECK_EQUAL(replay_decode(data_file(name), &replay), STORED_OK);
    CHECK(session_continue(&session, &replay, NO_OBSERVER) && session.state == SESSION_PAUSED);
}

TEST(a_stored_game_continues_in_fever_time)
{
    continue_stored("stored/unfinished-fever.otr");
    CHECK(session.match.now == 15697 && session.match.plays[0].engine.chains.fever.is_on);
}

TEST(a_stored_stage_continues_in_its_journey)
{
    continue_stored("stored/unfinished-stage.otr");
    const Setup *const setup = &session.match.setup;
    CHECK(setup->ticket.journey == 77 && setup->ticket.stage == 1 && setup->ticket.is_helped);
    CHECK(setup->ticket.difficulty == DIFFICULTY_GENTLE && setup_count_people(setup) == 2);
    CHECK_EQUAL(session.match.now, 6598);
}

TEST(a_stored_online_match_opens_and_verifies)
{
    check_on_end(free_replays);
    Match match;
    CHECK_EQUAL(replay_decode(data_file("stored/online.otr"), &replay), STORED_OK);
    CHECK(replay.setup.is_online && replay.input_count == 2217 && replay_verify(&replay, &match));
    CHECK_TEXT(replay.setup.sides[0].name, "はなこ");
    check_side(&replay.result.sides[0], "93400", 93, 0, 10);
}

/* The name is how a later game finds the table. */
TEST(a_stored_record_table_of_league_keeps_its_name)
{
    static const char name[] = "lines-marathon-5-1-0-0-1-attack_table-1-entry-1-gravity-1-kicks-1-"
                               "margin_time_s-180-spins-1";
    RecordTable table;
    CHECK_EQUAL(records_decode(data_file("stored/records-league.ott"), &table), STORED_OK);
    CHECK_TEXT(records_name(&table.setup).text, name);
    CHECK_EQUAL(table.count, 1);
    check_side(&table.records[0].result.sides[0], "9352", 80, 28, 0);
    Settings league = settings_default();
    preset_apply(PRESET_LEAGUE, league.values);
    const Setup today = setup_solo(&league, GAME_LINES, MODE_MARATHON, 0);
    CHECK_TEXT(records_name(&today).text, name);
}

TEST(a_stored_record_table_opens_whole)
{
    RecordTable table;
    CHECK_EQUAL(records_decode(data_file("stored/records.ott"), &table), STORED_OK);
    CHECK_TEXT(records_name(&table.setup).text, "holy-night-endless-6-4-2-4-10-1000-100");
    CHECK_EQUAL(table.count, 2);
    const Record *const first = &table.records[0], *const second = &table.records[1];
    CHECK(first->result.ending == ENDING_COLUMN_FULL && first->result.time == 754321);
    CHECK(first->date == 1798200000 && second->date == 1798100000);
    CHECK_TEXT(first->name, "山田 太郎");
    CHECK_TEXT(first->replay.text, "holy-night-1");
    check_side(&first->result.sides[0], "16777216000000000000000000000000", 412, 0, 12);
    CHECK(second->result.ending == ENDING_QUIT && second->result.time == 61000);
    CHECK_TEXT(second->name, "Ann");
    CHECK_TEXT(second->replay.text, "holy-night-2");
    check_side(&second->result.sides[0], "160400", 30, 0, 2);
}

/* Puzzle 200 is of a later version's course. */
TEST(stored_progress_opens_whole)
{
    CourseProgress progress;
    CHECK_EQUAL(progress_decode(data_file("stored/course.otp"), &progress), STORED_OK);
    for (int number = 0; number < PROGRESS_MOST_PUZZLES; number++)
        CHECK_EQUAL(progress.solved[number],
                    number == 0 || number == 23 || number == 35 || number == 200);
}

/* The file has every key of version 1, and none at its default. */
TEST(stored_settings_open_whole)
{
    SettingsProblems problems;
    const Settings read = settings_read(data_text("stored/settings.ini"), &problems);
    CHECK(problems.unknown_line == 0 && !problems.bad_name);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        CHECK(!problems.bad[id]);
    CHECK_TEXT(read.name, "山田 \"T\" #1");
    CHECK_EQUAL(read.values[SETTING_COLOURS], 8);
    CHECK_EQUAL(read.values[SETTING_DISTURB_MODE], DISTURB_KATA);
    CHECK_EQUAL(read.values[SETTING_FALL_WAIT], 5000);
    CHECK_EQUAL(read.values[SETTING_TSU_HARD_DROP], false);
    CHECK_EQUAL(read.values[SETTING_PREVIEWS], 6);
    CHECK_EQUAL(read.values[SETTING_DAS], 500);
    CHECK_EQUAL(read.values[handling_setting(SEAT_SECOND, SETTING_ARR)], 200);
    CHECK_EQUAL(read.values[SETTING_LANGUAGE], LANGUAGE_JAPANESE);
    CHECK_EQUAL(read.values[SETTING_MUSIC_VOLUME], 100);
    CHECK_EQUAL(read.values[side_setting(1, SIDE_GAME)], GAME_LINES);
    CHECK_EQUAL(read.values[SETTING_WINDOW_WIDTH], 32767);
    CHECK_EQUAL(read.values[binding_setting(SEAT_FIRST, BUTTON_HOLD, SLOT_PAD)], 31);
}

static bool are_same(Text a, Text b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool has_entry(const char *ini, const IniEntry *wanted)
{
    for (IniReader reader = ini_open(text_of(ini)); ini_next(&reader);)
        if (are_same(reader.entry.section, wanted->section) &&
            are_same(reader.entry.key, wanted->key))
            return are_same(reader.entry.value, wanted->value);
    return false;
}

/* The file has every key of release 2, and none at its default. So a key that was not read would be
 * written differently. */
TEST(stored_settings_of_release_2_open_whole)
{
    static char written[SETTINGS_MOST_BYTES];
    const Text stored = data_text("stored/settings-2.ini");
    SettingsProblems problems;
    const Settings read = settings_read(stored, &problems);
    CHECK(problems.unknown_line == 0 && !problems.bad_name);
    CHECK(settings_write(&read, written, sizeof written));
    int keys = 0;
    for (IniReader reader = ini_open(stored); ini_next(&reader); keys++)
        if (!has_entry(written, &reader.entry))
            FAIL("line %d is lost", reader.entry.line);
    CHECK_EQUAL(keys, 294);
}
