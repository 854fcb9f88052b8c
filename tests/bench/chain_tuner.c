/* Tunes the chain CPU's weights, and prints them as src/cpu/chain_taste.c.
 *
 *     chain_tuner GENERATIONS [WIDTH [SEED]] >taste.c
 *
 * A trial is one narrow beam from an empty field to a full one, and scores the best chain that it
 * meets. That is the job that the weights do in play, at a thousandth of the cost of a game. An
 * evolution strategy tries opposite changes on the same pairs of blocks, and moves towards the
 * better of each two. It starts from the weights in the program. */
#include "../../src/cpu/chain_beam.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GENES = 2 * WEIGHT_COUNT, CHANGES = 192, TRIAL_PAIRS = 44 };

typedef struct {
    double of[GENES];
} Genes;

/* Features that count many things get small steps, and those that count few get large ones. */
static double step_size(int gene)
{
    switch ((WeightId)(gene % WEIGHT_COUNT)) {
    case WEIGHT_STEP:
        return 0; /* it sets the scale */
    case WEIGHT_SECOND_KEY:
    case WEIGHT_THIRD_KEY:
    case WEIGHT_KEY_OUTER:
    case WEIGHT_OUT_OF_REACH:
    case WEIGHT_POPPED:
    case WEIGHT_SPLIT:
        return 90;
    case WEIGHT_KEY_ROOM:
    case WEIGHT_SPARE:
    case WEIGHT_SPARE_LAST:
    case WEIGHT_OTHER_WAYS:
    case WEIGHT_TRIPLE:
    case WEIGHT_LEFT_TRIPLE:
        return 60;
    default:
        return 35;
    }
}

static Taste taste_of(const Genes *genes, const Genes *change, double amount)
{
    Taste taste;
    for (int i = 0; i < GENES; i++) {
        Weights *const weights = i < WEIGHT_COUNT ? &taste.empty : &taste.full;
        weights->of[i % WEIGHT_COUNT] = (int16_t)lround(genes->of[i] + amount * change->of[i]);
    }
    return taste;
}

static double trial(Beam *beam, const Taste *taste, int width, uint32_t seed)
{
    const Task task = {.rules = tsu_pop_rules(),
                       .colours = 4,
                       .queue = {{CELL_RED, seed % 4 ? CELL_GREEN : CELL_RED}},
                       .known_pairs = 1,
                       .first_moves = 0xDFFFF7,
                       .points_per_block = 1,
                       .enough_points = 100000,
                       .width = width,
                       .depth = TRIAL_PAIRS,
                       .futures = 1,
                       .taste = taste};
    beam_begin(beam, &task);
    beam->random = random_start(seed, STREAM_PIECES);
    beam_think(beam, INT32_MAX);
    return beam->most_points;
}

/* Returns the mean score. */
static double evolve(Beam *beam, Genes *genes, int width, double rate, Random *random)
{
    Genes pull = {0};
    double sum = 0, spread = 0;
    for (int n = 0; n < CHANGES; n++) {
        Genes change;
        for (int i = 0; i < GENES; i++)
            change.of[i] = random_below(random, 2) ? step_size(i) : -step_size(i);
        const Taste more = taste_of(genes, &change, 1), less = taste_of(genes, &change, -1);
        const uint32_t seed = random_next(random);
        const double a = trial(beam, &more, width, seed), b = trial(beam, &less, width, seed);
        sum += a + b;
        spread += (a - b) * (a - b);
        for (int i = 0; i < GENES; i++)
            pull.of[i] += (a - b) * change.of[i];
    }
    for (int i = 0; i < GENES; i++)
        genes->of[i] += rate * pull.of[i] / sqrt(spread * CHANGES);
    return sum / (2 * CHANGES);
}

static void print_weights(const Weights *weights)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        printf("%s%d", i ? ", " : "    {{", weights->of[i]);
    puts("}},");
}

static int argument(int argc, char **argv, int index, int otherwise)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : otherwise;
}

int main(int argc, char **argv)
{
    static Beam beam;
    const int generations = argument(argc, argv, 1, 100);
    const int width = clamp_int(argument(argc, argv, 2, 8), 1, WIDEST_BEAM);
    Random random = random_start((uint32_t)argument(argc, argv, 3, 1), STREAM_PIECES);
    Genes genes;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        genes.of[i] = tuned_taste.empty.of[i];
        genes.of[WEIGHT_COUNT + i] = tuned_taste.full.of[i];
    }
    for (int n = 0; n < generations; n++) {
        const double rate = 2.2 - 2.0 * n / generations;
        fprintf(stderr, "%d: %.0f\n", n, evolve(&beam, &genes, width, rate, &random));
    }
    const Taste taste = taste_of(&genes, &genes, 0);
    puts("/* Written by tests/bench/chain_tuner.c. The order is WeightId's. */\n"
         "#include \"chain_eval.h\"\n\nconst Taste tuned_taste = {");
    print_weights(&taste.empty);
    print_weights(&taste.full);
    puts("};");
    return 0;
}
