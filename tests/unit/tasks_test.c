/* Tasks: their aims, the rounds that they make, the figures behind stars, and how they are
 * stored. */
#include "otoshimono/practice.h"
#include "otoshimono/replay.h"
#include "otoshimono/story.h"
#include "support/trial.h"

#include <stdlib.h>

static Task puzzle(const char *columns, AimKind aim, int steps, Cell axis, Cell child)
{
    return (Task){field_of(columns), {aim, steps, 1}, 1, {{axis, child, SHAPE_TWO}}};
}

static Setup stage_of(Task first, int count, int most_misses)
{
    const Settings settings = CALM;
    Setup setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_STAGE, 1);
    setup.rounds_to_win = count;
    setup.most_misses = most_misses;
    for (int i = 0; i < count; i++)
        setup.tasks[i] = first;
    return setup;
}

static Ending ending_after(Trial *trial, const char *keys)
{
    tap(trial, keys);
    if (!play_is_over(own_play(trial)))
        wait_for(trial, EVENT_ENDED);
    return own_chains(trial)->common.ending;
}

TEST(task_of_a_chain_needs_at_least_its_steps)
{
    for (int steps = 1; steps <= 3; steps++) {
        Trial trial =
            trial_of(stage_of(puzzle("/Y/YY/RRRY", AIM_CHAIN, steps, CELL_RED, CELL_BLUE), 1, 1));
        CHECK_EQUAL(ending_after(&trial, "!"), steps <= 2 ? ENDING_GOAL : ENDING_OUT_OF_PAIRS);
        CHECK_EQUAL(trial.match.ending, own_chains(&trial)->common.ending);
    }
}

TEST(task_of_an_empty_field_counts_what_the_pair_leaves)
{
    Trial whole = trial_of(stage_of(puzzle("/RR", AIM_EMPTY_FIELD, 0, CELL_RED, CELL_RED), 1, 1));
    Trial half = trial_of(stage_of(puzzle("/RRR", AIM_EMPTY_FIELD, 0, CELL_RED, CELL_BLUE), 1, 1));
    CHECK_EQUAL(ending_after(&whole, "!"), ENDING_GOAL);
    CHECK_EQUAL(ending_after(&half, "!"), ENDING_OUT_OF_PAIRS);
}

TEST(task_of_digging_ends_when_nothing_cold_covers_the_present)
{
    Trial snow = trial_of(stage_of(puzzle("#//RR/#", AIM_DIG, 0, CELL_RED, CELL_RED), 1, 1));
    Trial ice = trial_of(stage_of(puzzle("#//RR/H", AIM_DIG, 0, CELL_RED, CELL_RED), 1, 1));
    CHECK_EQUAL(ending_after(&snow, "!"), ENDING_GOAL);
    CHECK_EQUAL(ending_after(&ice, "!"), ENDING_OUT_OF_PAIRS);
}

TEST(task_of_lasting_is_met_by_the_last_pair_unless_that_tops_out)
{
    for (int pairs = 5; pairs <= 6; pairs++) {
        Setup setup = stage_of((Task){.aim = {AIM_LAST, .most_pairs = pairs}}, 1, 1);
        setup.sides[0].values[SETTING_MINIMUM_CHAIN] = 10;
        Trial trial = trial_of(setup);
        for (int i = 1; i < pairs; i++)
            drop_and_wait(&trial);
        tap(&trial, "!");
        wait_ms(&trial, 5000);
        CHECK_EQUAL(trial.match.ending, pairs == 5 ? ENDING_GOAL : ENDING_COLUMN_FULL);
    }
}

TEST(task_that_is_missed_comes_again_until_the_tries_run_out)
{
    Setup setup = stage_of(puzzle("/RR", AIM_CHAIN, 1, CELL_RED, CELL_RED), 2, 2);
    setup.tasks[1].field = field_of("///RR");
    Trial trial = trial_of(setup);
    CHECK_EQUAL(ending_after(&trial, ">>>!"), ENDING_OUT_OF_PAIRS);
    CHECK(match_task(&trial.match) == 0 && match_misses(&trial.match) == 1);
    wait_ms(&trial, BETWEEN_TASKS_MS);
    CHECK_FIELD(&trial, "/RR");

    CHECK_EQUAL(ending_after(&trial, "!"), ENDING_GOAL);
    CHECK(match_task(&trial.match) == 0 && trial.match.ending == ENDING_NONE);
    wait_ms(&trial, BETWEEN_TASKS_MS);
    CHECK_FIELD(&trial, "///RR");
    CHECK(match_task(&trial.match) == 1 && match_misses(&trial.match) == 1);

    CHECK_EQUAL(ending_after(&trial, "<<!"), ENDING_OUT_OF_PAIRS);
    CHECK(stage_is_lost(&trial.match) && trial.match.wins[0] == 1);
}

TEST(task_deeds_count_what_really_happened)
{
    /* The ice touches two reds and breaks. The snowball melts, and the blues pop with the reds. */
    Trial trial =
        trial_of(stage_of(puzzle("#R/RR/HR/BBB", AIM_CHAIN, 1, CELL_RED, CELL_RED), 1, 1));
    own_chains(&trial)->pair.colours = (PairColours){CELL_BLUE, CELL_GREEN, SHAPE_TWO};
    ending_after(&trial, ">>!");
    const Deed done[] = {{DEED_COLOURS, 2},      {DEED_LARGE_POP, 8},  {DEED_CLEAR_JAMA, 1},
                         {DEED_SHATTER_KATA, 1}, {DEED_HARD_DROPS, 1}, {DEED_CHAIN, 1}};
    for (int i = 0; i < COUNT_OF(done); i++) {
        CHECK(deed_is_done(done[i], &trial.match));
        CHECK(!deed_is_done((Deed){done[i].kind, done[i].amount + 1}, &trial.match));
    }
    const Deed kept[] = {{DEED_STAY_LOW, 2}, {DEED_FEW_PAIRS, 1}, {DEED_FEW_MISSES, 0}};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        CHECK(deed_is_done(kept[i], &trial.match));
        CHECK(!deed_is_done((Deed){kept[i].kind, kept[i].amount - 1}, &trial.match));
    }
}

TEST(task_deed_of_cancelling_counts_blocks_that_never_fell)
{
    Trial trial = trial_versus(GAME_HOLY_NIGHT, GAME_HOLY_NIGHT, CALM);
    garbage_add(own_incoming(&trial), 3, NEVER - 1);
    arrange_chains(&trial, "/Y/YY/RRRY", "RB");
    drop_and_wait(&trial);
    CHECK(deed_is_done((Deed){DEED_CANCEL, 3}, &trial.match));
    CHECK(!deed_is_done((Deed){DEED_CANCEL, 4}, &trial.match));
}

TEST(task_that_has_ended_either_way_goes_on_in_practice)
{
    const Settings settings = CALM;
    for (int steps = 1; steps <= 2; steps++) {
        Trial trial = trial_of(stage_of(puzzle("/RR", AIM_CHAIN, steps, CELL_RED, CELL_RED), 1, 1));
        ending_after(&trial, "!");
        Practice *const practice = practice_new(&settings, GAME_HOLY_NIGHT, 1, NO_LISTENER);
        CHECK(practice);
        practice_take_over(practice, own_play(&trial));
        const bool goes_on =
            play_has_piece(practice_play(practice)) && practice_previews(practice) == PAIR_PREVIEWS;
        practice_free(practice);
        CHECK(goes_on);
    }
}

static StoredStatus status_when_stored(const Setup *setup)
{
    const Bytes bytes = replay_encode(&(Replay){.setup = *setup});
    Replay read = {0};
    const StoredStatus status = replay_decode(bytes, &read);
    free(bytes.data);
    replay_free(&read);
    return status;
}

TEST(task_that_could_not_be_played_is_refused_when_it_is_read)
{
    const Setup good = stage_of(puzzle("/RR", AIM_CHAIN, 1, CELL_RED, CELL_RED), 1, 1);
    Setup bad[] = {good, good, good, good};
    bad[0].tasks[0].aim.most_pairs = 2; /* more than are given */
    bad[1].tasks[0].field = field_of("//RGRGRGRGRGRG");
    bad[2].tasks[0].given[0].axis = CELL_JAMA;
    bad[3].ticket = (StoryTicket){1, .stage = STORY_STAGES};
    CHECK_EQUAL(status_when_stored(&good), STORED_OK);
    for (int i = 0; i < COUNT_OF(bad); i++)
        CHECK_EQUAL(status_when_stored(&bad[i]), STORED_DAMAGED);
}
