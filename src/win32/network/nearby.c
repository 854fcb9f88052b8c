#include "win32/network/nearby.h"

#include "sockets/address.h"

enum { SEARCH_EVERY_MS = 1500, FORGET_AFTER_MS = 5000, MOST_READ_AT_ONCE = 16 };

static struct sockaddr_in address_of(uint32_t host, int port)
{
    return (struct sockaddr_in){AF_INET, __builtin_bswap16((uint16_t)port),
                                .sin_addr.s_addr = host};
}

/* A port is given for hosting, and is shared, since two games on one PC may both host. Port 0 is
 * for searching. */
static NearbySocket open_at(const Network *network, int port)
{
    const Socket made = sockets_start() ? socket_open(AF_INET, SOCK_DGRAM) : NO_SOCKET;
    if (made == NO_SOCKET)
        return (NearbySocket){0};
    const struct sockaddr_in own = address_of(
        __builtin_bswap32(network->reaches_other_pcs ? INADDR_ANY : INADDR_LOOPBACK), port);
    socket_set_option(made, SOL_SOCKET, port ? SO_REUSEADDR : SO_BROADCAST, true);
    if (bind(made, (const struct sockaddr *)&own, sizeof own) == 0)
        return (NearbySocket){true, made};
    socket_close(made);
    return (NearbySocket){0};
}

void nearby_close(NearbySocket *socket)
{
    if (socket->is_open)
        socket_close(socket->socket);
    socket->is_open = false;
}

static void send_to(NearbySocket socket, struct sockaddr_in to, const Message *message)
{
    Fifo bytes = {0};
    message_write(&bytes, message);
    if (!bytes.failed)
        sendto(socket.socket, fifo_at(&bytes, 0), (int)fifo_size(&bytes), 0,
               (const struct sockaddr *)&to, sizeof to);
    fifo_free(&bytes);
}

/* False when nothing is waiting. Anything but a message from nearby is given as SAY_KINDS. So is an
 * error, since Windows reports one here when an earlier datagram found nobody listening. */
static bool receive(NearbySocket socket, struct sockaddr_in *from, Message *message)
{
    uint8_t bytes[MESSAGE_MOST_BYTES];
    if (!socket.is_open)
        return false;
    const int size = recvfrom(socket.socket, (char *)bytes, sizeof bytes, 0,
                              (struct sockaddr *)from, &(int){sizeof *from});
    if (size < 0 && socket_last_failure() == SOCKET_WOULD_WAIT)
        return false;
    if (size <= 0 || !address_origin((struct sockaddr *)from).is_nearby ||
        message_read(&(Fifo){bytes, .end = (size_t)size}, message, &(size_t){0}) != READ_WHOLE)
        message->kind = SAY_KINDS;
    return true;
}

NearbySocket nearby_listen(const Network *network)
{
    return open_at(network, USUAL_PORT);
}

void nearby_answer(NearbySocket socket, const RoomNotice *notice)
{
    struct sockaddr_in from;
    Message message;
    for (int i = 0; i < MOST_READ_AT_ONCE && receive(socket, &from, &message); i++)
        if (message.kind == SAY_SEARCH)
            send_to(socket, from, &(Message){SAY_NOTICE, .notice = *notice});
}

void nearby_search_begin(NearbySearch *search, const Network *network, WallMillis now)
{
    nearby_close(&search->socket);
    *search = (NearbySearch){open_at(network, 0), now, .next_search_at = now};
}

/* A room that answers at two addresses keeps the first, so that nobody else can take its row. */
static void note_room(NearbySearch *search, NearbyRoom room)
{
    int place = 0;
    while (place < search->count && search->rooms[place].notice.room_id != room.notice.room_id)
        place++;
    if (place == search->count && place < MOST_NEARBY_ROOMS)
        search->rooms[search->count++] = room;
    else if (place < search->count &&
             strcmp(search->rooms[place].endpoint.host, room.endpoint.host) == 0)
        search->rooms[place] = room;
}

static void forget_silent_rooms(NearbySearch *search, WallMillis now)
{
    int kept = 0;
    for (int i = 0; i < search->count; i++)
        if (now - search->rooms[i].heard_at < FORGET_AFTER_MS)
            search->rooms[kept++] = search->rooms[i];
    search->count = kept;
}

void nearby_search_update(NearbySearch *search, const Network *network, WallMillis now)
{
    if (search->socket.is_open && now >= search->next_search_at) {
        /* One broadcast for each adapter, since 255.255.255.255 may leave by only one of them. */
        OwnAddress addresses[MOST_OWN_ADDRESSES];
        for (int i = network_own_addresses(network, addresses) - 1; i >= 0; i--)
            send_to(search->socket, address_of(addresses[i].broadcast, USUAL_PORT),
                    &(Message){.kind = SAY_SEARCH});
        search->next_search_at = now + SEARCH_EVERY_MS;
    }
    struct sockaddr_in from;
    Message message;
    for (int i = 0; i < MOST_READ_AT_ONCE && receive(search->socket, &from, &message); i++) {
        if (message.kind != SAY_NOTICE)
            continue;
        Endpoint endpoint = address_endpoint((struct sockaddr *)&from, sizeof from);
        endpoint.port = message.notice.port;
        note_room(search, (NearbyRoom){message.notice, endpoint, now});
    }
    forget_silent_rooms(search, now);
}
