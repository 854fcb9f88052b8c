/* The dialogs, whose templates are in res/dialogs.rc. Each pauses a running game, which goes on
 * afterwards. */
#pragma once

#include "win32/app.h"

Deed rules_dialog, handling_dialog, keys_dialog, options_dialog;
Deed records_dialog, replays_dialog, open_replay_dialog, about_dialog;

/* True when the name in the settings has been confirmed or changed. */
bool name_dialog(App *app);

/* Works the open dialog or menu as the keyboard would, for a pad. */
void dialog_navigate(Navigation navigation, bool in_menu);
