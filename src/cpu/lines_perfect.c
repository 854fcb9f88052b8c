#include "lines_perfect.h"

#include <string.h>

/* The lowest rows of a column, as the lowest bits. */
static unsigned low_rows(RowMask column, int rows)
{
    return column >> (STACK_HEIGHT - rows);
}

static int cells_in(unsigned rows)
{
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3};
    return counts[rows & 7] + counts[rows >> 3];
}

int perfect_pieces_for(const BitStack *stack, int rows)
{
    if (stack_height(stack) > rows)
        return 0;
    int empty = rows * BOARD_WIDTH;
    for (int x = 0; x < BOARD_WIDTH; x++)
        empty -= cells_in(low_rows(stack->columns[x], rows));
    return empty % PIECE_CELLS ? 0 : empty / PIECE_CELLS;
}

/* No piece can lie across two columns that have a block in every row between them, so the empty
 * cells to their left must make whole pieces. */
static bool is_split_unevenly(const BitStack *stack, int rows)
{
    int empty = 0;
    for (int x = 0; x + 1 < BOARD_WIDTH; x++) {
        empty += rows - cells_in(low_rows(stack->columns[x], rows));
        const unsigned blocked = low_rows(stack->columns[x] | stack->columns[x + 1], rows);
        if (blocked == (1U << rows) - 1 && empty % PIECE_CELLS)
            return true;
    }
    return false;
}

/* Finds a position's place in the table of failures. The key need not hold the rows that are left
 * to clear, since the cells and the pieces used decide those. */
static uint64_t *failure_slot(PerfectSearch *search, const LinesPosition *position, int used,
                              uint64_t *key)
{
    *key = position->spare;
    for (int x = 0; x < BOARD_WIDTH; x++)
        *key = *key << PERFECT_MOST_ROWS | low_rows(position->stack.columns[x], PERFECT_MOST_ROWS);
    *key = *key * UINT64_C(0x9E3779B97F4A7C15) + (uint64_t)used;
    return &search->failures[*key >> (64 - PERFECT_FAILURE_BITS)];
}

static bool clears_after(PerfectSearch *search, LinesPosition position, Landing landing, int used,
                         int rows)
{
    rows -=
        position_play(&position, landing, queue_kind_at(search->queue, used), search->rules).lines;
    search->moves[used++] = landing;
    if (position.lift > 0 || stack_height(&position.stack) > rows)
        return false;
    if (rows == 0)
        return true;
    if (is_split_unevenly(&position.stack, rows))
        return false;
    uint64_t key;
    uint64_t *const failure = failure_slot(search, &position, used, &key);
    if (*failure == key || search->nodes_left-- <= 0)
        return false;
    const Tile kinds[] = {position.spare, queue_kind_at(search->queue, used)};
    for (int k = 0; k < (kinds[1] == TILE_NONE || kinds[0] == kinds[1] ? 1 : 2); k++) {
        Landings found;
        landings_find_under(&found, &position.stack, kinds[k], &search->rules->landing);
        for (const Landing *next = found.items; next < found.items + found.count; next++)
            if (next->spot.y < rows && clears_after(search, position, *next, used, rows))
                return true;
    }
    *failure = key;
    return false;
}

bool perfect_aim(PerfectSearch *search, const LinesPosition *position, int rows, int most_pieces)
{
    search->rows = rows;
    search->pieces = perfect_pieces_for(&position->stack, rows);
    if (search->pieces == 0 || search->pieces > most_pieces)
        return false;
    memset(search->failures, 0, sizeof search->failures);
    return true;
}

bool perfect_follows(PerfectSearch *search, const LinesPosition *position, Landing first)
{
    return clears_after(search, *position, first, 0, search->rows);
}
