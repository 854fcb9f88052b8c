/* Fever in practice: its shapes, its gauge and clock, and the drill of seed chains. */
#include "support/practising.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

static const ChainGame *game_of(const Practice *practice)
{
    return &practice_play(practice)->engine.chains;
}

static Practice *opened(const char *rows)
{
    Practice *const practice = practice_for_test(GAME_FEVER, NO_LISTENER);
    CHECK_EQUAL(practice_open_text(practice, text_of(rows)).fault, LINK_OK);
    return practice;
}

static Practice *drilling(SeedDrill drill)
{
    Practice *const practice = practice_for_test(GAME_FEVER, NO_LISTENER);
    practice_drill_seeds(practice, drill);
    return practice;
}

static void play_out(const Plan *plan, Practice *practice)
{
    CHECK(plan_play_move(plan, practice));
    practice_press(practice, " ");
}

/* Follows the hint until it has set the seed off. */
static void fire_seed(Practice *practice)
{
    SeedPlan hint = practice_seed_plan(practice);
    for (; !hint.sets_off; hint = practice_seed_plan(practice))
        play_out(&hint.plan, practice);
    for (int i = 0; i < hint.plan.count; i++)
        play_out(&hint.plan, practice);
}

/* The letter of each of the next pieces, which are dropped and cleared away. */
static TextPicture shapes_dealt(Practice *practice)
{
    TextPicture shapes = {0};
    for (int i = 0; i < DROP_SET_LENGTH; i++) {
        shapes.text[i] = "2VHSB"[game_of(practice)->pair.colours.shape];
        practice_paint(practice, 0, 0, CELL_JAMA); /* so that a big is no all clear */
        practice_press(practice, "d ");
        practice_clear(practice);
    }
    return shapes;
}

TEST(fever_is_practised_with_the_drop_set_of_the_chosen_style)
{
    Practice *const practice = practice_for_test(GAME_FEVER, NO_LISTENER);
    CHECK(!game_of(practice)->fever.is_on && field_is_empty(&game_of(practice)->field));
    const Settings builder = WITH({SETTING_FEVER_STYLE, 1 + STYLE_BUILDER});
    CHECK(practice_follow_settings(practice, &builder));
    practice_restart(practice, true);
    CHECK_TEXT(shapes_dealt(practice).text, "22V2H2B2V2B2H22S");
}

TEST(only_fevers_queue_takes_shapes_and_the_mirror_swaps_its_triples)
{
    Practice *practice = practice_for_test(GAME_FEVER, NO_LISTENER);
    CHECK_EQUAL(practice_set_queue(practice, text_of("vrg,hby s rr sgp RG")).fault, QUEUE_OK);
    CHECK_TEXT(practice_queue(practice).text, "VRG HBY SRR SGP RG");
    CHECK_EQUAL(game_of(practice)->next[1].shape, SHAPE_BIG);
    practice_mirror(practice);
    CHECK_TEXT(practice_queue(practice).text, "HRG VBY SRR SGP RG");
    practice_press(practice, "ad ");
    CHECK_TEXT(field_picture(&game_of(practice)->field).text, "/G/RR");

    CHECK_EQUAL(practice_set_queue(practice, text_of("RG V")).fault, QUEUE_HALF_A_PAIR);
    CHECK_EQUAL(practice_set_queue(practice, text_of("RVG")).fault, QUEUE_BAD_LETTER);
    CHECK_EQUAL(practice_set_queue(practice, text_of("VSRG")).fault, QUEUE_BAD_LETTER);
    CHECK_EQUAL(practice_set_queue(practice, text_of("SCC")).fault, QUEUE_BAD_LETTER);
    practice = practice_for_test(GAME_TSU, NO_LISTENER);
    CHECK_EQUAL(practice_set_queue(practice, text_of("VRG")).fault, QUEUE_BAD_LETTER);
}

TEST(larger_pairs_are_copied_as_rows_which_open_as_fever_and_take_no_goal)
{
    static const char rows[] = "queue: RG SBB HGY\r\nRB....\r\n";
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    CHECK_EQUAL(practice_open_text(practice, text_of("goal: v02\nqueue: VRG\nRB....")).fault,
                LINK_BAD_MOVE);
    CHECK_EQUAL(practice_open_text(practice, text_of(rows)).fault, LINK_OK);
    CHECK_EQUAL(practice_play(practice)->game, GAME_FEVER);
    const WrittenLink copy = practice_copy_position(practice);
    const bool is_same = copy.format == FORMAT_ROWS && strcmp(copy.text, rows) == 0;
    free(copy.text);
    CHECK(is_same);
}

TEST(fevers_moves_are_copied_from_after_one_larger_pair_up_to_the_next)
{
    Practice *const practice = opened("queue: VRG BY YY GB SRG RR\n......");
    practice_press(practice, "d lld rrd ");
    const WrittenLink copy = practice_copy_game(practice);
    const LinkFault fault = practice_open_text(practice, text_of(copy.text)).fault;
    free(copy.text);
    CHECK(fault == LINK_OK && copy.format == FORMAT_PUYOP);
    CHECK_TEXT(field_picture(&game_of(practice)->field).text, "//RR/G");
    CHECK_TEXT(practice_queue(practice).text, "BY YY GB");
    CHECK_EQUAL(practice_page_count(practice), 3);
}

TEST(a_plan_outlines_every_shape_and_asks_for_a_bigs_colour)
{
    Practice *const practice = opened("queue: SRR VGY SRG\n#.....\n#.....");
    Plan plan = plan_begin(practice);
    plan.moves[plan.count++] = (Move){.pair = {0, CHILD_UP, CELL_BLUE}};
    PlanCell cells[PLAN_MOST_CELLS];
    CHECK_EQUAL(plan_lay_out(&plan, practice, cells), 4);
    for (int i = 0; i < 4; i++)
        CHECK(cells[i].block == CELL_BLUE && cells[i].y == 2 * (cells[i].x == 0) + i / 2);
    practice_press(practice, "lld ");
    CHECK_EQUAL(plan_moves_made(&plan, practice), PLAN_LEFT);
    practice_undo(practice);
    practice_press(practice, "cclld ");
    CHECK_EQUAL(plan_moves_made(&plan, practice), 1);

    practice_paint(practice, 5, 0, CELL_JAMA);
    plan = plan_begin(practice);
    plan.moves[plan.count++] = (Move){.pair = {.x = 1, .facing = CHILD_DOWN}};
    plan.moves[plan.count++] = (Move){.pair = {.x = 0, .facing = CHILD_RIGHT}};
    CHECK_EQUAL(plan_lay_out(&plan, practice, cells), 7);
    play_out(&plan, practice);
    play_out(&plan, practice);
    for (int i = 0; i < 7; i++)
        CHECK_EQUAL(game_of(practice)->field.cells[cells[i].y][cells[i].x], cells[i].block);
}

static void count_lamps(void *lamps, const Play *play, const Event *event)
{
    (void)play;
    *(int *)lamps += event->kind == EVENT_LAMP_LIT;
}

/* Seven bigs pop one by one under a hail of garbage. */
static Practice *in_fever_time(Listener listener)
{
    Practice *const practice = opened("queue: GY SRR SRR SRR SRR SRR SRR SRR\n......");
    practice_set_listener(practice, listener);
    practice_order_garbage(practice, (GarbageOrder){3, 1});
    practice_press(practice, "lld ");
    for (int i = 0; i < FEVER_LAMPS; i++) {
        CHECK_EQUAL(game_of(practice)->fever.lamps, i);
        CHECK_TEXT(field_picture(&game_of(practice)->field).text, "GY");
        practice_order_garbage(practice, (GarbageOrder){i < FEVER_LAMPS - 1 ? 3 : 0, 1});
        practice_press(practice, "d ");
    }
    CHECK(game_of(practice)->fever.is_on && play_has_piece(practice_play(practice)));
    return practice;
}

static Millis clock_of(const Practice *practice)
{
    return fever_clock(&game_of(practice)->fever, practice_play(practice)->now);
}

TEST(practice_garbage_is_offset_at_fevers_price_and_leads_into_a_fever_that_undo_leaves)
{
    static int lamps;
    lamps = 0;
    Practice *const practice = in_fever_time((Listener){count_lamps, &lamps});
    CHECK_EQUAL(lamps, FEVER_LAMPS);
    CHECK_EQUAL(practice_exchanges(practice).cancelled, 7 * 160 / 120);
    CHECK_EQUAL(practice_exchanges(practice).waiting, 7 * 3 - 7 * 160 / 120);
    const Field seed = game_of(practice)->field;
    practice_undo(practice);
    CHECK(!game_of(practice)->fever.is_on && game_of(practice)->fever.lamps == FEVER_LAMPS - 1);
    practice_redo(practice);
    CHECK(memcmp(&seed, &game_of(practice)->field, sizeof seed) == 0);
    practice_mirror(practice);
    CHECK_TEXT(field_picture(&game_of(practice)->fever.set_aside).text, "/////GY");
    CHECK_EQUAL(chain_in_reach(game_of(practice)).x, game_of(practice)->fever.seed_chain.trigger_x);
}

TEST(fevers_clock_waits_for_a_thinking_player_unless_there_is_gravity_and_the_fever_ends)
{
    Practice *const practice = in_fever_time(NO_LISTENER);
    practice_advance(practice, 60000);
    CHECK_EQUAL(clock_of(practice), FEVER_FIRST_CLOCK_MS);
    practice_set_gravity(practice, true);
    practice_advance(practice, 500);
    practice_set_gravity(practice, false);
    practice_advance(practice, 500);
    CHECK_EQUAL(clock_of(practice), FEVER_FIRST_CLOCK_MS - 500);
    int seeds = 0;
    for (; game_of(practice)->fever.is_on && seeds < 10; seeds++) {
        const SeedPlan hint = practice_seed_plan(practice);
        const Millis before = clock_of(practice);
        play_out(&hint.plan, practice);
        CHECK(!game_of(practice)->fever.is_on || clock_of(practice) < before - FEVER_MOVE_MS);
    }
    CHECK(seeds >= 3 && !game_of(practice)->fever.is_on);
    CHECK(strncmp(field_picture(&game_of(practice)->field).text, "GY", 2) == 0);
}

TEST(the_hint_sets_off_seed_after_seed_of_the_length_that_is_drilled)
{
    for (int steps = SEED_CHAIN_LEAST_STEPS; steps <= 9; steps += 3) {
        Practice *const practice = drilling((SeedDrill){steps, SEED_SHAPES, steps % 2});
        for (int seed = 0; seed < 6; seed++) {
            CHECK_EQUAL(chain_in_reach(game_of(practice)).steps, steps);
            fire_seed(practice);
            CHECK(practice_seed_outcome(practice).steps >= steps);
        }
        CHECK_EQUAL(practice_seed_tally(practice).in_a_row, 6);
        CHECK_EQUAL(clock_of(practice), FEVER_FIRST_CLOCK_MS);
    }
}

TEST(the_hint_turns_a_big_to_whichever_of_five_colours_sets_the_seed_off)
{
    Practice *const practice = practice_for_test(GAME_FEVER, NO_LISTENER);
    const Settings five = WITH({SETTING_FEVER_COLOURS, 5});
    practice_follow_settings(practice, &five);
    practice_drill_seeds(practice, (SeedDrill){3, .shape = SEED_STAIRS});
    for (const char *colour = "RGBYP"; *colour; colour++) {
        practice_set_queue(practice, text_of((char[]){'S', *colour, *colour, '\0'}));
        const SeedPlan hint = practice_seed_plan(practice);
        CHECK(hint.sets_off && hint.plan.count == 1);
        CHECK_EQUAL(hint.plan.moves[0].pair.colour,
                    game_of(practice)->fever.seed_chain.trigger_colour);
    }
}

TEST(a_drilled_seed_counts_once_and_a_restart_goes_back_to_the_present_one)
{
    Practice *const practice = drilling((SeedDrill){5, .shape = SEED_STAIRS});
    CHECK(!practice_undo(practice));
    const Cell wrong = (Cell)(game_of(practice)->fever.seed_chain.trigger_colour % 4 + 1);
    const char letter = field_format.letters[wrong];
    practice_set_queue(practice, text_of((char[]){'S', letter, letter, '\0'}));
    practice_press(practice, "d ");
    CHECK(practice_seed_outcome(practice).steps < 5);
    practice_undo(practice);
    fire_seed(practice);
    CHECK(practice_seed_tally(practice).tries == 1 && practice_seed_tally(practice).good == 0);

    const Field second = game_of(practice)->field;
    const Settings slower = WITH({SETTING_FEVER_HARD_DROP, false});
    CHECK(practice_follow_settings(practice, &slower));
    practice_set_queue(practice, text_of("WW"));
    practice_press(practice, "d ");
    practice_restart(practice, false);
    CHECK(memcmp(&second, &game_of(practice)->field, sizeof second) == 0);
    CHECK_EQUAL(practice_seed_drill(practice).steps, 5);
}
