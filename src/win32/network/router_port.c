#include "win32/network/router_port.h"

#include "sockets/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

/* Its thread frees it, once it has been given back. */
struct RouterPort {
    PortMapper mapper;
    Endpoint inside, outside;
    _Atomic PortState state;
    HANDLE given_back;
};

static void free_port(RouterPort *port)
{
    if (port->given_back)
        CloseHandle(port->given_back);
    free(port);
}

static bool is_on_internet(const Endpoint *outside)
{
    Endpoint read;
    return endpoint_read(text_of(outside->host), &read) == INVITATION_OK &&
           strcmp(outside->host, "0.0.0.0") != 0 && network_reach(outside) == REACH_ANYWHERE;
}

static void borrow(void *context)
{
    /* One room at a time, since a late close of the same port would undo the next room's open. */
    static SRWLOCK turn = SRWLOCK_INIT;
    RouterPort *const port = context;
    AcquireSRWLockExclusive(&turn);
    const bool is_open = port->mapper.open(&port->inside, &port->outside);
    port->state = !is_open                         ? PORT_REFUSED
                  : is_on_internet(&port->outside) ? PORT_OPEN
                                                   : PORT_BEHIND_ANOTHER;
    if (port->state == PORT_BEHIND_ANOTHER)
        port->mapper.close(port->inside.port);
    WaitForSingleObject(port->given_back, INFINITE);
    if (port->state == PORT_OPEN)
        port->mapper.close(port->inside.port);
    ReleaseSRWLockExclusive(&turn);
    free_port(port);
}

RouterPort *router_port_ask(PortMapper mapper, const Endpoint *inside)
{
    RouterPort *const port = malloc(sizeof *port);
    if (!port)
        return NULL;
    *port =
        (RouterPort){mapper, *inside, .state = PORT_ASKING, CreateEventW(NULL, TRUE, FALSE, NULL)};
    if (port->given_back && thread_start_awaited(borrow, port))
        return port;
    free_port(port);
    return NULL;
}

void router_port_give_back(RouterPort *port)
{
    if (port)
        SetEvent(port->given_back);
}

PortState router_port_state(const RouterPort *port, Endpoint *outside)
{
    const PortState state = port ? port->state : PORT_NOT_ASKED;
    if (state == PORT_OPEN)
        *outside = port->outside;
    return state;
}
