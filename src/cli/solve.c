#include "cli.h"

#include "otoshimono/solver.h"

static void print_solutions(const Solutions *solutions)
{
    fputs("{\"solutions\":[", stdout);
    for (int i = 0; i < solutions->count; i++) {
        const Solution *const solution = &solutions->items[i];
        fputs(i ? ",[" : "[", stdout);
        for (int n = 0; n < solution->length; n++)
            printf("%s{\"x\":%d,\"dir\":%d}", n ? "," : "", solution->moves[n].x + 1,
                   solution->moves[n].facing);
        putchar(']');
    }
    printf("],\"more\":%s}\n", solutions->more ? "true" : "false");
}

static void run(const Arguments *arguments)
{
    Link link;
    input_read_link(arguments->operand, &link);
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
        fail_input("out of memory");
    }
    while (!solver_think(solver, INT32_MAX)) {
    }
    print_solutions(solver_solutions(solver));
    solver_close(solver);
}

const Command solve_command = {
    .name = "solve",
    .usage = "LINK",
    .summary = "Lists up to 100 solutions of an IPS or pon2 puzzle of up to 6 pairs.",
    .operand = "a LINK",
    .run = run,
};
