#include "otoshimono/lines_reach.h"
#include "otoshimono/lines_stack.h"

static uint64_t count_from(const BitStack *stack, const Tile *queue, int length)
{
    const int height = stack_height(stack);
    if (height > STACK_EXACT_HEIGHT) {
        const Board board = stack_board(stack);
        return placements_count(&board, queue, length);
    }
    if (height > ENTRY_Y && !stack_fits(stack, spot_at(queue[0], 0, ENTRY_X, ENTRY_Y)))
        return 0;
    if (length == 1)
        return (uint64_t)landings_count(stack, queue[0]);
    Landings found;
    landings_find(&found, stack, queue[0], GRAVITY_LIGHT);
    uint64_t total = 0;
    for (int i = 0; i < found.count; i++) {
        BitStack after = *stack;
        stack_place(&after, found.items[i].spot);
        total += count_from(&after, queue + 1, length - 1);
    }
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
