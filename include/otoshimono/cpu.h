/* cpu: the CPU player. A Thinker chooses where the piece in hand should go, and a Pilot takes it
 * there with the buttons that a person has, so the CPU's games are ordinary replays.
 *
 * Neither has a clock or a thread. A front end may run a Thinker on a thread of its own; with a
 * budget in nodes the same position always gives the same move. */
#pragma once

#include "otoshimono/replay.h"

typedef union {
    struct {
        int x; /* of the axis */
        ChildSide side;
    } pair;
    struct {
        Piece piece; /* at rest. When its kind is not the one in hand, hold comes first. */
        Spin spin;
        Millis key; /* the time between keys, which decides what gravity leaves within reach */
    } lines;
} Move;

typedef struct Thinker Thinker;

/* NULL when memory runs out. */
Thinker *thinker_new(Family family);
void thinker_free(Thinker *thinker);

/* Takes from the match only what a player can see. The side has a piece in hand. */
void thinker_begin(Thinker *thinker, const Match *match, int side, int level);

/* Thinks for about so many nodes more. True once the level has thought all that it will. */
bool thinker_think(Thinker *thinker, int nodes);

/* The best so far. */
Move thinker_move(const Thinker *thinker);

/* All three at once. */
Move thinker_decide(Thinker *thinker, const Match *match, int side, int level);

enum { PILOT_MOST_INPUTS = 3 };

typedef enum { PILOT_IDLE, PILOT_WAITING, PILOT_STEERING } PilotState;

typedef struct {
    int side, level;
    PilotState state;
    int round, piece; /* the turn that the state is about */
    Move move;
    Millis acts_at;
} Pilot;

Pilot pilot_start(int side, int level);

/* True once for each piece. The caller then has a Thinker decide, and answers with pilot_take. */
bool pilot_wants_move(Pilot *pilot, const Match *match);
void pilot_take(Pilot *pilot, Move move);

/* When pilot_act is next due, in the match's time. It may be now, but is never in the past. */
Millis pilot_deadline(const Pilot *pilot, const Match *match);

/* Returns how many inputs it has put in `inputs`, all at the match's present. */
int pilot_act(Pilot *pilot, const Match *match, Input inputs[PILOT_MOST_INPUTS]);

/* Plays replay->setup with a CPU on each side that names a level, and records it. It quits once the
 * first side has placed `most_pieces`. False when memory runs out. */
bool selfplay(Replay *replay, int most_pieces, Match *final);
