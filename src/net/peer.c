#include "peer.h"

#include <string.h>

bool allowance_spend(Allowance *allowance, Pace pace, int amount, WallMillis now)
{
    const int64_t now_us = now * 1000, each_us = INT64_C(60000000) / pace.per_minute;
    const int64_t full_at_us =
        (allowance_is_full(*allowance, now) ? now_us : allowance->full_at_us) + amount * each_us;
    if (full_at_us - now_us > pace.burst * each_us)
        return false;
    allowance->full_at_us = full_at_us;
    return true;
}

bool allowance_is_full(Allowance allowance, WallMillis now)
{
    return allowance.full_at_us <= now * 1000;
}

bool origins_equal(const Origin *a, const Origin *b)
{
    return memcmp(a->address, b->address, sizeof a->address) == 0;
}

void peer_say(Peer *peer, const Message *message)
{
    if (peer && !peer->is_closing)
        message_write(&peer->unsent, message);
}

void peer_hang_up(Peer *peer)
{
    if (!peer)
        return;
    fifo_free(&peer->unsent);
    peer->is_closing = true;
    peer->room = NULL;
}

void peer_say_goodbye(Peer *peer, Reason reason)
{
    /* A peer that is not reading would never reach the goodbye at the end of its long queue. */
    if (!peer || reason == REASON_NOT_READING || peer->unsent.failed) {
        peer_hang_up(peer);
        return;
    }
    peer_say(peer, &(Message){SAY_GOODBYE, .end = {reason, .version = version_here()}});
    peer->is_closing = true;
    peer->room = NULL;
}

void plan_tell(const ServerPlan *plan, ServerNews news)
{
    if (plan->tell)
        plan->tell(plan->context, news);
}
