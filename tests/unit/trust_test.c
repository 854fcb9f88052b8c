/* Peers that break the rules. Each is dropped with a reason, and the others play on. */
#include "support/test_party.h"

#include <stdio.h>
#include <string.h>

/* In a match of three, the last has been dropped. The other two finish it. */
static void check_dropped(Party *party, Reason reason)
{
    OnlineMatch *const match = match_of(&party->pcs[0]);
    CHECK(PARTY_UNTIL(party, match->forfeits[2], 120000));
    CHECK_EQUAL(match->forfeits[2], reason);
    party_run(party, 1000);
    CHECK_EQUAL(match->phase, ONLINE_ROUND);
    test_top_out(&party->pcs[1]);
    CHECK(PARTY_UNTIL(party, match->phase == ONLINE_OVER, 2000));
    Match replayed;
    CHECK(replay_verify(&match->replay, &replayed) && replayed.winning_team == 0);
}

static void check_liar(bool (*tamper)(Message *message), Reason reason)
{
    Party *const party = test_match(3, 30, false);
    party_run(party, 2000);
    party->pcs[2].tamper = tamper;
    check_dropped(party, reason);
    CHECK_EQUAL(party->pcs[2].client.reason, reason);
}

static bool turn_clock_back(Message *message)
{
    if (message->kind == SAY_PART)
        message->part = (StreamPart){message->part.side, message->part.round_id,
                                     message->part.number, .clock = 5};
    return true;
}

static bool press_in_the_past(Message *message)
{
    if (message->kind == SAY_PART)
        message->part.moves[message->part.move_count++] = (StreamMove){.at = 5, .down = true};
    return true;
}

static bool take_unsent_garbage(Message *message)
{
    if (message->kind == SAY_PART)
        message->part.moves[message->part.move_count++] =
            (StreamMove){message->part.clock, .is_taking = true};
    return true;
}

TEST(a_client_that_claims_impossible_times_is_dropped)
{
    check_liar(turn_clock_back, REASON_IMPOSSIBLE_TIME);
    check_liar(press_in_the_past, REASON_IMPOSSIBLE_TIME);
    check_liar(take_unsent_garbage, REASON_IMPOSSIBLE_TIME);

    Party *const party = test_match(3, 30, false);
    match_of(&party->pcs[2])->starts_at -= 4000; /* its clock runs ahead */
    check_dropped(party, REASON_IMPOSSIBLE_TIME);
}

static bool change_hash(Message *message)
{
    if (message->kind == SAY_PART)
        message->part.hash ^= 1;
    return true;
}

TEST(a_client_with_a_wrong_hash_is_dropped_and_keeps_a_replay)
{
    check_liar(change_hash, REASON_OUT_OF_STEP);

    Party *const party = test_match(2, 30, false);
    party_run(party, 4000);
    match_of(&party->pcs[1])->shown.plays[1].engine.lines.board.tiles[0][0] ^= 1;
    party_run(party, 1000);
    CHECK(party->pcs[1].client.reason == REASON_OUT_OF_STEP && party->pcs[1].matches_ended == 1);
    CHECK_EQUAL(match_of(&party->pcs[0])->shown.winning_team, 0);
}

static bool play_first_side(Message *message)
{
    if (message->kind == SAY_PART)
        message->part.side = 0;
    return true;
}

static bool remove_the_second(Message *message)
{
    *message = (Message){.kind = SAY_REMOVE, .id = 2};
    return true;
}

TEST(a_client_that_acts_for_another_is_dropped)
{
    check_liar(play_first_side, REASON_ANOTHERS_SEAT);
    check_liar(remove_the_second, REASON_ANOTHERS_SEAT);
}

static bool skip_a_part(Message *message)
{
    if (message->kind == SAY_PART)
        message->part.number++;
    return true;
}

static bool speak_as_the_room(Message *message)
{
    *message = (Message){SAY_FORFEIT, .end.reason = REASON_LEFT};
    return true;
}

TEST(a_client_that_talks_nonsense_is_dropped)
{
    check_liar(skip_a_part, REASON_NONSENSE);
    check_liar(speak_as_the_room, REASON_NONSENSE);
}

TEST(a_client_that_never_takes_its_garbage_is_dropped)
{
    Party *const party = test_match(3, 30, false);
    /* It believes that it has taken them all already. */
    for (int from = 0; from < 2; from++)
        match_of(&party->pcs[2])->own_sides[2].exchange.with[from].parcels_taken = 1000;
    party->pcs[0].piece_every_ms = 400;
    check_dropped(party, REASON_GARBAGE_NOT_TAKEN);
}

TEST(a_client_that_floods_is_dropped)
{
    Party *const party = test_match(3, 30, false);
    Client *const flooder = &party->pcs[2].client;
    for (int step = 0; step < 500 && flooder->state == CLIENT_IN_ROOM; step++) {
        for (int i = 0; i < 100; i++)
            client_say_phrase(flooder, 0);
        party_step(party);
    }
    CHECK_EQUAL(flooder->reason, REASON_FLOOD);
    check_dropped(party, REASON_FLOOD);
}

static bool pad_with_idle_moves(Message *message)
{
    StreamPart *const part = &message->part;
    while (message->kind == SAY_PART && part->move_count < PART_MOST_MOVES)
        part->moves[part->move_count++] = (StreamMove){part->clock, .button = BUTTON_HOLD};
    return true;
}

TEST(a_client_that_fills_the_log_with_moves_is_dropped)
{
    check_liar(pad_with_idle_moves, REASON_FLOOD);
}

/* On a new connection, which no client reads. */
static Peer *say_hello(Party *party, Origin origin, const Hello *hello)
{
    Peer *const peer = server_accept(party->server, origin, party->now);
    CHECK(peer);
    Fifo bytes = {0};
    message_write(&bytes, &(Message){SAY_HELLO, .hello = *hello});
    server_receive(party->server, peer, fifo_at(&bytes, 0), fifo_size(&bytes), party->now);
    fifo_free(&bytes);
    return peer;
}

/* Returns whether the room kept the connection. */
static bool call_back(Party *party, const Pc *pc, int dial_number)
{
    Hello hello = pc->client.hello;
    hello.dial_number = dial_number;
    return !say_hello(party, pc->origin, &hello)->is_closing;
}

TEST(a_dial_that_was_given_up_and_comes_late_takes_no_seat)
{
    Party *const party = test_match(2, 30, false);
    Pc *const pc = &party->pcs[1];
    pc_cut(pc, 1000);
    party_run(party, 2000);
    CHECK(!call_back(party, pc, pc->client.hello.dial_number - 1));
    party_run(party, 1000);
    CHECK(pc->client.state == CLIENT_IN_ROOM && party->news_counts[NEWS_RETURNED] == 1);
}

TEST(a_member_can_come_back_only_so_often)
{
    Party *const party = test_match(2, 30, false);
    int kept = 0;
    for (int dial = 10; dial < 40; dial++)
        kept += call_back(party, &party->pcs[1], dial);
    CHECK_EQUAL(kept, 8);
}

/* It sends its stream as it should, but takes nothing from the line. */
TEST(a_client_that_never_reads_is_dropped)
{
    Party *const party = test_match(3, 30, false);
    Pc *const deaf = &party->pcs[2];
    deaf->is_frozen = true;
    for (int step = 0; step < 3300 && deaf->peer; step++) {
        Fifo parts = {0};
        online_match_advance(match_of(deaf), party->now + deaf->clock_lead);
        online_match_send(match_of(deaf), &parts);
        server_receive(party->server, deaf->peer, fifo_at(&parts, 0), fifo_size(&parts),
                       party->now);
        fifo_free(&parts);
        party_step(party);
    }
    check_dropped(party, REASON_SILENT);
}

TEST(when_memory_runs_short_the_peer_with_the_longest_queue_goes)
{
    Party *const party = test_party(1, false);
    party_limit_memory(party, 20000);
    for (int i = 0; i < 2; i++)
        test_join(party, party_hello(GAME_LINES, WISH_TO_PLAY), 0);
    Pc *const watcher = test_join(party, party_hello(GAME_LINES, WISH_TO_WATCH), 0);
    CHECK(party_start_match(party));
    party_run(party, 15000);
    /* It asks for the whole log again, and reads none of it. */
    Hello hello = watcher->client.hello;
    hello.log_bytes = 0;
    hello.dial_number++;
    watcher->is_frozen = true;
    const Peer *const peer = say_hello(party, watcher->origin, &hello);
    CHECK(PARTY_UNTIL(party, peer->is_closing, 25000));
    CHECK_EQUAL(party->last_gone_reason, REASON_NOT_READING);
    CHECK_EQUAL(match_of(&party->pcs[0])->phase, ONLINE_ROUND);
    CHECK(PARTY_UNTIL(party, match_of(&party->pcs[0])->phase == ONLINE_OVER, 60000));
    CHECK_EQUAL(match_of(&party->pcs[0])->stop_reason, REASON_NO_MEMORY);
}

static const Origin stranger = {.address = {203, 0, 113, 9}};

/* Returns the reason of the goodbye, if there is one, and hangs up. */
static Reason answer_to(Party *party, Peer *peer)
{
    Message message;
    size_t size;
    CHECK_EQUAL(message_read(&peer->unsent, &message, &size), READ_WHOLE);
    server_hang_up(party->server, peer, party->now);
    return message.kind == SAY_GOODBYE ? message.end.reason : REASON_NONE;
}

static Reason try_code(Party *party, Origin origin, const char *code, bool makes_room)
{
    Hello hello = party_hello(GAME_LINES, WISH_TO_WATCH);
    snprintf(hello.code, sizeof hello.code, "%s", code);
    hello.makes_room = makes_room;
    return answer_to(party, say_hello(party, origin, &hello));
}

TEST(an_address_that_guesses_codes_is_soon_told_nothing)
{
    Party *const party = test_match(2, 30, false);
    for (int i = 0; i < 64; i++)
        CHECK_EQUAL(try_code(party, stranger, "GUESS", false), REASON_WRONG_CODE);
    CHECK_EQUAL(try_code(party, stranger, "GUESS", false), REASON_TOO_MANY_TRIES);
    CHECK_EQUAL(try_code(party, stranger, PARTY_CODE, false), REASON_TOO_MANY_TRIES);
    CHECK_EQUAL(try_code(party, (Origin){.address = {1}}, PARTY_CODE, false), REASON_NONE);
    party_run(party, 2000);
    CHECK_EQUAL(try_code(party, stranger, "GUESS", false), REASON_WRONG_CODE);
    CHECK_EQUAL(try_code(party, stranger, "GUESS", false), REASON_TOO_MANY_TRIES);
    CHECK_EQUAL(match_of(&party->pcs[0])->phase, ONLINE_ROUND);
}

TEST(one_address_has_only_so_many_connections_and_must_say_hello)
{
    Party *const party = test_party(1, false);
    Peer *first = server_accept(party->server, stranger, party->now);
    for (int i = 1; i < MOST_PEERS_PER_ORIGIN; i++)
        CHECK(!server_accept(party->server, stranger, party->now)->is_closing);
    CHECK_EQUAL(answer_to(party, server_accept(party->server, stranger, party->now)),
                REASON_TOO_MANY_TRIES);
    party_run(party, HELLO_WITHIN_MS + 100);
    CHECK_EQUAL(answer_to(party, first), REASON_SILENT);
}

TEST(an_address_that_calls_without_end_is_not_answered)
{
    Party *const party = test_party(1, false);
    int answered = 0;
    for (int i = 0; i < 1000; i++) {
        Peer *const peer = server_accept(party->server, stranger, party->now);
        answered += peer != NULL;
        if (peer)
            server_hang_up(party->server, peer, party->now);
    }
    CHECK_EQUAL(answered, 256);
}

TEST(a_server_has_only_so_many_rooms_and_connections)
{
    Party *const party = test_party(1, false);
    for (int i = 0; i <= MOST_ROOMS; i++) {
        char code[16];
        snprintf(code, sizeof code, "ROOM%d", i);
        CHECK_EQUAL(try_code(party, (Origin){.address = {(uint8_t)(i / 32)}}, code, true),
                    i < MOST_ROOMS ? REASON_NONE : REASON_SERVER_FULL);
    }
    for (int i = 0; i < MOST_PEERS; i++)
        CHECK(!server_accept(party->server, (Origin){.address = {(uint8_t)(i / 32), 1}}, party->now)
                   ->is_closing);
    CHECK_EQUAL(answer_to(party, server_accept(party->server, stranger, party->now)),
                REASON_SERVER_FULL);
}

/* The guest hears this from its room, in the middle of a round. */
static void check_guest_leaves(const Message *message, Reason reason)
{
    Party *const party = test_match(2, 0, false);
    Pc *const guest = &party->pcs[1];
    party_run(party, 3000);
    Message copy = *message;
    if (copy.kind == SAY_PART) {
        party->pcs[0].is_frozen = true;
        party_run(party, 200);
        copy.part.number = match_of(guest)->referee.sides[0].part_count;
        copy.part.clock = referee_clock(&match_of(guest)->referee, 0);
    }
    message_write(&guest->peer->unsent, &copy);
    party_run(party, 100);
    CHECK_EQUAL(guest->client.reason, reason);
    Match replayed;
    CHECK(guest->matches_ended == 1 && replay_verify(&match_of(guest)->replay, &replayed));
}

TEST(a_guest_leaves_a_room_that_breaks_the_rules_and_keeps_the_replay)
{
    check_guest_leaves(&(Message){SAY_PART, .part.hash = 1}, REASON_OUT_OF_STEP);
    check_guest_leaves(&(Message){SAY_ROUND, .round.id = 99}, REASON_NONSENSE);
    check_guest_leaves(&(Message){SAY_FORFEIT, .end = {REASON_LEFT, .side = 3}}, REASON_NONSENSE);
    check_guest_leaves(&(Message){.kind = SAY_ADMIT}, REASON_NONSENSE);
    check_guest_leaves(&(Message){SAY_PHRASE, .phrase = PHRASE_COUNT}, REASON_NONSENSE);
}
