#include "otoshimono/tbp_host.h"

#include "tbp_view.h"
#include "tbp_words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SUGGESTIONS = 64,
    MOST_EMPTY_ANSWERS = 3,
    SECOND_THOUGHT_MS = 200,
    MOST_TOKENS = 4096,     /* enough for 300 moves */
    MOST_UNSENT = 8 * 1024, /* a bot that leaves more unread has stopped listening */
};

typedef enum {
    AWAITS_INFO,
    AWAITS_READY,
    AWAITS_NOTHING,
    AWAITS_SUGGESTION,
} Awaited;

typedef enum {
    QUESTION_NONE,
    QUESTION_NEW, /* the bot has not seen it */
    QUESTION_SHOWN,
    QUESTION_ASKED,
    QUESTION_ANSWERED,
} QuestionState;

struct TbpHost {
    BotFault fault;
    Awaited awaited;
    Millis due; /* of what is awaited. NEVER before the first step. */

    QuestionState question;
    BotView view;
    Millis think_ms, ask_at;
    int empty_answers;
    Landing suggestions[MOST_SUGGESTIONS];
    int suggestion_count;

    bool is_playing;
    BotView believed; /* the game as the bot knows it, while it is playing */

    size_t heard_bytes; /* since it was last asked */
    size_t line_length, unsent_length;
    char line[BOT_LONGEST_LINE], unsent[MOST_UNSENT];
    jsmntok_t tokens[MOST_TOKENS];
};

TbpHost *tbp_host_new(void)
{
    TbpHost *const host = calloc(1, sizeof *host);
    if (host)
        host->due = NEVER;
    return host;
}

void tbp_host_free(TbpHost *host)
{
    free(host);
}

void tbp_host_fail(TbpHost *host, BotFault fault)
{
    if (host->fault == BOT_IS_SOUND)
        host->fault = fault;
}

BotFault tbp_host_fault(const TbpHost *host)
{
    return host->fault;
}

static void say(TbpHost *host, const char *text)
{
    const size_t length = strlen(text);
    if (length > sizeof host->unsent - host->unsent_length) {
        tbp_host_fail(host, BOT_HUNG);
        return;
    }
    memcpy(host->unsent + host->unsent_length, text, length);
    host->unsent_length += length;
}

Text tbp_host_unsent(const TbpHost *host)
{
    return (Text){host->unsent, host->unsent_length};
}

void tbp_host_note_sent(TbpHost *host, size_t length)
{
    host->unsent_length -= length;
    memmove(host->unsent, host->unsent + length, host->unsent_length);
}

static void say_tile(TbpHost *host, const char *before, Tile tile)
{
    const char quoted[] = {'"', (char)(tile == TILE_GARBAGE ? 'G' : board_format.letters[tile]),
                           '"', '\0'};
    say(host, before);
    say(host, tile == TILE_NONE ? "null" : quoted);
}

static void say_bag(TbpHost *host, KindSet bag)
{
    say(host, ",\"randomizer\":{\"type\":\"seven_bag\",\"bag_state\":");
    for (KindSet left = bag; left; left &= left - 1)
        say_tile(host, left == bag ? "[" : ",", (Tile)__builtin_ctz(left));
    say(host, "]}");
}

static void say_start(TbpHost *host, const BotView *view)
{
    char streak[64];
    snprintf(streak, sizeof streak,
             "],\"combo\":%d,\"back_to_back\":%s,\"board\":", view->streak.clears,
             view->streak.difficult ? "true" : "false");
    say_tile(host, "{\"type\":\"start\",\"hold\":", view->held);
    for (int i = 0; i < view->queued; i++)
        say_tile(host, i ? "," : ",\"queue\":[", view->queue[i]);
    say(host, streak);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            say_tile(host, x ? "," : y ? "],[" : "[[", view->board.tiles[y][x]);
    say(host, "]]");
    if (view->bag)
        say_bag(host, view->bag);
    say(host, "}\n");
}

static void stop(TbpHost *host)
{
    if (host->is_playing)
        say(host, "{\"type\":\"stop\"}\n");
    host->is_playing = false;
}

/* The bot keeps what it has thought if only new pieces have come. TBP has no message for any other
 * change, such as garbage, so then it must start again. */
static void show(TbpHost *host, Millis now)
{
    const BotView *const view = &host->view;
    if (host->is_playing && view_leads_to(&host->believed, view)) {
        for (int i = host->believed.queued; i < view->queued; i++) {
            say_tile(host, "{\"type\":\"new_piece\",\"piece\":", view->queue[i]);
            say(host, "}\n");
        }
    } else {
        stop(host);
        say_start(host, view);
    }
    host->is_playing = true;
    host->believed = *view;
    host->question = QUESTION_SHOWN;
    host->ask_at = now + host->think_ms;
}

void tbp_host_ask(TbpHost *host, const LinesGame *game, Millis think_ms)
{
    host->view = view_of(game);
    host->think_ms = think_ms;
    host->empty_answers = 0;
    host->question = QUESTION_NEW;
}

void tbp_host_rest(TbpHost *host)
{
    stop(host);
    if (host->question == QUESTION_SHOWN)
        host->question = QUESTION_NEW;
}

void tbp_host_withdraw(TbpHost *host)
{
    stop(host);
    host->question = QUESTION_NONE;
}

bool tbp_host_is_waiting(const TbpHost *host)
{
    return host->awaited != AWAITS_NOTHING;
}

void tbp_host_step(TbpHost *host, Millis now)
{
    if (host->due == NEVER)
        host->due = now + BOT_GREETING_MS;
    if (tbp_host_is_waiting(host)) {
        if (now > host->due)
            tbp_host_fail(host, BOT_HUNG);
        return;
    }
    if (host->question == QUESTION_NEW)
        show(host, now);
    if (host->question == QUESTION_SHOWN && now >= host->ask_at) {
        say(host, "{\"type\":\"suggest\"}\n");
        host->question = QUESTION_ASKED;
        host->awaited = AWAITS_SUGGESTION;
        host->due = now + BOT_ANSWER_MS;
        host->heard_bytes = 0;
    }
}

static void hear_suggestion(TbpHost *host, Json moves)
{
    if (host->question != QUESTION_ASKED) /* the game has moved on meanwhile */
        return;
    host->question = QUESTION_ANSWERED;
    host->suggestion_count = 0;
    for (Json move = json_first(moves); move.token && host->suggestion_count < MOST_SUGGESTIONS;
         move = json_next(moves, move))
        host->suggestion_count += tbp_read_move(move, &host->suggestions[host->suggestion_count]);
    if (!json_is_array(moves))
        tbp_host_fail(host, BOT_GARBLED);
    if (json_first(moves).token)
        return;
    /* A bot that has had no time yet may answer with no move, so it is given more. */
    host->question = QUESTION_NEW;
    host->think_ms = max_int(host->think_ms, SECOND_THOUGHT_MS);
    if (++host->empty_answers == MOST_EMPTY_ANSWERS)
        tbp_host_fail(host, BOT_GAVE_UP);
}

/* A message that is unknown or unexpected is ignored, since the protocol may grow. */
static void hear_line(TbpHost *host, Text line)
{
    if (line.length == 0)
        return;
    const Json message = json_parse(line, host->tokens, COUNT_OF(host->tokens));
    const Json type = json_member(message, "type");
    if (!type.token) {
        tbp_host_fail(host, BOT_GARBLED);
    } else if (tbp_is_word(type, "error")) {
        tbp_host_fail(host, BOT_REFUSED);
    } else if (host->awaited == AWAITS_INFO && tbp_is_word(type, "info")) {
        say(host, "{\"type\":\"rules\",\"randomizer\":\"seven_bag\"}\n");
        host->awaited = AWAITS_READY;
    } else if (host->awaited == AWAITS_READY && tbp_is_word(type, "ready")) {
        host->awaited = AWAITS_NOTHING;
    } else if (host->awaited == AWAITS_SUGGESTION && tbp_is_word(type, "suggestion")) {
        host->awaited = AWAITS_NOTHING;
        hear_suggestion(host, json_member(message, "moves"));
    }
}

void tbp_host_hear(TbpHost *host, Text bytes)
{
    for (size_t i = 0; i < bytes.length && host->fault == BOT_IS_SOUND; i++) {
        const bool ends_line = bytes.start[i] == '\n';
        const bool overfills_line = !ends_line && host->line_length == sizeof host->line;
        if (++host->heard_bytes > BOT_MOST_BYTES_A_MOVE || overfills_line) {
            tbp_host_fail(host, BOT_FLOODED);
        } else if (ends_line) {
            hear_line(host, text_trimmed((Text){host->line, host->line_length}));
            host->line_length = 0;
        } else {
            host->line[host->line_length++] = bytes.start[i];
        }
    }
}

bool tbp_host_take(TbpHost *host, const Play *play, Millis key, Move *move)
{
    if (host->question != QUESTION_ANSWERED || host->fault != BOT_IS_SOUND)
        return false;
    host->question = QUESTION_NONE;
    const int chosen = view_choose(play, host->suggestions, host->suggestion_count, key, move);
    if (chosen < 0) {
        tbp_host_fail(host, BOT_MOVED_IMPOSSIBLY);
        return false;
    }
    /* It is told at once, so that it thinks about the next piece while this one is steered. */
    if (host->is_playing) {
        say(host, "{\"type\":\"play\",\"move\":");
        say(host, tbp_write_move(host->suggestions[chosen]).text);
        say(host, "}\n");
        view_play(&host->believed, host->suggestions[chosen].spot);
    }
    return true;
}
