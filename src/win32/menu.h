/* The painted buttons of a screen. The screen lists its items afresh whenever they are needed, and
 * the menu remembers only which is selected and how far it is scrolled. menu_input.h works them by
 * keys, pad and mouse, and paint/menu_painter.h draws them. */
#pragma once

#include "win32/paint/canvas.h"
#include "win32/system/wide.h"

typedef struct Screen Screen;
typedef void ScreenAction(Screen *screen, int argument);

/* An item is known by what it does, so it stays selected when others come and go around it. */
typedef struct {
    ScreenAction *action;
    int argument;
} MenuId;

typedef struct {
    MenuId id;
    RECT box; /* before any scrolling */
    wchar_t text[80];
    wchar_t note[32]; /* at the right, with the text then at the left */
    Sprite picture;   /* shown when there is no text */
    bool is_current;  /* the tab, option or tool that is in use */
    bool is_tab;      /* selecting it makes it current, so up and down go to the current one */
    bool is_option;   /* one of several of which only one is current, as a radio button is */
    bool starts_play; /* it shows that, so that it is not taken for a tab */
    bool is_small, is_large;
    bool is_painted_by_screen;
    bool scrolls;

    /* Makes it a value with an arrow at each end. Left and right, or a click on that half, call
     * this with the id's argument and -1 or 1. */
    void (*step)(Screen *screen, int argument, int direction);
} MenuItem;

/* It starts zeroed, with the first item selected. */
typedef struct {
    MenuItem *items;
    int count, capacity;
    MenuItem spare; /* given out when memory runs out, so that no caller need check */

    MenuId selected;
    int selected_place; /* if the selected item goes, the one in its place takes over */
    bool selects_nothing;

    RECT list_box; /* through which the scrolling items are seen */
    int scroll_px;
    bool is_dragging; /* its scroll bar */
} Menu;

void menu_begin(Menu *menu);
/* The item may be changed until the next is added. There is no limit on their number. */
MenuItem *menu_add(Menu *menu, RECT box, Wide text, ScreenAction *action, int argument);
void menu_end(Menu *menu);
void menu_free(Menu *menu);

static inline bool menu_ids_equal(MenuId a, MenuId b)
{
    return a.action == b.action && a.argument == b.argument;
}

/* NULL when nothing is selected. */
const MenuItem *menu_selection(const Menu *menu);
void menu_select(Menu *menu, ScreenAction *action, int argument);
void menu_select_first(Menu *menu);
void menu_select_nothing(Menu *menu);

/* How much taller the scrolling items are than list_box, or 0. */
int menu_overflow_px(const Menu *menu);
void menu_scroll_to(Menu *menu, int scroll_px);
/* Where the item is on the screen. */
RECT menu_item_box(const Menu *menu, const MenuItem *item);
/* At the right of list_box. It is empty when all the items fit. */
RECT menu_scroll_bar(const Menu *menu);
