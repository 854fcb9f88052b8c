#include "lines_count.h"
#include "lines_shapes.h"
#include "otoshimono/lines_reach.h"

static uint64_t count_from(const BitStack *stack, const Tile *queue, int length);

static uint64_t count_after(BitStack stack, PieceSpot spot, const Tile *queue, int length)
{
    stack_place(&stack, spot);
    return count_from(&stack, queue, length);
}

/* Nearly all the work is on the last piece. It is counted after several landings at once, but
 * those that clear a line or lie too high are counted one by one. */
static uint64_t count_last(const BitStack *stack, const Landing *landings, int count, Tile kind)
{
    enum { HALF = STACK_HEIGHT / 2 };
    StackBatch batch;
    for (int x = 0; x < BOARD_WIDTH; x++)
        batch.columns[x] = (BatchRows){0} + (uint16_t)(stack->columns[x] >> HALF);
    for (int lane = 0; lane < count; lane++) {
        const PieceSpot spot = landings[lane].spot;
        const Offset *const cells = spot_cells[spot.kind][spot.state];
#pragma GCC unroll 4
        for (int i = 0; i < PIECE_CELLS; i++)
            batch.columns[spot.x + cells[i].x][lane] |=
                (uint16_t)(row_bit(spot.y + cells[i].y) >> HALF);
    }
    BatchRows full = ~(BatchRows){0}, used = {0};
    for (int x = 0; x < BOARD_WIDTH; x++) {
        full &= batch.columns[x];
        used |= batch.columns[x];
    }
    const BatchRows is_special = (BatchRows)((full | used << BATCH_MOST_HEIGHT) != 0);
    const BatchRows is_unused = (BatchRows)((BatchRows){0, 1, 2, 3, 4, 5, 6, 7} >= (uint16_t)count);
    for (int x = 0; x < BOARD_WIDTH; x++)
        batch.columns[x] |= is_special | is_unused;
    uint64_t total = (uint64_t)batch_count_landings(&batch, kind);
    for (int lane = 0; lane < count; lane++)
        if (is_special[lane])
            total += count_after(*stack, landings[lane].spot, &kind, 1);
    return total;
}

static uint64_t count_from(const BitStack *stack, const Tile *queue, int length)
{
    const int height = stack_height(stack);
    if (height > STACK_EXACT_HEIGHT) {
        const Board board = stack_board(stack);
        return placements_count(&board, queue, length);
    }
    if (height > ENTRY_Y && !stack_fits(stack, spot_at(queue[0], 0, ENTRY_X, ENTRY_Y)))
        return 0;
    Landings found;
    landings_find(&found, stack, queue[0], GRAVITY_LIGHT);
    if (length == 1)
        return (uint64_t)found.count;
    uint64_t total = 0;
    if (length == 2 && height <= BATCH_MOST_HEIGHT)
        for (int i = 0; i < found.count; i += BATCH_STACKS)
            total += count_last(stack, found.items + i, min_int(found.count - i, BATCH_STACKS),
                                queue[1]);
    else
        for (int i = 0; i < found.count; i++)
            total += count_after(*stack, found.items[i].spot, queue + 1, length - 1);
    return total;
}

uint64_t lines_perft(const Board *board, const Tile *queue, int length)
{
    Board overflow = *board;
    board_remove_rows(&overflow, (UINT64_C(1) << STACK_HEIGHT) - 1);
    if (!board_is_empty(&overflow))
        return placements_count(board, queue, length);
    const BitStack stack = stack_of(board);
    return count_from(&stack, queue, length);
}
