/* The window at rest, its GDI objects, and files dropped on it. */
#include "support/data_file.h"
#include "support/win32/inside.h"

#include "win32/system/notice.h"

#include <shlobj.h>
#include <wchar.h>

static bool timer_comes(const App *app)
{
    MSG message;
    return PeekMessageW(&message, app->window, WM_TIMER, WM_TIMER, PM_REMOVE);
}

static void await_timer(const App *app)
{
    for (const ULONGLONG limit = GetTickCount64() + PATIENCE_MS; !timer_comes(app);) {
        CHECK(GetTickCount64() < limit);
        MsgWaitForMultipleObjects(0, NULL, FALSE, 100, QS_TIMER);
    }
}

/* KillTimer fails when there is no timer. One last message may still be in the queue. */
static void check_rests(App *app)
{
    CHECK(!KillTimer(app->window, TICK_TIMER));
    clock_skip(100);
    CHECK(!inside_paints_on(app, WM_TIMER));
}

TEST(a_paused_game_has_no_timer_and_paints_nothing)
{
    App *const app = inside_open_steady();
    inside_show(app);
    SendMessageW(app->window, WM_COMMAND, IDM_LINES, 0);
    await_timer(app);
    CHECK(inside_paints_on(app, WM_TIMER));
    SendMessageW(app->window, WM_ENTERSIZEMOVE, 0, 0);
    check_rests(app);
}

TEST(a_minimised_window_has_no_timer_and_paints_nothing)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_REDUCED_MOTION, FORCE_OFF);
    inside_show(app);
    await_timer(app);
    CHECK(inside_paints_on(app, WM_TIMER));
    ShowWindow(app->window, SW_MINIMIZE);
    check_rests(app);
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
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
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
                     change % 3 ? LOOK_HIGH_CONTRAST : LOOK_NIGHT, &(Backdrop){0});
        canvas_sprite(canvas, rect_at(0, 0, 9, 9), (Sprite){SPRITE_DISC, .tint = (Rgb)i}, 200);
        canvas_text_width(canvas, L"A", (Lettering){.height_px = i > change ? 8 + i % 50 : 8});
        canvas_end(canvas, NULL);
    }
}

TEST(gdi_objects_stay_flat_over_thousands_of_new_sizes_looks_and_languages)
{
    App *const app = inside_open_steady();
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
    App *const app = inside_open_steady();
    CHECK(GetWindowLongW(app->window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES);
    folder_write(L"letter.txt", "Dear Santa", 10);
    drop(app, L"letter.txt");
    Wide notice;
    CHECK(notice_take(&notice));
    CHECK_MENTIONS(notice, L"letter.txt");
    CHECK(app->screen->type == &start_screen_type && folder_holds(L"letter.txt", "Dear Santa", 10));

    const Bytes bytes = data_file("stored/lines.otr");
    folder_write(L"花子 の.otr", bytes.data, bytes.size);
    drop(app, L"花子 の.otr");
    CHECK(!notice_take(&notice));
    CHECK(app->screen->type == &viewer_screen_type);
    CHECK_EQUAL(app->screen->type->needs(app->screen).tune, TUNE_DECK_THE_HALLS);
    CHECK_EQUAL(app->screen->type->needs(app->screen).activity, ACTIVITY_LIVE);
}

static App *dropped_on;

static void drop_a_replay(HWND dialog)
{
    (void)dialog;
    drop(dropped_on, L"lines.otr");
}

TEST(a_replay_dropped_while_a_dialog_is_open_leaves_the_screen_under_it)
{
    App *const app = dropped_on = inside_open_steady();
    const Bytes bytes = data_file("stored/lines.otr");
    folder_write(L"lines.otr", bytes.data, bytes.size);
    inside_visit(app, IDM_ABOUT, drop_a_replay);
    CHECK(app->screen->type == &start_screen_type);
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
    App *const app = inside_open_steady();
    inside_show(app);
    CHECK(fills_after_new_scale(app, suggested, suggested));
    commands_run(app, IDM_FULL_SCREEN);
    CHECK(fills_after_new_scale(app, suggested, screen));
}
