/* The chain CPU's highest level, against one opponent. */
#include "../../src/cpu/chain_duel.h"
#include "../../src/cpu/family.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"
#include "support/chain_cpu_fixture.h"

#include <string.h>

/* A chain of eight, started by a red in column 1. */
static const char eight_steps[] = ".....Y\n.G..BY\n.B..GB\nRRBRBG\nBRGBRG\nBGBRBG\nBGBRYY";

/* The same, and on top of it a chain of two that a yellow starts. */
static const char with_side_chain[] =
    "....GY\n....YY\n....GG\n....GY\n.G..BY\n.B..GB\nRRBRBG\nBRGBRG\nBGBRBG\nBGBRYY";

static Match match;

static Setup duel_setup(GameId game, Settings settings)
{
    for (int side = 0; side < 2; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = (int)game;
        settings.values[side_setting(side, SIDE_PLAYER)] = side ? 3 : CPU_LEVELS;
    }
    return setup_versus(&settings, 1);
}

static void start_duel(const char *own_rows, const char *rival_rows)
{
    const Setup setup = duel_setup(GAME_TSU, settings_default());
    match_start(&match, &setup, NO_OBSERVER);
    game_of(&match, 0)->field = field_of(own_rows);
    game_of(&match, 1)->field = field_of(rival_rows);
}

static void deal(int side, const char *letters)
{
    ChainGame *const game = game_of(&match, side);
    PairColours *const pairs[] = {&game->pair.colours, &game->next[0], &game->next[1]};
    const char *const names = field_format.letters;
    for (int i = 0; i < COUNT_OF(pairs); i++, letters += 3)
        *pairs[i] = (PairColours){(Cell)(strchr(names, letters[0]) - names),
                                  (Cell)(strchr(names, letters[1]) - names), SHAPE_TWO};
}

static int steps_fired(void)
{
    const Move move = decide(&match, CPU_LEVELS);
    const ChainGame *const game = game_of(&match, 0);
    const PlaneRules rules = planes_rules(&game->rules.pop);
    FieldPlanes board = planes_of(&game->field);
    planes_drop_pair(&board, game->pair.colours, move.pair.x, move.pair.facing);
    return planes_run_chain(&board, &rules).steps;
}

static const Prospect *read_rival(void)
{
    static ChainDuel duel;
    chain_cpu.begin(&duel, &match, 0, cpu_style(&match.setup, 0, CPU_LEVELS));
    CHECK(duel.is_reading);
    while (duel.is_reading)
        duel_think(&duel, INT32_MAX);
    return &duel.rival;
}

TEST(the_duel_reads_a_chain_whose_trigger_is_covered)
{
    start_duel("", eight_steps);
    Field *const field = &game_of(&match, 1)->field;
    for (int x = 0; x < 3; x++)
        field->cells[field_height(field, x)][x] = CELL_YELLOW;
    deal(1, "GB BG GB");
    CHECK(chain_potential(field, &game_of(&match, 1)->rules.pop).steps < 8);
    const Prospect *const rival = read_rival();
    CHECK(rival->sizes[0] < 8 && rival->sizes[8] >= 8);
}

TEST(the_duel_holds_a_chain_that_would_be_countered_and_fires_one_that_wins)
{
    start_duel(eight_steps, eight_steps);
    deal(0, "RY GB BY");
    deal(1, "RY GB BY");
    CHECK(steps_fired() < 8);
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            game_of(&match, 1)->field.cells[y][x] = CELL_JAMA;
    CHECK(steps_fired() >= 8);
}

TEST(the_duel_answers_a_small_attack_with_a_small_chain_and_a_large_one_with_its_main)
{
    start_duel(with_side_chain, eight_steps);
    deal(0, "RY GB BY");
    garbage_add(&game_of(&match, 0)->common.incoming, 6, 0);
    CHECK_EQUAL(steps_fired(), 2);
    garbage_add(&game_of(&match, 0)->common.incoming, 200, 0);
    CHECK(steps_fired() >= 8);
}

TEST(the_duel_builds_on_while_the_rivals_long_chain_runs)
{
    start_duel(eight_steps, eight_steps);
    deal(0, "RY GB BY");
    deal(1, "RR GB BY");
    game_of(&match, 1)->pair.x = 0;
    match_input(&match, (Input){0, 1, BUTTON_HARD_DROP, .down = true}, NO_OBSERVER);
    CHECK(read_rival()->free_at > 5000);
    CHECK_EQUAL(steps_fired(), 0);
}

TEST(the_duel_sees_no_pair_that_is_not_shown)
{
    Prospect read[2];
    for (uint32_t i = 0; i < 2; i++) {
        start_duel("", stairs);
        deal(1, "RR GB BY");
        game_of(&match, 1)->dealer = dealer_start(DEALING_POOL, 4, 5 + i);
        match_input(&match, (Input){0, 1, BUTTON_HARD_DROP, .down = true}, NO_OBSERVER);
        read[i] = *read_rival();
    }
    for (int pair = 0; pair < read[0].pairs; pair++)
        CHECK(read[0].sizes[pair] == read[1].sizes[pair]);
}

TEST(in_a_race_a_larger_chain_or_a_smaller_attack_is_no_worse)
{
    start_duel("", "");
    const float slack = 0.02F; /* a nearly certain win may be put a little differently */
    const Racer racer = racer_of(&match.plays[0], chain_cpu.tempo(CPU_LEVELS, false), 0, 100);
    for (int blocks = 6; blocks < 1000; blocks *= 2) {
        float with_less = 0;
        for (int size = 0; size <= 14; size += 2) {
            Prospect attacker, defender;
            prospect_after_chain(&attacker, &racer, 8000, 8, 0);
            prospect_begin(&defender, &racer, 0, (float)size, 40);
            const float chance = race_to_answer(&defender, (Volley){blocks, 8000}, &attacker);
            CHECK(chance + slack >= with_less && chance <= 1);
            CHECK(chance + slack >=
                  race_to_answer(&defender, (Volley){2 * blocks, 8000}, &attacker));
            with_less = chance;
        }
    }
}

TEST(the_duel_gives_way_when_the_rivals_chain_will_fill_its_gauge)
{
    const Setup setup = duel_setup(GAME_FEVER, settings_default());
    match_start(&match, &setup, NO_OBSERVER);
    ChainGame *const rival = game_of(&match, 1);
    rival->field = field_of(stairs);
    deal(1, "RR GB BY");
    rival->fever.lamps = FEVER_LAMPS - 1;
    garbage_add(&rival->common.incoming, 50, 0);
    CHECK(duel_is_on(&match, 0));
    match_input(&match, (Input){0, 1, BUTTON_HARD_DROP, .down = true}, NO_OBSERVER);
    CHECK(!duel_is_on(&match, 0));
}

TEST(the_duel_plays_under_extreme_rules)
{
    static const struct {
        GameId game;
        int colours, minimum, fall_wait;
    } cases[] = {{GAME_HOLY_NIGHT, 2, 2, 50},
                 {GAME_HOLY_NIGHT, 2, 10, 5000},
                 {GAME_HOLY_NIGHT, 8, 2, 1000},
                 {GAME_FEVER, 5, 4, 1000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        settings.values[games[cases[i].game].colours] = cases[i].colours;
        settings.values[SETTING_MINIMUM_CHAIN] = cases[i].minimum;
        settings.values[SETTING_FALL_WAIT] = cases[i].fall_wait;
        Replay replay = {.setup = duel_setup(cases[i].game, settings)};
        replay.setup.sides[0].face = CAST_PENGUIN; /* whose narrow beam keeps this quick */
        const bool verified = selfplay(&replay, 16, &match) && replay_verify(&replay, &match);
        replay_free(&replay);
        CHECK(verified && match.wins[1] == 0);
    }
}
