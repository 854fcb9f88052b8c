/* Times the solver's whole search of six pairs at its worst. Given a file with a link on each line,
 * bare or in JSON, it also times those puzzles. */
#include "bench/clocks.h"
#include "figure.h"
#include "otoshimono/link.h"
#include "support/plain_puzzle.h"

#include <math.h>

enum { SHORT_PAIRS = 6, SHORT_GOAL_MS = 1000, LONG_GOAL_MS = 10000, SLICE_NODES = 20000 };

static double longest_slice_ms;

/* The time until so many solutions are known, or the search ends, or LONG_GOAL_MS has passed. */
static double time_search(const Position *position, int wanted, Solutions *solutions)
{
    const double began = processor_ms();
    double now = began;
    Solver *solver = NULL;
    if (solver_open(&solver, position, NULL) != SOLVER_READY)
        exit(EXIT_FAILURE);
    bool has_ended = false;
    while (!has_ended && solver_solutions(solver)->count < wanted && now - began < LONG_GOAL_MS) {
        const double before = now;
        has_ended = solver_think(solver, SLICE_NODES);
        now = processor_ms();
        longest_slice_ms = now - before > longest_slice_ms ? now - before : longest_slice_ms;
    }
    *solutions = *solver_solutions(solver);
    solver_close(solver);
    for (int i = 0; i < solutions->count; i++) {
        if (!plain_is_solution(position, &solutions->items[i])) {
            puts("  A solution FAILS when it is played by the game's rules.");
            exit(EXIT_FAILURE);
        }
    }
    return now - began;
}

/* Columns of this height, in which nothing pops yet. */
static void fill(Field *field, Random *random, int height, int colours)
{
    const PopRules rules = tsu_pop_rules();
    Pop pop;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < height; y++) {
            for (int tries = 0; tries == 0 || field_find_pop(field, &rules, &pop); tries++)
                field->cells[y][x] =
                    tries < 20 ? (Cell)(CELL_RED + random_below(random, colours)) : CELL_JAMA;
        }
    }
}

/* Two-colour pairs, and a chain so short that counting the blocks rules out little. */
static void time_whole_searches(void)
{
    enum { FIELDS = 6, COLOURS = 4 };
    Random random = random_start(1, STREAM_PIECES);
    Times times = {0};
    for (int i = 0; i < FIELDS; i++) {
        const int height = 4 + i, blocks = FIELD_WIDTH * height + 2 * SHORT_PAIRS;
        Position position = {FAMILY_CHAINS, .goal = {GOAL_CHAIN, .number = blocks / 4 - 3},
                             .step_count = SHORT_PAIRS};
        fill(&position.field, &random, height, COLOURS);
        for (int n = 0; n < SHORT_PAIRS; n++) {
            const int axis = random_below(&random, COLOURS);
            const int child = (axis + 1 + random_below(&random, COLOURS - 1)) % COLOURS;
            position.steps[n].colours =
                (PairColours){(Cell)(CELL_RED + axis), (Cell)(CELL_RED + child), SHAPE_TWO};
        }
        Solutions solutions;
        times_add(&times, time_search(&position, INT32_MAX, &solutions));
    }
    printf("The whole search of six pairs, on %d random fields\n", FIELDS);
    print_figure("median", times_percentile(&times, 50), NO_GOAL, " ms");
    print_figure("longest", times_percentile(&times, 100), NO_GOAL, " ms");
}

/* Times to a first solution. A search that was stopped with none counts as taking for ever. */
typedef struct {
    Times times;
    int solved;
} FirstSolutions;

static void time_first_solution(const Position *position, FirstSolutions *firsts, int line)
{
    Solutions solutions;
    const double ms = time_search(position, 1, &solutions);
    const bool was_stopped = solutions.count == 0 && ms >= LONG_GOAL_MS;
    if (solutions.count == 0)
        printf("  line %d: %s\n", line, was_stopped ? "none found in time" : "it has no solution");
    firsts->solved += solutions.count > 0;
    times_add(&firsts->times, was_stopped ? INFINITY : ms);
}

static void time_file(FILE *file)
{
    static FirstSolutions short_ones, long_ones;
    puts("The first solution of published puzzles");
    char text[4096];
    for (int line = 1; fgets(text, sizeof text, file); line++) {
        Link link;
        if (link_read(text_of(text), &link).fault != LINK_OK) {
            printf("  line %d is no puzzle\n", line);
            exit(EXIT_FAILURE);
        }
        int pairs = 0;
        for (int i = 0; i < link.position.step_count; i++)
            pairs += link.position.steps[i].kind == STEP_PAIR;
        time_first_solution(&link.position, pairs > SHORT_PAIRS ? &long_ones : &short_ones, line);
        link_free(&link);
    }
    if (short_ones.times.count) {
        printf("  up to six pairs: %d of %d solved\n", short_ones.solved, short_ones.times.count);
        print_figure("median", times_percentile(&short_ones.times, 50), NO_GOAL, " ms");
        print_figure("longest", times_percentile(&short_ones.times, 100), SHORT_GOAL_MS, " ms");
    }
    if (long_ones.times.count) {
        printf("  more pairs: %d of %d solved\n", long_ones.solved, long_ones.times.count);
        print_figure("median", times_percentile(&long_ones.times, 50), LONG_GOAL_MS, " ms");
        const int stopped = long_ones.times.count - long_ones.solved;
        print_figure("not solved in 10 s", 100.0 * stopped / long_ones.times.count, 10, "%");
    }
}

int main(int argc, char **argv)
{
    time_whole_searches();
    if (argc > 1) {
        FILE *const file = fopen(argv[1], "r");
        if (!file) {
            perror(argv[1]);
            return EXIT_FAILURE;
        }
        time_file(file);
        fclose(file);
    }
    print_figure("the longest slice of 20,000 nodes", longest_slice_ms, NO_GOAL, " ms");
    return 0;
}
