/* The chain CPU under Fever's rules, and what its opponents make of a Fever player. */
#include "../../src/cpu/chain_rival.h"
#include "otoshimono/cpu_players.h"
#include "otoshimono/versus.h"
#include "support/chain_cpu_fixture.h"

static Setup duel(GameId own, GameId rival, int level, uint32_t seed)
{
    Settings settings = settings_default();
    settings.values[SETTING_ROUNDS] = 1;
    for (int side = 0; side < 2; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = (int)(side ? rival : own);
        settings.values[side_setting(side, SIDE_PLAYER)] = level;
    }
    return setup_versus(&settings, seed);
}

/* Side 0 has this field and this pair in hand, and then two pairs of purple, which joins
 * nothing. */
static ChainGame *start(Match *match, const char *rows, PairColours in_hand)
{
    Setup setup = duel(GAME_FEVER, GAME_FEVER, 0, 1);
    setup.sides[0].values[SETTING_FEVER_COLOURS] = 5;
    match_start(match, &setup, NO_OBSERVER);
    ChainGame *const game = game_of(match, 0);
    game->field = field_of(rows);
    game->pair.colours = in_hand;
    game->next[0] = game->next[1] = (PairColours){CELL_PURPLE, CELL_YELLOW, SHAPE_TWO};
    return game;
}

static void put_in_fever_time(ChainGame *game, int seed_steps, Millis clock)
{
    game->fever.is_on = true;
    game->fever.lamps = FEVER_LAMPS;
    game->fever.seed_steps = seed_steps;
    game->fever.clock = clock;
}

static PairColours two(Cell axis, Cell child)
{
    return (PairColours){axis, child, SHAPE_TWO};
}

/* Makes the level's move on the field alone, by the plain rules, and returns the steps it fires. */
static int play_move(Match *match, int level)
{
    ChainGame *const game = game_of(match, 0);
    Pair pair = pair_of_move(game->pair.colours, decide(match, level));
    CHECK(pair_move(&pair, &game->field, 0, FIELD_TOP_Y));
    pair_lock((Pair[]){pair_dropped(pair, &game->field)}, &game->field);
    Chain chain;
    field_run_chain(&game->field, &game->rules.pop, &chain);
    return chain.steps;
}

TEST(fever_cpu_keeps_out_of_both_fatal_columns)
{
    for (int level = 1; level <= 4; level++) {
        Match match;
        ChainGame *const game = start(&match, "...R..", two(CELL_RED, CELL_RED));
        for (int y = 0; y < FATAL_Y; y++)
            game->field.cells[y][3] = y < FATAL_Y - 1 ? CELL_JAMA : CELL_RED;
        play_move(&match, level);
        CHECK(!chain_game_is_fatal(game));
    }
}

TEST(fever_cpu_holds_garbage_off_with_a_pop_too_small_to_cancel_it)
{
    for (int level = 3; level <= 4; level++) {
        Match match;
        start(&match, "RRR.BB", two(CELL_RED, CELL_BLUE));
        CHECK_EQUAL(play_move(&match, level), 0);
        garbage_add(&start(&match, "RRR.BB", two(CELL_RED, CELL_BLUE))->common.incoming, 90, 0);
        CHECK_EQUAL(play_move(&match, level), 1);
    }
}

TEST(fever_cpu_spends_one_colour_at_a_time_while_it_holds_garbage_off)
{
    Match match;
    ChainGame *const game = start(&match, "R....B\nR....B\nR....B", two(CELL_RED, CELL_BLUE));
    game->next[0] = two(CELL_BLUE, CELL_YELLOW);
    game->fever.lamps = FEVER_LAMPS - 2;
    garbage_add(&game->common.incoming, 200, 0);
    CHECK_EQUAL(play_move(&match, 3), 1);
    game->pair.colours = game->next[0];
    game->fever.lamps++;
    CHECK_EQUAL(play_move(&match, 3), 1);
}

TEST(fever_cpu_sets_off_a_seed_with_every_shape_and_turns_a_big_to_its_colour)
{
    for (int level = 1; level <= CPU_LEVELS; level++) {
        for (int shape = SHAPE_TWO; shape <= SHAPE_BIG; shape++) {
            Match match;
            const PairColours in_hand = pair_dealt(CELL_PURPLE, CELL_RED, (PairShape)shape, 5);
            put_in_fever_time(start(&match, stairs, in_hand), 3, 0);
            CHECK_EQUAL(play_move(&match, level), 3);
        }
    }
}

TEST(fever_cpu_keeps_a_seed_whole_while_it_waits_for_the_colour)
{
    enum { STEPS = 8 };
    Random random = random_start(1, STREAM_SEED_CHAINS);
    for (int i = 0; i < 12; i++) {
        const SeedChain seed = seed_chain_make((SeedShape)(i % SEED_SHAPES), STEPS, 3, &random);
        Match match;
        ChainGame *const game = start(&match, stairs, two(CELL_YELLOW, CELL_PURPLE));
        game->field = seed.field;
        put_in_fever_time(game, STEPS, FEVER_MOST_CLOCK_MS);
        CHECK_EQUAL(play_move(&match, 2 + i % 3), 0);
        CHECK(chain_potential(&game->field, &game->rules.pop).steps >= STEPS);
    }
}

TEST(fever_cpu_takes_what_it_can_with_the_last_piece)
{
    Match match;
    put_in_fever_time(start(&match, stairs, two(CELL_BLUE, CELL_BLUE)), 3, 0);
    CHECK(play_move(&match, 4) > 0);
}

TEST(fever_cpu_takes_an_all_clear_that_costs_nothing)
{
    Match match;
    ChainGame *const game =
        start(&match, "...GB.\n...RGB\nY..RGB\nYY.RGB", two(CELL_RED, CELL_YELLOW));
    put_in_fever_time(game, 3, FEVER_FIRST_CLOCK_MS);
    CHECK_EQUAL(play_move(&match, 3), 3);
    CHECK(field_is_empty(&game->field));
}

TEST(fever_cpu_gives_up_a_seed_that_is_buried)
{
    Match match;
    ChainGame *const game = start(&match, "YYY...\n######\n######\n###GB#\n###RGB\n###RGB\n###RGB",
                                  two(CELL_YELLOW, CELL_GREEN));
    put_in_fever_time(game, 9, FEVER_FIRST_CLOCK_MS);
    CHECK_EQUAL(play_move(&match, 3), 1);
}

TEST(fever_cpu_does_not_look_at_how_a_seed_was_made)
{
    Match match;
    ChainGame *const game = start(&match, stairs, two(CELL_GREEN, CELL_BLUE));
    put_in_fever_time(game, 3, FEVER_FIRST_CLOCK_MS);
    const Move move = decide(&match, 3);
    for (uint32_t seed = 2; seed < 8; seed++) {
        game->dealer = dealer_start(DEALING_POOL, 5, seed);
        game->fever.random = random_start(seed, STREAM_SEED_CHAINS);
        game->fever.seed_chain = seed_chain_make(SEED_STAIRS, 3, 5, &game->fever.random);
        const Move again = decide(&match, 3);
        CHECK(again.pair.x == move.pair.x && again.pair.facing == move.pair.facing);
    }
}

TEST(chain_cpu_reads_the_powers_and_the_second_tray_of_a_fever_opponent)
{
    const Setup setup = duel(GAME_FEVER, GAME_FEVER, 0, 1);
    Match match;
    match_start(&match, &setup, NO_OBSERVER);
    ChainGame *const rival = game_of(&match, 1);
    rival->field = field_of("...GB.\n...RGB\n...RGB\n..RRGB");
    CHECK_EQUAL(rival_threat(&match, 0, 500, true).blocks, 1600 / 120);
    put_in_fever_time(rival, 3, FEVER_FIRST_CLOCK_MS);
    CHECK_EQUAL(rival_threat(&match, 0, 500, true).blocks, 1280 / 120);
    rival->common.incoming.set_aside = 4;
    CHECK_EQUAL(rival_threat(&match, 0, 500, true).blocks, 1280 / 120 - 4);
    game_of(&match, 0)->common.incoming.chains_set_aside = 1 << 1;
    CHECK_EQUAL(rival_threat(&match, 0, 500, true).blocks, 0);
}

typedef struct {
    int lamps, fevers, seeds, whole_seeds;
    int seed_steps[2]; /* of each side's seed, or 0 outside fever time */
} Tally;

static void count(void *context, const Match *match, int side, const Event *event)
{
    Tally *const tally = context;
    int *const seed_steps = &tally->seed_steps[side];
    tally->lamps += event->kind == EVENT_LAMP_LIT;
    tally->fevers += event->kind == EVENT_FEVER_BEGAN;
    if (event->kind == EVENT_SEEDED && match->plays[side].engine.chains.fever.is_on)
        *seed_steps = event->count;
    if (event->kind == EVENT_FEVER_ENDED || event->kind == EVENT_ENDED)
        *seed_steps = 0;
    if (event->kind == EVENT_CHAIN_ENDED && *seed_steps > 0) {
        tally->seeds++;
        tally->whole_seeds += event->step >= *seed_steps;
    }
}

typedef struct {
    Match match;
    Tally tally;
} Watched;

static void press(void *context, Input input)
{
    Watched *const watched = context;
    match_input(&watched->match, input, (Observer){count, .context = &watched->tally});
}

static void play_out(Watched *watched, const Setup *setup)
{
    const Observer observer = {count, .context = &watched->tally};
    Match *const match = &watched->match;
    CpuPlayers cpus = {0};
    for (int side = 0; side < setup->side_count; side++)
        CHECK(cpu_players_add(&cpus, setup, side, (MoveSource){0}));
    match_start(match, setup, observer);
    while (match->ending == ENDING_NONE)
        if (!cpu_players_press(&cpus, match, press, watched))
            match_advance(match, min_int(cpu_players_deadline(&cpus, match), match_deadline(match)),
                          observer);
    cpu_players_free(&cpus);
}

TEST(fever_cpu_offsets_reaches_fever_and_fires_seeds_even_at_the_low_levels)
{
    for (int level = 1; level <= 2; level++) {
        Watched watched = {0};
        for (uint32_t seed = 1; seed <= (level == 1 ? 20 : 6); seed++)
            play_out(&watched, (Setup[]){duel(GAME_FEVER, GAME_FEVER, level, seed)});
        const Tally tally = watched.tally;
        CHECK(tally.fevers >= 2 && tally.lamps >= FEVER_LAMPS * tally.fevers);
        CHECK(tally.whole_seeds >= 2);
        CHECK(level > 1 || tally.whole_seeds < tally.seeds);
    }
}

TEST(fever_cpu_plays_endless_fever_until_the_clock_is_out)
{
    const Settings settings = settings_default();
    Watched watched = {0};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Setup setup = setup_solo(&settings, GAME_FEVER, MODE_ENDLESS_FEVER, seed);
        setup.sides[0].cpu_level = 3;
        play_out(&watched, &setup);
        CHECK_EQUAL(watched.match.ending, ENDING_TIME_UP);
        CHECK(watched.match.plays[0].stats.longest_chain >= 8);
    }
    CHECK(4 * watched.tally.whole_seeds >= 3 * watched.tally.seeds);
}
