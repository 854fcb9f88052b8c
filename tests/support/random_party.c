#include "otoshimono/presets.h"
#include "support/party.h"

#include <stdlib.h>
#include <string.h>

/* Trouble comes about once in so many steps of each line. From WILD_FROM_MS on, players press at
 * random, so that every match ends. */
enum { TROUBLE_ONE_IN = 2500, WILD_FROM_MS = 25000, LONGEST_PARTY_MS = 30 * 60 * 1000 };

static Pc *join_at_random(Party *party, Hello hello)
{
    Random *const random = &party->random;
    const int slowest_ms = random_below(random, 2) ? 500 : 40;
    Pc *const pc = party_join(party, &hello, random_below(random, slowest_ms * 4 / 5));
    pc->jitter_ms = random_below(random, slowest_ms / 5);
    pc->hands = random_below(random, 8) ? HANDS_SENSIBLE : HANDS_WILD;
    pc->piece_every_ms = 100 + random_below(random, 400);
    return pc;
}

/* The seed counts through every pairing of games for the first two players. */
static void gather(Party *party, uint32_t seed)
{
    Random *const random = &party->random;
    const int players = random_below(random, 3) ? 2 : 3 + random_below(random, 2);
    for (int i = 0; i < players; i++, seed /= GAME_COUNT) {
        Hello hello = party_hello((GameId)(seed % GAME_COUNT), WISH_TO_PLAY);
        hello.rules.rounds_to_win = 1 + random_below(random, 2);
        if (random_below(random, 2)) {
            Settings league = settings_default();
            preset_apply(PRESET_LEAGUE, league.values);
            memcpy(hello.rules.values, league.values, sizeof hello.rules.values);
        }
        const Pc *const pc = join_at_random(party, hello);
        (void)PARTY_UNTIL(party, client_self(&pc->client), 5000);
    }
    party_run(party, 1200);
    Client *const host = &party->pcs[0].client;
    const bool has_teams = players > 2 && random_below(random, 2);
    for (int i = 0; i < players; i++)
        client_set_terms(host, host->roster.members[i].id,
                         (Terms){has_teams ? i % 2 : i, random_below(random, 3) ? 100 : 150,
                                 .speed_percent = 100});
}

/* A line is left alone for a while after trouble, so that nobody is away for long enough to
 * forfeit. */
static void make_trouble(Party *party, Pc *pc)
{
    Random *const random = &party->random;
    const WallMillis calm_since =
        pc->cut_until > pc->stalled_until ? pc->cut_until : pc->stalled_until;
    if (party->now < calm_since + 8000 || !client_self(&pc->client) ||
        random_below(random, TROUBLE_ONE_IN) != 0)
        return;
    const Millis length = random_below(random, 10000);
    if (random_below(random, 2))
        pc_cut(pc, length);
    else
        pc->stalled_until = party->now + length;
}

static bool all_have_finished(const Party *party)
{
    for (const Pc *pc = party->pcs; pc < party->pcs + party->count; pc++) {
        const OnlinePhase phase = pc->client.match.phase;
        const bool came_too_late = phase == ONLINE_NO_MATCH && client_self(&pc->client);
        if (pc->client.state != CLIENT_ENDED && phase != ONLINE_OVER && !came_too_late)
            return false;
    }
    return true;
}

static void play_out(Party *party)
{
    const WallMillis began = party->now;
    int watchers_left = random_below(&party->random, 3);
    while (!all_have_finished(party) && party->now - began < LONGEST_PARTY_MS) {
        party_step(party);
        for (Pc *pc = party->pcs; pc < party->pcs + party->count; pc++) {
            make_trouble(party, pc);
            if (party->now - began > WILD_FROM_MS) {
                pc->hands = HANDS_WILD;
                pc->piece_every_ms = 30;
            }
        }
        if (watchers_left > 0 && random_below(&party->random, 800) == 0) {
            join_at_random(party, party_hello(GAME_LINES, WISH_TO_WATCH));
            watchers_left--;
        }
    }
}

static const char *fault_of_copy(const Pc *pc, const Pc *first)
{
    const OnlineMatch *const match = &pc->client.match;
    const Match *const settled = &first->client.match.referee.settled;
    if (pc->client.state == CLIENT_ENDED)
        return "someone was dropped";
    if (match->phase == ONLINE_NO_MATCH)
        return NULL;
    if (match->phase != ONLINE_OVER || match->shown.ending != ENDING_GOAL)
        return "the match has no winner";
    if (match->shown.winning_team != settled->winning_team)
        return "two screens name different winners";
    if (pc->replay.size != first->replay.size ||
        memcmp(pc->replay.data, first->replay.data, pc->replay.size) != 0)
        return "two replays differ";
    for (int side = 0; side < settled->setup.side_count; side++) {
        if (match->forfeits[side])
            return "someone forfeited";
        /* A side that lost has stopped, so its own PC and the referee end in the same state. */
        if (play_is_over(&settled->plays[side]) &&
            side_hash(&match->referee.sides[side].play) != side_hash(&settled->plays[side]))
            return "a stream and the settled match differ";
    }
    return NULL;
}

static const char *fault_of_replay(const Pc *pc)
{
    const Match *const settled = &pc->client.match.referee.settled;
    Replay replay;
    Match match;
    if (replay_decode(pc->replay, &replay) != STORED_OK)
        return "the replay does not open";
    bool agrees = replay_verify(&replay, &match);
    for (int side = 0; side < match.setup.side_count; side++)
        agrees &= side_hash(&match.plays[side]) == side_hash(&settled->plays[side]);
    replay_free(&replay);
    return agrees ? NULL : "the replay does not verify";
}

const char *random_party_fault(uint32_t seed)
{
    Party *const party = party_new(seed, seed % 2);
    gather(party, seed);
    const char *fault = party_start_match(party) ? NULL : "the match did not start";
    if (!fault)
        play_out(party);
    for (int i = 0; i < party->count && !fault; i++)
        fault = fault_of_copy(&party->pcs[i], &party->pcs[0]);
    if (!fault)
        fault = fault_of_replay(&party->pcs[0]);
    party_free(party);
    return fault;
}
