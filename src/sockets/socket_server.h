/* A Server behind a listening TCP socket. One thread does all of its work. */
#pragma once

#include "sockets/socket.h"
#include "sockets/system.h"

#include "otoshimono/server.h"

typedef struct SocketServer SocketServer;

/* Port 0 takes a free one, and the host :: takes IPv4 too. NULL if it could not listen. */
SocketServer *socket_server_open(const Endpoint *endpoint, const ServerPlan *plan,
                                 SocketFailure *failure);

Endpoint socket_server_endpoint(const SocketServer *server);
const Server *socket_server_rooms(const SocketServer *server);

/* Does what there is to do, after waiting for it for no longer than SERVER_TICK_MS. */
void socket_server_turn(SocketServer *server);

/* Says goodbye to everyone, gives that up to a second to arrive, and frees it. */
void socket_server_close(SocketServer *server);
