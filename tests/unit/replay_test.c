#include "otoshimono/playback.h"
#include "otoshimono/versus.h"
#include "support/random_game.h"
#include "support/reseal.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

static Replay replay;
static Playback playback;
static Bytes bytes;

static void free_all(void)
{
    replay_free(&replay);
    playback_close(&playback);
    free(bytes.data);
    bytes = (Bytes){0};
}

static void store(void)
{
    free(bytes.data);
    bytes = replay_encode(&replay);
}

static void record(Setup setup, int moves)
{
    free_all();
    check_on_end(free_all);
    replay = random_play(&setup, moves, 30, &(Match){0}, &(Audit){0});
    store();
}

static void record_sprint(void)
{
    const Settings settings = DEFAULTS;
    record(setup_solo(&settings, GAME_LINES, MODE_SPRINT, 1), 30);
}

static StoredStatus status_of(Bytes file)
{
    Replay read = {.date = 7};
    const StoredStatus status = replay_decode(file, &read);
    CHECK(status == STORED_OK || (read.date == 7 && !read.inputs));
    replay_free(&read);
    return status;
}

/* The status once the byte at this distance from a word has been changed and the file resealed. */
static StoredStatus status_with(const char *word, int offset, uint8_t byte)
{
    store();
    uint8_t *at = bytes.data;
    while (memcmp(at, word, strlen(word)) != 0)
        at++;
    at[offset] = byte;
    reseal(bytes);
    return status_of(bytes);
}

TEST(a_replay_comes_back_from_its_bytes_whole)
{
    for (uint32_t seed = 0; seed < 16; seed++) {
        record(random_setup(seed), 20);
        replay.date = seed ? seed : LATEST_DATE;
        replay.kept = seed & 1;
        replay.unranked = seed & 2;
        store();
        Replay *const read = &playback.replay;
        CHECK_EQUAL(replay_decode(bytes, read), STORED_OK);
        CHECK(read->date == replay.date && read->kept == replay.kept);
        CHECK(read->unranked == replay.unranked && read->setup.seed == seed);
        CHECK(setup_plays_alike(&read->setup, &replay.setup));
        CHECK(setup_replaces(&read->setup, &replay.setup));
        CHECK(result_equal(&read->result, &replay.result));
        CHECK_EQUAL(read->input_count, replay.input_count);
        for (int i = 0; i < replay.input_count; i++) {
            const Input a = read->inputs[i], b = replay.inputs[i];
            CHECK(a.at == b.at && a.side == b.side && a.button == b.button && a.down == b.down);
            CHECK(a.kind == b.kind && a.other == b.other && a.count == b.count);
        }
    }
}

TEST(every_truncation_of_a_replay_is_damage_even_with_a_right_checksum)
{
    record_sprint();
    for (size_t size = 0; size < bytes.size; size++) {
        store();
        CHECK_EQUAL(status_of((Bytes){bytes.data, size}), STORED_DAMAGED);
        reseal((Bytes){bytes.data, size < 8 ? 0 : size});
        CHECK_EQUAL(status_of((Bytes){bytes.data, size}), STORED_DAMAGED);
    }
}

TEST(every_flipped_bit_of_a_replay_is_refused)
{
    record_sprint();
    for (size_t bit = 0; bit < 8 * bytes.size; bit++) {
        bytes.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK_EQUAL(status_of(bytes), bit < 32 ? STORED_OTHER_KIND : STORED_DAMAGED);
        bytes.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

TEST(a_later_format_rules_mode_game_or_setting_is_told_from_damage)
{
    record_sprint();
    CHECK_EQUAL(status_with("OTRP", 4, 1), STORED_OK);
    CHECK_EQUAL(status_with("OTRP", 4, 99), STORED_LATER_VERSION);
    CHECK_EQUAL(status_with("sprint", -2, 99), STORED_LATER_VERSION);
    CHECK_EQUAL(status_with("sprint", 0, 'x'), STORED_LATER_VERSION);
    CHECK_EQUAL(status_with("lines", 0, 'x'), STORED_LATER_VERSION);
    CHECK_EQUAL(status_with("previews", 0, 'x'), STORED_LATER_VERSION);
    CHECK_EQUAL(status_with("OTRP", 4, 0), STORED_DAMAGED);
    CHECK_EQUAL(status_with("previews", 8, 7), STORED_DAMAGED);
}

TEST(an_input_after_the_end_or_for_an_absent_side_is_damage)
{
    for (int i = 0; i < 2; i++) {
        record_sprint();
        CHECK(replay_add(&replay, (Input){.at = replay.result.time + i, .side = i == 0}));
        store();
        CHECK_EQUAL(status_of(bytes), STORED_DAMAGED);
    }
}

enum { FORMAT_BYTE = 4 };

TEST(only_a_match_that_uses_something_new_is_written_in_format_2)
{
    static const struct {
        SideOption option;
        int value, format;
    } cases[] = {{SIDE_GARBAGE, 25, 1}, {SIDE_GARBAGE, 24, 2}, {SIDE_GARBAGE, 0, 2},
                 {SIDE_SPEED, 50, 2},   {SIDE_COLOURS, 3, 2},  {SIDE_PLAYER, 0, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = WITH({side_setting(1, cases[i].option), cases[i].value});
        record(setup_versus(&settings, 1), 5);
        CHECK_EQUAL(bytes.data[FORMAT_BYTE], cases[i].format);
        CHECK_EQUAL(status_of(bytes), STORED_OK);
    }
}

TEST(a_match_with_no_opponent_too_many_sides_or_a_stray_arrival_is_damage)
{
    Settings settings = WITH({SETTING_LINEUP, LINEUP_2_V_1});
    strcpy(settings.side_names[2], "Ann");
    record(setup_versus(&settings, 1), 5);
    CHECK_EQUAL(status_with("Ann", -2, 1), STORED_OK); /* her team */
    CHECK_EQUAL(status_with("Ann", -2, 0), STORED_DAMAGED);
    CHECK_EQUAL(status_with("Ann", -2, 3), STORED_DAMAGED);
    CHECK_EQUAL(status_with("Ann", 1, '\n'), STORED_DAMAGED);
    CHECK_EQUAL(status_with("holy-night", -2, 3), STORED_OK); /* the number of sides */
    CHECK_EQUAL(status_with("holy-night", -2, MOST_SIDES + 1), STORED_DAMAGED);
    CHECK(replay_add(&replay, (Input){replay.result.time, .kind = INPUT_RELEASE}));
    store();
    CHECK_EQUAL(status_of(bytes), STORED_DAMAGED);
}

TEST(a_replay_with_any_part_of_its_result_changed_does_not_verify)
{
    record_sprint();
    Match match;
    SideResult *const side = &replay.result.sides[0];
    int *const figures[] = {&side->pieces, &side->lines, &side->longest_chain, &side->wins};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        CHECK(replay_verify(&replay, &match));
        ++*figures[i];
        CHECK(!replay_verify(&replay, &match));
        --*figures[i];
    }
    side->score.limbs[SCORE_LIMBS - 1] = 1;
    CHECK(playback_open(&playback, &replay) && !playback.faithful);
}

TEST(seeking_either_way_gives_the_state_that_straight_play_does)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        record(random_setup(seed), 60);
        CHECK(playback_open(&playback, &replay) && playback.faithful);
        const Replay *const whole = &playback.replay;
        Random random = random_start(seed, STREAM_DECORATION);
        const Millis ends[] = {NEVER, -5, whole->result.time, whole->inputs[9].at};
        for (int i = 0; i < 12; i++) {
            const Millis to = i < 4 ? ends[i] : random_below(&random, whole->result.time);
            Cursor straight;
            cursor_start(&straight, whole, NO_OBSERVER);
            cursor_advance(&straight, whole, max_int(to, 0), NO_OBSERVER);
            playback_seek(&playback, to);
            CHECK(matches_agree(&playback.cursor.match, &straight.match));
            CHECK_EQUAL(playback_at_end(&playback), to >= whole->result.time);
        }
    }
}

TEST(stepping_goes_piece_by_piece_in_both_directions_and_stops_at_the_ends)
{
    static const Millis stops[] = {0, 100, 250, 900, 2000};
    record_sprint();
    replay.input_count = 0;
    for (int i = 2; i < 8; i++)
        CHECK(replay_add(&replay, (Input){stops[i / 2], 0, BUTTON_HARD_DROP, .down = i % 2 == 0}));
    replay.result = (Result){ENDING_QUIT, 2000, {{.pieces = 3}}};
    CHECK(playback_open(&playback, &replay));
    for (int i = 1; i <= 5; i++) {
        playback_step(&playback, true);
        CHECK_EQUAL(playback.cursor.match.now, stops[min_int(i, 4)]);
        CHECK_EQUAL(playback.cursor.match.plays[0].stats.pieces, min_int(i, 3));
    }
    for (int i = 3; i >= -1; i--) {
        playback_step(&playback, false);
        CHECK_EQUAL(playback.cursor.match.now, stops[max_int(i, 0)]);
    }
}
