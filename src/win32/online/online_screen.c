/* The ways into a room are buttons at the left. The pane at the right shows help, the rooms nearby,
 * an invitation to be confirmed, or a failure. */
#include "win32/online/online_screens.h"

#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/network/nearby.h"
#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

#include <stdlib.h>

enum { LONGEST_PASTE = 64 * 1024, NOTHING_FOUND_AFTER_MS = 4000, ROOM_STEP = 30 };

typedef enum { SHOWS_HELP, SHOWS_ROOMS, SHOWS_INVITATION, SHOWS_FAILURE } OnlinePane;

typedef struct {
    Screen screen;
    OnlinePane pane;
    NearbySearch search;
    Invitation invitation;
    Wish wish;
    bool has_joined; /* by that invitation, so a failure may be tried again */
    Wide failure;
} OnlineScreen;

static void show(OnlineScreen *self, OnlinePane pane)
{
    self->pane = pane;
    nearby_close(&self->search.socket);
}

static void join(Screen *screen, int wish)
{
    OnlineScreen *const self = (OnlineScreen *)screen;
    self->wish = (Wish)wish;
    self->has_joined = true;
    room_screen_join(screen->app, &self->invitation, self->wish, false, (Transport){0});
}

static void show_failure(OnlineScreen *self, Wide failure)
{
    show(self, SHOWS_FAILURE);
    self->failure = failure;
    if (self->has_joined)
        menu_select(&self->screen.menu, join, (int)self->wish);
}

static void offer(OnlineScreen *self, Text text)
{
    const InvitationStatus status = invitation_read(text, &self->invitation);
    self->has_joined = false;
    if (status != INVITATION_OK) {
        show_failure(self, say(IDS_NO_INVITATION + (int)status - INVITATION_NOT_FOUND));
        return;
    }
    show(self, SHOWS_INVITATION);
    menu_select(&self->screen.menu, join, WISH_TO_PLAY_OR_WATCH);
}

static void choose_way(Screen *screen, int way)
{
    OnlineScreen *const self = (OnlineScreen *)screen;
    App *const app = screen->app;
    menu_select(&screen->menu, choose_way, way);
    self->has_joined = false;
    show(self, SHOWS_HELP);
    if (way == ONLINE_HOST) {
        room_screen_host(app);
    } else if (way == ONLINE_LOOK) {
        show(self, SHOWS_ROOMS);
        nearby_search_begin(&self->search, &app->network, app->now);
    } else {
        char *const text = clipboard_read(app->window, LONGEST_PASTE);
        offer(self, text_of(text ? text : ""));
        free(text);
    }
}

/* A server's address with no code makes a new room there. */
static void type_address(Screen *screen, int unused)
{
    (void)unused;
    App *const app = screen->app;
    Invitation made;
    if (!address_dialog(app, &app->typed_address))
        return;
    const Text text = text_of(app->typed_address.text);
    if (endpoint_read(text, &made.endpoint) != INVITATION_OK) {
        offer((OnlineScreen *)screen, text);
        return;
    }
    hosting_make_code(made.code);
    ((OnlineScreen *)screen)->has_joined = false;
    show((OnlineScreen *)screen, SHOWS_HELP);
    room_screen_join(app, &made, WISH_TO_PLAY, true, (Transport){0});
}

void change_name(Screen *screen, int unused)
{
    (void)unused;
    Settings settings = screen->app->settings;
    if (name_dialog(screen->app, IDS_ONLINE_NAME_PROMPT, settings.name))
        app_change_settings(screen->app, &settings);
}

/* The argument is the room's id, so that the selection stays on it when others come and go. */
static void knock(Screen *screen, int id)
{
    const NearbySearch *const search = &((OnlineScreen *)screen)->search;
    for (int i = 0; i < search->count; i++) {
        if (search->rooms[i].notice.room_id == (uint32_t)id) {
            room_screen_join(screen->app, &(Invitation){.endpoint = search->rooms[i].endpoint},
                             WISH_TO_PLAY_OR_WATCH, false, (Transport){0});
            return;
        }
    }
}

static void cancel(Screen *screen, int unused)
{
    (void)unused;
    show((OnlineScreen *)screen, SHOWS_HELP);
    menu_select_first(&screen->menu);
}

static RECT ways_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 14, 72, 190, 300);
}

static RECT pane_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 212, 72, 414, 300);
}

static Wide words_room_state(const RoomNotice *notice)
{
    if (notice->version.fingerprint != version_here().fingerprint)
        return say(IDS_VERSION, wide_from_utf8(notice->version.name).text);
    return say(notice->is_playing ? IDS_ROOM_IS_PLAYING : IDS_ROOM_HAS, notice->players);
}

static void list_rooms(const OnlineScreen *self, Menu *menu)
{
    const Canvas *const canvas = &self->screen.app->canvas;
    const RECT panel = pane_panel(canvas);
    menu->list_box = panel_row(canvas, panel, 46, 7 * ROOM_STEP);
    for (int i = 0; i < self->search.count; i++) {
        const NearbyRoom *const room = &self->search.rooms[i];
        const char *const name = room->notice.host_name;
        RECT row = panel_row(canvas, panel, 46 + ROOM_STEP * i, ROOM_STEP - 3);
        row.right -= self->search.count > 7 ? stage_px(canvas, 14) : 0;
        MenuItem *const item = menu_add(
            menu, row, say(IDS_ROOM_OF, wide_from_utf8(name[0] ? name : room->endpoint.host).text),
            knock, (int)room->notice.room_id);
        lstrcpynW(item->note, words_room_state(&room->notice).text, COUNT_OF(item->note));
        item->scrolls = true;
    }
}

static void list_items(const Screen *screen, Menu *menu)
{
    const OnlineScreen *const self = (const OnlineScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const char *const name = screen->app->settings.name;
    const RECT ways = ways_panel(canvas);
    for (int way = 0; way < ONLINE_WAYS; way++) {
        MenuItem *const item = menu_add(menu, panel_row(canvas, ways, 16 + 42 * way, 36),
                                        say(IDS_HOST_A_ROOM + way), choose_way, way);
        item->is_large = true;
        item->is_current = way == ONLINE_LOOK && self->pane == SHOWS_ROOMS;
    }
    menu_add(menu, panel_row(canvas, ways, 146, 28), say(IDS_TYPE_ADDRESS), type_address, 0);
    menu_add(menu, panel_row(canvas, ways, 226, 28),
             say(name[0] ? IDS_ONLINE_NAME : IDS_ONLINE_NO_NAME, wide_from_utf8(name).text),
             change_name, 0);
    menu_add(menu, panel_row(canvas, ways, 260, 28), say(IDS_BACK), go_back, 0);
    if (self->pane == SHOWS_ROOMS)
        list_rooms(self, menu);
    const RECT row = panel_row(canvas, pane_panel(canvas), 256, 32);
    const int gap = stage_px(canvas, 6);
    if (self->pane == SHOWS_FAILURE && self->has_joined)
        menu_add(menu, rect_column(row, 1, 3, gap), say(IDS_JOIN_AGAIN), join, (int)self->wish);
    if (self->pane != SHOWS_INVITATION)
        return;
    menu_add(menu, rect_column(row, 0, 3, gap), say(IDS_JOIN), join, WISH_TO_PLAY_OR_WATCH)
        ->is_large = true;
    menu_add(menu, rect_column(row, 1, 3, gap), say(IDS_JUST_WATCH), join, WISH_TO_WATCH);
    menu_add(menu, rect_column(row, 2, 3, gap), say(IDS_NOT_NOW), cancel, 0);
}

void paint_guide(const App *app, Canvas *canvas, RECT place, Picture picture)
{
    if (!canvas_is_plain(canvas))
        paint_character(canvas, standing_at(rect_middle(place).x, place.bottom, rect_height(place)),
                        picture, app_character_time(app));
}

/* A character, with a heading over it and some sentences under it. */
static void paint_pane(const App *app, Canvas *canvas, Picture picture, Wide heading, Wide text)
{
    const RECT panel = pane_panel(canvas);
    paint_text(canvas, panel_row(canvas, panel, 14, 28), heading, 17,
               picture.mood == MOOD_WORRIED ? INK_ALERT : INK_STRONG, ALIGN_CENTRE);
    paint_guide(app, canvas, panel_row(canvas, panel, 50, 104), picture);
    paint_text(canvas, panel_row(canvas, panel, 160, 90), text, 13, INK_PLAIN, ALIGN_CENTRE);
}

static void paint_rooms(const OnlineScreen *self, Canvas *canvas)
{
    const App *const app = self->screen.app;
    const RECT panel = pane_panel(canvas);
    if (self->search.count == 0) {
        const bool is_long = app->now - self->search.began_at > NOTHING_FOUND_AFTER_MS;
        paint_pane(app, canvas, (Picture){.who = CAST_OWL}, say(IDS_LOOKING),
                   is_long ? say(IDS_NO_ROOM_FOUND) : wide_of(L""));
        return;
    }
    paint_text(canvas, panel_row(canvas, panel, 14, 28), say(IDS_ROOMS_NEARBY), 17, INK_STRONG,
               ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 266, 22), say(IDS_HOST_LETS_IN), 12, INK_FAINT,
               ALIGN_CENTRE);
}

static void paint_help(const OnlineScreen *self, Canvas *canvas)
{
    const MenuId selected = self->screen.menu.selected;
    const int about = selected.action == choose_way     ? IDS_ABOUT_HOSTING + selected.argument
                      : selected.action == type_address ? IDS_ABOUT_ADDRESS
                                                        : IDS_ABOUT_NAME;
    paint_pane(self->screen.app, canvas, (Picture){CAST_PENGUIN, .mood = MOOD_PLEASED},
               say(IDS_PLAY_WITH_FRIENDS), say(about));
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const OnlineScreen *const self = (const OnlineScreen *)screen;
    paint_banner(canvas, stage_spread(canvas, 14, 14, 190, 44), say(IDS_ENTRY_ONLINE), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, ways_panel(canvas));
    paint_snowy_panel(canvas, pane_panel(canvas));
    if (self->pane == SHOWS_ROOMS) {
        paint_rooms(self, canvas);
    } else if (self->pane == SHOWS_INVITATION) {
        /* The end of a long name says whose it is, so none of it is cut off. */
        paint_pane(
            screen->app, canvas, (Picture){.who = CAST_PENGUIN}, say(IDS_INVITATION_LEADS_TO),
            say(IDS_ASK_JOIN, wide_from_utf8(endpoint_spell(&self->invitation.endpoint).text).text,
                wide_from_utf8(self->invitation.code).text));
    } else if (self->pane == SHOWS_FAILURE) {
        Wide heading = self->failure;
        wchar_t *const rest = heading.text + wcscspn(heading.text, L"\n");
        const Wide advice = wide_of(*rest ? rest + 1 : rest);
        *rest = L'\0';
        paint_pane(screen->app, canvas, (Picture){CAST_PENGUIN, .mood = MOOD_WORRIED}, heading,
                   advice);
    } else {
        paint_help(self, canvas);
    }
}

static bool keep_up(Screen *screen)
{
    OnlineScreen *const self = (OnlineScreen *)screen;
    App *const app = screen->app;
    const int before = self->search.count;
    const WallMillis next_search_at = self->search.next_search_at;
    nearby_search_update(&self->search, &app->network, app->now);
    if (before == 0 && self->search.count > 0 &&
        menu_ids_equal(screen->menu.selected, (MenuId){choose_way, ONLINE_LOOK}))
        menu_select(&screen->menu, knock, (int)self->search.rooms[0].notice.room_id);
    return self->search.count != before || self->search.next_search_at != next_search_at;
}

static void enter(Screen *screen)
{
    OnlineScreen *const self = (OnlineScreen *)screen;
    if (self->pane == SHOWS_ROOMS)
        choose_way(screen, ONLINE_LOOK);
    else if (self->pane == SHOWS_FAILURE)
        show(self, SHOWS_HELP);
}

static void close_screen(Screen *screen)
{
    nearby_close(&((OnlineScreen *)screen)->search.socket);
}

static const ScreenType online_screen_type = {
    .size = sizeof(OnlineScreen),
    .commands = (const MenuBarCommand[]){{IDM_PASTE, choose_way, ONLINE_PASTE}, {0}},
    .paint = paint,
    .list_items = list_items,
    .enter = enter,
    .covered = close_screen,
    .close = close_screen,
    .keep_up = keep_up,
};

static OnlineScreen *bring_to_top(App *app)
{
    Screen *screen = screen_find(app, &online_screen_type);
    if (screen) {
        screen_return_to(screen);
    } else if ((screen = screen_new(app, &online_screen_type))) {
        screens_close_to_bottom(app);
        screen_push(screen);
    }
    return (OnlineScreen *)screen;
}

void online_screen_open(App *app)
{
    bring_to_top(app);
}

void online_open_by(App *app, OnlineWay way)
{
    OnlineScreen *const self = bring_to_top(app);
    if (self)
        choose_way(&self->screen, (int)way);
}

void online_offer(App *app, Text text)
{
    OnlineScreen *const self = bring_to_top(app);
    if (self)
        offer(self, text);
}

void online_screen_tell(App *app, Wide failure, bool may_try_again)
{
    OnlineScreen *const self = bring_to_top(app);
    if (!self)
        return;
    if (self->has_joined && !may_try_again) {
        self->has_joined = false;
        menu_select(&self->screen.menu, choose_way, ONLINE_PASTE);
    }
    show_failure(self, failure);
    input_ignore_stray_taps(app); /* it may have come in the middle of a round */
}
