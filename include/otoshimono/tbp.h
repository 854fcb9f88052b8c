/* cpu: the tetromino CPU as a bot that speaks TBP: lines of JSON in, lines of JSON out. It has no
 * input, output or clock of its own. The caller lets it think for as long as no message is
 * waiting. */
#pragma once

#include "otoshimono/text.h"

enum { TBP_LONGEST_MESSAGE = 16 * 1024 };

typedef struct TbpBot TbpBot;

/* The `info` message, which a bot sends as soon as it starts. */
extern const char bot_greeting[];

/* NULL when memory runs out. */
TbpBot *tbp_bot_new(void);
void tbp_bot_free(TbpBot *bot);

/* Returns the reply, which lasts until the next call, or NULL when none is due. A message that is
 * malformed, too long or against the rules gets an error, and changes nothing. */
const char *tbp_bot_hear(TbpBot *bot, Text text);

/* Searches about `nodes` more nodes. True when there is nothing left to search. */
bool tbp_bot_think(TbpBot *bot, int nodes);

bool tbp_bot_has_quit(const TbpBot *bot);
