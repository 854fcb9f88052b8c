/* The panel under the start screen's entries: the open entry's modes and options, and a few words
 * about whichever is selected. */
#pragma once

#include "win32/app.h"
#include "win32/paint/globe_painter.h"

/* What choosing the entry itself does. A game starts in the App's current mode, if it has that. */
ScreenAction start_entry;

/* By its place. An empty place begins a new one. */
ScreenAction open_journey;

Wide words_entry(StartEntry entry);

RECT choices_panel(const Canvas *canvas, StartEntry entry);
void choices_list(const App *app, StartEntry entry, Menu *menu);

/* The mode that a choice belongs to, or else `otherwise`. */
ModeId choice_mode(MenuId id, ModeId otherwise);

/* A sentence about a choice, or else about the entry. */
Wide words_choice(const App *app, StartEntry entry, MenuId id);
