/* cpu: the game's side of a conversation with an outside bot, in TBP. It has no input, output or
 * clock of its own. Nothing that the bot says is trusted, and its first fault ends the talk. */
#pragma once

#include "otoshimono/cpu.h"
#include "otoshimono/text.h"

enum {
    BOT_GREETING_MS = 10000, /* from the host's first step until the bot is ready */
    BOT_ANSWER_MS = 5000,
    BOT_LONGEST_LINE = 32 * 1024,
    BOT_MOST_BYTES_A_MOVE = 128 * 1024,
};

typedef struct TbpHost TbpHost;

/* NULL when memory runs out. */
TbpHost *tbp_host_new(void);
void tbp_host_free(TbpHost *host);

/* Shows the bot a game that has a piece in hand, and asks for its move once it has thought for
 * so long. This takes the place of any earlier question. */
void tbp_host_ask(TbpHost *host, const LinesGame *game, Millis think_ms);

/* Tells the bot to stop thinking. If a question is open, the next step shows it the game again. */
void tbp_host_rest(TbpHost *host);

/* Drops the open question, if there is one, and rests. */
void tbp_host_withdraw(TbpHost *host);

/* Takes what the bot has written, in pieces of any size. */
void tbp_host_hear(TbpHost *host, Text bytes);

/* Queues the messages that are due at this time, and fails a bot that is late. */
void tbp_host_step(TbpHost *host, Millis now);

/* True once for each question. `play` is the side as it is now, with the same piece in hand, and
 * `key` is its time between keys. */
bool tbp_host_take(TbpHost *host, const Play *play, Millis key, Move *move);

bool tbp_host_is_waiting(const TbpHost *host); /* for the bot's greeting or its answer */

/* What is waiting to be written to the bot, and how much of that has now been. */
Text tbp_host_unsent(const TbpHost *host);
void tbp_host_note_sent(TbpHost *host, size_t length);

/* For what only the caller can see, such as the end of the program. The first fault stands. */
void tbp_host_fail(TbpHost *host, BotFault fault);
BotFault tbp_host_fault(const TbpHost *host);
