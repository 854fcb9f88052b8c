/* What the window may do on the network, and this PC's addresses on it. */
#pragma once

#include "otoshimono/invitation.h"

/* A router's port. Both functions may take seconds, and are called on one thread of their own. */
typedef struct {
    /* Has the router forward the port to `inside`, and gives the router's internet address. */
    bool (*open)(const Endpoint *inside, Endpoint *outside);
    void (*close)(int port);
} PortMapper;

/* A zeroed one keeps to the loopback address. */
typedef struct {
    bool reaches_other_pcs;
    PortMapper mapper; /* zeroed if no router may be asked */
} Network;

/* Through Windows' own UPnP. */
extern const PortMapper windows_port_mapper;

/* For the program's end: waits a few seconds at most, until goodbyes have been said and the router
 * has its port back. */
void network_wait(void);

enum { MOST_OWN_ADDRESSES = 8 };

typedef struct {
    char host[16];
    uint32_t broadcast; /* in the network's byte order */
} OwnAddress;

/* This PC's IPv4 addresses, a home network's first. With no network there is only the loopback
 * address. Nothing is sent. */
int network_own_addresses(const Network *network, OwnAddress addresses[MOST_OWN_ADDRESSES]);

typedef enum { REACH_THIS_PC, REACH_THIS_NETWORK, REACH_ANYWHERE } Reach;

/* From where a host can be reached, going by its address. A name is not looked up. */
Reach network_reach(const Endpoint *endpoint);
