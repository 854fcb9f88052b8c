#include "win32/online/online_screens.h"

#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

enum { COPIED_SHOWN_MS = 2500, BUTTON_WIDTH = 132 };

static RECT strip_of(const Canvas *canvas)
{
    return stage_spread(canvas, 6, 4, 628, 52);
}

void copy_invitation(Screen *screen, int unused)
{
    (void)unused;
    RoomScreen *const room = (RoomScreen *)screen;
    if (!client_self(&room->stay.client))
        return;
    if (clipboard_write(screen->app->window, invitation_spell(&room->stay.invitation).text))
        room->copied_until = screen->app->now + COPIED_SHOWN_MS;
    else
        notice_post(say(IDS_COPY_FAILED));
}

static void step_address(Screen *screen, int unused, int direction)
{
    (void)unused;
    stay_step_address(room_stay(screen), direction);
}

static void toggle_router(Screen *screen, int unused)
{
    (void)unused;
    stay_toggle_router(room_stay(screen));
}

static bool offers_router(const Stay *stay)
{
    return stay->hosting && stay->app->network.mapper.open &&
           (stay->router_port || stay->reach != REACH_ANYWHERE);
}

static bool offers_addresses(const Stay *stay)
{
    return stay->address_count > 1 && !stay_uses_router(stay);
}

/* Between the two buttons. */
static RECT text_box(const Canvas *canvas, const Stay *stay)
{
    RECT box = panel_row(canvas, strip_of(canvas), 5, 23);
    box.left += stage_px(canvas, BUTTON_WIDTH + 6);
    box.right -= offers_router(stay) ? stage_px(canvas, BUTTON_WIDTH + 6) : 0;
    return box;
}

void room_invitation_list(const RoomScreen *room, Menu *menu)
{
    const Stay *const stay = &room->stay;
    const Canvas *const canvas = &stay->app->canvas;
    const RECT row = panel_row(canvas, strip_of(canvas), 5, 23);
    const int width = stage_px(canvas, BUTTON_WIDTH);
    menu_add(menu, rect_at(row.left, row.top, width, rect_height(row)),
             say(stay->app->now < room->copied_until ? IDS_INVITATION_COPIED : IDS_COPY_INVITATION),
             copy_invitation, 0);
    if (offers_addresses(stay)) {
        MenuItem *const item =
            menu_add(menu, text_box(canvas, stay),
                     wide_from_utf8(invitation_spell(&stay->invitation).text), copy_invitation, 1);
        item->step = step_address;
        item->is_small = true;
    }
    if (offers_router(stay)) {
        MenuItem *const item =
            menu_add(menu, rect_at(row.right - width, row.top, width, rect_height(row)),
                     say(IDS_ASK_ROUTER), toggle_router, 0);
        item->is_option = true;
        item->is_current = stay_uses_router(stay);
    }
}

static int about_reach(const Stay *stay)
{
    if (stay->app->screen->menu.selected.action == toggle_router && !stay->router_port)
        return IDS_ABOUT_ROUTER;
    if (stay->port_state != PORT_NOT_ASKED)
        return IDS_ROUTER_ASKING + (int)stay->port_state - PORT_ASKING;
    return IDS_REACH_THIS_PC + (int)stay->reach;
}

void room_invitation_paint(const RoomScreen *room, Canvas *canvas)
{
    const Stay *const stay = &room->stay;
    const RECT strip = strip_of(canvas);
    paint_panel(canvas, strip);
    if (!offers_addresses(stay))
        paint_text(canvas, text_box(canvas, stay),
                   wide_from_utf8(invitation_spell(&stay->invitation).text), 12, INK_STRONG,
                   ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, strip, 31, 17), say(about_reach(stay)), 12,
               stay->port_state > PORT_OPEN ? INK_ALERT : INK_PLAIN, ALIGN_LEFT);
}
