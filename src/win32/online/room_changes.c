/* What the window does when others change the room: a sound, a piece of news, or a new
 * selection. */
#include "win32/online/online_screens.h"

#include "win32/system/audio.h"

enum { NEWS_SHOWN_MS = 8000, SAME_EVENT_MS = 1000 };

void call_player(const App *app)
{
    if (!app->active)
        FlashWindow(app->window, TRUE);
}

/* It replaces older news, but joins that of the same event, such as a stop and its cause. */
static void post_news(RoomScreen *room, Wide news)
{
    const WallMillis now = room->screen.app->now;
    const WallMillis age = now - (room->news_until - NEWS_SHOWN_MS);
    if (age > SAME_EVENT_MS)
        room->news = wide_of(L"");
    wide_append(&room->news, L"   ", news.text);
    room->news_until = now + NEWS_SHOWN_MS;
}

static void notice_own_arrival(RoomScreen *room)
{
    stay_avoid_twin(&room->stay);
    if (room->stay.client.roster.count > 1)
        menu_select(&room->screen.menu, toggle_ready, READY_BUTTON);
    else
        menu_select(&room->screen.menu, copy_invitation, 0);
}

static void notice_arrivals(RoomScreen *room)
{
    const Client *const client = &room->stay.client;
    const Member *const knocker = first_knocker(client);
    if (client->roster.count <= room->roster_seen.count || online_match_is_on(&client->match))
        return;
    audio_play(knocker ? SOUND_LAND : SOUND_HOUSE_LIT, 0);
    call_player(room->screen.app);
    if (room->screen.menu.selected.action == copy_invitation)
        menu_select(&room->screen.menu, knocker ? admit_knocker : toggle_ready,
                    knocker ? knocker->id : READY_BUTTON);
}

static void notice_departures(RoomScreen *room)
{
    const Roster *const seen = &room->roster_seen;
    for (const Member *member = seen->members; member < seen->members + seen->count; member++)
        if (member->role == ROLE_PLAYER && !member->is_seated_cpu &&
            !roster_find(&room->stay.client.roster, member->id))
            post_news(room, say(IDS_HAS_LEFT, words_member(seen, member).text));
}

static void notice_own_changes(RoomScreen *room, const Member *before, const Member *self)
{
    const Client *const client = &room->stay.client;
    if (before->role == ROLE_WATCHER && self->role == ROLE_PLAYER)
        menu_select(&room->screen.menu, toggle_ready, READY_BUTTON);
    if (!before->is_ready && self->is_ready)
        room->news_until = 0;
    if (before->is_ready && !self->is_ready && !client_is_host(client) &&
        client->roster.revision != room->roster_seen.revision) {
        post_news(room, say(IDS_HOST_MADE_CHANGE));
        call_player(room->screen.app);
    }
}

static void notice_stopped_match(RoomScreen *room)
{
    const OnlineMatch *const match = &room->stay.client.match;
    if (!match->stop_reason || match->fixture.number == room->stopped_match_number)
        return;
    room->stopped_match_number = match->fixture.number;
    post_news(room, words_stop(match->stop_reason));
}

void room_notice_changes(RoomScreen *room)
{
    const Client *const client = &room->stay.client;
    const Member *const self = client_self(client);
    const Member *const before = roster_find(&room->roster_seen, client->id);
    if (!self)
        return;
    if (before) {
        notice_own_changes(room, before, self);
        notice_stopped_match(room);
        notice_arrivals(room);
        notice_departures(room);
    } else {
        notice_own_arrival(room);
    }
    room->roster_seen = client->roster;
    if (client->remarks[0].at != room->remark_heard_at)
        audio_play(SOUND_MENU, 0);
    room->remark_heard_at = client->remarks[0].at;
}
