/* Start-up, the message loop and the end. */
#include "win32/app.h"
#include "win32/launch.h"
#include "win32/screens/screens.h"
#include "win32/store/settings_store.h"
#include "win32/store/store.h"
#include "win32/studio/studio.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <shellapi.h>

enum { EXIT_NO_WINDOW = 1, EXIT_BAD_USAGE = 2, LONGEST_COMMAND_LINE = 32768 };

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
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        wide_append(&mode_list, L", ", wide_from_utf8(modes[mode].name).text);
    return say(IDS_USAGE, wide_from_utf8(game_list().text).text, mode_list.text);
}

static void open_document(App *app, const wchar_t *document)
{
    static char text[3 * LONGEST_COMMAND_LINE];
    if (name_ends_with(document, L".otr") || file_exists(document))
        viewer_open_file(app, document);
    else if (wide_to_utf8(document, text, sizeof text))
        studio_open_text(app, text);
}

static void open_first_screen(App *app, const Launch *launch)
{
    app->game = launch->game;
    if (launch->document)
        open_document(app, launch->document);
    else if (launch->plays && launch->mode == MODE_VERSUS)
        play_versus(app, launch->names_game ? (int)launch->game : AS_SET_UP);
    else if (launch->plays)
        play_solo(app, launch->game, launch->mode);
    if (app->screen_count == 1)
        app_push(app, &start_screen);
}

/* Accelerators repeat while they are held, which suits only undo and redo. F11 would flash the
 * screen, and F2 end the game that it had just begun. */
static bool is_held_over(const MSG *message)
{
    return (message->message == WM_KEYDOWN || message->message == WM_SYSKEYDOWN) &&
           key_is_repeat(message->lParam) && message->wParam != 'Z' && message->wParam != 'Y';
}

static int run(App *app, HINSTANCE instance)
{
    HACCEL accelerators = LoadAcceleratorsW(instance, MAKEINTRESOURCEW(IDR_ACCELERATORS));
    MSG message = {0};
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        if (is_held_over(&message) && message.message == WM_SYSKEYDOWN)
            continue; /* Alt+Enter would beep */
        if (is_held_over(&message) || input_control_is_playing(app) ||
            !TranslateAcceleratorW(app->window, accelerators, &message)) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
    return (int)message.wParam;
}

// NOLINTNEXTLINE(readability-*-parameter*): Windows declares it
int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR unparsed, int show)
{
    (void)previous, (void)unparsed;
    static App app;
    app.screens[app.screen_count++] = &start_screen;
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
    app.forced_calm = launch.reduced_motion;
    app.seeds = random_start(launch.has_seed ? launch.seed : seed_from_clock(), STREAM_PIECES);
    app.pads.read = pad_devices_read;
    app.active = true;
    GetCursorPos(&app.last_pointer);
    app_read_windows_settings(&app);
    app_apply_settings(&app);
    if (!window_create(&app, instance))
        return EXIT_NO_WINDOW;
    open_first_screen(&app, &launch);
    LocalFree((void *)arguments);
    placement_show(&app, show);
    UpdateWindow(app.window);

    /* None of this is needed for the first frame. */
    notice_set_window(app.window);
    audio_start();
    pad_devices_search(app.window, WM_PADS_FOUND);
    app_refresh(&app);

    const int status = run(&app, instance);
    app_clear_screens(&app);
    store_wait();
    audio_stop();
    return status;
}
