/* cpu: the tetromino CPU as a bot that speaks TBP: lines of JSON in, lines of JSON out. It has no
 * input, output or clock of its own. The caller lets it think for as long as no message is waiting.
 */
#pragma once

#include "otoshimono/text.h"

enum { TBP_LONGEST_MESSAGE = 16 * 1024 };

typedef struct Bot Bot;

/* What a bot says before it has heard anything. */
extern const char bot_greeting[];

/* NULL when memory runs out. */
Bot *bot_new(void);
void bot_free(Bot *bot);

/* Returns the reply, which lasts until the next call, or NULL when none is due. A message that is
 * malformed, too long or against the rules gets an error, and changes nothing. */
const char *bot_hear(Bot *bot, Text text);

/* Thinks for about so many nodes more. True when there is nothing more to think about. */
bool bot_think(Bot *bot, int nodes);

bool bot_has_quit(const Bot *bot);
