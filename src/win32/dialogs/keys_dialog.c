/* Binding keys and pad buttons. Each binding is a push button, which when pressed waits for one. */
#include "win32/dialogs/dialog.h"

#include "win32/pad_input.h"
#include "win32/paint/words.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <commctrl.h>

enum { CELLS = BINDING_COUNT * SLOT_COUNT, NOT_WAITING = -1 };

typedef struct {
    App *app;
    Settings *draft;
    HWND dialog;
    Seat seat;
    int waiting; /* a cell: its binding times SLOT_COUNT, plus its slot */
} KeysDialog;

static bool is_pad(int cell)
{
    return cell % SLOT_COUNT == SLOT_PAD;
}

static int *value_of(KeysDialog *keys, Seat seat, int cell)
{
    return &keys->draft->values[binding_setting(seat, cell / SLOT_COUNT,
                                                (BindingSlot)(cell % SLOT_COUNT))];
}

static bool uses_pads_own_numbers(const KeysDialog *keys)
{
    return keys->draft->values[pad_numbers_setting(keys->seat)] == PAD_NUMBERS_OWN;
}

static PadMarks marks_of_seat(const KeysDialog *keys)
{
    const Pads *const pads = &keys->app->pads;
    for (int pad = 0; pad < pads->count && !uses_pads_own_numbers(keys); pad++)
        if (seat_has_pad(keys->app, keys->draft, keys->seat, pad))
            return pads->attached[pad].model->marks;
    return MARKS_UNKNOWN;
}

static Wide name_of(const KeysDialog *keys, int cell, int value)
{
    return is_pad(cell) || value == 0 ? words_pad_input(marks_of_seat(keys), value)
                                      : key_name(value);
}

static void set_waiting(KeysDialog *keys, int cell, Wide status)
{
    keys->waiting = cell;
    keys->app->input.pad_listener =
        cell != NOT_WAITING ? GetDlgItem(keys->dialog, IDC_FIRST_BINDING + cell) : NULL;
    for (int i = 0; i < CELLS; i++) {
        const Wide name =
            i == cell ? say(IDS_PRESS_NOW) : name_of(keys, i, *value_of(keys, keys->seat, i));
        /* A key may be called &, which alone would mark a mnemonic. */
        SetDlgItemTextW(keys->dialog, IDC_FIRST_BINDING + i,
                        name.text[0] == L'&' ? L"&&" : name.text);
    }
    SetDlgItemTextW(keys->dialog, IDC_STATUS, status.text);
}

/* Several people share the keyboard, but each has a pad. */
static bool can_clash(Seat a, Seat b, bool on_pad)
{
    return a == b || (!on_pad && a != SEAT_ALONE && b != SEAT_ALONE);
}

static void bind_waiting(KeysDialog *keys, int value)
{
    int *const target = value_of(keys, keys->seat, keys->waiting);
    Wide status = say(IDS_KEYS_HINT);
    for (Seat seat = 0; seat < SEAT_COUNT && value; seat++) {
        for (int cell = 0; cell < CELLS; cell++) {
            int *const other = value_of(keys, seat, cell);
            if (other == target || *other != value || is_pad(cell) != is_pad(keys->waiting) ||
                !can_clash(seat, keys->seat, is_pad(cell)))
                continue;
            *other = 0;
            status = say(IDS_KEY_CLASH, name_of(keys, cell, value).text,
                         say(IDS_BINDING_LEFT + cell / SLOT_COUNT).text,
                         say(IDS_SEAT_ALONE + (int)seat).text);
            MessageBeep(MB_ICONWARNING);
        }
    }
    *target = value;
    set_waiting(keys, NOT_WAITING, status);
}

static void on_key(KeysDialog *keys, WPARAM virtual_key, LPARAM lparam)
{
    if (virtual_key == VK_ESCAPE)
        set_waiting(keys, NOT_WAITING, say(IDS_KEYS_HINT));
    else if (virtual_key == VK_DELETE)
        bind_waiting(keys, 0);
    else if (key_is_reserved(virtual_key))
        set_waiting(keys, keys->waiting, say(IDS_KEY_RESERVED));
    else if (!is_pad(keys->waiting))
        bind_waiting(keys, key_of_message(virtual_key, lparam));
}

static LRESULT CALLBACK cell_proc(HWND button, UINT message, WPARAM wparam, LPARAM lparam,
                                  UINT_PTR cell, DWORD_PTR data)
{
    KeysDialog *const keys = (KeysDialog *)data;
    const bool waiting = keys->waiting == (int)cell;
    if (message == WM_NCDESTROY)
        RemoveWindowSubclass(button, cell_proc, cell);
    /* The button always takes WM_CHAR, or the letter that was just bound would act as a mnemonic
     * too. */
    if (message == WM_GETDLGCODE)
        return DefSubclassProc(button, message, wparam, lparam) | DLGC_WANTCHARS |
               (waiting ? DLGC_WANTALLKEYS : 0);
    if (waiting && (message == WM_KEYDOWN || message == WM_SYSKEYDOWN)) {
        if (!key_is_repeat(lparam))
            on_key(keys, wparam, lparam);
        return 0;
    }
    if (waiting && message == WM_PAD_PRESSED && is_pad(keys->waiting))
        bind_waiting(keys, uses_pads_own_numbers(keys) ? (int)lparam : (int)wparam);
    else if (waiting && (message == WM_KILLFOCUS || message == WM_PAD_PRESSED))
        set_waiting(keys, NOT_WAITING, say(IDS_KEYS_HINT));
    return DefSubclassProc(button, message, wparam, lparam);
}

static void offer_pad(const KeysDialog *keys, Wide name, int value)
{
    HWND list = GetDlgItem(keys->dialog, IDC_SEAT_PAD);
    const WPARAM index = (WPARAM)SendMessageW(list, CB_ADDSTRING, 0, (LPARAM)name.text);
    SendMessageW(list, CB_SETITEMDATA, index, value);
    if (value == keys->draft->values[seat_pad_setting(keys->seat)])
        SendMessageW(list, CB_SETCURSEL, index, 0);
}

static void list_pads(const KeysDialog *keys)
{
    const Pads *const pads = &keys->app->pads;
    SendDlgItemMessageW(keys->dialog, IDC_SEAT_PAD, CB_RESETCONTENT, 0, 0);
    offer_pad(keys, say(keys->seat == SEAT_ALONE ? IDS_SEAT_PAD_ANY : IDS_SEAT_PAD_FREE),
              SEAT_PAD_AUTOMATIC);
    offer_pad(keys, say(IDS_SEAT_PAD_NONE), SEAT_PAD_NONE);
    for (const Pad *pad = pads->attached; pad < pads->attached + pads->count; pad++)
        offer_pad(keys, words_pad(pad), SEAT_PAD_FIRST_SLOT + pad->slot);
    if (combo_selection(keys->dialog, IDC_SEAT_PAD) < 0)
        offer_pad(keys, say(IDS_PAD_ABSENT), keys->draft->values[seat_pad_setting(keys->seat)]);
}

static void show_seat(KeysDialog *keys)
{
    const bool uses_pads = keys->draft->values[SETTING_USE_PADS];
    list_pads(keys);
    CheckDlgButton(keys->dialog, IDC_USE_PADS, uses_pads ? BST_CHECKED : BST_UNCHECKED);
    EnableWindow(GetDlgItem(keys->dialog, IDC_SEAT_PAD), uses_pads);
    for (int cell = SLOT_PAD; cell < CELLS; cell += SLOT_COUNT)
        EnableWindow(GetDlgItem(keys->dialog, IDC_FIRST_BINDING + cell), uses_pads);
    set_waiting(keys, NOT_WAITING, say(IDS_KEYS_HINT));
}

/* For all who share the keyboard at once, since one's defaults may clash with another's keys. */
static void restore_defaults(KeysDialog *keys)
{
    const Settings defaults = settings_default();
    int *const values = keys->draft->values;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        if (!can_clash(seat, keys->seat, false))
            continue;
        const SettingId first = binding_setting(seat, 0, SLOT_FIRST_KEY);
        memcpy(values + first, defaults.values + first, CELLS * sizeof *values);
        values[seat_pad_setting(seat)] = SEAT_PAD_AUTOMATIC;
        values[pad_numbers_setting(seat)] = PAD_NUMBERS_STANDARD;
    }
}

static void prepare(KeysDialog *keys, HWND dialog)
{
    keys->dialog = dialog;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        combo_add(dialog, IDC_SEAT, say(IDS_SEAT_ALONE + seat));
    combo_select(dialog, IDC_SEAT, SEAT_ALONE);
    for (int binding = 0; binding < BINDING_COUNT; binding++)
        SetDlgItemTextW(dialog, IDC_LABEL(binding), say(IDS_BINDING_LEFT + binding).text);
    for (int cell = 0; cell < CELLS; cell++) {
        HWND button = GetDlgItem(dialog, IDC_FIRST_BINDING + cell);
        keyboard_detach_ime(button);
        SetWindowSubclass(button, cell_proc, (UINT_PTR)cell, (DWORD_PTR)keys);
    }
    show_seat(keys);
}

static void on_command(KeysDialog *keys, int id, int code)
{
    const int cell = id - IDC_FIRST_BINDING;
    if (cell >= 0 && cell < CELLS && code == BN_CLICKED) {
        set_waiting(keys, cell, say(is_pad(cell) ? IDS_PRESS_PAD : IDS_PRESS_KEY));
    } else if (id == IDC_SEAT && code == CBN_SELCHANGE) {
        keys->seat = (Seat)combo_selection(keys->dialog, IDC_SEAT);
        show_seat(keys);
    } else if (id == IDC_SEAT_PAD && code == CBN_SETFOCUS) {
        list_pads(keys); /* one may have been plugged in since */
    } else if (id == IDC_SEAT_PAD && code == CBN_SELCHANGE) {
        keys->draft->values[seat_pad_setting(keys->seat)] = (int)SendDlgItemMessageW(
            keys->dialog, id, CB_GETITEMDATA, (WPARAM)combo_selection(keys->dialog, id), 0);
        set_waiting(keys, NOT_WAITING, say(IDS_KEYS_HINT));
    } else if (id == IDC_USE_PADS) {
        keys->draft->values[SETTING_USE_PADS] = IsDlgButtonChecked(keys->dialog, id) == BST_CHECKED;
        show_seat(keys);
    } else if (id == IDC_DEFAULTS) {
        restore_defaults(keys);
        show_seat(keys);
    } else if (id == IDOK || id == IDCANCEL) {
        EndDialog(keys->dialog, id);
    }
}

static INT_PTR CALLBACK keys_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    KeysDialog *const keys = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG)
        prepare(keys, dialog);
    else if (message == WM_COMMAND && keys)
        on_command(keys, LOWORD(wparam), HIWORD(wparam));
    else
        return FALSE;
    return TRUE;
}

bool keys_dialog(App *app, Settings *draft)
{
    KeysDialog keys = {.app = app, .draft = draft};
    const bool accepted = dialog_run(app, IDD_KEYS, keys_proc, &keys) == IDOK;
    app->input.pad_listener = NULL;
    return accepted;
}
