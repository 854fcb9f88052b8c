/* Lines without a clock, as a TBP referee plays it: five previews, hold, and garbage that comes
 * unannounced in bursts of one to four lines. The trainer and the strength bench share it. */
#pragma once

#include "../../src/cpu/lines_search.h"

#include <string.h>

enum { TABLE_QUEUE = 6 };

typedef struct {
    LinesPosition position;
    Tile queue[TABLE_QUEUE];
    Bag bag;
    Random random;
    int pressure_percent; /* garbage lines for a hundred pieces */
    int incoming;
    uint8_t holes[64];
} Table;

static inline Table table_start(uint32_t seed, int pressure_percent)
{
    Table table = {.bag.random = random_start(seed, STREAM_PIECES),
                   .random = random_start(seed, STREAM_GARBAGE),
                   .pressure_percent = pressure_percent};
    table.position.spare = bag_next(&table.bag);
    for (int i = 0; i < TABLE_QUEUE; i++)
        table.queue[i] = bag_next(&table.bag);
    return table;
}

/* The queue as it is known to a player who sees its first `shown` pieces. */
static inline PieceQueue table_queue(const Table *table, int shown)
{
    return queue_seen(table->queue, TABLE_QUEUE, shown, bag_kinds(&table->bag));
}

static inline void table_pose(const Table *table, LinesSearchInput *input)
{
    input->position = table->position;
    input->queue = table_queue(table, TABLE_QUEUE);
    input->under_fire = table->pressure_percent > 0;
    lines_search_allow_all_moves(input);
}

static inline LinesOutcome table_play(Table *table, Landing landing)
{
    const LinesOutcome outcome =
        position_play(&table->position, landing, table->queue[0], &(SearchRules){0});
    memmove(table->queue, table->queue + 1, (TABLE_QUEUE - 1) * sizeof *table->queue);
    table->queue[TABLE_QUEUE - 1] = bag_next(&table->bag);
    return outcome;
}

/* What the garbage does about the piece just played. */
static inline void table_rain(Table *table, LinesOutcome outcome)
{
    if (random_below(&table->random, 250) < table->pressure_percent) {
        const int hole = random_below(&table->random, BOARD_WIDTH);
        for (int n = random_below(&table->random, 4); n >= 0; n--)
            if (table->incoming < COUNT_OF(table->holes))
                table->holes[table->incoming++] = (uint8_t)hole;
    }
    const int gone = min_int(table->incoming, outcome.lines ? outcome.attack : MOST_RISING_LINES);
    RowMask *const columns = table->position.stack.columns;
    for (int i = 0; i < gone && !outcome.lines; i++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            columns[x] = columns[x] >> 1 | (x == table->holes[i] ? 0 : row_bit(0));
    table->incoming -= gone;
    memmove(table->holes, table->holes + gone, (size_t)table->incoming);
}
