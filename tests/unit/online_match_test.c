/* Matches over simulated lines that are slow or uneven. lost_line_test.c cuts them. */
#include "otoshimono/presets.h"
#include "support/sensible.h"
#include "support/test_party.h"

#include <string.h>

static int count_inputs(const Replay *replay, InputKind kind)
{
    int count = 0;
    for (int i = 0; i < replay->input_count; i++)
        count += replay->inputs[i].kind == kind;
    return count;
}

TEST(random_matches_over_bad_lines_agree_everywhere)
{
    for (uint32_t seed = 0; seed < 18; seed++) {
        const char *const fault = random_party_fault(seed);
        if (fault)
            FAIL("seed %u: %s", (unsigned)seed, fault);
    }
}

TEST(a_room_made_with_league_rules_plays_them_on_every_pc)
{
    Party *const party = test_party(1, false);
    Settings league = settings_default();
    preset_apply(PRESET_LEAGUE, league.values);
    Hello maker = party_hello(GAME_LINES, WISH_TO_PLAY);
    memcpy(maker.rules.values, league.values, sizeof maker.rules.values);
    Pc *const host = test_join(party, maker, 40);
    Pc *const guest = test_join(party, party_hello(GAME_LINES, WISH_TO_PLAY), 40);
    host->hands = guest->hands = HANDS_SENSIBLE;
    host->piece_every_ms = guest->piece_every_ms = 300;
    CHECK(party_start_match(party));
    party_run(party, 20000);
    test_top_out(guest);
    CHECK(PARTY_UNTIL(party, is_over(host) && is_over(guest), 20000));
    const Match match = verified_replay(guest);
    for (int side = 0; side < 2; side++) {
        CHECK(preset_matches(PRESET_LEAGUE, match.setup.sides[side].values));
        CHECK(match.plays[side].engine.lines.seconds > 0 && match.plays[side].stats.lines > 0);
    }
}

TEST(a_whole_fever_online_is_the_same_in_the_replay)
{
    Party *const party = test_party(3, false);
    for (int i = 0; i < 2; i++) {
        Hello hello = party_hello(GAME_FEVER, WISH_TO_PLAY);
        hello.profile.face = i ? CAST_BEAR : CAST_MOUSE;
        hello.rules.rounds_to_win = 10;
        Pc *const pc = test_join(party, hello, 120);
        pc->hands = HANDS_SENSIBLE;
        pc->piece_every_ms = 300 + 200 * i;
    }
    CHECK(party_start_match(party));
    Pc *const pc = &party->pcs[0];
    const Play *const own = &match_of(pc)->shown.plays[0];
    CHECK_EQUAL(own->engine.chains.rules.fever.style, STYLE_RUSHER);
    CHECK(PARTY_UNTIL(party, own->engine.chains.fever.is_on, 600000));
    CHECK(PARTY_UNTIL(party, !own->engine.chains.fever.is_on, 600000));
    client_leave(&party->pcs[1].client);
    CHECK(PARTY_UNTIL(party, is_over(pc), 10000));

    const Match replayed = verified_replay(pc);
    CHECK(replayed.plays[0].stats.fevers > 0);
    CHECK_EQUAL(replayed.plays[0].stats.fevers, own->stats.fevers);
    CHECK_EQUAL(replayed.plays[1].engine.chains.rules.fever.style, STYLE_BUILDER);
    const Replay *const replay = &match_of(pc)->replay;
    int chains_begun = 0;
    for (const Input *input = replay->inputs; input < replay->inputs + replay->input_count; input++)
        chains_begun += input->kind == INPUT_HELD_GARBAGE && input->count == 0;
    CHECK(chains_begun > 0 && chains_begun >= count_inputs(replay, INPUT_RELEASE));
}

TEST(an_online_key_acts_at_once_however_slow_the_line)
{
    Pc *const pc = &test_match(2, 500, false)->pcs[1];
    const Piece *const piece = &match_of(pc)->shown.plays[1].engine.lines.piece;
    pc->hands = HANDS_IDLE;
    CHECK(PARTY_UNTIL(pc->party, play_has_piece(&match_of(pc)->shown.plays[1]), 1000));
    const int before = piece->x;
    pc_tap(pc, BUTTON_LEFT);
    CHECK_EQUAL(piece->x, before - 1);
}

/* Both drop every piece at once, and one begins a little later. */
static void race_to_top_out(Party *party, Millis second_later_ms)
{
    const WallMillis began = party->now + 200;
    party->pcs[0].hands = party->pcs[1].hands = HANDS_IDLE;
    while (!is_over(&party->pcs[0]) || !is_over(&party->pcs[1])) {
        CHECK(party->now < began + 20000);
        for (int i = 0; i < 2; i++)
            if (party->now >= began + i * (WallMillis)second_later_ms)
                pc_tap(&party->pcs[i], BUTTON_HARD_DROP);
        party_step(party);
    }
}

TEST(when_both_top_out_every_screen_names_whoever_lasted_longer)
{
    int wins[2] = {0};
    for (Millis later = -115; later <= 115; later += 46) {
        Party *const party = test_party(2, false);
        for (int i = 0; i < 3; i++)
            test_join(party, party_hello(GAME_LINES, i < 2 ? WISH_TO_PLAY : WISH_TO_WATCH), 150);
        CHECK(party_start_match(party));
        race_to_top_out(party, later);
        party_run(party, 1000);
        for (int i = 0; i < 3; i++)
            CHECK_EQUAL(match_of(&party->pcs[i])->shown.winning_team, later > 0);
        wins[verified_replay(&party->pcs[2]).winning_team]++;
    }
    CHECK(wins[0] == 3 && wins[1] == 3);
}

/* Both have the same pieces, so the same taps make the same attacks. */
static Party *play_mirrored(int playing, int delay_ms)
{
    Party *const party = test_match(2, delay_ms, false);
    party->pcs[0].hands = party->pcs[1].hands = HANDS_IDLE;
    const Play *const first = &match_of(&party->pcs[0])->shown.plays[0];
    while (first->stats.attack_hundredths == 0) {
        CHECK(!play_is_over(first));
        party_run(party, 600);
        const Taps taps = sensible_taps(first);
        for (int tap = 0; tap < taps.count; tap++)
            for (int i = 0; i < playing; i++)
                pc_tap(&party->pcs[i], taps.buttons[tap]);
    }
    party_run(party, 3000);
    return party;
}

TEST(attacks_that_cross_in_flight_cancel)
{
    const OnlineMatch *match = match_of(&play_mirrored(2, 150)->pcs[0]);
    CHECK(match->referee.settled.plays[1].stats.attack_hundredths > 0);
    CHECK_EQUAL(count_inputs(&match->replay, INPUT_GARBAGE), 0);

    match = match_of(&play_mirrored(1, 150)->pcs[0]);
    CHECK_EQUAL(count_inputs(&match->replay, INPUT_GARBAGE), 1);
}

typedef struct {
    int sent[2], arrived[2];
} Traffic;

static void count_sent(void *context, const Match *match, int side, const Event *event)
{
    (void)match;
    if (event->kind == EVENT_ATTACKED)
        ((Traffic *)context)->sent[side] += event->count;
}

static void check_arrival(void *context, const Match *match, int side, SideInput input)
{
    (void)match;
    Traffic *const traffic = context;
    if (input.kind != SIDE_RECEIVES || input.message.kind != MESSAGE_GARBAGE)
        return;
    traffic->arrived[side] += input.message.count;
    CHECK(traffic->arrived[side] <= traffic->sent[!side]);
}

TEST(in_the_replay_of_a_slow_match_no_garbage_comes_before_its_clear)
{
    Party *const party = test_match(2, 450, false);
    Pc *const first = &party->pcs[0], *const second = &party->pcs[1];
    first->piece_every_ms = 150;
    second->piece_every_ms = 500;
    first->jitter_ms = second->jitter_ms = 50;
    CHECK(PARTY_UNTIL(party, is_over(first) && is_over(second), 600000));
    CHECK_EQUAL(first->replay.size, second->replay.size);
    CHECK(memcmp(first->replay.data, second->replay.data, first->replay.size) == 0);
    CHECK_TEXT(verified_replay(second).setup.sides[0].name, "Guest");

    Traffic traffic = {0};
    const Observer observer = {count_sent, check_arrival, &traffic};
    Cursor cursor;
    cursor_start(&cursor, &match_of(first)->replay, observer);
    cursor_advance(&cursor, &match_of(first)->replay, NEVER, observer);
    CHECK(traffic.arrived[1] >= 3);
}

TEST(leaving_or_watching_during_the_countdown_calls_the_match_off)
{
    for (int watches = 0; watches < 2; watches++) {
        Party *const party = test_party(3, false);
        for (int i = 0; i < 3; i++)
            test_join(party, party_hello(GAME_TSU, WISH_TO_PLAY), 50);
        Client *const leaver = &party->pcs[2].client;
        for (int i = 0; i < 3; i++)
            client_set_ready(&party->pcs[i].client, true);
        CHECK(PARTY_UNTIL(party, leaver->match.beat == 2, 3000));
        if (watches)
            client_set_profile(leaver, &client_self(leaver)->profile, true);
        else
            client_leave(leaver);
        CHECK(PARTY_UNTIL(party, is_over(&party->pcs[0]), 500));
        CHECK_EQUAL(match_of(&party->pcs[0])->stop_reason, REASON_CALLED_OFF);
        CHECK(party_start_match(party));
        CHECK_EQUAL(match_of(&party->pcs[0])->shown.setup.side_count, 2);
    }
}

TEST(a_later_round_starts_without_whoever_left_in_its_countdown)
{
    Party *const party = test_party(4, false);
    Hello hello = party_hello(GAME_LINES, WISH_TO_PLAY);
    hello.rules.rounds_to_win = 2;
    for (int i = 0; i < 3; i++)
        test_join(party, hello, 50);
    CHECK(party_start_match(party));
    test_top_out(&party->pcs[1]);
    test_top_out(&party->pcs[2]);
    OnlineMatch *const match = match_of(&party->pcs[0]);
    CHECK(PARTY_UNTIL(party, match->beat == 2, 8000));
    client_leave(&party->pcs[2].client);
    party_run(party, 3000);
    CHECK(match->phase == ONLINE_ROUND && play_is_over(&match->shown.plays[2]));
    test_top_out(&party->pcs[1]);
    CHECK(PARTY_UNTIL(party, is_over(&party->pcs[0]), 2000));
    CHECK_EQUAL(verified_replay(&party->pcs[0]).wins[0], 2);
}

TEST(a_late_watcher_sees_the_fields_as_they_are_within_two_seconds)
{
    Party *const party = test_match(2, 50, false);
    party_run(party, 60000);
    const Hello hello = party_hello(GAME_TSU, WISH_TO_WATCH);
    Pc *const watcher = party_join(party, &hello, 150);
    party_run(party, 2000);
    for (int side = 0; side < 2; side++) {
        const Play *const own = &match_of(&party->pcs[side])->shown.plays[side];
        const Play *const seen = &match_of(watcher)->shown.plays[side];
        CHECK(own->now > 60000 && own->now - seen->now < 600);
        CHECK(own->stats.pieces > 20 && own->stats.pieces - seen->stats.pieces <= 2);
    }
}

TEST(another_side_is_shown_moving_smoothly_over_an_uneven_line)
{
    Party *const party = test_match(2, 100, false);
    party->pcs[0].jitter_ms = party->pcs[1].jitter_ms = 50;
    party_run(party, 5000);
    const Play *const seen = &match_of(&party->pcs[0])->shown.plays[1];
    int uneven_steps = 0;
    for (int step = 0; step < 2000; step++) {
        const Millis before = seen->now;
        party_step(party);
        uneven_steps += seen->now - before < 8 || seen->now - before > 12;
    }
    CHECK(uneven_steps < 20);
}

TEST(keys_that_are_lost_are_released_and_the_round_goes_on)
{
    Party *const party = test_match(2, 50, false);
    OnlineMatch *const match = match_of(&party->pcs[0]);
    party->pcs[0].hands = HANDS_IDLE;
    online_match_button(match, BUTTON_SOFT_DROP, true);
    party_run(party, 500);
    CHECK(match->referee.settled.held[0] != 0);
    online_match_release(match);
    party_run(party, 500);
    CHECK_EQUAL(match->referee.settled.held[0], 0);
    CHECK(match->referee.settled.now > 700);
}

TEST(a_key_that_is_held_through_the_countdown_acts_as_the_round_starts)
{
    Party *const party = test_party(5, false);
    for (int i = 0; i < 2; i++)
        test_join(party, party_hello(GAME_LINES, WISH_TO_PLAY), 50);
    for (int i = 0; i < 2; i++)
        client_set_ready(&party->pcs[i].client, true);
    OnlineMatch *const match = match_of(&party->pcs[0]);
    CHECK(PARTY_UNTIL(party, match->beat == 1, 3000));
    online_match_button(match, BUTTON_LEFT, true);
    party_run(party, 2000);
    CHECK(match->shown.plays[0].engine.lines.piece.x <= 0);
    CHECK(match->shown.plays[1].engine.lines.piece.x > 1);
}

TEST(a_host_plays_the_cpus_that_it_seats)
{
    Party *const party = test_party(7, true);
    Pc *const host = test_join(party, party_hello(GAME_TSU, WISH_TO_PLAY), 0);
    Pc *const watcher = test_join(party, party_hello(GAME_TSU, WISH_TO_WATCH), 100);
    Profile cpu = party_hello(GAME_LINES, WISH_TO_PLAY).profile;
    cpu.cpu_level = 2;
    client_set_cpu(&host->client, NOBODY, &cpu);
    CHECK(party_start_match(party));
    party_run(party, 8000);
    CHECK(match_of(watcher)->shown.plays[1].stats.pieces >= 3);
    test_top_out(host);
    CHECK(PARTY_UNTIL(party, is_over(watcher), 2000));
    CHECK_EQUAL(verified_replay(watcher).winning_team, 1);
}

TEST(a_fast_player_sends_under_two_kilobytes_a_second)
{
    Party *const party = test_match(2, 50, false);
    Pc *const pc = &party->pcs[0];
    pc->piece_every_ms = 200;
    pc->bytes_sent = 0;
    party_run(party, 10000);
    CHECK(match_of(pc)->shown.plays[0].stats.pieces > 30);
    CHECK(pc->bytes_sent < 10 * 2000);
}
