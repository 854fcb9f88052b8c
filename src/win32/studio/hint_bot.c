#include "win32/studio/hint_bot.h"

enum { KEY_MS = 1 }; /* between keys: as fast as can be, so that gravity rules out no move */

bool hint_bot_ask(HintBot *hints, const Settings *settings, const Play *play)
{
    const ChildCommand command = bot_command_for(settings->hint_bot);
    if (!hints->bot.child && !outside_bot_open(&hints->bot, &command))
        return false;
    hints->asked = *play;
    tbp_host_ask(hints->bot.host, &play->engine.lines, settings->values[SETTING_HINT_BOT_MS]);
    return true;
}

bool hint_bot_take(HintBot *hints, Millis passed, Move *move, BotFault *fault)
{
    hints->clock += passed;
    *fault = outside_bot_talk(&hints->bot, hints->clock);
    return *fault == BOT_IS_SOUND && tbp_host_take(hints->bot.host, &hints->asked, KEY_MS, move);
}

void hint_bot_rest(HintBot *hints)
{
    if (hints->bot.child)
        tbp_host_rest(hints->bot.host);
    outside_bot_flush(&hints->bot);
}

void hint_bot_withdraw(HintBot *hints)
{
    if (hints->bot.child)
        tbp_host_withdraw(hints->bot.host);
    outside_bot_flush(&hints->bot);
}

void hint_bot_close(HintBot *hints)
{
    outside_bot_close(&hints->bot);
}
