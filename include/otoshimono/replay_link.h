/* study: one side of a replay as a link. Both functions play the replay again, and take the moment
 * that is being watched as `shown`. */
#pragma once

#include "otoshimono/link.h"
#include "otoshimono/replay.h"

typedef struct {
    WrittenLink written;
    int first_move, last_move; /* that the link holds, from 1; both are 0 if it holds none */
    int moves_played;          /* in the round */
} ReplayLink;

/* The moves of the round that is shown. A link cannot hold everything, such as a wave of KATA or a
 * stack above a fumen's top, and such a thing breaks the round into runs of moves. The link then
 * has the run that is being shown, or else the next, or else the last. If it can hold no move at
 * all, it is replay_link_position. */
ReplayLink replay_link_moves(const Replay *replay, const Match *shown, int side);

/* The field as the latest piece entered, with that piece, the hold and the previews. */
WrittenLink replay_link_position(const Replay *replay, const Match *shown, int side);
