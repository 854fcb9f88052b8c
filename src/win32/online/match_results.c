/* The results of a room's last match. The room closes this screen before it begins the next. */
#include "win32/online/online_screens.h"

#include "win32/paint/results_painter.h"
#include "win32/screens/viewer_screen.h"

typedef struct {
    Screen screen;
    RoomScreen *room;
    FinishedGame game;
} MatchResults;

static Stay *stay_of(const Screen *screen)
{
    return &((const MatchResults *)screen)->room->stay;
}

static void rematch(Screen *screen, int unused)
{
    (void)unused;
    client_set_ready(&stay_of(screen)->client, true);
    screen_pop(screen);
}

static void watch(Screen *screen, int unused)
{
    (void)unused;
    viewer_open_copy(screen->app, &stay_of(screen)->client.match.replay);
}

static void open_phrases(Screen *screen, int unused)
{
    (void)unused;
    phrase_screen_open(stay_of(screen));
}

static void list_items(const Screen *screen, Menu *menu)
{
    const struct {
        int text;
        ScreenAction *action;
    } buttons[] = {{IDS_REMATCH, rematch},
                   {IDS_TO_THE_ROOM, go_back},
                   {IDS_SAY, open_phrases},
                   {IDS_WATCH_REPLAY, watch}};
    const Canvas *const canvas = &screen->app->canvas;
    const int first = stay_is_watching(stay_of(screen));
    for (int i = first; i < COUNT_OF(buttons); i++)
        menu_add(menu,
                 rect_column(stage_spread(canvas, 20, 426, 600, 28), i - first,
                             COUNT_OF(buttons) - first, stage_px(canvas, 5)),
                 say(buttons[i].text), buttons[i].action, 0);
}

/* Who forfeited or left, and who is waiting. */
static Wide words_news(const Client *client)
{
    Wide text = words_remarks(client, L"   ");
    if (text.text[0])
        return text;
    text = words_who_is_out(client);
    for (int i = 0; i < client->roster.count; i++) {
        const Member *const member = &client->roster.members[i];
        if (member->is_ready || member->role == ROLE_KNOCKER)
            wide_append(&text, L"   ",
                        say(member->is_ready ? IDS_WANTS_REMATCH : IDS_IS_KNOCKING,
                            words_member(&client->roster, member).text)
                            .text);
    }
    return text;
}

static void paint(const Screen *screen, Canvas *canvas)
{
    paint_results(canvas, &((const MatchResults *)screen)->game, &screen->app->settings);
    const Wide news = words_news(&stay_of(screen)->client);
    const RECT strip = stage_spread(canvas, 20, 457, 600, 21);
    if (!news.text[0])
        return;
    paint_panel(canvas, strip);
    paint_text(canvas, panel_row(canvas, strip, 1, 19), news, 13, INK_GOLD, ALIGN_CENTRE);
}

static bool press(Screen *screen, const Press *press)
{
    return phrase_press(stay_of(screen), press) || input_is_drop_key(screen->app, press);
}

static const ScreenType match_results_type = {
    .size = sizeof(MatchResults),
    .commands = (const MenuBarCommand[]){{IDM_RESTART, rematch, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .press = press,
};

void match_results_open(RoomScreen *room)
{
    const OnlineMatch *const match = &room->stay.client.match;
    MatchResults *const self = screen_new(room->screen.app, &match_results_type);
    if (!self)
        return;
    self->room = room;
    self->game = (FinishedGame){match->referee.settled, .record.result = match->replay.result,
                                .comparison.place = UNPLACED};
    screen_push(&self->screen);
}
