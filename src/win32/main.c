/* Start-up, the message loop and the end. */
#include "win32/app_settings.h"
#include "win32/launch.h"
#include "win32/pad_input.h"
#include "win32/saved_games.h"
#include "win32/store/game_history_store.h"
#include "win32/store/settings_store.h"
#include "win32/store/store.h"
#include "win32/system/audio.h"
#include "win32/system/notice.h"
#include "win32/village.h"
#include "win32/window.h"

#include <shellapi.h>

enum { EXIT_NO_WINDOW = 1, EXIT_BAD_USAGE = 2 };

static uint32_t seed_from_clock(void)
{
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    Random random = random_start(ticks.LowPart ^ (uint32_t)clock_date(), STREAM_DECORATION);
    return random_next(&random);
}

static Wide usage(void)
{
    Wide mode_list = {0};
    for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++)
        wide_append(&mode_list, L", ", wide_from_utf8(modes[mode].name).text);
    return say(IDS_USAGE, wide_from_utf8(game_list().text).text, mode_list.text);
}

static int run(App *app)
{
    MSG message = {0};
    while (GetMessageW(&message, NULL, 0, 0) > 0)
        window_dispatch(app, &message);
    return (int)message.wParam;
}

// NOLINTNEXTLINE(readability-*-parameter*): Windows declares it
int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR unparsed, int show)
{
    (void)previous, (void)unparsed;
    static App app;
    /* The game may be run from a download folder, where no DLL should be looked for. */
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
    language_choose(LANGUAGE_OF_WINDOWS);

    int count = 0;
    wchar_t **const arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    Launch launch;
    Wide problem;
    if (!launch_parse(count, arguments, &launch, &problem)) {
        wide_append(&problem, L"\n\n", usage().text);
        message_box(NULL, problem, MB_OK | MB_ICONWARNING);
        return EXIT_BAD_USAGE;
    }
    if (launch.wants_help)
        return !message_box(NULL, usage(), MB_OK | MB_ICONINFORMATION);

    /* The installer looks for this, to know that the game is running. */
    CreateMutexW(NULL, FALSE, L"Otoshimono-running");
    store_open(launch.data_folder);
    app.settings = settings_load();
    saved_games_load(&app);
    village_load(&app);
    app_recall_last_game(&app);
    app.flag_reduces_motion = launch.reduced_motion;
    if (!launch.is_loopback_only)
        app.network = (Network){.reaches_other_pcs = true, windows_port_mapper};
    app.seeds = random_start(launch.has_seed ? launch.seed : seed_from_clock(), STREAM_PIECES);
    app.pads.read = pad_devices_read;
    app.pads.search = pad_devices_search;
    app.shift_prompts.parameters = SystemParametersInfoW;
    app.active = true;
    app_read_windows_settings(&app);
    app_apply_settings(&app);
    if (!window_create(&app, instance))
        return EXIT_NO_WINDOW;
    launch_open(&app, &launch, show);
    LocalFree((void *)arguments);

    /* None of this is needed for the first frame. */
    notice_set_window(app.window);
    village_look_again(&app);
    game_history_begin_later(app.settings.name);
    audio_start();
    pads_look_for_more(&app);
    app.frames = frames_open(app.window, WM_FRAME, desktop_wait_for_refresh);
    app_refresh(&app);

    const int status = run(&app);
    app_close(&app);
    store_wait();
    audio_stop();
    network_wait();
    return status;
}
