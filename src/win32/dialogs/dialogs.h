/* The dialogs, whose templates are in res/dialogs.rc. Each is modal, returns what the player chose,
 * and calls no screen. True means OK. */
#pragma once

#include "otoshimono/practice.h"
#include "win32/app.h"

typedef bool SettingsDialog(App *app, Settings *draft);
SettingsDialog rules_dialog, handling_dialog, keys_dialog, options_dialog;

/* Gives the path of a replay to watch. */
typedef bool ReplayDialog(const App *app, Wide *path);
ReplayDialog records_dialog, replays_dialog, open_replay_dialog;

/* Asks for an outside bot's program. `path` is changed only on OK. */
bool bot_dialog(const App *app, char path[BOT_PATH_CAPACITY]);

void about_dialog(const App *app);

/* `prompt` is an IDS_ number. `name` is changed only on OK. */
bool name_dialog(const App *app, int prompt, char name[NAME_CAPACITY]);

/* An invitation or a server's address. It is changed only on OK. */
bool address_dialog(const App *app, InvitationText *address);

/* Works the open dialog or the menu bar as the keyboard would, for a pad. */
void dialog_navigate(Navigation navigation, bool in_menu_bar);
