#include "win32/dialogs/form.h"

#include "win32/paint/words.h"
#include "win32/system/notice.h"

#include <commctrl.h>
#include <wchar.h>

enum { LONGEST_ENTRY = 24, SPIN_REACH = 1000, COARSE_FROM = 1000, COARSE_STEP = 50 };

typedef enum { ROW_NUMBER, ROW_CHECK_BOX, ROW_LIST } RowKind;

static RowKind kind_of(const Form *form, int row)
{
    if (!setting_info(form->rows.ids[row])->words)
        return ROW_NUMBER;
    return SendDlgItemMessageW(form->window, IDC_FIELD(row), WM_GETDLGCODE, 0, 0) & DLGC_BUTTON
               ? ROW_CHECK_BOX
               : ROW_LIST;
}

static Wide text_of_control(const Form *form, int id)
{
    Wide wide = {0};
    GetDlgItemTextW(form->window, id, wide.text, WIDE_CAPACITY);
    return wide;
}

int form_row(const Form *form, SettingId id)
{
    int row = 0;
    while (form->rows.ids[row] != id)
        row++;
    return row;
}

void form_prepare(const Form *form)
{
    for (int row = 0; row < form->rows.count; row++) {
        const SettingInfo *const info = setting_info(form->rows.ids[row]);
        if (kind_of(form, row) == ROW_LIST) {
            for (int value = info->low; value <= info->high; value++)
                combo_add(form->window, IDC_FIELD(row),
                          words_setting_in_dialog(form->rows.ids[row], value));
        } else if (kind_of(form, row) == ROW_NUMBER) {
            const Wide pattern = text_of_control(form, IDC_RANGE(row));
            SetDlgItemTextW(form->window, IDC_RANGE(row),
                            say_pattern(pattern.text, info->low, info->high).text);
            SendDlgItemMessageW(form->window, IDC_FIELD(row), EM_LIMITTEXT, LONGEST_ENTRY, 0);
            SendDlgItemMessageW(form->window, IDC_SPIN(row), UDM_SETRANGE32, (WPARAM)-SPIN_REACH,
                                SPIN_REACH);
        }
    }
}

static void show_row(const Form *form, int row, int value)
{
    if (kind_of(form, row) == ROW_NUMBER)
        SetDlgItemInt(form->window, IDC_FIELD(row), (UINT)value, TRUE);
    else if (kind_of(form, row) == ROW_CHECK_BOX)
        CheckDlgButton(form->window, IDC_FIELD(row), value ? BST_CHECKED : BST_UNCHECKED);
    else
        combo_select(form->window, IDC_FIELD(row), value);
}

void form_show(const Form *form, const int *values)
{
    for (int row = 0; row < form->rows.count; row++)
        show_row(form, row, values[form->rows.ids[row]]);
}

void form_show_defaults(const Form *form)
{
    const Settings defaults = settings_default();
    form_show(form, defaults.values);
}

/* Not by WM_NEXTDLGCTL, which may be ignored until a control has the focus. */
void form_begin_at(const Form *form, int row)
{
    HWND field = GetDlgItem(form->window, IDC_FIELD(row));
    SendMessageW(field, EM_SETSEL, 0, -1);
    SetFocus(field);
}

void form_enable_row(const Form *form, int row, bool enabled)
{
    for (int id = IDC_FIELD(row); id < IDC_FIELD(row + 1); id++)
        EnableWindow(GetDlgItem(form->window, id), enabled);
}

void form_explain_only(const Form *form, int control_id)
{
    if (control_id < IDC_FIELD(0) || control_id >= IDC_FIELD(form->rows.count))
        return;
    for (int row = 0; row < form->rows.count; row++)
        ShowWindow(GetDlgItem(form->window, IDC_EXPLANATION(row)),
                   control_id >= IDC_FIELD(row) && control_id < IDC_FIELD(row + 1) ? SW_SHOW
                                                                                   : SW_HIDE);
}

static bool read_row(const Form *form, int row, int *value)
{
    if (kind_of(form, row) == ROW_NUMBER) {
        char entry[4 * LONGEST_ENTRY];
        wide_to_utf8(text_of_control(form, IDC_FIELD(row)).text, entry, sizeof entry);
        return setting_parse(form->rows.ids[row], text_of(entry), value);
    }
    *value = kind_of(form, row) == ROW_CHECK_BOX
                 ? IsDlgButtonChecked(form->window, IDC_FIELD(row)) == BST_CHECKED
                 : max_int(combo_selection(form->window, IDC_FIELD(row)), 0);
    return true;
}

void form_copy_entries(const Form *from, const Form *to)
{
    for (int row = 0, value = 0; row < from->rows.count; row++) {
        if (kind_of(from, row) == ROW_NUMBER)
            SetDlgItemTextW(to->window, IDC_FIELD(row), text_of_control(from, IDC_FIELD(row)).text);
        else if (read_row(from, row, &value))
            show_row(to, row, value);
    }
}

int form_read(const Form *form, int *values)
{
    int first_bad = -1;
    for (int row = form->rows.count - 1; row >= 0; row--)
        if (!read_row(form, row, &values[form->rows.ids[row]]) &&
            IsWindowEnabled(GetDlgItem(form->window, IDC_FIELD(row))))
            first_bad = row;
    return first_bad;
}

/* "&Colours:" and "色の数(&C):" name the field without their mnemonics. */
static Wide field_name(const Form *form, int row)
{
    Wide name = text_of_control(form, IDC_LABEL(row));
    name.text[wcscspn(name.text, L"(:")] = L'\0';
    wchar_t *const mark = wcschr(name.text, L'&');
    if (mark)
        wmemmove(mark, mark + 1, wcslen(mark));
    return name;
}

void form_complain(const Form *form, int row)
{
    const SettingInfo *const info = setting_info(form->rows.ids[row]);
    HWND dialog = GetAncestor(form->window, GA_ROOT);
    message_box(dialog, say(IDS_BAD_ENTRY, field_name(form, row).text, info->low, info->high),
                MB_OK | MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(form->window, IDC_FIELD(row)), TRUE);
}

/* A spin control is not left to edit the text: it knows no full-width digits, and would quietly put
 * a wrong entry right. */
bool form_spin(const Form *form, LPARAM notification)
{
    const NMUPDOWN *const spin = (const NMUPDOWN *)notification;
    for (int row = 0; row < form->rows.count && spin->hdr.code == UDN_DELTAPOS; row++) {
        if (spin->hdr.hwndFrom != GetDlgItem(form->window, IDC_SPIN(row)))
            continue;
        const SettingInfo *const info = setting_info(form->rows.ids[row]);
        int value = info->initial;
        if (read_row(form, row, &value))
            value += spin->iDelta * (info->high >= COARSE_FROM ? COARSE_STEP : 1);
        show_row(form, row, clamp_int(value, info->low, info->high));
        SetWindowLongPtrW(form->window, DWLP_MSGRESULT, TRUE);
        return true;
    }
    return false;
}
