/* A client's Transport over TCP. Names are looked up, and connections made, on another thread. */
#pragma once

#include "otoshimono/client.h"

typedef struct Dialler Dialler;

/* With `is_loopback_only` it reaches only this machine, and looks up no name. NULL when memory
 * runs out. */
Dialler *dialler_new(const Endpoint *endpoint, bool is_loopback_only);
Transport dialler_transport(Dialler *dialler);

/* Waits until something has come, but no longer than this. */
void dialler_wait(const Dialler *dialler, int most_ms);

/* The room is given a moment to read the last bytes: on this thread if it may wait, or else on one
 * that threads_await waits for. */
void dialler_free(Dialler *dialler, bool may_wait);
