/* Everyone sees every row of a card. It is a button for whoever may change it. */
#include "win32/online/online_screens.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/paint/story_words.h"
#include "win32/paint/words.h"
#include "win32/system/notice.h"

enum {
    CARD_Y = 64,
    CARD_HEIGHT = 254,
    FREE_SEAT_HEIGHT = 76,
    FIRST_ROW_Y = 114,
    ROW_STEP = 19,
    SLOW_FROM_MS = 400
};

/* A Side's options, and then its team. */
enum { ROW_TEAM = SIDE_GARBAGE + 1, CARD_ROWS }; /* a room seats no outside bot */
static const int row_order[CARD_ROWS] = {SIDE_GAME,    SIDE_FACE,    ROW_TEAM,   SIDE_SPEED,
                                         SIDE_GARBAGE, SIDE_COLOURS, SIDE_PLAYER};

/* Cards stand in the order in which players came, and not by side, so that a change of team moves
 * none from under the mouse. */
typedef struct {
    Setup setup;
    const Member *members[MOST_SIDES];
    int columns[MOST_SIDES];
} Seating;

static Seating seating_of(const Roster *roster)
{
    int ids[MOST_SIDES];
    Seating seating = {.setup = roster_setup(roster, 0, ids)};
    for (int side = 0; side < seating.setup.side_count; side++) {
        seating.members[side] = roster_find(roster, ids[side]);
        for (const Member *before = roster->members; before < seating.members[side]; before++)
            seating.columns[side] += before->role == ROLE_PLAYER;
    }
    return seating;
}

static RECT card_of(const Canvas *canvas, int column)
{
    return rect_column(stage_spread(canvas, 6, CARD_Y, 628, CARD_HEIGHT), column, MOST_SIDES,
                       stage_px(canvas, 6));
}

static RECT name_row(const Canvas *canvas, RECT card)
{
    RECT row = panel_row(canvas, card, 13, 22);
    row.left += stage_px(canvas, 25); /* for the badge */
    return row;
}

static bool has_row(const App *app, const Member *member, int row)
{
    if (row == SIDE_PLAYER)
        return member->profile.cpu_level > 0;
    if (row == SIDE_FACE)
        return app->settings.values[SETTING_THEME] != THEME_PLAIN;
    return row != SIDE_COLOURS || games[member->profile.game].colours != NO_SETTING;
}

static RECT row_box(const App *app, const Member *member, int column, int row)
{
    int place = 0;
    for (const int *before = row_order; *before != row; before++)
        place += has_row(app, member, *before);
    return panel_row(&app->canvas, card_of(&app->canvas, column), FIRST_ROW_Y + ROW_STEP * place,
                     ROW_STEP - 2);
}

static bool is_of_profile(int row)
{
    return row <= SIDE_GAME;
}

static bool may_change(const Client *client, const Member *member, int row)
{
    if (is_of_profile(row) && !member->is_seated_cpu)
        return member->id == client->id;
    return client_is_host(client);
}

static Wide words_row(const Seating *seating, int side, int row)
{
    return row == ROW_TEAM ? say(IDS_TEAM, L'A' + seating->members[side]->terms.team)
                           : words_side_option(&seating->setup.sides[side], (SideOption)row);
}

static int cycled(int value, int direction, int count)
{
    return (value + direction + count) % count;
}

static void step_cpu(Client *client, const Member *member, SideOption option, int direction)
{
    Profile profile = member->profile;
    if (option == SIDE_PLAYER)
        profile.cpu_level = clamp_int(profile.cpu_level + direction, 1, CPU_LEVELS);
    else if (option == SIDE_FACE)
        profile.face = (CastId)cycled((int)profile.face, direction, CAST_COUNT);
    else
        profile.game = (GameId)cycled((int)profile.game, direction, GAME_COUNT);
    client_set_cpu(client, member->id, &profile);
}

/* It does not step from the roster, since one that was already on its way may show an older
 * choice. */
static void step_own_choice(Stay *stay, SideOption option, int direction)
{
    const SettingId id = side_setting(0, option);
    if (option == SIDE_FACE) {
        stay->face = (CastId)cycled((int)stay->face, direction, CAST_COUNT);
        app_set(stay->app, id, (int)stay->face);
    } else {
        app_set(stay->app, id, cycled(stay->app->settings.values[id], direction, GAME_COUNT));
    }
    stay_send_profile(stay, false);
}

static void step_terms(Client *client, const Member *member, int row, int direction)
{
    Terms terms = member->terms;
    if (row == ROW_TEAM)
        terms.team = cycled(terms.team, direction, MOST_SIDES);
    else if (row == SIDE_SPEED)
        terms.speed_percent = handicap_stepped(SIDE_SPEED, terms.speed_percent, direction);
    else if (row == SIDE_GARBAGE)
        terms.garbage_percent = handicap_stepped(SIDE_GARBAGE, terms.garbage_percent, direction);
    else
        terms.own_colours = own_colours_stepped(member->profile.game, client->roster.rules.values,
                                                terms.own_colours, direction);
    client_set_terms(client, member->id, terms);
}

/* An item is known by its member's place in the roster, and its row. */
static void step_row(Screen *screen, int item, int direction)
{
    Stay *const stay = room_stay(screen);
    const Member *const member = &stay->client.roster.members[item / CARD_ROWS];
    const int row = item % CARD_ROWS;
    if (!is_of_profile(row))
        step_terms(&stay->client, member, row, direction);
    else if (member->is_seated_cpu)
        step_cpu(&stay->client, member, (SideOption)row, direction);
    else
        step_own_choice(stay, (SideOption)row, direction);
}

static void seat_cpu(Screen *screen, int unused)
{
    (void)unused;
    enum { FIRST_LEVEL = 2 };
    Client *const client = client_of(screen);
    const Settings defaults = settings_default();
    CastId face = CAST_MOUSE;
    while (roster_count_face(&client->roster, face) > 0)
        face++;
    Profile profile = profile_of(&defaults, "", client_self(client)->profile.game, face);
    profile.cpu_level = FIRST_LEVEL;
    client_set_cpu(client, NOBODY, &profile);
    /* Its card takes this button's place, and one more Enter must not remove it again. */
    menu_select(&screen->menu, toggle_ready, READY_BUTTON);
}

void remove_member(Screen *screen, int id)
{
    Client *const client = client_of(screen);
    const Member *const member = roster_find(&client->roster, id);
    if (member && (member->is_seated_cpu ||
                   message_box(screen->app->window,
                               say(IDS_ASK_REMOVE, words_member(&client->roster, member).text),
                               MB_YESNO | MB_ICONQUESTION | MB_DEFBUTTON2) == IDYES))
        client_remove(client, id);
}

void rename_self(Screen *screen, int unused)
{
    change_name(screen, unused);
    stay_send_profile(room_stay(screen), stay_is_watching(room_stay(screen)));
}

static ScreenAction *name_action(const Client *client, const Member *member)
{
    return member->id == client->id ? rename_self : client_is_host(client) ? remove_member : NULL;
}

void room_cards_list(const RoomScreen *room, Menu *menu)
{
    const App *const app = room->screen.app;
    const Client *const client = &room->stay.client;
    const Seating seating = seating_of(&client->roster);
    for (int side = 0; side < seating.setup.side_count; side++) {
        const Member *const member = seating.members[side];
        if (name_action(client, member))
            menu_add(menu, name_row(&app->canvas, card_of(&app->canvas, seating.columns[side])),
                     words_player(&seating.setup, side), name_action(client, member), member->id);
        for (int row = 0; row < CARD_ROWS; row++) {
            if (!has_row(app, member, row) || !may_change(client, member, row))
                continue;
            MenuItem *const item =
                menu_add(menu, row_box(app, member, seating.columns[side], row),
                         words_row(&seating, side, row), toggle_ready,
                         (int)(member - client->roster.members) * CARD_ROWS + row);
            item->step = step_row;
            item->is_small = true;
        }
    }
    if (client_is_host(client) && roster_has_place(&client->roster, ROLE_PLAYER))
        menu_add(menu,
                 panel_row(&app->canvas, card_of(&app->canvas, seating.setup.side_count), 13, 22),
                 say(IDS_SEAT_A_CPU), seat_cpu, 0);
}

static void paint_tag(Canvas *canvas, RECT box, Wide text, Rgb colour)
{
    paint_rounded(canvas, box, rect_height(box) / 2, colour);
    paint_text(canvas, rect_grown(box, -stage_px(canvas, 2)), text, 12, INK_ON_GOLD, ALIGN_CENTRE);
}

/* Beside the face: who it is, the delay, the tally, and whether it is ready. */
static void paint_standing(Canvas *canvas, RECT box, const Client *client, const Member *member)
{
    enum { READY_GREEN = 0x7EE08F, AWAY_RED = 0xFF8A80 };
    const int gap = stage_px(canvas, 18);
    RECT line = rect_at(box.left, box.top, rect_width(box), gap);
    Wide who = member->id == client->id ? say(IDS_YOU) : wide_of(L"");
    if (member->id == client->roster.host_id)
        wide_append(&who, L" · ", say(IDS_HOST).text);
    paint_text(canvas, line, who, 11, INK_GOLD, ALIGN_CENTRE);
    line = rect_moved(line, 0, gap);
    if (!member->is_seated_cpu)
        paint_text(canvas, line, say(IDS_DELAY, member->delay_ms), 11,
                   member->delay_ms < SLOW_FROM_MS ? INK_FAINT : INK_ALERT, ALIGN_CENTRE);
    line = rect_moved(line, 0, gap);
    paint_text(canvas, line, say(IDS_MATCHES_WON, member->matches_won), 12, INK_STRONG,
               ALIGN_CENTRE);
    line = rect_moved(line, 0, gap);
    if (member->is_away)
        paint_tag(canvas, line, say(IDS_AWAY), AWAY_RED);
    else if (member->is_ready || member->is_seated_cpu)
        paint_tag(canvas, line, say(IDS_IS_READY), READY_GREEN);
}

static void paint_card(const RoomScreen *room, Canvas *canvas, const Seating *seating, int side)
{
    const App *const app = room->screen.app;
    const Client *const client = &room->stay.client;
    const Member *const member = seating->members[side];
    const RECT card = card_of(canvas, seating->columns[side]), name = name_row(canvas, card);
    RECT middle = panel_row(canvas, card, 38, 72);
    paint_snowy_panel(canvas, card);
    paint_side_badge(
        canvas,
        rect_at(name.left - stage_px(canvas, 25), name.top, rect_height(name), rect_height(name)),
        &seating->setup, side);
    if (!name_action(client, member))
        paint_text(canvas, name, words_player(&seating->setup, side), 13, INK_STRONG, ALIGN_CENTRE);
    if (has_row(app, member, SIDE_FACE) && member->profile.face != CAST_NOBODY) {
        const RECT half = rect_column(middle, 0, 2, 0);
        paint_character(canvas, standing_at(rect_middle(half).x, half.bottom, rect_height(half)),
                        (Picture){member->profile.face, .mood = member->is_away    ? MOOD_WORRIED
                                                                : member->is_ready ? MOOD_PLEASED
                                                                                   : MOOD_CALM},
                        app_character_time(app));
        middle.left = half.right;
    }
    paint_standing(canvas, middle, client, member);
    for (int row = 0; row < CARD_ROWS; row++)
        if (has_row(app, member, row) && !may_change(client, member, row))
            paint_text(canvas, row_box(app, member, seating->columns[side], row),
                       words_row(seating, side, row), 11, INK_PLAIN, ALIGN_CENTRE);
}

void room_cards_paint(const RoomScreen *room, Canvas *canvas)
{
    const Roster *const roster = &room->stay.client.roster;
    const Seating seating = seating_of(roster);
    for (int column = seating.setup.side_count; column < roster->rules.most_players; column++) {
        RECT card = card_of(canvas, column);
        card.bottom = card.top + stage_px(canvas, FREE_SEAT_HEIGHT);
        paint_snowy_panel(canvas, card);
        paint_text(canvas, panel_row(canvas, card, 42, 24), say(IDS_FREE_SEAT), 13, INK_FAINT,
                   ALIGN_CENTRE);
    }
    for (int side = 0; side < seating.setup.side_count; side++)
        paint_card(room, canvas, &seating, side);
}
