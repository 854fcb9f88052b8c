/* Both chain games turn a pair in the same way. */
#include "support/trial.h"

#define WELL "/HHHHHHHHHHHHH//HHHHHHHHHHHHH"

static Trial after(GameId game, const char *columns, const char *keys)
{
    Trial t = trial_solo(game, CALM);
    arrange_chains(&t, columns, "RG");
    tap(&t, keys);
    return t;
}

TEST(a_free_child_turns_about_its_axis_and_half_turns_and_hold_do_nothing)
{
    Trial t = after(GAME_TSU, "", "x");
    CHECK_PAIR(&t, 2, 11, CHILD_RIGHT);
    tap(&t, "x");
    CHECK_PAIR(&t, 2, 11, CHILD_DOWN);
    tap(&t, "zzzac");
    CHECK_PAIR(&t, 2, 11, CHILD_LEFT);
}

TEST(a_wall_or_a_block_pushes_a_turning_pair_the_other_way)
{
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial left = after(game, "", "<<<z"), right = after(game, "", ">>>>x");
        Trial block = after(game, "///HHHHHHHHHHHH", "x");
        CHECK_PAIR(&left, 1, 11, CHILD_LEFT);
        CHECK_PAIR(&right, 4, 11, CHILD_RIGHT);
        CHECK_PAIR(&block, 1, 11, CHILD_RIGHT);
    }
}

TEST(a_child_blocked_below_lifts_the_pair_but_not_out_of_row_13)
{
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial t = after(game, "/HHHHHHHHHHHH/HHHHHHHHHHH", "xx");
        CHECK_PAIR(&t, 2, 12, CHILD_DOWN);
        tap(&t, "z<z");
        CHECK_PAIR(&t, 1, 12, CHILD_UP);
        tap(&t, "zz");
        CHECK_PAIR(&t, 1, 12, CHILD_LEFT);
    }
}

TEST(a_half_left_above_row_13_vanishes)
{
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial t = after(game, "/HHHHHHHHHHHH/HHHHHHHHHHH", "xxz<z");
        drop_and_wait(&t);
        CHECK_FIELD(&t, "/HHHHHHHHHHHHR/HHHHHHHHHHH");
    }
}

TEST(between_two_walls_a_second_press_within_20_frames_swaps_the_halves)
{
    Trial quick = after(GAME_HOLY_NIGHT, WELL, "x"), slow = quick;
    CHECK_PAIR(&quick, 2, 11, CHILD_UP);
    wait_ms(&quick, 333);
    wait_ms(&slow, 334);
    tap(&quick, "x");
    tap(&slow, "x");
    CHECK_PAIR(&quick, 2, 12, CHILD_DOWN);
    CHECK_PAIR(&slow, 2, 11, CHILD_UP);
    tap(&quick, "z");
    CHECK_PAIR(&quick, 2, 12, CHILD_DOWN);
    tap(&quick, "z");
    CHECK_PAIR(&quick, 2, 11, CHILD_UP);
}

TEST(a_quick_turn_cannot_put_the_axis_above_row_13)
{
    Trial t = after(GAME_TSU, WELL, "");
    own_chains(&t)->pair.y = 12;
    tap(&t, "xx");
    CHECK_PAIR(&t, 2, 12, CHILD_UP);
}

TEST(a_pair_locks_at_its_eighth_lift)
{
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial t = after(game, "", "x");
        for (int lift = 1; lift <= 8; lift++) {
            CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 0);
            while (own_chains(&t)->pair.y > 0)
                wait_ms(&t, 1);
            tap(&t, lift < 8 ? "xz" : "x");
        }
        CHECK_FIELD(&t, "//GR");
    }
}

TEST(a_pair_lifted_just_before_it_is_due_to_fall_stays_up_for_a_whole_wait)
{
    Trial t = after(GAME_HOLY_NIGHT, "", "x");
    wait_ms(&t, 11999);
    tap(&t, "xz");
    wait_ms(&t, 999);
    CHECK_PAIR(&t, 2, 1, CHILD_RIGHT);
    wait_ms(&t, 1);
    CHECK_PAIR(&t, 2, 0, CHILD_RIGHT);
}
