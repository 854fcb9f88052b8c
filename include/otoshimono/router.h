/* play: turns each side's attacks into messages for the others. It chooses targets, applies
 * handicaps, and holds the messages until the match delivers them.
 *
 * A side attacks its opponents in turn, from left to right. In a match of A and B against C and D,
 * A's first chain goes to C, its second to D, and its third to C again. */
#pragma once

#include "otoshimono/play.h"

enum { GARBAGE_LINES_WAIT_MS = 333, INBOX_CAPACITY = 128 };

typedef unsigned SideSet; /* bit s for side s */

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

/* Drops what was on its way, and tells each side its first target. */
void router_begin_round(Router *router, const Setup *setup);

/* Give it every event of every side. The caller keeps a few places free in each inbox. */
void router_hear(Router *router, const Setup *setup, int side, Millis round_time,
                 const Event *event);

/* Removes the oldest message. The inbox is not empty. */
SideMessage inbox_take(Inbox *inbox);
