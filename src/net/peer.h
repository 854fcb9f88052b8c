/* What the server and its rooms do with one connection. */
#pragma once

#include "otoshimono/server.h"

typedef struct {
    int per_minute, burst;
} Pace;

/* False, with nothing spent, if that is more than is left. */
bool allowance_spend(Allowance *allowance, Pace pace, int amount, WallMillis now);
bool allowance_is_full(Allowance allowance, WallMillis now);

bool origins_equal(const Origin *a, const Origin *b);

/* In these the peer may be NULL. */
void peer_say(Peer *peer, const Message *message);
void peer_say_goodbye(Peer *peer, Reason reason);
void peer_hang_up(Peer *peer); /* drops all that it has not yet been sent */

void plan_tell(const ServerPlan *plan, ServerNews news);
