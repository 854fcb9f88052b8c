/* The outside bot that gives hints in Lines, in place of the CPU. It is started by the first hint,
 * and runs until its screen closes. */
#pragma once

#include "bots/outside_bot.h"

/* It starts zeroed. */
typedef struct {
    OutsideBot bot;
    Play asked;
    Millis clock; /* it stands while the screen does */
} HintBot;

/* False when memory runs out. */
bool hint_bot_ask(HintBot *hints, const Settings *settings, const Play *play);

/* True once for each question. After a fault, the next question starts the program again. */
bool hint_bot_take(HintBot *hints, Millis passed, Move *move, BotFault *fault);

void hint_bot_rest(HintBot *hints);     /* until it is next taken from */
void hint_bot_withdraw(HintBot *hints); /* until it is next asked */
void hint_bot_close(HintBot *hints);
