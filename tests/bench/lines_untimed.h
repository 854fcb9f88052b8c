/* Lines without a clock: five previews, hold, and garbage that comes
 * unannounced in bursts of one to four lines. The trainer and the strength bench share it. */
#pragma once

#include "../../src/cpu/lines_search.h"

#include <string.h>

enum { UNTIMED_QUEUE = 6 };

typedef struct {
    LinesPosition position;
    Tile queue[UNTIMED_QUEUE];
    Bag bag;
    Random random;
    int pressure_percent; /* garbage lines for a hundred pieces */
    int incoming;
    uint8_t holes[64];
} UntimedGame;

static inline UntimedGame untimed_start(uint32_t seed, int pressure_percent)
{
    UntimedGame game = {.bag.random = random_start(seed, STREAM_PIECES),
                        .random = random_start(seed, STREAM_GARBAGE),
                        .pressure_percent = pressure_percent};
    game.position.spare = bag_next(&game.bag);
    for (int i = 0; i < UNTIMED_QUEUE; i++)
        game.queue[i] = bag_next(&game.bag);
    return game;
}

/* The queue as it is known to a player who sees its first `shown` pieces. */
static inline PieceQueue untimed_queue(const UntimedGame *game, int shown)
{
    return queue_seen(game->queue, UNTIMED_QUEUE, shown, bag_kinds(&game->bag));
}

static inline void untimed_prepare_search(const UntimedGame *game, LinesSearchInput *input)
{
    input->position = game->position;
    input->queue = untimed_queue(game, UNTIMED_QUEUE);
    input->under_fire = game->pressure_percent > 0;
    lines_search_allow_all_moves(input);
}

static inline LinesOutcome untimed_play(UntimedGame *game, Landing landing)
{
    const LinesOutcome outcome =
        position_play(&game->position, landing, game->queue[0], &(SearchRules){0});
    memmove(game->queue, game->queue + 1, (UNTIMED_QUEUE - 1) * sizeof *game->queue);
    game->queue[UNTIMED_QUEUE - 1] = bag_next(&game->bag);
    return outcome;
}

/* After a piece: more garbage may be queued, and then some is cancelled or rises. */
static inline void untimed_move_garbage(UntimedGame *game, LinesOutcome outcome)
{
    if (random_below(&game->random, 250) < game->pressure_percent) {
        const int hole = random_below(&game->random, BOARD_WIDTH);
        for (int n = random_below(&game->random, 4); n >= 0; n--)
            if (game->incoming < COUNT_OF(game->holes))
                game->holes[game->incoming++] = (uint8_t)hole;
    }
    const int gone = min_int(game->incoming, outcome.lines ? outcome.attack : MOST_RISING_LINES);
    RowMask *const columns = game->position.stack.columns;
    for (int i = 0; i < gone && !outcome.lines; i++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            columns[x] = columns[x] >> 1 | (x == game->holes[i] ? 0 : row_bit(0));
    game->incoming -= gone;
    memmove(game->holes, game->holes + gone, (size_t)game->incoming);
}
