/* window-bench.exe DATA-FOLDER [progress | painting]. The word leaves out all the other figures. */
#include "bench/win32/inside.h"

#include "bench/hour_game.h"
#include "bench/win32/bare_window.h"
#include "win32/app_settings.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/start_screen.h"
#include "win32/store/settings_store.h"
#include "win32/store/store.h"
#include "win32/system/notice.h"
#include "win32/window.h"

enum { PRESSES = 100, SAVES = 20, SETTLE_MS = 500, IDLE_MS = 1000 };

double now_ms(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return 1000.0 * (double)ticks.QuadPart / (double)per_second.QuadPart;
}

int pump(int ms)
{
    int count = 0;
    for (const double end = now_ms() + ms;;) {
        MSG message;
        const bool any = PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);
        if (any) {
            count += message.message == WM_TIMER || message.message == WM_FRAME ||
                     message.message == WM_PAINT;
            DispatchMessageW(&message);
        }
        if (now_ms() >= end)
            return count;
        if (!any)
            MsgWaitForMultipleObjects(0, NULL, FALSE, 1, QS_ALLINPUT);
    }
}

void resize_client(const App *app, int width, int height)
{
    RECT frame = {0, 0, width, height}, client;
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, TRUE);
    SetWindowPos(app->window, HWND_TOP, 0, 0, rect_width(frame), rect_height(frame), 0);
    pump(SETTLE_MS);
    if (!GetClientRect(app->window, &client) || client.right != width || client.bottom != height) {
        fprintf(stderr, "the display cannot hold a window of %dx%d\n", width, height);
        exit(EXIT_FAILURE);
    }
}

/* Wine sends a window's pixels to the display when its queue is found empty, so that is timed. */
static double time_keys(HWND window)
{
    Times times = {0};
    SetForegroundWindow(window);
    for (int i = 0; i < PRESSES; i++) {
        const UINT key = i % 2 ? VK_RIGHT : VK_LEFT;
        const LPARAM code = MAKELPARAM(1, KF_EXTENDED | MapVirtualKeyW(key, MAPVK_VK_TO_VSC));
        pump(20 + i % 10);
        const double start = now_ms();
        SendMessageW(window, WM_KEYDOWN, key, code);
        PeekMessageW(&(MSG){0}, NULL, WM_APP, WM_APP, PM_NOREMOVE);
        times_add(&times, now_ms() - start);
        SendMessageW(window, WM_KEYUP, key, code);
    }
    return times_percentile(&times, 50);
}

static void play(App *app)
{
    SetForegroundWindow(app->window);
    pump(SETTLE_MS);
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    app_refresh(app);
}

static void bench_keys(App *app)
{
    HWND bare = bare_window_open();
    const double least = time_keys(bare);
    DestroyWindow(bare);
    play(app);
    print_ratio("key to pixel, with motion, median", time_keys(app->window), least, 1);
}

static void count_idle(const char *name, double most)
{
    pump(SETTLE_MS);
    print_figure(name, pump(IDLE_MS), most, "");
}

static void bench_idle(App *app)
{
    count_idle("timers and paints a second, playing", NO_GOAL);
    SendMessageW(app->window, WM_COMMAND, IDM_PAUSE, 0);
    count_idle("  paused", 0);
    play(app);
    ShowWindow(app->window, SW_MINIMIZE);
    count_idle("  minimised in play", 0);
    start_screen_open(app);
    app_refresh(app);
    count_idle("  minimised on the start screen", 0);
    ShowWindow(app->window, SW_RESTORE);
}

static void bench_autosave(const Replay *replay)
{
    Claim claim = saved_game_claim_new(&replay->setup);
    Times times = {0};
    for (int i = 0; i < SAVES; i++) {
        const double start = now_ms();
        saved_game_write(&claim, replay);
        times_add(&times, now_ms() - start);
        store_wait();
    }
    saved_game_release(&claim);
    print_figure("autosave of an hour of Lines, median", times_percentile(&times, 50), 4, " ms");
}

int main(int argc, char **argv)
{
    static App app = {.active = true};
    if (argc < 2)
        return EXIT_FAILURE;
    store_open(wide_from_utf8(argv[1]).text);
    app.settings = settings_load();
    app_apply_settings(&app);
    if (!window_create(&app, GetModuleHandleW(NULL)))
        return EXIT_FAILURE;
    app.frames = frames_open(app.window, WM_FRAME, desktop_wait_for_refresh);
    ShowWindow(app.window, SW_SHOWNORMAL);
    resize_client(&app, 1280, 720);

    if (argc > 2) {
        (strcmp(argv[2], "painting") == 0 ? bench_painting : bench_game_history)(&app);
        return EXIT_SUCCESS;
    }
    puts("Inside the process, at 1280x720: the game / the bare window");
    bench_keys(&app);
    bench_idle(&app);
    const Replay lines = hour_game(GAME_LINES);
    bench_autosave(&lines);
    bench_game_history(&app);
    bench_full_folder(&app);
    bench_painting(&app);
    return EXIT_SUCCESS;
}
