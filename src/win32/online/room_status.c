/* The line at the foot of a room: what has just happened, or what the next match waits for. */
#include "win32/online/online_screens.h"

static Wide words_status(const RoomScreen *room)
{
    const Client *const client = &room->stay.client;
    const StartState state = roster_start_state(&client->roster);
    if (room->screen.menu.selected.action == remove_member)
        return say(IDS_HOW_TO_REMOVE);
    if (online_match_is_on(&client->match))
        return say(IDS_MATCH_IS_ON);
    Wide text = words_last_match(&client->match);
    const bool is_awaited = is_asked_to_be_ready(client) && !client_self(client)->is_ready;
    wide_append(&text, L"   ",
                say(state == START_NEEDS_PLAYERS ? IDS_NEEDS_PLAYERS
                    : state == START_NEEDS_TEAMS ? IDS_NEEDS_TEAMS
                    : is_awaited                 ? IDS_NEEDS_YOU
                                                 : IDS_NEEDS_OTHERS)
                    .text);
    return text;
}

void room_status_paint(const RoomScreen *room, Canvas *canvas)
{
    const Wide remarks = words_remarks(&room->stay.client, L"     ");
    const RECT line = stage_row(canvas, 8, 457, 20);
    RECT band = stage_row(canvas, 0, 455, 0);
    band.bottom = canvas_bounds(canvas).bottom;
    canvas_fill(canvas, band, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    if (room->stay.client.state == CLIENT_RETURNING)
        paint_text(canvas, line, say(IDS_LINE_IS_DOWN), 13, INK_ALERT, ALIGN_CENTRE);
    else if (remarks.text[0])
        paint_text(canvas, line, remarks, 13, INK_GOLD, ALIGN_CENTRE);
    else
        paint_text(canvas, line, words_status(room), 13, INK_PLAIN, ALIGN_CENTRE);
}
