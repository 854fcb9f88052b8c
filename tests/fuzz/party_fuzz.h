/* What the fuzzers of a room and of a guest share. The input is a script: things that honest
 * members do, and between them what the attacker does to one connection. */
#pragma once

#include "fuzz.h"

#include "support/party.h"

typedef struct {
    const uint8_t *at, *end;
} Script;

static inline uint8_t script_byte(Script *script)
{
    return script->at < script->end ? *script->at++ : 0;
}

/* A message with a right length, and any fields. */
static inline void script_add_message(Script *script, Fifo *out)
{
    const uint8_t size = script_byte(script);
    fifo_add(out, (uint8_t[]){size, 0}, 2);
    for (int i = 0; i < size; i++)
        fifo_add(out, &(uint8_t){script_byte(script)}, 1);
}

/* Changes one byte of a real message, which reaches further than any that is made up. */
static inline void script_damage(Script *script, Fifo *bytes)
{
    const size_t high = script_byte(script), place = high << 8 | script_byte(script);
    if (fifo_size(bytes) > 0)
        bytes->bytes[bytes->begin + place % fifo_size(bytes)] = script_byte(script);
}

static inline void act_honestly(Party *party, Script *script, int action)
{
    Pc *const pc = &party->pcs[script_byte(script) % party->count];
    Client *const client = &pc->client;
    const uint8_t value = script_byte(script);
    const Hello hello = party_hello((GameId)(value % GAME_COUNT), (Wish)(value / 8 % 3));
    if (action == 0)
        party_run(party, value < 250 ? PARTY_STEP_MS * (1 + value % 8) : 2500);
    else if (action == 1)
        for (int i = 0; i < party->count; i++)
            client_set_ready(&party->pcs[i].client, true);
    else if (action == 2)
        client_set_profile(client, &hello.profile, value & 4);
    else if (action == 3)
        pc_cut(pc, 10 * value);
    else if (action == 4 && party->count < 6)
        party_join(party, &hello, PARTY_STEP_MS);
    else if (action == 5)
        for (int i = 0; i <= value / BUTTON_COUNT; i++)
            pc_tap(pc, (Button)(value % BUTTON_COUNT));
}

static inline void check_replay(const Pc *pc)
{
    Replay replay;
    Match match;
    if (pc->matches_ended == 0)
        return;
    const bool verifies =
        replay_decode(pc->replay, &replay) == STORED_OK && replay_verify(&replay, &match);
    assert(verifies);
    replay_free(&replay);
}

enum { HONEST_ACTIONS = 6, ATTACKS = 2, LONGEST_SCRIPT_BYTES = 256, LONGEST_SCRIPT_MS = 40000 };

/* The caller frees the party. Every replay that anyone was given must verify. */
static inline Party *run_script(const uint8_t *data, size_t size,
                                void (*attack)(Party *party, Script *script, bool makes_up))
{
    Script script = {data, data + (size < LONGEST_SCRIPT_BYTES ? size : LONGEST_SCRIPT_BYTES)};
    const uint8_t start = script_byte(&script);
    Party *const party = party_new(0, start & 1);
    for (int i = 0; i < 3; i++) {
        Hello hello = party_hello((GameId)i, WISH_TO_PLAY);
        hello.rules.rounds_to_win = 2;
        party_join(party, &hello, PARTY_STEP_MS);
        party_run(party, 100);
    }
    if (start & 2)
        party_start_match(party);
    for (const WallMillis began = party->now;
         script.at < script.end && party->now - began < LONGEST_SCRIPT_MS;) {
        const int action = script_byte(&script) % (HONEST_ACTIONS + ATTACKS);
        if (action < HONEST_ACTIONS)
            act_honestly(party, &script, action);
        else
            attack(party, &script, action == HONEST_ACTIONS);
    }
    party_run(party, 200);
    server_close(party->server);
    party_run(party, 100);
    for (int i = 0; i < party->count; i++)
        check_replay(&party->pcs[i]);
    return party;
}
