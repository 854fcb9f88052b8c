#include "win32/screens/rivals.h"

void rivals_start(Rivals *rivals, const Setup *setup)
{
    rivals_stop(rivals);
    for (int side = 0; side < modes[setup->mode].side_count; side++) {
        const Side *const own = &setup->sides[side];
        if (own->cpu_level)
            rivals->controllers[rivals->count++] = controller_start(side, own->cpu_level);
    }
}

void rivals_stop(Rivals *rivals)
{
    while (rivals->count > 0)
        thought_close(&rivals->thoughts[--rivals->count]);
}

/* Hands out questions and collects answers. Returns the controller that is due first, or NULL. */
static CpuController *next_to_act(Rivals *rivals, const Match *match)
{
    CpuController *first = NULL;
    for (int i = 0; i < rivals->count; i++) {
        CpuController *const controller = &rivals->controllers[i];
        Move move;
        if (controller_wants_move(controller, match))
            thought_begin(&rivals->thoughts[i], match, controller->side, controller->level);
        else if (thought_take(&rivals->thoughts[i], &move))
            controller_take(controller, move);
        if (controller_deadline(controller, match) <
            (first ? controller_deadline(first, match) : NEVER))
            first = controller;
    }
    return first;
}

void rivals_tick(Rivals *rivals, Session *session, WallMillis wall)
{
    const Match *const match = &session->match;
    while (session->state == SESSION_RUNNING && wall - session->wall <= LONG_GAP_MS) {
        CpuController *const controller = next_to_act(rivals, match);
        const Millis wait =
            controller ? controller_deadline(controller, match) - match->now : NEVER;
        if (wait > wall - session->wall)
            break;
        session_tick(session, session->wall + wait);
        Input inputs[CONTROLLER_MOST_INPUTS];
        const int count = wait == 0 ? controller_act(controller, match, inputs) : 0;
        for (int i = 0; i < count; i++)
            session_button(session, inputs[i].side, inputs[i].button, inputs[i].down);
    }
    session_tick(session, wall);
}
