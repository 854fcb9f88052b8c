#include "win32/network/network.h"

#include "sockets/address.h"
#include "sockets/system.h"

#include <stdlib.h>

void network_wait(void)
{
    enum { LONGEST_WAIT_MS = 5000 };
    threads_await(LONGEST_WAIT_MS);
}

/* Lower for an address that is more likely a home network's. Virtual machines' adapters mostly take
 * 172.16/12, or an address that ends in 1. One in 169.254/16 means that there is no router. */
static int rank_of(const INTERFACE_INFO *info)
{
    const IN_ADDR address = info->iiAddress.AddressIn.sin_addr;
    const int first = address.S_un.S_un_b.s_b1, last = address.S_un.S_un_b.s_b4;
    const int kind = first == 192 ? 0 : first == 10 ? 1 : first == 169 ? 6 : 2;
    return kind + (last == 1 ? 3 : 0);
}

static int likeliest_first(const void *a, const void *b)
{
    return rank_of(a) - rank_of(b);
}

int network_own_addresses(const Network *network, OwnAddress addresses[MOST_OWN_ADDRESSES])
{
    INTERFACE_INFO found[8 * MOST_OWN_ADDRESSES];
    DWORD bytes = 0;
    const Socket asker = network->reaches_other_pcs && sockets_start()
                             ? socket_open(AF_INET, SOCK_DGRAM)
                             : NO_SOCKET;
    if (asker != NO_SOCKET && WSAIoctl(asker, SIO_GET_INTERFACE_LIST, NULL, 0, found, sizeof found,
                                       &bytes, NULL, NULL) != 0)
        bytes = 0;
    socket_close(asker);
    qsort(found, bytes / sizeof *found, sizeof *found, likeliest_first);
    int count = 0;
    for (const INTERFACE_INFO *info = found; info < found + bytes / sizeof *found; info++) {
        const IN_ADDR own = info->iiAddress.AddressIn.sin_addr;
        if (count == MOST_OWN_ADDRESSES || !(info->iiFlags & IFF_UP) ||
            info->iiFlags & IFF_LOOPBACK || own.s_addr == INADDR_ANY)
            continue;
        addresses[count].broadcast = own.s_addr | ~info->iiNetmask.AddressIn.sin_addr.s_addr;
        inet_ntop(AF_INET, &own, addresses[count].host, sizeof addresses[count].host);
        count++;
    }
    if (count == 0)
        addresses[count++] = (OwnAddress){"127.0.0.1", __builtin_bswap32(INADDR_LOOPBACK)};
    return count;
}

/* Providers put many homes behind one address with 100.64/10, and some VPNs use it too. */
static bool is_shared_space(const struct sockaddr *address)
{
    const IN_ADDR own = ((const struct sockaddr_in *)address)->sin_addr;
    return address->sa_family == AF_INET && own.S_un.S_un_b.s_b1 == 100 &&
           own.S_un.S_un_b.s_b2 >> 6 == 1;
}

Reach network_reach(const Endpoint *endpoint)
{
    struct addrinfo *const found =
        sockets_start() ? address_look_up(endpoint, AI_NUMERICHOST) : NULL;
    if (!found)
        return text_is(text_of(endpoint->host), "localhost") ? REACH_THIS_PC : REACH_ANYWHERE;
    const struct sockaddr *const address = found->ai_addr;
    const Reach reach = address_is_loopback(address) ? REACH_THIS_PC
                        : address_origin(address).is_nearby || is_shared_space(address)
                            ? REACH_THIS_NETWORK
                            : REACH_ANYWHERE;
    freeaddrinfo(found);
    return reach;
}
