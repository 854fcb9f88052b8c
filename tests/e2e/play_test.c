/* Starting, and playing: the painted well against the engine. */
#include "e2e/player.h"

TEST(one_key_leads_from_the_first_start_screen_into_holy_night)
{
    const Settings defaults = settings_default();
    copies_begin(L"data");
    Player player = {.copy = copy_start(wide_printf(L"--seed %d", SEED).text)};
    Wide title;
    GetWindowTextW(player.copy.window, title.text, WIDE_CAPACITY);
    CHECK_MENTIONS(title, L"Otoshimono");
    key_tap(VK_RETURN);
    player_follow(&player, &defaults, GAME_HOLY_NIGHT, SEED);
    EXPECT_WELL(&player);
    player_tap(&player, "!");
}

TEST(holy_night_is_painted_as_the_engine_has_it_through_moves_turns_pops_and_a_wave)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    const Stats *const stats = &player.match.plays[0].stats;
    player_tap(&player, "<x>>z<<!>>z!");
    while (stats->blocks_popped == 0 || stats->waves == 0) {
        CHECK(player.match.ending == ENDING_NONE);
        player_place_sensibly(&player);
    }
}

TEST(lines_is_painted_as_the_engine_has_it_through_moves_turns_hold_and_a_cleared_line)
{
    Player player = player_begin(GAME_LINES);
    player_tap(&player, "<x>>za<cxc");
    while (player.match.plays[0].stats.lines == 0) {
        CHECK(player.match.ending == ENDING_NONE);
        player_place_sensibly(&player);
    }
    player_tap(&player, "c");
}

TEST(a_piece_falls_with_no_key_pressed)
{
    const Player player = player_begin(GAME_LINES);
    const char *const rows = "..........\n..........\n";
    AWAIT(strncmp(sight_of(player.copy.window, GAME_LINES, false).well.text, rows, strlen(rows)) ==
          0);
    EXPECT_WELL(&player);
}

TEST(a_bad_flag_is_named_and_the_game_does_not_start)
{
    static const wchar_t *const cases[][2] = {
        {L"--colour", L"\"--colour\""},
        {L"--game chess", L"--game cannot be \"chess\""},
        {L"--game tsu --mode sprint", L"tsu has no mode sprint"},
    };
    copies_begin(L"data");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Copy copy = copy_launch(cases[i][0]);
        const Wide message = copy_answer(&copy, IDOK);
        CHECK_MENTIONS(message, cases[i][1]);
        CHECK_MENTIONS(message, L"--mode endless, until-dawn, score-attack, marathon, sprint, "
                                L"ultra, dig, endless-fever, versus");
        CHECK_MENTIONS(message, L"--data-dir FOLDER");
        CHECK_EQUAL(copy_exit_code(&copy), 2);
    }
    CHECK_EQUAL(folder_count(L"", L""), 0);
}
