#include "support/random_game.h"
#include "otoshimono/game_history.h"
#include "otoshimono/journey.h"
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"

#include "support/sensible.h"

#include <stdlib.h>
#include <string.h>

static int random_value(Random *random, SettingId id)
{
    const SettingInfo *const info = setting_info(id);
    const int between = info->low + random_below(random, info->high - info->low + 1);
    const int choices[] = {info->low, info->high, info->initial, between};
    return choices[random_below(random, COUNT_OF(choices))];
}

static Settings random_settings(Random *random)
{
    Settings settings = {0};
    for (SettingId id = 0; id < FIRST_BINDING_SETTING; id++)
        settings.values[id] = random_value(random, id);
    return settings;
}

static Setup random_stage(uint32_t seed)
{
    Random random = random_start(seed, STREAM_DECORATION);
    const Settings settings = random_settings(&random);
    StoryTicket ticket = {.journey = 1, .stage = random_below(&random, STORY_STAGES)};
    ticket.difficulty = (Difficulty)random_below(&random, DIFFICULTY_COUNT);
    ticket.is_helped = random_below(&random, 2);
    return stage_setup(&settings, ticket, "Mio", random_below(&random, 2), seed);
}

Setup random_setup(uint32_t seed)
{
    Random random = random_start(seed, STREAM_DECORATION);
    Settings settings = random_settings(&random);
    if (random_below(&random, 3) == 0) /* chance alone would seldom bring all its parts together */
        preset_apply(PRESET_LEAGUE, settings.values);
    for (;;) {
        const GameId game = (GameId)random_below(&random, GAME_COUNT);
        const ModeId mode = (ModeId)random_below(&random, FREE_MODE_COUNT);
        if (mode == MODE_VERSUS) {
            Setup setup = setup_versus(&settings, seed);
            setup.is_online = random_below(&random, 3) == 0;
            return setup;
        }
        if (mode_suits(mode, game))
            return setup_solo(&settings, game, mode, seed);
    }
}

typedef struct {
    Match *match;
    Audit *audit;
    Replay replay;
    Random random;
} Player;

static void record(Player *player, Input input)
{
    if (player->match->ending != ENDING_NONE)
        return;
    audit_require(player->audit, replay_add(&player->replay, input), "the replay is full");
    match_input(player->match, input, audit_observer(player->audit));
    audit_state(player->audit, player->match);
}

static void send(Player *player, int side, Button button, bool down)
{
    record(player, (Input){player->match->now, (uint8_t)side, button, .down = down});
}

static void arrive(Player *player, int side)
{
    Random *const random = &player->random;
    const InputKind kind = (InputKind)(INPUT_GARBAGE + random_below(random, INPUT_FORFEIT - 1));
    const int other = random_below(random, player->match->setup.side_count);
    record(player, (Input){player->match->now, (uint8_t)side, .kind = kind, .other = (uint8_t)other,
                           .count = kind <= INPUT_HELD_GARBAGE ? 1 + random_below(random, 4) : 0});
}

static void place_sensibly(Player *player, int side)
{
    for (Button button = 0; button != BUTTON_COUNT; button++)
        if (buttons_have(player->match->held[side], button))
            send(player, side, button, false);
    const Taps taps = sensible_taps(&player->match->plays[side]);
    for (int i = 0; i < taps.count; i++) {
        send(player, side, taps.buttons[i], true);
        send(player, side, taps.buttons[i], false);
    }
}

/* Faults gather where a button meets a deadline, or another button. */
static void wait_a_while(Player *player)
{
    static const Millis longest_waits[] = {1, 20, 200, 200, 1000, 4000};
    Match *const match = player->match;
    const int kind = random_below(&player->random, COUNT_OF(longest_waits) + 2);
    const Millis until = kind < COUNT_OF(longest_waits)
                             ? match->now + random_below(&player->random, longest_waits[kind])
                             : match_deadline(match) - kind % 2;
    match_advance(match, until, audit_observer(player->audit));
    audit_state(player->audit, match);
}

Replay random_play(const Setup *setup, int moves, int sensible_percent, Match *match, Audit *audit)
{
    Player player = {
        match, audit, {.setup = *setup}, random_start(~setup->seed, STREAM_DECORATION)};
    match_start(match, setup, audit_observer(audit));
    for (; moves > 0 && match->ending == ENDING_NONE; moves--) {
        const int side = random_below(&player.random, match->setup.side_count);
        const Button button = (Button)random_below(&player.random, BUTTON_COUNT);
        if (random_below(&player.random, 100) < sensible_percent)
            place_sensibly(&player, side);
        else
            send(&player, side, button, !buttons_have(match->held[side], button));
        if (setup->is_online && random_below(&player.random, 8) == 0)
            arrive(&player, side);
        wait_a_while(&player);
    }
    player.replay.result = match_result(match);
    return player.replay;
}

static void audit_replay(Audit *audit, const Replay *replay, const Match *played)
{
    Cursor cursor;
    audit_require(audit, replay_verify(replay, &cursor.match), "the replay gives another result");
    audit_require(audit, matches_agree(&cursor.match, played), "the replay ends in another state");

    Random random = random_start(replay->setup.seed, STREAM_DECORATION);
    const Millis longest_tick = 2 + replay->result.time / 200;
    cursor_start(&cursor, replay, NO_OBSERVER);
    for (Millis now = 0; now <= replay->result.time; now += random_below(&random, longest_tick))
        cursor_advance(&cursor, replay, now, NO_OBSERVER);
    cursor_advance(&cursor, replay, NEVER, NO_OBSERVER);
    audit_require(audit, matches_agree(&cursor.match, played), "the size of the ticks matters");
}

static void copy_row(void *copy, const PastGame *game)
{
    *(PastGame *)copy = *game;
}

static void audit_history_row(Audit *audit, const Replay *replay)
{
    PastGame game, read = {0};
    const int side = (int)(replay->setup.seed % (uint32_t)replay->setup.side_count);
    const bool has_row = past_game_of(&game, replay, side, "Mio");
    audit_require(audit, has_row == (replay->result.ending != ENDING_NONE),
                  "the history would miss a finished game, or take an unfinished one");
    if (!has_row)
        return;
    const Bytes row = game_history_encode(&game);
    game_history_read(&(GameHistoryReader){copy_row, .context = &read}, row, true);
    free(row.data);
    audit_require(audit,
                  strcmp(game_history_csv_line(&read).text, game_history_csv_line(&game).text) == 0,
                  "the history's row reads back differently");
}

static void audit_journey(Audit *audit, const Match *match)
{
    const JourneyChange change = journey_change_of(match);
    const int stage = match->setup.ticket.stage;
    Journeys journeys = {0}, read = {0};
    journeys_apply(&journeys, &change);
    const Bytes file = journeys_encode(&journeys);
    audit_require(audit, journeys_decode(file, &read) == STORED_OK, "the journey does not open");
    free(file.data);
    audit_require(audit, (read.places[0].stars[stage] != 0) == stage_is_won(match),
                  "the journey's stars do not follow the win");
    audit_require(audit, read.places[0].losses[stage] == stage_is_lost(match),
                  "the journey's losses do not follow the loss");
}

const char *random_game_fault(uint32_t seed)
{
    static const int sensible_percents[] = {0, 0, 10, 70};
    const Setup setup = seed % 7 == 6 ? random_stage(seed) : random_setup(seed);
    Audit audit = {0};
    Match match;
    Replay replay = random_play(&setup, 300, sensible_percents[seed % 4], &match, &audit);
    if (seed % 3 == 0)
        match_quit(&match, audit_observer(&audit));
    replay.result = match_result(&match);

    const Bytes bytes = replay_encode(&replay);
    replay_free(&replay);
    audit_require(&audit, replay_decode(bytes, &replay) == STORED_OK, "the replay does not open");
    if (!audit.fault) {
        audit_replay(&audit, &replay, &match);
        audit_history_row(&audit, &replay);
    }
    if (setup_is_story(&setup))
        audit_journey(&audit, &match);
    free(bytes.data);
    replay_free(&replay);
    return audit.fault;
}
