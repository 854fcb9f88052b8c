#include "support/trial.h"

#define DOUBLE_SLOT "...#....../###...####/####.#####"

/* A T that has been steered to this box, and then gets these keys. */
static Trial t_after(const char *rows, int state, int x, int y, const char *keys)
{
    Trial t = trial_solo(GAME_LINES, DEFAULTS);
    arrange_lines(&t, rows, 'T');
    own_lines(&t)->piece = (Piece){TILE_T, state, x, y};
    CHECK(piece_fits(&own_lines(&t)->piece, &own_lines(&t)->board));
    tap(&t, keys);
    return t;
}

TEST(a_t_turned_into_three_corners_with_its_stem_held_is_a_full_spin)
{
    Trial t = t_after(DOUBLE_SLOT, 1, 3, 0, "x!");
    CHECK_EQUAL(own_score(&t), 1200);
    CHECK_EQUAL(own_play(&t)->stats.clears[CLEAR_SPIN_DOUBLE], 1);
}

TEST(a_t_that_was_not_turned_or_has_two_corners_is_no_spin)
{
    Trial unturned = t_after(DOUBLE_SLOT, 2, 3, 0, "!");
    Trial open = t_after("#........./###...####/####.#####", 1, 3, 0, "x!");
    CHECK_EQUAL(own_score(&unturned), 300);
    CHECK_EQUAL(own_score(&open), 300);
}

TEST(walls_and_floor_count_as_corners_and_a_free_stem_makes_a_mini)
{
    Trial wall = t_after(".#########", 0, 0, 0, "x!");
    CHECK_EQUAL(own_score(&wall), 200);
    const Board board = board_of("#........./..........");
    CHECK_EQUAL(piece_spin(&(Piece){TILE_T, 0, 0, -1}, &board, TURN_CLOCKWISE, 0, SPINS_OF_T),
                SPIN_MINI);
}

TEST(the_fifth_offset_of_a_quarter_turn_makes_a_mini_full)
{
    const Board board = board_of(".#########");
    const Piece piece = {TILE_T, 1, -1, 0};
    CHECK_EQUAL(piece_spin(&piece, &board, TURN_CLOCKWISE, 3, SPINS_OF_T), SPIN_MINI);
    CHECK_EQUAL(piece_spin(&piece, &board, TURN_CLOCKWISE, 4, SPINS_OF_T), SPIN_FULL);
    CHECK_EQUAL(piece_spin(&piece, &board, TURN_HALF, 4, SPINS_OF_T), SPIN_MINI);
    CHECK_EQUAL(piece_spin(&(Piece){TILE_J, 1, -1, 0}, &board, TURN_CLOCKWISE, 4, SPINS_OF_T),
                SPIN_NONE);
}

TEST(any_fall_after_the_turn_undoes_the_spin)
{
    for (int by_gravity = 0; by_gravity <= 1; by_gravity++) {
        Trial t = t_after("#.#......./........../#........./........../..........", 0, 0, 2, "a");
        CHECK_EQUAL(own_lines(&t)->falling.spin, SPIN_MINI);
        own_lines(&t)->board = board_of(".#........");
        wait_ms(&t, by_gravity ? 1000 : 0);
        tap(&t, "!");
        CHECK_EQUAL(heard(&t, EVENT_CLEARED)->times, 0);
    }
}

static LineClear judged(Streak *streak, int lines, Spin spin)
{
    LineClear clear = {lines, .spin = spin};
    streak_judge(streak, &clear, ATTACKS_STANDARD);
    return clear;
}

static int attack_of(const LineClear *clear)
{
    return attack_total(clear_attack(clear, ATTACKS_STANDARD, PERMILLE));
}

TEST(each_kind_of_clear_has_its_points_and_its_attack)
{
    static const struct {
        LineClear clear;
        int points, attack;
    } cases[] = {
        {{.lines = 1}, 100, 0},
        {{.lines = 2}, 300, 1},
        {{.lines = 3}, 500, 2},
        {{.lines = 4}, 800, 4},
        {{0, .spin = SPIN_MINI}, 100, 0},
        {{1, .spin = SPIN_MINI}, 200, 0},
        {{2, .spin = SPIN_MINI}, 400, 1},
        {{3, .spin = SPIN_MINI}, 800, 2},
        {{4, .spin = SPIN_MINI}, 1600, 4},
        {{0, .spin = SPIN_FULL}, 400, 0},
        {{1, .spin = SPIN_FULL}, 800, 2},
        {{2, .spin = SPIN_FULL}, 1200, 4},
        {{3, .spin = SPIN_FULL}, 1600, 6},
        {{4, .back_to_back = true}, 1200, 5},
        {{1, SPIN_MINI, .back_to_back = true}, 300, 1},
        {{3, SPIN_FULL, .back_to_back = true, .combo = 2}, 2400 + 100, 8},
        {{1, .perfect = true}, 100 + 800, 10},
        {{2, .perfect = true}, 300 + 1200, 10},
        {{3, .perfect = true}, 500 + 1800, 10},
        {{4, .perfect = true}, 800 + 2000, 10},
        {{4, .perfect = true, .back_to_back = true, .combo = 4}, 1200 + 3200 + 200, 10},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CHECK_EQUAL(clear_points(&cases[i].clear), cases[i].points);
        CHECK_EQUAL(attack_of(&cases[i].clear), cases[i].attack);
    }
}

TEST(a_combo_grows_with_each_clearing_piece_until_one_clears_nothing)
{
    static const int attacks[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5};
    Streak streak = {0};
    for (int n = 0; n < COUNT_OF(attacks); n++) {
        const LineClear clear = judged(&streak, 1, SPIN_NONE);
        CHECK_EQUAL(clear_points(&clear), 100 + 50 * n);
        CHECK_EQUAL(attack_of(&clear), attacks[n]);
    }
    const LineClear bare_spin = judged(&streak, 0, SPIN_FULL);
    CHECK_EQUAL(clear_points(&bare_spin), 400);
    CHECK_EQUAL(judged(&streak, 1, SPIN_NONE).combo, 0);
}

TEST(only_a_plain_clear_of_up_to_three_lines_ends_back_to_back)
{
    for (Spin spin = SPIN_NONE; spin <= SPIN_FULL; spin++) {
        for (int lines = 0; lines <= 4; lines++) {
            Streak streak = {0};
            CHECK(!judged(&streak, 4, SPIN_NONE).back_to_back);
            const bool plain = spin == SPIN_NONE && lines >= 1 && lines <= 3;
            CHECK_EQUAL(judged(&streak, lines, spin).back_to_back, lines && !plain);
            CHECK_EQUAL(judged(&streak, 4, SPIN_NONE).back_to_back > 0, !plain);
        }
    }
}

TEST(the_level_multiplies_a_perfect_clear_but_not_its_drop)
{
    Trial t = trial_solo(GAME_LINES, WITH({SETTING_STARTING_LEVEL, 3}));
    arrange_lines(&t, "###....###", 'I');
    tap(&t, "!");
    CHECK_EQUAL(own_score(&t), 3 * (100 + 800) + 2 * 19);
    CHECK_EQUAL(own_play(&t)->stats.all_clears, 1);
}

TEST(the_level_rises_with_every_tenth_line)
{
    Trial t = trial_solo(GAME_LINES, WITH({SETTING_STARTING_LEVEL, 5}));
    for (int lines = 1; lines <= 21; lines++) {
        clear_lines(&t, 1);
        CHECK_EQUAL(own_lines(&t)->level, 5 + lines / 10);
    }
    CHECK_EQUAL(own_play(&t)->stats.clears[CLEAR_SINGLE], 21);
    CHECK_EQUAL(own_play(&t)->stats.longest_combo, 20);
}
