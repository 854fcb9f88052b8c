/* run: the sides of a session that a program plays. Each has a CpuController to press its buttons,
 * and a source for its moves. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/session.h"

/* Whatever chooses a side's moves outside the runner: the CPU on another thread, or an outside bot.
 * In the window, no function may wait. Until an answer comes, the piece falls by itself. */
typedef struct {
    /* A new question takes the place of one that is not yet answered. */
    void (*ask)(void *context, const Match *match, int side, int level);
    bool (*take)(void *context, Move *move); /* true once for each answer */
    void *context;
    /* For an outside bot, and otherwise NULL. It is called before each `take`. A fault loses the
     * side the round. */
    BotFault (*keep_up)(void *context, const Match *match);
} MoveSource;

typedef struct {
    CpuController controller;
    MoveSource source;
    MoveSearch *search; /* with no source, it thinks on the caller's thread with this */
} CpuPlayer;

/* It starts zeroed. */
typedef struct {
    CpuPlayer players[MOST_SIDES];
    int count;
} CpuPlayers;

/* The side plays at the pace of its cpu_level. `source` may be zeroed. False when memory runs
 * out. */
bool cpu_players_add(CpuPlayers *cpus, const Setup *setup, int side, MoveSource source);
void cpu_players_free(CpuPlayers *cpus);

/* Gives each side one turn: to ask for a move, take an answer, and press what is due. True if any
 * pressed something. A key may have brought a new piece, so the caller then calls again. */
bool cpu_players_act(CpuPlayers *cpus, Session *session);

/* The same without a session. `take` must apply each input to the match. */
typedef void InputTaker(void *context, Input input);
bool cpu_players_press(CpuPlayers *cpus, const Match *match, InputTaker *take, void *context);

/* When the next button is due, in the match's time, or NEVER. */
Millis cpu_players_deadline(const CpuPlayers *cpus, const Match *match);
