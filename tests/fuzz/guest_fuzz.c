/* The room may send a guest anything. The guest must come to no harm, and keep no bad replay. */
#include "party_fuzz.h"

static void attack(Party *party, Script *script, bool makes_up)
{
    Pc *const pc = &party->pcs[script_byte(script) % party->count];
    if (!makes_up)
        script_damage(script, &pc->down.bytes);
    else if (pc->peer)
        script_add_message(script, &pc->peer->unsent);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Party *const party = run_script(data, size, attack);
    for (int i = 0; i < party->count; i++) { /* as the window shows a roster */
        int ids[MOST_SIDES];
        const Setup setup = roster_setup(&party->pcs[i].client.roster, 0, ids);
        for (int side = 0; side < setup.side_count; side++)
            assert(setup.sides[side].team < setup.side_count);
    }
    party_free(party);
    return 0;
}
