/* Steering by a pointer, on a bare Play. */
#include "otoshimono/pointer_control.h"
#include "support/trial.h"

static Play play;
static PointerControl control;
static SteeredSide side;
static int presses;

static void press_button(void *unused, Button button, bool down)
{
    (void)unused;
    presses += down;
    play_button(&play, button, down, NO_LISTENER);
}

static void start(GameId game, Settings settings)
{
    const Setup setup = setup_solo(&settings, game, default_mode(game), 1);
    play_start(&play, &setup, 0, setup.seed, (Stats){0}, NO_LISTENER);
    side = (SteeredSide){&play, games[game].buttons_of(&setup.sides[0]), press_button, NULL};
    control = (PointerControl){0};
    presses = 0;
}

static void point_at(int column)
{
    control.half_column = 2 * column;
    pointer_control_follow(&control, &side);
}

static void pass(Millis time)
{
    for (; time > 0; time -= 10) {
        play_advance(&play, play.now + 10, NO_LISTENER);
        pointer_control_follow(&control, &side);
    }
}

static bool piece_covers(int column)
{
    const PieceCells cells = piece_cells(&play.engine.lines.piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cells.at[i].x == column)
            return true;
    return false;
}

TEST(every_piece_comes_under_the_pointer_in_every_turn_and_then_rests)
{
    start(GAME_LINES, DEFAULTS);
    for (int turns = 0; turns < 4 * PIECE_KINDS; turns++) {
        for (int half = 0; half < 2 * BOARD_WIDTH; half++) {
            control.half_column = half;
            pointer_control_follow(&control, &side);
            CHECK(piece_covers(half / 2));
            const int before = presses;
            pointer_control_follow(&control, &side);
            CHECK_EQUAL(presses, before);
        }
        pointer_control_tap(&control, &side,
                            turns % 4 == 3 ? BUTTON_HARD_DROP : BUTTON_TURN_CLOCKWISE);
        play.engine.lines.board = (Board){0};
    }
}

TEST(a_pointer_beyond_a_wall_presses_nothing_more)
{
    start(GAME_HOLY_NIGHT, CALM);
    point_at(-40);
    pass(2000);
    CHECK(play.engine.chains.pair.x == 0 && presses == FATAL_X);
}

TEST(a_piece_that_shifts_straight_to_the_wall_does_not_swing_about_the_pointer)
{
    start(GAME_HOLY_NIGHT, WITH({SETTING_HOLY_NIGHT_DAS, 0}, {SETTING_HOLY_NIGHT_ARR, 0}));
    point_at(3);
    pass(500);
    CHECK_EQUAL(presses, 0);
}

TEST(without_hard_drop_a_click_lowers_one_pair_in_its_column_and_not_the_next)
{
    start(GAME_TSU, WITH({SETTING_TSU_HARD_DROP, false}));
    point_at(0);
    pointer_control_press(&control, &side);
    pointer_control_release(&control, &side);
    point_at(5);
    pass(1500);
    CHECK(play.engine.common.pieces == 1 && play.engine.chains.field.cells[0][0] != CELL_EMPTY);
    CHECK(play.controls.held == 0 && play.engine.chains.pair.x == 5);
}

TEST(a_long_press_lowers_the_piece_and_its_release_drops_nothing)
{
    start(GAME_LINES, DEFAULTS);
    const int from = play.engine.lines.piece.y;
    pointer_control_press(&control, &side);
    pass(LONGEST_CLICK_MS + 200);
    pointer_control_release(&control, &side);
    CHECK(play.engine.lines.piece.y < from - 2);
    CHECK(play.engine.common.pieces == 0 && play.controls.held == 0);
}

TEST(a_click_that_outlasts_its_piece_does_not_drop_the_next)
{
    start(GAME_LINES, DEFAULTS);
    pointer_control_press(&control, &side);
    play_button(&play, BUTTON_HARD_DROP, true, NO_LISTENER);
    play_button(&play, BUTTON_HARD_DROP, false, NO_LISTENER);
    pointer_control_release(&control, &side);
    CHECK_EQUAL(play.engine.common.pieces, 1);
}
