/* The program inside the test's own process, where its state can be seen and its devices faked. */
#pragma once

#include "support/win32/folder.h"
#include "win32/screens/screens.h"

/* On the start screen, with a new folder. All is closed as the test ends. */
App *inside_open(const Settings *settings);

/* The store alone. */
void inside_open_store(void);

/* Shows the window, and waits until it has the keyboard. */
void inside_show(App *app);

void inside_resize(const App *app, int width, int height);

/* Opens a dialog, shows it to `visit`, which may be NULL, and cancels it. A visitor is called from
 * inside the dialog's loop, so it must not fail the test itself. */
void inside_visit(App *app, Deed *open, void (*visit)(HWND dialog));

/* Counted one by one, since Wine's GetGuiResources and GetProcessHandleCount always say 0. */
int count_gdi_objects(void);
int count_handles(void);
