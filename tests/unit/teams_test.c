/* Three and four sides: targets, teams, and each side's own difficulty. */
#include "otoshimono/versus.h"
#include "support/trial.h"

#include <string.h>

static Settings lineup_of(Lineup lineup, GameId game)
{
    Settings settings = WITH({SETTING_LINEUP, (int)lineup});
    for (int side = 0; side < MOST_SIDES; side++)
        settings.values[side_setting(side, SIDE_GAME)] = (int)game;
    return settings;
}

static Trial start(Settings settings)
{
    return trial_of(setup_versus(&settings, 1));
}

/* Who gets each of side's next attacks, as digits. */
static void check_targets(Trial *t, int side, const char *targets)
{
    t->side = side;
    for (; *targets; targets++) {
        for (int other = 0; other < MOST_SIDES; other++)
            t->match.plays[other].engine.common.incoming = (GarbageQueue){0};
        CHECK_EQUAL(own_play(t)->attacker.target, *targets - '0');
        clear_lines(t, 4);
        for (int other = 0; other < MOST_SIDES; other++)
            CHECK_EQUAL(queued_for(t, other) > 0, other == *targets - '0');
    }
}

TEST(attacks_go_to_the_opponents_in_turn_and_never_to_a_team_mate)
{
    static const struct {
        Lineup lineup;
        const char *targets[MOST_SIDES];
    } cases[] = {
        {LINEUP_1_V_1, {"111", "000"}},
        {LINEUP_2_V_1, {"222", "222", "0101"}},
        {LINEUP_2_V_2, {"2323", "3232", "0101", "1010"}},
        {LINEUP_3_V_1, {"33", "33", "33", "0120"}},
        {LINEUP_1_V_1_V_1, {"1212", "2020", "0101"}},
        {LINEUP_2_V_1_V_1, {"232", "323", "3013", "0120"}},
        {LINEUP_1_V_1_V_1_V_1, {"1231", "2302", "3013", "0120"}},
    };
    CHECK_EQUAL(COUNT_OF(cases), LINEUP_COUNT);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial t = start(lineup_of(cases[i].lineup, GAME_LINES));
        for (int side = 0; side < t.match.setup.side_count; side++)
            check_targets(&t, side, cases[i].targets[side]);
    }
}

TEST(a_side_that_has_lost_is_attacked_no_more_and_the_round_goes_on)
{
    Trial t = start(lineup_of(LINEUP_1_V_1_V_1_V_1, GAME_LINES));
    lose(&t, 1);
    wait_ms(&t, 100);
    CHECK_EQUAL(t.match.phase, ROUND_ON);
    check_targets(&t, 0, "2323");
}

TEST(a_team_wins_as_one_even_if_a_member_has_lost)
{
    Trial t = start(lineup_of(LINEUP_2_V_2, GAME_LINES));
    for (int round = 1; round <= 2; round++) {
        lose(&t, 2);
        lose(&t, 0);
        wait_ms(&t, 50);
        CHECK_EQUAL(t.match.phase, ROUND_ON);
        lose(&t, 1);
        wait_ms(&t, 1);
        CHECK(t.match.winning_team == 1 && t.match.wins[2] == round && t.match.wins[3] == round);
        CHECK(t.match.wins[0] == 0 && t.match.wins[1] == 0);
        CHECK_EQUAL(t.match.ending, round == 2 ? ENDING_GOAL : ENDING_NONE);
        wait_ms(&t, BETWEEN_ROUNDS_MS);
    }
}

TEST(the_last_two_of_three_draw_if_they_lose_in_one_millisecond)
{
    Trial t = start(lineup_of(LINEUP_1_V_1_V_1, GAME_LINES));
    lose(&t, 0);
    wait_ms(&t, 10);
    lose(&t, 1);
    lose(&t, 2);
    wait_ms(&t, 1);
    CHECK(t.match.phase == ROUND_OVER && t.match.winning_team == DRAWN);
}

static void fire_three_chain(Trial *t, int side)
{
    t->side = side;
    arrange_chains(t, "///RRRG/GGGB/BBB", "RY");
    tap(t, "!");
}

TEST(a_whole_chain_goes_to_one_opponent_and_its_end_releases_no_other_chain)
{
    Trial t = start(lineup_of(LINEUP_2_V_1, GAME_TSU));
    fire_three_chain(&t, 0);
    wait_ms(&t, 600);
    fire_three_chain(&t, 1);
    t.side = 0;
    wait_for(&t, EVENT_CHAIN_ENDED);
    const GarbageQueue *const queue = queue_of(&t, 2);
    CHECK(queue->batch_count >= 3);
    for (int i = 0; i < queue->batch_count; i++)
        CHECK_EQUAL(queue->batches[i].live_at == NEVER, queue->batches[i].sender == 1);
    t.side = 1;
    wait_for(&t, EVENT_CHAIN_ENDED);
    CHECK_EQUAL(garbage_total(queue, t.match.now), 2 * 14);

    t = start(lineup_of(LINEUP_1_V_1_V_1, GAME_TSU));
    fire_three_chain(&t, 0);
    wait_for(&t, EVENT_CHAIN_ENDED);
    CHECK(queued_for(&t, 1) == 14 && queued_for(&t, 2) == 0 && own_play(&t)->attacker.target == 2);
}

TEST(each_attack_is_in_the_unit_of_its_own_target)
{
    Settings settings = lineup_of(LINEUP_1_V_1_V_1, GAME_LINES);
    settings.values[side_setting(2, SIDE_GAME)] = GAME_TSU;
    Trial t = start(settings);
    for (int i = 0; i < 2; i++) {
        clear_lines(&t, 4);
        wait_for(&t, EVENT_ENTERED);
    }
    tap(&t, "!");
    CHECK(queued_for(&t, 1) == 4 &&
          queued_for(&t, 2) == attack_blocks_for_gauge(5, price_of_game(GAME_LINES), 0));
}

TEST(a_gauge_whose_target_has_lost_goes_to_the_next_as_lines)
{
    Settings settings = lineup_of(LINEUP_1_V_1_V_1, GAME_LINES);
    settings.values[side_setting(1, SIDE_GAME)] = GAME_HOLY_NIGHT;
    Trial t = start(settings);
    clear_lines(&t, 4);
    wait_for(&t, EVENT_ENTERED);
    lose(&t, 1);
    t.side = 0;
    tap(&t, "!");
    CHECK_EQUAL(queued_for(&t, 2), 4);
}

TEST(a_side_that_takes_no_garbage_gets_none_and_still_attacks)
{
    Settings settings = lineup_of(LINEUP_1_V_1, GAME_LINES);
    settings.values[side_setting(1, SIDE_GARBAGE)] = 0;
    Trial t = start(settings);
    for (t.side = 0; t.side < 2; t.side++)
        clear_lines(&t, 4);
    CHECK(queued_for(&t, 1) == 0 && queued_for(&t, 0) == 4);
}

static int piece_y(Trial *t)
{
    return own_play(t)->game == GAME_LINES ? own_lines(t)->piece.y : own_chains(t)->pair.y;
}

static Millis time_to_fall(Trial t, int side, bool soft)
{
    t.side = side;
    if (soft)
        press(&t, BUTTON_SOFT_DROP);
    for (const int y = piece_y(&t); piece_y(&t) > y - 2;)
        wait_ms(&t, 1);
    return t.match.now;
}

TEST(a_side_falls_at_its_own_speed_and_soft_drops_as_fast_as_any)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Settings settings = lineup_of(LINEUP_1_V_1_V_1, game);
        settings.values[side_setting(1, SIDE_SPEED)] = 25;
        settings.values[side_setting(2, SIDE_SPEED)] = 200;
        const Trial t = start(settings);
        const Millis usual = time_to_fall(t, 0, false), quick = time_to_fall(t, 2, false);
        CHECK_EQUAL(time_to_fall(t, 1, false), 4 * usual);
        CHECK(quick <= usual / 2 && quick >= usual / 2 - 2);
        CHECK_EQUAL(time_to_fall(t, 1, true), time_to_fall(t, 0, true));
    }
}

TEST(a_side_has_its_own_colours_within_what_its_game_allows_and_keeps_them_in_a_rematch)
{
    Settings settings = lineup_of(LINEUP_2_V_2, GAME_HOLY_NIGHT);
    settings.values[side_setting(0, SIDE_COLOURS)] = 2;
    settings.values[side_setting(2, SIDE_COLOURS)] = 2;
    settings.values[side_setting(2, SIDE_GAME)] = GAME_TSU;
    strcpy(settings.side_names[0], "花子");
    const Setup first = setup_versus(&settings, 1);
    const Settings later = WITH({SETTING_COLOURS, 7});
    const Trial t = trial_of(setup_renewed(&first, &later, 2));
    static const int colours[MOST_SIDES] = {2, 7, 3, 7};
    for (int side = 0; side < MOST_SIDES; side++)
        CHECK_EQUAL(t.match.plays[side].engine.chains.dealer.colours, colours[side]);
    CHECK_TEXT(t.match.setup.sides[0].name, "花子");
}

TEST(people_take_the_seats_in_order_each_with_its_own_handling)
{
    Settings settings = lineup_of(LINEUP_2_V_2, GAME_LINES);
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        settings.values[handling_setting(seat, SETTING_DAS)] = 10 * (int)seat;
    settings.values[side_setting(2, SIDE_PLAYER)] = settings.values[side_setting(3, SIDE_PLAYER)] =
        0;
    const Setup setup = setup_versus(&settings, 1);
    static const int das[MOST_SIDES] = {10, 167, 20, 30};
    for (int side = 0; side < MOST_SIDES; side++)
        CHECK_EQUAL(setup.sides[side].values[SETTING_DAS], das[side]);
    CHECK(setup_seat(&setup, 2) == SEAT_SECOND && setup_seat(&setup, 3) == SEAT_THIRD);
}

TEST(no_two_of_four_people_share_a_key_by_default)
{
    const Settings settings = DEFAULTS;
    bool is_taken[KEY_CODES] = {0};
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        for (int binding = 0; binding < BINDING_COUNT; binding++) {
            const int key = settings.values[binding_setting(seat, binding, SLOT_FIRST_KEY)];
            CHECK(key ? !is_taken[key] : binding >= BUTTON_COUNT);
            is_taken[key] = true;
        }
    }
}

TEST(time_played_stops_for_a_side_that_is_out_and_adds_up_over_the_rounds)
{
    Trial t = start(lineup_of(LINEUP_1_V_1_V_1, GAME_LINES));
    lose(&t, 0);
    const Millis first_out = t.match.now;
    wait_ms(&t, 3000);
    lose(&t, 1);
    const Millis round = t.match.now;
    wait_ms(&t, 1 + BETWEEN_ROUNDS_MS + 500);
    CHECK_EQUAL(match_time_played(&t.match, 0), first_out + 500);
    CHECK_EQUAL(match_time_played(&t.match, 2), round + 500);
}

TEST(a_full_queue_keeps_each_senders_garbage_apart)
{
    GarbageQueue queue = {0};
    for (int i = 0; i < 100; i++)
        garbage_hold(&queue, 1, i < 50 ? 0 : 1 + i % 2);
    garbage_add(&queue, 7, 0);
    garbage_hold(&queue, 1, 0);
    garbage_release(&queue, 0, 0);
    CHECK_EQUAL(garbage_total(&queue, 0), 51);
    garbage_release(&queue, 1, 0);
    CHECK_EQUAL(garbage_total(&queue, 0), 76);
    CHECK_EQUAL(garbage_total(&queue, NEVER), 108);
}
