#include "support/party.h"

#include "support/sensible.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    WallMillis arrival;
    size_t size;
} Burst;

static void wire_free(Wire *wire)
{
    fifo_free(&wire->bytes);
    fifo_free(&wire->bursts);
    wire->last_arrival = 0;
}

/* The bytes go in two pieces, which may part in the middle of a message. */
static void wire_send(Wire *wire, Pc *pc, Fifo *bytes)
{
    Party *const party = pc->party;
    for (int piece = 0; piece < 2 && fifo_size(bytes) > 0; piece++) {
        const size_t whole = fifo_size(bytes);
        const size_t size = piece ? whole : 1 + (size_t)random_below(&party->random, (int)whole);
        const WallMillis arrival =
            party->now + pc->delay_ms + random_below(&party->random, pc->jitter_ms + 1);
        wire->last_arrival = arrival > wire->last_arrival ? arrival : wire->last_arrival;
        fifo_add(&wire->bursts, &(Burst){wire->last_arrival, size}, sizeof(Burst));
        fifo_add(&wire->bytes, fifo_at(bytes, 0), size);
        fifo_drop(bytes, size);
    }
}

static void wire_receive(Wire *wire, const Pc *pc, Fifo *out)
{
    const WallMillis now = pc->party->now;
    const Burst *burst;
    while ((burst = fifo_at(&wire->bursts, 0)) && burst->arrival <= now &&
           now >= pc->stalled_until && fifo_size(out) < TRANSPORT_MOST_BYTES) {
        fifo_add(out, fifo_at(&wire->bytes, 0), burst->size);
        fifo_drop(&wire->bytes, burst->size);
        fifo_drop(&wire->bursts, sizeof *burst);
    }
}

static void hang_up(Pc *pc)
{
    if (pc->peer)
        server_hang_up(pc->party->server, pc->peer, pc->party->now);
    pc->peer = NULL;
    pc->line_failure = REASON_LINE_LOST;
    wire_free(&pc->up);
}

static void dial(void *context)
{
    Pc *const pc = context;
    Party *const party = pc->party;
    hang_up(pc);
    wire_free(&pc->down);
    if (!party->server)
        pc->line_failure = REASON_REFUSED;
    else if (party->now >= pc->cut_until)
        pc->peer = server_accept(party->server, pc->origin, party->now);
}

static void tamper_with(const Pc *pc, Fifo *unsent)
{
    Fifo changed = {0};
    Message message;
    for (size_t size; message_read(unsent, &message, &size) == READ_WHOLE; fifo_drop(unsent, size))
        if (pc->tamper(&message))
            message_write(&changed, &message);
    fifo_free(unsent);
    *unsent = changed;
}

static Reason exchange(void *context, Fifo *unsent, Fifo *received)
{
    Pc *const pc = context;
    if (pc->tamper)
        tamper_with(pc, unsent);
    pc->bytes_sent += fifo_size(unsent);
    wire_send(&pc->up, pc, unsent);
    wire_receive(&pc->down, pc, received);
    return pc->peer || fifo_size(&pc->down.bytes) > 0 ? REASON_NONE : pc->line_failure;
}

void pc_cut(Pc *pc, Millis time)
{
    hang_up(pc);
    wire_free(&pc->down);
    pc->cut_until = pc->party->now + time;
}

void party_kill_server(Party *party)
{
    for (Pc *pc = party->pcs; pc < party->pcs + party->count; pc++)
        pc_cut(pc, 0);
    server_free(party->server);
    party->server = NULL;
}

static void fill_random(void *context, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_next(&((Party *)context)->random);
}

static void tell(void *context, ServerNews news)
{
    Party *const party = context;
    party->news_counts[news.kind]++;
    if (news.kind == NEWS_GONE)
        party->last_gone_reason = news.reason;
}

static void open_server(Party *party, const char *only_code, size_t most_bytes)
{
    ServerPlan plan = {.most_bytes = most_bytes, fill_random, tell, party};
    snprintf(plan.only_code, sizeof plan.only_code, "%s", only_code);
    server_free(party->server);
    party->server = server_new(&plan);
}

Party *party_new(uint32_t seed, bool is_hosted)
{
    Party *const party = calloc(1, sizeof *party);
    if (!party)
        abort();
    party->now = 1000000;
    party->random = random_start(seed, STREAM_DECORATION);
    open_server(party, is_hosted ? PARTY_CODE : "", USUAL_SERVER_BYTES);
    return party;
}

void party_limit_memory(Party *party, size_t most_bytes)
{
    open_server(party, "", most_bytes);
}

void party_free(Party *party)
{
    party_kill_server(party);
    for (Pc *pc = party->pcs; pc < party->pcs + party->count; pc++) {
        client_free(&pc->client);
        free(pc->replay.data);
    }
    free(party);
}

Hello party_hello(GameId game, Wish wish)
{
    const Settings settings = settings_default();
    Hello hello = {version_here(),
                   PARTY_CODE,
                   wish,
                   profile_of(&settings, "Guest", game, CAST_NOBODY),
                   .makes_room = true,
                   room_rules_of(&settings)};
    hello.rules.rounds_to_win = 1;
    return hello;
}

static void keep_replay(void *context, Replay *whole)
{
    Pc *const pc = context;
    free(pc->replay.data);
    pc->replay = replay_encode(whole);
    pc->matches_ended++;
}

Pc *party_add_line(Party *party, int delay_ms)
{
    Pc *const pc = &party->pcs[party->count++];
    pc->party = party;
    pc->clock_lead = random_below(&party->random, 1000000) - 500000;
    pc->delay_ms = delay_ms;
    pc->piece_every_ms = 700;
    pc->origin = (Origin){{10, (uint8_t)party->count}, .is_nearby = true};
    pc->is_frozen = true;
    return pc;
}

Transport pc_transport(Pc *pc)
{
    return (Transport){dial, exchange, pc};
}

Pc *party_join(Party *party, const Hello *hello, int delay_ms)
{
    Pc *const pc = party_add_line(party, delay_ms);
    pc->is_frozen = false;
    client_start(&pc->client, hello, pc_transport(pc),
                 &(OnlineHost){.ended = keep_replay, .context = pc}, party->now + pc->clock_lead);
    return pc;
}

void pc_tap(Pc *pc, Button button)
{
    online_match_button(&pc->client.match, button, true);
    online_match_button(&pc->client.match, button, false);
}

static void play(Pc *pc)
{
    Party *const party = pc->party;
    OnlineMatch *const match = &pc->client.match;
    const int side = online_match_own_side(match);
    if (side < 0 || pc->hands == HANDS_IDLE || party->now < pc->next_piece_at)
        return;
    pc->next_piece_at = party->now + random_below(&party->random, 2 * pc->piece_every_ms);
    if (pc->hands == HANDS_WILD) {
        const Button button = (Button)random_below(&party->random, BUTTON_COUNT);
        online_match_button(match, button, !buttons_have(match->own_sides[side].down, button));
        return;
    }
    online_match_release(match);
    const Taps taps = sensible_taps(&match->shown.plays[side]);
    for (int i = 0; i < taps.count; i++)
        pc_tap(pc, taps.buttons[i]);
}

static void carry(Pc *pc)
{
    Party *const party = pc->party;
    Fifo arrived = {0};
    wire_receive(&pc->up, pc, &arrived);
    if (pc->peer && fifo_size(&arrived) > 0)
        server_receive(party->server, pc->peer, fifo_at(&arrived, 0), fifo_size(&arrived),
                       party->now);
    fifo_free(&arrived);
    if (pc->peer && party->now >= pc->stalled_until)
        wire_send(&pc->down, pc, &pc->peer->unsent);
    if (pc->peer && pc->peer->is_closing && fifo_size(&pc->peer->unsent) == 0)
        hang_up(pc);
}

void party_step(Party *party)
{
    party->now += PARTY_STEP_MS;
    for (Pc *pc = party->pcs; pc < party->pcs + party->count; pc++) {
        if (!pc->is_frozen) {
            client_update(&pc->client, party->now + pc->clock_lead);
            play(pc);
        }
        carry(pc);
    }
    if (party->server && party->now % SERVER_TICK_MS == 0)
        server_tick(party->server, party->now);
}

void party_run(Party *party, Millis time)
{
    for (const WallMillis until = party->now + time; party->now < until;)
        party_step(party);
}

static bool all_are(const Party *party, OnlinePhase phase)
{
    for (const Pc *pc = party->pcs; pc < party->pcs + party->count; pc++)
        if (pc->client.state != CLIENT_ENDED && pc->client.match.phase != phase)
            return false;
    return true;
}

bool party_start_match(Party *party)
{
    party_run(party, 3000);
    for (Pc *pc = party->pcs; pc < party->pcs + party->count; pc++)
        client_set_ready(&pc->client, true);
    return PARTY_UNTIL(party, all_are(party, ONLINE_ROUND), 10000);
}
