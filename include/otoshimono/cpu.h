/* cpu: the CPU player. A MoveSearch chooses where the piece in hand should go, and a CpuController
 * takes it there with the buttons that a person has, so the CPU's games are ordinary replays.
 *
 * Neither has a clock or a thread. A front end may run a MoveSearch on a thread of its own; with a
 * budget in nodes the same position always gives the same move. */
#pragma once

#include "otoshimono/replay.h"

typedef union {
    struct {
        int x; /* of the axis */
        Facing facing;
        Cell colour; /* chosen for a big, and CELL_EMPTY for any other shape */
    } pair;
    struct {
        Piece piece; /* at rest. When its kind is not the one in hand, hold comes first. */
        Spin spin;
        Millis key; /* the time between keys, which decides what gravity leaves within reach */
    } lines;
} Move;

/* These convert between a move and the pair that it places, which is given in row 0. */
Pair pair_of_move(PairColours colours, Move move);
Move move_of_pair(const Pair *pair);

typedef struct MoveSearch MoveSearch;

/* NULL when memory runs out. */
MoveSearch *move_search_new(Family family);
void move_search_free(MoveSearch *search);

/* Takes from the match only what a player can see. The side has a piece in hand. */
void move_search_begin(MoveSearch *search, const Match *match, int side, int level);

/* Searches about `nodes` more nodes. True once the search has reached the limit of its level. */
bool move_search_think(MoveSearch *search, int nodes);

/* The best so far. */
Move move_search_best(const MoveSearch *search);

/* Begins a search, runs it to its end, and returns the best move. */
Move move_search_decide(MoveSearch *search, const Match *match, int side, int level);

typedef struct {
    Millis reaction; /* from a piece's entry to its first key */
    Millis key;      /* between keys */
} CpuTempo;

/* The tempo at which an outside bot places about `pace` pieces a minute. */
CpuTempo bot_tempo(int pace);

/* The pace at which a bot keeps up with the Lines CPU of this level, against this family. */
int bot_pace_of_level(int level, Family opponent);

enum { CONTROLLER_MOST_INPUTS = 3 };

typedef enum { CONTROLLER_IDLE, CONTROLLER_WAITING, CONTROLLER_STEERING } ControllerState;

typedef struct {
    int side, level;
    ControllerState state;
    int round, piece; /* which piece of which round `state` refers to */
    Move move;
    Millis acts_at;
} CpuController;

CpuController controller_start(int side, int level);

/* Returns true once for each new piece. The caller then runs a MoveSearch, and passes its move to
 * controller_take. */
bool controller_wants_move(CpuController *controller, const Match *match);
void controller_take(CpuController *controller, Move move);

/* When controller_act is next due, in the match's time. It may be now, but is never in the past. */
Millis controller_deadline(const CpuController *controller, const Match *match);

/* Returns how many inputs it has put in `inputs`, all at the match's present. */
int controller_act(CpuController *controller, const Match *match,
                   Input inputs[CONTROLLER_MOST_INPUTS]);
