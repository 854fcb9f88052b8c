/* The player's stay in a room: a Client, with its connection and the view of its match. The room's
 * screen owns it, and the screens above that one borrow it. */
#pragma once

#include "sockets/dialler.h"
#include "win32/app.h"
#include "win32/network/hosting.h"
#include "win32/network/router_port.h"
#include "win32/system/search_job.h"
#include "win32/view/match_view.h"

typedef struct {
    App *app;
    Client client;
    Dialler *dialler;
    Endpoint endpoint;     /* that was dialled */
    Reach reach;           /* of the invitation */
    Invitation invitation; /* for friends */
    CastId face;           /* that of the settings, unless stay_avoid_twin has changed it */

    /* Only for a room on this PC. */
    Hosting *hosting;
    RouterPort *router_port;
    PortState port_state;
    OwnAddress addresses[MOST_OWN_ADDRESSES];
    int address_count, chosen_address;

    MatchView view;
    bool shows_match;
    SearchJob searches[MOST_SIDES];
    unsigned presses_seen;
    int replays_since_key;
    WallMillis replay_kept_at; /* 0 until one is */
} Stay;

/* For a zeroed Stay with its App, which must not move. A zeroed transport means TCP. False when
 * memory runs out, which the player is told. */
bool stay_begin(Stay *stay, const Invitation *invitation, Wish wish, bool makes_room,
                Transport transport);
void stay_update(Stay *stay);
void stay_close(Stay *stay);

/* A match that is not shown makes no sound. */
void stay_show_match(Stay *stay, bool shows);

/* Tells the room the player's name, game, face and handling, as they now are. */
void stay_send_profile(Stay *stay, bool is_watching);
bool stay_is_watching(const Stay *stay);

/* Two new players both have the default character. The later one takes another for this stay, with
 * the same style in Fever, so that only the picture changes. */
void stay_avoid_twin(Stay *stay);

/* Whether a match is on that has this player in it. */
bool stay_is_playing(const Stay *stay);

/* These are for the host of a room on this PC. */
void stay_stop_hosting(Stay *stay);
void stay_step_address(Stay *stay, int direction);
bool stay_uses_router(const Stay *stay); /* it has a port there, or is asking for one */
void stay_toggle_router(Stay *stay);
