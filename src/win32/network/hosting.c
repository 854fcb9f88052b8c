#include "win32/network/hosting.h"

#include "sockets/socket_server.h"
#include "win32/network/nearby.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Its thread frees it, once it is closed. */
struct Hosting {
    SocketServer *server;
    NearbySocket nearby;
    RoomNotice notice;
    atomic_bool is_closed;
};

void hosting_make_code(char code[CODE_CAPACITY])
{
    uint8_t random[CODE_RANDOM_BYTES];
    fill_random(NULL, random, sizeof random);
    code_make(random, code);
}

static void finish(Hosting *hosting)
{
    nearby_close(&hosting->nearby);
    if (hosting->server)
        socket_server_close(hosting->server);
    free(hosting);
}

static void serve(void *context)
{
    Hosting *const hosting = context;
    while (!hosting->is_closed) {
        socket_server_turn(hosting->server);
        if (server_describe(socket_server_rooms(hosting->server), &hosting->notice))
            nearby_answer(hosting->nearby, &hosting->notice);
    }
    finish(hosting);
}

/* IPv6 may be turned off, and the usual port may be another room's. */
static SocketServer *listen_somewhere(const Network *network, const ServerPlan *plan)
{
    static const Endpoint everywhere[] = {
        {"::", USUAL_PORT}, {"0.0.0.0", USUAL_PORT}, {"::", 0}, {"0.0.0.0", 0}};
    SocketServer *server = NULL;
    for (int i = 0; i < COUNT_OF(everywhere) && !server; i++) {
        const Endpoint loopback = {"127.0.0.1", everywhere[i].port};
        server = socket_server_open(network->reaches_other_pcs ? &everywhere[i] : &loopback, plan,
                                    &(SocketFailure){0});
    }
    return server;
}

Hosting *hosting_open(const Network *network, Invitation *invitation)
{
    ServerPlan plan = {.most_bytes = USUAL_SERVER_BYTES, .fill_random = fill_random};
    hosting_make_code(plan.only_code);
    Hosting *const hosting = calloc(1, sizeof *hosting);
    if (!hosting)
        return NULL;
    hosting->server = listen_somewhere(network, &plan);
    if (hosting->server) {
        hosting->nearby = nearby_listen(network);
        hosting->notice.port = socket_server_endpoint(hosting->server).port;
        fill_random(NULL, (uint8_t *)&hosting->notice.room_id, sizeof hosting->notice.room_id);
        invitation->endpoint = (Endpoint){"127.0.0.1", hosting->notice.port};
        memcpy(invitation->code, plan.only_code, sizeof invitation->code);
        if (thread_start_awaited(serve, hosting))
            return hosting;
    }
    finish(hosting);
    return NULL;
}

void hosting_close(Hosting *hosting)
{
    if (hosting)
        hosting->is_closed = true;
}
