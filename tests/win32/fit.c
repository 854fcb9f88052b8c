#include "win32/fit.h"

#include "win32/paint/canvas.h"
#include "win32/system/wide.h"

#include <commctrl.h>
#include <stdio.h>
#include <wchar.h>

typedef struct {
    int faults;
    bool mnemonics[128];
} Survey;

static void complain(Survey *survey, const char *fault, const wchar_t *text)
{
    char utf8[3 * WIDE_CAPACITY];
    wide_to_utf8(text, utf8, sizeof utf8);
    printf("  %s: %s\n", fault, utf8);
    survey->faults++;
}

static int scaled(HWND control, int pixels)
{
    return MulDiv(pixels, (int)GetDpiForWindow(control), USER_DEFAULT_SCREEN_DPI);
}

static void check_fit(Survey *survey, HWND control, const wchar_t *text, RECT room, UINT format)
{
    RECT needed = {0, 0, rect_width(room), 0};
    HDC dc = GetDC(control);
    HGDIOBJ before = SelectObject(dc, (HFONT)SendMessageW(control, WM_GETFONT, 0, 0));
    DrawTextW(dc, text, -1, &needed, format | DT_CALCRECT);
    SelectObject(dc, before);
    ReleaseDC(control, dc);
    if (text[0] && (needed.right > rect_width(room) || needed.bottom > rect_height(room)))
        complain(survey, "cut off",
                 wide_printf(L"%ls (%ld x %ld in %d x %d)", text, needed.right, needed.bottom,
                             rect_width(room), rect_height(room))
                     .text);
}

static void check_mnemonic(Survey *survey, Wide text)
{
    const wchar_t *const mark = wcschr(CharUpperW(text.text), L'&');
    if (!mark || mark[1] == L'&')
        return;
    if (mark[1] >= COUNT_OF(survey->mnemonics) || survey->mnemonics[mark[1]])
        complain(survey, "no mnemonic of its own", text.text);
    else
        survey->mnemonics[mark[1]] = true;
}

static void check_choices(Survey *survey, HWND combo)
{
    COMBOBOXINFO info = {.cbSize = sizeof info};
    GetComboBoxInfo(combo, &info);
    for (int i = 0; i < SendMessageW(combo, CB_GETCOUNT, 0, 0); i++) {
        Wide text = {0};
        SendMessageW(combo, CB_GETLBTEXT, (WPARAM)i, (LPARAM)text.text);
        check_fit(survey, combo, text.text, info.rcItem, DT_SINGLELINE | DT_NOPREFIX);
    }
}

static void check_columns(Survey *survey, HWND list)
{
    Wide text;
    LVCOLUMNW column = {LVCF_TEXT | LVCF_WIDTH, .pszText = text.text, .cchTextMax = WIDE_CAPACITY};
    for (int x = 0; SendMessageW(list, LVM_GETCOLUMNW, (WPARAM)x, (LPARAM)&column); x++) {
        const RECT room = {scaled(list, 12), 0, column.cx, scaled(list, 40)};
        check_fit(survey, list, text.text, room, DT_SINGLELINE | DT_NOPREFIX);
        for (int y = 0; y < SendMessageW(list, LVM_GETITEMCOUNT, 0, 0); y++) {
            LVITEMW item = {.iSubItem = x, .pszText = text.text, .cchTextMax = WIDE_CAPACITY};
            SendMessageW(list, LVM_GETITEMTEXTW, (WPARAM)y, (LPARAM)&item);
            check_fit(survey, list, text.text, room, DT_SINGLELINE | DT_NOPREFIX);
        }
    }
}

static void check_text_of(Survey *survey, HWND control, const wchar_t *class)
{
    const LONG style = GetWindowLongW(control, GWL_STYLE);
    Wide text = {0};
    RECT room;
    GetWindowTextW(control, text.text, WIDE_CAPACITY);
    GetClientRect(control, &room);
    if (_wcsicmp(class, WC_STATICW) == 0 && (style & SS_TYPEMASK) <= SS_RIGHT) {
        check_fit(survey, control, text.text, room,
                  DT_WORDBREAK | (style & SS_NOPREFIX ? DT_NOPREFIX : 0));
        if (!(style & SS_NOPREFIX))
            check_mnemonic(survey, text);
    } else if (_wcsicmp(class, WC_BUTTONW) == 0) {
        room.left += scaled(control, (style & BS_TYPEMASK) == BS_AUTOCHECKBOX ? 18 : 6);
        check_fit(survey, control, text.text, room, DT_SINGLELINE);
        check_mnemonic(survey, text);
    } else if (_wcsicmp(class, WC_EDITW) == 0 && (style & ES_MULTILINE || !(style & ES_READONLY))) {
        /* That leaves out the folder's path, which is of any length, and scrolls. */
        check_fit(survey, control, text.text, room, DT_WORDBREAK | DT_EDITCONTROL | DT_NOPREFIX);
    } else if (_wcsicmp(class, WC_COMBOBOXW) == 0) {
        check_choices(survey, control);
    } else if (_wcsicmp(class, WC_LISTVIEWW) == 0) {
        check_columns(survey, control);
    }
}

static BOOL CALLBACK check_control(HWND control, LPARAM data)
{
    if (!IsWindowVisible(control))
        return TRUE;
    wchar_t class[64];
    RECT own, parent, both;
    GetClassNameW(control, class, COUNT_OF(class));
    GetWindowRect(control, &own);
    GetClientRect(GetParent(control), &parent);
    MapWindowPoints(GetParent(control), NULL, (POINT *)&parent, 2);
    if (UnionRect(&both, &own, &parent) && !EqualRect(&both, &parent))
        complain((Survey *)data, "sticks out",
                 wide_printf(L"%ls %d", class, GetDlgCtrlID(control)).text);
    check_text_of((Survey *)data, control, class);
    return TRUE;
}

int fit_faults(HWND dialog)
{
    Survey survey = {0};
    EnumChildWindows(dialog, check_control, (LPARAM)&survey);
    return survey.faults;
}
