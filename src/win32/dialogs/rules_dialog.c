/* The rules dialog: a page for each game, which opens on the App's current game. */
#include "win32/dialogs/form.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"
#include "win32/system/system_library.h"

#include <commctrl.h>
#include <stdlib.h>
#include <uxtheme.h>

enum { WM_REMAKE_PAGES = WM_APP };

typedef struct {
    Form form;
    GameId game;
    const Settings *draft;
} RulesPage;

typedef struct {
    Settings *draft;
    GameId first_shown;
    RulesPage pages[GAME_COUNT];
} RulesDialog;

/* After any change: greys what has no effect, and shows which preset this is, if any. A change
 * of focus comes here too. */
static void update_page(const RulesPage *page)
{
    const Form *const form = &page->form;
    const GameUi *const ui = &game_ui[page->game];
    Settings shown = *page->draft;
    const bool valid = form_read(form, shown.values) < 0;
    if (page->game == GAME_HOLY_NIGHT) {
        const bool waves = shown.values[SETTING_DISTURB_MODE] != DISTURB_OFF;
        form_enable_row(form, form_row(form, SETTING_DISTURB_MAXIMUM), waves);
        form_enable_row(form, form_row(form, SETTING_DISTURB_FREQUENCY), waves);
    }
    if (ui->explains_one_row && IsChild(form->window, GetFocus()))
        form_explain_only(form, GetDlgCtrlID(GetFocus()));
    int index = 0;
    while (index < ui->preset_count &&
           !(valid && preset_matches(ui->presets[index].preset, shown.values)))
        index++;
    combo_select(form->window, IDC_PRESET, index);
}

static void apply_preset(const RulesPage *page)
{
    const GameUi *const ui = &game_ui[page->game];
    const int index = combo_selection(page->form.window, IDC_PRESET);
    if (index < 0 || index >= ui->preset_count)
        return;
    Settings preset = *page->draft;
    preset_apply(ui->presets[index].preset, preset.values);
    form_show(&page->form, preset.values);
    update_page(page);
}

static void prepare_page(RulesPage *page, HWND window)
{
    const GameUi *const ui = &game_ui[page->game];
    const Form form = {window, ui->rules_rows};
    form_prepare(&form);
    form_show(&form, page->draft->values);
    for (int i = 0; i < ui->preset_count; i++)
        combo_add(window, IDC_PRESET, say(ui->presets[i].name));
    combo_add(window, IDC_PRESET, say(IDS_PRESET_OWN));
    if (ui->explains_one_row)
        form_explain_only(&form, IDC_FIELD(0));
    page->form = form;
    update_page(page);
    __typeof__(EnableThemeDialogTexture) *const enable_texture =
        SYSTEM_FUNCTION(L"uxtheme.dll", EnableThemeDialogTexture);
    if (enable_texture)
        enable_texture(window, ETDT_ENABLETAB);
}

static void draw_block(const DRAWITEMSTRUCT *item)
{
    Canvas *const canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return;
    canvas_begin(canvas, (SIZE){item->rcItem.right, item->rcItem.bottom}, LOOK_NIGHT, NULL);
    const int size = min_int(item->rcItem.right, item->rcItem.bottom) * 85 / 100;
    canvas_fill(canvas, item->rcItem, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    canvas_sprite(canvas, rect_centred(item->rcItem, size, size),
                  chain_painter.sprite_of(item->CtlID == IDC_KATA_PICTURE ? CELL_KATA : CELL_JAMA),
                  OPAQUE_ALPHA);
    canvas_end(canvas, item->hDC);
    canvas_release(canvas);
    free(canvas);
}

static INT_PTR CALLBACK page_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    RulesPage *const page = dialog_state(window, message, lparam);
    if (message == WM_INITDIALOG)
        prepare_page(page, window);
    if (!page || !page->form.window)
        return FALSE;
    if (message == WM_COMMAND && LOWORD(wparam) == IDC_PRESET && HIWORD(wparam) == CBN_SELCHANGE)
        apply_preset(page);
    else if (message == WM_COMMAND && LOWORD(wparam) != IDC_PRESET)
        update_page(page);
    else if (message == WM_DRAWITEM)
        draw_block((const DRAWITEMSTRUCT *)lparam);
    else
        return message == WM_NOTIFY && form_spin(&page->form, lparam);
    return TRUE;
}

static void show_page(HWND dialog, const RulesDialog *rules, GameId shown)
{
    SendDlgItemMessageW(dialog, IDC_TABS, TCM_SETCURSEL, shown, 0);
    SetWindowTextW(dialog, say(IDS_RULES_OF, words_game(shown).text).text);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        /* Windows leaves the focus in a page that is hidden, where no key would reach anything. */
        if (game != shown && IsChild(rules->pages[game].form.window, GetFocus()))
            SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_TABS), TRUE);
        /* Disabled too, or a hidden page's mnemonics would still answer. */
        EnableWindow(rules->pages[game].form.window, game == shown);
        ShowWindow(rules->pages[game].form.window, game == shown ? SW_SHOW : SW_HIDE);
    }
}

static GameId shown_game(HWND dialog)
{
    return (GameId)SendDlgItemMessageW(dialog, IDC_TABS, TCM_GETCURSEL, 0, 0);
}

static void make_page(HWND dialog, RulesDialog *rules, GameId game)
{
    HWND tabs = GetDlgItem(dialog, IDC_TABS);
    RECT room;
    GetWindowRect(tabs, &room);
    MapWindowPoints(NULL, dialog, (POINT *)&room, 2);
    SendMessageW(tabs, TCM_ADJUSTRECT, FALSE, (LPARAM)&room);
    rules->pages[game] = (RulesPage){.game = game, .draft = rules->draft};
    HWND page = CreateDialogIndirectParamW(GetModuleHandleW(NULL),
                                           language_resource(RT_DIALOG, game_ui[game].rules_page),
                                           dialog, page_proc, (LPARAM)&rules->pages[game]);
    SetWindowPos(page, HWND_TOP, room.left, room.top, rect_width(room), rect_height(room), 0);
}

/* On a monitor of another scale Windows lays out only a dialog's own children, and not theirs. */
static void remake_pages(HWND dialog, RulesDialog *rules)
{
    const GameId shown = shown_game(dialog);
    const int focused_id =
        IsChild(rules->pages[shown].form.window, GetFocus()) ? GetDlgCtrlID(GetFocus()) : 0;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Form old = rules->pages[game].form;
        make_page(dialog, rules, game);
        form_copy_entries(&old, &rules->pages[game].form);
        update_page(&rules->pages[game]);
        DestroyWindow(old.window);
    }
    show_page(dialog, rules, shown);
    if (focused_id)
        SetFocus(GetDlgItem(rules->pages[shown].form.window, focused_id));
}

static void prepare(HWND dialog, RulesDialog *rules)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Wide name = words_game(game);
        SendDlgItemMessageW(dialog, IDC_TABS, TCM_INSERTITEMW, game,
                            (LPARAM) & (TCITEMW){.mask = TCIF_TEXT, .pszText = name.text});
    }
    for (GameId game = 0; game < GAME_COUNT; game++)
        make_page(dialog, rules, game);
    show_page(dialog, rules, rules->first_shown);
    form_begin_at(&rules->pages[rules->first_shown].form, 0);
}

static bool accept_pages(HWND dialog, RulesDialog *rules)
{
    Settings accepted = *rules->draft;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const int bad_row = form_read(&rules->pages[game].form, accepted.values);
        if (bad_row >= 0) {
            show_page(dialog, rules, game);
            form_complain(&rules->pages[game].form, bad_row);
            return false;
        }
    }
    *rules->draft = accepted;
    return true;
}

static INT_PTR CALLBACK rules_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    RulesDialog *const rules = dialog_state(dialog, message, lparam);
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (message == WM_INITDIALOG) {
        prepare(dialog, rules);
    } else if (message == WM_DPICHANGED) {
        PostMessageW(dialog, WM_REMAKE_PAGES, 0, 0); /* once Windows has laid the tabs out */
    } else if (message == WM_REMAKE_PAGES) {
        remake_pages(dialog, rules);
    } else if (message == WM_NOTIFY && ((const NMHDR *)lparam)->code == TCN_SELCHANGE) {
        show_page(dialog, rules, shown_game(dialog));
    } else if (command == IDC_DEFAULTS) {
        form_show_defaults(&rules->pages[shown_game(dialog)].form);
        update_page(&rules->pages[shown_game(dialog)]);
    } else if (command == IDCANCEL || (command == IDOK && accept_pages(dialog, rules))) {
        EndDialog(dialog, command);
    }
    return command != 0;
}

static int pages_turned_by(const MSG *message)
{
    if (message->message != WM_KEYDOWN || GetKeyState(VK_CONTROL) >= 0)
        return 0;
    if (message->wParam == VK_TAB)
        return GetKeyState(VK_SHIFT) < 0 ? -1 : 1;
    return (message->wParam == VK_NEXT) - (message->wParam == VK_PRIOR);
}

/* A hook, since Windows runs the dialog's loop and sends keys straight to the focused control. */
static LRESULT CALLBACK page_keys_hook(int code, WPARAM wparam, LPARAM lparam)
{
    const MSG *const message = (const MSG *)lparam;
    const int step = code == MSGF_DIALOGBOX ? pages_turned_by(message) : 0;
    if (step == 0)
        return CallNextHookEx(NULL, code, wparam, lparam);
    HWND dialog = GetAncestor(message->hwnd, GA_ROOT);
    const int next = ((int)shown_game(dialog) + step + GAME_COUNT) % GAME_COUNT;
    SendDlgItemMessageW(dialog, IDC_TABS, TCM_SETCURFOCUS, (WPARAM)next, 0);
    return TRUE;
}

bool rules_dialog(App *app, Settings *draft)
{
    RulesDialog rules = {.draft = draft, .first_shown = app->game};
    HHOOK hook = SetWindowsHookExW(WH_MSGFILTER, page_keys_hook, NULL, GetCurrentThreadId());
    const bool accepted = dialog_run(app, IDD_RULES, rules_proc, &rules) == IDOK;
    UnhookWindowsHookEx(hook);
    return accepted;
}
