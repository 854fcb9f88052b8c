/* A side is its own stream: it plays back alone, also when its messages came late. */
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"
#include "support/data_file.h"
#include "support/random_game.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

/* One side's inputs, each with the side's hash just after it. */
typedef struct {
    struct {
        SideInput input;
        uint64_t hash;
    } * entries;
    int count, capacity;
} Stream;

static Stream played[MOST_SIDES], replayed[MOST_SIDES];
static Runner runner;
static Replay replay;

static void free_all(void)
{
    runner_close(&runner);
    replay_free(&replay);
    for (int side = 0; side < MOST_SIDES; side++) {
        free(played[side].entries);
        free(replayed[side].entries);
        played[side] = replayed[side] = (Stream){0};
    }
}

static void follow(void *streams, const Match *match, int side, SideInput input)
{
    Stream *const stream = (Stream *)streams + side;
    if (stream->count == stream->capacity) {
        stream->capacity = 2 * stream->capacity + 256;
        void *const grown =
            realloc(stream->entries, (size_t)stream->capacity * sizeof *stream->entries);
        CHECK(grown);
        stream->entries = grown;
    }
    stream->entries[stream->count].input = input;
    stream->entries[stream->count++].hash = side_hash(&match->plays[side]);
}

/* With no match and no opponent. `skipped` is an entry to leave out, or -1. */
static bool plays_alone(const Stream *stream, const Match *final, int side, int skipped)
{
    Play play = {0};
    for (int i = 0; i < stream->count; i++) {
        if (i == skipped)
            continue;
        side_apply(&play, &final->setup, side, stream->entries[i].input, NO_LISTENER);
        if (side_hash(&play) != stream->entries[i].hash)
            return false;
    }
    play_advance(&play, final->plays[side].now, NO_LISTENER);
    return side_hash(&play) == side_hash(&final->plays[side]);
}

static Match replay_into_streams(void)
{
    const Observer observer = {.follow = follow, .context = replayed};
    Cursor cursor;
    cursor_start(&cursor, &replay, observer);
    cursor_advance(&cursor, &replay, NEVER, observer);
    return cursor.match;
}

static bool is_garbage(SideInput input)
{
    return input.kind == SIDE_RECEIVES && input.message.kind == MESSAGE_GARBAGE &&
           input.message.count > 0;
}

TEST(each_side_of_a_stored_match_plays_back_alone_but_not_without_a_message)
{
    static const char *const names[] = {"stored/lines-against-tsu.otr", "stored/versus.otr",
                                        "stored/handicap-lines-lines.otr"};
    check_on_end(free_all);
    for (int i = 0; i < COUNT_OF(names); i++) {
        free_all();
        CHECK_EQUAL(replay_decode(data_file(names[i]), &replay), STORED_OK);
        const Match final = replay_into_streams();
        int attacked = 0;
        for (int side = 0; side < 2; side++) {
            const Stream *const stream = &replayed[side];
            CHECK(plays_alone(stream, &final, side, -1));
            int first = 0;
            while (first < stream->count && !is_garbage(stream->entries[first].input))
                first++;
            attacked += first < stream->count;
            CHECK(first == stream->count || !plays_alone(stream, &final, side, first));
        }
        CHECK(attacked > 0);
    }
}

static Setup cpu_match(uint32_t seed, Random *random)
{
    Settings settings = WITH({SETTING_LINEUP, (int)seed % LINEUP_COUNT}, {SETTING_COLOURS, 3},
                             {SETTING_ANIMATION_PACE, 500}, {SETTING_TSU_COLOURS, 3});
    for (int side = 0; side < MOST_SIDES; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = random_below(random, GAME_COUNT);
        settings.values[side_setting(side, SIDE_PLAYER)] = 2 + random_below(random, 2);
        settings.values[side_setting(side, SIDE_GARBAGE)] = 50 + random_below(random, 151);
    }
    Setup setup = setup_versus(&settings, seed);
    setup.delays_messages = true;
    return setup;
}

/* Each side's line delivers nothing for up to two seconds, and then some of what has piled up.
 * Returns how many messages arrived. */
static int play_over_a_bad_line(Random *random, Millis length)
{
    const Match *const match = &runner.session.match;
    Millis quiet_until[MOST_SIDES] = {0};
    int arrivals = 0;
    while (match->now < length && match->ending == ENDING_NONE) {
        runner_tick(&runner, runner.session.wall + 1 + random_below(random, 200));
        for (int side = 0; side < match->setup.side_count; side++) {
            const int waiting = match->router.inboxes[side].count;
            if (waiting == 0 || match->now < quiet_until[side] || match->ending != ENDING_NONE)
                continue;
            for (int left = 1 + random_below(random, waiting); left > 0; left--, arrivals++)
                runner_deliver(&runner, side);
            quiet_until[side] = match->now + random_below(random, 2000);
        }
    }
    return arrivals;
}

TEST(with_messages_delayed_at_random_the_recording_gives_the_same_hashes_again)
{
    check_on_end(free_all);
    int arrivals = 0, later_rounds = 0;
    for (uint32_t seed = 0; seed < 2 * LINEUP_COUNT; seed++) {
        free_all();
        Random random = random_start(seed, STREAM_DECORATION);
        const Setup setup = cpu_match(seed, &random);
        RunnerPlan plan = runner_plan(&setup);
        plan.observer = (Observer){.follow = follow, .context = played};
        CHECK(runner_start(&runner, &setup, &plan, 0));
        arrivals += play_over_a_bad_line(&random, 70000);
        later_rounds += runner.session.match.round > 0;

        const Bytes bytes = replay_encode(session_replay(&runner.session));
        const StoredStatus status = replay_decode(bytes, &replay);
        free(bytes.data);
        CHECK_EQUAL(status, STORED_OK);
        const Match final = replay_into_streams();
        CHECK(matches_agree(&final, &runner.session.match));
        for (int side = 0; side < setup.side_count; side++) {
            CHECK_EQUAL(replayed[side].count, played[side].count);
            for (int i = 0; i < played[side].count; i++)
                CHECK(replayed[side].entries[i].hash == played[side].entries[i].hash);
            CHECK(plays_alone(&played[side], &final, side, -1));
        }
    }
    CHECK(arrivals > 500 && later_rounds > 0);
}

static Trial delayed_lines(void)
{
    const Settings settings =
        WITH({side_setting(0, SIDE_GAME), GAME_LINES}, {side_setting(1, SIDE_GAME), GAME_LINES});
    Setup setup = setup_versus(&settings, 1);
    setup.delays_messages = true;
    return trial_of(setup);
}

TEST(an_attack_changes_nothing_in_its_target_until_it_arrives)
{
    Trial t = delayed_lines();
    const uint64_t before = side_hash(&t.match.plays[1]);
    clear_lines(&t, 4);
    CHECK(side_hash(&t.match.plays[1]) == before);
    t.side = 1;
    for (int i = 0; i < 2; i++) { /* the second finds nothing on its way */
        match_input(&t.match, (Input){500, 1, .is_arrival = true}, NO_OBSERVER);
        CHECK_EQUAL(own_queued(&t), 4);
    }
}

TEST(messages_that_never_arrive_do_not_overflow_and_none_is_lost)
{
    Trial t = delayed_lines();
    for (int i = 0; i < 3 * INBOX_CAPACITY; i++)
        clear_lines(&t, 4);
    while (t.match.router.inboxes[1].count > 0)
        match_input(&t.match, (Input){0, 1, .is_arrival = true}, NO_OBSERVER);
    t.side = 1;
    CHECK_EQUAL(own_queued(&t), t.match.router.sent[0]);
}

static int bytes_left_out(Play *play, void *part, size_t size)
{
    const uint64_t before = side_hash(play);
    int count = 0;
    for (uint8_t *byte = part; byte < (uint8_t *)part + size; byte++) {
        *byte ^= 1;
        count += side_hash(play) == before;
        *byte ^= 1;
    }
    return count;
}

/* The numbers are the bytes of padding, so a field that is added and not hashed raises one. */
TEST(the_hash_leaves_out_nothing_but_padding)
{
    Trial chains = trial_solo(GAME_TSU, DEFAULTS), lines = trial_solo(GAME_LINES, DEFAULTS);
    Play *const play = own_play(&chains);
    CHECK_EQUAL(bytes_left_out(play, &play->now, offsetof(Play, engine) - offsetof(Play, now)), 21);
    CHECK_EQUAL(bytes_left_out(play, own_chains(&chains), sizeof(ChainGame)), 21);
    CHECK_EQUAL(bytes_left_out(own_play(&lines), own_lines(&lines), sizeof(LinesGame)), 41);
}

/* The host and Windows builds both run this. Change the numbers only with what is hashed. */
TEST(the_hash_is_the_same_on_every_build)
{
    check_on_end(free_all);
    CHECK_EQUAL(replay_decode(data_file("stored/lines-against-tsu.otr"), &replay), STORED_OK);
    Match final;
    CHECK(replay_verify(&replay, &final));
    CHECK_EQUAL(side_hash(&final.plays[0]) % 1000000007, 580666023);
    CHECK_EQUAL(side_hash(&final.plays[1]) % 1000000007, 217567566);
}
