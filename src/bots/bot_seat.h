/* An outside bot as the player of one side of a match. A fault loses it the round, and it is
 * started afresh for the next. */
#pragma once

#include "bots/outside_bot.h"
#include "otoshimono/cpu_players.h"

/* Zeroed, it is empty. */
typedef struct {
    OutsideBot bot;
    ChildCommand command;
    int side;
    /* If this is not 0, the match's clock stands while the bot thinks for so long in real time, and
     * the source waits for it. Otherwise the bot thinks in the time that its pace leaves it. */
    Millis think_ms;
    WallMillis opened_at;
    int opened_for_round;
    bool has_move;
    Move move;
} BotSeat;

/* Starts the program. The seat must outlast the runner that is given the source. */
MoveSource bot_seat_open(BotSeat *seat, const ChildCommand *command, int side, Millis think_ms);

/* For a pause. A bot goes on thinking, and taking memory, until it is told to stop. */
void bot_seat_rest(BotSeat *seat);
void bot_seat_close(BotSeat *seat);
