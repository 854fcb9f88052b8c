#include "win32/menu_input.h"

#include "win32/app_settings.h"
#include "win32/system/audio.h"

#include <stdlib.h>

static void select_item(Screen *screen, MenuId id)
{
    if (menu_ids_equal(id, screen->menu.selected))
        return;
    menu_select(&screen->menu, id.action, id.argument);
    audio_play(SOUND_MOVE, 0);
    screen_note_change(screen);
}

/* The item is a copy, since what it does may list the items afresh. */
static void choose(Screen *screen, MenuItem item, int direction)
{
    audio_play(SOUND_MENU, 0);
    if (direction)
        item.step(screen, item.id.argument, direction);
    else
        item.id.action(screen, item.id.argument);
}

static RECT transposed(RECT rect)
{
    return (RECT){rect.top, rect.left, rect.bottom, rect.right};
}

/* How far `to` lies from `from` in this direction. Those behind come after all that are ahead, the
 * farthest first, so that the selection wraps round. */
static int distance(RECT from, RECT to, Navigation direction)
{
    enum { BEHIND = 1 << 26, ANOTHER_ROW = 1 << 28 };
    const bool sideways = direction == NAV_LEFT || direction == NAV_RIGHT;
    if (sideways) {
        from = transposed(from);
        to = transposed(to);
    }
    const int along = (direction == NAV_UP || direction == NAV_LEFT ? -1 : 1) * (to.top - from.top);
    const bool in_line = to.left < from.right && from.left < to.right;
    if (along == 0 || (sideways && !in_line))
        return ANOTHER_ROW;
    return (along < 0 ? BEHIND : 0) + 16 * along + abs(to.left - from.left) +
           (in_line ? 0 : 16 * abs(along));
}

/* Where the item would be if the list were shown whole. */
static RECT unrolled(const Menu *menu, const MenuItem *item, int overflow_px)
{
    const bool is_below_list = !item->scrolls && item->box.top >= menu->list_box.bottom;
    return rect_moved(item->box, 0, is_below_list ? overflow_px : 0);
}

/* A row that has tabs is entered at the current one. Landing on any other would open it, and take
 * away what the player has just come from. */
static const MenuItem *current_tab_or(const Menu *menu, const MenuItem *landed)
{
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (item->is_tab && item->is_current &&
            (item->id.action == landed->id.action || item->box.top == landed->box.top))
            return item;
    return landed;
}

static const MenuItem *neighbour(const Menu *menu, const MenuItem *from, Navigation direction)
{
    const int overflow = menu_overflow_px(menu);
    const RECT start = unrolled(menu, from, overflow);
    const MenuItem *nearest = from;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (distance(start, unrolled(menu, item, overflow), direction) <
            distance(start, unrolled(menu, nearest, overflow), direction))
            nearest = item;
    return nearest->box.top == from->box.top ? nearest : current_tab_or(menu, nearest);
}

static void scroll_into_view(Menu *menu, const MenuItem *item)
{
    if (item->scrolls)
        menu_scroll_to(menu, clamp_int(menu->scroll_px, item->box.bottom - menu->list_box.bottom,
                                       item->box.top - menu->list_box.top));
}

void menu_go_to(Screen *screen, const MenuItem *item)
{
    scroll_into_view(&screen->menu, item);
    select_item(screen, item->id);
}

void menu_navigate(Screen *screen, Navigation navigation)
{
    Menu *const menu = &screen->menu;
    screen_list_items(screen);
    if (menu->count == 0)
        return;
    const MenuItem *const selected = menu_selection(menu);
    const int sideways = (navigation == NAV_RIGHT) - (navigation == NAV_LEFT);
    if (selected && (navigation == NAV_ACCEPT || (sideways && selected->step))) {
        choose(screen, *selected, sideways);
        return;
    }
    menu_go_to(screen, selected ? neighbour(menu, selected, navigation) : menu->items);
}

static bool drag_scroll_bar(Menu *menu, Pointer pointer)
{
    const RECT bar = menu_scroll_bar(menu);
    if (pointer.action != POINTER_DRAGGED)
        menu->is_dragging = pointer.action == POINTER_PRESSED && PtInRect(&bar, pointer.at);
    if (menu->is_dragging) { /* the middle of the thumb follows the mouse */
        const int shown = rect_height(bar), whole = shown + menu_overflow_px(menu);
        menu_scroll_to(menu, MulDiv(pointer.at.y - bar.top, whole, shown) - shown / 2);
    }
    return menu->is_dragging;
}

bool menu_point(Screen *screen, Pointer pointer)
{
    Menu *const menu = &screen->menu;
    screen_list_items(screen);
    if (drag_scroll_bar(menu, pointer))
        return true;

    /* The release of a click may come on the next screen, over a button that nobody aimed at. */
    for (int i = 0; i < menu->count && pointer.action != POINTER_RELEASED; i++) {
        const MenuItem item = menu->items[i];
        const RECT box = menu_item_box(menu, &item);
        if (!PtInRect(&box, pointer.at) || (item.scrolls && !PtInRect(&menu->list_box, pointer.at)))
            continue;
        select_item(screen, item.id);
        const int half = 2 * pointer.at.x < box.left + box.right ? -1 : 1;
        if (pointer.action == POINTER_PRESSED && !pointer.right && !pointer.middle)
            choose(screen, item, item.step ? half : 0);
        break;
    }
    return false;
}

void step_setting(Screen *screen, int id, int direction)
{
    const SettingInfo *const info = setting_info((SettingId)id);
    const int value = screen->app->settings.values[id];
    app_set(screen->app, (SettingId)id,
            info->words ? (value + direction + info->high + 1) % (info->high + 1)
                        : setting_clamped((SettingId)id, value + direction));
    screen_note_change(screen);
}

void menu_turn_wheel(Screen *screen, int delta)
{
    enum { NOTCHES_A_PAGE = 4 };
    Menu *const menu = &screen->menu;
    screen_list_items(screen);
    menu_scroll_to(menu, menu->scroll_px - MulDiv(delta, rect_height(menu->list_box),
                                                  NOTCHES_A_PAGE * WHEEL_DELTA));
}
