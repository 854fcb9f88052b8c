/* The game's side of TBP, against the game's own bot and against lines that a faulty one sends. */
#include "../../src/cpu/tbp_view.h"
#include "otoshimono/presets.h"
#include "otoshimono/runner.h"
#include "otoshimono/tbp.h"
#include "otoshimono/tbp_host.h"
#include "otoshimono/versus.h"
#include "support/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THINK_MS = 100, KEY_MS = 30 };

static TbpHost *host;
static TbpBot *bot;
static Replay replay;
static Trial trial;

static void free_all(void)
{
    tbp_host_free(host);
    tbp_bot_free(bot);
    replay_free(&replay);
    host = NULL;
    bot = NULL;
}

static void open_host(void)
{
    free_all();
    check_on_end(free_all);
    host = tbp_host_new();
    CHECK(host);
}

static void hear(const char *text)
{
    tbp_host_hear(host, text_of(text));
}

/* All that the host has said since the last call. */
static const char *said(void)
{
    static char text[8192];
    const Text unsent = tbp_host_unsent(host);
    snprintf(text, sizeof text, "%.*s", (int)unsent.length, unsent.start);
    tbp_host_note_sent(host, unsent.length);
    return text;
}

static void greet(void)
{
    open_host();
    tbp_host_step(host, 0);
    hear("{\"type\":\"info\"}\n{\"type\":\"ready\"}\n");
    CHECK(strstr(said(), "\"rules\""));
}

/* With an O in hand, and an empty hold. The bot is asked at THINK_MS. */
static void ask_about(const char *rows)
{
    greet();
    trial = trial_solo(GAME_LINES, DEFAULTS);
    arrange_lines(&trial, rows, 'O');
    own_lines(&trial)->next[0] = TILE_I;
    tbp_host_ask(host, own_lines(&trial), THINK_MS);
    tbp_host_step(host, 0);
    tbp_host_step(host, THINK_MS - 1);
    CHECK(!strstr(said(), "suggest"));
    tbp_host_step(host, THINK_MS);
    CHECK_TEXT(said(), "{\"type\":\"suggest\"}\n");
}

#define NORTH(kind, x, y)                                                                   \
    "{\"location\":{\"type\":\"" kind "\",\"orientation\":\"north\",\"x\":" #x ",\"y\":" #y \
    "},\"spin\":\"none\"}"
#define SUGGESTION(moves) "{\"type\":\"suggestion\",\"moves\":[" moves "]}\n"

static bool takes(Move *move)
{
    return tbp_host_take(host, own_play(&trial), KEY_MS, move);
}

TEST(a_bots_first_possible_move_is_played_however_its_lines_are_cut_and_ended)
{
    static const char answer[] =
        "\xEF\xBB\xBF{\"type\":\"news\"}\r\n\r\n{\"type\":\"suggestion\",\"moves\":[7," NORTH(
            "O", 4, 5) "," NORTH("I", 1, 0) "," NORTH("O", 0, 0) "]}\r\n";
    ask_about("");
    Move move;
    for (const char *at = answer; *at; at++) {
        CHECK(!takes(&move));
        tbp_host_hear(host, (Text){at, 1});
    }
    CHECK(takes(&move) && move.lines.piece.kind == TILE_I && !takes(&move));
    CHECK_TEXT(said(), "{\"type\":\"play\",\"move\":" NORTH("I", 1, 0) "}\n");
}

TEST(each_fault_of_a_bot_is_named)
{
    static const struct {
        const char *answer;
        BotFault fault;
    } cases[] = {
        {SUGGESTION(NORTH("O", 0, 3)), BOT_IS_SOUND},
        {SUGGESTION(NORTH("O", 0, 4)), BOT_MOVED_IMPOSSIBLY}, /* in the air */
        {SUGGESTION(NORTH("O", 0, 2)), BOT_MOVED_IMPOSSIBLY}, /* in the stack */
        {SUGGESTION(NORTH("O", 0, 0)), BOT_MOVED_IMPOSSIBLY}, /* in a closed cave */
        {SUGGESTION(NORTH("O", 9, 3)), BOT_MOVED_IMPOSSIBLY}, /* through the wall */
        {SUGGESTION(NORTH("O", 0, 39)), BOT_MOVED_IMPOSSIBLY},
        {SUGGESTION(NORTH("T", 1, 3)), BOT_MOVED_IMPOSSIBLY}, /* a piece that it does not have */
        {SUGGESTION("{}"), BOT_MOVED_IMPOSSIBLY},
        {"{\"type\":\"suggestion\"}\n", BOT_GARBLED},
        {"Usage: bot [options]\n", BOT_GARBLED},
        {"{\"type\":\"error\",\"reason\":\"%s\"}\n", BOT_REFUSED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ask_about("#########./..#######./..#######.");
        hear(cases[i].answer);
        Move move;
        CHECK_EQUAL(takes(&move), cases[i].fault == BOT_IS_SOUND);
        CHECK_EQUAL(tbp_host_fault(host), cases[i].fault);
    }
}

TEST(a_bot_has_ten_seconds_to_greet_and_five_to_answer)
{
    open_host();
    tbp_host_step(host, 70000);
    hear("{\"type\":\"info\"}\n");
    tbp_host_step(host, 80000);
    CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
    tbp_host_step(host, 80001);
    CHECK_EQUAL(tbp_host_fault(host), BOT_HUNG);

    ask_about("");
    tbp_host_ask(host, own_lines(&trial), THINK_MS); /* a new piece wins it no time */
    tbp_host_step(host, THINK_MS + 5000);
    CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
    tbp_host_step(host, THINK_MS + 5001);
    CHECK_EQUAL(tbp_host_fault(host), BOT_HUNG);
}

TEST(a_bot_may_flood_neither_with_one_line_nor_with_many)
{
    static const char *const floods[] = {"                ", "{\"type\":\"news\"}\n"};
    static const int limits[] = {BOT_LONGEST_LINE, BOT_MOST_BYTES_A_MOVE};
    for (int i = 0; i < COUNT_OF(floods); i++) {
        ask_about("");
        for (int bytes = 0; bytes < limits[i]; bytes += (int)strlen(floods[i]))
            hear(floods[i]);
        CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
        hear(floods[i]);
        CHECK_EQUAL(tbp_host_fault(host), BOT_FLOODED);
    }
}

TEST(a_bot_with_no_move_yet_is_asked_twice_more)
{
    ask_about("");
    for (Millis now = 1000; now <= 2000; now += 1000) {
        hear(SUGGESTION(""));
        tbp_host_step(host, now);
        tbp_host_step(host, now + 500);
        CHECK_TEXT(said(), "{\"type\":\"suggest\"}\n");
    }
    CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
    hear(SUGGESTION(""));
    CHECK_EQUAL(tbp_host_fault(host), BOT_GAVE_UP);
}

TEST(an_answer_about_a_piece_that_has_gone_is_dropped)
{
    ask_about("");
    drop_and_wait(&trial);
    tbp_host_ask(host, own_lines(&trial), THINK_MS);
    hear(SUGGESTION(NORTH("O", 0, 0)));
    Move move;
    CHECK(!takes(&move));
    tbp_host_step(host, 1000);
    CHECK(strstr(said(), "{\"type\":\"stop\"}\n{\"type\":\"start\""));
    CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
}

TEST(a_resting_bot_is_stopped_and_then_shown_the_game_again)
{
    greet();
    trial = trial_solo(GAME_LINES, DEFAULTS);
    tbp_host_ask(host, own_lines(&trial), THINK_MS);
    tbp_host_step(host, 0);
    char start[4096];
    snprintf(start, sizeof start, "%s", said());
    tbp_host_rest(host);
    CHECK_TEXT(said(), "{\"type\":\"stop\"}\n");
    tbp_host_step(host, 0);
    CHECK_TEXT(said(), start);
}

TEST(a_bot_is_shown_the_previews_and_what_is_left_of_their_bag)
{
    for (int previews = 0; previews <= MOST_PREVIEWS; previews++) {
        trial = trial_solo(GAME_LINES, WITH({SETTING_PREVIEWS, previews}));
        Tile dealt[4 * PIECE_KINDS];
        for (int piece = 0; piece < 2 * PIECE_KINDS; piece++) {
            own_lines(&trial)->board = (Board){0};
            const BotView view = view_of(own_lines(&trial));
            CHECK_EQUAL(view.queued, 1 + previews);
            memcpy(dealt + piece, view.queue, (size_t)view.queued * sizeof *dealt);
            const int seen = piece + view.queued;
            KindSet left = EVERY_KIND;
            for (int i = seen - seen % PIECE_KINDS; i < seen; i++)
                left &= ~(1U << dealt[i]);
            CHECK_EQUAL(view.bag, left);
            drop_and_wait(&trial);
        }
    }
}

/* A seat for the game's own bot, with no process between them. */
static struct {
    int starts, moves, strayed;
    Move move;
    bool has_move;
    BotFault fault; /* that it is to have after three moves of the first round */
} seat;

static void exchange_lines(Millis now)
{
    tbp_host_step(host, now);
    Text rest = text_of(said());
    for (Text line; text_take_line(&rest, &line);) {
        seat.starts += text_skip(&(Text){line.start, line.length}, "{\"type\":\"start\"");
        const char *const reply = tbp_bot_hear(bot, line);
        if (reply) {
            hear(reply);
            hear("\n");
        }
    }
}

static void ask(void *unused, const Match *match, int side, int level)
{
    (void)unused, (void)level;
    const LinesGame *const game = &match->plays[side].engine.lines;
    seat.strayed +=
        game->common.pieces > 0 && !piece_same_cells(&game->last_locked, &seat.move.lines.piece);
    tbp_host_ask(host, game, 0);
    exchange_lines(match->now);
    seat.has_move = tbp_host_take(host, &match->plays[side],
                                  bot_tempo(match->setup.sides[side].bot_pace).key, &seat.move);
    seat.moves++;
}

static bool take(void *unused, Move *move)
{
    (void)unused;
    const bool had_move = seat.has_move;
    *move = seat.move;
    seat.has_move = false;
    return had_move;
}

static BotFault keep_up(void *unused, const Match *match)
{
    (void)unused;
    return seat.fault && seat.moves > 3 && match->round == 0 ? seat.fault : tbp_host_fault(host);
}

static Settings against_bot(int pace)
{
    Settings settings =
        WITH({side_setting(0, SIDE_GAME), GAME_LINES}, {side_setting(1, SIDE_GAME), GAME_LINES},
             {side_setting(0, SIDE_PLAYER), 3}, {side_setting(1, SIDE_PLAYER), PLAYED_BY_BOT},
             {side_setting(1, SIDE_BOT_PACE), pace});
    strcpy(settings.side_bots[1], "C:\\ボット\\とても長い名前のボットのプログラム.EXE");
    return settings;
}

static Match play_own_bot(const Settings *settings, int pieces, BotFault fault)
{
    open_host();
    bot = tbp_bot_new();
    CHECK(bot);
    memset(&seat, 0, sizeof seat);
    seat.fault = fault;
    hear(bot_greeting);
    hear("\n");
    exchange_lines(0);
    replay = (Replay){.setup = setup_versus(settings, 3)};
    Match match;
    CHECK(selfplay_against(&replay, pieces, (MoveSource){ask, take, NULL, keep_up}, &match));
    return match;
}

TEST(the_games_own_bot_plays_a_side_as_it_wishes_and_at_its_pace)
{
    for (int pace = 60; pace <= 120; pace += 60) {
        Settings settings = against_bot(pace);
        settings.values[side_setting(0, SIDE_GARBAGE)] = 0;
        if (pace > 60)
            preset_apply(PRESET_LEAGUE, settings.values);
        const Match match = play_own_bot(&settings, 30, BOT_IS_SOUND);
        CHECK_EQUAL(tbp_host_fault(host), BOT_IS_SOUND);
        CHECK_EQUAL(seat.strayed, 0);
        CHECK(seat.starts <= 1 + match.router.sent[0]); /* only garbage makes it start again */
        CHECK(abs(match.plays[1].stats.pieces * 60000 / match.now - pace) <= pace / 10);
    }
}

TEST(a_fault_loses_one_round_and_is_in_the_replay_which_can_start_no_program)
{
    const Settings settings = against_bot(90);
    const Match played = play_own_bot(&settings, 8, BOT_FLOODED);
    CHECK(played.round == 1 && played.wins[0] == 1 && played.faults[1] == BOT_IS_SOUND);
    CHECK(played.plays[1].engine.common.pieces > 0 && replay.setup.sides[1].may_start_bot);

    const Bytes bytes = replay_encode(&replay);
    replay_free(&replay);
    const StoredStatus status = replay_decode(bytes, &replay);
    free(bytes.data);
    CHECK_EQUAL(status, STORED_OK);
    Match match;
    CHECK(replay_verify(&replay, &match));
    const Side *const side = &replay.setup.sides[1];
    CHECK(side->bot_pace == 90 && !side->may_start_bot);
    CHECK_TEXT(side->name, "とても長い名前のボットのプログラ");
    CHECK(!side_is_bot(&setup_renewed(&replay.setup, &settings, 1).sides[1]));

    match_start(&match, &replay.setup, NO_OBSERVER);
    for (const Input *input = replay.inputs; match.faults[1] == BOT_IS_SOUND; input++) {
        CHECK(input < replay.inputs + replay.input_count);
        match_input(&match, *input, NO_OBSERVER);
    }
    CHECK_EQUAL(match.faults[1], BOT_FLOODED);
}

TEST(only_a_side_that_plays_lines_seats_a_bot_and_its_path_is_kept_whole)
{
    Settings settings = against_bot(90);
    settings.values[side_setting(1, SIDE_GAME)] = GAME_TSU;
    const Side side = setup_versus(&settings, 1).sides[1];
    CHECK(!side_is_bot(&side) && !side.may_start_bot && side.cpu_level == BOT_STAND_IN_LEVEL);

    static char ini[SETTINGS_MOST_BYTES];
    ini[0] = '\0';
    memset(settings.hint_bot, ';', sizeof settings.hint_bot - 1);
    CHECK(settings_write(&settings, ini, sizeof ini));
    SettingsProblems problems;
    const Settings read = settings_read(text_of(ini), &problems);
    CHECK_TEXT(read.side_bots[1], settings.side_bots[1]);
    CHECK_TEXT(read.hint_bot, settings.hint_bot);
}
