/* A room between its matches. It stays on the stack under them, and keeps the line going. */
#include "win32/online/online_screens.h"

#include "win32/commands.h"
#include "win32/system/notice.h"

enum { PAINT_EVERY_MS = 100 };

bool is_asked_to_be_ready(const Client *client)
{
    bool has_person = false;
    for (int i = 0; i < client->roster.count; i++)
        has_person |= client->roster.members[i].role == ROLE_PLAYER &&
                      !client->roster.members[i].is_seated_cpu;
    return client_self(client)->role == ROLE_PLAYER || (client_is_host(client) && !has_person);
}

void toggle_ready(Screen *screen, int unused)
{
    (void)unused;
    Client *const client = client_of(screen);
    if (online_match_is_on(&client->match))
        match_screen_open((RoomScreen *)screen);
    else if (client_self(client) && is_asked_to_be_ready(client))
        client_set_ready(client, !client_self(client)->is_ready);
}

static void toggle_watching(Screen *screen, int unused)
{
    (void)unused;
    Stay *const stay = room_stay(screen);
    stay_send_profile(stay, !stay_is_watching(stay));
}

static void open_phrases(Screen *screen, int unused)
{
    (void)unused;
    phrase_screen_open(room_stay(screen));
}

static void leave(Screen *screen, int unused)
{
    (void)unused;
    if (online_may_leave(screen->app))
        screen_pop(screen);
}

static RECT lower_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 6, 323, 628, 94);
}

RECT lower_left(const Canvas *canvas, int y, int height)
{
    RECT row = panel_row(canvas, lower_panel(canvas), y, height);
    row.right = row.left + stage_px(canvas, LOWER_BUTTON_WIDTH);
    return row;
}

RECT lower_right(const Canvas *canvas, int y, int height)
{
    RECT row = panel_row(canvas, lower_panel(canvas), y, height);
    row.left += stage_px(canvas, LOWER_BUTTON_WIDTH + LOWER_GAP);
    return row;
}

static void list_footer(const RoomScreen *self, Menu *menu)
{
    const Client *const client = &self->stay.client;
    const Canvas *const canvas = &self->screen.app->canvas;
    const bool is_watching = stay_is_watching(&self->stay);
    const struct {
        bool is_offered;
        int text;
        MenuId id;
    } buttons[] = {
        {online_match_is_on(&client->match) || is_asked_to_be_ready(client),
         online_match_is_on(&client->match) ? IDS_TO_THE_MATCH
         : client_self(client)->is_ready    ? IDS_NOT_READY
                                            : IDS_I_AM_READY,
         {toggle_ready, READY_BUTTON}},
        {roster_has_place(&client->roster, is_watching ? ROLE_PLAYER : ROLE_WATCHER),
         is_watching ? IDS_TAKE_A_SEAT : IDS_JUST_WATCH,
         {toggle_watching, 0}},
        {true, IDS_SAY, {open_phrases, 0}},
        {true, IDS_OPEN_KEYS, {run_command, IDM_KEYS}},
        {true, IDS_LEAVE_ROOM, {leave, 0}},
    };
    const RECT row = stage_spread(canvas, 6, 422, 628, 28);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (buttons[i].is_offered)
            menu_add(menu, rect_column(row, i, COUNT_OF(buttons), stage_px(canvas, 6)),
                     say(buttons[i].text), buttons[i].id.action, buttons[i].id.argument)
                ->is_large = i == 0;
}

static RECT waiting_panel(const Canvas *canvas)
{
    return stage_rect(canvas, 120, 110, 400, 240);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const RoomScreen *const self = (const RoomScreen *)screen;
    const Client *const client = &self->stay.client;
    const Canvas *const canvas = &screen->app->canvas;
    if (!client_self(client)) {
        menu_add(menu, rect_column(panel_row(canvas, waiting_panel(canvas), 198, 30), 1, 3, 0),
                 say(IDS_NOT_NOW), go_back, 0);
        return;
    }
    list_footer(self, menu);
    room_invitation_list(self, menu);
    room_cards_list(self, menu);
    room_watchers_list(self, menu);
    room_rules_list(self, menu);
}

static void paint_waiting(const RoomScreen *self, Canvas *canvas)
{
    const RECT panel = waiting_panel(canvas);
    const Wide where = wide_from_utf8(endpoint_spell(&self->stay.endpoint).text);
    paint_snowy_panel(canvas, panel);
    paint_guide(self->screen.app, canvas, panel_row(canvas, panel, 22, 110),
                (Picture){.who = CAST_PENGUIN});
    paint_text(
        canvas, panel_row(canvas, panel, 140, 48),
        say(self->stay.client.state == CLIENT_KNOCKING ? IDS_KNOCKING : IDS_CONNECTING, where.text),
        15, INK_STRONG, ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const RoomScreen *const self = (const RoomScreen *)screen;
    if (!client_self(&self->stay.client)) {
        paint_waiting(self, canvas);
        return;
    }
    room_invitation_paint(self, canvas);
    room_cards_paint(self, canvas);
    paint_panel(canvas, lower_panel(canvas));
    room_rules_paint(self, canvas);
    room_watchers_paint(self, canvas);
    room_status_paint(self, canvas);
}

static bool is_worth_another_try(Reason reason)
{
    return reason != REASON_CLOSED && reason != REASON_IDLE && reason != REASON_REMOVED &&
           reason != REASON_NOT_LOOPBACK;
}

static bool keep_up(Screen *screen)
{
    RoomScreen *const self = (RoomScreen *)screen;
    App *const app = screen->app;
    const Client *const client = &self->stay.client;
    stay_update(&self->stay);
    if (client->state == CLIENT_ENDED) {
        online_screen_tell(app, words_failure(&self->stay), is_worth_another_try(client->reason));
        return true;
    }
    room_notice_changes(self);
    if (client->match.fixture.number != self->match_number) {
        self->match_number = client->match.fixture.number;
        screen_return_to(screen);
        match_screen_open(self);
        call_player(app);
    }
    if (app->now < self->next_paint_at)
        return false;
    self->next_paint_at = app->now + PAINT_EVERY_MS;
    return true;
}

static bool press(Screen *screen, const Press *press)
{
    if (press->navigation == NAV_BACK && press->down && !press->repeat)
        leave(screen, 0);
    return press->navigation == NAV_BACK || phrase_press(room_stay(screen), press);
}

/* The player's name and handling may have changed. */
static void after_dialog(Screen *screen, const Settings *before)
{
    (void)before;
    Stay *const stay = room_stay(screen);
    stay_send_profile(stay, stay_is_watching(stay));
}

static void note_change(Screen *screen)
{
    screen->app->game = (GameId)screen->app->settings.values[side_setting(0, SIDE_GAME)];
    screen->app->mode = MODE_VERSUS;
}

static void close_screen(Screen *screen)
{
    stay_close(room_stay(screen));
}

const ScreenType room_screen_type = {
    .size = sizeof(RoomScreen),
    .commands = (const MenuBarCommand[]){{IDM_RULES, edit_room_rules, 0},
                                         {IDM_COPY_POSITION, copy_invitation, 0},
                                         {0}},
    .paint = paint,
    .list_items = list_items,
    .note_change = note_change,
    .close = close_screen,
    .keep_up = keep_up,
    .press = press,
    .after_dialog = after_dialog,
};

static void open_room(App *app, Hosting *hosting, const Invitation *invitation, Wish wish,
                      bool makes_room, Transport transport)
{
    RoomScreen *const self = screen_new(app, &room_screen_type);
    if (!self) {
        hosting_close(hosting);
        return;
    }
    self->stay.app = app;
    self->stay.hosting = hosting;
    if (stay_begin(&self->stay, invitation, wish, makes_room, transport))
        screen_push(&self->screen);
    else
        screen_discard(&self->screen);
}

void room_screen_host(App *app)
{
    Invitation invitation;
    Hosting *const hosting = hosting_open(&app->network, &invitation);
    if (hosting)
        open_room(app, hosting, &invitation, WISH_TO_PLAY, true, (Transport){0});
    else
        online_screen_tell(app, say(IDS_CANNOT_HOST), false);
}

void room_screen_join(App *app, const Invitation *invitation, Wish wish, bool makes_room,
                      Transport transport)
{
    open_room(app, NULL, invitation, wish, makes_room, transport);
}

bool online_may_leave(App *app)
{
    const RoomScreen *const room = (const RoomScreen *)screen_find(app, &room_screen_type);
    const Roster *const roster = room ? &room->stay.client.roster : NULL;
    int people = 0;
    for (int i = 0; roster && i < roster->count; i++)
        people += !roster->members[i].is_seated_cpu;
    if (people < 2)
        return true;
    return message_box(GetLastActivePopup(app->window),
                       say(room->stay.hosting             ? IDS_ASK_CLOSE_ROOM
                           : stay_is_playing(&room->stay) ? IDS_ASK_FORFEIT
                                                          : IDS_ASK_LEAVE_ROOM),
                       MB_YESNO | MB_ICONQUESTION | MB_DEFBUTTON2) == IDYES;
}

void online_stop_hosting(App *app)
{
    RoomScreen *const room = (RoomScreen *)screen_find(app, &room_screen_type);
    if (room)
        stay_stop_hosting(&room->stay);
    network_wait();
}
