/* The stack of screens, their menus, and what is true of every one of them. */
#include "support/win32/inside.h"
#include "win32/launch.h"
#include "win32/screens/demo_screen.h"
#include "win32/screens/list_screen.h"
#include "win32/story/story_screens.h"
#include "win32/village.h"

#include <stdlib.h>

static int row_count, chosen_row;

static int count_rows(const App *app)
{
    (void)app;
    return row_count;
}

static ListEntry describe_row(const App *app, int index)
{
    (void)app;
    return (ListEntry){.name = wide_printf(L"Row %d.", index)};
}

static void choose_row(Screen *screen, int index)
{
    (void)screen;
    chosen_row = index;
}

static App *open_list(int rows)
{
    static const ListSource source = {IDS_SAVED_GAMES, count_rows, describe_row, choose_row};
    App *const app = inside_open_steady();
    inside_show(app);
    row_count = rows;
    chosen_row = -1;
    list_screen_open(app, &source);
    app_refresh(app);
    return app;
}

TEST(a_long_menu_scrolls_to_keep_the_selection_in_view_and_goes_round_through_its_footer)
{
    App *const app = open_list(200);
    CHECK(inside_says(app, L"Row 8.") && !inside_says(app, L"Row 9."));
    for (int row = 1; row < 20; row++) {
        inside_tap(app, VK_DOWN);
        CHECK_MENTIONS(inside_selection(app), wide_printf(L"Row %d.", row).text);
        CHECK(inside_says(app, inside_selection(app).text));
    }
    CHECK(!inside_says(app, L"Row 10."));
    for (int row = 0; row < 20; row++)
        inside_tap(app, VK_UP);
    CHECK_MENTIONS(inside_selection(app), L"Back");
    inside_tap(app, VK_UP);
    inside_tap(app, VK_RETURN);
    CHECK(chosen_row == 199 && inside_says(app, L"Row 199."));
}

TEST(the_wheel_and_the_bar_scroll_and_a_click_takes_the_row_that_is_seen)
{
    App *const app = open_list(60);
    const Menu *const menu = &app->screen->menu;
    const RECT list = menu->list_box, bar = menu_scroll_bar(menu);
    SendMessageW(app->window, WM_MOUSEWHEEL, MAKEWPARAM(0, -4 * WHEEL_DELTA), 0);
    CHECK(!inside_says(app, L"Row 7.") && inside_says(app, L"Row 12."));

    inside_click(app, (POINT){bar.left + 2, bar.bottom - 1});
    CHECK_EQUAL(chosen_row, -1);
    inside_click(app, (POINT){list.left + 20, list.top - 3}); /* a row lies there, out of sight */
    CHECK_EQUAL(chosen_row, -1);
    inside_click(app, (POINT){list.left + 20, list.bottom - 3});
    CHECK_EQUAL(chosen_row, 59);
}

TEST(the_selection_stays_on_its_item_as_others_come_and_go)
{
    App *const app = open_list(3);
    inside_tap(app, VK_UP);
    row_count = 40;
    CHECK_MENTIONS(inside_selection(app), L"Back");
    inside_tap(app, VK_UP);
    row_count = 2; /* the selected row goes too */
    CHECK_MENTIONS(inside_selection(app), L"Back");
}

static void check_screen(App *app)
{
    app_paint(app, NULL);
    const Screen *const screen = app->screen;
    const RECT window = canvas_bounds(&app->canvas);
    for (const MenuItem *a = screen->menu.items; a < screen->menu.items + screen->menu.count; a++) {
        RECT both;
        if (!IntersectRect(&both, &a->box, &window) || !EqualRect(&both, &a->box))
            FAIL("%ls sticks out of the window", a->text);
        for (const MenuItem *b = screen->menu.items; b < a; b++)
            if (IntersectRect(&both, &a->box, &b->box) || menu_ids_equal(a->id, b->id))
                FAIL("%ls and %ls share a place or an id", a->text, b->text);
    }

    void *const before = malloc(screen->type->size);
    CHECK(before);
    memcpy(before, screen, screen->type->size);
    app_paint(app, NULL);
    const bool is_same = memcmp(before, screen, screen->type->size) == 0;
    free(before);
    CHECK(is_same);
}

static void check_story_screens(App *app)
{
    enum { ID = 1 };
    commands_run(app, IDM_STORY);
    check_screen(app);
    /* The last stage, won and then lost twice, has every button that the map can have. */
    StoryTicket ticket = {ID, .stage = STORY_STAGES - 1};
    for (uint32_t game = 1; game <= 3; game++)
        village_change_journey(app,
                               &(JourneyChange){game == 1 ? JOURNEY_STAGE_WON : JOURNEY_STAGE_LOST,
                                                ticket, .stars = 1, .seed = game});
    for (ticket.stage = 0; ticket.stage < STORY_STAGES; ticket.stage++) {
        map_screen_open(app, ID, ticket.stage, false);
        check_screen(app);
    }
    journey_screen_open(app, ID);
    check_screen(app);
    scene_screen_open(app, SCENE_PROLOGUE, (StoryTicket){.journey = ID}, false);
    check_screen(app);
    finale_screen_open(app, ID);
    check_screen(app);
}

static void check_every_screen(App *app)
{
    static const int commands[] = {IDM_START_SCREEN, IDM_HOW_TO_PLAY, IDM_STUDIO,
                                   IDM_LINES,        IDM_PAUSE,       IDM_END_GAME};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        commands_run(app, commands[i]);
        check_screen(app);
    }
    inside_choose(app, L"Review");
    check_screen(app);
    studio_practise(app, GAME_HOLY_NIGHT);
    check_screen(app);
    check_story_screens(app);
    for (Lineup lineup = 0; lineup < LINEUP_COUNT; lineup++) {
        app_set(app, SETTING_LINEUP, (int)lineup);
        commands_run(app, IDM_VERSUS);
        check_screen(app);
        play_screen_open_versus(app, (int)lineup % GAME_COUNT);
        check_screen(app);
        commands_run(app, IDM_END_GAME);
        check_screen(app);
        inside_choose(app, L"Watch Replay");
        check_screen(app);
    }
}

TEST(on_every_screen_the_buttons_fit_apart_and_painting_changes_nothing)
{
    static const SIZE sizes[] = {{520, 440}, {1280, 760}, {600, 900}};
    App *const app = inside_open_steady();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        inside_resize(app, sizes[i].cx, sizes[i].cy);
        check_every_screen(app);
    }
}

TEST(four_fields_stand_apart_and_grow_with_the_width_of_the_window)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_LINEUP, LINEUP_2_V_2);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        play_screen_open_versus(app, (int)game);
        int cells[2];
        for (int wide = 0; wide < 2; wide++) {
            inside_resize(app, wide ? 1280 : 960, 760);
            app_paint(app, NULL);
            int edge = 0;
            for (int side = 0; side < MOST_SIDES; side++) {
                const Well well = match_well(&app->canvas, &play_session()->match, side, false);
                CHECK(well.box.left > edge);
                edge = well.box.right + well.cell * painter_of(game)->wing_percent / 100;
                cells[wide] = well.cell;
            }
            CHECK(edge < canvas_bounds(&app->canvas).right);
        }
        CHECK(cells[1] >= cells[0] * 5 / 4);
    }
}

TEST(a_screen_that_is_opened_again_takes_the_place_of_the_one_before)
{
    App *const app = inside_open_steady();
    for (int i = 0; i < 20; i++) {
        viewer_open_file(app, L"tests/data/stored/tsu.otr");
        commands_run(app, IDM_TAKE_OVER);
        commands_run(app, IDM_HOW_TO_PLAY);
    }
    for (int i = 0; i < 3; i++)
        inside_tap(app, VK_ESCAPE);
    CHECK(app->screen->type == &start_screen_type && !app->closed_screens);
}

static int endings_followed;

static void leave_for_help(LiveGame *game)
{
    App *const app = game->app;
    endings_followed++;
    screens_close_to_bottom(app);
    commands_run(app, IDM_HOW_TO_PLAY);
}

TEST(whoever_starts_a_game_says_what_follows_it_however_it_ends)
{
    App *const app = inside_open_steady();
    const Setup setup = setup_solo(&app->settings, GAME_LINES, MODE_MARATHON, 1);
    play_screen_open(app, &setup, false, leave_for_help);
    commands_run(app, IDM_END_GAME);
    CHECK_EQUAL(endings_followed, 1);

    play_screen_open(app, &setup, false, leave_for_help);
    commands_run(app, IDM_RESTART);
    while (play_session()->state != SESSION_OVER)
        inside_tap(app, VK_SPACE);
    inside_pass_time(app, 2 * ENDING_SHOWN_MS);
    CHECK(endings_followed == 2 && inside_says(app, L"How to Play"));
}

TEST(the_demonstration_starts_when_the_player_is_idle_and_keeps_nothing)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_REDUCED_MOTION, FORCE_OFF);
    inside_pass_time(app, 20000);
    CHECK(app->screen->type == &start_screen_type);
    inside_pass_time(app, 3000);
    CHECK(app->screen->type == &demo_screen_type);
    inside_tap(app, 'Q');
    CHECK(app->screen->type == &start_screen_type);

    demo_screen_open(app, GAME_LINES);
    viewer_open_file(app, L"tests/data/stored/tsu.otr");
    inside_tap(app, VK_ESCAPE);
    inside_pass_time(app, 50);
    inside_settle();
    CHECK(app->screen->type == &start_screen_type);
    CHECK(folder_count(L"saved", L"") == 0 && folder_count(L"replays", L"") == 0);
}

TEST(a_copy_without_its_guide_says_where_it_looked_and_pauses_the_game)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    commands_run(app, IDM_GUIDE);
    CHECK_MENTIONS(inside_notice(), L"\\docs\\guide.html");
    language_choose(LANGUAGE_JAPANESE);
    commands_run(app, IDM_GUIDE);
    CHECK_MENTIONS(inside_notice(), L"\\docs\\guide-ja.html");
    CHECK_EQUAL(play_session()->state, SESSION_PAUSED);
}

TEST(f2_counts_the_score_of_an_endless_game_and_its_replay_opens_from_the_command_line)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    const Match *const match = &play_session()->match;
    for (int turns = 0; match->plays[0].stats.blocks_popped == 0; turns++) {
        CHECK(turns < 1000);
        inside_tap_sensibly(app);
        inside_pass_time(app, 200);
    }
    const Setup setup = match->setup;
    const Score score = match->plays[0].engine.common.score;
    inside_tap(app, VK_F2);
    inside_settle();
    const RecordTable table = folder_records(&setup);
    CHECK(table.count == 1 && score_compare(&table.records[0].result.sides[0].score, &score) == 0);

    const Wide path =
        folder_path(wide_printf(L"replays\\%hs.otr", table.records[0].replay.text).text);
    launch_open(app, &(Launch){.document = path.text}, SW_SHOWNORMAL);
    CHECK(app->screen->type == &viewer_screen_type);
    const Playback *const playback = &((ViewerScreen *)app->screen)->playback;
    CHECK(playback->faithful && result_equal(&playback->replay.result, &table.records[0].result));
}
