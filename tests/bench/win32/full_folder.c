/* A player's folder after years of play: what the window's thread spends on it, and the store. */
#include "bench/win32/inside.h"

#include "win32/saved_games.h"
#include "win32/store/pruning.h"
#include "win32/store/question.h"
#include "win32/store/replay_store.h"

#include <commctrl.h>

enum { USUAL_TABLES = 200, USUAL_SAVED_GAMES = 20, ROUNDS = 5, SCAN_SPACE = 0x39 };

/* Without the flush of file_replace, which would make this take minutes. */
static void write_file(Wide path, Bytes bytes)
{
    HANDLE file = file_open(path.text, GENERIC_WRITE, 0, CREATE_ALWAYS);
    if (!WriteFile(file, bytes.data, (DWORD)bytes.size, &(DWORD){0}, NULL))
        exit(EXIT_FAILURE);
    CloseHandle(file);
    free(bytes.data);
}

/* Ten replays for each table. Half hold its records, and the player has kept the others, which is
 * the slow case: each of those is read again to see that. */
static void fill_folder(int first_table, int end_table)
{
    Replay replay;
    if (!file_error_is_none(replay_read(L"tests/data/stored/holy-night.otr", &replay)))
        exit(EXIT_FAILURE);
    for (int number = first_table; number < end_table; number++) {
        RecordTable table = {.setup = replay.setup};
        table.setup.sides[0].values[SETTING_FALL_WAIT] = 100 + number;
        for (int i = 0; i < TOP_TEN; i++) {
            FileStem stem;
            snprintf(stem.text, sizeof stem.text, "2020-01-01-%06d-holy-night",
                     TOP_TEN * number + i);
            replay.kept = i % 2;
            if (!replay.kept)
                table.records[table.count++] =
                    record_of_replay(stem, &replay, (char[NAME_CAPACITY]){0});
            write_file(replay_path(stem), replay_encode(&replay));
        }
        const Wide name = wide_printf(L"%hs.ott", records_name(&table.setup).text);
        write_file(store_path(L"records", name.text), records_encode(&table));
    }
    replay_free(&replay);
}

static double time_command(App *app, int id)
{
    const double start = now_ms();
    SendMessageW(app->window, WM_COMMAND, (WPARAM)id, 0);
    return now_ms() - start;
}

/* From ending a game until the start screen has been painted. */
static double time_leaving_a_game(App *app)
{
    Times times = {0};
    for (int round = 0; round < ROUNDS; round++) {
        time_command(app, IDM_LINES);
        SendMessageW(app->window, WM_KEYDOWN, VK_SPACE, MAKELPARAM(1, SCAN_SPACE));
        SendMessageW(app->window, WM_KEYUP, VK_SPACE, MAKELPARAM(1, SCAN_SPACE | KF_UP));
        times_add(&times, time_command(app, IDM_END_GAME) + time_command(app, IDM_START_SCREEN));
        store_wait();
        questions_deliver();
    }
    return times_percentile(&times, 50);
}

static double time_pruning(void)
{
    Times times = {0};
    for (int round = 0; round < 3; round++) {
        const double start = now_ms();
        pruning_run();
        times_add(&times, now_ms() - start);
    }
    return times_percentile(&times, 50);
}

static void CALLBACK close_dialog_with_rows(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    HWND dialog = GetActiveWindow();
    if (SendDlgItemMessageW(dialog, IDC_LIST, LVM_GETITEMCOUNT, 0, 0) > 0 ||
        SendDlgItemMessageW(dialog, IDC_TABLE, CB_GETCOUNT, 0, 0) > 0)
        PostMessageW(dialog, WM_COMMAND, IDCANCEL, 0);
}

/* From the command until the dialog has shown its first rows, and has been closed again. */
static double time_dialog(App *app, int command)
{
    const UINT_PTR timer = SetTimer(NULL, 0, USER_TIMER_MINIMUM, close_dialog_with_rows);
    Times times = {0};
    for (int round = 0; round < 3; round++)
        times_add(&times, time_command(app, command));
    KillTimer(NULL, timer);
    return times_percentile(&times, 50);
}

/* They are read before the first frame. */
static double time_saved_games(App *app, int count)
{
    for (int i = 0; i < count; i++)
        CopyFileW(L"tests/data/stored/unfinished.otr",
                  store_path(L"saved", wide_printf(L"2020-01-01-%06d-lines.otr", i).text).text,
                  TRUE);
    Times times = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const double start = now_ms();
        saved_games_load(app);
        times_add(&times, now_ms() - start);
    }
    if (app->saved_games.count < count)
        exit(EXIT_FAILURE);
    return times_percentile(&times, 50);
}

void bench_full_folder(App *app)
{
    puts("With 200 record tables and 2,000 replays");
    const double empty_ms = time_leaving_a_game(app);
    fill_folder(0, USUAL_TABLES);
    print_ratio("end to start screen / empty folder", time_leaving_a_game(app), empty_ms, 2);
    const double pruning_ms = time_pruning(), replays_ms = time_dialog(app, IDM_REPLAYS),
                 records_ms = time_dialog(app, IDM_RECORDS);
    fill_folder(USUAL_TABLES, 10 * USUAL_TABLES);
    print_figure("pruning, on the store's thread", pruning_ms, NO_GOAL, " ms");
    print_ratio("  ten times the folder", time_pruning(), pruning_ms, 15);
    print_figure("opening Replays", replays_ms, NO_GOAL, " ms");
    print_ratio("  ten times the folder", time_dialog(app, IDM_REPLAYS), replays_ms, 15);
    print_figure("opening Top Ten", records_ms, NO_GOAL, " ms");
    print_ratio("  ten times the folder", time_dialog(app, IDM_RECORDS), records_ms, 15);
    const double saved_ms = time_saved_games(app, USUAL_SAVED_GAMES);
    print_figure("reading 20 saved games, at the start", saved_ms, NO_GOAL, " ms");
    print_ratio("  ten times as many", time_saved_games(app, 10 * USUAL_SAVED_GAMES), saved_ms, 15);
}
