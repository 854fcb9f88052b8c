/* The names of those who watch. Someone who knocks takes their place until the host answers. */
#include "win32/online/online_screens.h"

enum { WATCHER_COLUMNS = 8 };

void admit_knocker(Screen *screen, int id)
{
    client_admit(client_of(screen), id);
    menu_select(&screen->menu, toggle_ready, READY_BUTTON);
}

const Member *first_knocker(const Client *client)
{
    for (int i = 0; i < client->roster.count && client_is_host(client); i++)
        if (client->roster.members[i].role == ROLE_KNOCKER)
            return &client->roster.members[i];
    return NULL;
}

static RECT watcher_box(const Canvas *canvas, int index)
{
    return rect_column(lower_right(canvas, 56 + 18 * (index / WATCHER_COLUMNS), 16),
                       index % WATCHER_COLUMNS, WATCHER_COLUMNS, stage_px(canvas, 2));
}

void room_watchers_list(const RoomScreen *room, Menu *menu)
{
    const Client *const client = &room->stay.client;
    const Canvas *const canvas = &room->screen.app->canvas;
    const Member *const knocker = first_knocker(client);
    if (knocker) {
        const RECT row = lower_right(canvas, 59, 28);
        const int gap = stage_px(canvas, 6);
        menu_add(menu, rect_column(row, 2, 4, gap), say(IDS_LET_IN), admit_knocker, knocker->id)
            ->is_large = true;
        menu_add(menu, rect_column(row, 3, 4, gap), say(IDS_TURN_AWAY), remove_member, knocker->id);
        return;
    }
    for (int i = 0, count = 0; i < client->roster.count; i++) {
        const Member *const member = &client->roster.members[i];
        if (member->role != ROLE_WATCHER)
            continue;
        const RECT box = watcher_box(canvas, count++);
        if (member->id == client->id || client_is_host(client))
            menu_add(menu, box, words_member(&client->roster, member),
                     member->id == client->id ? rename_self : remove_member, member->id)
                ->is_small = true;
    }
}

void room_watchers_paint(const RoomScreen *room, Canvas *canvas)
{
    const Client *const client = &room->stay.client;
    const Roster *const roster = &client->roster;
    const Member *const knocker = first_knocker(client);
    if (knocker) {
        RECT row = lower_left(canvas, 59, 28);
        row.right = rect_middle(lower_right(canvas, 0, 0)).x - stage_px(canvas, 8);
        paint_text(canvas, row, say(IDS_IS_KNOCKING, words_member(roster, knocker).text), 15,
                   INK_GOLD, ALIGN_RIGHT);
        return;
    }
    paint_text(canvas, lower_left(canvas, 56, 16),
               say(IDS_WATCHING, roster_count(roster, ROLE_WATCHER)), 11, INK_FAINT, ALIGN_CENTRE);
    for (int i = 0, count = 0; i < roster->count && !client_is_host(client); i++)
        if (roster->members[i].role == ROLE_WATCHER)
            paint_text(canvas, watcher_box(canvas, count++),
                       words_member(roster, &roster->members[i]), 11, INK_PLAIN, ALIGN_CENTRE);
}
