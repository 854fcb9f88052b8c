/* Summing the game history up by weeks, and by opponents. */
#include "otoshimono/calendar.h"
#include "otoshimono/trend.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

enum { THIS_WEEK = 2974 };

static Trend trend;
static const GameKind sprint = {"lines", "sprint", ""}, ultra = {"lines", "ultra", ""};
static const GameKind versus = {"tsu", "versus", ""};

static void begin(GameKind kind)
{
    memset(&trend, 0, sizeof trend);
    trend.query = (TrendQuery){kind, THIS_WEEK, .weeks = 4};
}

static PastGame game_of(GameKind kind, int age, PastOutcome outcome, int seconds)
{
    return (PastGame){calendar_week_start(THIS_WEEK - age), .kind = kind, .outcome = outcome,
                      .time = 1000 * seconds, .score = score_of((uint32_t)seconds)};
}

static void add(GameKind kind, int age, PastOutcome outcome, int seconds)
{
    const PastGame game = game_of(kind, age, outcome, seconds);
    trend_add(&trend, &game);
}

TEST(trend_of_sprints_counts_only_those_completed_under_its_rules)
{
    begin(sprint);
    add(sprint, 9, PAST_COMPLETED, 45);
    add(sprint, 1, PAST_COMPLETED, 70);
    add(sprint, 0, PAST_COMPLETED, 60);
    add(sprint, 0, PAST_COMPLETED, 50);
    add(sprint, 0, PAST_QUIT, 3);
    add(sprint, 0, PAST_LOST, 20);
    add((GameKind){"lines", "sprint", "previews=6"}, 0, PAST_COMPLETED, 30);
    trend_finish(&trend);

    const FigureTally week = trend_tally(&trend, FIGURE_SECONDS, 0, 1);
    CHECK(week.count == 2 && week.sum == 110 && week.least == 50 && week.most == 60);
    const FigureTally share = trend_tally(&trend, FIGURE_COMPLETED_SHARE, 0, 1);
    CHECK(share.count == 4 && share.sum / share.count == 50);
    CHECK(trend_games(&trend, 0, 4) == 5 && trend.dot_count == 3 && trend.oldest_age == 9);
    CHECK(trend.ever.figures[FIGURE_SECONDS].least == 45);
    CHECK(trend_main_figure(&trend) == FIGURE_SECONDS &&
          trend_less_is_better(&trend, FIGURE_SECONDS));
    CHECK(!figures_have(trend_figures(&trend), FIGURE_LONGEST_CHAIN));
    CHECK_EQUAL(trend.kind_count, 2);
    CHECK_TEXT(trend.kinds[0].kind.rules, "previews=6");
}

TEST(trend_leaves_out_a_false_start_but_not_a_long_game_that_was_ended)
{
    begin(ultra);
    add(ultra, 0, PAST_QUIT, 59);
    add(ultra, 0, PAST_QUIT, 60);
    add(ultra, 0, PAST_LOST, 10);
    const FigureTally scores = trend_tally(&trend, FIGURE_SCORE, 0, 1);
    CHECK(scores.count == 2 && scores.sum == 70 && trend_main_figure(&trend) == FIGURE_SCORE);
}

TEST(trend_goes_by_local_weeks_and_keeps_games_from_a_wrong_clock)
{
    begin(ultra);
    PastGame sunday_night = game_of(ultra, 0, PAST_COMPLETED, 1);
    sunday_night.utc_offset_minutes = -60;
    trend_add(&trend, &sunday_night);
    add(ultra, -500, PAST_COMPLETED, 1);
    add(ultra, THIS_WEEK - 1, PAST_COMPLETED, 1);
    CHECK(trend_games(&trend, 0, 1) == 1 && trend_games(&trend, 1, 1) == 1);
    CHECK_EQUAL(trend_games(&trend, TREND_MOST_WEEKS - 1, 5), 1);
}

static void add_match(int age, PastOutcome outcome, PastOpponent first, PastOpponent second)
{
    PastGame game = game_of(versus, age, outcome, 100);
    game.opponent_count = 2;
    game.opponents[0] = first;
    game.opponents[1] = second;
    trend_add(&trend, &game);
}

TEST(trend_counts_a_loss_only_against_whoever_won)
{
    const PastOpponent mouse = {"mouse", .cpu_level = 2}, person = {.name = "mouse"};
    const PastOpponent winner = {"mouse", .has_won = true};
    begin(versus);
    add_match(0, PAST_WON, mouse, person);
    add_match(3, PAST_LOST, mouse, winner);
    add_match(0, PAST_QUIT, mouse, person);
    add_match(4, PAST_WON, mouse, person); /* before the span */
    strcpy(trend.query.match_game, "lines");
    add_match(0, PAST_WON, mouse, person);
    trend_finish(&trend);
    const OpponentTally *const list = trend.opponents;
    CHECK(trend.opponent_count == 2 && trend.all_matches.wins == 1 &&
          trend.all_matches.losses == 1);
    CHECK(list[0].cpu_level == 0 && list[0].wins == 1 && list[0].losses == 1);
    CHECK(list[1].cpu_level == 2 && list[1].wins == 1 && list[1].losses == 0);
    CHECK_EQUAL(trend_main_figure(&trend), FIGURE_WIN_SHARE);
}

TEST(trend_has_room_for_any_number_of_games_kinds_and_opponents)
{
    enum { MANY = TREND_MOST_DOTS + 10 };
    begin(versus);
    for (int i = 0; i < MANY; i++) {
        PastOpponent stranger = {0};
        snprintf(stranger.name, sizeof stranger.name, "%d", i * 7919 % MANY);
        add_match(0, PAST_WON, stranger, (PastOpponent){.name = "Ben"});
        GameKind odd = ultra;
        snprintf(odd.rules, sizeof odd.rules, "line_clear_delay_ms=%d", i % 1000);
        add(odd, 0, PAST_COMPLETED, 1);
    }
    trend_finish(&trend);
    CHECK(trend.dot_count == MANY && trend.kind_count == TREND_MOST_KINDS);
    CHECK(game_kinds_equal(&trend.kinds[0].kind, &versus));
    CHECK_TEXT(trend.opponents[0].name, "Ben");
    CHECK_EQUAL(trend.opponents[0].wins, MANY);
    CHECK_EQUAL(trend.other_opponents.wins, MANY - (TREND_MOST_OPPONENTS - 1));
}
