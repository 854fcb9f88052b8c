/* Restarting, patterns, the mirror, targets and finesse. */
#include "support/check.h"
#include "support/practising.h"
#include "support/trial.h"

#include "otoshimono/chain_search.h"

#include <stdlib.h>
#include <string.h>

enum { GTR, STAIRS, SANDWICH, TKI, DT_CANNON, PC_OPENER };

static bool is_a_bag(const char *letters)
{
    for (const char *kind = "IJLOSTZ"; *kind; kind++)
        if (!memchr(letters, *kind, PIECE_KINDS))
            return false;
    return true;
}

TEST(a_restart_deals_the_same_pieces_or_new_ones_and_undo_returns_to_the_attempt)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Practice *const practice = practice_for_test(game, NO_LISTENER);
        practice_paint(practice, 0, 0, 1);
        const QueueText first = practice_queue(practice);
        practice_press(practice, "d d ");
        practice_restart(practice, false);
        CHECK_TEXT(practice_queue(practice).text, first.text);
        practice_press(practice, "d d d ");
        practice_restart(practice, true);
        const QueueText second = practice_queue(practice);
        Position position;
        practice_position(practice, &position);
        CHECK(strcmp(first.text, second.text) != 0 && position.cells[0] == 1);
        CHECK(practice_play(practice)->stats.pieces == 0);
        CHECK(game != GAME_LINES || is_a_bag(second.text));
        practice_press(practice, "d ");
        practice_restart(practice, false);
        CHECK_TEXT(practice_queue(practice).text, second.text);
        CHECK(practice_undo(practice) && practice_play(practice)->stats.pieces == 3);
    }
}

TEST(new_pieces_leave_a_typed_queue_and_a_puzzle_alone)
{
    Practice *practice = practice_opened("queue: SZS\n..........");
    practice_press(practice, "d ");
    practice_restart(practice, true);
    CHECK_TEXT(practice_queue(practice).text, "SZS");
    practice = practice_opened("goal: 200\nqueue: RR GG\n......");
    practice_restart(practice, true);
    CHECK_TEXT(practice_queue(practice).text, "RR GG");
}

TEST(a_pattern_is_drawn_again_at_each_restart_and_mirrored_with_the_field)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    CHECK_EQUAL(practice_set_pattern(practice, text_of("S,*p8")).fault, PATTERN_BAD_COUNT);
    CHECK_EQUAL(practice_set_pattern(practice, text_of("S,*p7")).fault, PATTERN_OK);
    int changes = 0;
    for (int i = 0; i < 20; i++) {
        const QueueText before = practice_queue(practice);
        if (i == 10)
            practice_mirror(practice);
        practice_press(practice, "hd ");
        practice_restart(practice, true);
        const QueueText queue = practice_queue(practice);
        CHECK(strlen(queue.text) == 8 && queue.text[0] == (i < 10 ? 'S' : 'Z'));
        CHECK(is_a_bag(queue.text + 1) && practised_lines(practice)->held == TILE_NONE);
        changes += strcmp(before.text, queue.text) != 0;
    }
    CHECK(changes > 15);
    CHECK_TEXT(practice_pattern(practice).text, "Z,*p7");
    practice_set_queue(practice, text_of("O"));
    CHECK_TEXT(practice_pattern(practice).text, "");
}

TEST(the_mirror_turns_the_field_the_hold_and_all_the_queue)
{
    Practice *practice = practice_opened("hold: J\nqueue: OSZLTIIIISJ\nJJS.....##");
    practice_press(practice, "d ");
    practice_mirror(practice);
    CHECK_TEXT(practice_queue(practice).text, "ZSJTIIIIZL");
    CHECK(practised_lines(practice)->held == TILE_L &&
          practised_lines(practice)->board.tiles[0][7] == TILE_Z);
    practice_press(practice, "d d d d ");
    CHECK_TEXT(practice_queue(practice).text, "IIIIZL");

    practice = practice_opened("/simu/ps.html?1_c1awq1");
    const TextPicture before = field_picture(&practice_play(practice)->engine.chains.field);
    practice_mirror(practice);
    CHECK_EQUAL(practice_play(practice)->engine.chains.field.cells[0][0], CELL_RED);
    practice_press(practice, "d ");
    CHECK_EQUAL(practice_play(practice)->engine.chains.field.cells[0][5], CELL_JAMA);
    CHECK(practice_undo(practice) && practice_undo(practice));
    CHECK_TEXT(field_picture(&practice_play(practice)->engine.chains.field).text, before.text);
}

static Practice *drilling(int number)
{
    static Target target;
    static Position start;
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    ready_target(number, &target, &start);
    practice_open_target(practice, &target, &start);
    return practice;
}

static bool builds_by_hints(Practice *practice)
{
    for (int move = 0; move < 40 && practice_target_verdict(practice) == TARGET_UNDER_WAY; move++) {
        const Plan plan = practice_target_plan(practice);
        if (!plan_play_move(&plan, practice))
            return false;
        practice_press(practice, " ");
    }
    return practice_target_verdict(practice) == TARGET_BUILT;
}

TEST(every_bag_that_is_dealt_for_a_shape_builds_it_and_its_t_spin)
{
    for (int number = TKI; number <= PC_OPENER; number++) {
        Practice *const practice = drilling(number);
        for (int attempt = 1; attempt <= 8; attempt++) {
            CHECK(is_a_bag(practice_queue(practice).text));
            CHECK(builds_by_hints(practice) && practice_has_just_built(practice));
            CHECK_EQUAL(practice_play(practice)->stats.clears[CLEAR_SPIN_DOUBLE],
                        number != PC_OPENER);
            const DrillTally tally = practice_target_tally(practice);
            CHECK(tally.good == attempt && tally.tries == attempt && tally.in_a_row == attempt);
            practice_restart(practice, false);
            if (attempt == 4)
                practice_mirror(practice);
            practice_restart(practice, true);
        }
    }
}

static int tucks_in_hint(const Practice *practice)
{
    const Plan plan = practice_target_plan(practice);
    Board board = practised_lines(practice)->board;
    int tucks = 0;
    CHECK(plan.count > 0);
    for (int i = 0; i < plan.count; i++) {
        const Piece *const piece = &plan.moves[i].lines.piece;
        Piece above = *piece;
        above.y += BOARD_VISIBLE_HEIGHT / 2;
        tucks += piece_dropped(above, &board).y != piece->y;
        piece_lock(piece, &board);
    }
    return tucks;
}

TEST(a_hint_for_a_shape_tucks_no_piece_that_hold_would_let_drop)
{
    Practice *const practice = drilling(PC_OPENER);
    practice_set_queue(practice, text_of("JLOTZSI"));
    CHECK_EQUAL(tucks_in_hint(practice), 0);
}

TEST(a_shape_that_is_filled_without_its_t_spin_is_not_built)
{
    Practice *const practice = drilling(TKI);
    practice_set_queue(practice, text_of("ILTZSOJ"));
    practice_press(practice, "d clllld ");
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_UNDER_WAY);
    practice_press(practice, "cclld d crrd rrrrd ccd ");
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_HOPELESS);
    CHECK(practice_target_tally(practice).tries == 1 && practice_target_tally(practice).good == 0);
}

TEST(templates_are_built_from_random_pairs_and_hold_a_chain_of_three)
{
    for (int number = GTR; number <= SANDWICH; number++) {
        Practice *const practice = drilling(number);
        int built = 0;
        for (int attempt = 0; attempt < 3; attempt++) {
            if (builds_by_hints(practice)) {
                const Field *const field = &practice_play(practice)->engine.chains.field;
                const PopRules rules = tsu_pop_rules();
                CHECK(chain_potential(field, &rules).steps >= 3);
                built++;
            }
            practice_restart(practice, true);
        }
        CHECK(built >= 2);
    }
}

static void place(Practice *practice, const char *queue, const char *keys)
{
    practice_restart(practice, true);
    practice_set_queue(practice, text_of(queue));
    practice_press(practice, keys);
}

TEST(a_template_takes_any_colours_but_one_for_each_letter)
{
    Practice *const practice = drilling(GTR);
    place(practice, "PP YY", "lalld lalld ");
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_UNDER_WAY);
    place(practice, "PY", "lalld ");
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_MISSED);
    place(practice, "PP", "lld "); /* two letters that touch */
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_MISSED);
    place(practice, "PY", "rrrd "); /* outside */
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_UNDER_WAY);
}

TEST(an_attempt_counts_once_even_if_it_is_undone_and_mended)
{
    Practice *const practice = drilling(PC_OPENER);
    practice_restart(practice, true);
    CHECK_EQUAL(practice_target_tally(practice).tries, 0);
    practice_press(practice, "d ");
    CHECK_EQUAL(practice_target_verdict(practice), TARGET_MISSED);
    CHECK(practice_undo(practice) && builds_by_hints(practice));
    practice_restart(practice, true);
    const Plan plan = practice_target_plan(practice);
    CHECK(plan_play_move(&plan, practice));
    practice_restart(practice, true);
    CHECK(practice_target_tally(practice).tries == 2 && practice_target_tally(practice).good == 0);
}

static TargetFault drill_itself(Practice *practice)
{
    static Target target;
    static Position start;
    const TargetFault fault = practice_make_target(practice, &target, &start);
    if (fault == TARGET_OK)
        practice_open_target(practice, &target, &start);
    return fault;
}

TEST(any_position_is_a_target_or_has_a_reason_not_to_be)
{
    CHECK_EQUAL(drill_itself(practice_opened("..........")), TARGET_IS_EMPTY);
    CHECK_EQUAL(drill_itself(practice_opened("......")), TARGET_IS_EMPTY);
    CHECK_EQUAL(drill_itself(practice_opened("###.......")), TARGET_IS_UNEVEN);
    CHECK_EQUAL(drill_itself(practice_opened("RRRR..")), TARGET_POPS);

    Practice *practice = practice_opened("####......\n####......\n####......");
    CHECK(drill_itself(practice) == TARGET_OK && board_is_empty(&practised_lines(practice)->board));
    CHECK(builds_by_hints(practice));
    practice =
        practice_opened("OO........\nOO#......."); /* grey among colours is there at the start */
    CHECK(drill_itself(practice) == TARGET_OK && practised_lines(practice)->board.tiles[0][2]);
    CHECK(builds_by_hints(practice) && practised_lines(practice)->common.pieces == 1);
}

TEST(a_fumen_of_moves_is_a_target_through_its_line_clears)
{
    Practice *const practice = practice_opened("queue: IOT\n####....##");
    practice_press(practice, "rd lllld d ");
    const Board after = practised_lines(practice)->board;
    const WrittenLink written = practice_copy_game(practice);
    practice_open_text(practice, text_of(written.text));
    free(written.text);
    CHECK(drill_itself(practice) == TARGET_OK && builds_by_hints(practice));
    CHECK(practised_lines(practice)->lines == 1 &&
          memcmp(&practised_lines(practice)->board, &after, sizeof after) == 0);
}

TEST(finesse_training_takes_back_a_wasteful_piece_and_names_the_shortest_keys)
{
    Practice *const practice = practice_opened("queue: TOI\n..........");
    practice_train_finesse(practice, true);
    practice_press(practice, "hlllld ");
    const WastedKeys *const wasted = practice_wasted_keys(practice);
    CHECK(wasted && wasted->pressed == 4 && wasted->shortest.count == 1 &&
          wasted->shortest.keys[0] == FINESSE_HOLD_LEFT);
    CHECK(board_is_empty(&practised_lines(practice)->board) &&
          practised_lines(practice)->piece.kind == TILE_O);
    practice_button(practice, BUTTON_LEFT, true);
    practice_press(practice, " d");
    CHECK(practised_lines(practice)->board.tiles[0][0] == TILE_O &&
          !practice_wasted_keys(practice));
    practice_button(practice, BUTTON_LEFT, false);
    practice_press(practice, "lrlrvd "); /* a soft drop may be a tuck, and is not judged */
    practice_rewind(practice);
    CHECK(!practice_wasted_keys(practice) && practice_redo(practice) && practice_redo(practice));
    const DrillTally tally = practice_finesse_tally(practice);
    CHECK(tally.good == 2 && tally.tries == 3 && practised_lines(practice)->common.pieces == 2);
}

TEST(the_shortest_keys_lead_to_every_place_without_a_fault)
{
    static const Button buttons[] = {BUTTON_LEFT,  BUTTON_LEFT,  BUTTON_TURN_ANTICLOCKWISE,
                                     BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_TURN_CLOCKWISE};
    static const Board empty;
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_train_finesse(practice, true);
    for (int i = 0; i < PIECE_KINDS * 4 * 12; i++) {
        const Piece over = {(Tile)(TILE_I + i / 48), i / 12 % 4, i % 12 - 2, 10};
        if (!piece_fits(&over, &empty))
            continue;
        const Piece wanted = piece_dropped(over, &empty);
        const FinesseKeys shortest = piece_shortest_keys(&wanted);
        practice_clear(practice);
        practice_set_pieces(practice, &wanted.kind, 1);
        for (const FinesseKey *key = shortest.keys; key < shortest.keys + shortest.count; key++) {
            practice_button(practice, buttons[*key], true);
            practice_advance(practice,
                             *key == FINESSE_HOLD_LEFT || *key == FINESSE_HOLD_RIGHT ? 2000 : 0);
            practice_button(practice, buttons[*key], false);
        }
        practice_press(practice, "d");
        CHECK(!practice_wasted_keys(practice) &&
              piece_same_cells(&practised_lines(practice)->last_locked, &wanted));
    }
}

TEST(the_mirror_starts_a_drill_over_and_an_attempt_that_is_undone_into_does_not_count_again)
{
    Practice *const practice = drilling(TKI);
    CHECK(builds_by_hints(practice));
    practice_mirror(practice);
    CHECK(board_is_empty(&practised_lines(practice)->board));
    practice_restart(practice, true);
    CHECK(builds_by_hints(practice));
    practice_restart(practice, true);
    CHECK(practice_undo(practice));
    practice_restart(practice, true);
    CHECK(practice_target_tally(practice).tries == 2 &&
          practice_target_tally(practice).in_a_row == 2);
}

TEST(no_random_wave_falls_on_a_drill_in_holy_night)
{
    static Target target;
    static Position start;
    Practice *const practice = practice_for_test(GAME_HOLY_NIGHT, NO_LISTENER);
    ready_target(GTR, &target, &start);
    practice_open_target(practice, &target, &start);
    for (int i = 0; i < 60; i++) {
        practice_press(practice, "d ");
        CHECK(practice_play(practice)->game == GAME_HOLY_NIGHT &&
              !practice_play(practice)->stats.waves);
        practice_restart(practice, true);
    }
}

TEST(undo_brings_back_the_pattern_that_was_typed_before)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_set_pattern(practice, text_of("*p7"));
    practice_set_pattern(practice, text_of("[SZ]p2"));
    CHECK(practice_undo(practice));
    practice_restart(practice, true);
    CHECK(strcmp(practice_pattern(practice).text, "*p7") == 0 &&
          is_a_bag(practice_queue(practice).text));
}
