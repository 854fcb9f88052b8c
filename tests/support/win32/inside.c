#include "support/win32/inside.h"

#include "support/sensible.h"
#include "win32/menu_input.h"
#include "win32/placement.h"
#include "win32/saved_games.h"
#include "win32/store/question.h"
#include "win32/store/settings_store.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"
#include "win32/village.h"
#include "win32/window.h"

#include <wchar.h>

enum { HANDLE_NUMBERS = 0x10000, MESSAGE_BOX_TEXT = 0xFFFF };

static App the_app;

void inside_quit(void)
{
    if (the_app.window) {
        DestroyWindow(the_app.window);
        MSG quit;
        PeekMessageW(&quit, NULL, WM_QUIT, WM_QUIT, PM_REMOVE);
    }
    app_close(&the_app);
    inside_settle();
    memset(&the_app, 0, sizeof the_app);
}

static void close_all(void)
{
    inside_quit();
    clock_set_stopped(false);
    SetKeyboardState((BYTE[256]){0});
    for (Wide text; notice_take(&text);) {
    }
    folder_remove();
}

void inside_open_store(void)
{
    check_on_end(close_all);
    folder_make(L"data");
    language_choose(LANGUAGE_ENGLISH);
    store_open(folder_path(L"").text);
    store_wait();
}

static App *start_with(Settings settings)
{
    App *const app = &the_app;
    clock_set_stopped(true);
    app->settings = settings;
    app->active = true;
    app_apply_settings(app);
    saved_games_load(app);
    village_load(app);
    app_recall_last_game(app);
    CHECK(window_create(app, GetModuleHandleW(NULL)));
    village_look_again(app);
    inside_settle();
    return app;
}

App *inside_start(void)
{
    return start_with(settings_load());
}

App *inside_open(const Settings *settings)
{
    inside_open_store();
    return start_with(*settings);
}

App *inside_open_steady(void)
{
    const Settings settings = steady_settings();
    return inside_open(&settings);
}

void inside_show(App *app)
{
    SetCursorPos(0, 0); /* where it points at no painted button */
    placement_show(app, SW_SHOWNORMAL);
    AWAIT(GetForegroundWindow() == app->window && GetFocus() == app->window);
}

void inside_settle(void)
{
    do
        store_wait();
    while (questions_deliver()); /* an answer may lead to another question */
}

static int key_of(WORD virtual_key)
{
    return key_of_message(virtual_key, 0);
}

void inside_key(App *app, WORD virtual_key, bool down)
{
    BYTE state[256];
    GetKeyboardState(state);
    const bool with_alt = virtual_key == VK_MENU || state[VK_MENU] & 0x80;
    state[virtual_key] = down ? 0x80 : 0;
    SetKeyboardState(state);
    const int flags = (down ? 0 : KF_UP | KF_REPEAT) | (state[VK_MENU] & 0x80 ? KF_ALTDOWN : 0);
    const UINT kind = with_alt || virtual_key == VK_F10 ? WM_SYSKEYDOWN : WM_KEYDOWN;
    window_dispatch(app, &(MSG){app->window, kind + !down, virtual_key,
                                .lParam = MAKELPARAM(1, key_of(virtual_key) | flags)});
}

void inside_tap(App *app, WORD virtual_key)
{
    inside_key(app, virtual_key, true);
    inside_key(app, virtual_key, false);
}

void inside_shortcut(App *app, WORD virtual_key)
{
    inside_key(app, VK_CONTROL, true);
    inside_tap(app, virtual_key);
    inside_key(app, VK_CONTROL, false);
}

void inside_tap_sensibly(App *app)
{
    static const WORD keys[BUTTON_COUNT] = {VK_LEFT, VK_RIGHT, VK_DOWN, VK_SPACE, 'X', 'Z'};
    const Taps taps = sensible_taps(&play_session()->match.plays[0]);
    for (int i = 0; i < taps.count; i++)
        inside_tap(app, keys[taps.buttons[i]]);
}

void inside_click(App *app, POINT at)
{
    SendMessageW(app->window, WM_LBUTTONDOWN, MK_LBUTTON, MAKELPARAM(at.x, at.y));
    SendMessageW(app->window, WM_LBUTTONUP, 0, MAKELPARAM(at.x, at.y));
}

/* An outside bot does not count, since it thinks for a span of the game's own time. */
static bool a_cpu_is_thinking(const App *app)
{
    if (app->screen->type != &play_screen_type)
        return false;
    const Runner *const runner = &((const PlayScreen *)app->screen)->game.runner;
    for (int i = 0; i < runner->cpus.count && runner->session.state == SESSION_RUNNING; i++) {
        const CpuPlayer *const cpu = &runner->cpus.players[i];
        if (cpu->controller.state == CONTROLLER_WAITING && !cpu->source.keep_up)
            return true;
    }
    return false;
}

static bool ticks_and_nobody_thinks(App *app)
{
    SendMessageW(app->window, WM_TIMER, TICK_TIMER, 0);
    return !a_cpu_is_thinking(app);
}

void inside_pass_time(App *app, Millis time)
{
    enum { STEP_MS = 50 };
    for (; time > 0; time -= STEP_MS) {
        clock_skip(min_int(time, STEP_MS));
        AWAIT(ticks_and_nobody_thinks(app));
    }
}

void inside_bind(Settings *settings, Seat seat, int binding, WORD virtual_key)
{
    settings->values[binding_setting(seat, binding, SLOT_SECOND_KEY)] = key_of(virtual_key);
}

static Screen *open_screen(const ScreenType *type)
{
    Screen *const screen = screen_find(&the_app, type);
    CHECK(screen);
    return screen;
}

const Session *play_session(void)
{
    return &((PlayScreen *)open_screen(&play_screen_type))->game.runner.session;
}

PracticeScreen *practice_screen(void)
{
    return (PracticeScreen *)open_screen(&practice_screen_type);
}

const Play *practised_play(void)
{
    return practice_play(practice_screen()->practice);
}

Wide inside_selection(App *app)
{
    screen_list_items(app->screen);
    const MenuItem *const selected = menu_selection(&app->screen->menu);
    CHECK(selected);
    return wide_of(selected->text);
}

MenuItem inside_item(App *app, const wchar_t *text)
{
    app_paint(app, NULL); /* buttons are laid out on the canvas */
    const Menu *const menu = &app->screen->menu;
    for (int i = 0; i < menu->count; i++)
        if (wcsstr(menu->items[i].text, text))
            return menu->items[i];
    FAIL("no button says %ls", text);
}

void inside_choose(App *app, const wchar_t *text)
{
    const MenuId id = inside_item(app, text).id;
    menu_select(&app->screen->menu, id.action, id.argument);
    screen_note_change(app->screen);
    menu_navigate(app->screen, NAV_ACCEPT);
}

const CanvasItem *canvas_find_text(const Canvas *canvas, const wchar_t *text)
{
    for (const CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_TEXT &&
            wcsstr(wide_printf(L"%.*ls", item->letter_count, canvas->letters + item->first_letter)
                       .text,
                   text))
            return item;
    return NULL;
}

bool inside_says(App *app, const wchar_t *text)
{
    app_paint(app, NULL);
    return canvas_find_text(&app->canvas, text) != NULL;
}

/* A frame starts by emptying the canvas's list, so a mark there shows whether one was painted. */
bool inside_paints_on(App *app, UINT message)
{
    enum { MARK = -1 };
    app->canvas.item_count = MARK;
    SendMessageW(app->window, message, TICK_TIMER, 0);
    return app->canvas.item_count != MARK;
}

void inside_resize(const App *app, int width, int height)
{
    SetWindowPos(app->window, NULL, 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER);
}

Wide inside_notice(void)
{
    Wide text;
    CHECK(notice_take(&text));
    return text;
}

/* Dialogs and message boxes have loops of their own, so a timer looks for them. */
static struct {
    UINT_PTR timer;
    bool came;
    void (*visit)(HWND dialog);
} awaited_dialog;

static struct {
    UINT_PTR timer;
    int button;
    Wide text;
} awaited_message;

static BOOL CALLBACK meet_if_awaited(HWND window, LPARAM wants_message)
{
    if (GetClassLongPtrW(window, GCW_ATOM) != (ULONG_PTR)WC_DIALOG || !IsWindowVisible(window) ||
        (GetDlgItem(window, MESSAGE_BOX_TEXT) != NULL) != wants_message)
        return TRUE;
    KillTimer(NULL, wants_message ? awaited_message.timer : awaited_dialog.timer);
    if (wants_message) {
        GetDlgItemTextW(window, MESSAGE_BOX_TEXT, awaited_message.text.text, WIDE_CAPACITY);
        PostMessageW(window, WM_COMMAND, (WPARAM)awaited_message.button, 0);
    } else if (!awaited_dialog.came) {
        awaited_dialog.came = true;
        inside_settle();
        if (awaited_dialog.visit)
            awaited_dialog.visit(window);
        PostMessageW(window, WM_COMMAND, IDCANCEL, 0);
    }
    return FALSE;
}

static void CALLBACK look_for_dialog(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    EnumThreadWindows(GetCurrentThreadId(), meet_if_awaited, false);
}

static void CALLBACK look_for_message(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    EnumThreadWindows(GetCurrentThreadId(), meet_if_awaited, true);
}

void inside_expect_dialog(void (*visit)(HWND dialog))
{
    awaited_dialog.came = false;
    awaited_dialog.visit = visit;
    awaited_dialog.timer = SetTimer(NULL, 0, 20, look_for_dialog);
}

bool inside_dialog_came(void)
{
    if (!awaited_dialog.came)
        KillTimer(NULL, awaited_dialog.timer);
    return awaited_dialog.came;
}

void inside_visit(App *app, int command, void (*visit)(HWND dialog))
{
    inside_expect_dialog(visit);
    commands_run(app, command);
    CHECK(inside_dialog_came());
}

void inside_expect_message(int button)
{
    awaited_message.text = (Wide){0};
    awaited_message.button = button;
    awaited_message.timer = SetTimer(NULL, 0, 20, look_for_message);
}

Wide inside_message(void)
{
    if (!awaited_message.text.text[0])
        KillTimer(NULL, awaited_message.timer);
    return awaited_message.text;
}

int count_gdi_objects(void)
{
    int count = 0;
    for (UINT_PTR number = 1; number < HANDLE_NUMBERS; number++)
        count += GetObjectType((HGDIOBJ)number) != 0;
    return count;
}

int count_handles(void)
{
    int count = 0;
    for (UINT_PTR number = 4; number < HANDLE_NUMBERS / 8; number += 4)
        count += GetHandleInformation((HANDLE)number, &(DWORD){0}) != 0;
    return count;
}
