/* The tetromino CPU's attack in an untimed game, with a budget in nodes.
 *
 *   lines_strength_bench [WIDTH [GAMES [WEIGHTS]]] */
#include "bench/clocks.h"
#include "lines_learning.h"
#include "lines_untimed.h"

#include <stdlib.h>

enum { PIECES = 500, SWEEP = 24, FIRST_SEED = 1000 };

static void measure(LinesSearch *search, int games, int pressure_percent, const char *goal)
{
    int pieces = 0, attack = 0, deaths = 0;
    int64_t nodes = 0;
    const double began = processor_ms();
    for (int number = 0; number < games; number++) {
        UntimedGame game = untimed_start((uint32_t)(FIRST_SEED + number), pressure_percent);
        LinesOutcome outcome = {0};
        for (int i = 0; i < PIECES && !outcome.fatal; i++, pieces++) {
            untimed_prepare_search(&game, &search->input);
            search->input.depth = MOST_DEPTH;
            lines_search_begin(search);
            lines_search_think(search, INT32_MAX);
            const Landing *const best = lines_search_best(search);
            outcome = best ? untimed_play(&game, *best) : (LinesOutcome){.fatal = true};
            untimed_move_garbage(&game, outcome);
            attack += outcome.attack;
            nodes += search->nodes;
        }
        deaths += outcome.fatal;
    }
    const double seconds = (processor_ms() - began) / 1000;
    printf(
        "Lines, %.1f garbage a piece: %.3f attack a piece, died in %d of %d (goal at 20 ms: %s)\n"
        "  at %.1f ms a piece and %.1f million nodes a second\n",
        pressure_percent / 100.0, (double)attack / pieces, deaths, games, goal,
        1000 * seconds / pieces, (double)nodes / seconds / 1e6);
}

int main(int argc, char **argv)
{
    static LinesSearch search;
    static Learner other;
    if (argc > 3 && !learner_load(&other, argv[3])) {
        fprintf(stderr, "%s does not hold this network's weights\n", argv[3]);
        return EXIT_FAILURE;
    }
    const int games = argc > 2 ? max_int(atoi(argv[2]), 1) : 10;
    search.input =
        (LinesSearchInput){.params = {argc > 3 ? &other.network : &lines_network,
                                      .attack_value = LINE_VALUE, .caution = USUAL_CAUTION},
                           .width = argc > 1 ? clamp_int(atoi(argv[1]), 1, MOST_WIDTH) : SWEEP,
                           .sweep = SWEEP};
    measure(&search, games, 0, "0.85, none");
    measure(&search, games, 50, "0.85, 2 of 10");
    return EXIT_SUCCESS;
}
