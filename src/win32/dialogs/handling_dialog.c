/* How held keys repeat, with a field to try it in. */
#include "win32/dialogs/form.h"

#include "win32/dialogs/trial_field.h"
#include "win32/paint/words.h"

#include <stdlib.h>

static const SettingList rows =
    SETTING_LIST(SETTING_HOLY_NIGHT_DAS, SETTING_HOLY_NIGHT_ARR, SETTING_TSU_DAS, SETTING_TSU_ARR,
                 SETTING_DAS, SETTING_ARR, SETTING_SOFT_DROP_FACTOR, SETTING_DAS_CUT,
                 SETTING_RESET_DAS, SETTING_INITIAL_ACTIONS, SETTING_DROP_GUARD);

typedef struct {
    App *app;
    Settings *draft;
    Form form;
    Seat seat;
    TrialField trial;
} HandlingDialog;

/* SEAT_ALONE and SEAT_FIRST share their handling, and so the first place. */
static int place_in_list(Seat seat)
{
    return max_int((int)seat - SEAT_FIRST, 0);
}

static void restart_trial(HandlingDialog *state)
{
    HWND dialog = state->form.window;
    Settings shown = *state->draft;
    form_read(&state->form, shown.values);
    for (int row = 0; row < rows.count; row++)
        shown.values[rows.ids[row]] = shown.values[state->form.rows.ids[row]];
    const GameId game = (GameId)combo_selection(dialog, IDC_TRIAL_GAME);
    const Setup setup = setup_solo(&shown, game, default_mode(game), 1);
    trial_field_start(&state->trial, GetDlgItem(dialog, IDC_TRIAL), &setup, state->seat);
}

static void show_seat(HandlingDialog *state, HWND dialog, Seat seat)
{
    state->seat = seat;
    state->form = (Form){dialog, rows};
    for (int row = 0; row < rows.count; row++)
        state->form.rows.ids[row] = handling_setting(seat, rows.ids[row]);
    combo_select(dialog, IDC_SEAT, place_in_list(seat));
    form_show(&state->form, state->draft->values);
}

static void prepare(HandlingDialog *state, HWND dialog)
{
    combo_add(dialog, IDC_SEAT, say(IDS_SEAT_ALONE_OR_FIRST));
    for (int seat = SEAT_SECOND; seat < SEAT_COUNT; seat++)
        combo_add(dialog, IDC_SEAT, say(IDS_SEAT_ALONE + seat));
    for (GameId game = 0; game < GAME_COUNT; game++)
        combo_add(dialog, IDC_TRIAL_GAME, words_game(game));
    combo_select(dialog, IDC_TRIAL_GAME, (int)state->app->game);
    trial_field_attach(&state->trial, state->app, GetDlgItem(dialog, IDC_TRIAL));
    show_seat(state, dialog, SEAT_ALONE);
    form_prepare(&state->form);
    restart_trial(state);
    form_begin_at(&state->form, form_row(&state->form, games[state->app->game].handling.ids[0]));
}

static bool accept_form(HandlingDialog *state)
{
    const int bad_row = form_read(&state->form, state->draft->values);
    if (bad_row >= 0)
        form_complain(&state->form, bad_row);
    return bad_row < 0;
}

static void on_command(HandlingDialog *state, HWND dialog, int id, int code)
{
    if (id == IDCANCEL || (id == IDOK && accept_form(state))) {
        EndDialog(dialog, id);
        return;
    }
    if (id == IDC_DEFAULTS)
        form_show_defaults(&state->form);
    if (id == IDC_SEAT && code == CBN_SELCHANGE) {
        const int place = combo_selection(dialog, IDC_SEAT);
        const Seat chosen = place > 0 ? (Seat)(SEAT_FIRST + place) : SEAT_ALONE;
        combo_select(dialog, IDC_SEAT, place_in_list(state->seat));
        if (accept_form(state))
            show_seat(state, dialog, chosen);
    }
    if (id != IDC_TRIAL && (code == EN_CHANGE || code == CBN_SELCHANGE || code == BN_CLICKED))
        restart_trial(state);
}

static INT_PTR CALLBACK handling_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    HandlingDialog *const state = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        prepare(state, dialog);
        return FALSE; /* the focus has been set */
    }
    if (message != WM_COMMAND || !state)
        return message == WM_NOTIFY && state && form_spin(&state->form, lparam);
    on_command(state, dialog, LOWORD(wparam), HIWORD(wparam));
    return TRUE;
}

bool handling_dialog(App *app, Settings *draft)
{
    HandlingDialog *const state = calloc(1, sizeof *state);
    if (!state)
        return false;
    state->app = app;
    state->draft = draft;
    const bool accepted = dialog_run(app, IDD_HANDLING, handling_proc, state) == IDOK;
    free(state);
    return accepted;
}
