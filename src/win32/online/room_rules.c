#include "win32/online/online_screens.h"

#include "otoshimono/presets.h"
#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/paint/words.h"
#include "win32/system/notice.h"

static void step_rounds(Screen *screen, int unused, int direction)
{
    (void)unused;
    RoomRules rules = client_of(screen)->roster.rules;
    rules.rounds_to_win = setting_clamped(SETTING_ROUNDS, rules.rounds_to_win + direction);
    client_set_rules(client_of(screen), &rules);
    app_set(screen->app, SETTING_ROUNDS, rules.rounds_to_win);
}

static void step_league(Screen *screen, int unused, int direction)
{
    (void)unused, (void)direction;
    RoomRules rules = client_of(screen)->roster.rules;
    preset_toggle_league(rules.values);
    client_set_rules(client_of(screen), &rules);
}

/* A bit for each game that a player has chosen. */
static unsigned games_chosen(const Roster *roster)
{
    unsigned chosen = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->members[i].role == ROLE_PLAYER)
            chosen |= 1U << roster->members[i].profile.game;
    return chosen;
}

static bool offers_league(const Client *client)
{
    return client_is_host(client) && games_chosen(&client->roster) >> GAME_LINES & 1;
}

static Setup setup_under(const RoomRules *rules, GameId game)
{
    Settings settings = settings_default();
    memcpy(settings.values, rules->values, sizeof rules->values);
    return setup_solo(&settings, game, MODE_VERSUS, 0);
}

static void tell_rules(const App *app, const RoomRules *rules)
{
    Wide text = say(IDS_ONLY_HOST_SETS_RULES);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Setup setup = setup_under(rules, game);
        wide_append(&text, L"\n\n",
                    say(IDS_SAYS, words_game(game).text, words_rules_in_dialog(&setup).text).text);
    }
    message_box(app->window, text, MB_OK | MB_ICONINFORMATION);
}

/* The dialog shows the room's rules, and the player's own stay as they are. */
void edit_room_rules(Screen *screen, int unused)
{
    (void)unused;
    Client *const client = client_of(screen);
    if (!client_is_host(client)) {
        tell_rules(screen->app, &client->roster.rules);
        return;
    }
    Settings draft = screen->app->settings;
    memcpy(draft.values, client->roster.rules.values, sizeof client->roster.rules.values);
    if (!rules_dialog(screen->app, &draft))
        return;
    RoomRules rules = client->roster.rules;
    memcpy(rules.values, draft.values, sizeof rules.values);
    client_set_rules(client, &rules);
}

void room_rules_list(const RoomScreen *room, Menu *menu)
{
    const Client *const client = &room->stay.client;
    const Canvas *const canvas = &room->screen.app->canvas;
    menu_add(menu, lower_left(canvas, 30, 22), say(IDS_OPEN_RULES), edit_room_rules, 0);
    if (client_is_host(client))
        menu_add(menu, lower_left(canvas, 6, 22),
                 words_setting(SETTING_ROUNDS, client->roster.rules.rounds_to_win), toggle_ready,
                 ROUNDS_BUTTON)
            ->step = step_rounds;
    if (offers_league(client)) {
        RECT box = lower_right(canvas, 6, 22);
        box.right = box.left + stage_px(canvas, LOWER_BUTTON_WIDTH);
        menu_add(menu, box, words_lines_preset(client->roster.rules.values), toggle_ready,
                 LEAGUE_BUTTON)
            ->step = step_league;
    }
}

/* The rules have a line for each game that someone has chosen. */
void room_rules_paint(const RoomScreen *room, Canvas *canvas)
{
    const Client *const client = &room->stay.client;
    if (!client_is_host(client))
        paint_text(canvas, lower_left(canvas, 6, 22),
                   words_setting(SETTING_ROUNDS, client->roster.rules.rounds_to_win), 13,
                   INK_STRONG, ALIGN_CENTRE);
    const unsigned chosen = games_chosen(&client->roster);
    const int height = __builtin_popcount(chosen) < MOST_SIDES ? 15 : 12;
    RECT line = lower_right(canvas, 6, height);
    line.left += offers_league(client) ? stage_px(canvas, LOWER_BUTTON_WIDTH + LOWER_GAP) : 0;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        if (!(chosen >> game & 1))
            continue;
        const Setup setup = setup_under(&client->roster.rules, game);
        const Wide text = say(IDS_SAYS, words_game(game).text, words_rule_set(&setup).text);
        if (offers_league(client) &&
            wcscmp(text.text, words_lines_preset(client->roster.rules.values).text) == 0)
            continue; /* the button says it */
        paint_text(canvas, line, text, height * 4 / 5, INK_PLAIN, ALIGN_LEFT);
        line = rect_moved(line, 0, rect_height(line));
    }
}
