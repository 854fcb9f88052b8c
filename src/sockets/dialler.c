#include "sockets/dialler.h"

#include "sockets/address.h"
#include "sockets/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* A name may have an IPv6 address that leads nowhere, and then the next must get its turn. */
enum { EACH_ADDRESS_MS = 4000, LAST_ADDRESS_MS = 10000, LINGER_MS = 1000, CHUNK_BYTES = 16384 };

/* One attempt to connect. Its thread and its dialler each release it, and the second frees it. */
typedef struct {
    Endpoint endpoint;
    bool is_loopback_only;
    Socket socket;
    Reason failure;
    atomic_bool is_released_once;
} Call;

struct Dialler {
    Endpoint endpoint;
    bool is_loopback_only;
    Call *call; /* NULL if none could be started */
};

static void release(Call *call)
{
    if (call && atomic_exchange(&call->is_released_once, true)) {
        socket_close(call->socket);
        free(call);
    }
}

/* For the dialler, which has not released it yet. */
static bool is_finished(const Call *call)
{
    return call && atomic_load(&call->is_released_once);
}

static Reason try_address(Call *call, const struct addrinfo *address)
{
    if (call->is_loopback_only && !address_is_loopback(address->ai_addr))
        return REASON_NOT_LOOPBACK;
    const Socket made = socket_open(address->ai_family, SOCK_STREAM);
    if (made == NO_SOCKET)
        return REASON_NO_NETWORK;
    SocketFailure failure;
    if (socket_connect(made, address, address->ai_next ? EACH_ADDRESS_MS : LAST_ADDRESS_MS,
                       &failure)) {
        call->socket = made;
        return REASON_NONE;
    }
    socket_close(made);
    return failure == SOCKET_REFUSED    ? REASON_REFUSED
           : failure == SOCKET_NO_ROUTE ? REASON_NO_NETWORK
                                        : REASON_NO_ANSWER;
}

static Reason connect_call(Call *call)
{
    if (!sockets_start())
        return REASON_NO_NETWORK;
    if (call->is_loopback_only && text_is(text_of(call->endpoint.host), "localhost"))
        call->endpoint = (Endpoint){"127.0.0.1", call->endpoint.port};
    struct addrinfo *const found =
        address_look_up(&call->endpoint, call->is_loopback_only ? AI_NUMERICHOST : 0);
    if (!found)
        return call->is_loopback_only ? REASON_NOT_LOOPBACK : REASON_NAME_NOT_FOUND;
    Reason failure = REASON_NO_NETWORK;
    for (const struct addrinfo *address = found; address && failure; address = address->ai_next) {
        const Reason outcome = try_address(call, address);
        if (outcome != REASON_NO_NETWORK) /* any other reason tells the player more */
            failure = outcome;
    }
    freeaddrinfo(found);
    return failure;
}

static void make_call(void *context)
{
    Call *const call = context;
    call->failure = connect_call(call);
    release(call);
}

static void dial(void *context)
{
    Dialler *const dialler = context;
    release(dialler->call);
    Call *const call = dialler->call = malloc(sizeof *call);
    if (!call)
        return;
    *call = (Call){dialler->endpoint, dialler->is_loopback_only, NO_SOCKET,
                   .failure = REASON_NO_MEMORY};
    if (!thread_start(make_call, call))
        release(call);
}

static Reason exchange(void *context, Fifo *unsent, Fifo *received)
{
    const Call *const call = ((Dialler *)context)->call;
    if (!is_finished(call))
        return call ? REASON_NONE : REASON_NO_MEMORY;
    if (call->failure)
        return call->failure;
    /* Reading comes first. Sending to a room that has closed resets the connection, and Windows
     * then drops a goodbye that is still unread. */
    uint8_t chunk[CHUNK_BYTES];
    for (int size = 1; size > 0 && fifo_size(received) < TRANSPORT_MOST_BYTES;) {
        if (!socket_receive(call->socket, chunk, sizeof chunk, &size))
            return REASON_LINE_LOST;
        fifo_add(received, chunk, (size_t)size);
    }
    socket_send(call->socket, unsent); /* if it fails, the next reading says so */
    return REASON_NONE;
}

Dialler *dialler_new(const Endpoint *endpoint, bool is_loopback_only)
{
    Dialler *const dialler = malloc(sizeof *dialler);
    if (dialler)
        *dialler = (Dialler){*endpoint, is_loopback_only, NULL};
    return dialler;
}

Transport dialler_transport(Dialler *dialler)
{
    return (Transport){dial, exchange, dialler};
}

static bool is_connected(const Call *call)
{
    return is_finished(call) && !call->failure;
}

void dialler_wait(const Dialler *dialler, int most_ms)
{
    if (is_connected(dialler->call))
        sockets_poll(&(struct pollfd){dialler->call->socket, .events = POLLRDNORM}, 1, most_ms);
    else
        sleep_ms(most_ms);
}

/* Closing with bytes unread would reset the connection, and the room might lose what was sent. */
static void linger_and_free(void *context)
{
    Dialler *const dialler = context;
    if (is_connected(dialler->call)) {
        const WallMillis until = steady_clock_ms() + LINGER_MS;
        uint8_t chunk[CHUNK_BYTES];
        shutdown(dialler->call->socket, SHUT_WR);
        for (int size; socket_receive(dialler->call->socket, chunk, sizeof chunk, &size) &&
                       steady_clock_ms() < until;)
            dialler_wait(dialler, LINGER_MS / 10);
    }
    release(dialler->call);
    free(dialler);
}

void dialler_free(Dialler *dialler, bool may_wait)
{
    if (dialler && (may_wait || !thread_start_awaited(linger_and_free, dialler)))
        linger_and_free(dialler);
}
