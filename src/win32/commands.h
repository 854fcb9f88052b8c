/* The menu bar and its accelerators. A command belongs to the top screen or to the table in
 * commands.c, and is greyed when neither has it. */
#pragma once

#include "win32/screen.h"

void commands_run(App *app, int id);
ScreenAction run_command; /* the same for a painted button */

void commands_update_menu_bar(const App *app, HMENU menu);
void commands_install_menu_bar(App *app);

/* Pasted text, or an argument: an invitation, or else something for the studio. */
void commands_open_text(App *app, const char *utf8);
