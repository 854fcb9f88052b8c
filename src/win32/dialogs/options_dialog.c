/* Look, language and sound. */
#include "win32/dialogs/form.h"

#include "win32/system/audio.h"

typedef struct {
    Settings draft;
    Form form;
} Options;

static void try_volumes(const Options *options, bool with_effect)
{
    Settings shown = options->draft;
    form_read(&options->form, shown.values);
    audio_set_volumes(volumes_of(&shown));
    if (with_effect)
        audio_play(SOUND_POP, 1);
}

static INT_PTR CALLBACK options_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    Options *const options = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        Form form = form_of(dialog, (SettingRange){SETTING_LANDING_PREVIEW,
                                                   SETTING_MUTE - SETTING_LANDING_PREVIEW + 1});
        form_prepare(&form);
        form_show(&form, options->draft.values);
        options->form = form;
        return TRUE;
    }
    if (!options || !options->form.window)
        return FALSE;
    if (message != WM_COMMAND)
        return message == WM_NOTIFY && form_spin(&options->form, lparam);

    const int id = LOWORD(wparam);
    const int bad_row = id == IDOK ? form_read(&options->form, options->draft.values) : -1;
    if (bad_row >= 0)
        form_complain(&options->form, bad_row);
    else if (id == IDOK || id == IDCANCEL)
        EndDialog(dialog, id);
    else if (id == IDC_DEFAULTS)
        form_show_defaults(&options->form);
    else
        try_volumes(options, HIWORD(wparam) == EN_CHANGE &&
                                 id == IDC_FIELD(SETTING_EFFECTS_VOLUME - SETTING_LANDING_PREVIEW));
    return TRUE;
}

void options_dialog(App *app, int unused)
{
    (void)unused;
    Options options = {0};
    dialog_edit_settings(app, IDD_OPTIONS, options_proc, &options, &options.draft);
}
