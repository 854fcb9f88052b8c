/* The dialogs, whose templates are in res/dialogs.rc. Each pauses a running game, which goes on
 * afterwards. */
#pragma once

#include "otoshimono/practice.h"
#include "win32/app.h"

Deed rules_dialog, handling_dialog, keys_dialog, options_dialog;
Deed records_dialog, replays_dialog, open_replay_dialog, about_dialog;

/* True when the name in the settings has been confirmed or changed. */
bool name_dialog(App *app);

/* True when the queue has been set. */
bool queue_dialog(App *app, Practice *practice);

/* Works the open dialog or menu as the keyboard would, for a pad. */
void dialog_navigate(Navigation navigation, bool in_menu);
