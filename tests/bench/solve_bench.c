/* Times the solver at its worst: two-colour pairs, and a goal that no placement meets and no count
 * rules out, so that every one is tried. The argument is the number of pairs, 5 if left out. */
#include "otoshimono/solver.h"

#include <stdio.h>
#include <time.h>

enum { FIELDS = 20, COLOURS = 4, UNREACHABLE_GROUP = 60 };

/* Columns of about this height, in which nothing pops yet. */
static void fill(Field *field, Random *random, int height)
{
    const PopRules rules = tsu_pop_rules();
    Pop pop;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < height; y++) {
            for (int tries = 0; tries == 0 || field_find_pop(field, &rules, &pop); tries++)
                field->cells[y][x] =
                    tries < 20 ? (Cell)(CELL_RED + random_below(random, COLOURS)) : CELL_JAMA;
        }
    }
}

static double seconds_to_solve(Random *random, int height, int pairs)
{
    Position position = {FAMILY_CHAINS, .goal = {GOAL_GROUP_SIZE, .number = UNREACHABLE_GROUP},
                         .step_count = pairs};
    fill(&position.field, random, height);
    for (int i = 0; i < pairs; i++) {
        const int axis = random_below(random, COLOURS);
        const int child = (axis + 1 + random_below(random, COLOURS - 1)) % COLOURS;
        position.steps[i].colours =
            (PairColours){(Cell)(CELL_RED + axis), (Cell)(CELL_RED + child)};
    }
    const clock_t began = clock();
    Solver *solver = NULL;
    if (solver_open(&solver, &position, NULL) == SOLVER_READY)
        solver_think(solver, INT32_MAX);
    solver_close(solver);
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    int64_t pairs = 5;
    if (argc > 1 && !text_to_number(text_of(argv[1]), 1, SOLVER_MOST_PAIRS, &pairs))
        return 2;
    Random random = random_start(1, STREAM_PIECES);
    double total = 0, worst = 0;
    for (int i = 0; i < FIELDS; i++) {
        const double seconds = seconds_to_solve(&random, i / 2, (int)pairs);
        total += seconds;
        worst = seconds > worst ? seconds : worst;
    }
    printf("%d pairs, %d fields: mean %.3f s, worst %.3f s of processor time\n", (int)pairs, FIELDS,
           total / FIELDS, worst);
    return 0;
}
