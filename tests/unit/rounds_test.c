#include "otoshimono/versus.h"
#include "support/trial.h"

#include <string.h>

TEST(a_match_goes_on_until_a_side_has_won_enough_rounds)
{
    for (int needed = 1; needed <= 3; needed++) {
        Trial t = trial_versus(GAME_LINES, GAME_HOLY_NIGHT, WITH({SETTING_ROUNDS, needed}));
        for (int round = 0; round < 2 * needed - 1; round++) {
            CHECK(t.match.ending == ENDING_NONE && t.match.round == round);
            lose(&t, round % 2);
            wait_ms(&t, 1 + BETWEEN_ROUNDS_MS);
        }
        const Result result = match_result(&t.match);
        CHECK_EQUAL(result.ending, ENDING_GOAL);
        CHECK(result.sides[1].wins == needed && result.sides[0].wins == needed - 1);
    }
}

TEST(a_round_that_both_lose_in_one_millisecond_is_played_again)
{
    for (int first = 0; first < 2; first++) {
        for (Millis apart = 0; apart <= 1; apart++) {
            Trial t = trial_versus(GAME_HOLY_NIGHT, GAME_HOLY_NIGHT, WITH({SETTING_ROUNDS, 1}));
            lose(&t, first);
            wait_ms(&t, apart);
            t.side = 1 - first;
            arrange_chains(&t, "//HHHHHHHHHH", "RG");
            tap(&t, "!");
            wait_ms(&t, 1 + BETWEEN_ROUNDS_MS);
            CHECK_EQUAL(t.match.winning_team, apart ? 1 - first : DRAWN);
            CHECK_EQUAL(t.match.ending, apart ? ENDING_GOAL : ENDING_NONE);
        }
    }
}

TEST(two_sides_left_alone_with_the_same_pieces_draw)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Trial t = trial_versus(game, game, DEFAULTS);
        wait_for(&t, EVENT_ENDED);
        wait_ms(&t, 1);
        CHECK(t.match.phase == ROUND_OVER && t.match.winning_team == DRAWN);
    }
}

TEST(a_round_ends_when_the_opponent_dies_during_a_chain_and_the_next_starts_clean)
{
    Trial t = trial_versus(GAME_TSU, GAME_HOLY_NIGHT, DEFAULTS);
    arrange_chains(&t, "///RRRG/GGGB/BBB", "RY");
    tap(&t, "!");
    wait_for(&t, EVENT_POPPED);
    wait_for(&t, EVENT_POPPED);
    lose(&t, 1);
    wait_ms(&t, 1);
    CHECK(t.match.phase == ROUND_OVER && t.match.wins[0] == 1);
    wait_ms(&t, BETWEEN_ROUNDS_MS);
    for (t.side = 0; t.side < 2; t.side++) {
        CHECK(play_has_piece(own_play(&t)) && own_queued(&t) == 0);
        CHECK_FIELD(&t, "");
        CHECK_EQUAL(t.match.plays[t.side].attacker.points, 0);
    }
}

static int take_piece(Trial *t)
{
    if (own_play(t)->game == GAME_LINES) {
        const Tile kind = own_lines(t)->piece.kind;
        own_lines(t)->board = (Board){0};
        tap(t, "!");
        return kind;
    }
    const PairColours colours = own_chains(t)->pair.colours;
    t->match.plays[0].engine.chains.field = t->match.plays[1].engine.chains.field = (Field){0};
    drop_and_wait(t);
    return 16 * colours.axis + colours.child;
}

TEST(both_sides_of_one_game_get_the_same_pieces_whatever_garbage_falls)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Trial left = trial_versus(game, game, DEFAULTS), right = left;
        right.side = 1;
        for (int i = 0; i < 50; i++) {
            garbage_add(own_incoming(&right), 1 + i % 4, 0);
            CHECK_EQUAL(take_piece(&right), take_piece(&left));
        }
        /* In Fever a big pops by itself, and that holds the garbage off. */
        CHECK(heard(&right, EVENT_GARBAGE)->times + heard(&right, EVENT_LAMP_LIT)->times >= 50);
    }
}

TEST(each_round_has_new_pieces_and_its_gravity_rises_every_30_seconds_from_level_1)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, WITH({SETTING_STARTING_LEVEL, 9}));
    const LinesGame first = *own_lines(&t);
    CHECK_EQUAL(wait_for(&t, EVENT_LEVEL_UP), 30000);
    CHECK_EQUAL(wait_for(&t, EVENT_LEVEL_UP), 30000);
    CHECK_EQUAL(own_lines(&t)->level, 3);
    lose(&t, 0);
    wait_ms(&t, 1 + BETWEEN_ROUNDS_MS);
    CHECK(memcmp(own_lines(&t)->next, first.next, sizeof first.next) != 0);
    CHECK_EQUAL(wait_for(&t, EVENT_LEVEL_UP), 30000);
    CHECK_EQUAL(own_lines(&t)->level, 2);
}

TEST(between_rounds_a_drop_does_nothing_and_a_held_direction_waits_its_full_delay)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
    lose(&t, 1);
    wait_ms(&t, 100);
    t.side = 0;
    press(&t, BUTTON_HARD_DROP);
    press(&t, BUTTON_RIGHT);
    wait_for(&t, EVENT_ENTERED);
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), 167);
    CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 0);
}

TEST(each_person_has_their_own_handling_and_a_cpu_has_the_default)
{
    Settings settings =
        WITH({SETTING_DAS, 80}, {handling_setting(SEAT_SECOND, SETTING_DAS), 90},
             {side_setting(0, SIDE_GAME), GAME_LINES}, {side_setting(1, SIDE_GAME), GAME_LINES},
             {side_setting(1, SIDE_PLAYER), 0});
    Setup setup = setup_versus(&settings, 1);
    CHECK(setup.sides[0].values[SETTING_DAS] == 80 && setup.sides[1].values[SETTING_DAS] == 90);
    settings.values[side_setting(0, SIDE_PLAYER)] = 3;
    setup = setup_versus(&settings, 1);
    CHECK(setup.sides[0].values[SETTING_DAS] == 167 && setup.sides[1].values[SETTING_DAS] == 80);
    CHECK_EQUAL(setup_seat(&setup, 1), SEAT_ALONE);
}
