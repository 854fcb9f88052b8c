/* Each side's card on the Versus page: where its buttons go, and the picture around them. */
#pragma once

#include "win32/app.h"

RECT card_box(const Canvas *canvas, int side, int side_count);
RECT card_name_box(const Canvas *canvas, RECT card);

bool card_has_option(const Settings *settings, const Side *side, SideOption option);
RECT card_option_box(const App *app, RECT card, SideOption option);
RECT card_program_box(const App *app, RECT card); /* an outside bot's */

/* Under its picture a CPU's character is described, or its level while that is selected. */
void paint_side_card(Canvas *canvas, const App *app, const Setup *setup, int side,
                     bool is_level_selected);
