/* An outside bot: a child process, and the host that talks to it. Nothing here waits for it. */
#pragma once

#include "bots/child.h"
#include "otoshimono/tbp_host.h"

/* Zeroed, it is closed. Questions go straight to `host`. */
typedef struct {
    TbpHost *host;
    Child *child; /* NULL after a fault */
} OutsideBot;

/* The command for a program that the player has picked. */
ChildCommand bot_command_for(const char *path);

/* Closes it first. False when memory runs out. */
bool outside_bot_open(OutsideBot *bot, const ChildCommand *command);
void outside_bot_close(OutsideBot *bot);

/* Passes on what each side has to say by now. At a fault it ends the program. */
BotFault outside_bot_talk(OutsideBot *bot, Millis now);

/* Sends what the host has just said, without its taking a step. */
void outside_bot_flush(OutsideBot *bot);
