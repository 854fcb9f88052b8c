#include "sockets/system.h"

#include "online.h"
#include "sockets/dialler.h"

#include <stdlib.h>

enum { UPDATE_EVERY_MS = 10 };

/* A stay in a room, with the first match that was played there, or stopped after it had begun. */
typedef struct {
    Client client;
    bool has_ended;
    Reason stop_reason;
    Match match;
    Bytes replay;
} Visit;

static Hello hello_asked_for(const Arguments *arguments)
{
    const Settings settings = settings_default();
    const bool watches = option_text(arguments, "watch");
    const char *const name = option_text(arguments, "name");
    const GameId game =
        option_text(arguments, "game") ? option_game(arguments, "game") : GAME_HOLY_NIGHT;
    Hello hello = {.wish = watches ? WISH_TO_WATCH : WISH_TO_PLAY,
                   profile_of(&settings, name ? name : "", game, CAST_NOBODY),
                   .makes_room = true,
                   room_rules_of(&settings)};
    const char *const code = option_required(arguments, "room");
    if (!code_read(text_of(code), hello.code))
        fail_usage("--room takes up to %d letters, digits, hyphens and underscores, not \"%s\"",
                   CODE_CAPACITY - 1, code);
    const SettingInfo *const rounds = setting_info(SETTING_ROUNDS);
    hello.profile.cpu_level = option_level(arguments);
    hello.rules.rounds_to_win =
        (int)option_number(arguments, "rounds", rounds->low, rounds->high, rounds->initial);
    hello.rules.fewest_players = hello.rules.most_players =
        (int)option_number(arguments, "players", 2, MOST_SIDES, 2);
    return hello;
}

static void note_end(void *context, Replay *whole)
{
    Visit *const visit = context;
    const OnlineMatch *const match = &visit->client.match;
    const bool waits_for_next = visit->client.hello.wish == WISH_TO_PLAY && !match->own;
    if (visit->has_ended || waits_for_next || match->stop_reason == REASON_CALLED_OFF)
        return;
    visit->has_ended = true;
    visit->stop_reason = match->stop_reason;
    visit->match = match->referee.settled;
    visit->replay = replay_encode(whole);
}

static void stay_for_one_match(Visit *visit, const Dialler *dialler)
{
    Client *const client = &visit->client;
    while (!visit->has_ended && client->state != CLIENT_ENDED && !is_asked_to_end()) {
        const Member *const self = client_self(client);
        const bool is_between_matches =
            client->match.phase == ONLINE_NO_MATCH || client->match.has_ended;
        if (self && self->role == ROLE_PLAYER && !self->is_ready && is_between_matches)
            client_set_ready(client, true);
        if (client->is_line_down)
            sleep_ms(UPDATE_EVERY_MS);
        else
            dialler_wait(dialler, UPDATE_EVERY_MS);
        client_update(client, steady_clock_ms());
    }
    client_leave(client);
}

/* Why it did not see a match through, if it did not. */
static Reason failure_of(const Visit *visit)
{
    const OnlineMatch *const match = &visit->client.match;
    if (!visit->has_ended)
        return visit->client.reason;
    for (int side = 0; side < MOST_SIDES; side++)
        if (sides_have(match->own, side) && match->forfeits[side])
            return match->forfeits[side];
    return visit->stop_reason;
}

static void run(const Arguments *arguments)
{
    const Endpoint endpoint = endpoint_argument("join", arguments->operand);
    const Hello hello = hello_asked_for(arguments);
    OutFile out = out_file_prepare(option_required(arguments, "out"));
    Visit *const visit = calloc(1, sizeof *visit);
    Dialler *const dialler = dialler_new(&endpoint, false);
    if (!visit || !dialler)
        fail_no_memory();
    catch_end_signals();
    client_start(&visit->client, &hello, dialler_transport(dialler),
                 &(OnlineHost){.ended = note_end, .context = visit}, steady_clock_ms());
    stay_for_one_match(visit, dialler);
    dialler_free(dialler, true);

    if (visit->has_ended && !visit->replay.data)
        fail_no_memory();
    if (visit->has_ended) {
        out_file_finish(&out, visit->replay);
        print_result(&visit->match);
    }
    const Reason failure = failure_of(visit);
    if (failure == REASON_OTHER_VERSION)
        fail_input("%s: the room runs version %s, and this is version " VERSION, arguments->operand,
                   visit->client.room_version.name);
    if (failure)
        fail_input("%s: %s", arguments->operand, reason_words[failure].sentence);
    client_free(&visit->client);
    free(visit->replay.data);
    free(visit);
}

const Command join_command = {
    .name = "join",
    .usage = "HOST:PORT --room CODE [--players 2-4] [--rounds N] [--game G] [--level 1-5]\n"
             "       [--name S] [--watch] --out REPLAY",
    .summary = "Seats the CPU in a room for one match, or watches it. The first to come makes it.",
    .options = {"room", "players", "rounds", "game", "level", "name", "out", "watch"},
    .flags = {"watch"},
    .operand = "a HOST:PORT",
    .run = run,
};
