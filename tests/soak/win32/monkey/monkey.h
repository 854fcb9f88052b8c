/* A monkey that presses, clicks, pastes and resizes at random, inside the program's own process.
 * A visit is one run of the program, from an opening until it is closed. */
#pragma once

#include "support/win32/inside.h"

/* monkey.c */
int roll(int sides);
#define ONE_OF(array) ((array)[roll(COUNT_OF(array))])
/* The last few notes are printed if the visit fails. */
void note_step(const char *what, int detail);
void note_dialog(HWND dialog);

/* openings.c: each visit begins somewhere that chance alone would seldom reach. */
void open_somewhere(App *app, int visit);

/* friend.c: somebody else, in a room at the end of a simulated line. */
void friend_meet(App *app);
void friend_pass_time(Millis time);
void friend_part(void); /* once the program has closed */

/* window_steps.c */
void take_window_step(App *app);
void pass_time(App *app, Millis time);

/* dialog_steps.c: from now on, any dialog that opens is worked at random and then closed. */
void watch_for_dialogs(void);

/* texts.c. A text lasts until the next call. */
const char *random_text(void);
void make_files_to_choose(void);
Wide random_file(void);
Wide random_stored_replay(void);
