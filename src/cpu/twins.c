#include "twins.h"

static bool are_twins(const Side *a, const Side *b)
{
    return a != b && a->cpu_level && a->cpu_level == b->cpu_level && a->game == b->game &&
           !side_is_bot(a) && !side_is_bot(b);
}

static int twins_before(const Setup *setup, int side, int end)
{
    int count = 0;
    for (int other = 0; other < end; other++)
        count += are_twins(&setup->sides[side], &setup->sides[other]);
    return count;
}

bool has_twin(const Setup *setup, int side)
{
    return twins_before(setup, side, setup->side_count) > 0;
}

static int twin_count(const Setup *setup, int side)
{
    return 1 + twins_before(setup, side, setup->side_count);
}

/* The numbers rotate at random each round, so that no side always has the better opening. */
int twin_number(const Match *match, int side)
{
    const Setup *const setup = &match->setup;
    Random random = random_start(setup->seed + (uint32_t)match->round, STREAM_DECORATION);
    const int count = twin_count(setup, side);
    return (twins_before(setup, side, side) + random_below(&random, count)) % count;
}

static bool is_opening(const Play *play)
{
    int blocks = 0;
    if (play_family(play) == FAMILY_LINES) {
        for (int y = 0; y < BOARD_HEIGHT; y++)
            for (int x = 0; x < BOARD_WIDTH; x++)
                blocks += play->engine.lines.board.tiles[y][x] != TILE_NONE;
    } else {
        for (int x = 0; x < FIELD_WIDTH; x++)
            blocks += field_height(&play->engine.chains.field, x);
    }
    return blocks <= PIECE_CELLS;
}

/* The twins share out the columns while a field is all but empty: at the start, and again after an
 * all clear. Of two twins, one may use only even columns and the other only odd ones. The rule
 * lasts two pieces at least, since a twin that holds the first could later put it where the other
 * did. */
bool twin_may_use(const Match *match, int side, int leftmost_x)
{
    return !has_twin(&match->setup, side) || !is_opening(&match->plays[side]) ||
           leftmost_x % twin_count(&match->setup, side) == twin_number(match, side);
}
