/* Hosting and finding rooms, over real sockets. They keep to the loopback address, unless
 * tests/soak/own_network.sh has made a network for them. The window's clock is stopped, so it waits
 * for any answer as long as the test does. */
#include "support/win32/inside.h"

#include "support/party.h"
#include "win32/network/nearby.h"
#include "win32/online/online_screens.h"
#include "win32/system/clipboard.h"

#include <stdatomic.h>
#include <stdlib.h>

static App *app;
static Client guest;
static Dialler *guests_dialler;

static void hang_up_guest(void)
{
    client_free(&guest);
    dialler_free(guests_dialler, false);
    guests_dialler = NULL;
}

static void call_as_guest(const Invitation *invitation, bool makes_room)
{
    Hello hello = party_hello(GAME_TSU, WISH_TO_PLAY);
    strcpy(hello.profile.name, "Ben");
    memcpy(hello.code, invitation->code, sizeof hello.code);
    hello.makes_room = makes_room;
    hang_up_guest();
    guests_dialler = dialler_new(&invitation->endpoint, !app->network.reaches_other_pcs);
    client_start(&guest, &hello, dialler_transport(guests_dialler), &(OnlineHost){0}, 0);
}

/* For AWAIT. */
static bool pump(void)
{
    app_advance(app);
    if (guests_dialler)
        client_update(&guest, 0);
    return true;
}

static const char *own_address(void)
{
    const char *const address = getenv("OWN_NETWORK_ADDRESS");
    return address ? address : "127.0.0.1";
}

static void open_game(void)
{
    hang_up_guest();
    app = inside_open_steady();
    network_wait(); /* for the last test's room to give up its ports */
    app->network.reaches_other_pcs = getenv("OWN_NETWORK_ADDRESS");
}

static Stay *host_a_room(void)
{
    online_open_by(app, ONLINE_HOST);
    Stay *const stay = &((RoomScreen *)app->screen)->stay;
    CHECK(app->screen->type == &room_screen_type);
    AWAIT(pump() && client_self(&stay->client));
    return stay;
}

static Invitation copied_invitation(void)
{
    Invitation invitation;
    inside_shortcut(app, 'C');
    char *const text = clipboard_read(app->window, 1000);
    const InvitationStatus status = invitation_read(text_of(text ? text : ""), &invitation);
    free(text);
    CHECK_EQUAL(status, INVITATION_OK);
    return invitation;
}

TEST(online_a_hosts_invitation_lets_a_nearby_friend_in_until_the_host_leaves)
{
    open_game();
    host_a_room();
    CHECK_MENTIONS(inside_selection(app), L"Copy Invitation");
    CHECK(inside_says(app, app->network.reaches_other_pcs ? L"on the same network"
                                                          : L"only on this PC"));
    const Invitation invitation = copied_invitation();
    CHECK_TEXT(invitation.endpoint.host, own_address());
    call_as_guest(&invitation, false);
    AWAIT(pump() && inside_says(app, L"Ben") && guest.roster.count == 2);

    inside_expect_message(IDYES);
    inside_tap(app, VK_ESCAPE);
    CHECK_MENTIONS(inside_message(), L"closes for everyone");
    AWAIT(pump() && guest.state == CLIENT_ENDED);
    CHECK_EQUAL(guest.reason, REASON_CLOSED);
    CHECK(strcmp(host_a_room()->invitation.code, invitation.code) != 0);
}

TEST(online_the_host_lets_in_someone_nearby_who_knocks)
{
    open_game();
    host_a_room();
    call_as_guest(&(Invitation){.endpoint = copied_invitation().endpoint}, false);
    AWAIT(pump() && inside_says(app, L"Ben is knocking."));
    CHECK(!client_self(&guest));
    inside_choose(app, L"Let In");
    AWAIT(pump() && client_self(&guest));
}

TEST(online_a_nearby_room_is_listed_and_can_be_knocked_at)
{
    open_game();
    Invitation invitation;
    Hosting *const hosting = hosting_open(&app->network, &invitation);
    CHECK(hosting);
    call_as_guest(&invitation, true);
    AWAIT(pump() && client_self(&guest));
    online_open_by(app, ONLINE_LOOK);
    AWAIT(pump() && inside_says(app, L"Ben's room"));
    CHECK(inside_says(app, L"1 of 4 seats taken"));
    inside_tap(app, VK_RETURN);
    CHECK_TEXT(((RoomScreen *)app->screen)->stay.endpoint.host, own_address());
    AWAIT(pump() && guest.roster.count == 2 && inside_says(app, L"Knock, knock!"));
    client_admit(&guest, guest.roster.members[1].id);
    AWAIT(pump() && inside_says(app, L"I'm Ready"));
    hosting_close(hosting);
    AWAIT(pump() && inside_says(app, L"The room was closed."));
}

static void paste(const char *text)
{
    CHECK(clipboard_write(app->window, text));
    inside_shortcut(app, 'V');
}

TEST(online_a_pasted_invitation_is_shown_and_nothing_is_called_before_a_yes)
{
    open_game();
    app->network.reaches_other_pcs = false;
    paste("Come! otoshimono://far.example:77/abc");
    CHECK(inside_says(app, L"far.example:77") && !screen_find(app, &room_screen_type));
    inside_tap(app, VK_RETURN);
    AWAIT(pump() && inside_says(app, L"started with --loopback"));
    paste("otoshimono://192.0.2.1:77/abc");
    inside_tap(app, VK_RETURN);
    AWAIT(pump() && inside_says(app, L"does not call 192.0.2.1:77"));

    paste("otoshimono://far.example:77");
    CHECK(inside_says(app, L"code is missing") && !inside_says(app, L"Try Again"));
    paste("hello");
    CHECK(inside_says(app, L"That is not an invitation."));
}

TEST(online_a_wrong_code_and_a_closed_port_each_say_so)
{
    open_game();
    Invitation invitation;
    Hosting *const hosting = hosting_open(&app->network, &invitation);
    CHECK(hosting);
    strcpy(invitation.code, "WRONG");
    paste(invitation_spell(&invitation).text);
    inside_tap(app, VK_RETURN);
    AWAIT(pump() && inside_says(app, L"no room with that code"));
    hosting_close(hosting);
    network_wait();
    inside_choose(app, L"Try Again");
    AWAIT(pump() && inside_says(app, L"The connection was refused."));
}

static const char *routers_address; /* NULL if it refuses */
static atomic_int borrowed_port;

static bool open_fake_port(const Endpoint *inside, Endpoint *outside)
{
    *outside = (Endpoint){.port = inside->port};
    if (!routers_address)
        return false;
    text_copy(text_of(routers_address), outside->host, sizeof outside->host);
    borrowed_port = inside->port;
    return true;
}

static void close_fake_port(int port)
{
    borrowed_port -= port;
}

TEST(online_the_routers_port_is_asked_for_only_by_choice_and_is_given_back)
{
    open_game();
    app->network.mapper = (PortMapper){open_fake_port, close_fake_port};
    routers_address = NULL;
    CHECK_EQUAL(host_a_room()->port_state, PORT_NOT_ASKED);
    inside_choose(app, L"Ask the Router");
    AWAIT(pump() && inside_says(app, L"did not open a port"));

    routers_address = "100.72.1.2";
    inside_choose(app, L"Ask the Router");
    AWAIT(pump() && inside_says(app, L"no internet address") && borrowed_port == 0);

    routers_address = "203.0.113.7";
    inside_choose(app, L"Ask the Router");
    AWAIT(pump() && inside_says(app, L"Anyone on the internet"));
    const Invitation invitation = copied_invitation();
    CHECK_TEXT(invitation.endpoint.host, routers_address);
    CHECK_EQUAL(borrowed_port, invitation.endpoint.port);
    inside_tap(app, VK_ESCAPE);
    AWAIT(borrowed_port == 0);

    host_a_room();
    inside_choose(app, L"Ask the Router");
    AWAIT(pump() && borrowed_port != 0);
    SendMessageW(app->window, WM_ENDSESSION, TRUE, 0);
    AWAIT(borrowed_port == 0);
}

TEST(online_an_address_tells_who_can_reach_it)
{
    const struct {
        Endpoint endpoint;
        Reach reach;
    } cases[] = {
        {{"127.9.0.1", 1}, REACH_THIS_PC},        {{"::1", 1}, REACH_THIS_PC},
        {{"192.168.1.4", 1}, REACH_THIS_NETWORK}, {{"172.31.0.4", 1}, REACH_THIS_NETWORK},
        {{"fd00::4", 1}, REACH_THIS_NETWORK},     {{"172.32.0.4", 1}, REACH_ANYWHERE},
        {{"2001:db8::4", 1}, REACH_ANYWHERE},     {{"games.example", 1}, REACH_ANYWHERE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_EQUAL(network_reach(&cases[i].endpoint), cases[i].reach);
}
