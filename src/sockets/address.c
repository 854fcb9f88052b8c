#include "sockets/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PORT_CAPACITY = 12, IPV4_AT = 12 };

struct addrinfo *address_look_up(const Endpoint *endpoint, int flags)
{
    char port[PORT_CAPACITY];
    snprintf(port, sizeof port, "%d", endpoint->port);
    struct addrinfo *found = NULL;
    const struct addrinfo hints = {.ai_flags = flags, .ai_socktype = SOCK_STREAM};
    return getaddrinfo(endpoint->host, port, &hints, &found) == 0 ? found : NULL;
}

Endpoint address_endpoint(const struct sockaddr *address, socklen_t size)
{
    Endpoint endpoint = {0};
    char port[PORT_CAPACITY] = "";
    getnameinfo(address, size, endpoint.host, sizeof endpoint.host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    endpoint.port = (int)strtol(port, NULL, 10);
    return endpoint;
}

/* An IPv4 address is written as IPv6 writes it, which is how a socket for both reports it. */
static struct in6_addr as_ipv6(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)address)->sin6_addr;
    struct in6_addr mapped = {0};
    memset(mapped.s6_addr + IPV4_AT - 2, 0xFF, 2);
    memcpy(mapped.s6_addr + IPV4_AT, &((const struct sockaddr_in *)address)->sin_addr, 4);
    return mapped;
}

bool address_is_loopback(const struct sockaddr *address)
{
    const struct in6_addr whole = as_ipv6(address);
    return IN6_IS_ADDR_V4MAPPED(&whole) ? whole.s6_addr[IPV4_AT] == 127
                                        : IN6_IS_ADDR_LOOPBACK(&whole);
}

static bool is_private(const struct in6_addr *whole)
{
    const uint8_t *const v4 = whole->s6_addr + IPV4_AT;
    if (!IN6_IS_ADDR_V4MAPPED(whole))
        return IN6_IS_ADDR_LINKLOCAL(whole) || (whole->s6_addr[0] & 0xFE) == 0xFC;
    return v4[0] == 10 || (v4[0] == 172 && v4[1] >> 4 == 1) || (v4[0] == 192 && v4[1] == 168) ||
           (v4[0] == 169 && v4[1] == 254);
}

Origin address_origin(const struct sockaddr *address)
{
    const struct in6_addr whole = as_ipv6(address);
    Origin origin = {.is_nearby = is_private(&whole) || address_is_loopback(address)};
    /* On the internet one home has a whole /64 of IPv6, so only that prefix tells peers apart. */
    const bool is_prefix_only = !origin.is_nearby && !IN6_IS_ADDR_V4MAPPED(&whole);
    memcpy(origin.address, whole.s6_addr, sizeof origin.address / (is_prefix_only ? 2 : 1));
    return origin;
}
