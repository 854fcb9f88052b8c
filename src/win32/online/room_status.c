/* The line at the foot of a room: what has just happened, or what the next match waits for. */
#include "win32/online/online_screens.h"

static int status_text(const RoomScreen *room)
{
    const Client *const client = &room->stay.client;
    const StartState state = roster_start_state(&client->roster);
    if (room->screen.menu.selected.action == remove_member)
        return IDS_HOW_TO_REMOVE;
    if (online_match_is_on(&client->match))
        return IDS_MATCH_IS_ON;
    if (state == START_NEEDS_PLAYERS)
        return client->roster.count == 1 ? IDS_NEEDS_INVITING : IDS_NEEDS_PLAYERS;
    if (state == START_NEEDS_TEAMS)
        return IDS_NEEDS_TEAMS;
    return is_asked_to_be_ready(client) && !client_self(client)->is_ready ? IDS_NEEDS_YOU
                                                                          : IDS_NEEDS_OTHERS;
}

void room_status_paint(const RoomScreen *room, Canvas *canvas)
{
    Wide news = words_remarks(&room->stay.client, L"     ");
    if (room->screen.app->now < room->news_until)
        wide_append(&news, L"     ", room->news.text);
    const RECT line = stage_row(canvas, 8, 457, 20);
    RECT band = stage_row(canvas, 0, 455, 0);
    band.bottom = canvas_bounds(canvas).bottom;
    canvas_fill(canvas, band, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    if (room->stay.client.state == CLIENT_RETURNING)
        paint_text(canvas, line, say(IDS_LINE_IS_DOWN), 13, INK_ALERT, ALIGN_CENTRE);
    else if (news.text[0])
        paint_text(canvas, line, news, 13, INK_GOLD, ALIGN_CENTRE);
    else
        paint_text(canvas, line, say(status_text(room)), 13, INK_PLAIN, ALIGN_CENTRE);
}
