/* The host, and the member after it, may send the room anything. The room must never say anything
 * that another member finds wrong, nor blame another for a fault. */
#include "party_fuzz.h"

enum { ATTACKERS = 2 };

static void attack(Party *party, Script *script, bool makes_up)
{
    Pc *const pc = &party->pcs[script_byte(script) % ATTACKERS];
    if (makes_up)
        script_add_message(script, &pc->client.unsent);
    else
        script_damage(script, &pc->up.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Party *const party = run_script(data, size, attack);
    for (int i = ATTACKERS; i < party->count; i++) {
        const Reason reason = party->pcs[i].client.reason;
        assert(reason < REASON_NOT_READING || reason > REASON_ANOTHERS_SEAT);
    }
    party_free(party);
    return 0;
}
