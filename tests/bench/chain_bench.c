/* The chain CPU's speed beside the plain rules', and a short sample of its strength. */
#include "bench/clocks.h"
#include "otoshimono/chain_planes.h"
#include "otoshimono/chain_search.h"
#include "otoshimono/runner.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIELDS = 1000,
    GAMES = 8,
    MOST_MOVES = 50,
    NODES_A_MOVE = 100000,
    FINISHING_POINTS = 80000,
    SOLO_PAIRS = 300,
};

static void make_mixed_fields(Field fields[FIELDS])
{
    Random random = random_start(1, STREAM_PIECES);
    for (int i = 0; i < FIELDS; i++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            for (int y = random_below(&random, FIELD_HEIGHT); y >= 0; y--)
                fields[i].cells[y][x] = (Cell)(CELL_RED + random_below(&random, 4));
}

/* False when the two disagree. */
static bool compare_speeds(const char *name, const Field *fields, int count)
{
    enum { PLAIN_RUNS = 10000, FAST_RUNS = 50 * PLAIN_RUNS };
    static FieldPlanes boards[FIELDS];
    const PopRules pop_rules = tsu_pop_rules();
    const PlaneRules rules = planes_rules(&pop_rules);
    for (int i = 0; i < count; i++)
        boards[i] = planes_of(&fields[i]);
    int64_t plain_steps = 0, fast_steps = 0;
    const double start = processor_ms();
    for (int i = 0; i < PLAIN_RUNS; i++) {
        Field field = fields[i % count];
        Chain chain;
        field_run_chain(&field, &pop_rules, &chain);
        plain_steps += chain.steps;
    }
    const double middle = processor_ms();
    for (int i = 0; i < FAST_RUNS; i++) {
        FieldPlanes board = boards[i % count];
        fast_steps += planes_run_chain(&board, &rules).steps;
    }
    printf("chain simulations, %s: %.2f million a second (plain rules: %.3f)\n", name,
           FAST_RUNS / (processor_ms() - middle) / 1e3, PLAIN_RUNS / (middle - start) / 1e3);
    return fast_steps == plain_steps * (FAST_RUNS / PLAIN_RUNS);
}

/* The best chain of a game in which the builder sees one pair ahead, or -1 if it dies. `last` is
 * the field just after the last pair landed. */
static int build(uint32_t seed, Field *last)
{
    const PopRules pop_rules = tsu_pop_rules();
    const PlaneRules rules = planes_rules(&pop_rules);
    Dealer dealer = dealer_start(DEALING_POOL, 4, seed);
    PairColours queue[] = {{CELL_EMPTY, CELL_EMPTY, SHAPE_TWO}, dealer_next(&dealer)};
    FieldPlanes board = {0};
    int best = 0;
    for (int moves = 0; moves < MOST_MOVES && best < FINISHING_POINTS; moves++) {
        queue[0] = queue[1];
        queue[1] = dealer_next(&dealer);
        const Field field = planes_field(&board);
        ChainBuilder *const builder = builder_new(&field, queue, COUNT_OF(queue), NODES_A_MOVE);
        if (!builder)
            abort();
        builder_think(builder, NODES_A_MOVE);
        const Move move = builder_move(builder);
        builder_free(builder);
        planes_drop_pair(&board, queue[0], move.pair.x, move.pair.facing);
        *last = planes_field(&board);
        best = max_int(best, planes_run_chain(&board, &rules).points);
        if (planes_are_fatal(&board))
            return -1;
    }
    return best;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void sample_building(Field built[GAMES])
{
    int scores[GAMES], finished = 0, great = 0, deaths = 0;
    for (int i = 0; i < GAMES; i++) {
        scores[i] = build((uint32_t)i + 1, &built[i]);
        finished += scores[i] >= FINISHING_POINTS;
        great += scores[i] >= 100000;
        deaths += scores[i] < 0;
    }
    qsort(scores, GAMES, sizeof *scores, compare_ints);
    printf("Tsu builder, %d games at %d nodes a move: median %d, %d reach 80,000, %d reach "
           "100,000, %d die\n  (goal with 100 ms a move: above 103,000, 90%%, 65%%, none)\n",
           GAMES, NODES_A_MOVE, scores[GAMES / 2], finished, great, deaths);
}

static void sample_solo(int level, int pairs)
{
    const Settings settings = settings_default();
    Replay replay = {.setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 1)};
    replay.setup.sides[0].cpu_level = level;
    Match match;
    const double start = processor_ms();
    if (!selfplay(&replay, pairs, &match))
        abort();
    const Stats *const stats = &match.plays[0].stats;
    printf("Holy Night alone, level %d: lasts %d of %d pairs, longest chain %d, %.1f ms a move "
           "(goal: 100 at most)\n",
           level, stats->pieces, pairs, stats->longest_chain,
           (processor_ms() - start) / stats->pieces);
    replay_free(&replay);
}

int main(void)
{
    static Field mixed[FIELDS], built[GAMES];
    make_mixed_fields(mixed);
    sample_building(built);
    const bool agree = compare_speeds("random fields", mixed, FIELDS) &&
                       compare_speeds("those chains", built, GAMES);
    sample_solo(3, SOLO_PAIRS);
    sample_solo(CPU_LEVELS, SOLO_PAIRS / 5);
    return !agree;
}
