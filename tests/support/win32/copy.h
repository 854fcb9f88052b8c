/* A running copy of the real otoshimono.exe, worked from outside as a player works it. */
#pragma once

#include "support/win32/folder.h"

#include "resource.h"

typedef struct {
    HANDLE process;
    DWORD id;
    HWND window;
} Copy;

/* Makes a folder of this name for the copies' data. They and it are removed as the test ends. */
void copies_begin(const wchar_t *folder_name);

/* The first only starts the process. The second waits until its window has the keyboard. */
Copy copy_launch(const wchar_t *arguments);
Copy copy_start(const wchar_t *arguments);

/* Waits until the window is there and has the keyboard, as it has again after a dialog. */
void copy_await_focus(Copy *copy);

/* Waits until the copy knows that it has lost the keyboard. Wine never tells a window of that if it
 * is in front again before its thread has run. */
void copy_await_loss_of_focus(const Copy *copy);

/* Returns when the window has dealt with the message. */
LRESULT send_and_wait(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

/* As if chosen from the menu. */
void copy_command(const Copy *copy, int id);

DWORD copy_exit_code(const Copy *copy);
void copy_close(const Copy *copy);
void copy_kill(const Copy *copy);

/* Through SendInput, to whichever window has the keyboard. */
void key_down(WORD virtual_key);
void key_up(WORD virtual_key);
void key_tap(WORD virtual_key);

/* Holds these in turn, then lets them go. The only sure way to press Ctrl, Alt or Shift. */
void key_chord(const WORD *virtual_keys, int count);
#define KEY_CHORD(...) key_chord((WORD[]){__VA_ARGS__}, COUNT_OF(((WORD[]){__VA_ARGS__})))

/* The copy's dialog or message box that has this control, or NULL. */
HWND copy_find_dialog(const Copy *copy, int control);
HWND copy_await_dialog(const Copy *copy, int control);

enum { MESSAGE_TEXT = 0xFFFF };

/* Waits for a message box, presses this button, and returns what it said. */
Wide copy_answer(const Copy *copy, int button);

/* The visible one of that number, on whatever page. */
HWND dialog_control(HWND dialog, int id);
Wide dialog_text(HWND dialog, int id);
void dialog_enter(HWND dialog, int id, const wchar_t *text);
void dialog_pick(HWND dialog, int id, int index);

/* The first does not wait. The second waits until the dialog has gone. */
void dialog_press(HWND dialog, int id);
void dialog_close(HWND dialog, int id);
