/* Binds rows of controls to settings. Row n of a template, made by the ..._ROW macros of
 * res/dialogs.rc, edits rows.ids[n]; its range comes from the settings table. */
#pragma once

#include "win32/dialogs/dialog.h"

typedef struct {
    HWND window;
    SettingList rows;
} Form;

/* The row that edits this setting, which the form has. */
int form_row(const Form *form, SettingId id);

/* Once: fills the lists and the ranges, and sets up the spin controls. */
void form_prepare(const Form *form);

void form_show(const Form *form, const int *values);
void form_show_defaults(const Form *form);

/* Between two windows of one template. What was typed stays, even if it is no valid number. */
void form_copy_entries(const Form *from, const Form *to);

/* For WM_INITDIALOG, which must then return FALSE: typing will replace this row's value. */
void form_begin_at(const Form *form, int row);

void form_enable_row(const Form *form, int row, bool enabled);

/* Shows the explanation of the row that this control is in, and hides the others. Nothing changes
 * for a control that is in no row. */
void form_explain_only(const Form *form, int control_id);

/* Reads every row that is valid. Returns the first that is not, unless it is greyed, or -1. */
int form_read(const Form *form, int *values);

/* Names the row and its range, and then puts the cursor there. */
void form_complain(const Form *form, int row);

/* For WM_NOTIFY. True when it was a spin control's, and has been answered. */
bool form_spin(const Form *form, LPARAM notification);
