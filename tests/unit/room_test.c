/* A room between matches: who gets in, and what each may ask for. */
#include "support/test_party.h"

#include <stdio.h>
#include <string.h>

static Hello player(void)
{
    return party_hello(GAME_HOLY_NIGHT, WISH_TO_PLAY);
}

static Hello with_code(const char *code, bool makes_room)
{
    Hello hello = player();
    snprintf(hello.code, sizeof hello.code, "%s", code);
    hello.makes_room = makes_room;
    return hello;
}

TEST(a_room_holds_four_players_and_sixteen_watchers)
{
    Party *const party = test_party(1, false);
    const Hello either = party_hello(GAME_TSU, WISH_TO_PLAY_OR_WATCH);
    for (int i = 0; i < MOST_SIDES; i++)
        CHECK_EQUAL(client_self(&test_join(party, either, 0)->client)->role, ROLE_PLAYER);
    CHECK_EQUAL(test_join(party, player(), 0)->client.reason, REASON_ROOM_FULL);
    for (int i = 0; i < MOST_WATCHERS; i++)
        CHECK_EQUAL(client_self(&test_join(party, either, 0)->client)->role, ROLE_WATCHER);
    CHECK_EQUAL(test_join(party, either, 0)->client.reason, REASON_ROOM_FULL);
    CHECK(party_start_match(party));
}

TEST(a_wrong_code_opens_nothing_and_rooms_share_nothing)
{
    Party *const party = test_party(1, false);
    const Pc *const first = test_join(party, player(), 0);
    CHECK_EQUAL(test_join(party, with_code("OTHER", false), 0)->client.reason, REASON_WRONG_CODE);
    CHECK_EQUAL(test_join(party, with_code("", true), 0)->client.reason, REASON_WRONG_CODE);
    CHECK(client_is_host(&test_join(party, with_code("OTHER", true), 0)->client));
    CHECK_EQUAL(first->client.roster.count, 1);
}

TEST(a_letter_that_was_typed_for_a_digit_still_finds_the_room)
{
    Party *const party = test_party(1, false);
    test_join(party, with_code("B011", true), 0);
    CHECK_TEXT(test_join(party, with_code("BOIL", false), 0)->client.hello.code, "B011");

    CHECK(client_is_host(&test_join(party, with_code("BOIL", true), 0)->client));
    CHECK_TEXT(test_join(party, with_code("BOIL", false), 0)->client.hello.code, "BOIL");
}

TEST(a_hosting_game_has_only_its_own_room)
{
    Party *const party = test_party(1, true);
    test_join(party, player(), 0);
    CHECK_EQUAL(test_join(party, with_code("OTHER", true), 0)->client.reason, REASON_WRONG_CODE);
    RoomNotice notice;
    CHECK(server_describe(party->server, &notice));
    CHECK_TEXT(notice.host_name, "Guest");
    CHECK_EQUAL(notice.players, 1);
}

TEST(a_guest_who_knocks_learns_nothing_until_the_host_lets_it_in)
{
    Party *const party = test_party(1, true);
    Client *const host = &test_join(party, player(), 0)->client;
    const Client *const guest = &test_join(party, with_code("", false), 20)->client;
    party_run(party, 40000);
    CHECK(guest->state == CLIENT_KNOCKING && guest->roster.count == 0 && !guest->hello.code[0]);
    CHECK_EQUAL(host->roster.members[1].role, ROLE_KNOCKER);
    client_admit(host, guest->id);
    party_run(party, 200);
    CHECK_EQUAL(client_self(guest)->role, ROLE_PLAYER);
    CHECK_TEXT(guest->hello.code, PARTY_CODE);
}

TEST(only_someone_nearby_may_knock)
{
    Party *const party = test_party(1, true);
    test_join(party, player(), 0);
    const Hello hello = with_code("", false);
    Pc *const pc = party_join(party, &hello, 0);
    pc->peer->origin.is_nearby = false;
    party_run(party, 200);
    CHECK_EQUAL(pc->client.reason, REASON_WRONG_CODE);
}

TEST(a_player_who_is_removed_cannot_come_back)
{
    Party *const party = test_party(1, false);
    Client *const host = &test_join(party, player(), 0)->client;
    Pc *const pc = test_join(party, player(), 0);
    client_remove(host, pc->client.id);
    party_run(party, 200);
    CHECK_EQUAL(pc->client.reason, REASON_REMOVED);

    const Hello hellos[] = {pc->client.hello, player()}; /* with its secret, and afresh */
    for (int i = 0; i < 2; i++) {
        const Transport line = pc->client.transport;
        client_free(&pc->client);
        client_start(&pc->client, &hellos[i], line, &(OnlineHost){0}, party->now + pc->clock_lead);
        party_run(party, 200);
        CHECK_EQUAL(pc->client.reason, i == 0 ? REASON_SEAT_LOST : REASON_REMOVED);
    }
    CHECK_EQUAL(test_join(party, player(), 0)->client.state, CLIENT_IN_ROOM);
}

TEST(a_seat_cannot_be_taken_without_its_secret)
{
    Party *const party = test_party(1, false);
    const Pc *const owner = test_join(party, player(), 0);
    Hello hello = owner->client.hello;
    hello.secret.bytes[SECRET_BYTES - 1] ^= 1;
    CHECK_EQUAL(test_join(party, hello, 0)->client.reason, REASON_SEAT_LOST);
    CHECK_EQUAL(owner->client.state, CLIENT_IN_ROOM);
}

TEST(the_match_has_the_hosts_rules_and_each_players_own_choices)
{
    Party *const party = test_party(1, false);
    Client *const host = &test_join(party, player(), 0)->client;
    Client *const guest = &test_join(party, player(), 30)->client;
    Profile profile = client_self(guest)->profile;
    profile.game = GAME_LINES;
    profile.face = (CastId)3;
    profile.handling[0] = setting_info(FIRST_HANDLING_SETTING)->high;
    client_set_profile(guest, &profile, false);
    RoomRules rules = host->roster.rules;
    rules.rounds_to_win = 3;
    rules.values[SETTING_DISTURB_MAXIMUM] = 1;
    client_set_rules(host, &rules);
    client_set_terms(host, guest->id, (Terms){3, 50, .speed_percent = 200});
    CHECK(party_start_match(party));

    const Setup *const setup = &guest->match.shown.setup;
    const Side *const own = &setup->sides[1];
    CHECK_EQUAL(setup->rounds_to_win, 3);
    CHECK_EQUAL(setup->sides[0].values[SETTING_DISTURB_MAXIMUM], 1);
    CHECK(own->game == GAME_LINES && own->face == profile.face && own->team == 1);
    CHECK(own->garbage_percent == 50 && own->speed_percent == 200);
    CHECK_EQUAL(host->match.shown.setup.sides[1].face, profile.face);
    CHECK(host->roster.members[1].delay_ms >= 60 && host->roster.members[1].delay_ms <= 90);
}

TEST(nobody_is_ready_for_rules_that_they_have_not_seen)
{
    Party *const party = test_party(1, false);
    Client *const host = &test_join(party, player(), 0)->client;
    Client *const guest = &test_join(party, player(), 300)->client;
    client_set_ready(guest, true);
    client_set_rules(host, &host->roster.rules);
    party_run(party, 200);
    client_set_ready(host, true);
    party_run(party, 3000);
    CHECK(host->match.phase == ONLINE_NO_MATCH && !client_self(guest)->is_ready);
}

TEST(one_team_alone_does_not_start)
{
    Party *const party = test_party(1, false);
    Client *const host = &test_join(party, player(), 0)->client;
    client_set_terms(host, test_join(party, player(), 0)->client.id, client_self(host)->terms);
    CHECK(!party_start_match(party));
    CHECK_EQUAL(roster_start_state(&host->roster), START_NEEDS_TEAMS);
}

TEST(a_rematch_needs_only_a_ready_from_each_and_the_tally_adds_up)
{
    Party *const party = test_match(2, 20, false);
    for (int match = 0; match < 3; match++) {
        CHECK(match == 0 || party_start_match(party));
        test_top_out(&party->pcs[match == 1]);
        party_run(party, 1000);
    }
    const Roster *const roster = &party->pcs[0].client.roster;
    CHECK(roster->members[0].matches_won == 1 && roster->members[1].matches_won == 2);
    CHECK_EQUAL(party->pcs[1].matches_ended, 3);
}

TEST(a_player_who_gives_up_keeps_the_seat_even_in_a_full_room)
{
    Party *const party = test_match(2, 20, false);
    for (int i = 0; i < MOST_WATCHERS; i++)
        test_join(party, party_hello(GAME_TSU, WISH_TO_WATCH), 0);
    client_give_up(&party->pcs[1].client);
    CHECK(PARTY_UNTIL(party, is_over(&party->pcs[0]) && is_over(&party->pcs[1]), 2000));
    CHECK_EQUAL(verified_replay(&party->pcs[1]).winning_team, 0);
    CHECK(party_start_match(party));
}

TEST(on_a_server_the_next_member_becomes_host_and_the_cpus_go)
{
    Party *const party = test_party(1, false);
    Client *const host = &test_join(party, player(), 0)->client;
    client_set_cpu(host, NOBODY, &client_self(host)->profile);
    Client *const guest = &test_join(party, player(), 0)->client;
    CHECK_EQUAL(guest->roster.count, 3);
    client_leave(host);
    party_run(party, 200);
    CHECK(client_is_host(guest) && guest->roster.count == 1);
    client_leave(guest);
    party_run(party, 200);
    CHECK_EQUAL(party->news_counts[NEWS_ROOM_CLOSED], 1);
}

TEST(phrases_reach_everyone_but_not_too_many)
{
    Party *const party = test_party(1, false);
    const Client *const host = &test_join(party, player(), 0)->client;
    Client *const guest = &test_join(party, player(), 0)->client;
    for (int phrase = 0; phrase < PHRASE_COUNT; phrase++)
        client_say_phrase(guest, phrase);
    party_run(party, 200);
    CHECK(host->remarks[0].member_id == guest->id && host->remarks[0].phrase == 2);
    CHECK_EQUAL(guest->state, CLIENT_IN_ROOM);
}

TEST(a_room_in_which_nothing_happens_for_an_hour_is_closed)
{
    Party *const party = test_party(1, false);
    const Client *const host = &test_join(party, player(), 0)->client;
    party_run(party, IDLE_ROOM_MS - 1000);
    CHECK_EQUAL(host->state, CLIENT_IN_ROOM);
    party_run(party, 2000);
    CHECK_EQUAL(host->reason, REASON_IDLE);
}

TEST(a_closing_server_says_goodbye_and_ends_the_match)
{
    Party *const party = test_match(2, 20, false);
    party_run(party, 3000);
    server_close(party->server);
    party_run(party, 200);
    CHECK(party->pcs[1].client.reason == REASON_CLOSED && party->pcs[1].matches_ended == 1);
}

TEST(a_first_dial_that_fails_says_how)
{
    Party *const party = test_party(1, false);
    const Hello hello = player();
    Pc *const unanswered = party_join(party, &hello, 1000000);
    Pc *const misled = party_join(party, &hello, 0);
    fifo_add(&misled->peer->unsent, "HTTP/1.1 400 Bad Request\r\n", 26);
    party_run(party, 11000);
    CHECK_EQUAL(unanswered->client.reason, REASON_NO_ANSWER);
    CHECK_EQUAL(misled->client.reason, REASON_NOT_A_ROOM);
    party_kill_server(party);
    CHECK_EQUAL(test_join(party, hello, 0)->client.reason, REASON_REFUSED);
}

static bool claim_another_version(Message *message)
{
    if (message->kind == SAY_HELLO)
        message->hello.version = (Version){1, "9.9.9"};
    return true;
}

TEST(a_guest_of_another_version_is_told_the_rooms)
{
    Party *const party = test_party(6, false);
    const Hello hello = party_hello(GAME_LINES, WISH_TO_PLAY);
    Pc *const pc = party_join(party, &hello, 50);
    pc->tamper = claim_another_version;
    party_run(party, 500);
    CHECK_EQUAL(pc->client.reason, REASON_OTHER_VERSION);
    CHECK_TEXT(pc->client.room_version.name, VERSION);
}
