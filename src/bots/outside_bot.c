#include "bots/outside_bot.h"

#include "otoshimono/versus.h"

#include <stdio.h>

enum { BYTES_AT_A_TIME = 8 * 1024 };

ChildCommand bot_command_for(const char *path)
{
    /* Other bots speak TBP unasked, but the game's own console tool has to be told to. */
    const bool is_own_tool = text_is(program_name(path), "otoshimono-cli");
    ChildCommand command;
    snprintf(command.line, sizeof command.line, "\"%s\"%s", path, is_own_tool ? " tbp" : "");
    snprintf(command.file, sizeof command.file, "%s", path);
    return command;
}

bool outside_bot_open(OutsideBot *bot, const ChildCommand *command)
{
    outside_bot_close(bot);
    bot->host = tbp_host_new();
    bot->child = bot->host ? child_start(command) : NULL;
    if (!bot->child)
        outside_bot_close(bot);
    return bot->child;
}

void outside_bot_close(OutsideBot *bot)
{
    child_close(bot->child);
    tbp_host_free(bot->host);
    *bot = (OutsideBot){0};
}

void outside_bot_flush(OutsideBot *bot)
{
    if (bot->child && child_state(bot->child) == CHILD_RUNNING &&
        tbp_host_unsent(bot->host).length > 0)
        tbp_host_note_sent(bot->host, child_write(bot->child, tbp_host_unsent(bot->host)));
}

static void listen_to(OutsideBot *bot)
{
    const ChildState state = child_state(bot->child);
    if (state == CHILD_NOT_FOUND || state == CHILD_NOT_STARTED)
        tbp_host_fail(bot->host, state == CHILD_NOT_FOUND ? BOT_NOT_FOUND : BOT_NOT_STARTED);
    if (state != CHILD_RUNNING)
        return;
    char bytes[BYTES_AT_A_TIME];
    const int count = child_read(bot->child, bytes, sizeof bytes);
    if (count < 0)
        tbp_host_fail(bot->host, BOT_ENDED);
    else
        tbp_host_hear(bot->host, (Text){bytes, (size_t)count});
}

BotFault outside_bot_talk(OutsideBot *bot, Millis now)
{
    if (!bot->host)
        return BOT_NOT_STARTED;
    if (bot->child) {
        listen_to(bot);
        tbp_host_step(bot->host, now);
        outside_bot_flush(bot);
    }
    if (tbp_host_fault(bot->host) != BOT_IS_SOUND) {
        child_close(bot->child);
        bot->child = NULL;
    }
    return tbp_host_fault(bot->host);
}
