/* Release 1's files, in a build that run.sh has given a new setting and a new rules version. */
#include "otoshimono/records.h"
#include "otoshimono/session.h"
#include "otoshimono/versus.h"
#include "support/check.h"
#include "support/data_file.h"

#include <stdlib.h>
#include <string.h>

static SettingId new_setting(void)
{
    CHECK_TEXT(setting_info(0)->key, "made_up");
    return 0;
}

static bool is_file(Bytes bytes, const char *name)
{
    const Bytes file = data_file(name);
    const bool same = bytes.size == file.size && memcmp(bytes.data, file.data, file.size) == 0;
    free(bytes.data);
    return same;
}

TEST(a_new_game_under_the_default_rules_enters_the_table_of_release_1)
{
    const Settings settings = settings_default();
    const Setup setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 1);
    CHECK_EQUAL(setup.sides[0].values[new_setting()], 3);
    CHECK_TEXT(records_name(&setup).text, "holy-night-endless-6-4-2-4-10-1000-100");

    RecordTable table;
    CHECK_EQUAL(records_decode(data_file("stored/records.ott"), &table), STORED_OK);
    CHECK(setup_same_rules(&table.setup, &setup));
    CHECK(is_file(records_encode(&table), "stored/records.ott"));
    CHECK_EQUAL(records_add(&table, &(Record){.result.sides[0].score = score_of(200000)}), 1);
    CHECK_EQUAL(table.count, 3);
}

TEST(a_game_that_changes_the_new_setting_has_a_table_of_its_own)
{
    Settings settings = settings_default();
    settings.values[new_setting()] = 7;
    RecordTable table = {.setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 1)};
    CHECK_TEXT(records_name(&table.setup).text, "holy-night-endless-6-4-2-4-10-1000-100-made_up-7");

    const Bytes bytes = records_encode(&table);
    table = (RecordTable){0};
    CHECK_EQUAL(records_decode(bytes, &table), STORED_OK);
    free(bytes.data);
    CHECK(table.setup.sides[0].values[new_setting()] == 7 &&
          table.setup.rules_version == RULES_VERSION);
}

TEST(an_old_replay_plays_under_its_own_rules_and_keeps_them_when_it_is_written_again)
{
    Replay replay;
    Match match;
    CHECK_EQUAL(replay_decode(data_file("stored/holy-night.otr"), &replay), STORED_OK);
    CHECK(replay_verify(&replay, &match));
    CHECK(is_file(replay_encode(&replay), "stored/holy-night.otr"));

    replay.setup.rules_version = RULES_VERSION;
    CHECK(!replay_verify(&replay, &match));
    replay_free(&replay);
}

TEST(an_old_saved_game_goes_on_under_its_own_rules_and_playing_again_takes_the_new)
{
    static Session session;
    Replay replay;
    CHECK_EQUAL(replay_decode(data_file("stored/unfinished.otr"), &replay), STORED_OK);
    CHECK(session_continue(&session, &replay, NO_OBSERVER));
    const Setup *const setup = &session_replay(&session)->setup;
    const Settings settings = settings_default();
    CHECK_EQUAL(setup->rules_version, 1);
    CHECK_EQUAL(setup_renewed(setup, &settings, 1).rules_version, RULES_VERSION);
    replay_free(&session.replay);
}

TEST(old_settings_open_whole_and_the_new_one_takes_its_default)
{
    SettingsProblems problems;
    const Settings read = settings_read(data_text("stored/settings.ini"), &problems);
    CHECK(problems.unknown_line == 0 && !memchr(problems.bad, true, sizeof problems.bad));
    CHECK(read.values[SETTING_COLOURS] == 8 && read.values[new_setting()] == 3);
}
