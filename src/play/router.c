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

int router_next_target(const Setup *setup, int side, SideSet playing, int target)
{
    for (int step = 1; step < setup->side_count; step++) {
        const int next = (target + step) % setup->side_count;
        if (sides_have(playing, next) && setup->sides[next].team != setup->sides[side].team)
            return next;
    }
    return target;
}

SideMessage router_target_message(const Setup *setup, int side, int target)
{
    const Side *const other = &setup->sides[target];
    return (SideMessage){MESSAGE_TARGET, (uint8_t)target, (uint8_t)other->game,
                         .price = price_against(&setup->sides[side], other)};
}

static void move_target_on(Router *router, const Setup *setup, int side)
{
    const int next = router_next_target(setup, side, router->playing, router->targets[side]);
    if (next != router->targets[side])
        post(router, side, router_target_message(setup, side, next));
    router->targets[side] = next;
}

/* Team-mates start one opponent apart, so that they do not all begin on the same one. */
void router_begin_round(Router *router, const Setup *setup, SideSet absent)
{
    router->playing = ((1U << setup->side_count) - 1) & ~absent;
    for (int side = 0; side < setup->side_count; side++) {
        router->inboxes[side].count = router->hundredths[side] = 0;
        router->held_for[side] = 0;
        router->targets[side] = side;
        for (int mate = 0; mate <= side; mate++)
            if (setup->sides[mate].team == setup->sides[side].team)
                move_target_on(router, setup, side);
    }
}

Millis router_live_time(const Setup *setup, int receiver, Millis round_time)
{
    return round_time + (unit_of(setup, receiver) == GARBAGE_IN_LINES ? GARBAGE_LINES_WAIT_MS : 0);
}

int router_apply_handicap(const Side *receiver, int count, int *hundredths)
{
    const int total = *hundredths + count * receiver->garbage_percent;
    *hundredths = total % 100;
    return total / 100;
}

void router_count_sent(Router *router, int side, int count)
{
    router->sent[side] = min_int(router->sent[side] + count, GARBAGE_LARGEST_BATCH);
}

static void route_attack(Router *router, const Setup *setup, int side, Millis round_time,
                         const Event *attack)
{
    const int target = attack->target;
    const int count =
        router_apply_handicap(&setup->sides[target], attack->count, &router->hundredths[target]);
    router_count_sent(router, side, count);

    const Millis live_at =
        attack->chain_goes_on ? NEVER : router_live_time(setup, target, round_time);
    post(router, target,
         (SideMessage){MESSAGE_GARBAGE, (uint8_t)side, .count = count, .live_at = live_at});
    if (attack->chain_goes_on)
        router->held_for[side] |= 1U << target;
    else if (!attack->is_further_part)
        move_target_on(router, setup, side);
}

static void release_chain(Router *router, const Setup *setup, int side, Millis round_time)
{
    for (int other = 0; other < setup->side_count; other++)
        if (sides_have(router->held_for[side], other))
            post(router, other,
                 (SideMessage){MESSAGE_RELEASE, (uint8_t)side,
                               .live_at = router_live_time(setup, other, round_time)});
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
    if (event->kind == EVENT_ATTACKED || event->kind == EVENT_AIMED)
        route_attack(router, setup, side, round_time, event);
    else if (event->kind == EVENT_CHAIN_ENDED)
        release_chain(router, setup, side, round_time);
    else if (event->kind == EVENT_ENDED)
        remove_side(router, setup, side);
}
