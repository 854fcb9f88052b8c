/* Text that reads as a pattern can be drawn from, and lists queues that are all different. */
#include "fuzz.h"

#include "otoshimono/pattern.h"

enum { MOST_LISTED = 200, CUT_LENGTH = 4 };

static bool is_listed(Tile listed[][CUT_LENGTH], int count, const Tile *queue, int length)
{
    for (int i = 0; i < count; i++)
        if (memcmp(listed[i], queue, (size_t)length) == 0)
            return true;
    return false;
}

static void check_queues(const Pattern *pattern, const Tile *drawn)
{
    const int length = min_int(pattern->length, CUT_LENGTH), count = pattern_count(pattern, length);
    Tile listed[MOST_LISTED][CUT_LENGTH];
    for (int i = 0; i < min_int(count, MOST_LISTED); i++) {
        const bool is_new = pattern_queue(pattern, length, i, listed[i]);
        assert(is_new != is_listed(listed, i, listed[i], length));
    }
    assert(count > MOST_LISTED || is_listed(listed, count, drawn, length));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Pattern pattern;
    const PatternProblem problem = pattern_read(&pattern, (Text){(const char *)data, size});
    assert(problem.offset <= size);
    if (problem.fault != PATTERN_OK)
        return 0;
    assert(pattern.length > 0 && pattern_count(&pattern, pattern.length) > 0);
    Random random = random_start((uint32_t)size, STREAM_PIECES);
    Tile drawn[PATTERN_MOST_PIECES];
    pattern_draw(&pattern, &random, drawn);
    for (int i = 0; i < pattern.length; i++)
        assert(drawn[i] >= TILE_I && drawn[i] <= TILE_Z);
    check_queues(&pattern, drawn);
    return 0;
}
