/* What the tests of online play share. */
#pragma once

#include "support/check.h"
#include "support/party.h"

/* It is freed when the test ends, or when the next is made. */
Party *test_party(uint32_t seed, bool is_hosted);

/* Joins, and waits until the room has answered. */
Pc *test_join(Party *party, Hello hello, int delay_ms);

/* So many Lines players, in their first round, who place pieces sensibly. */
Party *test_match(int players, int delay_ms, bool is_hosted);

/* Hard drops until the side has lost. */
void test_top_out(Pc *pc);

/* Plays the PC's last replay to its end, and checks that it gives its stored result. */
Match verified_replay(const Pc *pc);

static inline OnlineMatch *match_of(Pc *pc)
{
    return &pc->client.match;
}

static inline bool is_over(Pc *pc)
{
    return match_of(pc)->phase == ONLINE_OVER;
}
