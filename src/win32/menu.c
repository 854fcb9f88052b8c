#include "win32/menu.h"

#include "win32/system/notice.h"

#include <stdlib.h>

void menu_begin(Menu *menu)
{
    menu->count = 0;
    menu->list_box = (RECT){0};
}

static MenuItem *next_item(Menu *menu)
{
    if (menu->count == menu->capacity) {
        const int capacity = 2 * menu->capacity + 16;
        MenuItem *const grown = realloc(menu->items, (size_t)capacity * sizeof *grown);
        if (!grown) {
            notice_out_of_memory();
            return &menu->spare;
        }
        menu->items = grown;
        menu->capacity = capacity;
    }
    return &menu->items[menu->count++];
}

MenuItem *menu_add(Menu *menu, RECT box, Wide text, ScreenAction *action, int argument)
{
    MenuItem *const item = next_item(menu);
    *item = (MenuItem){.id = {action, argument}, .box = box};
    lstrcpynW(item->text, text.text, COUNT_OF(item->text));
    return item;
}

void menu_end(Menu *menu)
{
    menu_scroll_to(menu, menu->scroll_px);
    if (menu->selects_nothing || menu->count == 0)
        return;
    const MenuItem *const kept = menu_selection(menu);
    menu->selected_place =
        kept ? (int)(kept - menu->items) : min_int(menu->selected_place, menu->count - 1);
    menu->selected = menu->items[menu->selected_place].id;
}

void menu_free(Menu *menu)
{
    free(menu->items);
    *menu = (Menu){0};
}

const MenuItem *menu_selection(const Menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu_ids_equal(menu->items[i].id, menu->selected))
            return &menu->items[i];
    return NULL;
}

void menu_select(Menu *menu, ScreenAction *action, int argument)
{
    menu->selected = (MenuId){action, argument};
    menu->selected_place = 0;
    menu->selects_nothing = false;
}

void menu_select_first(Menu *menu)
{
    menu_select(menu, NULL, 0);
}

void menu_select_nothing(Menu *menu)
{
    menu_select_first(menu);
    menu->selects_nothing = true;
}

int menu_overflow_px(const Menu *menu)
{
    int overflow = 0;
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].scrolls)
            overflow = max_int(overflow, menu->items[i].box.bottom - menu->list_box.bottom);
    return overflow;
}

void menu_scroll_to(Menu *menu, int scroll_px)
{
    menu->scroll_px = clamp_int(scroll_px, 0, menu_overflow_px(menu));
}

RECT menu_item_box(const Menu *menu, const MenuItem *item)
{
    return rect_moved(item->box, 0, item->scrolls ? -menu->scroll_px : 0);
}

RECT menu_scroll_bar(const Menu *menu)
{
    const RECT list = menu->list_box;
    const int width = menu_overflow_px(menu) > 0 ? rect_width(list) / 32 : 0;
    return rect_at(list.right, list.top, width, rect_height(list));
}
