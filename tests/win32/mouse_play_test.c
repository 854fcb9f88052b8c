/* Playing by mouse, in games and in puzzles. */
#include "support/win32/inside.h"

static Well well_of(App *app, int side)
{
    app_paint(app, NULL);
    return app->screen->type == &practice_screen_type
               ? practice_well(practice_screen(), &app->canvas)
               : match_well(&app->canvas, &play_session()->match, side, false);
}

static POINT over_column(App *app, int side, int column)
{
    return rect_middle(well_cell(well_of(app, side), (float)column, 3));
}

static void send(App *app, UINT message, WPARAM wparam, POINT at)
{
    if (message == WM_MOUSEWHEEL)
        ClientToScreen(app->window, &at);
    SendMessageW(app->window, message, wparam, MAKELPARAM(at.x, at.y));
}

static const Play *played(int side)
{
    return &play_session()->match.plays[side];
}

TEST(mouse_that_is_bumped_or_wheeled_disturbs_no_keyboard_player)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    for (int column = 0; column < FIELD_WIDTH; column++) {
        const POINT at = over_column(app, 0, column);
        send(app, WM_MOUSEMOVE, 0, at);
        send(app, WM_MOUSEWHEEL, MAKEWPARAM(0, WHEEL_DELTA), at);
        send(app, WM_RBUTTONDOWN, MK_RBUTTON, at);
        send(app, WM_RBUTTONUP, 0, at);
        inside_pass_time(app, 50);
    }
    inside_tap(app, VK_RETURN); /* which must not press the mouse's Pause button */
    CHECK(play_session()->replay.input_count == 0 && play_session()->state == SESSION_RUNNING);
}

TEST(mouse_takes_over_with_a_click_that_drops_nothing_and_a_key_takes_the_piece_back)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    const Pair *const pair = &played(0)->engine.chains.pair;
    inside_click(app, over_column(app, 0, 0));
    CHECK(pair->x == 0 && played(0)->stats.pieces == 0);
    send(app, WM_MOUSEMOVE, 0, over_column(app, 0, 4));
    CHECK_EQUAL(pair->x, 4);

    inside_tap(app, VK_LEFT);
    send(app, WM_MOUSEMOVE, 0, over_column(app, 0, 0));
    inside_pass_time(app, 100);
    CHECK_EQUAL(pair->x, 3);
}

TEST(mouse_turns_and_drops_in_every_game_and_its_replay_is_an_ordinary_one)
{
    App *const app = inside_open_steady();
    for (GameId game = 0; game < GAME_COUNT; game++) {
        play_screen_open_solo(app, game, default_mode(game));
        while (play_session()->state == SESSION_COUNTDOWN || play_is_playing_out(played(0)))
            inside_pass_time(app, 100);
        const POINT at = over_column(app, 0, 4);
        inside_click(app, at);
        send(app, WM_RBUTTONDOWN, MK_RBUTTON, at);
        send(app, WM_RBUTTONUP, 0, at);
        for (int part = 0; part < 4; part++) /* as a touchpad sends it */
            send(app, WM_MOUSEWHEEL, MAKEWPARAM(0, -WHEEL_DELTA / 4), at);
        const Engine *const engine = &played(0)->engine;
        CHECK_EQUAL(
            game == GAME_LINES ? engine->lines.piece.state : (int)engine->chains.pair.facing, 2);
        inside_click(app, at);
        CHECK_EQUAL(played(0)->stats.pieces, 1);
        Match again;
        CHECK(replay_verify(session_replay(&((PlayScreen *)app->screen)->game.runner.session),
                            &again));
    }
}

TEST(mouse_holds_by_the_wheel_or_by_the_hold_panel)
{
    App *const app = inside_open_steady();
    for (int by_panel = 0; by_panel < 2; by_panel++) {
        play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
        const Well well = well_of(app, 0);
        inside_click(app, over_column(app, 0, 4));
        if (by_panel)
            inside_click(app, (POINT){well.box.left - 2 * well.cell, well.box.top + 2 * well.cell});
        else
            send(app, WM_MBUTTONDOWN, MK_MBUTTON, over_column(app, 0, 4));
        CHECK(played(0)->engine.lines.held != TILE_NONE && played(0)->stats.pieces == 0);
    }
}

TEST(mouse_pauses_and_its_click_on_resume_drops_nothing)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    inside_pass_time(app, 100);
    inside_click(app, over_column(app, 0, 1));
    const RECT pause = inside_item(app, L"Pause").box;
    inside_click(app, (POINT){pause.left + 2, pause.top + 2});
    CHECK_EQUAL(play_session()->state, SESSION_PAUSED);

    const RECT resume = inside_item(app, L"Resume").box;
    const POINT at = {resume.left + 2, resume.top + 2};
    inside_click(app, at);
    send(app, WM_LBUTTONDOWN, MK_LBUTTON, at); /* a second click, which outlasts the countdown */
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS + 50);
    send(app, WM_LBUTTONUP, 0, at);
    CHECK_EQUAL(played(0)->stats.pieces, 0);
    inside_click(app, at);
    CHECK_EQUAL(played(0)->stats.pieces, 1);
}

TEST(mouse_plays_one_persons_field_while_the_other_uses_the_keys)
{
    App *const app = inside_open_steady();
    app_set(app, side_setting(1, SIDE_PLAYER), 0);
    play_screen_open_versus(app, GAME_HOLY_NIGHT);
    inside_tap(app, VK_RETURN);
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS + 50);
    inside_click(app, over_column(app, 1, 5));
    inside_tap(app, 'A');
    inside_click(app, over_column(app, 1, 5));
    CHECK(played(1)->engine.chains.field.cells[0][5] != CELL_EMPTY);
    CHECK(played(0)->stats.pieces == 0 && played(0)->engine.chains.pair.x == FATAL_X - 1);
}

TEST(mouse_click_skips_an_ending_once_the_clicking_has_stopped)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    const POINT at = over_column(app, 0, 4);
    for (int clicks = 0; clicks < 100 && play_session()->state != SESSION_OVER; clicks++)
        inside_click(app, at);
    inside_pass_time(app, 800);
    inside_click(app, at);
    CHECK(app->screen->type == &play_screen_type);
    inside_pass_time(app, 1050);
    inside_click(app, at);
    CHECK(app->screen->type != &play_screen_type);
}

TEST(mouse_plays_a_puzzle_and_a_click_tries_it_again)
{
    App *const app = inside_open_steady();
    inside_show(app);
    studio_open_puzzle(app, 0);
    const POINT at = over_column(app, 0, 0);
    inside_click(app, at);
    CHECK(play_has_piece(practised_play()) && practised_play()->engine.chains.pair.x == 0);
    inside_click(app, at);
    inside_pass_time(app, 5000);
    CHECK_EQUAL(practice_screen()->verdict, VERDICT_FAILED);
    inside_click(app, at);
    CHECK(practice_screen()->verdict == VERDICT_UNDER_WAY && play_has_piece(practised_play()));
}
