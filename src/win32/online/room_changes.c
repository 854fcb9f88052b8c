/* What the window does when others change the room: a sound, a piece of news, or a new selection.
 */
#include "win32/online/online_screens.h"

#include "win32/system/audio.h"

void call_player(const App *app)
{
    if (!app->active)
        FlashWindow(app->window, TRUE);
}

void room_notice_changes(RoomScreen *room)
{
    const Client *const client = &room->stay.client;
    const Member *const knocker = first_knocker(client);
    if (room->members_seen == 0 && client->roster.count > 0) {
        menu_select(&room->screen.menu, client->roster.count > 1 ? toggle_ready : copy_invitation,
                    client->roster.count > 1 ? READY_BUTTON : 0);
    } else if (client->roster.count > room->members_seen && !online_match_is_on(&client->match)) {
        audio_play(knocker ? SOUND_LAND : SOUND_HOUSE_LIT, 0);
        call_player(room->screen.app);
        if (room->screen.menu.selected.action == copy_invitation)
            menu_select(&room->screen.menu, knocker ? admit_knocker : toggle_ready,
                        knocker ? knocker->id : READY_BUTTON);
    }
    room->members_seen = client->roster.count;
    if (client->remarks[0].at != room->remark_heard_at)
        audio_play(SOUND_MENU, 0);
    room->remark_heard_at = client->remarks[0].at;
}
