#include "otoshimono/random.h"
#include "support/check.h"

#include <stdlib.h>

TEST(random_follows_the_published_splitmix64_sequence)
{
    Random random = random_start(0, STREAM_PIECES);
    CHECK_EQUAL(random_next(&random), 0xE220A839);
    CHECK_EQUAL(random_next(&random), 0x6E789E6A);
}

TEST(random_streams_of_one_seed_differ)
{
    Random pieces = random_start(7, STREAM_PIECES), garbage = random_start(7, STREAM_GARBAGE);
    CHECK(random_next(&pieces) != random_next(&garbage));
}

TEST(random_shuffle_gives_each_order_equally_often)
{
    Random random = random_start(1, STREAM_PIECES);
    int seen[3][3] = {0};
    for (int i = 0; i < 60000; i++) {
        uint8_t items[] = {0, 1, 2};
        random_shuffle(&random, items, COUNT_OF(items));
        seen[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            CHECK(first == second || abs(seen[first][second] - 10000) < 400);
}
