#include "../../src/cpu/chain_rival.h"
#include "support/trial.h"

static Trial tsu_pair(void)
{
    return trial_versus(GAME_TSU, GAME_TSU, DEFAULTS);
}

/* Steps of 40, 320 and 640 points, which leave a block behind. */
static void fire_three_chain(Trial *t)
{
    arrange_chains(t, "///RRRG/GGGB/BBB", "RY");
    tap(t, "!");
}

static int hole_of(Trial *t, int y)
{
    int x = 0;
    while (own_lines(t)->board.tiles[y][x] != TILE_NONE)
        x++;
    return x;
}

TEST(each_step_sends_a_block_for_70_points_and_keeps_the_remainder)
{
    static const int sent[] = {0, 5, 14};
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial t = trial_versus(game, GAME_HOLY_NIGHT, DEFAULTS);
        fire_three_chain(&t);
        for (int step = 0; step < 3; step++) {
            wait_for(&t, EVENT_POPPED);
            CHECK_EQUAL(queued_for(&t, 1), sent[step]);
        }
        CHECK_EQUAL(t.match.plays[0].attacker.points, 20);
        CHECK_EQUAL(own_score(&t), game == GAME_TSU ? 1000 : 64160400);
    }
}

TEST(a_chain_first_cancels_what_is_queued_and_the_rest_falls_after_it)
{
    for (int queued = 10; queued <= 20; queued += 10) {
        Trial t = tsu_pair();
        garbage_add(own_incoming(&t), queued, 0);
        fire_three_chain(&t);
        wait_for(&t, EVENT_ENTERED);
        CHECK_EQUAL(t.match.router.sent[0], max_int(14 - queued, 0));
        CHECK_EQUAL(field_count(&own_chains(&t)->field, CELL_JAMA), max_int(queued - 14, 0));
    }
}

TEST(attack_made_counts_what_was_spent_on_cancelling)
{
    Trial t = tsu_pair();
    garbage_add(own_incoming(&t), 20, 0);
    fire_three_chain(&t);
    wait_for(&t, EVENT_CHAIN_ENDED);
    CHECK_EQUAL(t.match.router.sent[0], 0);
    CHECK_EQUAL(own_play(&t)->stats.attack_hundredths / 100, 14);
}

TEST(garbage_falls_only_at_a_placement_after_the_senders_chain_has_ended)
{
    Trial t = trial_versus(GAME_TSU, GAME_HOLY_NIGHT, DEFAULTS);
    fire_three_chain(&t);
    wait_for(&t, EVENT_POPPED);
    wait_for(&t, EVENT_POPPED);
    t.side = 1;
    drop_and_wait(&t);
    t.side = 0;
    wait_for(&t, EVENT_CHAIN_ENDED);
    wait_ms(&t, 1000);
    t.side = 1;
    CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->times, 0);
    arrange_chains(&t, "", "RG");
    drop_and_wait(&t);
    CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->last.count, 14);
}

TEST(garbage_that_becomes_live_after_a_pair_has_locked_waits_for_the_next)
{
    Trial t = tsu_pair();
    garbage_add(own_incoming(&t), 6, 1);
    drop_and_wait(&t);
    CHECK_EQUAL(own_queued(&t), 6);
    drop_and_wait(&t);
    CHECK_EQUAL(own_queued(&t), 0);
}

TEST(an_all_clear_adds_30_blocks_to_the_next_pop_only)
{
    static const int sent[] = {0, 31, 31};
    Trial t = tsu_pair();
    for (int i = 0; i < COUNT_OF(sent); i++) {
        arrange_chains(&t, i == 0 ? "//RR" : "G//RR", "RR");
        drop_and_wait(&t);
        CHECK_EQUAL(t.match.router.sent[0], sent[i]);
    }
}

TEST(margin_time_begins_at_96_seconds_and_tightens_every_16)
{
    static const int prices[] = {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1};
    CHECK_EQUAL(price_at(price_of_game(GAME_TSU), 0), 70);
    for (int i = 1; i < COUNT_OF(prices); i++) {
        CHECK_EQUAL(price_at(price_of_game(GAME_TSU), 80000 + 16000 * i - 1), prices[i - 1]);
        CHECK_EQUAL(price_at(price_of_game(GAME_TSU), 80000 + 16000 * i), prices[i]);
    }
    Trial t = tsu_pair();
    while (t.match.now < 112000) {
        t.match.plays[0].engine.chains.field = t.match.plays[1].engine.chains.field = (Field){0};
        wait_ms(&t, 1000);
    }
    wait_for(&t, EVENT_ENTERED);
    fire_three_chain(&t);
    wait_for(&t, EVENT_CHAIN_ENDED);
    CHECK_EQUAL(t.match.router.sent[0], 1000 / 35);
}

TEST(in_a_match_holy_night_has_no_chance_waves_and_takes_garbage_of_its_own_kinds)
{
    for (int mode = DISTURB_OFF; mode <= DISTURB_KATA; mode++) {
        Trial t =
            trial_versus(GAME_HOLY_NIGHT, GAME_HOLY_NIGHT,
                         WITH({SETTING_DISTURB_MODE, mode}, {SETTING_DISTURB_FREQUENCY, 100}));
        drop_and_wait(&t);
        CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->times, 0);
        garbage_add(own_incoming(&t), 45, 0);
        arrange_chains(&t, "", "RG");
        drop_and_wait(&t);
        const int jama = field_count(&own_chains(&t)->field, CELL_JAMA);
        const int kata = field_count(&own_chains(&t)->field, CELL_KATA);
        CHECK(jama + kata == 30 && own_queued(&t) == 15);
        CHECK_EQUAL(jama > 0, mode != DISTURB_KATA);
        CHECK_EQUAL(kata > 0, mode >= DISTURB_MIXED);
    }
}

TEST(the_handicap_scales_what_a_side_receives)
{
    static const int cases[][2] = {{25, 3}, {50, 7}, {200, 28}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial t =
            trial_versus(GAME_TSU, GAME_TSU, WITH({side_setting(1, SIDE_GARBAGE), cases[i][0]}));
        fire_three_chain(&t);
        wait_for(&t, EVENT_CHAIN_ENDED);
        CHECK_EQUAL(t.match.router.sent[0], cases[i][1]);
    }
}

TEST(sent_lines_wait_333_ms_and_rise_after_a_piece_that_clears_nothing)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
    clear_lines(&t, 4);
    t.side = 1;
    wait_ms(&t, 332);
    tap(&t, "!");
    wait_ms(&t, 1);
    clear_lines(&t, 1);
    CHECK_EQUAL(own_queued(&t), 4);
    tap(&t, "!");
    CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->last.count, 4);
}

TEST(a_clear_cancels_the_oldest_queued_lines_before_it_sends_any)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
    garbage_add(own_incoming(&t), 3, 0);
    garbage_add(own_incoming(&t), 3, 5000);
    clear_lines(&t, 4);
    CHECK(garbage_total(own_incoming(&t), 0) == 0 && own_queued(&t) == 2 && queued_for(&t, 1) == 0);
    clear_lines(&t, 4);
    CHECK(own_queued(&t) == 0 && queued_for(&t, 1) == 4 + 1 - 2);
}

TEST(eight_lines_rise_at_most_and_each_attack_has_one_hole)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
    garbage_add(own_incoming(&t), 10, 0);
    tap(&t, "!");
    CHECK_EQUAL(own_queued(&t), 2);
    tap(&t, "!");
    for (int y = 1; y < 10; y++)
        CHECK_EQUAL(hole_of(&t, y), hole_of(&t, 0));
    unsigned holes = 0;
    for (int i = 0; i < 80; i++) {
        arrange_lines(&t, "", 'O');
        garbage_add(own_incoming(&t), 1, 0);
        tap(&t, "!");
        holes |= 1U << hole_of(&t, 0);
    }
    CHECK_EQUAL(holes, 0x3FF);
}

TEST(a_full_garbage_queue_loses_nothing)
{
    GarbageQueue queue = {0};
    for (int i = 0; i < 100; i++)
        garbage_add(&queue, 3, i);
    CHECK_EQUAL(garbage_cancel(&queue, 1000), 300);
}

TEST(against_a_chain_game_clears_take_600_ms_and_fill_a_gauge_that_a_plain_lock_sends)
{
    Trial t = trial_versus(GAME_LINES, GAME_TSU, DEFAULTS);
    for (int i = 0; i < 2; i++) {
        clear_lines(&t, 4);
        CHECK_EQUAL(wait_for(&t, EVENT_ENTERED), 600);
    }
    CHECK_EQUAL(queued_for(&t, 1), 0);
    tap(&t, "!!");
    CHECK_EQUAL(queued_for(&t, 1), attack_blocks_for_gauge(4 + 5, price_of_game(GAME_LINES), 0));
}

/* Side 0 plays Lines and has 4 in its gauge, so late in the round. */
static Trial gauge_against_tsu(Millis round_time)
{
    Trial t = trial_versus(GAME_LINES, GAME_TSU, DEFAULTS);
    t.match.plays[0].attacker.gauge = 4;
    t.match.now = t.match.plays[0].now = t.match.plays[1].now = round_time;
    return t;
}

TEST(margin_time_swells_a_gauge_as_it_swells_a_chain)
{
    Trial t = gauge_against_tsu(112000); /* when a block costs half */
    tap(&t, "!");
    CHECK_EQUAL(queued_for(&t, 1), 2 * attack_blocks_for_gauge(4, price_of_game(GAME_LINES), 0));
}

TEST(a_chain_cpu_foresees_just_what_a_gauge_will_send)
{
    for (Millis now = 0; now <= 200000; now += 50000) {
        Trial t = gauge_against_tsu(now);
        const int foreseen = rival_threat(&t.match, 1, 500, true).blocks;
        tap(&t, "!");
        CHECK(foreseen > 0 && foreseen == queued_for(&t, 1));
    }
}

TEST(cancelling_and_attacking_are_reported_as_events)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
    garbage_add(own_incoming(&t), 3, 0);
    clear_lines(&t, 4);
    CHECK_EQUAL(heard(&t, EVENT_CANCELLED)->last.count, 3);
    CHECK(heard(&t, EVENT_ATTACKED)->last.count == 1 &&
          heard(&t, EVENT_ATTACKED)->last.target == 1);
}

TEST(lines_sent_by_a_chain_become_live_only_when_it_ends)
{
    Trial t = trial_versus(GAME_TSU, GAME_LINES, DEFAULTS);
    const GarbageQueue *const queue = &t.match.plays[1].engine.common.incoming;
    fire_three_chain(&t);
    t.match.plays[0].attacker.points = 5000; /* enough for a line under any tuning */
    wait_for(&t, EVENT_POPPED);
    CHECK(queued_for(&t, 1) > 0 && garbage_total(queue, NEVER - 1) == 0);
    wait_for(&t, EVENT_CHAIN_ENDED);
    CHECK_EQUAL(garbage_total(queue, t.match.now + 333), queued_for(&t, 1));
}

/* The two tables between the games are tuned by matches, so only their shape is fixed. */
TEST(a_fuller_gauge_is_never_worth_less)
{
    CHECK(attack_blocks_for_gauge(0, price_of_game(GAME_LINES), 0) == 0 &&
          attack_blocks_for_gauge(1, price_of_game(GAME_LINES), 0) > 0);
    for (int gauge = 1; gauge < 2000; gauge++)
        CHECK(attack_blocks_for_gauge(gauge, price_of_game(GAME_LINES), 0) >=
              attack_blocks_for_gauge(gauge - 1, price_of_game(GAME_LINES), 0));
    CHECK(attack_blocks_for_gauge(INT32_MAX, price_of_game(GAME_LINES), 0) >=
          attack_blocks_for_gauge(2000, price_of_game(GAME_LINES), 0));
}

TEST(more_points_never_send_fewer_lines_and_every_line_is_paid_for)
{
    for (int points = 0, most = 0; points <= 100000; points += 10) {
        int left = points, late = points;
        const int lines = attack_lines_for_points(&left, 70);
        CHECK(lines >= most && left >= 0 && (left < points) == (lines > 0));
        CHECK(attack_lines_for_points(&late, price_at(price_of_game(GAME_TSU), 200000)) >= lines);
        most = lines;
    }
}
