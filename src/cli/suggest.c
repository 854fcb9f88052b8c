#include "cli.h"

#include "otoshimono/chain_search.h"

#include <string.h>
#include <time.h>

enum {
    USUAL_TIME_MS = 100,
    LONGEST_TIME_MS = 60000,
    NODES_BETWEEN_LOOKS = 1000,
    USUAL_NODES_A_MS = 3600
};

/* Reports a bad pair. The offset may point at either of its two letters. */
static _Noreturn void fail_pair(const char *text, size_t offset)
{
    Position before = {.family = FAMILY_CHAINS};
    const QueueProblem half = position_read_queue(&before, (Text){text, offset});
    if (half.fault == QUEUE_HALF_A_PAIR) {
        offset = half.offset;
        position_read_queue(&before, (Text){text, offset});
    }
    fail_input("--queue: pair %d: \"%.*s\" is not two of the colours %.*s", before.step_count + 1,
               (int)strcspn(text + offset, ", \t\r\n"), text + offset, MOST_COLOURS,
               field_format.letters + CELL_RED);
}

/* Returns how many pairs it keeps. A player cannot see the ones after those, so a queue that is too
 * long for a position is no fault. */
static int read_queue(const char *text, PairColours queue[MOST_KNOWN_PAIRS])
{
    Position position = {.family = FAMILY_CHAINS};
    const QueueProblem problem = position_read_queue(&position, text_of(text));
    if (problem.fault == QUEUE_TOO_LONG)
        position_read_queue(&position, (Text){text, problem.offset});
    if (position.step_count == 0)
        fail_pair(text, problem.offset);
    const int count = min_int(position.step_count, MOST_KNOWN_PAIRS);
    for (int i = 0; i < count; i++)
        queue[i] = position.steps[i].colours;
    return count;
}

static void run(const Arguments *arguments)
{
    const int64_t time_ms = option_number(arguments, "time-ms", 1, LONGEST_TIME_MS, USUAL_TIME_MS);
    PairColours queue[MOST_KNOWN_PAIRS];
    const int pairs = read_queue(option_required(arguments, "queue"), queue);
    Field field;
    input_read_grid(arguments->operand, &field_format, (uint8_t *)field.cells);
    const PopRules rules = tsu_pop_rules();
    Chain chain;
    field_run_chain(&field, &rules, &chain);
    if (field_is_fatal(&field))
        fail_input("%s: column 3 is full, so the game is over", input_name(arguments->operand));

    const clock_t until = clock() + (clock_t)(time_ms * CLOCKS_PER_SEC / 1000);
    ChainBuilder *const builder =
        builder_new(&field, queue, pairs, (int)time_ms * USUAL_NODES_A_MS);
    if (!builder)
        fail_no_memory();
    while (!builder_think(builder, NODES_BETWEEN_LOOKS) && clock() < until) {
    }
    const Move move = builder_move(builder);
    builder_free(builder);
    printf("{\"x\":%d,\"dir\":%d}\n", move.pair.x + 1, (int)move.pair.facing);
}

const Command suggest_command = {
    .name = "suggest",
    .usage = "--queue RG,BY [--time-ms N] FILE",
    .summary = "Chooses where a pair should go to build a great Tsu chain.",
    .options = {"queue", "time-ms"},
    .operand = "a FILE",
    .run = run,
};
