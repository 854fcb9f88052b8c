#include "cli.h"

#include "otoshimono/solver.h"
#include "sockets/system.h"

enum { SLICE_NODES = 10000, DAY_MS = 24 * 60 * 60 * 1000 };

static void print_solutions(const Solutions *solutions, int limit, bool has_ended)
{
    fputs("{\"solutions\":[", stdout);
    for (int i = 0; i < min_int(solutions->count, limit); i++) {
        const Solution *const solution = &solutions->items[i];
        fputs(i ? ",[" : "[", stdout);
        for (int n = 0; n < solution->length; n++)
            printf("%s{\"x\":%d,\"dir\":%d}", n ? "," : "", solution->moves[n].x + 1,
                   solution->moves[n].facing);
        putchar(']');
    }
    const bool more = solutions->more || solutions->count > limit;
    printf("],\"more\":%s,\"complete\":%s}\n", more ? "true" : "false",
           has_ended && !more ? "true" : "false");
}

static Solver *open_puzzle(const char *operand)
{
    Link link;
    input_read_link(operand, &link);
    Solver *solver = NULL;
    const SolverStatus status = solver_open(&solver, &link.position, NULL);
    link_free(&link);
    switch (status) {
    case SOLVER_READY:
        break;
    case SOLVER_NO_GOAL:
        fail_input("the link has no goal; an IPS puzzle ends with one, such as __u03");
    case SOLVER_NO_MOVES_LEFT:
        fail_input("the puzzle has no pairs");
    case SOLVER_TOO_MANY_MOVES:
        fail_input("the puzzle has more than the limit of %d pairs", SOLVER_MOST_PAIRS);
    case SOLVER_NO_MEMORY:
        fail_no_memory();
    }
    return solver;
}

static void run(const Arguments *arguments)
{
    /* Without --limit the search goes on when its list is full, so that it ends with the solutions
     * that come first in order. */
    const int limit = (int)option_number(arguments, "limit", 1, SOLVER_MOST_SOLUTIONS, INT32_MAX);
    const int64_t most_ms = option_number(arguments, "time-ms", 1, DAY_MS, INT64_MAX);
    Solver *const solver = open_puzzle(arguments->operand);
    const Solutions *const solutions = solver_solutions(solver);
    const WallMillis began = steady_clock_ms();
    bool has_ended;
    do
        has_ended = solver_think(solver, SLICE_NODES);
    while (!has_ended && solutions->count < limit && steady_clock_ms() - began < most_ms);
    print_solutions(solutions, limit, has_ended);
    solver_close(solver);
}

const Command solve_command = {
    .name = "solve",
    .usage = "[--limit N] [--time-ms N] LINK",
    .summary = "Lists up to 100 solutions of a chain puzzle of up to 12 pairs.",
    .options = {"limit", "time-ms"},
    .operand = "a LINK",
    .run = run,
};
