#include "otoshimono/router.h"

#include <assert.h>
#include <string.h>

static void post(Router *router, int side, SideMessage message)
{
    Inbox *const inbox = &router->inboxes[side];
    assert(inbox->count < INBOX_CAPACITY);
    inbox->messages[inbox->count++] = message;
}

SideMessage inbox_take(Inbox *inbox)
{
    const SideMessage oldest = inbox->messages[0];
    memmove(inbox->messages, inbox->messages + 1, (size_t)--inbox->count * sizeof oldest);
    return oldest;
}

static GarbageUnit unit_of(const Setup *setup, int side)
{
    return games[setup->sides[side].game].garbage;
}

/* Gives `side` the next opponent that still stands, to the right of its present target. */
static void move_target_on(Router *router, const Setup *setup, int side)
{
    for (int step = 1; step < setup->side_count; step++) {
        const int next = (router->targets[side] + step) % setup->side_count;
        if (router->playing >> next & 1 && setup->sides[next].team != setup->sides[side].team) {
            router->targets[side] = next;
            post(router, side,
                 (SideMessage){MESSAGE_TARGET, (uint8_t)next, .unit = unit_of(setup, next)});
            return;
        }
    }
}

/* Team-mates start one opponent apart, so that they do not all begin on the same one. */
void router_begin_round(Router *router, const Setup *setup)
{
    router->playing = (1U << setup->side_count) - 1;
    for (int side = 0; side < setup->side_count; side++) {
        router->inboxes[side].count = router->hundredths[side] = 0;
        router->held_for[side] = 0;
        router->targets[side] = side;
        for (int mate = 0; mate <= side; mate++)
            if (setup->sides[mate].team == setup->sides[side].team)
                move_target_on(router, setup, side);
    }
}

static Millis live_time(const Setup *setup, int receiver, Millis round_time)
{
    return round_time + (unit_of(setup, receiver) == GARBAGE_IN_LINES ? GARBAGE_LINES_WAIT_MS : 0);
}

static void route_attack(Router *router, const Setup *setup, int side, Millis round_time,
                         const Event *attack)
{
    const int target = attack->target;
    router->hundredths[target] += attack->count * setup->sides[target].garbage_percent;
    const int count = router->hundredths[target] / 100;
    router->hundredths[target] %= 100;
    router->sent[side] = min_int(router->sent[side] + count, GARBAGE_LARGEST_BATCH);

    const Millis live_at = attack->chain_goes_on ? NEVER : live_time(setup, target, round_time);
    post(router, target,
         (SideMessage){MESSAGE_GARBAGE, (uint8_t)side, .count = count, .live_at = live_at});
    if (attack->chain_goes_on)
        router->held_for[side] |= 1U << target;
    else
        move_target_on(router, setup, side);
}

static void release_chain(Router *router, const Setup *setup, int side, Millis round_time)
{
    for (int other = 0; other < setup->side_count; other++)
        if (router->held_for[side] >> other & 1)
            post(router, other,
                 (SideMessage){MESSAGE_RELEASE, (uint8_t)side,
                               .live_at = live_time(setup, other, round_time)});
    if (router->held_for[side])
        move_target_on(router, setup, side);
    router->held_for[side] = 0;
}

static void remove_side(Router *router, const Setup *setup, int side)
{
    router->playing &= ~(1U << side);
    for (int other = 0; other < setup->side_count; other++)
        if (router->targets[other] == side)
            move_target_on(router, setup, other);
}

void router_hear(Router *router, const Setup *setup, int side, Millis round_time,
                 const Event *event)
{
    if (event->kind == EVENT_ATTACKED)
        route_attack(router, setup, side, round_time, event);
    else if (event->kind == EVENT_CHAIN_ENDED)
        release_chain(router, setup, side, round_time);
    else if (event->kind == EVENT_ENDED)
        remove_side(router, setup, side);
}
