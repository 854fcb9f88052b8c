#include "win32/screens/rivals.h"

void rivals_start(Rivals *rivals, const Setup *setup)
{
    rivals_stop(rivals);
    for (int side = 0; side < modes[setup->mode].side_count; side++) {
        const Side *const own = &setup->sides[side];
        if (own->cpu_level)
            rivals->pilots[rivals->count++] = pilot_start(side, own->cpu_level);
    }
}

void rivals_stop(Rivals *rivals)
{
    while (rivals->count > 0)
        thought_close(&rivals->thoughts[--rivals->count]);
}

/* Hands out questions and collects answers. Returns the pilot that is due first, or NULL. */
static Pilot *next_to_act(Rivals *rivals, const Match *match)
{
    Pilot *first = NULL;
    for (int i = 0; i < rivals->count; i++) {
        Pilot *const pilot = &rivals->pilots[i];
        Move move;
        if (pilot_wants_move(pilot, match))
            thought_begin(&rivals->thoughts[i], match, pilot->side, pilot->level);
        else if (thought_take(&rivals->thoughts[i], &move))
            pilot_take(pilot, move);
        if (pilot_deadline(pilot, match) < (first ? pilot_deadline(first, match) : NEVER))
            first = pilot;
    }
    return first;
}

void rivals_tick(Rivals *rivals, Session *session, WallMillis wall)
{
    const Match *const match = &session->match;
    while (session->state == SESSION_RUNNING && wall - session->wall <= LONG_GAP_MS) {
        Pilot *const pilot = next_to_act(rivals, match);
        const Millis wait = pilot ? pilot_deadline(pilot, match) - match->now : NEVER;
        if (wait > wall - session->wall)
            break;
        session_tick(session, session->wall + wait);
        Input inputs[PILOT_MOST_INPUTS];
        const int count = wait == 0 ? pilot_act(pilot, match, inputs) : 0;
        for (int i = 0; i < count; i++)
            session_button(session, inputs[i].side, inputs[i].button, inputs[i].down);
    }
    session_tick(session, wall);
}
