/* Counts what comes from each address, so that no one of them can fill a server or guess a code. */
#pragma once

#include "peer.h"

typedef struct {
    Origin origin;
    int peer_count;
    Allowance calls, tries;
} Caller;

/* It starts zeroed. */
typedef struct {
    Caller callers[2 * MOST_PEERS];
    int count;
} Doorman;

/* Counts one more connection, and returns how many that address now has. 0, with none counted, if
 * it is calling too often. */
int doorman_let_in(Doorman *doorman, const Origin *origin, WallMillis now);
void doorman_let_out(Doorman *doorman, const Origin *origin);

/* A try is a wrong code or secret, a knock, or a new room. The address has a connection. */
bool doorman_allows_try(Doorman *doorman, const Origin *origin, WallMillis now);
void doorman_count_try(Doorman *doorman, const Origin *origin, WallMillis now);
