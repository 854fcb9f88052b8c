#include "sockets/socket_server.h"

#include "sockets/address.h"

#include <stdlib.h>

enum {
    MOST_CONNECTIONS = MOST_PEERS + SPARE_PEERS,
    ACCEPTED_EACH_TURN = 64, /* so that a flood of connections holds up no match */
    GOODBYE_WITHIN_MS = 5000,
    LAST_GOODBYES_MS = 1000,
    CHUNK_BYTES = 4096,
    /* The system would otherwise hold megabytes for a peer that never reads. */
    SEND_BUFFER_BYTES = 128 * 1024,
};

typedef struct {
    Peer *peer;
    WallMillis hang_up_at; /* once it is closing, or 0 */
    bool is_shut;
} Connection;

struct SocketServer {
    Server *rooms;
    WallMillis next_tick_at;
    int count;
    Connection connections[MOST_CONNECTIONS];
    struct pollfd polled[1 + MOST_CONNECTIONS]; /* the listening socket, then each connection */
};

static Socket listen_at(const struct addrinfo *address, SocketFailure *failure)
{
    const Socket made = socket_open(address->ai_family, SOCK_STREAM);
    if (made != NO_SOCKET) {
        socket_claim_port(made);
        if (bind(made, address->ai_addr, (socklen_t)address->ai_addrlen) == 0 &&
            listen(made, SOMAXCONN) == 0)
            return made;
    }
    *failure = socket_last_failure();
    socket_close(made);
    return NO_SOCKET;
}

SocketServer *socket_server_open(const Endpoint *endpoint, const ServerPlan *plan,
                                 SocketFailure *failure)
{
    *failure = SOCKET_UNKNOWN_NAME;
    struct addrinfo *const found = sockets_start() ? address_look_up(endpoint, AI_PASSIVE) : NULL;
    if (!found)
        return NULL;
    const Socket listening = listen_at(found, failure);
    freeaddrinfo(found);
    if (listening == NO_SOCKET)
        return NULL;
    SocketServer *const server = calloc(1, sizeof *server);
    if (server && (server->rooms = server_new(plan))) {
        server->polled[0] = (struct pollfd){listening, .events = POLLRDNORM};
        return server;
    }
    *failure = SOCKET_FAILED;
    socket_close(listening);
    free(server);
    return NULL;
}

Endpoint socket_server_endpoint(const SocketServer *server)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    getsockname(server->polled[0].fd, (struct sockaddr *)&address, &size);
    return address_endpoint((struct sockaddr *)&address, size);
}

const Server *socket_server_rooms(const SocketServer *server)
{
    return server->rooms;
}

static void accept_connections(SocketServer *server, WallMillis now)
{
    for (int i = 0; i < ACCEPTED_EACH_TURN; i++) {
        struct sockaddr_storage from = {0};
        const Socket made = socket_accept(server->polled[0].fd, &from);
        if (made == NO_SOCKET) {
            /* Out of descriptors, polling would spin, so accepting rests until the next tick. */
            if (socket_last_failure() != SOCKET_WOULD_WAIT)
                server->polled[0].events = 0;
            return;
        }
        Peer *const peer =
            server_accept(server->rooms, address_origin((struct sockaddr *)&from), now);
        if (!peer) {
            socket_close(made);
            continue;
        }
        socket_set_option(made, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES);
        server->connections[server->count++] = (Connection){.peer = peer};
        server->polled[server->count] = (struct pollfd){made, .events = POLLRDNORM};
    }
}

static void hang_up(SocketServer *server, int place, WallMillis now)
{
    socket_close(server->polled[1 + place].fd);
    server_hang_up(server->rooms, server->connections[place].peer, now);
    server->polled[1 + place] = server->polled[server->count];
    server->connections[place] = server->connections[--server->count];
}

/* This and the next return false when the connection is to be closed. */
static bool read_from(SocketServer *server, int place, WallMillis now)
{
    const struct pollfd *const polled = &server->polled[1 + place];
    uint8_t chunk[CHUNK_BYTES];
    int size = 0;
    if (polled->revents & ~POLLWRNORM && !socket_receive(polled->fd, chunk, sizeof chunk, &size))
        return false;
    if (size > 0)
        server_receive(server->rooms, server->connections[place].peer, chunk, (size_t)size, now);
    return true;
}

/* After a goodbye it waits for the other end to close. Closing first, with bytes unread, would
 * reset the connection and could lose the goodbye. */
static bool write_to(SocketServer *server, int place, WallMillis now)
{
    Connection *const connection = &server->connections[place];
    struct pollfd *const polled = &server->polled[1 + place];
    Fifo *const unsent = &connection->peer->unsent;
    const bool is_blocked = polled->events & POLLWRNORM && !(polled->revents & POLLWRNORM);
    if (!is_blocked && !socket_send(polled->fd, unsent))
        return false;
    polled->events = fifo_size(unsent) > 0 ? POLLRDNORM | POLLWRNORM : POLLRDNORM;
    polled->revents = 0;
    if (!connection->peer->is_closing)
        return true;
    if (connection->hang_up_at == 0)
        connection->hang_up_at = now + GOODBYE_WITHIN_MS;
    if (fifo_size(unsent) == 0 && !connection->is_shut) {
        shutdown(polled->fd, SHUT_WR);
        connection->is_shut = true;
    }
    return now < connection->hang_up_at;
}

void socket_server_turn(SocketServer *server)
{
    const WallMillis wait = server->next_tick_at - steady_clock_ms();
    server->polled[0].revents = 0;
    sockets_poll(server->polled, 1 + server->count, wait > 0 ? (int)wait : 0);
    const WallMillis now = steady_clock_ms();
    for (int place = server->count - 1; place >= 0; place--)
        if (!read_from(server, place, now))
            hang_up(server, place, now);
    if (server->polled[0].revents)
        accept_connections(server, now);
    if (now >= server->next_tick_at) {
        server->next_tick_at = now + SERVER_TICK_MS;
        server->polled[0].events = POLLRDNORM;
        server_tick(server->rooms, now);
    }
    for (int place = server->count - 1; place >= 0; place--)
        if (!write_to(server, place, now))
            hang_up(server, place, now);
}

void socket_server_close(SocketServer *server)
{
    const WallMillis until = steady_clock_ms() + LAST_GOODBYES_MS;
    server_close(server->rooms);
    server->next_tick_at = 0;
    while (server->count > 0 && steady_clock_ms() < until)
        socket_server_turn(server);
    for (int i = 0; i <= server->count; i++)
        socket_close(server->polled[i].fd);
    server_free(server->rooms);
    free(server);
}
