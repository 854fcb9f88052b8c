/* The review screen. */
#include "otoshimono/versus.h"
#include "support/scripted_player.h"
#include "support/trial.h"
#include "support/win32/inside.h"
#include "win32/studio/review_picture.h"
#include "win32/studio/studio.h"

static void check_opens(App *app, const MoveComparison *moves)
{
    const Board *const board = &moves->before.engine.lines.board;
    CHECK(inside_says(app, words_move(moves).text));
    inside_tap(app, VK_RETURN);
    CHECK(memcmp(&practised_play()->engine.lines.board, board, sizeof *board) == 0);
    CHECK(inside_says(app, L"a better one"));
    inside_tap(app, VK_ESCAPE);
    inside_tap(app, VK_DOWN);
}

TEST(the_review_of_a_blind_game_lists_habits_and_mistakes_and_each_opens_in_practice)
{
    App *const app = inside_open_steady();
    inside_show(app);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    while (play_session()->state != SESSION_OVER) {
        inside_pass_time(app, 200);
        inside_tap(app, VK_SPACE);
    }
    const Findings findings = findings_of(&play_session()->replay, 0);
    CHECK(findings.tendency_count == MOST_TENDENCIES && findings.mistake_count >= 2);

    inside_pass_time(app, ENDING_SHOWN_MS + 50);
    inside_shortcut(app, 'E');
    inside_pass_time(app, 50);
    inside_choose(app, L"Back");
    inside_choose(app, L"Review");
    inside_pass_time(app, 50);
    CHECK_MENTIONS(inside_selection(app), L"fell straight down");
    CHECK(inside_says(app, L"steer there") && !inside_says(app, L"Well"));
    for (int i = 0; i < findings.tendency_count; i++)
        check_opens(app, &findings.tendencies[i].example);
    CHECK_MENTIONS(inside_selection(app), L"Single Moves");
    inside_tap(app, VK_RETURN);
    for (int i = 0; i < findings.mistake_count; i++)
        check_opens(app, &findings.mistakes[i].moves);
    CHECK_MENTIONS(inside_selection(app), L"Habits");
}

static void open_review(App *app, const Replay *replay)
{
    review_screen_open(app, replay);
    inside_pass_time(app, 50);
}

TEST(the_review_of_a_match_shows_the_side_that_is_chosen)
{
    App *const app = inside_open_steady();
    inside_show(app);
    Setup setup = scripted_setup(GAME_LINES, MODE_VERSUS, 1);
    strcpy(setup.sides[0].name, "Ann");
    strcpy(setup.sides[1].name, "Ben");
    Match final;
    Replay replay = scripted_game(&setup, (Script){.kind = SCRIPT_BLIND}, 100, &final);
    open_review(app, &replay);
    CHECK(inside_says(app, L"fell straight down"));

    inside_tap(app, VK_UP);
    inside_tap(app, VK_RIGHT);
    inside_pass_time(app, 50);
    CHECK_MENTIONS(inside_selection(app), L"Ben");
    CHECK(inside_says(app, L"too short to judge") && !inside_says(app, L"fell straight down"));
    inside_click(app, rect_middle(inside_item(app, L"Ann").box));
    CHECK(inside_says(app, L"fell straight down"));
    inside_choose(app, L"Back");
    replay_free(&replay);
}

TEST(the_review_of_an_online_match_begins_with_the_side_that_has_the_players_name)
{
    Settings settings = WITH({SETTING_LINEUP, LINEUP_2_V_2});
    strcpy(settings.name, "Cleo");
    App *const app = inside_open(&settings);
    Replay replay = {.setup = setup_versus(&settings, 1)};
    replay.setup.is_online = true;
    strcpy(replay.setup.sides[0].name, "Ann");
    strcpy(replay.setup.sides[2].name, "Cleo");
    replay.setup.sides[2].cpu_level = 0;
    open_review(app, &replay);
    CHECK(inside_item(app, L"Cleo").is_current && inside_says(app, L"too short to judge"));
    inside_choose(app, L"Back");
}

TEST(the_review_praises_with_a_figure)
{
    App *const app = inside_open_steady();
    const Setup setup = scripted_setup(GAME_TSU, MODE_ENDLESS, 1);
    Match final;
    Replay replay = scripted_game(&setup, (Script){SCRIPT_CPU, .variant = 3}, 50, &final);
    open_review(app, &replay);
    CHECK(inside_says(app, wide_printf(L"Well built! The longest chain had %d steps.",
                                       final.plays[0].stats.longest_chain)
                               .text));
    inside_choose(app, L"Back");
    replay_free(&replay);
}
