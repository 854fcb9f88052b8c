/* The CPU sides of a session. Each thinks on a thread of the pool, on its own copy of the match, so
 * no key or frame ever waits for it. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/session.h"

#include <stdatomic.h>
#include <windows.h>

typedef struct {
    Thinker *thinker;
    PTP_WORK work;
    Match match;
    int side, level;
    Move move;
    atomic_bool cancelled, ready;
} Thought;

/* False when memory runs out. A Thought must stay where it is until it is closed. */
bool thought_open(Thought *thought, Family family);
void thought_close(Thought *thought);

/* Drops any thinking that is under way. */
void thought_begin(Thought *thought, const Match *match, int side, int level);

/* True once for each thought_begin, when its move is ready. */
bool thought_take(Thought *thought, Move *move);

typedef struct {
    Pilot pilots[MOST_SIDES];
    Thought thoughts[MOST_SIDES];
    int count;
} Rivals;

/* On Rivals that are zeroed or in use. */
void rivals_start(Rivals *rivals, const Setup *setup);
void rivals_stop(Rivals *rivals);

/* As session_tick, with each CPU's buttons at the very millisecond that it means them. */
void rivals_tick(Rivals *rivals, Session *session, WallMillis wall);
