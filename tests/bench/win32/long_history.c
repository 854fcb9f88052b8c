/* The progress screen, and adding a row, after a lifetime of play. Times are processor time, so
 * that other programs do not count, and the file is in the system's cache. */
#include "bench/win32/inside.h"

#include "support/made_up_history.h"
#include "win32/store/game_history_store.h"
#include "win32/system/notice.h"

#include <psapi.h>

enum { USUAL_ROWS = 100000, WEEKS = 260, ROUNDS = 5, ADDED_ROWS = 1000, OLD_REPLAYS = 200 };

static double processor_ms(void)
{
    FILETIME unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return ((double)kernel.dwLowDateTime + user.dwLowDateTime +
            0x1p32 * (kernel.dwHighDateTime + user.dwHighDateTime)) /
           10000;
}

static double private_mb(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PagefileUsage / (1024 * 1024);
}

static void write_history(int rows)
{
    const Wide path = game_history_path();
    NewFile file = new_file_open(path.text);
    MadeUpHistory history = made_up_history(rows, WEEKS, clock_date());
    for (PastGame game; made_up_game(&history, &game);) {
        const Bytes row = game_history_encode(&game);
        new_file_write(&file, row);
        free(row.data);
    }
    if (new_file_close(&file) != ERROR_SUCCESS)
        exit(EXIT_FAILURE);
}

/* From the command until the graph has been painted. */
static double time_opening(App *app)
{
    const double start = processor_ms();
    for (int round = 0; round < ROUNDS; round++) {
        SendMessageW(app->window, WM_COMMAND, IDM_START_SCREEN, 0);
        SendMessageW(app->window, WM_COMMAND, IDM_PROGRESS, 0);
        store_wait();
        SendMessageW(app->window, WM_STORE_ANSWERED, 0, 0);
        screens_free_closed(app);
    }
    return (processor_ms() - start) / ROUNDS;
}

static double time_adding(void)
{
    MadeUpHistory history = made_up_history(ADDED_ROWS, 0, clock_date());
    const double start = processor_ms();
    for (PastGame game; made_up_game(&history, &game);)
        if (!game_history_add(&game, false))
            exit(EXIT_FAILURE);
    return (processor_ms() - start) / ADDED_ROWS;
}

static double time_export(void)
{
    const Wide path = store_path(NULL, L"games.csv");
    const double start = processor_ms();
    if (game_history_export(path.text) != ERROR_SUCCESS)
        exit(EXIT_FAILURE);
    const double ms = processor_ms() - start;
    file_delete(path.text);
    return ms;
}

static Wide old_replay_path(int number)
{
    return store_path(L"replays", wide_printf(L"2019-01-01-%06d-old.otr", number).text);
}

static double time_taking_in(void)
{
    static const wchar_t *const models[] = {L"tests/data/stored/lines.otr",
                                            L"tests/data/stored/tsu.otr"};
    for (int i = 0; i < OLD_REPLAYS; i++)
        CopyFileW(models[i % 2], old_replay_path(i).text, FALSE);
    file_delete(game_history_path().text);
    const double start = processor_ms();
    if (!game_history_begin(""))
        exit(EXIT_FAILURE);
    const double ms = processor_ms() - start;
    for (int i = 0; i < OLD_REPLAYS; i++)
        file_delete(old_replay_path(i).text);
    return ms;
}

void bench_game_history(App *app)
{
    puts("The game history, in processor time");
    store_wait();
    print_figure("taking in 200 replays", time_taking_in(), NO_GOAL, " ms");
    write_history(100);
    const double short_adding_ms = time_adding();
    write_history(100);
    time_opening(app); /* the first frames make their fonts and sprites */
    print_figure("opening Progress, 100 rows", time_opening(app), NO_GOAL, " ms");
    print_figure("  private memory", private_mb(), NO_GOAL, " MB");
    write_history(USUAL_ROWS);
    const double usual_ms = time_opening(app);
    print_figure("opening Progress, 100,000 rows", usual_ms, 250, " ms");
    print_figure("  private memory", private_mb(), 40, " MB");
    print_figure("  exporting them", time_export(), NO_GOAL, " ms");
    write_history(10 * USUAL_ROWS);
    print_ratio("  ten times the rows", time_opening(app), usual_ms, 15);
    print_figure("  private memory", private_mb(), 40, " MB");
    print_ratio("adding a row to those / to 100", time_adding(), short_adding_ms, 2);
    write_history(0);
    SendMessageW(app->window, WM_COMMAND, IDM_START_SCREEN, 0);
}
