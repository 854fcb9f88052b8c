/* The window at rest, its GDI objects, and files dropped on it. */
#include "support/data_file.h"
#include "support/win32/inside.h"

#include "win32/dialogs/dialogs.h"
#include "win32/system/notice.h"

#include <shlobj.h>
#include <wchar.h>

static App *open_steady(void)
{
    const Settings settings = steady_settings();
    return inside_open(&settings);
}

/* A frame starts by emptying the canvas's list, so a mark there shows whether one was painted. */
static bool rests(App *app)
{
    enum { MARK = CANVAS_MOST_ITEMS };
    bool timer_came = false;
    app->canvas.item_count = MARK;
    for (const ULONGLONG end = GetTickCount64() + 300; GetTickCount64() < end; Sleep(5)) {
        MSG message;
        if (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
            timer_came = timer_came || (message.message == WM_TIMER && message.hwnd == app->window);
            DispatchMessageW(&message);
        }
    }
    return !timer_came && app->canvas.item_count == MARK;
}

TEST(a_paused_game_has_no_timer_and_paints_nothing)
{
    App *const app = open_steady();
    inside_show(app);
    SendMessageW(app->window, WM_COMMAND, IDM_LINES, 0);
    CHECK(!rests(app));
    SendMessageW(app->window, WM_ENTERSIZEMOVE, 0, 0);
    AWAIT(rests(app));
    CHECK(!KillTimer(app->window, TICK_TIMER));
}

TEST(a_minimised_window_has_no_timer_and_paints_nothing)
{
    App *const app = open_steady();
    app_set(app, SETTING_REDUCED_MOTION, FORCE_OFF);
    inside_show(app);
    AWAIT(!rests(app));
    ShowWindow(app->window, SW_MINIMIZE);
    AWAIT(rests(app));
    CHECK(!KillTimer(app->window, TICK_TIMER));
}

static void paint_now(App *app)
{
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    ReleaseDC(app->window, dc);
}

/* Mostly in high contrast, whose backdrop is quick to paint. */
static void churn(App *app, int times)
{
    for (int i = times - 1; i >= 0; i--) {
        int *const values = app->settings.values;
        values[SETTING_LANGUAGE] = i / 3 % 2 ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH;
        values[SETTING_HIGH_CONTRAST] = i % 100 ? FORCE_ON : FORCE_OFF;
        values[SETTING_ROWS_ABOVE] = i % 2;
        app_apply_settings(app);
        inside_resize(app, 700 + i % 37, 560 + i % 23);
        paint_now(app);
    }
}

TEST(gdi_objects_stay_flat_as_a_game_is_resized_and_its_settings_change)
{
    App *const app = open_steady();
    play_solo(app, GAME_LINES, MODE_MARATHON);
    app_interrupt(app);
    churn(app, 12);
    const int before = count_gdi_objects();
    churn(app, 72);
    CHECK_EQUAL(count_gdi_objects(), before);

    HBRUSH leaked = CreateSolidBrush(0);
    CHECK_EQUAL(count_gdi_objects(), before + 1);
    DeleteObject(leaked);
}

/* Small frames, since whole ones would take minutes. Some stay at one size for long enough to fill
 * the caches of sprites and of fonts. */
static void churn_canvas(App *app, int times)
{
    Canvas *const canvas = &app->canvas;
    for (int i = times - 1; i >= 0; i--) {
        const int change = min_int(i, 2000);
        app->settings.values[SETTING_LANGUAGE] =
            change / 7 % 2 ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH;
        app_apply_settings(app);
        canvas_begin(canvas, (SIZE){40 + change % 2, 30},
                     change % 3 ? LOOK_HIGH_CONTRAST : LOOK_NIGHT, 0);
        canvas_sprite(canvas, rect_at(0, 0, 9, 9), (Sprite){SPRITE_DISC, .tint = (Rgb)i}, 200);
        canvas_text_width(canvas, L"A", (Lettering){.height_px = i > change ? 8 + i % 50 : 8});
        canvas_end(canvas, NULL);
    }
}

TEST(gdi_objects_stay_flat_over_thousands_of_new_sizes_looks_and_languages)
{
    App *const app = open_steady();
    churn_canvas(app, 14);
    const int before = count_gdi_objects();
    churn_canvas(app, 2400);
    CHECK_EQUAL(count_gdi_objects(), before);
}

/* As the shell makes it. Wine cannot pass one from another process. */
static void drop(const App *app, const wchar_t *name)
{
    const Wide path = folder_path(name);
    HGLOBAL memory = GlobalAlloc(GHND, sizeof(DROPFILES) + sizeof path);
    DROPFILES *const files = GlobalLock(memory);
    *files = (DROPFILES){.pFiles = sizeof *files, .fWide = TRUE};
    wmemcpy((wchar_t *)(files + 1), path.text, wcslen(path.text));
    GlobalUnlock(memory);
    SendMessageW(app->window, WM_DROPFILES, (WPARAM)memory, 0);
}

TEST(a_dropped_replay_plays_and_any_other_file_is_named_and_left_alone)
{
    App *const app = open_steady();
    CHECK(GetWindowLongW(app->window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES);
    folder_write(L"letter.txt", "Dear Santa", 10);
    drop(app, L"letter.txt");
    Wide notice;
    CHECK(notice_take(&notice));
    CHECK_MENTIONS(notice, L"letter.txt");
    CHECK(app_screen(app) == &start_screen && folder_holds(L"letter.txt", "Dear Santa", 10));

    const Bytes bytes = data_file("stored/lines.otr");
    folder_write(L"花子 の.otr", bytes.data, bytes.size);
    drop(app, L"花子 の.otr");
    CHECK(!notice_take(&notice));
    CHECK(app_screen(app) != &start_screen && app_screen(app) != &play_screen);
    CHECK_EQUAL(app_screen(app)->mood(app).tune, TUNE_DECK_THE_HALLS);
    CHECK_EQUAL(app_screen(app)->mood(app).activity, ACTIVITY_LIVE);
}

static App *dropped_on;

static void drop_a_replay(HWND dialog)
{
    (void)dialog;
    drop(dropped_on, L"lines.otr");
}

TEST(a_replay_dropped_while_a_dialog_is_open_leaves_the_screen_under_it)
{
    App *const app = dropped_on = open_steady();
    const Bytes bytes = data_file("stored/lines.otr");
    folder_write(L"lines.otr", bytes.data, bytes.size);
    inside_visit(app, about_dialog, drop_a_replay);
    CHECK(app_screen(app) == &start_screen);
}

/* Not from outside, since the message holds a pointer. */
static bool fills_after_new_scale(const App *app, RECT suggested, RECT expected)
{
    SendMessageW(app->window, WM_DPICHANGED, MAKEWPARAM(144, 144), (LPARAM)&suggested);
    RECT place, client;
    const RECT painted = canvas_bounds(&app->canvas);
    return GetWindowRect(app->window, &place) && EqualRect(&place, &expected) &&
           GetClientRect(app->window, &client) && EqualRect(&client, &painted);
}

TEST(a_new_scale_gives_the_window_the_suggested_place_unless_it_fills_the_screen)
{
    const RECT suggested = {60, 50, 1060, 850};
    const RECT screen = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    App *const app = open_steady();
    inside_show(app);
    CHECK(fills_after_new_scale(app, suggested, suggested));
    commands_run(app, IDM_FULL_SCREEN);
    CHECK(fills_after_new_scale(app, suggested, screen));
}
