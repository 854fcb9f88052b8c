/* The list of rooms on this network. Whoever looks broadcasts a search now and then, and each
 * hosting game answers with a notice. A notice has no code, so a guest from the list must knock. */
#pragma once

#include "otoshimono/message.h"
#include "win32/network/network.h"

enum { MOST_NEARBY_ROOMS = 12 };

typedef struct {
    RoomNotice notice;
    Endpoint endpoint;
    WallMillis heard_at;
} NearbyRoom;

/* A datagram socket. It starts zeroed, and closed. */
typedef struct {
    bool is_open;
    uintptr_t socket;
} NearbySocket;

typedef struct {
    NearbySocket socket;
    WallMillis began_at, next_search_at;
    NearbyRoom rooms[MOST_NEARBY_ROOMS]; /* as they were found */
    int count;
} NearbySearch;

/* If the socket cannot be had, nothing is found, or nobody is answered. */
void nearby_search_begin(NearbySearch *search, const Network *network, WallMillis now);
void nearby_search_update(NearbySearch *search, const Network *network, WallMillis now);

NearbySocket nearby_listen(const Network *network);
void nearby_answer(NearbySocket socket, const RoomNotice *notice);

void nearby_close(NearbySocket *socket);
