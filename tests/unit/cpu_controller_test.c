#include "otoshimono/cpu.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"
#include "support/check.h"

static Replay replay;

static void free_replay(void)
{
    replay_free(&replay);
}

static Setup versus(GameId left, GameId right, int left_level, int right_level)
{
    Settings settings = settings_default();
    settings.values[side_setting(0, SIDE_GAME)] = (int)left;
    settings.values[side_setting(1, SIDE_GAME)] = (int)right;
    settings.values[side_setting(0, SIDE_PLAYER)] = left_level;
    settings.values[side_setting(1, SIDE_PLAYER)] = right_level;
    return setup_versus(&settings, 7);
}

static Result record(Setup setup, int most_pieces)
{
    Match match;
    check_on_end(free_replay);
    replay_free(&replay);
    replay = (Replay){.setup = setup};
    CHECK(selfplay(&replay, most_pieces, &match));
    CHECK(replay_verify(&replay, &match));
    return replay.result;
}

TEST(controller_asks_once_a_piece_and_waits_for_the_answer)
{
    const Setup setup = versus(GAME_LINES, GAME_LINES, 3, 0);
    Match match;
    match_start(&match, &setup, NO_OBSERVER);
    CpuController controller = controller_start(0, 3);
    CHECK(controller_wants_move(&controller, &match));
    CHECK(!controller_wants_move(&controller, &match));
    CHECK_EQUAL(controller_deadline(&controller, &match), NEVER);

    controller_take(&controller, (Move){.lines.piece = match.plays[0].engine.lines.piece});
    CHECK(controller_deadline(&controller, &match) > match.now);
    match_advance(&match, 5000, NO_OBSERVER);
    CHECK_EQUAL(controller_deadline(&controller, &match), match.now);
}

TEST(controller_forgets_its_move_and_its_soft_drop_when_the_piece_has_gone)
{
    const Setup setup = versus(GAME_LINES, GAME_LINES, 3, 0);
    Match match;
    match_start(&match, &setup, NO_OBSERVER);
    CpuController controller = controller_start(0, 3);
    CHECK(controller_wants_move(&controller, &match));
    controller_take(&controller, (Move){.lines.piece = match.plays[0].engine.lines.piece});
    match_input(&match, (Input){0, 0, BUTTON_SOFT_DROP, .down = true}, NO_OBSERVER);
    match_input(&match, (Input){0, 0, BUTTON_HARD_DROP, .down = true}, NO_OBSERVER);

    Input inputs[CONTROLLER_MOST_INPUTS];
    CHECK_EQUAL(controller_deadline(&controller, &match), match.now);
    CHECK_EQUAL(controller_act(&controller, &match, inputs), 1);
    CHECK(inputs[0].button == BUTTON_SOFT_DROP && !inputs[0].down);
    match_input(&match, inputs[0], NO_OBSERVER);
    CHECK_EQUAL(controller_deadline(&controller, &match), NEVER);
    CHECK(controller_wants_move(&controller, &match));
}

TEST(selfplay_records_every_game_and_mode_faithfully)
{
    const Settings settings = settings_default();
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++) {
            if (!mode_suits(mode, game))
                continue;
            Setup setup = mode == MODE_VERSUS ? versus(game, GAME_LINES, 2, 2)
                                              : setup_solo(&settings, game, mode, 1);
            setup.sides[0].cpu_level = 2;
            const Result result = record(setup, 6);
            CHECK_EQUAL(result.ending, ENDING_QUIT);
            CHECK_EQUAL(result.sides[0].pieces, 6);
        }
    }
}

TEST(selfplay_goes_on_through_the_rounds_of_a_match)
{
    const Result result = record(versus(GAME_LINES, GAME_LINES, 1, 3), 1000);
    CHECK_EQUAL(result.ending, ENDING_GOAL);
    CHECK_EQUAL(result.sides[1].wins, 2);
}

TEST(two_cpus_of_one_level_do_not_draw_for_ever)
{
    CHECK_EQUAL(record(versus(GAME_LINES, GAME_LINES, 1, 1), 400).ending, ENDING_GOAL);
}
