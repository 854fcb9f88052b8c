#include "doorman.h"

/* Both leave room for a party of 32 behind one router, all of whom lose the line at once. */
static const Pace call_pace = {.per_minute = 2400, .burst = 256};
static const Pace try_pace = {.per_minute = 30, .burst = 64};

static Caller *find(Doorman *doorman, const Origin *origin)
{
    for (int i = 0; i < doorman->count; i++)
        if (origins_equal(&doorman->callers[i].origin, origin))
            return &doorman->callers[i];
    return NULL;
}

static Caller *free_place(Doorman *doorman, WallMillis now)
{
    for (Caller *caller = doorman->callers; caller < doorman->callers + doorman->count; caller++)
        if (caller->peer_count == 0 && allowance_is_full(caller->calls, now) &&
            allowance_is_full(caller->tries, now))
            return caller;
    return doorman->count < COUNT_OF(doorman->callers) ? &doorman->callers[doorman->count++] : NULL;
}

int doorman_let_in(Doorman *doorman, const Origin *origin, WallMillis now)
{
    Caller *caller = find(doorman, origin);
    if (!caller && (caller = free_place(doorman, now)))
        *caller = (Caller){.origin = *origin};
    return caller && allowance_spend(&caller->calls, call_pace, 1, now) ? ++caller->peer_count : 0;
}

void doorman_let_out(Doorman *doorman, const Origin *origin)
{
    find(doorman, origin)->peer_count--;
}

bool doorman_allows_try(Doorman *doorman, const Origin *origin, WallMillis now)
{
    Allowance copy = find(doorman, origin)->tries;
    return allowance_spend(&copy, try_pace, 1, now);
}

void doorman_count_try(Doorman *doorman, const Origin *origin, WallMillis now)
{
    allowance_spend(&find(doorman, origin)->tries, try_pace, 1, now);
}
