/* run: a game from its countdown to what follows its end. The window, its demonstration and the
 * console tool all play through this. The runner decides when the CPU presses, when the game is
 * saved and when it is done with. Its host owns the clock, the threads and the files. */
#pragma once

#include "otoshimono/cpu_players.h"

enum {
    SAVE_EVERY_MS = 2000,
    ENDING_SHOWN_MS = 2200,
    ENDING_UNSKIPPED_MS = 700, /* a player who is still tapping must not skip the ending unseen */
};

typedef enum {
    PLAYER_PERSON, /* at this PC, through runner_button */
    PLAYER_CPU,    /* the game's own, or an outside bot: that is up to its MoveSource */
} PlayerKind;

/* What the runner tells its host. Any of the functions may be NULL. */
typedef struct {
    void (*count_down)(void *context, int beat); /* 3, 2 and 1, and 0 as play starts */
    /* A new game's first piece is placed. Before that it may be a mistake, and is never saved. */
    void (*begun)(void *context);
    void (*save)(void *context, Replay *so_far);
    void (*ended)(void *context, Replay *whole);
    /* What follows the end, once that has been shown. It may close the runner. */
    void (*finished)(void *context);
    void *context;
} RunnerHost;

typedef struct {
    PlayerKind players[MOST_SIDES];
    MoveSource sources[MOST_SIDES]; /* for PLAYER_CPU. If zeroed, runner_tick does its thinking. */
    bool may_pause;                 /* if not, a gap in the clock is caught up */
    int most_pieces;                /* it quits when side 0 has placed so many. 0: no limit. */
    Observer observer;
    RunnerHost host;
} RunnerPlan;

typedef struct {
    Session session;
    RunnerPlan plan;
    CpuPlayers cpus;
    int beat; /* of the countdown, or 0 */
    bool has_begun, has_ended, has_finished;
    Millis saved_at;
    int saved_inputs;
    Millis since_end;
    Millis celebration_ms; /* the end is shown this much longer. The host sets it, in `ended`. */
} Runner;

/* A plan with the setup's people and CPUs, for a game that may pause. */
RunnerPlan runner_plan(const Setup *setup);

/* A game with several people starts paused, so that they can find their keys. False when memory
 * runs out. */
bool runner_start(Runner *runner, const Setup *setup, const RunnerPlan *plan, WallMillis wall);

typedef enum { CONTINUE_OK, CONTINUE_DIFFERS, CONTINUE_NO_MEMORY } ContinueStatus;

/* Takes a saved game over, paused. One that does not play back to its stated result is refused,
 * since saving it again would write over what the player had. */
ContinueStatus runner_continue(Runner *runner, Replay *saved, const RunnerPlan *plan);

/* Saves a game that is under way, and frees the runner. It is safe after a failed start. */
void runner_close(Runner *runner);

/* Plays on to this time, with each CPU's buttons at the very millisecond that it means them. */
void runner_tick(Runner *runner, WallMillis wall);

/* At the time of the last tick. A CPU's side ignores it. */
void runner_button(Runner *runner, int side, Button button, bool down);

/* For the pause key, and for whenever keys may be lost. A game that may not pause goes on, with the
 * buttons of the people at this PC released. */
void runner_pause(Runner *runner);

/* Play goes on after a countdown, so that hands can get back to the keys. */
void runner_resume(Runner *runner, WallMillis wall);

void runner_quit(Runner *runner);

/* Goes on to what follows the end, unless the game has only just ended. */
void runner_skip_ending(Runner *runner);

static inline bool runner_is_paused(const Runner *runner)
{
    return runner->session.state == SESSION_PAUSED;
}

/* Plays replay->setup, whose sides are all CPUs, as fast as it can, and records it. It quits once
 * the first side has placed `most_pieces`. False when memory runs out. */
bool selfplay(Replay *replay, int most_pieces, Match *final);

/* The same, where the second side's moves come from `source`. */
bool selfplay_against(Replay *replay, int most_pieces, MoveSource source, Match *final);
