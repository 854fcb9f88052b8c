#include "otoshimono/session.h"
#include "support/random_game.h"
#include "support/trial.h"

#include <stdlib.h>

enum { BEGAN = 1000000 };

static Session session, other;

static void free_sessions(void)
{
    replay_free(&session.replay);
    replay_free(&other.replay);
}

static void start(GameId game, ModeId mode)
{
    const Settings settings = DEFAULTS;
    const Setup setup = setup_solo(&settings, game, mode, 1);
    check_on_end(free_sessions);
    session_start(&session, &setup, BEGAN, NO_OBSERVER);
}

static void pass(Session *running, Millis time)
{
    for (; time > 0; time -= 100)
        session_tick(running, running->wall + min_int(time, 100));
}

static void strike(Session *running, int side, Button button)
{
    session_button(running, side, button, true);
    session_button(running, side, button, false);
}

static const LinesGame *lines(void)
{
    return &session.match.plays[0].engine.lines;
}

TEST(the_speed_of_a_game_does_not_depend_on_the_period_of_the_timer)
{
    static const int periods_us[] = {1000, 15600, 31200, 250000};
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < COUNT_OF(periods_us); i++) {
            start(game, default_mode(game));
            Match straight = session.match;
            match_advance(&straight, 20000, NO_OBSERVER);
            for (int us = 0; us < 20000000; us += periods_us[i])
                session_tick(&session, BEGAN + us / 1000);
            session_tick(&session, BEGAN + 20000);
            CHECK(matches_agree(&session.match, &straight));
        }
    }
}

TEST(keys_between_two_ticks_act_once_each_and_in_their_order)
{
    start(GAME_LINES, MODE_MARATHON);
    strike(&session, 0, BUTTON_LEFT);
    strike(&session, 0, BUTTON_TURN_CLOCKWISE);
    const int x = lines()->piece.x;
    strike(&session, 0, BUTTON_HARD_DROP);
    pass(&session, 900);
    CHECK(lines()->last_locked.state == 1 && lines()->last_locked.x == x);
    CHECK(lines()->common.pieces == 1 && lines()->piece.state == 0 && lines()->piece.x >= 3);
}

TEST(timed_modes_count_down_outside_the_games_own_clock)
{
    start(GAME_LINES, MODE_SPRINT);
    strike(&session, 0, BUTTON_HARD_DROP);
    pass(&session, 1499);
    CHECK_EQUAL(session.state, SESSION_COUNTDOWN);
    pass(&session, 11);
    CHECK(session.state == SESSION_RUNNING && session.match.now == 10);
    CHECK_EQUAL(lines()->common.pieces, 0);
}

TEST(a_direction_down_at_the_start_waits_its_full_delay_and_a_hard_drop_is_ignored)
{
    start(GAME_LINES, MODE_SPRINT);
    const int x = lines()->piece.x;
    session_button(&session, 0, BUTTON_RIGHT, true);
    session_button(&session, 0, BUTTON_HARD_DROP, true);
    pass(&session, 1500 + 166);
    CHECK_EQUAL(lines()->piece.x, x + 1);
    pass(&session, 1);
    CHECK(lines()->piece.x == x + 2 && lines()->common.pieces == 0);
}

TEST(a_pause_stops_the_clock_and_leaves_no_button_stuck)
{
    for (ButtonSet held = 0; held < 1 << BUTTON_COUNT; held++) {
        start(GAME_LINES, MODE_MARATHON);
        for (Button button = 0; button != BUTTON_COUNT; button++)
            session_button(&session, 0, button, buttons_have(held, button));
        pass(&session, 10);
        session_pause(&session);
        const Piece piece = lines()->piece;
        strike(&session, 0, BUTTON_HARD_DROP);
        pass(&session, 300);
        session_resume(&session, session.wall + 60000, false);
        pass(&session, 500);
        CHECK_EQUAL(session.match.now, 510);
        CHECK(session.match.held[0] == 0 && piece_same_cells(&lines()->piece, &piece));
    }
}

TEST(pausing_with_both_directions_charged_does_not_move_the_piece)
{
    for (int way = 0; way < 2; way++) {
        start(GAME_LINES, MODE_MARATHON);
        session.match.plays[0].controls.handling.arr = 0;
        session_button(&session, 0, way ? BUTTON_LEFT : BUTTON_RIGHT, true);
        session_button(&session, 0, way ? BUTTON_RIGHT : BUTTON_LEFT, true);
        pass(&session, 300);
        const int x = lines()->piece.x;
        session_pause(&session);
        CHECK_EQUAL(lines()->piece.x, x);
    }
}

TEST(two_keys_for_one_button_each_act_and_neither_sticks)
{
    start(GAME_LINES, MODE_MARATHON);
    for (int i = 0; i < 4; i++)
        session_button(&session, 0, BUTTON_TURN_CLOCKWISE, i < 2);
    CHECK(lines()->piece.state == 2 && session.match.held[0] == 0);
}

TEST(a_long_silence_from_the_clock_pauses_with_no_catching_up)
{
    start(GAME_TSU, MODE_ENDLESS);
    pass(&session, 50);
    session_tick(&session, session.wall + 5000);
    CHECK(session.state == SESSION_PAUSED && session.match.now == 50);
}

TEST(a_session_can_start_again_from_its_own_setup)
{
    start(GAME_LINES, MODE_SPRINT);
    const Match fresh = session.match;
    for (int i = 0; i < 2; i++) {
        pass(&session, 3000);
        session_start(&session, i ? &session.match.setup : &session.replay.setup, 0, NO_OBSERVER);
        CHECK(matches_agree(&session.match, &fresh) && session.state == SESSION_COUNTDOWN);
    }
}

TEST(a_saved_game_that_does_not_give_its_stated_result_is_refused_and_left_as_it_was)
{
    start(GAME_LINES, MODE_MARATHON);
    other.replay = (Replay){.setup = session.match.setup, .result.time = 3600000};
    CHECK(replay_add(&other.replay, (Input){3600000, 0, BUTTON_LEFT, .down = true}));
    CHECK(!session_continue(&session, &other.replay, NO_OBSERVER));
    CHECK(session.state == SESSION_RUNNING && session.match.now == 0);
    CHECK_EQUAL(other.replay.input_count, 1);
}

static void press_at_random(Session *running, uint32_t seed)
{
    Random random = random_start(seed, STREAM_DECORATION);
    for (int i = 0; i < 60; i++) {
        const int side = random_below(&random, running->match.setup.side_count);
        const Button button = (Button)random_below(&random, BUTTON_COUNT);
        session_button(running, side, button, random_below(&random, 2));
        pass(running, random_below(&random, 200));
    }
}

TEST(a_saved_game_continues_as_if_it_had_only_been_paused)
{
    check_on_end(free_sessions);
    for (uint32_t seed = 0; seed < 30; seed++) {
        const Setup setup = random_setup(seed);
        session_start(&session, &setup, BEGAN, NO_OBSERVER);
        press_at_random(&session, seed);
        const Bytes bytes = replay_encode(session_replay(&session));
        Replay saved;
        CHECK_EQUAL(replay_decode(bytes, &saved), STORED_OK);
        free(bytes.data);
        CHECK(session_continue(&other, &saved, NO_OBSERVER));
        session_pause(&session);
        CHECK_EQUAL(other.state, session.state);
        for (int i = 0; i < 2; i++) {
            Session *const running = i ? &other : &session;
            session_resume(running, 0, true);
            press_at_random(running, ~seed);
            session_quit(running);
        }
        Match replayed;
        CHECK(matches_agree(&other.match, &session.match) && other.state == SESSION_OVER);
        CHECK(replay_verify(session_replay(&other), &replayed));
    }
}
