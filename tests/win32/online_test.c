/* The window in a room, over a simulated line. Both clocks are made up. */
#include "support/win32/inside.h"

#include "otoshimono/presets.h"
#include "support/party.h"
#include "support/win32/past_games.h"
#include "win32/menu_input.h"
#include "win32/online/online_screens.h"

static Party *party; /* the last is freed by the next, since the App's clean-up needs its line */
static App *app;
static Pc *own_line, *other;

static void pass(Millis time)
{
    for (; time > 0; time -= PARTY_STEP_MS) {
        clock_skip(PARTY_STEP_MS);
        app_advance(app);
        party_step(party);
    }
}

#define PASS_UNTIL(condition)                                   \
    for (int passed = 0; !(condition); passed += PARTY_STEP_MS) \
    (passed < 60000 ? pass(PARTY_STEP_MS) : FAIL("never %s", #condition))

static Client *own_client(void)
{
    RoomScreen *const room = (RoomScreen *)screen_find(app, &room_screen_type);
    CHECK(room);
    return &room->stay.client;
}

static OnlineMatch *own_match(void)
{
    return &own_client()->match;
}

static void join_as_other(void)
{
    Hello hello = party_hello(GAME_LINES, WISH_TO_PLAY);
    strcpy(hello.profile.name, "Ben");
    other = party_join(party, &hello, 20);
    pass(500);
}

static void open_window(const Settings *settings, bool is_hosted)
{
    app = inside_open(settings);
    if (party)
        party_free(party);
    party = party_new(1, is_hosted);
}

static void enter_room(Wish wish, bool makes_room)
{
    own_line = party_add_line(party, 150);
    online_screen_open(app);
    room_screen_join(app, &(Invitation){{"room.example", 5}, PARTY_CODE}, wish, makes_room,
                     pc_transport(own_line));
    pass(1500);
}

/* The window plays Lines as Hana, 150 ms from the room. Whoever comes first is the host. */
static void meet(bool is_host, Wish wish)
{
    Settings settings = steady_settings();
    strcpy(settings.name, "Hana");
    settings.values[side_setting(0, SIDE_GAME)] = GAME_LINES;
    settings.values[SETTING_ROUNDS] = 1;
    open_window(&settings, false);
    if (!is_host)
        join_as_other();
    enter_room(wish, is_host);
    if (is_host)
        join_as_other();
}

static void start_match(void)
{
    client_set_ready(&other->client, true);
    inside_choose(app, L"I'm Ready");
    PASS_UNTIL(own_match()->phase == ONLINE_ROUND);
    pass(200);
    CHECK(app->screen->type == &match_screen_type);
}

static const Play *own_play(void)
{
    return &own_match()->shown.plays[online_match_own_side(own_match())];
}

static void lose_by_keys(void)
{
    for (int i = 0; !play_is_over(own_play()); i++) {
        CHECK(i < 100);
        inside_tap(app, VK_SPACE);
        pass(150);
    }
}

TEST(online_a_room_shows_everyone_the_same_facts)
{
    meet(false, WISH_TO_PLAY);
    client_set_terms(&other->client, own_client()->id, (Terms){1, 50, .speed_percent = 75});
    client_set_ready(&other->client, true);
    pass(3000);
    client_set_ready(&other->client, true);
    pass(500);
    static const wchar_t *const facts[] = {L"Ben",
                                           L"Hana",
                                           L"Team B",
                                           L"Speed 75%",
                                           L"Takes 50% garbage",
                                           L"Delay 3",
                                           L"Won 0",
                                           L"Ready",
                                           L"First to 1",
                                           L"Lines: Standard",
                                           L"room.example:5/SLEIGH",
                                           L"Anyone who has this invitation"};
    for (int i = 0; i < COUNT_OF(facts); i++)
        if (!inside_says(app, facts[i]))
            FAIL("it does not say %ls", facts[i]);
    CHECK(!inside_says(app, L"Seat a CPU"));
    inside_expect_message(IDOK);
    inside_tap(app, VK_F5);
    CHECK_MENTIONS(inside_message(), L"the host sets the rules");
}

static void step_item(const wchar_t *text, WORD arrow)
{
    const MenuId id = inside_item(app, text).id;
    menu_select(&app->screen->menu, id.action, id.argument);
    inside_tap(app, arrow);
    pass(500);
}

static int count_texts(const wchar_t *text)
{
    const Canvas *const canvas = &app->canvas;
    CHECK(inside_says(app, text));
    int count = 0;
    for (const wchar_t *at = canvas->letters;
         at + wcslen(text) <= canvas->letters + canvas->letter_count; at++)
        count += wcsncmp(at, text, wcslen(text)) == 0;
    return count;
}

TEST(online_the_host_switches_lines_to_league_for_everyone)
{
    meet(true, WISH_TO_PLAY);
    CHECK_EQUAL(count_texts(L"Lines: Standard"), 1);
    step_item(L"Lines: Standard", VK_RIGHT);
    CHECK_EQUAL(count_texts(L"Lines: League"), 1);
    CHECK(preset_matches(PRESET_LEAGUE, other->client.roster.rules.values));
    start_match();
    CHECK(inside_says(app, L"B2B"));
}

TEST(online_the_host_sets_rounds_and_handicaps_and_seats_and_removes)
{
    meet(true, WISH_TO_PLAY);
    const Roster *const seen = &other->client.roster;
    step_item(L"First to", VK_RIGHT);
    step_item(L"Speed", VK_LEFT);
    step_item(L"Lines", VK_LEFT);
    CHECK(seen->rules.rounds_to_win == 2 && seen->members[0].terms.speed_percent == 75);
    CHECK_EQUAL(seen->members[0].profile.game, GAME_TSU);
    CHECK_EQUAL(app->settings.values[side_setting(0, SIDE_GAME)], GAME_TSU);

    inside_choose(app, L"Seat a CPU");
    pass(500);
    step_item(L"CPU level", VK_RIGHT);
    step_item(L"Team C", VK_LEFT);
    CHECK(seen->members[2].is_seated_cpu && seen->members[2].profile.cpu_level == 3);
    CHECK_EQUAL(seen->members[2].terms.team, 1);

    inside_expect_message(IDYES);
    inside_choose(app, L"Ben");
    CHECK_MENTIONS(inside_message(), L"Send Ben away?");
    pass(500);
    CHECK_EQUAL(other->client.reason, REASON_REMOVED);
}

/* Left and right change a value, so they lead away only from other items. */
static void check_arrows_reach_every_item(void)
{
    Menu *const menu = &app->screen->menu;
    CHECK(inside_says(app, L"Hana"));
    bool is_reached[128] = {true};
    CHECK(menu->count <= COUNT_OF(is_reached));
    for (int round = 0; round < menu->count; round++) {
        for (int i = 0; i < menu->count; i++) {
            const MenuItem from = menu->items[i];
            for (Navigation way = NAV_UP;
                 is_reached[i] && way <= (from.step ? NAV_DOWN : NAV_RIGHT); way++) {
                menu_select(menu, from.id.action, from.id.argument);
                menu_navigate(app->screen, way);
                is_reached[menu_selection(menu) - menu->items] = true;
            }
        }
    }
    for (int i = 0; i < menu->count; i++)
        if (!is_reached[i])
            FAIL("%ls is out of reach", menu->items[i].text);
}

TEST(online_arrows_alone_reach_everything_in_a_room)
{
    meet(true, WISH_TO_PLAY);
    for (int cpus = 0; cpus < 3; cpus++) {
        check_arrows_reach_every_item();
        client_set_cpu(own_client(), NOBODY, &client_self(own_client())->profile);
        const Hello hello = party_hello(GAME_TSU, WISH_TO_WATCH);
        for (int i = 0; i < 5; i++)
            party_join(party, &hello, 20);
        pass(500);
    }
}

TEST(online_a_match_is_played_by_ones_own_keys_and_leaves_a_named_replay)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    const int x = own_play()->engine.lines.piece.x;
    inside_tap(app, VK_LEFT);
    CHECK_EQUAL(own_play()->engine.lines.piece.x, x - 1);
    CHECK_EQUAL(own_match()->shown.setup.sides[1].values[SETTING_DAS],
                app->settings.values[SETTING_DAS]);
    lose_by_keys();
    PASS_UNTIL(app->screen->type != &match_screen_type);
    CHECK(inside_says(app, L"Ben wins!"));

    inside_settle();
    Replay replay = folder_only_replay(L"replays");
    const Setup setup = replay.setup;
    replay_free(&replay);
    CHECK_TEXT(setup.sides[0].name, "Ben");
    CHECK_TEXT(setup.sides[1].name, "Hana");
    const PastGames past = past_games();
    CHECK(past.count == 1 && past.last.outcome == PAST_LOST);
    CHECK_TEXT(past.last.opponents[0].name, "Ben");

    client_set_ready(&other->client, true);
    pass(500);
    CHECK(inside_says(app, L"Ben is ready for another."));
    inside_tap(app, VK_RETURN);
    PASS_UNTIL(own_match()->beat == 3);
    CHECK(app->screen->type == &match_screen_type);
    CHECK_EQUAL(own_client()->roster.members[0].matches_won, 1);
}

TEST(online_the_mouse_and_a_pad_play_too)
{
    meet(false, WISH_TO_PLAY);
    input_dispatch(app, &(Press){.pad_input = PAD_FIRST_BUTTON, true, .navigation = NAV_ACCEPT});
    client_set_ready(&other->client, true);
    PASS_UNTIL(own_match()->phase == ONLINE_ROUND);
    pass(500);
    app->pads = (Pads){.count = 1};
    const int x = own_play()->engine.lines.piece.x;
    for (int down = 1; down >= 0; down--)
        input_dispatch(app, &(Press){.pad_input = PAD_RIGHT, .down = down});
    CHECK_EQUAL(own_play()->engine.lines.piece.x, x + 1);
    app->pads.count = 0;

    CHECK(inside_says(app, L"Hana"));
    const RECT well = match_well(&app->canvas, &own_match()->shown, 1, false).box;
    for (int click = 0; click < 2; click++)
        inside_click(app, (POINT){well.left + 2, rect_middle(well).y});
    pass(1000);
    const Play *const seen = &other->client.match.shown.plays[1];
    CHECK_EQUAL(seen->stats.pieces, 1);
    CHECK(seen->engine.lines.board.tiles[0][0] || seen->engine.lines.board.tiles[1][0]);
}

TEST(online_losing_the_keys_releases_them_and_holds_nobody_up)
{
    static const UINT ways[] = {WM_KILLFOCUS, WM_ENTERSIZEMOVE, WM_ENTERMENULOOP};
    meet(false, WISH_TO_PLAY);
    start_match();
    for (int i = 0; i < COUNT_OF(ways); i++) {
        inside_key(app, VK_LEFT, true);
        CHECK(own_match()->shown.held[1]);
        SendMessageW(app->window, ways[i], 0, 0);
        CHECK(!own_match()->shown.held[1]);
        const Millis before = other->client.match.shown.plays[1].now;
        pass(2000);
        CHECK(other->client.match.shown.plays[1].now > before + 1400);
        inside_key(app, VK_LEFT, false);
    }
}

TEST(online_the_match_goes_on_under_its_menu_and_under_other_screens)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    inside_tap(app, VK_ESCAPE);
    CHECK(inside_says(app, L"it cannot pause"));
    inside_tap(app, VK_F1);
    app->active = false;
    app_refresh(app);
    CHECK(app->timer_ms > 0);
    pass(35000);
    CHECK_EQUAL(online_match_wait(&other->client.match, 1), 0);
    app->active = true;
    inside_tap(app, VK_ESCAPE);
    inside_choose(app, L"Give Up");
    pass(500);
    CHECK_EQUAL(other->client.match.forfeits[1], REASON_LEFT);
    CHECK_EQUAL(other->client.roster.members[1].role, ROLE_PLAYER);
    PASS_UNTIL(app->screen->type != &match_screen_type);
    CHECK(inside_says(app, L"Hana gave up."));
    inside_choose(app, L"Rematch");
    CHECK(!inside_says(app, L"gave up"));
}

TEST(online_a_friend_who_leaves_is_named_over_the_results_and_in_the_room)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    lose_by_keys();
    PASS_UNTIL(app->screen->type != &match_screen_type);
    client_leave(&other->client);
    pass(1000);
    CHECK(inside_says(app, L"Ben has left."));
    inside_choose(app, L"To the Room");
    CHECK(inside_says(app, L"Ben has left."));
    pass(10000);
    CHECK(!inside_says(app, L"Ben") && inside_says(app, L"send it to a friend"));
}

TEST(online_a_guest_is_told_when_the_host_has_undone_its_ready)
{
    meet(false, WISH_TO_PLAY);
    inside_choose(app, L"I'm Ready");
    pass(500);
    client_set_rules(&other->client, &other->client.roster.rules);
    pass(500);
    CHECK(inside_says(app, L"The host changed something."));
    inside_choose(app, L"I'm Ready");
    pass(500);
    CHECK(!inside_says(app, L"The host changed something."));
}

TEST(online_enter_twice_takes_a_seat_and_says_ready)
{
    meet(false, WISH_TO_WATCH);
    inside_choose(app, L"Take a Seat");
    pass(500);
    inside_tap(app, VK_RETURN);
    pass(500);
    CHECK(other->client.roster.members[1].is_ready);
}

TEST(online_two_new_players_do_not_look_alike)
{
    const SettingId face_setting = side_setting(0, SIDE_FACE);
    meet(false, WISH_TO_PLAY);
    const Member *const seen = &other->client.roster.members[1];
    CHECK_EQUAL(seen->profile.face, CAST_AKARI);
    Profile profile = client_self(&other->client)->profile;
    profile.face = CAST_AKARI;
    client_set_profile(&other->client, &profile, false);
    screen_pop(app->screen);
    pass(500);

    enter_room(WISH_TO_PLAY, false);
    CHECK_EQUAL(seen->profile.face, CAST_SANTA);
    CHECK_EQUAL(app->settings.values[face_setting], CAST_AKARI);
    step_item(L"Santa", VK_RIGHT);
    CHECK(seen->profile.face == CAST_MOUSE && app->settings.values[face_setting] == CAST_MOUSE);
}

TEST(online_a_lost_line_is_shown_at_both_ends)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    pc_cut(other, 5000);
    pass(4000);
    CHECK(inside_says(app, L"Offline") && inside_says(app, L"Waiting 26 s more"));
    pass(3000);
    CHECK(!inside_says(app, L"Offline"));
    pc_cut(own_line, 5000);
    pass(4000);
    CHECK(inside_says(app, L"Play on") && !inside_says(app, L"Waiting"));
    pass(3000);
    CHECK(!inside_says(app, L"Play on"));
}

TEST(online_a_host_that_is_killed_leads_to_a_message_and_a_replay)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    inside_tap(app, VK_SPACE);
    pass(2000);
    party_kill_server(party);
    PASS_UNTIL(!screen_find(app, &room_screen_type));
    CHECK(inside_says(app, L"The room has gone.") && inside_says(app, L"among your replays"));
    inside_tap(app, VK_SPACE); /* the player is still dropping pieces */
    CHECK(inside_says(app, L"The room has gone."));
    inside_settle();
    Replay replay = folder_only_replay(L"replays");
    const Result result = replay.result;
    replay_free(&replay);
    CHECK(result.ending == ENDING_QUIT && result.sides[1].pieces == 1);
    CHECK(past_games().count == 1 && past_games().last.outcome == PAST_QUIT);
}

TEST(online_a_match_that_is_called_off_leads_back_to_the_room)
{
    meet(false, WISH_TO_PLAY);
    client_set_ready(&other->client, true);
    inside_choose(app, L"I'm Ready");
    PASS_UNTIL(own_match()->beat == 3);
    client_leave(&other->client);
    pass(500);
    CHECK(app->screen->type == &room_screen_type && inside_says(app, L"called off"));
    inside_settle();
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 0);
}

TEST(online_a_watcher_is_taken_to_the_match_and_can_go_back_and_forth)
{
    meet(false, WISH_TO_WATCH);
    const Hello hello = party_hello(GAME_TSU, WISH_TO_PLAY);
    Client *const third = &party_join(party, &hello, 20)->client;
    pass(500);
    client_set_ready(third, true);
    client_set_ready(&other->client, true);
    PASS_UNTIL(own_match()->phase == ONLINE_ROUND);
    inside_tap(app, VK_SPACE);
    inside_tap(app, VK_ESCAPE);
    inside_choose(app, L"To the Room");
    pass(3000);
    inside_choose(app, L"To the Match");
    CHECK(app->screen->type == &match_screen_type && own_match()->shown.plays[0].now > 2000);
    CHECK_EQUAL(own_match()->shown.plays[0].stats.pieces, 0);
}

TEST(online_a_phrase_is_sent_by_number_and_read_in_ones_own_language)
{
    meet(false, WISH_TO_PLAY);
    inside_choose(app, L"Say...");
    inside_choose(app, L"Good game!");
    pass(500);
    CHECK_EQUAL(other->client.remarks[0].phrase, 4);
    inside_tap(app, '2');
    pass(500);
    CHECK_EQUAL(other->client.remarks[0].phrase, 1);
    app_set(app, SETTING_LANGUAGE, LANGUAGE_JAPANESE);
    client_say_phrase(&other->client, 5);
    pass(500);
    CHECK(inside_says(app, L"Ben：ありがとう！"));
    pass(5000);
    CHECK(!inside_says(app, L"ありがとう"));
}

TEST(online_every_way_out_of_a_room_asks_first)
{
    static const int commands[] = {IDM_START_SCREEN, IDM_LINES, IDM_STORY, IDM_ONLINE};
    meet(false, WISH_TO_PLAY);
    start_match();
    for (int i = 0; i <= COUNT_OF(commands); i++) {
        inside_expect_message(IDNO);
        if (i < COUNT_OF(commands))
            commands_run(app, commands[i]);
        else
            SendMessageW(app->window, WM_CLOSE, 0, 0);
        CHECK_MENTIONS(inside_message(), L"you lose this match");
        CHECK(app->screen->type == &match_screen_type);
    }
    inside_expect_message(IDYES);
    commands_run(app, IDM_START_SCREEN);
    pass(500);
    CHECK(app->screen->type == &start_screen_type && !screen_to_keep_up(app));
    CHECK_EQUAL(other->client.match.forfeits[1], REASON_LEFT);
}

TEST(online_a_room_cannot_fill_the_folder_of_someone_who_is_not_there)
{
    meet(false, WISH_TO_WATCH);
    const Hello hello = party_hello(GAME_TSU, WISH_TO_PLAY);
    Client *const third = &party_join(party, &hello, 20)->client;
    for (int match = 0; match < 23; match++) {
        if (match == 22)
            inside_tap(app, VK_SHIFT);
        client_set_profile(third, &hello.profile, false);
        pass(300);
        client_set_ready(third, true);
        client_set_ready(&other->client, true);
        pass(2500);
        client_set_profile(third, &hello.profile, true);
        pass(500);
    }
    inside_settle();
    CHECK_EQUAL(own_match()->fixture.number, 23);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 21);
    CHECK_EQUAL(past_games().count, 0);
}

TEST(online_walking_out_of_a_match_is_a_loss_in_the_game_history)
{
    meet(false, WISH_TO_PLAY);
    start_match();
    inside_tap(app, VK_SPACE);
    pass(2000);
    inside_expect_message(IDYES);
    commands_run(app, IDM_START_SCREEN);
    CHECK_MENTIONS(inside_message(), L"you lose this match");
    inside_settle();
    const PastGames past = past_games();
    CHECK(past.count == 1 && past.last.outcome == PAST_LOST && past.last.opponents[0].has_won);
}

TEST(online_a_name_is_only_text)
{
    meet(false, WISH_TO_PLAY);
    Profile profile = client_self(&other->client)->profile;
    strcpy(profile.name, "%1!s!%n\n%s");
    client_set_profile(&other->client, &profile, false);
    client_say_phrase(&other->client, 0);
    pass(500);
    CHECK(inside_says(app, L"%1!s!%n%s: Hello!"));
}

/* The window calls a hosting game, whose room has PARTY_CODE. */
static void call_hosting_game(const char *code, bool makes_room)
{
    const Settings settings = steady_settings();
    open_window(&settings, true);
    join_as_other();
    Invitation invitation = {.endpoint = {"room.example", 5}};
    CHECK(code_read(text_of(code), invitation.code));
    room_screen_join(app, &invitation, WISH_TO_PLAY, makes_room,
                     pc_transport(party_add_line(party, 20)));
    pass(500);
}

TEST(online_a_code_is_shown_before_joining_and_when_it_was_wrong)
{
    call_hosting_game("SLEIG", false);
    CHECK(inside_says(app, L"no room with that code") && inside_says(app, L"SLEIG"));
    online_offer(app, text_of("otoshimono://room.example/abc"));
    CHECK(inside_says(app, L"Code: ABC"));
}

TEST(online_a_friends_address_with_no_code_asks_for_the_whole_invitation)
{
    call_hosting_game("NEW", true);
    CHECK(inside_says(app, L"type the whole invitation"));
}

TEST(online_a_room_that_has_closed_is_not_offered_again)
{
    meet(false, WISH_TO_PLAY);
    online_offer(app, text_of("otoshimono://room.example/abc"));
    inside_tap(app, VK_RETURN); /* a test's game dials no name, so a simulated line takes over */
    room_screen_join(app, &(Invitation){.code = PARTY_CODE}, WISH_TO_PLAY, false,
                     pc_transport(party_add_line(party, 20)));
    pass(500);
    server_close(party->server);
    pass(500);
    CHECK(inside_says(app, L"The room was closed.") && !inside_says(app, L"Try Again"));
    CHECK_MENTIONS(inside_selection(app), L"Paste an Invitation");
}
