/* Socket addresses, to and from the forms that the rest of the program uses. */
#pragma once

#include "sockets/socket.h"

#include "otoshimono/server.h"

/* It may wait for a name server, unless `flags` has AI_NUMERICHOST. NULL if there is no such host.
 * The caller calls freeaddrinfo. */
struct addrinfo *address_look_up(const Endpoint *endpoint, int flags);

Endpoint address_endpoint(const struct sockaddr *address, socklen_t size);
Origin address_origin(const struct sockaddr *address);
bool address_is_loopback(const struct sockaddr *address);
