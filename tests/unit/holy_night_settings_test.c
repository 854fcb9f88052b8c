/* Each setting of the rules dialog, seen in play at both ends of its range. */
#include "otoshimono/presets.h"
#include "support/trial.h"

typedef struct {
    int waves, sizes[31], jama, kata;
    unsigned colours; /* bit c for each Cell c that was dealt */
} Tally;

/* Quiet landings on a field that is emptied before each. */
static Tally landings(int count, Settings settings)
{
    Tally tally = {0};
    Trial t = trial_solo(GAME_HOLY_NIGHT, settings);
    for (int i = 0; i < count; i++) {
        tally.colours |= 1U << own_chains(&t)->pair.colours.axis;
        arrange_chains(&t, "", "RG");
        drop_and_wait(&t);
        const int jama = field_count(&own_chains(&t)->field, CELL_JAMA);
        const int kata = field_count(&own_chains(&t)->field, CELL_KATA);
        tally.sizes[jama + kata]++;
        tally.jama += jama;
        tally.kata += kata;
    }
    tally.waves = count - tally.sizes[0];
    return tally;
}

static Tally storm(int count, SettingId id, int value)
{
    return landings(count, WITH({SETTING_DISTURB_FREQUENCY, 100}, {id, value}));
}

TEST(the_colours_setting_decides_which_colours_are_dealt)
{
    CHECK_EQUAL(landings(100, WITH({SETTING_COLOURS, 2})).colours, 0x006);
    CHECK_EQUAL(landings(100, DEFAULTS).colours, 0x07E);
    CHECK_EQUAL(landings(100, WITH({SETTING_COLOURS, 8})).colours, 0x1FE);
}

static long long score_of_drop(int minimum_chain, const char *columns)
{
    Trial t = trial_solo(GAME_HOLY_NIGHT, WITH({SETTING_MINIMUM_CHAIN, minimum_chain}));
    arrange_chains(&t, columns, "RG");
    drop_and_wait(&t);
    return own_score(&t);
}

TEST(the_minimum_chain_setting_decides_how_many_must_join)
{
    CHECK_EQUAL(score_of_drop(2, ""), 0);
    CHECK_EQUAL(score_of_drop(2, "//R"), 200);
    CHECK_EQUAL(score_of_drop(10, "/RRRRRRRR"), 0);
    CHECK_EQUAL(score_of_drop(10, "/RRRRRRRRR"), 1000);
}

TEST(the_disturb_mode_decides_the_kinds_and_mixes_in_a_third_of_kata)
{
    CHECK_EQUAL(storm(30, SETTING_DISTURB_MODE, DISTURB_OFF).waves, 0);
    const Tally jama = storm(30, SETTING_DISTURB_MODE, DISTURB_JAMA);
    const Tally kata = storm(30, SETTING_DISTURB_MODE, DISTURB_KATA);
    const Tally mixed = storm(600, SETTING_DISTURB_MODE, DISTURB_MIXED);
    CHECK(jama.jama >= 30 && jama.kata == 0);
    CHECK(kata.kata >= 30 && kata.jama == 0);
    const int percent = 100 * mixed.kata / (mixed.kata + mixed.jama);
    CHECK(percent >= 29 && percent <= 37);
}

TEST(a_wave_has_from_one_block_to_the_disturb_maximum_each_as_likely)
{
    CHECK_EQUAL(storm(30, SETTING_DISTURB_MAXIMUM, 1).sizes[1], 30);
    const Tally four = storm(600, SETTING_DISTURB_MAXIMUM, 4);
    for (int size = 1; size <= 4; size++)
        CHECK(four.sizes[size] > 110 && four.sizes[size] < 190);
    const Tally thirty = storm(300, SETTING_DISTURB_MAXIMUM, 30);
    CHECK(thirty.sizes[1] > 0 && thirty.sizes[30] > 0);
}

TEST(the_disturb_frequency_is_the_chance_of_a_wave)
{
    CHECK_EQUAL(landings(500, CALM).waves, 0);
    CHECK_EQUAL(storm(300, SETTING_DISTURB_FREQUENCY, 100).waves, 300);
    const int waves = landings(2000, DEFAULTS).waves;
    CHECK(waves > 155 && waves < 245);
}

TEST(the_fall_wait_is_the_time_for_each_row)
{
    Trial fast = trial_solo(GAME_HOLY_NIGHT, WITH({SETTING_FALL_WAIT, 50}));
    Trial slow = trial_solo(GAME_HOLY_NIGHT, WITH({SETTING_FALL_WAIT, 5000}));
    CHECK_EQUAL(wait_for(&fast, EVENT_LOCKED), 12 * 50);
    CHECK_EQUAL(wait_for(&slow, EVENT_LOCKED), 12 * 5000);
}

TEST(the_animation_pace_scales_pops_falls_and_waves_but_not_the_pair)
{
    static const int paces[] = {50, 200, 500};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        Trial t = trial_solo(GAME_HOLY_NIGHT, WITH({SETTING_ANIMATION_PACE, paces[i]}));
        arrange_chains(&t, "/RRR", "RG");
        garbage_add(own_incoming(&t), 1, 0);
        CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 12000);
        CHECK_EQUAL(wait_for(&t, EVENT_POPPED), 1000 * 100 / paces[i]);
        CHECK_EQUAL(wait_for(&t, EVENT_GARBAGE), 500 * 100 / paces[i]);
        CHECK_EQUAL(match_deadline(&t.match) - t.match.now, 500 * 100 / paces[i]);
    }
}

TEST(the_defaults_are_the_original_casual_and_standard_presets_and_no_other)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++)
        CHECK_EQUAL(preset_matches(preset, DEFAULTS.values),
                    preset == PRESET_ORIGINAL || preset == PRESET_TSU_CASUAL ||
                        preset == PRESET_FEVER_CASUAL || preset == PRESET_LINES_STANDARD);
}

TEST(a_preset_sets_legal_rules_for_its_own_game_only)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Settings settings = WITH({SETTING_ANIMATION_PACE, 77}, {SETTING_TSU_COLOURS, 5});
        preset_apply(preset, settings.values);
        CHECK(preset_matches(preset, settings.values));
        CHECK_EQUAL(settings.values[SETTING_ANIMATION_PACE] == 77,
                    preset_game(preset) != GAME_HOLY_NIGHT);
        CHECK_EQUAL(settings.values[SETTING_TSU_COLOURS] == 5, preset_game(preset) != GAME_TSU);
        for (SettingId id = 0; id < PLAY_SETTING_COUNT; id++)
            CHECK(settings.values[id] >= setting_info(id)->low &&
                  settings.values[id] <= setting_info(id)->high);
    }
}

TEST(gentle_has_four_colours_and_no_kata_and_blizzard_is_harsher_than_the_original)
{
    Settings settings = DEFAULTS;
    preset_apply(PRESET_GENTLE, settings.values);
    const Tally gentle = landings(200, settings);
    CHECK(gentle.colours == 0x1E && gentle.jama > 0 && gentle.kata == 0);
    preset_apply(PRESET_BLIZZARD, settings.values);
    CHECK(landings(200, settings).kata > 2 * landings(200, DEFAULTS).kata);
}
