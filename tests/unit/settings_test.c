#include "support/trial.h"

#include <stdio.h>
#include <string.h>

static char ini[SETTINGS_MOST_BYTES];
static SettingsProblems problems;

static Settings read_ini(const char *text)
{
    return settings_read(text_of(text), &problems);
}

static int problem_count(void)
{
    int count = (problems.bad_name != NULL) + (problems.unknown_line > 0);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        count += problems.bad[id];
    return count;
}

static Settings write_into(const char *text, Settings settings)
{
    snprintf(ini, sizeof ini, "%s", text);
    CHECK(settings_write(&settings, ini, sizeof ini));
    return read_ini(ini);
}

TEST(holy_nights_settings_have_the_ranges_and_defaults_of_its_rules)
{
    static const int expected[][3] = {{2, 8, 6},    {2, 10, 4},       {0, 3, 2},     {1, 30, 4},
                                      {0, 100, 10}, {50, 5000, 1000}, {50, 500, 100}};
    for (SettingId id = SETTING_COLOURS; id <= SETTING_ANIMATION_PACE; id++) {
        CHECK_EQUAL(setting_info(id)->low, expected[id][0]);
        CHECK_EQUAL(setting_info(id)->high, expected[id][1]);
        CHECK_EQUAL(read_ini("").values[id], expected[id][2]);
    }
}

TEST(every_setting_survives_the_file_at_both_ends_of_its_range)
{
    /* Neighbours take opposite ends, so that two settings with one key would be noticed. */
    for (unsigned end = 0; end < 2; end++) {
        Settings settings = {0};
        for (SettingId id = 0; id < SETTING_COUNT; id++)
            settings.values[id] = id % 2 == end ? setting_info(id)->high : setting_info(id)->low;
        const Settings read = write_into("", settings);
        CHECK(memcmp(read.values, settings.values, sizeof read.values) == 0);
        CHECK_EQUAL(problem_count(), 0);
    }
}

TEST(settings_read_the_same_however_an_editor_saved_them)
{
    static const char *const texts[] = {
        "[holy-night]\ncolours=3",
        "\uFEFF[holy-night]\r\ncolours = 3\r\n",
        "[holy-night]\rcolours = 3\r",
        "[HOLY-Night]\nColours = 3",
        "\n\n  [ holy-night ]  \n\n\tcolours\t=\t3  \n\n",
        "; mine\n[holy-night] # first\n# colours = 5\ncolours = 3 ; was 6",
        "[holy-night]\ncolours = \"3\" ; was \"6\"",
        "[holy-night]\n\u3000colours\u3000=\u3000３",
        "[holy-night]\ncolours = 8\n[tsu]\ncolours = 5\n[holy-night]\ncolours = 03",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (read_ini(texts[i]).values[SETTING_COLOURS] != 3 || problem_count() > 0)
            FAIL("misread: %s", texts[i]);
        CHECK_EQUAL(write_into(texts[i], WITH({SETTING_COLOURS, 7})).values[SETTING_COLOURS], 7);
    }
}

TEST(a_choice_may_be_typed_in_either_case_or_in_full_width_digits)
{
    const Settings read = read_ini("[lines]\nhalf_turns = OFF\ndig_lines = １００");
    CHECK(!read.values[SETTING_HALF_TURNS] && read.values[SETTING_DIG_LINES] == 2);
    CHECK_EQUAL(problem_count(), 0);
}

TEST(a_bad_value_is_named_and_takes_its_default_while_the_rest_are_kept)
{
    static const char *const values[] = {"",
                                         "1",
                                         "9",
                                         "-3",
                                         "3.5",
                                         "3 4",
                                         "three",
                                         "0x3",
                                         "-",
                                         "4294967299",
                                         "99999999999999999999999",
                                         "\"3",
                                         "\xFF"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        snprintf(ini, sizeof ini, "[holy-night]\ncolours = %s\nminimum_chain = 5", values[i]);
        const Settings read = read_ini(ini);
        CHECK(problems.bad[SETTING_COLOURS] && problem_count() == 1);
        CHECK(read.values[SETTING_COLOURS] == 6 && read.values[SETTING_MINIMUM_CHAIN] == 5);
    }
}

TEST(no_setting_takes_a_number_just_outside_its_range)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        int value = 12345;
        for (int end = 0; end < 2; end++) {
            snprintf(ini, sizeof ini, "%d", end ? info->high + 1 : info->low - 1);
            CHECK(!setting_parse(id, text_of(ini), &value) && value == 12345);
        }
    }
}

TEST(the_first_line_that_names_no_setting_is_reported)
{
    CHECK_EQUAL(
        read_ini("[tsu]\r\n\r\nkolours = 5\r\nwhat\r\ncolours = 3").values[SETTING_TSU_COLOURS], 3);
    CHECK_EQUAL(problems.unknown_line, 3);
    read_ini("colours = 3");
    CHECK_EQUAL(problems.unknown_line, 1);
}

TEST(rewriting_keeps_comments_spelling_and_unknown_lines_and_then_changes_nothing)
{
    static char once[sizeof ini];
    write_into("; mine\n[later]\nkey = 1\n[Holy-Night]\n  COLOURS=9 ; lots\n",
               WITH({SETTING_COLOURS, 3}));
    Text written = text_of(ini);
    CHECK(text_skip(&written, "; mine\n[later]\nkey = 1\n[Holy-Night]\n  COLOURS=3 ; lots\n"));
    memcpy(once, ini, sizeof once);
    write_into(once, WITH({SETTING_COLOURS, 3}));
    CHECK_TEXT(ini, once);
}

TEST(any_name_survives_the_file_whatever_comment_follows_it)
{
    static const Settings named[] = {
        {.name = ""},        {.name = "山田 太郎"}, {.name = "a;b #1"},    {.name = " Ann "},
        {.name = "\"Ann\""}, {.name = "a\" ; \"b"}, {.name = "[tsu] = 1"}, {.name = "\"\"\""},
    };
    for (int i = 0; i < COUNT_OF(named); i++) {
        Settings settings = DEFAULTS;
        memcpy(settings.name, named[i].name, sizeof settings.name);
        CHECK_TEXT(write_into("[player]\nname = x ; or \"y\"\n", settings).name, named[i].name);
        CHECK(strstr(ini, " ; or \"y\"\n"));
    }
    CHECK_TEXT(read_ini("[player]\nname = Ann \"A\" Lee ; me").name, "Ann \"A\" Lee");
    CHECK_TEXT(read_ini("[player]\nname = \"Ann \"A\" Lee\"").name, "Ann \"A\" Lee");
}

TEST(a_name_that_is_too_long_is_refused_and_not_cut)
{
    CHECK_TEXT(read_ini("[player]\nname = あいうえおかきくけこさしすせそたち").name, "");
    CHECK(problems.bad_name);
}

TEST(settings_that_do_not_fit_are_not_written_past_the_end)
{
    const Settings settings = DEFAULTS;
    char small[200] = "";
    CHECK(!settings_write(&settings, small, sizeof small));
}

TEST(two_running_copies_keep_each_others_changes)
{
    const Settings before = DEFAULTS, after = WITH({SETTING_DAS, 80});
    Settings on_disk = read_ini("[tsu]\ncolours = 5\n[player]\nname = Ann");
    settings_apply_changes(&on_disk, &before, &after);
    CHECK(on_disk.values[SETTING_DAS] == 80 && on_disk.values[SETTING_TSU_COLOURS] == 5);
    CHECK_TEXT(on_disk.name, "Ann");
}

TEST(no_two_default_bindings_that_are_used_together_share_a_key)
{
    int users[2][KEY_CODES] = {0};
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        for (int i = 0; i < 2 * BINDING_COUNT; i++) {
            const int key =
                setting_info(binding_setting(seat, i / 2, (BindingSlot)(i % 2)))->initial;
            CHECK(key == 0 || ++users[seat != SEAT_ALONE][key] == 1);
        }
    }
}

/* Five taps of Shift raise the Sticky Keys prompt, over the game. */
TEST(no_action_has_shift_as_its_first_default_key)
{
    enum { LEFT_SHIFT = 0x2A, RIGHT_SHIFT = 0x36 };
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        for (int binding = 0; binding < BINDING_COUNT; binding++) {
            const int key = setting_info(binding_setting(seat, binding, SLOT_FIRST_KEY))->initial;
            CHECK(key != LEFT_SHIFT && key != RIGHT_SHIFT);
        }
    }
}

TEST(a_switch_is_read_as_other_programs_spell_it)
{
    static const char *const ons[] = {"true", "Yes", "1", "１"}, *const offs[] = {"FALSE", "no",
                                                                                  "0"};
    int value = 0;
    for (int i = 0; i < COUNT_OF(ons); i++) {
        CHECK(setting_parse(SETTING_MUTE, text_of(ons[i]), &value) && value == true);
        CHECK(setting_parse(SETTING_HIGH_CONTRAST, text_of(ons[i]), &value) && value == FORCE_ON);
    }
    for (int i = 0; i < COUNT_OF(offs); i++) {
        CHECK(setting_parse(SETTING_GHOST, text_of(offs[i]), &value) && value == false);
        CHECK(setting_parse(SETTING_HIGH_CONTRAST, text_of(offs[i]), &value) && value == FORCE_OFF);
    }
    CHECK(!setting_parse(SETTING_MUTE, text_of("2"), &value));
    CHECK(!setting_parse(SETTING_DISTURB_MODE, text_of("yes"), &value));
}

TEST(a_value_may_be_followed_by_its_own_unit_and_by_no_other)
{
    const Settings read = read_ini("[holy-night]\ndisturb_frequency = 20%\nfall_wait_ms = 750 MS\n"
                                   "animation_pace = ２００％\ncolours = 5色\n"
                                   "[handling]\ndas_ms = 90ms\nsoft_drop_factor = 40x\n"
                                   "[lines]\ndig_lines = 18 lines\n[sound]\nmusic = \"30 %\"");
    CHECK_EQUAL(problem_count(), 0);
    static const Change expected[] = {{SETTING_DISTURB_FREQUENCY, 20},
                                      {SETTING_FALL_WAIT, 750},
                                      {SETTING_ANIMATION_PACE, 200},
                                      {SETTING_COLOURS, 5},
                                      {SETTING_DAS, 90},
                                      {SETTING_SOFT_DROP_FACTOR, 40},
                                      {SETTING_DIG_LINES, 1},
                                      {SETTING_MUSIC_VOLUME, 30}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        CHECK_EQUAL(read.values[expected[i].id], expected[i].value);
    read_ini("[holy-night]\nfall_wait_ms = 100s\ndisturb_frequency = 20ms\nanimation_pace = %");
    CHECK_EQUAL(problem_count(), 3);
}

TEST(an_american_spelling_is_read_and_stays_the_line_that_counts)
{
    Settings settings = read_ini("[holy-night]\ncolors = 4\n[window]\nmaximized = on");
    CHECK(settings.values[SETTING_COLOURS] == 4 && settings.values[SETTING_MAXIMISED]);
    CHECK_EQUAL(problem_count(), 0);
    settings.values[SETTING_COLOURS] = 7;
    write_into("[holy-night]\ncolors = 4\n", settings);
    char *const line = strstr(ini, "colors = 7");
    CHECK(line);
    line[strlen("colors = ")] = '3';
    CHECK_EQUAL(read_ini(ini).values[SETTING_COLOURS], 3);
}

TEST(pad_buttons_that_were_bound_in_release_1_keep_the_pads_own_numbers)
{
    Settings settings = read_ini("[keys]\npause_pad = 14\n[keys-left]\npause_pad = 12");
    CHECK_EQUAL(settings.values[pad_numbers_setting(SEAT_ALONE)], PAD_NUMBERS_OWN);
    CHECK_EQUAL(settings.values[pad_numbers_setting(SEAT_FIRST)], PAD_NUMBERS_STANDARD);
    settings.values[binding_setting(SEAT_FIRST, BINDING_PAUSE, SLOT_PAD)] = 13;
    settings = write_into("", settings);
    CHECK_EQUAL(settings.values[pad_numbers_setting(SEAT_ALONE)], PAD_NUMBERS_OWN);
    CHECK_EQUAL(settings.values[pad_numbers_setting(SEAT_FIRST)], PAD_NUMBERS_STANDARD);
}

TEST(a_cpu_level_that_was_chosen_in_release_1_gets_no_character)
{
    const SettingId left = side_setting(0, SIDE_FACE), right = side_setting(1, SIDE_FACE);
    Settings settings = read_ini("[versus]\nleft_player = person\nright_player = cpu-5");
    CHECK_EQUAL(settings.values[left], CAST_AKARI);
    CHECK_EQUAL(settings.values[right], CAST_NOBODY);
    settings.values[right] = CAST_MOUSE;
    CHECK_EQUAL(write_into("", settings).values[right], CAST_MOUSE);
    CHECK_EQUAL(read_ini("[versus]\nright_player = cpu-2").values[right], CAST_MOUSE);
    CHECK_EQUAL(read_ini("[versus]\nright_player = person").values[right], CAST_MOUSE);
}

TEST(a_new_seat_goes_without_a_default_key_that_the_player_gave_to_another)
{
    const SettingId taken = binding_setting(SEAT_FOURTH, BUTTON_LEFT, SLOT_FIRST_KEY);
    const SettingId untouched = binding_setting(SEAT_FOURTH, BUTTON_RIGHT, SLOT_FIRST_KEY);
    const int key = setting_info(taken)->initial;
    char line[80];
    snprintf(line, sizeof line, "[keys-right]\nleft = %s", setting_spell(taken, key).text);
    const Settings settings = read_ini(line);
    CHECK_EQUAL(settings.values[binding_setting(SEAT_SECOND, BUTTON_LEFT, SLOT_FIRST_KEY)], key);
    CHECK_EQUAL(settings.values[taken], 0);
    CHECK_EQUAL(settings.values[untouched], setting_info(untouched)->initial);
}
