#include "cli.h"

#include "otoshimono/lines_stack.h"

#include <inttypes.h>

enum { LONGEST_QUEUE = 8 };

static void run(const Arguments *arguments)
{
    const Text letters = text_trimmed(text_of(arguments->operand));
    if (letters.length < 1 || letters.length > LONGEST_QUEUE)
        fail_input("the queue has %zu pieces, and must have 1 to %d", letters.length,
                   LONGEST_QUEUE);
    Tile queue[LONGEST_QUEUE];
    for (size_t i = 0; i < letters.length; i++) {
        queue[i] = piece_kind_named(letters.start[i]);
        if (queue[i] == TILE_NONE)
            fail_input("piece %zu of the queue \"%s\" is not one of IJLOSTZ", i + 1,
                       arguments->operand);
    }
    Board board = {0};
    const char *const path = option_text(arguments, "board");
    if (path)
        input_read_grid(path, &board_format, (uint8_t *)board.tiles);
    printf("{\"nodes\":%" PRIu64 "}\n", lines_perft(&board, queue, (int)letters.length));
}

const Command perft_command = {
    .name = "perft",
    .usage = "QUEUE [--board FILE]",
    .summary = "Counts the ways to place a queue of tetrominoes, such as IOL, in order.",
    .options = {"board"},
    .operand = "a QUEUE",
    .run = run,
};
