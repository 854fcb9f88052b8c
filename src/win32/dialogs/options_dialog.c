/* Look, language and sound. */
#include "win32/dialogs/form.h"

#include "win32/app_settings.h"
#include "win32/system/audio.h"

static const SettingList rows =
    SETTING_LIST(SETTING_LANDING_PREVIEW, SETTING_REDUCED_MOTION, SETTING_HIGH_CONTRAST,
                 SETTING_LANGUAGE, SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME, SETTING_MUTE);

typedef struct {
    Settings *draft;
    Form form;
} OptionsDialog;

static void try_volumes(const OptionsDialog *options, bool with_effect)
{
    Settings shown = *options->draft;
    form_read(&options->form, shown.values);
    audio_set_volumes(volumes_of(&shown));
    if (with_effect)
        audio_play(SOUND_POP, 1);
}

static INT_PTR CALLBACK options_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    OptionsDialog *const options = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        const Form form = {dialog, rows};
        form_prepare(&form);
        form_show(&form, options->draft->values);
        options->form = form;
        return TRUE;
    }
    if (!options || !options->form.window)
        return FALSE;
    if (message != WM_COMMAND)
        return message == WM_NOTIFY && form_spin(&options->form, lparam);

    const int id = LOWORD(wparam);
    const int bad_row = id == IDOK ? form_read(&options->form, options->draft->values) : -1;
    if (bad_row >= 0)
        form_complain(&options->form, bad_row);
    else if (id == IDOK || id == IDCANCEL)
        EndDialog(dialog, id);
    else if (id == IDC_DEFAULTS)
        form_show_defaults(&options->form);
    else
        try_volumes(options, HIWORD(wparam) == EN_CHANGE &&
                                 id == IDC_FIELD(form_row(&options->form, SETTING_EFFECTS_VOLUME)));
    return TRUE;
}

bool options_dialog(App *app, Settings *draft)
{
    OptionsDialog options = {.draft = draft};
    return dialog_run(app, IDD_OPTIONS, options_proc, &options) == IDOK;
}
