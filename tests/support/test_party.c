#include "support/test_party.h"

static Party *current;

static void free_current(void)
{
    if (current)
        party_free(current);
    current = NULL;
}

Party *test_party(uint32_t seed, bool is_hosted)
{
    if (!current)
        check_on_end(free_current);
    free_current();
    return current = party_new(seed, is_hosted);
}

Pc *test_join(Party *party, Hello hello, int delay_ms)
{
    Pc *const pc = party_join(party, &hello, delay_ms);
    CHECK(PARTY_UNTIL(party, pc->client.state != CLIENT_CONNECTING, 15000));
    party_run(party, 2 * delay_ms + 100);
    return pc;
}

Party *test_match(int players, int delay_ms, bool is_hosted)
{
    Party *const party = test_party(1, is_hosted);
    for (int i = 0; i < players; i++) {
        Pc *const pc = test_join(party, party_hello(GAME_LINES, WISH_TO_PLAY), delay_ms);
        pc->hands = HANDS_SENSIBLE;
        pc->piece_every_ms = 1500;
    }
    CHECK(party_start_match(party));
    return party;
}

void test_top_out(Pc *pc)
{
    const Play *const play = &match_of(pc)->shown.plays[online_match_own_side(match_of(pc))];
    pc->hands = HANDS_IDLE;
    for (int steps = 0; !play_is_over(play); steps++) {
        CHECK(steps < 10000);
        pc_tap(pc, BUTTON_HARD_DROP);
        party_step(pc->party);
    }
}

Match verified_replay(const Pc *pc)
{
    Replay replay;
    Match match;
    CHECK_EQUAL(replay_decode(pc->replay, &replay), STORED_OK);
    const bool is_faithful = replay_verify(&replay, &match);
    replay_free(&replay);
    CHECK(is_faithful);
    return match;
}
