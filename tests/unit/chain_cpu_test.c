/* The chain CPU in real games: its steering, and what it does about an opponent. */
#include "../../src/cpu/chain_rival.h"
#include "../../src/cpu/chain_steer.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"
#include "support/chain_cpu_fixture.h"

/* The other side never presses a button. */
static void start_against_nobody(Match *match, const Settings *settings, GameId game)
{
    Settings chosen = *settings;
    chosen.values[side_setting(0, SIDE_GAME)] = chosen.values[side_setting(1, SIDE_GAME)] =
        (int)game;
    Setup setup = setup_versus(&chosen, 1);
    setup.sides[1].speed_percent = 25;
    match_start(match, &setup, NO_OBSERVER);
}

static void start_versus(Match *match, GameId rival, const char *rows)
{
    Settings settings = settings_default();
    settings.values[side_setting(0, SIDE_GAME)] = GAME_TSU;
    settings.values[side_setting(1, SIDE_GAME)] = (int)rival;
    const Setup setup = setup_versus(&settings, 1);
    match_start(match, &setup, NO_OBSERVER);
    game_of(match, 0)->field = field_of(rows);
    game_of(match, 0)->pair.colours = (PairColours){CELL_RED, CELL_YELLOW, SHAPE_TWO};
}

static void note_locked_pair(void *context, const Match *match, int side, const Event *event)
{
    if (event->kind == EVENT_LOCKED && side == 0)
        *(Pair *)context = match->plays[side].engine.chains.pair;
}

/* Returns the pair as it locked. */
static Pair controller_to(Match *match, int level, Move move)
{
    Pair locked = {0};
    const Observer observer = {note_locked_pair, .context = &locked};
    CpuController controller = controller_start(0, level);
    CHECK(controller_wants_move(&controller, match));
    controller_take(&controller, move);
    for (int turns = 0; match->plays[0].stats.pieces == 0; turns++) {
        CHECK(turns < 100);
        match_advance(match,
                      min_int(controller_deadline(&controller, match), match_deadline(match)),
                      observer);
        Input inputs[CONTROLLER_MOST_INPUTS];
        const int count = controller_deadline(&controller, match) == match->now
                              ? controller_act(&controller, match, inputs)
                              : 0;
        for (int i = 0; i < count; i++)
            match_input(match, inputs[i], observer);
    }
    return locked;
}

static int steps_fired_by(Match *match, Move move)
{
    const ChainGame *const game = game_of(match, 0);
    const PlaneRules rules = planes_rules(&game->rules.pop);
    FieldPlanes board = planes_of(&game->field);
    planes_drop_pair(&board, game->pair.colours, move.pair.x, move.pair.facing);
    return planes_run_chain(&board, &rules).steps;
}

static Field random_skyline(Random *random, int fatal_columns)
{
    Field field = {0};
    const int floor = random_below(random, 11);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = floor + random_below(random, 5);
        const bool is_fatal = x >= FATAL_X && x < FATAL_X + fatal_columns;
        for (int y = 0; y < min_int(height, is_fatal ? FATAL_Y - 1 : FIELD_HEIGHT); y++)
            field.cells[y][x] = CELL_JAMA;
    }
    return field;
}

TEST(chain_controller_arrives_wherever_it_expects_to_and_always_lands)
{
    static const int fall_waits[] = {50, 200, 1000, 5000};
    static const GameId chain_games[] = {GAME_HOLY_NIGHT, GAME_TSU, GAME_FEVER};
    Random random = random_start(1, STREAM_PIECES);
    int missed = 0, placements = 0;
    for (int i = 0; i < 120; i++) {
        Settings settings = settings_default();
        settings.values[SETTING_FALL_WAIT] = fall_waits[random_below(&random, 4)];
        settings.values[SETTING_TSU_HARD_DROP] = random_below(&random, 2);
        settings.values[SETTING_FEVER_COLOURS] = 5;
        const GameId id = chain_games[i % COUNT_OF(chain_games)];
        const int level = 1 + i % CPU_LEVELS;
        Match start;
        start_against_nobody(&start, &settings, id);
        ChainGame *const game = game_of(&start, 0);
        game->field = random_skyline(&random, game->rules.fatal_columns);
        if (id == GAME_FEVER)
            game->pair.colours = pair_dealt(CELL_RED, CELL_BLUE, (PairShape)(1 + i % SHAPE_BIG), 5);
        const PlacementSet in_time = steer_reach_in_time(game, 0, chain_cpu.tempo(level, false));
        const int count =
            game->pair.colours.shape == SHAPE_BIG ? PLACEMENTS_OF_ANY_SHAPE : PLACEMENTS;
        for (int placement = 0; placement < count; placement++) {
            Match match = start;
            const Pair wanted = placement_pair(game->pair.colours, placement);
            const Pair pair = controller_to(&match, level, move_of_pair(&wanted));
            CHECK_EQUAL(placement_of(&pair) == placement, in_time >> placement & 1);
        }
        const PlacementSet reach = steer_reach(&game->field, game->pair, game->rules.colours);
        placements += __builtin_popcount(reach);
        missed += __builtin_popcount(reach & ~in_time);
    }
    CHECK(missed * 20 < placements);
}

TEST(chain_controller_climbs_out_of_a_well_by_a_quick_turn)
{
    Field field = {0};
    for (int y = 0; y <= FATAL_Y; y++)
        field.cells[y][1] = field.cells[y][3] = CELL_JAMA;
    const Settings settings = settings_default();
    for (int level = 1; level <= CPU_LEVELS; level++) {
        Match match;
        start_against_nobody(&match, &settings, GAME_HOLY_NIGHT);
        game_of(&match, 0)->field = field;
        CHECK_EQUAL(controller_to(&match, level, (Move){.pair.x = 5}).x, 5);
    }
}

TEST(chain_cpu_builds_in_peace_and_fires_under_threat)
{
    Match match;
    start_versus(&match, GAME_TSU, stairs);
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 4)), 0);
    garbage_add(&game_of(&match, 0)->common.incoming, 14, 0);
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 4)), 3);
}

TEST(chain_cpu_foresees_the_rest_of_a_running_chain)
{
    Match match;
    start_versus(&match, GAME_TSU, stairs);
    game_of(&match, 1)->field = field_of("...GB.\n...RGB\n...RGB\n..RRGB");
    match_input(&match, (Input){0, 1, BUTTON_HARD_DROP, .down = true}, NO_OBSERVER);
    const GarbageThreat first = rival_threat(&match, 0, 500, true);
    CHECK(first.blocks >= 1000 / 70 && first.pairs_before > 5);
    CHECK_EQUAL(rival_threat(&match, 0, 500, false).blocks, 0);
    while (!play_has_piece(&match.plays[1])) {
        CHECK_EQUAL(rival_threat(&match, 0, 500, true).blocks, first.blocks);
        match_advance(&match, match_deadline(&match), NO_OBSERVER);
    }
    CHECK_EQUAL(rival_threat(&match, 0, 500, true).pairs_before, 1);
}

TEST(chain_cpu_answers_the_gauge_of_a_lines_opponent)
{
    Match match;
    start_versus(&match, GAME_LINES, stairs);
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 4)), 0);
    match.plays[1].attacker.gauge = 7;
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 4)), 3);
}

TEST(chain_cpu_finishes_an_opponent_who_is_nearly_full)
{
    Match match;
    start_versus(&match, GAME_TSU, stairs);
    for (int y = 0; y < FATAL_Y; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            game_of(&match, 1)->field.cells[y][x] = CELL_JAMA;
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 4)), 3);
}

TEST(chain_cpu_digs_when_it_is_buried)
{
    Match match;
    start_versus(&match, GAME_TSU,
                 "...RRR\n######\n######\n######\n######\n######\n######\n######\n######\n######");
    CHECK_EQUAL(steps_fired_by(&match, decide(&match, 3)), 1);
}

TEST(chain_cpu_does_not_look_at_pairs_that_are_not_shown)
{
    Match match;
    start_versus(&match, GAME_TSU, stairs);
    const Move move = decide(&match, 3);
    for (uint32_t seed = 2; seed < 8; seed++) {
        game_of(&match, 0)->dealer = dealer_start(DEALING_POOL, 4, seed);
        match.setup.seed = seed;
        const Move again = decide(&match, 3);
        CHECK(again.pair.x == move.pair.x && again.pair.facing == move.pair.facing);
    }
}

TEST(chain_cpu_plays_under_extreme_rules_and_its_replays_verify)
{
    static const struct {
        int colours, minimum, fall_wait;
    } cases[] = {{2, 2, 50}, {2, 10, 5000}, {8, 2, 1000}, {8, 3, 50}, {3, 6, 200}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        settings.values[SETTING_COLOURS] = cases[i].colours;
        settings.values[SETTING_MINIMUM_CHAIN] = cases[i].minimum;
        settings.values[SETTING_FALL_WAIT] = cases[i].fall_wait;
        Replay replay = {.setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 1)};
        replay.setup.sides[0].cpu_level = 2;
        Match match;
        const bool verified = selfplay(&replay, 40, &match) && replay_verify(&replay, &match);
        replay_free(&replay);
        CHECK(verified);
        CHECK_EQUAL(match.ending, ENDING_QUIT);
        CHECK(match.plays[0].stats.blocks_popped > 0);
    }
}

TEST(chain_builder_makes_a_long_chain_of_any_four_colours)
{
    const PopRules rules = tsu_pop_rules();
    Dealer dealer = dealer_start(DEALING_POOL, 4, 1);
    PairColours queue[16];
    for (int i = 0; i < COUNT_OF(queue); i++) {
        const PairColours dealt = dealer_next(&dealer);
        queue[i] = (PairColours){(Cell)(dealt.axis + 4), (Cell)(dealt.child + 4), SHAPE_TWO};
    }
    Field field = {0};
    for (int i = 0; i + 1 < COUNT_OF(queue); i++) {
        ChainBuilder *const builder = builder_new(&field, &queue[i], 2, 4000);
        CHECK(builder);
        builder_think(builder, 4000);
        const Move move = builder_move(builder);
        builder_free(builder);
        FieldPlanes board = planes_of(&field);
        planes_drop_pair(&board, queue[i], move.pair.x, move.pair.facing);
        field = planes_field(&board);
        Chain chain;
        field_run_chain(&field, &rules, &chain);
    }
    CHECK(chain_potential(&field, &rules).steps >= 4);
}
