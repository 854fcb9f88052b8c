#include "otoshimono/finesse.h"
#include "support/trial.h"

#include <math.h>
#include <string.h>

static Trial arranged(const char *rows, char kind)
{
    Trial t = trial_solo(GAME_LINES, DEFAULTS);
    arrange_lines(&t, rows, kind);
    return t;
}

/* Columns 1 to 9 filled to this height, so that no row is full. */
static Trial on_stack(int height, char kind)
{
    Trial t = trial_solo(GAME_LINES, DEFAULTS);
    Board board = {0};
    for (int y = 0; y < height; y++)
        board_raise(&board, 0);
    arrange_lines(&t, board_picture(&board).text, kind);
    return t;
}

static int lowest_y(Trial *t)
{
    return piece_lowest_y(&own_lines(t)->piece);
}

TEST(pieces_come_in_shuffled_bags_of_seven_from_the_first)
{
    unsigned openers = 0;
    const Settings settings = DEFAULTS;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Trial t = trial_of(setup_solo(&settings, GAME_LINES, MODE_MARATHON, seed));
        openers |= 1U << own_lines(&t)->piece.kind;
        for (int bag = 0; bag < 3; bag++) {
            unsigned seen = 0;
            for (int i = 0; i < 7; i++) {
                seen |= 1U << own_lines(&t)->piece.kind;
                own_lines(&t)->board = (Board){0};
                tap(&t, "!");
            }
            CHECK_EQUAL(seen, 0xFE);
        }
    }
    CHECK_EQUAL(openers, 0xFE);
}

TEST(next_shows_four_pieces_in_the_order_that_they_come)
{
    Trial t = trial_solo(GAME_LINES, DEFAULTS);
    const LinesGame before = *own_lines(&t);
    CHECK_EQUAL(before.rules.previews, 4);
    for (int i = 0; i < MOST_PREVIEWS; i++) {
        tap(&t, "!");
        CHECK_EQUAL(own_lines(&t)->piece.kind, before.next[i]);
    }
}

TEST(each_piece_enters_at_y_19_in_its_own_shape_and_columns)
{
    static const char *const landed[] = {"...IIII...",
                                         "...J....../...JJJ....",
                                         ".....L..../...LLL....",
                                         "....OO..../....OO....",
                                         "....SS..../...SS.....",
                                         "....T...../...TTT....",
                                         "...ZZ...../....ZZ...."};
    for (int i = 0; i < PIECE_KINDS; i++) {
        Trial t = arranged("", "IJLOSTZ"[i]);
        CHECK_EQUAL(lowest_y(&t), 19);
        tap(&t, "!");
        CHECK_BOARD(&t, landed[i]);
        CHECK_EQUAL(own_score(&t), 2 * 19);
    }
}

TEST(a_blocked_piece_enters_a_row_higher_and_loses_if_it_locks_there)
{
    Trial t = on_stack(20, 'T');
    CHECK_EQUAL(lowest_y(&t), 20);
    tap(&t, "!");
    CHECK_EQUAL(t.match.ending, ENDING_LOCKED_ABOVE);
}

TEST(a_piece_may_lock_partly_above_the_field_and_keeps_its_cells_there)
{
    Trial t = on_stack(19, 'O');
    tap(&t, ">>>>!");
    CHECK_EQUAL(t.match.ending, ENDING_NONE);
    CHECK_EQUAL(own_lines(&t)->board.tiles[20][9], TILE_O);
}

TEST(the_game_is_lost_when_a_new_piece_has_no_room)
{
    Trial t = on_stack(19, 'O');
    tap(&t, "!");
    CHECK_EQUAL(t.match.ending, ENDING_NO_ROOM);
}

TEST(the_game_is_lost_when_garbage_pushes_a_block_past_y_39)
{
    for (int y = 38; y <= 39; y++) {
        Trial t = arranged("", 'O');
        own_lines(&t)->board.tiles[y][0] = TILE_I;
        garbage_add(own_incoming(&t), 1, 0);
        tap(&t, "!");
        CHECK_EQUAL(t.match.ending, y == 39 ? ENDING_PUSHED_OUT : ENDING_NONE);
    }
}

TEST(hold_works_once_a_piece_and_returns_it_unturned_at_the_top)
{
    Trial t = arranged("", 'T');
    const LinesGame *const game = own_lines(&t);
    const Tile next = game->next[0];
    wait_ms(&t, 3000);
    tap(&t, "x<cc");
    CHECK(game->held == TILE_T && game->piece.kind == next);
    tap(&t, "!c");
    CHECK(game->piece.kind == TILE_T && game->piece.state == 0 && game->piece.x == 3);
    CHECK_EQUAL(lowest_y(&t), 19);
}

TEST(half_turns_can_be_switched_off)
{
    for (int on = 0; on <= 1; on++) {
        Trial t = trial_solo(GAME_LINES, WITH({SETTING_HALF_TURNS, on}));
        tap(&t, "a");
        CHECK_EQUAL(own_lines(&t)->piece.state, 2 * on);
    }
}

TEST(a_resting_piece_locks_after_500_ms_even_under_soft_drop)
{
    Trial t = arranged("", 'T');
    press(&t, BUTTON_SOFT_DROP);
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 19 * 50 + 500);
    CHECK_EQUAL(own_score(&t), 19);
    CHECK_EQUAL(heard(&t, EVENT_ENTERED)->at, t.match.now);
}

TEST(only_a_successful_shift_or_turn_restarts_the_lock_delay)
{
    static const char *const keys[] = {">", "x", "<"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Trial t = arranged("", 'O');
        tap(&t, "<<<<");
        wait_ms(&t, 19000 + 400);
        tap(&t, keys[i]);
        CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), i < 2 ? 500 : 100);
    }
}

TEST(the_fifteenth_restart_locks_a_resting_piece_at_once)
{
    Trial t = arranged("", 'O');
    tap(&t, "<><><><><><><><><>");
    wait_ms(&t, 19000);
    tap(&t, "<><><><><><><>");
    wait_ms(&t, 499);
    CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 0);
    tap(&t, "<");
    CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 1);
}

TEST(getting_lower_than_ever_gives_the_restarts_back)
{
    Trial t = arranged("....######", 'O');
    wait_ms(&t, 18000);
    tap(&t, "><><><><><><<<");
    wait_ms(&t, 1000);
    tap(&t, "<><><><><><><>");
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 500);
}

TEST(turning_on_the_floor_cannot_put_off_the_lock_for_ever)
{
    for (const char *kind = "IJLOSTZ"; *kind; kind++) {
        Trial t = arranged("", *kind);
        wait_ms(&t, 19000);
        for (int i = 0; i < 40 && heard(&t, EVENT_LOCKED)->times == 0; i++) {
            tap(&t, "x");
            wait_ms(&t, 400);
        }
        CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 1);
    }
}

TEST(a_piece_kicked_up_just_before_gravity_is_due_stays_up_for_a_whole_period)
{
    Trial t = arranged("", 'I');
    wait_ms(&t, 18999);
    tap(&t, "x");
    const int kicked_to = lowest_y(&t);
    CHECK(kicked_to > 0);
    wait_ms(&t, 999);
    CHECK_EQUAL(lowest_y(&t), kicked_to);
    wait_ms(&t, 1);
    CHECK_EQUAL(lowest_y(&t), kicked_to - 1);
}

TEST(kicks_off_a_wall_do_not_keep_a_piece_in_the_air)
{
    Trial t = arranged("", 'T');
    for (int i = 0; i < 20; i++) {
        tap(&t, "x<<<<<z");
        wait_ms(&t, 500);
    }
    CHECK_EQUAL(lowest_y(&t), ENTRY_Y - 10);
}

TEST(full_rows_go_and_the_rest_move_down_whole)
{
    Trial t = arranged("#####.####/.####.####/#####.####", 'I');
    tap(&t, "x!");
    CHECK_BOARD(&t, ".....I..../.####I####");
    CHECK_EQUAL(heard(&t, EVENT_CLEARED)->last.rows, 5);
    CHECK(play_has_piece(own_play(&t)));
}

TEST(a_line_clear_delay_follows_only_a_clear)
{
    Trial t = trial_solo(GAME_LINES, WITH({SETTING_CLEAR_DELAY, 400}));
    tap(&t, "!");
    CHECK(play_has_piece(own_play(&t)));
    clear_lines(&t, 1);
    CHECK_EQUAL(wait_for(&t, EVENT_ENTERED), 400);
}

TEST(gravity_follows_its_formula_down_to_20_rows_a_frame)
{
    for (int level = 1; level <= 40; level++) {
        const double seconds = fmax(pow(0.8 - 0.007 * (level - 1), level - 1), 1.0 / 1200);
        CHECK_EQUAL(level_row_microseconds(level), llround(1e6 * seconds));
    }
}

TEST(a_fall_loses_no_time_to_rounding_at_any_level)
{
    for (int level = 1; level <= 20; level++) {
        Trial t = trial_solo(GAME_LINES, WITH({SETTING_STARTING_LEVEL, level}));
        CHECK_EQUAL(wait_for(&t, EVENT_LOCKED),
                    (19 * level_row_microseconds(level) + 999) / 1000 + 500);
    }
}

TEST(finesse_knows_the_fewest_keys_for_each_place)
{
    static const struct {
        Tile kind;
        int state, leftmost_x;
        const char *keys; /* for each column, from the left wall */
    } charts[] = {
        {TILE_O, 0, 0, "122101221"}, {TILE_I, 0, 0, "1210121"},     {TILE_T, 0, 0, "12101221"},
        {TILE_T, 2, 0, "34323443"},  {TILE_I, 1, -2, "2222112222"}, {TILE_S, 1, -1, "222112322"},
    };
    for (int i = 0; i < COUNT_OF(charts); i++) {
        char keys[BOARD_WIDTH + 1] = {0};
        for (int n = 0; n < (int)strlen(charts[i].keys); n++) {
            const Piece piece = {charts[i].kind, charts[i].state, charts[i].leftmost_x + n, 5};
            keys[n] = (char)('0' + piece_shortest_keys(&piece).count);
        }
        CHECK_TEXT(keys, charts[i].keys);
    }
}

TEST(finesse_faults_are_the_presses_beyond_the_fewest_without_soft_drop)
{
    static const struct {
        const char *keys;
        int faults;
    } cases[] = {{"!", 0},   {"<x!", 0},  {"<<<!", 2}, {"xxx!", 2},
                 {"<>!", 2}, {"<>v!", 0}, {"<>c!", 0}, {"a!", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial t = arranged("", 'T');
        tap(&t, cases[i].keys);
        CHECK_EQUAL(own_play(&t)->stats.finesse_faults, cases[i].faults);
        CHECK_EQUAL(own_play(&t)->stats.keys, strlen(cases[i].keys));
    }
}
