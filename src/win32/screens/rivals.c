#include "win32/screens/rivals.h"

#include "win32/system/files.h"
#include "win32/system/notice.h"

enum { NODES_BETWEEN_CHECKS = 2000 };

static void CALLBACK think(PTP_CALLBACK_INSTANCE instance, void *context, PTP_WORK work)
{
    (void)instance, (void)work;
    Thought *const thought = context;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    thinker_begin(thought->thinker, &thought->match, thought->side, thought->level);
    while (!thought->cancelled && !thinker_think(thought->thinker, NODES_BETWEEN_CHECKS)) {
    }
    thought->move = thinker_move(thought->thinker);
    thought->ready = true;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_NORMAL);
}

static void cancel(Thought *thought)
{
    thought->cancelled = true;
    if (thought->work)
        WaitForThreadpoolWorkCallbacks(thought->work, TRUE);
    thought->cancelled = thought->ready = false;
}

bool thought_open(Thought *thought, Family family)
{
    thought->thinker = thinker_new(family);
    thought->work = CreateThreadpoolWork(think, thought, NULL);
    if (thought->thinker && thought->work)
        return true;
    thought_close(thought);
    notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
    return false;
}

void thought_close(Thought *thought)
{
    cancel(thought);
    if (thought->work)
        CloseThreadpoolWork(thought->work);
    thinker_free(thought->thinker);
    thought->work = NULL;
    thought->thinker = NULL;
}

void thought_begin(Thought *thought, const Match *match, int side, int level)
{
    cancel(thought);
    thought->match = *match;
    thought->side = side;
    thought->level = level;
    SubmitThreadpoolWork(thought->work);
}

bool thought_take(Thought *thought, Move *move)
{
    if (!atomic_exchange(&thought->ready, false))
        return false;
    *move = thought->move;
    return true;
}

void rivals_start(Rivals *rivals, const Setup *setup)
{
    rivals_stop(rivals);
    for (int side = 0; side < modes[setup->mode].side_count; side++) {
        const Side *const own = &setup->sides[side];
        if (own->cpu_level &&
            thought_open(&rivals->thoughts[rivals->count], games[own->game].family))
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
