/* The progress screen. */
#include "otoshimono/calendar.h"
#include "support/made_up_history.h"
#include "support/win32/inside.h"
#include "win32/progress/csv_export.h"
#include "win32/progress/progress_words.h"
#include "win32/store/game_history_store.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static App *app;

static void begin(void)
{
    app = inside_open_steady();
    folder_write(L"history.oth", "", 0);
}

static void add(PastGame game)
{
    CHECK(game_history_add(&game, false));
}

/* In the middle of a week, so that the test gives the same on any day. */
static int64_t weeks_ago(int weeks)
{
    const int64_t now = clock_date();
    const int week = calendar_week_of(now + 60 * clock_utc_offset_minutes(now));
    return calendar_week_start(week - weeks) + SECONDS_A_WEEK / 2;
}

static void add_sprint(int age, PastOutcome outcome, Millis time, const char *rules)
{
    PastGame game = {weeks_ago(age), .kind = {"lines", "sprint", ""}, .outcome = outcome,
                     .time = time};
    text_copy(text_of(rules), game.kind.rules, sizeof game.kind.rules);
    add(game);
}

static void open_progress(void)
{
    inside_shortcut(app, 'P');
    inside_settle();
}

static void tap(WORD key)
{
    inside_tap(app, key);
    inside_settle();
}

static void step(const wchar_t *item, WORD arrow)
{
    const MenuId id = inside_item(app, item).id;
    menu_select(&app->screen->menu, id.action, id.argument);
    tap(arrow);
}

TEST(progress_with_no_games_says_what_will_come_and_goes_back)
{
    app = inside_open_steady();
    open_progress();
    CHECK(inside_says(app, L"Your progress will show here."));
    tap(VK_RETURN);
    CHECK(app->screen->type == &start_screen_type);
}

TEST(progress_shows_averages_bests_and_the_share_completed_under_one_set_of_rules)
{
    begin();
    add_sprint(1, PAST_COMPLETED, 30000, "previews=6");
    add_sprint(30, PAST_COMPLETED, 41000, "");
    add_sprint(2, PAST_COMPLETED, 70000, "");
    add_sprint(2, PAST_COMPLETED, 74000, "");
    add_sprint(0, PAST_QUIT, 2000, "");
    add_sprint(0, PAST_COMPLETED, 60000, "");
    open_progress();
    static const wchar_t *const facts[] = {L"Lines · Sprint", L"75%",      L"1:08.000",
                                           L"1:00.000",       L"0:41.000", L"50%"};
    for (int i = 0; i < COUNT_OF(facts); i++)
        if (!inside_says(app, facts[i]))
            FAIL("it does not say %ls", facts[i]);
    CHECK(!inside_says(app, L"0:30.000") && !inside_says(app, L"1:12.000"));

    step(L" \u2013 ", VK_LEFT);
    CHECK(inside_says(app, L"1:12.000") && inside_says(app, L"1:14.000"));
    const RECT bottom_label = canvas_find_text(&app->canvas, L"A game")->box;
    inside_click(app, (POINT){stage_spread(&app->canvas, 600, 0, 0, 0).left, bottom_label.top / 2});
    CHECK(inside_says(app, L"50%") && !inside_says(app, L"1:14.000"));

    step(L"Time", VK_RIGHT);
    CHECK(inside_says(app, L"3 of 4"));
    step(L"Last 12 weeks", VK_LEFT);
    step(L"Last 4 weeks", VK_LEFT);
    step(L"This week", VK_LEFT);
    CHECK(inside_says(app, L"4 of 5"));
    step(L"Completion", VK_LEFT);
    step(L"Standard", VK_RIGHT);
    CHECK(inside_says(app, L"NEXT shows 6") && inside_says(app, L"0:30.000"));
}

TEST(progress_shows_a_first_evening_game_by_game)
{
    begin();
    for (int i = 0; i < 3; i++)
        add_sprint(0, PAST_COMPLETED, 60000 - 1000 * i, "");
    open_progress();
    CHECK(inside_says(app, L"This week") && inside_says(app, L"Game 3"));
    step(L"This week", VK_RIGHT);
    CHECK(inside_says(app, L"Last 4 weeks") && !inside_says(app, L"Game 3"));
}

TEST(progress_spreads_one_weeks_games_evenly_and_finds_each_new_best)
{
    static const Millis times[] = {60000, 62000, 60000, 55000};
    static Trend trend;
    memset(&trend, 0, sizeof trend);
    trend.query = (TrendQuery){{"lines", "sprint", ""}, 0, .weeks = 1};
    for (int i = 0; i < COUNT_OF(times); i++)
        trend_add(&trend, &(PastGame){.kind = trend.query.kind, .time = times[i]});
    const Graph graph = graph_of(&trend, FIGURE_SECONDS);
    const TrendDot *const first = &trend.dots[0], *const last = &trend.dots[3];
    CHECK(graph_place_of(&graph, first) == 0.125 && graph_place_of(&graph, last) == 0.875);
    CHECK(graph_next_best(&graph, NULL) == first && graph_next_best(&graph, first) == last);
    CHECK(!graph_next_best(&graph, last));
}

TEST(progress_lists_every_opponent_and_arrows_alone_reach_them_all)
{
    enum { PEOPLE = 30 };
    begin();
    for (int i = 0; i < PEOPLE + 2; i++) {
        PastGame game = {weeks_ago(0), .kind = {"tsu", "versus", ""}, .outcome = PAST_WON,
                         .opponent_count = 1, .opponents = {{"owl", .cpu_level = 3}}};
        if (i < PEOPLE)
            game.opponents[0] =
                (PastOpponent){.name = {'%', (char)('A' + i / 10), (char)('0' + i % 10)}};
        add(game);
    }
    open_progress();
    inside_choose(app, L"Opponents");
    CHECK(inside_says(app, L"Professor Hoot, level 3") && !inside_says(app, L"%C9"));
    tap(VK_UP);
    CHECK(inside_says(app, L"%C9") && !inside_says(app, L"Professor Hoot"));
    for (int i = 0; i < PEOPLE + 2; i++)
        tap(VK_UP);
    CHECK_MENTIONS(inside_selection(app), L"All games");
    tap(VK_RIGHT);
    CHECK(inside_says(app, L"No match"));
}

TEST(progress_turns_a_crowd_of_dots_into_bands_and_offers_each_figure_once)
{
    begin();
    const Wide path = game_history_path();
    NewFile file = new_file_open(path.text);
    MadeUpHistory history = made_up_history(10000, 200, clock_date());
    for (PastGame game; made_up_game(&history, &game);) {
        const Bytes row = game_history_encode(&game);
        new_file_write(&file, row);
        free(row.data);
    }
    new_file_write(&file, (Bytes){(uint8_t *)"torn", 4});
    CHECK_EQUAL(new_file_close(&file), ERROR_SUCCESS);
    open_progress();
    CHECK(inside_says(app, L"A game") && inside_says(app, L"Some games are damaged"));
    step(L"Last 12", VK_LEFT);
    step(L"Last 4", VK_LEFT);
    step(L"This week", VK_LEFT);
    CHECK(inside_says(app, L"Best to worst"));
    step(L"Sprint", VK_LEFT);
    CHECK(inside_says(app, L"Holy Night · Endless") && inside_says(app, L"Typical"));
    step(L"Score", VK_RIGHT);
    int figures = 1;
    for (; wcscmp(inside_selection(app).text, L"Score") != 0; figures++) {
        CHECK(inside_says(app, L"Average") && figures < GRAPHED_FIGURES);
        tap(VK_RIGHT);
    }
    CHECK_EQUAL(figures, 7);
}

TEST(progress_shows_a_game_that_a_later_version_added_by_its_stored_name)
{
    begin();
    add((PastGame){weeks_ago(40), .kind = {"marbles", "endless", "gauge=5"}, .time = 1000,
                   .score = score_of(1234567)});
    open_progress();
    CHECK(inside_says(app, L"marbles · Endless") && inside_says(app, L"gauge=5"));
    CHECK(inside_says(app, L"From the start") && inside_says(app, L"1,234,567"));
}

TEST(progress_exports_though_the_screen_is_closed_and_never_over_the_history)
{
    begin();
    const PastGame game = {1, .kind = {"lines", "sprint", ""}, .name = "=1+1"};
    add(game);
    open_progress();
    ExportState state = EXPORT_NONE;
    csv_export_to(app->screen, &state, folder_path(L"missing\\games.csv"));
    inside_settle();
    CHECK_MENTIONS(inside_notice(), L"cannot save");
    csv_export_to(app->screen, &state, game_history_path());
    inside_settle();
    CHECK_MENTIONS(inside_notice(), L"cannot save");
    CHECK_EQUAL(state, EXPORT_NONE);

    csv_export_to(app->screen, &state, folder_path(L"記録.csv"));
    tap(VK_ESCAPE);
    CsvLine both = game_history_csv_heading();
    const CsvLine line = game_history_csv_line(&game);
    memcpy(both.text + both.length, line.text, line.length);
    CHECK(folder_holds(L"記録.csv", both.text, both.length + line.length));
}

TEST(progress_axes_have_round_steps_and_one_stray_game_does_not_flatten_the_rest)
{
    static Trend trend;
    memset(&trend, 0, sizeof trend);
    trend.query = (TrendQuery){{"lines", "sprint", ""}, 0, .weeks = 4};
    language_choose(LANGUAGE_ENGLISH);
    for (int i = 0; i <= 200; i++)
        trend_add(&trend, &(PastGame){.kind = trend.query.kind,
                                      .time = i == 200 ? 900000 : 51000 + 100 * i});
    const Graph graph = graph_of(&trend, FIGURE_SECONDS);
    CHECK_MENTIONS(words_axis_step(&graph, 0), L"0:50");
    CHECK_MENTIONS(words_axis_step(&graph, graph.step_count), L"1:40");
    CHECK(graph_height_of(&graph, 900) == 1 && graph_height_of(&graph, 75) == 0.5);
    CHECK_MENTIONS(words_percent(99.9), L"99%");
}
