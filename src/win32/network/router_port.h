/* A port that is borrowed from the router for as long as a room is open. */
#pragma once

#include "win32/network/network.h"

typedef enum {
    PORT_NOT_ASKED,
    PORT_ASKING,
    PORT_OPEN,
    PORT_REFUSED,
    PORT_BEHIND_ANOTHER, /* the router is itself not on the internet, so its port is no use */
} PortState;

typedef struct RouterPort RouterPort;

/* Neither waits. The port is NULL if it could not be asked for. */
RouterPort *router_port_ask(PortMapper mapper, const Endpoint *inside);
void router_port_give_back(RouterPort *port);

/* Sets `outside` only for PORT_OPEN. */
PortState router_port_state(const RouterPort *port, Endpoint *outside);
