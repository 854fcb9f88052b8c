/* Tunes one of the chain CPU's sets of weights, starting from the weights in the program, and
 * prints it as its file in src/cpu.
 *
 *     chain_tuner bold|careful|grand|swift [GENERATIONS [RATE_PERCENT [SEED]]]
 *
 * It is an evolution strategy: it plays the same pairs with a random change to the weights and with
 * the opposite change, and moves towards whichever did better. */
#include "../../src/cpu/chain_goal.h"
#include "../../src/cpu/family.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GENES = 2 * WEIGHT_COUNT, CHANGES = 192, OPENING_PAIRS = 22 };

typedef double Trial(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed);

typedef struct {
    double of[GENES];
} Genes;

/* Features that count many things get small steps, and those that count few get large ones. */
static double step_size(int gene)
{
    switch ((WeightId)(gene % WEIGHT_COUNT)) {
    case WEIGHT_STEP:
        return gene < WEIGHT_COUNT ? 0 : 90; /* the first sets the scale */
    case WEIGHT_GARBAGE:
    case WEIGHT_KATA:
    case WEIGHT_SECOND_KEY:
    case WEIGHT_THIRD_KEY:
    case WEIGHT_KEY_OUTER:
    case WEIGHT_OUT_OF_REACH:
    case WEIGHT_POPPED:
        return 90;
    case WEIGHT_KEY_ROOM:
    case WEIGHT_SPARE:
    case WEIGHT_SPARE_LAST:
    case WEIGHT_OTHER_WAYS:
    case WEIGHT_TRIPLE:
    case WEIGHT_AFTER_TRIPLE:
        return 60;
    default:
        return 35;
    }
}

static ChainEvalParams params_of(const Genes *genes, const Genes *change, double amount)
{
    ChainEvalParams params;
    for (int i = 0; i < GENES; i++) {
        ChainWeights *const weights = i < WEIGHT_COUNT ? &params.empty : &params.full;
        weights->of[i % WEIGHT_COUNT] = (int16_t)lround(genes->of[i] + amount * change->of[i]);
    }
    return params;
}

/* How far the highest column stands above the mean, beyond what a good player allows. */
static double tower_of(const ChainLayer *layer)
{
    enum { ALLOWED_ROWS = 3 };
    double sum = 0;
    for (const ChainNode *node = layer->nodes; node < layer->nodes + layer->count; node++) {
        const FieldBits occupied = planes_occupied(&node->board);
        const Lanes heights = bits_count_by_column(occupied);
        int highest = 0;
        for (int x = 0; x < FIELD_WIDTH; x++)
            highest = max_int(highest, heights[x]);
        sum += fmax(highest - (double)bits_count(occupied) / FIELD_WIDTH - ALLOWED_ROWS, 0);
    }
    return sum / max_int(layer->count, 1);
}

/* One narrow beam from an empty field to a full one, scored by the best chain that it meets. That
 * is the job that the weights do in play, at a thousandth of the cost of a game. */
static double build_alone(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed,
                          int tower_cost)
{
    static const FieldPlanes empty;
    const ChainSearchInput input = {
        .rules = tsu_pop_rules(),
        .colours = 4,
        .fatal_columns = 1,
        .queue = {{CELL_RED, seed % 4 ? CELL_GREEN : CELL_RED, SHAPE_TWO}},
        .known_pairs = 1,
        .first_moves = planes_placements(&empty),
        .points_per_block = 1,
        .enough_points = 100000,
        .large_chain_points = 12000,
        .width = 8,
        .depth = 42,
        .futures = 1,
        .params = params};
    beam_begin(beam, &input);
    beam->bag.random = random_start(seed, STREAM_PIECES);
    double towers = 0;
    while (!beam_think(beam, 1))
        towers += beam->depth <= OPENING_PAIRS ? tower_of(&beam->parents->building) : 0;
    return beam->most_points - tower_cost * towers / OPENING_PAIRS;
}

static double bold_trial(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed)
{
    return build_alone(beam, params, seed, 0);
}

static double grand_trial(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed)
{
    return build_alone(beam, params, seed, 8000);
}

/* The same against the clock. It pays to have a large chain at every moment as well as at the end,
 * and to keep the field even. One game in four is hit by up to two rows of garbage. */
static double swift_trial(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed)
{
    enum { PAIRS = 44, FIRST_TIMED = 8, LAST_TIMED = 36 };
    static const FieldPlanes empty;
    const ChainRules rules = tsu_rules(4, true);
    const Play play = {.attacker = attacker_alone(GAME_TSU), .engine.chains.rules = rules};
    const Racer racer = racer_of(&play, chain_cpu.tempo(CPU_LEVELS, false), 0, 100);
    Random random = random_start(seed, STREAM_GARBAGE);
    const int garbage = random_below(&random, 4) ? 0 : 1 + random_below(&random, 2 * FIELD_WIDTH);
    const ChainSearchInput input = {
        .rules = rules.pop,
        .colours = rules.colours,
        .fatal_columns = 1,
        .queue = {{CELL_RED, seed % 4 ? CELL_GREEN : CELL_RED, SHAPE_TWO}},
        .known_pairs = 1,
        .first_moves = planes_placements(&empty),
        .points_per_block = USUAL_POINTS_PER_BLOCK,
        .width = 8,
        .depth = PAIRS,
        .futures = 1,
        .params = params,
        .salt = seed,
        .race = {.racer = &racer}};
    const int garbage_pair = 8 + random_below(&random, 20);
    beam_begin(beam, &input);
    double towers = 0;
    while (!beam_think(beam, 1)) {
        towers += beam->depth <= OPENING_PAIRS ? tower_of(&beam->parents->building) : 0;
        ChainLayer *const layer = &beam->parents->building;
        for (int i = 0; beam->depth == garbage_pair && i < layer->count; i++)
            layer->nodes[i].garbage_due = garbage;
    }
    double on_the_way = 0;
    for (int pair = FIRST_TIMED; pair < LAST_TIMED; pair++)
        on_the_way += beam->race.sizes[pair] / (LAST_TIMED - FIRST_TIMED);
    return 1000 * (on_the_way + racer_size_of(&racer, beam->most_points) - towers / OPENING_PAIRS);
}

/* Lands the pair in hand, and returns the steps of its chain. */
static int place(ChainGame *game, Move move)
{
    Millis now = game->phase_began;
    game->pair = (Pair){game->pair.colours, move.pair.x, FIELD_TOP_Y, move.pair.facing};
    chain_game_act(game, now, ACTION_HARD_DROP, &(Events){0});
    int steps = 0;
    while (!chain_game_has_piece(game) && (now = chain_game_deadline(game)) != NEVER) {
        chain_game_expire(game, now, &(Events){0});
        steps = max_int(steps, game->step);
    }
    return steps;
}

/* A short-sighted game of Holy Night with more waves than usual. It pays to last, and
 * to pop in chains. */
static double careful_trial(ChainBeam *beam, const ChainEvalParams *params, uint32_t seed)
{
    const ChainRules rules = holy_night_rules(6, 4, (Disturbance){DISTURB_MIXED, 6, 15}, 1000, 100);
    ChainGame game;
    chain_game_start(&game, &rules, seed, &(Events){0});
    int score = 0;
    while (chain_game_has_piece(&game) && game.common.pieces < 100) {
        ChainSearchInput input = {.field = game.field,
                                  .rules = rules.pop,
                                  .colours = rules.colours,
                                  .fatal_columns = rules.fatal_columns,
                                  .queue = {game.pair.colours, game.next[0], game.next[1]},
                                  .known_pairs = MOST_KNOWN_PAIRS,
                                  .first_moves =
                                      planes_placements((FieldPlanes[]){planes_of(&game.field)}),
                                  .points_per_block = 1,
                                  .dies_at_lock = true,
                                  .enough_points = 8000,
                                  .large_chain_points = 1000,
                                  .delay_cost = 15,
                                  .caution = 30,
                                  .width = 3,
                                  .depth = MOST_KNOWN_PAIRS,
                                  .futures = 1,
                                  .params = params};
        input.unfired_credit = usual_unfired_credit(&input);
        beam_begin(beam, &input);
        beam_think(beam, INT32_MAX);
        const int steps = place(&game, beam_move(beam));
        score += 6 + steps * steps * steps / 2 - (steps == 1);
    }
    const FieldPlanes board = planes_of(&game.field);
    return score - planes_count_blocks(&board);
}

/* Returns the mean score. */
static double evolve(ChainBeam *beam, Genes *genes, Trial *trial, double rate, Random *random)
{
    Genes pull = {0};
    double sum = 0, spread = 0;
    for (int n = 0; n < CHANGES; n++) {
        Genes change;
        for (int i = 0; i < GENES; i++)
            change.of[i] = random_below(random, 2) ? step_size(i) : -step_size(i);
        const ChainEvalParams more = params_of(genes, &change, 1),
                              less = params_of(genes, &change, -1);
        const uint32_t seed = random_next(random);
        const double a = trial(beam, &more, seed), b = trial(beam, &less, seed);
        sum += a + b;
        spread += (a - b) * (a - b);
        for (int i = 0; i < GENES; i++)
            pull.of[i] += (a - b) * change.of[i];
    }
    for (int i = 0; i < GENES; i++)
        genes->of[i] += rate * pull.of[i] / sqrt(spread * CHANGES);
    return sum / (2 * CHANGES);
}

static void print_weights(const ChainWeights *weights)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        printf("%s%d", i ? ", " : "    {{", weights->of[i]);
    puts("}},");
}

static int argument(int argc, char **argv, int index, int otherwise)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : otherwise;
}

typedef struct {
    const char *name;
    const ChainEvalParams *params;
    Trial *trial;
} WeightSet;

static const WeightSet sets[] = {{"bold", &bold_params, bold_trial},
                                 {"careful", &careful_params, careful_trial},
                                 {"grand", &grand_params, grand_trial},
                                 {"swift", &swift_params, swift_trial}};

int main(int argc, char **argv)
{
    static ChainBeam beam;
    const WeightSet *set = sets;
    while (argc > 1 && set < sets + COUNT_OF(sets) && strcmp(argv[1], set->name) != 0)
        set++;
    if (argc < 2 || set == sets + COUNT_OF(sets)) {
        fputs("usage: chain_tuner bold|careful|grand|swift [GENERATIONS [RATE_PERCENT [SEED]]]\n",
              stderr);
        return 2;
    }
    const int generations = argument(argc, argv, 2, 100);
    const double first_rate = argument(argc, argv, 3, 100) / 100.0;
    Random random = random_start((uint32_t)argument(argc, argv, 4, 1), STREAM_PIECES);
    const ChainEvalParams *const start = set->params;
    Genes genes;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        genes.of[i] = start->empty.of[i];
        genes.of[WEIGHT_COUNT + i] = start->full.of[i];
    }
    for (int n = 0; n < generations; n++) {
        const double rate = first_rate * (1 - 0.9 * n / generations);
        const double mean = evolve(&beam, &genes, set->trial, rate, &random);
        fprintf(stderr, "generation %d: %.0f\n", n, mean);
    }
    const ChainEvalParams params = params_of(&genes, &genes, 0);
    printf("/* Written by tests/bench/chain_tuner.c. The order is WeightId's. */\n"
           "#include \"chain_eval.h\"\n\nconst ChainEvalParams %s_params = {\n",
           argv[1]);
    print_weights(&params.empty);
    print_weights(&params.full);
    puts("};");
    return 0;
}
