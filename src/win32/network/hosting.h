/* A room on this PC. It runs on a thread of its own, so that nothing in the window can hold up the
 * guests. The host is a client like any other, through the loopback address. */
#pragma once

#include "win32/network/network.h"

typedef struct Hosting Hosting;

/* A new code, from the system's generator. */
void hosting_make_code(char code[CODE_CAPACITY]);

/* Listens on the usual port, or else any, and says in `invitation` how the host gets in. NULL if it
 * could not. */
Hosting *hosting_open(const Network *network, Invitation *invitation);

/* It does not wait for the guests to be told. */
void hosting_close(Hosting *hosting);
