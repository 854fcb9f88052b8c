#include "monkey.h"

#include "support/party.h"
#include "win32/online/online_screens.h"

static Party *party;
static Pc *friend, *own_line;

static void let_friend_in(void)
{
    const Hello hello = party_hello((GameId)roll(GAME_COUNT), WISH_TO_PLAY);
    friend = party_join(party, &hello, 20);
    friend->hands = roll(2) ? HANDS_SENSIBLE : HANDS_WILD;
    friend->piece_every_ms = 100;
    party_run(party, 500);
}

void friend_meet(App *app)
{
    const bool is_host = roll(2);
    party = party_new(1, false);
    if (!is_host)
        let_friend_in();
    own_line = party_add_line(party, roll(200));
    online_screen_open(app);
    room_screen_join(app, &(Invitation){{"127.0.0.1", 5}, PARTY_CODE}, WISH_TO_PLAY, is_host,
                     pc_transport(own_line));
    pass_time(app, 1500);
    if (is_host)
        let_friend_in();
    pass_time(app, 500);
    RoomScreen *const room = (RoomScreen *)screen_find(app, &room_screen_type);
    CHECK(room);
    client_set_ready(&room->stay.client, roll(3) != 0);
    pass_time(app, 4000);
}

void friend_pass_time(Millis time)
{
    if (!party)
        return;
    const Member *const member = friend ? client_self(&friend->client) : NULL;
    if (member && !member->is_ready)
        client_set_ready(&friend->client, true);
    if (member && roll(1000) == 0)
        pc_cut(roll(2) ? friend : own_line, roll(10000));
    party_run(party, time);
}

void friend_part(void)
{
    if (party)
        party_free(party);
    party = NULL;
    friend = NULL;
}
