/* Matches in which a line is cut, a PC stands still, or the host goes. */
#include "support/test_party.h"

TEST(a_player_who_loses_the_line_for_ten_seconds_plays_on_and_comes_back)
{
    Party *const party = test_match(2, 50, false);
    Pc *const other = &party->pcs[0], *const cut = &party->pcs[1];
    party_run(party, 2000);
    const int pieces = match_of(cut)->shown.plays[1].stats.pieces;
    pc_cut(cut, 10000);
    party_run(party, 9000);
    CHECK_EQUAL(cut->client.state, CLIENT_RETURNING);
    CHECK(match_of(cut)->shown.plays[1].stats.pieces > pieces + 2);
    CHECK(online_match_wait(match_of(other), 1) > 8000);
    CHECK(other->client.roster.members[1].is_away);

    party_run(party, 3000);
    CHECK_EQUAL(cut->client.state, CLIENT_IN_ROOM);
    CHECK_EQUAL(online_match_wait(match_of(other), 1), 0);
    CHECK(!other->client.roster.members[1].is_away);
    CHECK(match_of(cut)->shown.plays[1].now - match_of(other)->shown.plays[1].now < 600);
    test_top_out(other);
    CHECK(PARTY_UNTIL(party, is_over(other) && is_over(cut), 2000));
    CHECK_EQUAL(verified_replay(cut).winning_team, 1);
}

TEST(a_line_that_dies_without_a_word_is_dialled_again)
{
    Party *const party = test_match(2, 50, false);
    Pc *const pc = &party->pcs[1];
    pc->delay_ms = 1000000; /* nothing more that is sent on this connection arrives */
    party_run(party, 2000);
    pc->delay_ms = 50;
    CHECK(PARTY_UNTIL(party, party->news_counts[NEWS_RETURNED] == 1, 5000));
    CHECK(PARTY_UNTIL(party, online_match_wait(match_of(&party->pcs[0]), 1) == 0, 1000));
}

static bool keep_parts_back(Message *message)
{
    return message->kind != SAY_PART;
}

static void check_forfeit_after_30_seconds(Party *party, Reason reason)
{
    Pc *const other = &party->pcs[0];
    party_run(party, 29000);
    CHECK_EQUAL(match_of(other)->phase, ONLINE_ROUND);
    CHECK(PARTY_UNTIL(party, is_over(other), 2000));
    CHECK_EQUAL(match_of(other)->forfeits[1], reason);
    CHECK_EQUAL(verified_replay(other).winning_team, 0);
    CHECK_EQUAL(other->client.roster.count, 1);
    CHECK_EQUAL(other->client.roster.members[0].matches_won, 1);
}

TEST(a_player_who_loses_the_line_for_good_forfeits_and_the_room_goes_on)
{
    Party *const party = test_match(2, 50, false);
    party_run(party, 1000);
    pc_cut(&party->pcs[1], 1000000);
    check_forfeit_after_30_seconds(party, REASON_SILENT);
    party_run(party, 6000);
    CHECK_EQUAL(party->pcs[1].client.reason, REASON_LINE_LOST);
    CHECK_EQUAL(verified_replay(&party->pcs[1]).ending, ENDING_QUIT);
    test_join(party, party_hello(GAME_TSU, WISH_TO_PLAY), 50);
    CHECK(party_start_match(party));
}

TEST(a_player_who_stops_the_clock_forfeits)
{
    Party *const party = test_match(2, 50, false);
    party_run(party, 1000);
    party->pcs[1].tamper = keep_parts_back;
    check_forfeit_after_30_seconds(party, REASON_STALLED);
    CHECK(PARTY_UNTIL(party, party->pcs[1].client.reason == REASON_STALLED, 500));
}

TEST(a_player_who_is_back_just_in_time_on_a_slow_line_stays)
{
    for (Millis phase = 0; phase < 2000; phase += 400) {
        Party *const party = test_match(2, 500, false);
        party_run(party, 3000 + phase);
        pc_cut(&party->pcs[1], 28000);
        party_run(party, 36000);
        CHECK_EQUAL(party->news_counts[NEWS_GONE], 0);
    }
}

TEST(a_watcher_who_missed_the_end_of_a_match_and_the_next_is_not_left_in_it)
{
    Party *const party = test_match(2, 20, false);
    Pc *const watcher = test_join(party, party_hello(GAME_TSU, WISH_TO_WATCH), 20);
    pc_cut(watcher, 20000);
    test_top_out(&party->pcs[0]);
    party_run(party, 1000);
    for (int i = 0; i < 2; i++)
        client_set_ready(&party->pcs[i].client, true);
    party_run(party, 500);
    client_leave(&party->pcs[1].client);
    party_run(party, 20000);
    CHECK_EQUAL(party->news_counts[NEWS_MATCH_ENDED], 2);
    CHECK(watcher->client.state == CLIENT_IN_ROOM && is_over(watcher));
}

TEST(a_player_who_comes_back_too_late_is_told_that_the_seat_is_lost)
{
    Party *const party = test_match(2, 50, false);
    pc_cut(&party->pcs[1], 32000);
    party_run(party, 34000);
    CHECK_EQUAL(party->pcs[1].client.reason, REASON_SEAT_LOST);
}

TEST(a_pc_that_freezes_for_twenty_seconds_catches_up)
{
    Party *const party = test_match(2, 50, false);
    party->pcs[0].piece_every_ms = 200;
    party->pcs[1].is_frozen = true;
    party_run(party, 20000);
    CHECK(match_of(&party->pcs[0])->shown.plays[0].stats.attack_hundredths > 0);
    party->pcs[1].is_frozen = false;
    party_run(party, 10000);
    CHECK_EQUAL(party->news_counts[NEWS_GONE], 0);
    CHECK_EQUAL(online_match_wait(match_of(&party->pcs[0]), 1), 0);
}

TEST(when_the_host_quits_or_is_killed_a_guest_has_a_reason_and_the_replay)
{
    for (int is_killed = 0; is_killed < 2; is_killed++) {
        Party *const party = test_match(2, 50, true);
        Pc *const guest = &party->pcs[1];
        party_run(party, 8000);
        if (is_killed)
            party_kill_server(party);
        else
            client_leave(&party->pcs[0].client);
        CHECK(PARTY_UNTIL(party, guest->client.state == CLIENT_ENDED, is_killed ? 14000 : 500));
        CHECK_EQUAL(guest->client.reason, is_killed ? REASON_HOST_GONE : REASON_CLOSED);
        const Match replayed = verified_replay(guest);
        CHECK(replayed.ending == ENDING_QUIT && replayed.now > 7500);
        CHECK_EQUAL(guest->matches_ended, 1);
    }
}

TEST(no_round_starts_while_a_player_is_away)
{
    Party *const party = test_party(4, false);
    Hello hello = party_hello(GAME_LINES, WISH_TO_PLAY);
    hello.rules.rounds_to_win = 2;
    Pc *const first = test_join(party, hello, 50), *const second = test_join(party, hello, 50);
    CHECK(party_start_match(party));
    test_top_out(first);
    CHECK(PARTY_UNTIL(party, match_of(second)->phase == ONLINE_VERDICT, 2000));
    pc_cut(second, 10000);
    party_run(party, 10000);
    CHECK_EQUAL(match_of(first)->phase, ONLINE_VERDICT);
    CHECK(PARTY_UNTIL(party, match_of(second)->beat == 3, 3000));
}
