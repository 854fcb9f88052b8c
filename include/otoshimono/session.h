/* play: a match being played in real time, and its recording. It maps a wall clock, which the
 * caller reads, to the match's own; the countdown and pauses lie outside that and leave no
 * trace. */
#pragma once

#include "otoshimono/replay.h"

enum {
    COUNTDOWN_BEATS = 3,
    COUNTDOWN_BEAT_MS = 500,
    /* A longer gap between ticks means that the PC slept or the window froze. The game then pauses
     * instead of catching up. */
    LONG_GAP_MS = 1000,
};

typedef int64_t WallMillis;

typedef enum { SESSION_COUNTDOWN, SESSION_RUNNING, SESSION_PAUSED, SESSION_OVER } SessionState;

typedef struct {
    Match match;
    Replay replay;
    Observer observer;
    SessionState state;
    WallMillis wall;
    Millis countdown_left;
    bool is_out_of_room;        /* it quit because nothing more could be recorded */
    ButtonSet down[MOST_SIDES]; /* physically, whether or not the match has been told */
} Session;

/* Both free what the session held before, so it must be zeroed or in use. */
void session_start(Session *session, const Setup *setup, WallMillis wall, Observer observer);

/* Takes over an unfinished replay, paused where that stopped. False, with nothing changed, when
 * playing it again does not give the result that it states. */
bool session_continue(Session *session, Replay *saved, Observer observer);

void session_tick(Session *session, WallMillis wall);

/* Acts at the time of the last tick. If the button is already held by another key, it is released
 * and pressed again. */
void session_button(Session *session, int side, Button button, bool down);

/* The same for an input that is exactly as it should be recorded, such as the CPU's. It is at the
 * match's present. */
void session_input(Session *session, Input input);

/* Lets go of all that one side holds. */
void session_release(Session *session, int side);

/* Releases every button, since their real releases may go to another window. */
void session_pause(Session *session);
void session_resume(Session *session, WallMillis wall, bool after_countdown);
void session_quit(Session *session);

/* The recording so far, with its result brought up to date. */
Replay *session_replay(Session *session);

/* The buttons that act if they are already down as a countdown ends. */
ButtonSet buttons_at_start(const Match *match, int side);
