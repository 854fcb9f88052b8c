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

/* Waits for the store, and hands its answers to the window. */
void inside_settle(void);

/* Keys go through the accelerators, as real ones do. */
void inside_key(App *app, WORD virtual_key, bool down);
void inside_tap(App *app, WORD virtual_key);

/* Stops the clock until the test ends, and lets so much time pass in timer messages. */
void inside_pass_time(App *app, Millis time);

void inside_bind(Settings *settings, Seat seat, int binding, WORD virtual_key);

/* The selected button's text. */
Wide inside_selection(const App *app);

/* Moves the selection to the first button whose text holds this, and presses Enter. */
void inside_choose(App *app, const wchar_t *text);

void inside_resize(const App *app, int width, int height);

/* Opens a dialog, shows it to `visit`, which may be NULL, and cancels it. A visitor is called from
 * inside the dialog's loop, so it must not fail the test itself. */
void inside_visit(App *app, PlayedMove *open, void (*visit)(HWND dialog));

/* Answers the next message box with this button, from a timer. The second says whether one came. */
void inside_expect_question(int button);
bool inside_was_asked(void);

/* Counted one by one, since Wine's GetGuiResources and GetProcessHandleCount always say 0. */
int count_gdi_objects(void);
int count_handles(void);
