/* Look, language and sound. */
#include "win32/dialogs/form.h"

#include "win32/app_settings.h"
#include "win32/dialogs/colour_button.h"
#include "win32/system/audio.h"

static const SettingList rows =
    SETTING_LIST(SETTING_THEME, SETTING_PIECE_MARKS, SETTING_LIVE_FIGURES, SETTING_LANDING_PREVIEW,
                 SETTING_REDUCED_MOTION, SETTING_HIGH_CONTRAST, SETTING_LANGUAGE,
                 SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME, SETTING_MUTE);

typedef struct {
    Settings *draft;
    Form form;
    ColourButton background;
} OptionsDialog;

static COLORREF background_in(const Settings *settings)
{
    const int *const values = settings->values;
    return RGB(values[SETTING_BACKGROUND_RED], values[SETTING_BACKGROUND_GREEN],
               values[SETTING_BACKGROUND_BLUE]);
}

static void choose_background(OptionsDialog *options)
{
    const Settings defaults = settings_default();
    const COLORREF suggested[] = {
        background_in(&defaults), RGB(0, 0, 0),     RGB(16, 32, 72), /* navy */
        RGB(20, 56, 44),                                             /* fir */
        RGB(236, 230, 216),                                          /* paper */
        RGB(0, 255, 0), /* these three are the chroma keys of streaming programs */
        RGB(0, 0, 255),           RGB(255, 0, 255),
    };
    colour_button_choose(&options->background, suggested, COUNT_OF(suggested));
}

/* Follows the rows as they now stand. A volume is heard at once. */
static void try_out(const OptionsDialog *options)
{
    Settings shown = *options->draft;
    form_read(&options->form, shown.values);
    audio_set_volumes(volumes_of(&shown));
    EnableWindow(options->background.window, shown.values[SETTING_THEME] == THEME_PLAIN);
}

static void show_defaults(OptionsDialog *options)
{
    const Settings defaults = settings_default();
    form_show(&options->form, defaults.values);
    colour_button_set(&options->background, background_in(&defaults));
}

static void finish(const OptionsDialog *options)
{
    int *const values = options->draft->values;
    values[SETTING_BACKGROUND_RED] = GetRValue(options->background.colour);
    values[SETTING_BACKGROUND_GREEN] = GetGValue(options->background.colour);
    values[SETTING_BACKGROUND_BLUE] = GetBValue(options->background.colour);
    const int bad_row = form_read(&options->form, values);
    if (bad_row >= 0)
        form_complain(&options->form, bad_row);
    else
        EndDialog(options->form.window, IDOK);
}

static INT_PTR CALLBACK options_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    OptionsDialog *const options = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        const Form form = {dialog, rows};
        form_prepare(&form);
        form_show(&form, options->draft->values);
        options->form = form;
        options->background.window = GetDlgItem(dialog, IDC_BACKGROUND);
        colour_button_set(&options->background, background_in(options->draft));
        try_out(options);
        return TRUE;
    }
    if (!options || !options->form.window)
        return FALSE;
    if (message != WM_COMMAND)
        return message == WM_NOTIFY && form_spin(&options->form, lparam);

    const int id = LOWORD(wparam);
    if (id == IDOK)
        finish(options);
    else if (id == IDCANCEL)
        EndDialog(dialog, IDCANCEL);
    else if (id == IDC_BACKGROUND)
        choose_background(options);
    else if (id == IDC_DEFAULTS)
        show_defaults(options);
    try_out(options);
    if (HIWORD(wparam) == EN_CHANGE &&
        id == IDC_FIELD(form_row(&options->form, SETTING_EFFECTS_VOLUME)))
        audio_play(SOUND_POP, 1);
    return TRUE;
}

bool options_dialog(App *app, Settings *draft)
{
    OptionsDialog options = {.draft = draft};
    const bool accepted = dialog_run(app, IDD_OPTIONS, options_proc, &options) == IDOK;
    colour_button_release(&options.background);
    return accepted;
}
