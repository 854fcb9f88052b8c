/* Kills the real program again and again while it plays, restarts and changes a setting, and checks
 * after each kill that all that had reached the folder is still there and whole. */
#include "soak.h"

#include "support/win32/copy.h"
#include "support/win32/past_games.h"
#include "win32/store/pruning.h"
#include "win32/store/replay_store.h"

#include <stdio.h>

const char soak_unit[] = "KILLS";

static Random dice;
static Settings settings;
static RecordTable table;
static FileList replays;
static int rows;

static int roll(int sides)
{
    return (int)(random_next(&dice) % (uint32_t)sides);
}

static void press_something(void)
{
    static const WORD keys[] = {VK_SPACE, VK_SPACE, VK_SPACE, VK_LEFT, VK_RIGHT, 'X', VK_F2, VK_F9};
    key_tap(keys[roll(COUNT_OF(keys))]);
}

static int half_written_files(void)
{
    return folder_count(L"", L".tmp") + folder_count(L"saved", L".tmp") +
           folder_count(L"records", L".tmp");
}

/* A save takes too short a time for chance alone to hit many. */
static void press_until_a_save(void)
{
    const int before = half_written_files();
    for (int presses = 0; presses < 20; presses++) {
        press_something();
        for (const ULONGLONG end = GetTickCount64() + 30; GetTickCount64() < end;)
            if (half_written_files() != before)
                return;
    }
}

static void check_settings(void)
{
    Settings kept = folder_settings();
    kept.values[SETTING_MUTE] = settings.values[SETTING_MUTE];
    CHECK(memcmp(kept.values, settings.values, SETTING_WINDOW_X * sizeof(int)) == 0);
    CHECK(strcmp(kept.name, settings.name) == 0);
}

static bool is_in(const wchar_t *subfolder, const wchar_t *name)
{
    return file_exists(folder_path(wide_printf(L"%ls\\%ls", subfolder, name).text).text);
}

/* No place in the table may get worse, and each has its replay, if only on its way. */
static void check_records(void)
{
    const RecordTable now = folder_records(&table.setup);
    CHECK(now.count >= table.count);
    for (int i = 0; i < now.count; i++) {
        const Wide name = wide_printf(L"%hs.otr", now.records[i].replay.text);
        CHECK(is_in(L"replays", name.text) || is_in(L"saved", name.text));
        CHECK(i >= table.count || score_compare(&now.records[i].result.sides[0].score,
                                                &table.records[i].result.sides[0].score) >= 0);
    }
    table = now;
}

static FileList verified_replays(const wchar_t *subfolder)
{
    const FileList list = file_list(folder_path(subfolder).text, L".otr");
    for (int i = 0; i < list.count; i++) {
        Replay replay = folder_replay(wide_printf(L"%ls\\%ls", subfolder, list.names[i]).text);
        replay_free(&replay);
    }
    CHECK_EQUAL(folder_count(subfolder, L".set-aside-1"), 0);
    return list;
}

static void check_replays(void)
{
    FileList saved = verified_replays(L"saved");
    file_list_free(&saved);
    const FileList now = verified_replays(L"replays");
    /* One may go only by pruning, when enough newer ones are there. */
    for (int i = 0; i < replays.count; i++)
        CHECK(is_in(L"replays", replays.names[i]) ||
              (now.count >= NEWEST_REPLAYS_KEPT &&
               wcscmp(replays.names[i], now.names[NEWEST_REPLAYS_KEPT - 1]) < 0));
    file_list_free(&replays);
    replays = now;
}

/* Each filed game has one row, and so may a game that the kill left on its way. */
static void check_game_history(void)
{
    const int now = past_games().count;
    CHECK(now >= rows && now >= replays.count);
    if (replays.count < NEWEST_REPLAYS_KEPT) /* none has been pruned */
        CHECK(now <= replays.count + folder_count(L"saved", L".otr"));
    rows = now;
}

/* The start screen files whatever had ended, and only the game in hand may be left over. */
static void check_recovery(void)
{
    const Copy copy = copy_start(L"--game lines");
    key_tap('P');
    copy_command(&copy, IDM_RESTART);
    key_tap(VK_SPACE);
    AWAIT(folder_count(L"saved", L".otr") <= 1 && folder_records(&table.setup).count > 0);
    CHECK(!copy_find_dialog(&copy, MESSAGE_TEXT));
    copy_close(&copy);
    CHECK_EQUAL(folder_count(L"saved", L".tmp") + folder_count(L"records", L".tmp"), 0);
    check_settings();
    check_records();
    check_replays();
    check_game_history();
}

void soak(int amount)
{
    settings = steady_settings();
    strcpy(settings.name, "Noel");
    table.setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 0);
    dice = random_start(1, STREAM_DECORATION);
    copies_begin(L"data");
    folder_write_settings(&settings);
    int in_a_save = 0;
    for (int kill = 0; kill < amount; kill++) {
        const Copy copy = copy_start(wide_printf(L"--game lines --seed %d", kill).text);
        const int left_before = half_written_files();
        for (int presses = 5 + roll(25); presses > 0; presses--) {
            press_something();
            Sleep((DWORD)roll(30));
        }
        if (kill % 2)
            press_until_a_save();
        copy_kill(&copy);
        in_a_save += half_written_files() > left_before;
        check_settings();
        check_records();
        check_replays();
        check_game_history();
    }
    check_recovery();
    printf("%d kills, at least %d with a file half written; %d records, %d replays and %d rows of "
           "the game history are whole\n",
           amount, in_a_save, table.count, replays.count, rows);
}
