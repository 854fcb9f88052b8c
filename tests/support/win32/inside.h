/* The program inside the test's own process, where its state can be seen and its devices faked. Its
 * clock is stopped, and moves only by inside_pass_time. */
#pragma once

#include "support/win32/folder.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/start_screen.h"
#include "win32/screens/viewer_screen.h"
#include "win32/studio/practice_screen.h"

/* On the start screen, with a new folder. All is closed as the test ends. */
App *inside_open(const Settings *settings);
App *inside_open_steady(void); /* with steady_settings() */

/* The same in two steps, so that the folder can be filled first. The second reads settings.ini. */
void inside_open_store(void);
App *inside_start(void);

/* Closes the program as a player would, and leaves its folder for another inside_start. */
void inside_quit(void);

/* Shows the window, and waits until it has the keyboard. */
void inside_show(App *app);

/* Waits for the store, and hands its answers to the window. */
void inside_settle(void);

/* Keys go through the accelerators, as real ones do. */
void inside_key(App *app, WORD virtual_key, bool down);
void inside_tap(App *app, WORD virtual_key);
void inside_shortcut(App *app, WORD virtual_key); /* with Ctrl */
void inside_tap_sensibly(App *app); /* places the solo piece in hand, by the default keys */
void inside_click(App *app, POINT at);

/* In timer messages. The clock waits for any CPU that is thinking, so a slow machine plays the same
 * game as a fast one. */
void inside_pass_time(App *app, Millis time);

void inside_bind(Settings *settings, Seat seat, int binding, WORD virtual_key);

/* These fail the test when no such screen is open. */
const Session *play_session(void);
PracticeScreen *practice_screen(void);
const Play *practised_play(void);

/* The selected button's text. */
Wide inside_selection(App *app);
/* The first button whose text holds this. The second selects it, and presses Enter. */
MenuItem inside_item(App *app, const wchar_t *text);
void inside_choose(App *app, const wchar_t *text);

/* The first text of the last frame that holds this, or NULL. */
const CanvasItem *canvas_find_text(const Canvas *canvas, const wchar_t *text);
/* Paints a frame, and says whether one of its texts holds this. */
bool inside_says(App *app, const wchar_t *text);
/* Whether the window paints a frame on being sent this message, with the tick timer's number. */
bool inside_paints_on(App *app, UINT message);
void inside_resize(const App *app, int width, int height);

/* The next notice, which must be there. */
Wide inside_notice(void);

/* The next dialog is shown to `visit`, which may be NULL, and then cancelled. A visitor is called
 * from inside the dialog's loop, so it must not fail the test itself. */
void inside_expect_dialog(void (*visit)(HWND dialog));
bool inside_dialog_came(void);

/* Both, around a command of the menu bar. */
void inside_visit(App *app, int command, void (*visit)(HWND dialog));

/* The next message box is answered with this button. The second gives its text, or none if no box
 * came. */
void inside_expect_message(int button);
Wide inside_message(void);

/* Counted one by one, since Wine's GetGuiResources and GetProcessHandleCount always say 0. */
int count_gdi_objects(void);
int count_handles(void);
