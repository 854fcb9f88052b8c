/* play: turns each side's attacks into messages for the others. It chooses targets, applies
 * handicaps, and holds the messages until the match delivers them.
 *
 * A side attacks its opponents in turn, from left to right. In a match of A and B against C and D,
 * A's first chain goes to C, its second to D, and its third to C again. */
#pragma once

#include "otoshimono/play.h"

enum { GARBAGE_LINES_WAIT_MS = 333, INBOX_CAPACITY = 128 };

typedef unsigned SideSet; /* bit s for side s */

static inline bool sides_have(SideSet set, int side)
{
    return set >> side & 1;
}

typedef struct {
    SideMessage messages[INBOX_CAPACITY]; /* oldest first */
    int count;
} Inbox;

typedef struct {
    SideSet playing;
    int targets[MOST_SIDES];
    SideSet held_for[MOST_SIDES]; /* who has garbage from this side's running chain */
    int hundredths[MOST_SIDES];   /* of a block or line, left over by this side's handicap */
    int sent[MOST_SIDES];         /* over all rounds, in the receivers' units */
    Inbox inboxes[MOST_SIDES];
} Router;

/* Tells each side its first target. */
void router_begin_round(Router *router, const Setup *setup, SideSet absent);

/* Give it every event of every side, and empty the inboxes after each call to a Play. */
void router_hear(Router *router, const Setup *setup, int side, Millis round_time,
                 const Event *event);

/* Removes the oldest message. The inbox is not empty. */
SideMessage inbox_take(Inbox *inbox);

/* The rest also serves online matches, where each side routes its own attacks. */

/* The next opponent of `side` that is playing, to the right of `target`. It is `target` itself if
 * there is no other. */
int router_next_target(const Setup *setup, int side, SideSet playing, int target);
SideMessage router_target_message(const Setup *setup, int side, int target);

/* When garbage that reaches the side now may fall. */
Millis router_live_time(const Setup *setup, int receiver, Millis round_time);

/* How much of an attack gets through the receiver's handicap. `hundredths` carries what is left
 * over to the next attack. */
int router_apply_handicap(const Side *receiver, int count, int *hundredths);
void router_count_sent(Router *router, int side, int count);
