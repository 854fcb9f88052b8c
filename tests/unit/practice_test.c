#include "support/check.h"
#include "support/practising.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

static const ChainGame *chains_of(const Practice *practice)
{
    return &practice_play(practice)->engine.chains;
}

static int pieces_of(const Practice *practice)
{
    return practice_play(practice)->engine.common.pieces;
}

static bool same_blocks(const Play *a, const Play *b)
{
    if (a->game == GAME_LINES)
        return memcmp(&a->engine.lines.board, &b->engine.lines.board, sizeof(Board)) == 0;
    return memcmp(&a->engine.chains.field, &b->engine.chains.field, sizeof(Field)) == 0;
}

static LinkFormat paste(Practice *practice, WrittenLink written)
{
    const LinkFault fault = practice_open_text(practice, text_of(written.text)).fault;
    free(written.text);
    CHECK_EQUAL(fault, LINK_OK);
    return written.format;
}

TEST(practice_gravity_is_a_switch)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Practice *const practice = practice_for_test(game, NO_LISTENER);
        practice_press(practice, " ");
        CHECK_EQUAL(pieces_of(practice), 0);
        practice_set_gravity(practice, true);
        practice_advance(practice, 1500);
        CHECK_EQUAL(pieces_of(practice), 0); /* the long wait is not made up for */
        practice_press(practice, " ");
        CHECK(pieces_of(practice) > 0);
    }
}

TEST(practice_soft_drop_locks_a_pair_but_not_a_tetromino)
{
    Practice *practice = practice_for_test(GAME_TSU, NO_LISTENER);
    practice_press(practice, "v");
    CHECK(pieces_of(practice) > 0);
    practice = practice_opened("queue: O\n....##....");
    practice_button(practice, BUTTON_SOFT_DROP, true);
    practice_press(practice, " ll");
    CHECK_EQUAL(piece_lowest_y(&practised_lines(practice)->piece), 0);
    CHECK_EQUAL(practice_play(practice)->now, 60000);
    CHECK_EQUAL(pieces_of(practice), 0);
}

TEST(practice_undoes_and_redoes_every_placement)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Practice *const practice = practice_for_test(game, NO_LISTENER);
        static Play seen[40];
        static const char *const moves[] = {"lllld ", "rrrrd ", "ld ", "rrd ", "rd "};
        int count = 0;
        for (; count < COUNT_OF(seen) && play_has_piece(practice_play(practice)); count++) {
            seen[count] = *practice_play(practice);
            practice_press(practice, moves[count % COUNT_OF(moves)]);
        }
        CHECK(count > 20);
        for (int i = count - 1; i >= 0; i--)
            CHECK(practice_undo(practice) && same_blocks(practice_play(practice), &seen[i]));
        CHECK(!practice_undo(practice));
        CHECK(practice_redo(practice) && same_blocks(practice_play(practice), &seen[1]));
        practice_press(practice, "rrrrd ");
        CHECK(same_blocks(practice_play(practice), &seen[2]) && !practice_redo(practice));
    }
}

TEST(practice_takes_back_a_hold_first)
{
    Practice *const practice = practice_opened("queue: TIO\n..........");
    practice_press(practice, "dh");
    CHECK(practice_undo(practice));
    CHECK_TEXT(practice_queue(practice).text, "IO");
    CHECK_EQUAL(practised_lines(practice)->held, TILE_NONE);
}

TEST(practice_stroke_is_one_step)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    const QueueText queue = practice_queue(practice);
    for (int y = -1; y <= FIELD_HEIGHT; y++)
        practice_paint(practice, FATAL_X, y, CELL_JAMA);
    practice_end_stroke(practice);
    CHECK(play_is_over(practice_play(practice)));
    practice_clear(practice);
    CHECK(play_has_piece(practice_play(practice)));
    CHECK_TEXT(practice_queue(practice).text, queue.text);
    CHECK(practice_undo(practice) && !field_is_empty(&chains_of(practice)->field));
    CHECK(practice_undo(practice) && field_is_empty(&chains_of(practice)->field));
    CHECK(!practice_undo(practice));
}

TEST(practice_painted_full_rows_go_without_scoring)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    for (int i = 0; i < 9 * BOARD_WIDTH; i++)
        practice_paint(practice, i % BOARD_WIDTH, i / BOARD_WIDTH, TILE_GARBAGE);
    practice_press(practice, "d");
    CHECK_EQUAL(piece_lowest_y(&practised_lines(practice)->last_locked), 9);
    CHECK(!board_full_rows(&practised_lines(practice)->board));
    CHECK_EQUAL(practice_play(practice)->stats.lines, 0);
}

TEST(practice_queue_is_typed_and_read_back)
{
    Practice *practice = practice_for_test(GAME_TSU, NO_LISTENER);
    CHECK_EQUAL(practice_set_queue(practice, text_of("rg,ＢＹ　pp ｒｒ")).fault, QUEUE_OK);
    CHECK_EQUAL(practice_set_queue(practice, text_of("RG B")).fault, QUEUE_HALF_A_PAIR);
    CHECK_EQUAL(practice_set_queue(practice, text_of("RG X")).offset, 3);
    practice_press(practice, "d ");
    CHECK_TEXT(practice_queue(practice).text, "BY PP RR");
    practice_press(practice, "d d d ");
    CHECK(play_has_piece(practice_play(practice)));
    practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_set_queue(practice, text_of("TIOLTIOLSZ"));
    practice_press(practice, "dddd");
    CHECK_TEXT(practice_queue(practice).text, "TIOLSZ");
}

TEST(practice_puzzle_queue_runs_out)
{
    Practice *const practice = practice_opened("goal: 200\nqueue: RR RR\n......");
    CHECK_EQUAL(practice_previews(practice), 1);
    practice_press(practice, "d lld ");
    CHECK(!play_has_piece(practice_play(practice)));
    CHECK_EQUAL(practice_verdict(practice), VERDICT_FAILED);
    practice_undo(practice);
    CHECK_EQUAL(practice_verdict(practice), VERDICT_UNDER_WAY);
    practice_press(practice, "d ");
    CHECK_EQUAL(practice_verdict(practice), VERDICT_SOLVED);
}

TEST(practice_held_piece_comes_last_and_an_edit_leaves_the_course)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_open_course(practice, 28);
    practice_press(practice, "hd");
    CHECK_TEXT(practice_queue(practice).text, "O");
    practice_press(practice, "h");
    CHECK_EQUAL(practised_lines(practice)->held, TILE_NONE);
    practice_clear(practice);
    CHECK_EQUAL(practice_course_number(practice), NOT_IN_COURSE);
    practice_undo(practice);
    CHECK_EQUAL(practice_course_number(practice), 28);
}

TEST(practice_follows_new_rules_and_keeps_its_field_and_history)
{
    Settings settings = settings_default();
    Practice *const practice = practice_for_test(GAME_HOLY_NIGHT, NO_LISTENER);
    practice_open_text(practice, text_of("queue: GB\nRRR..."));
    practice_press(practice, "rrrd ");
    const Play before = *practice_play(practice);
    settings.values[SETTING_PREVIEWS] = 1;
    CHECK(!practice_follow_settings(practice, &settings));

    settings.values[SETTING_COLOURS] = 2;
    settings.values[SETTING_MINIMUM_CHAIN] = 3;
    settings.values[SETTING_DISTURB_MODE] = DISTURB_OFF;
    CHECK(practice_follow_settings(practice, &settings));
    CHECK(same_blocks(practice_play(practice), &before));
    CHECK(practice_undo(practice) && practice_run_field(practice));
    practice_press(practice, " ");
    CHECK(field_is_empty(&chains_of(practice)->field));
    for (int i = 0; i < 12; i++) {
        practice_clear(practice);
        practice_press(practice, "d ");
        const PairColours dealt = chains_of(practice)->next[PAIR_PREVIEWS - 1];
        CHECK(dealt.axis <= CELL_GREEN && dealt.child <= CELL_GREEN);
    }
}

TEST(practice_keeps_the_rules_it_took_over_when_only_the_handling_changes)
{
    Settings settings = settings_default();
    Setup setup = setup_solo(&settings, GAME_LINES, MODE_SPRINT, 1);
    setup.sides[0].values[SETTING_PREVIEWS] = 1;
    Play play;
    play_start(&play, &setup, 0, 1, (Stats){0}, NO_LISTENER);
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_take_over(practice, &play);
    practice_press(practice, "d");
    settings.values[SETTING_DAS] = 77;
    CHECK(practice_follow_settings(practice, &settings) && practice_undo(practice));
    CHECK_EQUAL(practice_play(practice)->controls.handling.das, 77);
    CHECK_EQUAL(practised_lines(practice)->rules.previews, 1);
    settings.values[SETTING_PREVIEWS] = 6;
    CHECK(practice_follow_settings(practice, &settings) && practice_redo(practice));
    CHECK_EQUAL(practised_lines(practice)->rules.previews, 6);
}

TEST(practice_that_takes_over_a_match_has_no_target)
{
    const Trial t = trial_versus(GAME_LINES, GAME_TSU, DEFAULTS);
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_take_over(practice, &t.match.plays[0]);
    CHECK(t.match.plays[0].attacker.has_target && !practice_play(practice)->attacker.has_target);
}

static void count_pops(void *context, const Play *play, const Event *event)
{
    (void)play;
    *(int *)context += event->kind == EVENT_POPPED;
}

TEST(practice_steps_through_a_painted_chain)
{
    int pops = 0;
    Practice *const practice = practice_for_test(GAME_TSU, (Listener){count_pops, &pops});
    practice_open_text(practice, text_of("queue: YP PY\n.B....\nRRB...\nRRBB.."));
    practice_set_stepping(practice, true);
    CHECK(practice_run_field(practice));
    static const char *const points[] = {"40", "320"};
    for (int step = 0; step < 2; step++) {
        practice_press(practice, " ");
        CHECK(practice_is_halted(practice) && pops == step);
        CHECK_TEXT(score_digits(&practice_chain(practice)->step_scores[step]).text, points[step]);
        practice_go_on(practice);
    }
    practice_press(practice, " ");
    CHECK(field_is_empty(&chains_of(practice)->field) && !practice_run_field(practice));
    CHECK_TEXT(practice_queue(practice).text, "YP PY");
    CHECK_EQUAL(chains_of(practice)->pair.colours.axis, CELL_YELLOW);
    CHECK(practice_undo(practice) && !field_is_empty(&chains_of(practice)->field));
}

TEST(practice_gives_the_beginning_of_its_latest_chain)
{
    Practice *const practice = practice_opened("queue: RY GG\n.B....\n.RB...\n.RB...\n.RB...");
    Play play;
    CHECK(!practice_chain_beginning(practice, &play));
    for (int painted = 0; painted < 2; painted++) {
        if (painted)
            practice_paint(practice, 0, 5, CELL_RED);
        else
            practice_press(practice, "lld rrrd ");
        CHECK(practice_chain_beginning(practice, &play) && play.stats.longest_chain == 0);
        play_advance(&play, play.now + 60000, NO_LISTENER);
        CHECK(play.stats.longest_chain == 2 && play_has_piece(&play));
        practice_rewind(practice);
    }
}

static void drop_at_left(Play *play, int shifts)
{
    for (int i = 0; i <= shifts; i++) {
        play_button(play, i < shifts ? BUTTON_LEFT : BUTTON_HARD_DROP, true, NO_LISTENER);
        play_button(play, i < shifts ? BUTTON_LEFT : BUTTON_HARD_DROP, false, NO_LISTENER);
    }
}

TEST(practice_takes_over_with_the_same_pieces_to_come)
{
    const Settings settings = settings_default();
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Setup setup = setup_solo(&settings, game, default_mode(game), 9);
        Play play;
        play_start(&play, &setup, 0, 9, (Stats){0}, NO_LISTENER);
        drop_at_left(&play, 0); /* Tsu is taken over before the pair has settled */
        Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
        practice_take_over(practice, &play);
        practice_press(practice, " ");
        for (int i = 0; i < 8; i++) {
            while (!play_has_piece(&play))
                play_advance(&play, play_deadline(&play), NO_LISTENER);
            CHECK(same_blocks(practice_play(practice), &play));
            drop_at_left(&play, i % 3);
            practice_press(practice, &"lld "[2 - i % 3]);
        }
    }
}

TEST(practice_game_pastes_back_page_by_page)
{
    for (GameId game = GAME_TSU; game <= GAME_LINES; game++) {
        Practice *const practice = practice_for_test(game, NO_LISTENER);
        static const char *const moves[] = {"clld ", "hard ", "ccd ", "rrd ", "hld "};
        Play seen[COUNT_OF(moves)];
        for (int i = 0; i < COUNT_OF(moves); i++) {
            practice_press(practice, moves[i]);
            seen[i] = *practice_play(practice);
        }
        const QueueText queue = practice_queue(practice);
        paste(practice, practice_copy_game(practice));
        CHECK_EQUAL(practice_page_count(practice), COUNT_OF(moves) + 1);
        for (int i = 0; i < COUNT_OF(moves); i++) {
            practice_turn_to(practice, i + 1);
            practice_press(practice, " ");
            CHECK(same_blocks(practice_play(practice), &seen[i]));
        }
        CHECK_TEXT(practice_queue(practice).text, queue.text);
        practice_turn_to(practice, 2);
        CHECK(same_blocks(practice_play(practice), &seen[1]));
    }
}

TEST(practice_copies_recorded_garbage_with_the_game)
{
    Practice *const practice = practice_opened("/simu/ps.html?_c0awq2");
    practice_turn_to(practice, 2);
    const Play played = *practice_play(practice);
    CHECK_EQUAL(played.engine.chains.field.cells[2][0], CELL_JAMA);
    CHECK_EQUAL(paste(practice, practice_copy_game(practice)), FORMAT_IPS);
    practice_turn_to(practice, 2);
    CHECK(same_blocks(practice_play(practice), &played));
}

TEST(practice_copies_rows_when_no_link_will_do)
{
    Practice *const practice = practice_opened("queue: CW RO\nCOWH#.");
    const Play before = *practice_play(practice);
    CHECK_EQUAL(before.game, GAME_HOLY_NIGHT);
    CHECK_EQUAL(paste(practice, practice_copy_position(practice)), FORMAT_ROWS);
    CHECK_EQUAL(practice_open_text(practice, text_of("v115@vh")).fault, LINK_CUT_SHORT);
    CHECK(same_blocks(practice_play(practice), &before));
    CHECK_TEXT(practice_queue(practice).text, "CW RO");
}
