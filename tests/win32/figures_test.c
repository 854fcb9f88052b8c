/* The figures beside a field, and what is said as a game ends. */
#include "support/win32/inside.h"
#include "win32/paint/report.h"
#include "win32/screens/results_screen.h"
#include "win32/show.h"

TEST(figures_in_play_are_true_and_can_be_hidden)
{
    Show *show = show_of(trial_solo(GAME_LINES, DEFAULTS));
    show->options.has_pace = true;
    show->options.lead = -1300;
    for (int i = 0; i < 5; i++) {
        show_pass_time(show, 800);
        show_tap(show, BUTTON_HARD_DROP);
    }
    show_paint(show);
    CHECK(show_text(show, L"1.25") && show_text(show, L"Finesse") &&
          show_text(show, L"\u22121.3 s"));
    show->settings.values[SETTING_LIVE_FIGURES] = false;
    show_paint(show);
    CHECK(!show_text(show, L"1.25") && !show_text(show, L"Finesse") && !show_text(show, L"1.3 s"));

    show = show_of(trial_versus(GAME_LINES, GAME_LINES, DEFAULTS));
    clear_lines(&show->trial, 4);
    show_pass_time(show, 6000);
    show_paint(show);
    CHECK(show_text(show, L"0:06") && show_text(show, L"Attack 40/min") && show_text(show, L"B2B"));
    show->settings.values[SETTING_LIVE_FIGURES] = false;
    show_paint(show);
    CHECK(!show_text(show, L"0:06") && !show_text(show, L"Attack") && !show_text(show, L"B2B"));
}

TEST(figures_tell_of_margin_time_only_where_it_counts_and_clear_of_the_wells)
{
    for (GameId game = GAME_TSU; game <= GAME_LINES; game++) {
        Show *const show = show_of(trial_versus(GAME_LINES, game, DEFAULTS));
        own_play(&show->trial)->now = 100000;
        show_paint(show);
        const CanvasItem *const notice = show_text(show, L"Margin time");
        CHECK_EQUAL(notice != NULL, game == GAME_TSU);
        CHECK(!notice || (notice->box.left > show_well(show, 0).right &&
                          notice->box.right < show_well(show, 1).left));
    }
}

TEST(figures_of_two_lines_sides_have_the_same_rows)
{
    Trial trial = league_match();
    const int usual = count_figures(&trial.match, 1);
    trial.match.plays[0].stats.clears[CLEAR_KINDS - 1] = 1;
    CHECK_EQUAL(count_figures(&trial.match, 0), usual + 1);
    CHECK_EQUAL(count_figures(&trial.match, 1), usual + 1);
}

/* Scores if it is asked to, and then piles pairs up until the game is lost. */
static void lose_holy_night(App *app, bool scores)
{
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    inside_settle();
    const Match *const match = &play_session()->match;
    for (int turns = 0; match->ending == ENDING_NONE; turns++) {
        CHECK(turns < 2000);
        if (scores && match->plays[0].stats.blocks_popped == 0)
            inside_tap_sensibly(app);
        else
            inside_tap(app, VK_SPACE);
        inside_pass_time(app, 200);
    }
    CHECK_EQUAL(match->plays[0].stats.blocks_popped > 0, scores);
}

static void wait_for_results(App *app)
{
    for (int seconds = 0; app->screen->type != &results_screen_type; seconds++) {
        CHECK(seconds < 10);
        inside_pass_time(app, 1000);
    }
}

TEST(figures_follow_the_celebration_of_a_new_best_which_is_never_called_game_over)
{
    App *const app = inside_open_steady();
    lose_holy_night(app, true);
    inside_pass_time(app, 3000);
    CHECK(app->screen->type == &play_screen_type);
    CHECK(inside_says(app, L"New best!") && !inside_says(app, L"Game over"));
    wait_for_results(app);
    CHECK(!inside_says(app, L"Game over"));
    inside_settle();
    CHECK(inside_says(app, L"New best!") && !inside_says(app, L"Game over"));
}

TEST(figures_of_a_game_that_scored_nothing_are_no_new_best)
{
    Settings settings = steady_settings();
    settings.values[SETTING_MINIMUM_CHAIN] = setting_info(SETTING_MINIMUM_CHAIN)->high;
    App *const app = inside_open(&settings);
    lose_holy_night(app, false);
    CHECK(inside_says(app, L"Game over") && !inside_says(app, L"New best!"));
    wait_for_results(app);
    inside_settle();
    CHECK(inside_says(app, L"Game over") && !inside_says(app, L"New best!"));
}
