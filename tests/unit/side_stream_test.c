/* A side is its own stream: it plays back alone. */
#include "otoshimono/replay.h"
#include "otoshimono/versus.h"
#include "support/data_file.h"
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

static Stream replayed[MOST_SIDES];
static Replay replay;

static void free_all(void)
{
    replay_free(&replay);
    for (int side = 0; side < MOST_SIDES; side++) {
        free(replayed[side].entries);
        replayed[side] = (Stream){0};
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

TEST(online_an_attack_changes_nothing_in_its_target_until_it_arrives)
{
    const Settings settings =
        WITH({side_setting(0, SIDE_GAME), GAME_LINES}, {side_setting(1, SIDE_GAME), GAME_LINES});
    Setup setup = setup_versus(&settings, 1);
    setup.is_online = true;
    Trial t = trial_of(setup);
    const uint64_t before = side_hash(&t.match.plays[1]);
    clear_lines(&t, 4);
    CHECK(side_hash(&t.match.plays[1]) == before);
    t.side = 1;
    match_input(&t.match, (Input){500, 1, .kind = INPUT_GARBAGE, .count = 4}, NO_OBSERVER);
    CHECK_EQUAL(own_queued(&t), 4);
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
    CHECK_EQUAL(bytes_left_out(play, &play->now, offsetof(Play, engine) - offsetof(Play, now)), 22);
    CHECK_EQUAL(bytes_left_out(play, own_chains(&chains), sizeof(ChainGame)), 37);
    CHECK_EQUAL(bytes_left_out(own_play(&lines), own_lines(&lines), sizeof(LinesGame)), 40);
}

/* The host and Windows builds both run this. Change the numbers only with what is hashed. */
TEST(the_hash_is_the_same_on_every_build)
{
    check_on_end(free_all);
    CHECK_EQUAL(replay_decode(data_file("stored/lines-against-tsu.otr"), &replay), STORED_OK);
    Match final;
    CHECK(replay_verify(&replay, &final));
    CHECK_EQUAL(side_hash(&final.plays[0]) % 1000000007, 9608800);
    CHECK_EQUAL(side_hash(&final.plays[1]) % 1000000007, 842014601);
}
