/* The real program, which loads Winsock late, in a room that this test hosts. */
#include "sockets/system.h"

#include "sockets/dialler.h"
#include "support/party.h"
#include "support/win32/copy.h"
#include "win32/network/hosting.h"

static Client host;

/* For AWAIT. */
static bool pump(void)
{
    client_update(&host, steady_clock_ms());
    return true;
}

TEST(an_invitation_on_the_command_line_leads_to_a_match_and_its_replay)
{
    copies_begin(L"data");
    Invitation invitation;
    Hosting *const hosting = hosting_open(&(Network){0}, &invitation);
    CHECK(hosting);
    Copy copy =
        copy_start(wide_printf(L"--invitation %hs", invitation_spell(&invitation).text).text);
    Hello hello = party_hello(GAME_LINES, WISH_TO_PLAY);
    memcpy(hello.code, invitation.code, sizeof hello.code);
    Dialler *const dialler = dialler_new(&invitation.endpoint, true);
    client_start(&host, &hello, dialler_transport(dialler), &(OnlineHost){0}, steady_clock_ms());
    AWAIT(pump() && client_self(&host));

    key_tap(VK_RETURN);
    AWAIT(pump() && host.roster.count == 2);
    client_set_ready(&host, true);
    AWAIT(pump() && (key_tap('1'), host.remarks[0].member_id)); /* so it shows the room */
    key_tap(VK_RETURN);
    AWAIT(pump() && host.match.shown.plays[1].now > 0);
    key_tap(VK_SPACE);
    AWAIT(pump() && host.match.referee.settled.plays[1].stats.pieces == 1);

    client_leave(&host);
    client_free(&host);
    dialler_free(dialler, true);
    hosting_close(hosting);
    AWAIT(folder_count(L"replays", L".otr") == 1);
    copy_close(&copy);
    Replay replay = folder_only_replay(L"replays");
    const int pieces = replay.result.sides[1].pieces;
    replay_free(&replay);
    CHECK_EQUAL(pieces, 1);
}
