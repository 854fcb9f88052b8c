#include "bench/cast_figures.h"
#include "otoshimono/cpu.h"
#include "support/check.h"

#include <string.h>

enum { GAMES = 6, PIECES = 45, LEVELS_TRIED = 3 };

static CastFigures played(Setup setup, int games_wanted, int most_pieces)
{
    CastFigures figures = {0};
    for (; figures.games < games_wanted; setup.seed++)
        CHECK(figures_play(&figures, &setup, most_pieces));
    return figures;
}

static CastFigures alone(CastId face, int level, int colours)
{
    const Settings settings = calm_settings(colours, 4);
    return played(setup_alone(&settings, GAME_HOLY_NIGHT, face, level, 1), GAMES, PIECES);
}

static double pairs_a_chain(CastFigures figures)
{
    return mean_of(figures.pieces, figures.chains);
}

/* Level 1 is left out, since the plain CPU there pops at once too. */
TEST(habit_of_rushing_pops_more_often)
{
    for (int level = 2; level <= LEVELS_TRIED; level++)
        CHECK(pairs_a_chain(alone(CAST_MOUSE, level, 5)) <
              0.75 * pairs_a_chain(alone(CAST_NOBODY, level, 5)));
}

TEST(habit_of_hoarding_makes_greater_chains_from_a_fuller_field)
{
    for (int level = 1; level <= LEVELS_TRIED; level++) {
        const CastFigures plain = alone(CAST_NOBODY, level, 4);
        const CastFigures hoarder = alone(CAST_SQUIRREL, level, 4);
        CHECK(hoarder.longest_chains >= plain.longest_chains + GAMES / 2);
        CHECK(mean_of(hoarder.blocks_at_firing, hoarder.chains) >
              mean_of(plain.blocks_at_firing, plain.chains) + 5);
    }
}

/* The wind has no habit. It stands in for the plain CPU, which leans to the left at level 1. */
TEST(habit_of_walling_stacks_one_side_and_brings_it_down)
{
    for (int level = 1; level <= LEVELS_TRIED; level++) {
        const CastFigures other = alone(CAST_WIND, level, 6),
                          waller = alone(CAST_SNOWMAN, level, 6);
        CHECK(wall_rows(&waller) > wall_rows(&other) + 3);
        CHECK(waller.wall_pops >= GAMES);
    }
}

TEST(habit_of_countering_holds_its_chain_until_it_is_attacked)
{
    enum { EARLY_PIECES = 20 };
    Settings settings = calm_settings(4, 4);
    for (int level = 1; level <= LEVELS_TRIED; level++) {
        Setup setup = setup_against_plain(settings, GAME_HOLY_NIGHT, CAST_FOX, level, 1);
        setup.sides[1].cpu_level = 2;
        setup.sides[1].cpu_haste_percent = level == 1 ? 0 : 200;
        const CastFigures attacked = played(setup, 2 * GAMES, EARLY_PIECES);
        setup.sides[0].garbage_percent = 0;
        const CastFigures at_peace = played(setup, 2 * GAMES, EARLY_PIECES);
        CHECK(attacked.chains > 2 * at_peace.chains + 2);
    }
}

TEST(habit_of_tidying_keeps_the_field_low)
{
    for (int level = 1; level <= LEVELS_TRIED; level++) {
        const CastFigures plain = alone(CAST_NOBODY, level, 6),
                          tidier = alone(CAST_SANTA, level, 6);
        CHECK(mean_of(tidier.heights, tidier.pieces) < mean_of(plain.heights, plain.pieces) - 1);
    }
}

TEST(habit_of_tidying_digs_out_garbage)
{
    Settings settings = calm_settings(4, 4);
    settings.values[SETTING_DISTURB_FREQUENCY] = 30;
    const CastFigures plain =
        played(setup_alone(&settings, GAME_HOLY_NIGHT, CAST_NOBODY, 2, 1), 2 * GAMES, PIECES);
    const CastFigures tidier =
        played(setup_alone(&settings, GAME_HOLY_NIGHT, CAST_SANTA, 2, 1), 2 * GAMES, PIECES);
    CHECK(mean_of(tidier.garbage, tidier.pieces) < 0.8 * mean_of(plain.garbage, plain.pieces));
}

static Match match_after(Setup setup, int haste_percent, int pieces)
{
    setup.sides[0].cpu_haste_percent = haste_percent;
    Replay replay = {.setup = setup};
    Match match;
    const bool ended = selfplay(&replay, pieces, &match);
    replay_free(&replay);
    CHECK(ended);
    return match;
}

TEST(haste_changes_the_pace_but_not_the_moves)
{
    static const int hastes[] = {LEAST_HASTE_PERCENT, -30, 0, 100, MOST_HASTE_PERCENT};
    Settings settings = calm_settings(4, 4);
    settings.values[SETTING_FALL_WAIT] =
        5000; /* so that no place sinks out of a slow one's reach */
    for (int level = 1; level <= CPU_LEVELS; level++) {
        const int pieces = level < 4 ? 12 : 2; /* the high levels think for long */
        const Setup setup = setup_alone(&settings, GAME_HOLY_NIGHT, CAST_WIND, level, 1);
        Match slower = match_after(setup, hastes[0], pieces);
        for (int i = 1; i < COUNT_OF(hastes); i++) {
            const Match quicker = match_after(setup, hastes[i], pieces);
            CHECK(quicker.now < slower.now);
            CHECK(!memcmp(&quicker.plays[0].engine.chains.field,
                          &slower.plays[0].engine.chains.field, sizeof(Field)));
            slower = quicker;
        }
    }
}

/* How many pairs ended where the search had not sent them. */
static int pairs_astray(const Setup *setup, MoveSearch *search, int pairs)
{
    Match match;
    match_start(&match, setup, NO_OBSERVER);
    CpuController cpu = controller_start(0, setup->sides[0].cpu_level);
    Pair last = {0};
    int astray = 0;
    for (int placed = -1; placed < pairs && match.ending == ENDING_NONE;) {
        if (controller_wants_move(&cpu, &match)) {
            if (++placed > 0)
                astray += last.x != cpu.move.pair.x || last.facing != cpu.move.pair.facing;
            controller_take(&cpu, move_search_decide(search, &match, 0, cpu.level));
        }
        if (play_has_piece(match.plays))
            last = match.plays[0].engine.chains.pair;
        const Millis due = controller_deadline(&cpu, &match);
        Input inputs[CONTROLLER_MOST_INPUTS];
        const int count = due == match.now ? controller_act(&cpu, &match, inputs) : 0;
        for (int i = 0; i < count; i++)
            match_input(&match, inputs[i], NO_OBSERVER);
        if (due > match.now)
            match_advance(&match, min_int(due, match_deadline(&match)), NO_OBSERVER);
    }
    return astray;
}

TEST(haste_at_either_extreme_still_steers_every_pair)
{
    Settings settings = calm_settings(5, 4);
    settings.values[SETTING_FALL_WAIT] = 100;
    MoveSearch *const search = move_search_new(FAMILY_CHAINS);
    CHECK(search);
    int astray = 0;
    for (int level = 1; level <= CPU_LEVELS; level++) {
        const int pairs = level < 4 ? 30 : 3;
        Setup setup = setup_alone(&settings, GAME_HOLY_NIGHT, CAST_SNOWMAN, level, 1);
        setup.sides[0].cpu_haste_percent = LEAST_HASTE_PERCENT;
        astray += pairs_astray(&setup, search, pairs);
        setup.sides[0].cpu_haste_percent = MOST_HASTE_PERCENT;
        astray += pairs_astray(&setup, search, pairs);
    }
    move_search_free(search);
    CHECK_EQUAL(astray, 0);
}

TEST(haste_at_either_extreme_still_clears_lines)
{
    const Settings settings = settings_default();
    for (int level = 2; level <= 4; level++) {
        const Setup setup = setup_alone(&settings, GAME_LINES, CAST_NOBODY, level, 1);
        CHECK(match_after(setup, LEAST_HASTE_PERCENT, 60).plays[0].stats.lines >= 12);
        CHECK(match_after(setup, MOST_HASTE_PERCENT, 60).plays[0].stats.lines >= 12);
    }
}

TEST(a_face_changes_no_hint_for_a_person)
{
    const Settings settings = settings_default();
    Setup setup = setup_alone(&settings, GAME_HOLY_NIGHT, CAST_SNOWMAN, 0, 1);
    MoveSearch *const search = move_search_new(FAMILY_CHAINS);
    CHECK(search);
    int differences = 0;
    for (; setup.seed <= GAMES; setup.seed++) {
        Match match;
        match_start(&match, &setup, NO_OBSERVER);
        const Move with_face = move_search_decide(search, &match, 0, 2);
        match.setup.sides[0].face = CAST_NOBODY;
        differences += with_face.pair.x != move_search_decide(search, &match, 0, 2).pair.x;
    }
    move_search_free(search);
    CHECK_EQUAL(differences, 0);
}
