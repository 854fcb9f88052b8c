/* What the dialogs share. */
#pragma once

#include "win32/dialogs/dialogs.h"

/* Modal. Returns what EndDialog was given. */
INT_PTR dialog_run(const App *app, int id, DLGPROC procedure, void *state);

/* The `state` that the dialog was given. NULL for messages that come before WM_INITDIALOG. */
void *dialog_state(HWND dialog, UINT message, LPARAM lparam);

/* Fills an edit control, which then takes at most so many characters. */
void dialog_set_utf8(HWND dialog, int id, const char *utf8, size_t most_characters);

void combo_add(HWND dialog, int id, Wide text);
int combo_selection(HWND dialog, int id);
void combo_select(HWND dialog, int id, int index);

typedef struct {
    int heading; /* an IDS_ number */
    int percent; /* of the list's width */
    bool numeric;
} Column;

/* Replaces a list view's columns, and empties it. */
void list_set_columns(HWND list, const Column *columns, int count);
void list_set_cell(HWND list, int row, int column, Wide text); /* column 0 adds the row */
void list_select(HWND list, int row);
int list_selection(HWND list); /* or -1 */
