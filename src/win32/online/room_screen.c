/* A room between its matches. It stays on the stack under them, and keeps the line going. */
#include "win32/online/online_screens.h"

#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/dialogs/dialogs.h"
#include "win32/paint/character.h"
#include "win32/paint/words.h"
#include "win32/system/audio.h"
#include "win32/system/notice.h"

enum { PAINT_EVERY_MS = 100, WATCHER_COLUMNS = 8 };

static bool is_match_on(const Client *client)
{
    return client->match.phase != ONLINE_NO_MATCH && !client->match.has_ended;
}

/* A host who only watches gives the word when CPUs play each other. */
static bool has_a_say(const Client *client)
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
    if (is_match_on(client))
        match_screen_open((RoomScreen *)screen);
    else if (client_self(client) && has_a_say(client))
        client_set_ready(client, !client_self(client)->is_ready);
}

static void toggle_watching(Screen *screen, int unused)
{
    (void)unused;
    Stay *const stay = &((RoomScreen *)screen)->stay;
    stay_send_profile(stay, !stay_is_watching(stay));
}

static void open_phrases(Screen *screen, int unused)
{
    (void)unused;
    phrase_screen_open(&((RoomScreen *)screen)->stay);
}

static void leave(Screen *screen, int unused)
{
    (void)unused;
    if (online_may_leave(screen->app))
        screen_pop(screen);
}

static void admit(Screen *screen, int id)
{
    client_admit(client_of(screen), id);
    menu_select(&screen->menu, toggle_ready, READY_BUTTON);
}

/* Only the host is asked. */
static const Member *first_knocker(const Client *client)
{
    for (int i = 0; i < client->roster.count && client_is_host(client); i++)
        if (client->roster.members[i].role == ROLE_KNOCKER)
            return &client->roster.members[i];
    return NULL;
}

static RECT lower_panel(const Canvas *canvas)
{
    return stage_spread(canvas, 6, 323, 628, 94);
}

RECT lower_part(const Canvas *canvas, bool is_rest, int y, int height)
{
    RECT row = panel_row(canvas, lower_panel(canvas), y, height);
    const int split = row.left + stage_px(canvas, 156);
    *(is_rest ? &row.left : &row.right) = is_rest ? split + stage_px(canvas, 8) : split;
    return row;
}

static RECT watcher_box(const Canvas *canvas, int index)
{
    return rect_column(lower_part(canvas, true, 56 + 18 * (index / WATCHER_COLUMNS), 16),
                       index % WATCHER_COLUMNS, WATCHER_COLUMNS, stage_px(canvas, 2));
}

static void list_watchers(const Client *client, const Canvas *canvas, Menu *menu)
{
    const Member *const knocker = first_knocker(client);
    if (knocker) {
        const RECT row = lower_part(canvas, true, 59, 28);
        const int gap = stage_px(canvas, 6);
        menu_add(menu, rect_column(row, 2, 4, gap), say(IDS_LET_IN), admit, knocker->id)->is_large =
            true;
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
        {is_match_on(client) || has_a_say(client),
         is_match_on(client)             ? IDS_TO_THE_MATCH
         : client_self(client)->is_ready ? IDS_NOT_READY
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
    list_watchers(client, canvas, menu);
    room_rules_list(self, menu);
}

static void paint_watchers(Canvas *canvas, const Client *client)
{
    const Roster *const roster = &client->roster;
    const Member *const knocker = first_knocker(client);
    if (knocker) {
        RECT row = panel_row(canvas, lower_panel(canvas), 59, 28);
        row.right = rect_middle(lower_part(canvas, true, 0, 0)).x - stage_px(canvas, 8);
        paint_text(canvas, row, say(IDS_IS_KNOCKING, words_member(roster, knocker).text), 15,
                   INK_GOLD, ALIGN_RIGHT);
        return;
    }
    paint_text(canvas, lower_part(canvas, false, 56, 16),
               say(IDS_WATCHING, roster_count(roster, ROLE_WATCHER)), 11, INK_FAINT, ALIGN_CENTRE);
    for (int i = 0, count = 0; i < roster->count && !client_is_host(client); i++)
        if (roster->members[i].role == ROLE_WATCHER)
            paint_text(canvas, watcher_box(canvas, count++),
                       words_member(roster, &roster->members[i]), 11, INK_PLAIN, ALIGN_CENTRE);
}

static Wide words_status(const RoomScreen *self)
{
    const Client *const client = &self->stay.client;
    const StartState state = roster_start_state(&client->roster);
    if (self->screen.menu.selected.action == remove_member)
        return say(IDS_HOW_TO_REMOVE);
    if (is_match_on(client))
        return say(IDS_MATCH_IS_ON);
    Wide text = words_last_match(&client->match);
    const bool is_awaited = has_a_say(client) && !client_self(client)->is_ready;
    wide_append(&text, L"   ",
                say(state == START_NEEDS_PLAYERS ? IDS_NEEDS_PLAYERS
                    : state == START_NEEDS_TEAMS ? IDS_NEEDS_TEAMS
                    : is_awaited                 ? IDS_NEEDS_YOU
                                                 : IDS_NEEDS_OTHERS)
                    .text);
    return text;
}

static void paint_status(const RoomScreen *self, Canvas *canvas)
{
    const Wide remarks = words_remarks(&self->stay.client, L"     ");
    const RECT line = stage_row(canvas, 8, 457, 20);
    RECT band = stage_row(canvas, 0, 455, 0);
    band.bottom = canvas_bounds(canvas).bottom;
    canvas_fill(canvas, band, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    if (self->stay.client.state == CLIENT_RETURNING)
        paint_text(canvas, line, say(IDS_LINE_IS_DOWN), 13, INK_ALERT, ALIGN_CENTRE);
    else if (remarks.text[0])
        paint_text(canvas, line, remarks, 13, INK_GOLD, ALIGN_CENTRE);
    else
        paint_text(canvas, line, words_status(self), 13, INK_PLAIN, ALIGN_CENTRE);
}

static void paint_waiting(const RoomScreen *self, Canvas *canvas)
{
    const RECT panel = waiting_panel(canvas), place = panel_row(canvas, panel, 22, 110);
    const Wide where = wide_from_utf8(endpoint_spell(&self->stay.endpoint).text);
    paint_snowy_panel(canvas, panel);
    if (canvas->cache.look != LOOK_PLAIN)
        paint_character(canvas, standing_at(rect_middle(place).x, place.bottom, rect_height(place)),
                        (Picture){.who = CAST_PENGUIN}, app_character_time(self->screen.app));
    paint_text(
        canvas, panel_row(canvas, panel, 140, 48),
        say(self->stay.client.state == CLIENT_KNOCKING ? IDS_KNOCKING : IDS_CONNECTING, where.text),
        15, INK_STRONG, ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const RoomScreen *const self = (const RoomScreen *)screen;
    const Client *const client = &self->stay.client;
    if (!client_self(client)) {
        paint_waiting(self, canvas);
        return;
    }
    room_invitation_paint(self, canvas);
    room_cards_paint(self, canvas);
    paint_panel(canvas, lower_panel(canvas));
    if (!client_is_host(client))
        paint_text(canvas, lower_part(canvas, false, 6, 22),
                   words_setting(SETTING_ROUNDS, client->roster.rules.rounds_to_win), 13,
                   INK_STRONG, ALIGN_CENTRE);
    room_rules_paint(self, canvas);
    paint_watchers(canvas, client);
    paint_status(self, canvas);
}

/* The player may be in another window while waiting for friends. */
static void call_player(const App *app)
{
    if (!app->active)
        FlashWindow(app->window, TRUE);
}

static void notice_arrivals(RoomScreen *self)
{
    const Client *const client = &self->stay.client;
    const Member *const knocker = first_knocker(client);
    if (self->members_seen == 0 && client->roster.count > 0) {
        menu_select(&self->screen.menu, client->roster.count > 1 ? toggle_ready : copy_invitation,
                    client->roster.count > 1 ? READY_BUTTON : 0);
    } else if (client->roster.count > self->members_seen && !is_match_on(client)) {
        audio_play(knocker ? SOUND_LAND : SOUND_HOUSE_LIT, 0);
        call_player(self->screen.app);
        if (self->screen.menu.selected.action == copy_invitation)
            menu_select(&self->screen.menu, knocker ? admit : toggle_ready,
                        knocker ? knocker->id : READY_BUTTON);
    }
    self->members_seen = client->roster.count;
    if (client->remarks[0].at != self->remark_heard_at)
        audio_play(SOUND_MENU, 0);
    self->remark_heard_at = client->remarks[0].at;
}

static bool keep_up(Screen *screen)
{
    RoomScreen *const self = (RoomScreen *)screen;
    App *const app = screen->app;
    const Client *const client = &self->stay.client;
    stay_update(&self->stay);
    if (client->state == CLIENT_ENDED) {
        online_screen_tell(app, words_failure(&self->stay));
        return true;
    }
    notice_arrivals(self);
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
    return press->navigation == NAV_BACK || phrase_press(&((RoomScreen *)screen)->stay, press);
}

/* The player's name and handling may have changed. */
static void after_dialog(Screen *screen, const Settings *before)
{
    (void)before;
    Stay *const stay = &((RoomScreen *)screen)->stay;
    stay_send_profile(stay, stay_is_watching(stay));
}

static void note_change(Screen *screen)
{
    screen->app->game = (GameId)screen->app->settings.values[side_setting(0, SIDE_GAME)];
    screen->app->mode = MODE_VERSUS;
}

static void close_screen(Screen *screen)
{
    stay_close(&((RoomScreen *)screen)->stay);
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
        online_screen_tell(app, say(IDS_CANNOT_HOST));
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
