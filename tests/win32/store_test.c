/* Replacing files, what a kill or another program does to them, and pruning replays. */
#include "support/data_file.h"
#include "support/win32/inside.h"
#include "win32/store/game_store.h"
#include "win32/store/pruning.h"
#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"
#include "win32/store/settings_store.h"

#include <stdlib.h>

static DWORD replace(Bytes bytes)
{
    return file_replace(folder_path(L"file").text, bytes);
}

TEST(a_failed_write_leaves_the_old_file_whole_and_nothing_beside_it)
{
    const Bytes new = {(uint8_t *)"newer", 5};
    inside_open_store();
    folder_write(L"file", "old", 3);

    /* Bytes that cannot be read make WriteFile fail, as a full disk would. */
    uint8_t *const unreadable = VirtualAlloc(NULL, 1, MEM_RESERVE, PAGE_NOACCESS);
    CHECK(replace((Bytes){unreadable, 100}) != ERROR_SUCCESS);
    VirtualFree(unreadable, 0, MEM_RELEASE);
    CHECK(replace((Bytes){NULL, 0}) != ERROR_SUCCESS);

    HANDLE reader = CreateFileW(folder_path(L"file").text, GENERIC_READ, FILE_SHARE_READ, NULL,
                                OPEN_EXISTING, 0, NULL);
    const DWORD while_held = replace(new);
    CloseHandle(reader);
    CHECK(while_held != ERROR_SUCCESS);
    CHECK(folder_holds(L"file", "old", 3));
    CHECK_EQUAL(folder_count(L"", L".tmp"), 0);

    CHECK_EQUAL(replace(new), ERROR_SUCCESS);
    CHECK(folder_holds(L"file", new.data, new.size));
}

TEST(files_that_a_kill_left_half_written_are_deleted_at_the_next_start)
{
    static const wchar_t *const ours[] = {L"saved\\a.otr.tmp", L"replays\\a.otr.tmp",
                                          L"records\\a.ott.tmp"};
    static const wchar_t *const others[] = {L"notes.tmp", L"saved\\notes.tmp", L"saved\\a.otr"};
    inside_open_store();
    for (int i = 0; i < COUNT_OF(others); i++)
        folder_write(others[i], "?", 1);
    for (int i = 0; i < COUNT_OF(ours); i++)
        folder_write(ours[i], "?", 1);
    store_open(folder_path(L"").text);
    store_wait();
    for (int i = 0; i < COUNT_OF(ours); i++)
        CHECK(!file_exists(folder_path(ours[i]).text) && folder_holds(others[i], "?", 1));
}

enum { HOLDS_RECORD, KEPT, DAMAGED, PLAIN, ALSO_PLAIN, OLD_REPLAYS };

static FileStem stem_of(int age_order)
{
    FileStem stem;
    wide_to_utf8(wide_printf(L"2026-12-24-%06d-lines", age_order).text, stem.text,
                 sizeof stem.text);
    return stem;
}

static bool is_there(int age_order)
{
    return file_exists(replay_path(stem_of(age_order)).text);
}

static void write_replay(const wchar_t *path, const Replay *replay)
{
    const Bytes bytes = replay_encode(replay);
    CHECK_EQUAL(file_replace(path, bytes), ERROR_SUCCESS);
    free(bytes.data);
}

static void fill_replays_folder(void)
{
    inside_open_store();
    Replay replay;
    CHECK_EQUAL(replay_decode(data_file("stored/lines.otr"), &replay), STORED_OK);
    replay.kept = true;
    write_replay(replay_path(stem_of(KEPT)).text, &replay);
    replay.kept = false;
    const Wide model = folder_path(L"replays\\1 named by the player.otr");
    write_replay(model.text, &replay);
    for (int i = 0; i < OLD_REPLAYS + NEWEST_REPLAYS_KEPT; i++)
        CopyFileW(model.text, replay_path(stem_of(i)).text, TRUE);
    file_replace(replay_path(stem_of(DAMAGED)).text, (Bytes){(uint8_t *)"?", 1});
    const Record record =
        record_of_replay(stem_of(HOLDS_RECORD), &replay, (char[NAME_CAPACITY]){0});
    CHECK(records_enter(&replay.setup, &record));
    replay_free(&replay);
}

TEST(pruning_removes_only_old_replays_that_hold_no_record_and_were_not_kept)
{
    fill_replays_folder();
    pruning_run();
    CHECK(is_there(HOLDS_RECORD) && is_there(KEPT) && is_there(DAMAGED));
    CHECK(!is_there(PLAIN) && !is_there(ALSO_PLAIN));
    CHECK_EQUAL(folder_count(L"replays", L".otr"), NEWEST_REPLAYS_KEPT + 4);
}

TEST(a_stored_list_of_the_latest_games_spares_an_old_replay)
{
    fill_replays_folder();
    const Bytes latest = data_file("stored/latest.txt");
    folder_write(L"latest.txt", latest.data, latest.size);
    pruning_run();
    CHECK(is_there(PLAIN) && !is_there(ALSO_PLAIN));
}

/* Outside the records, so that no table keeps it. */
static void end_game(int age_order, int64_t seconds_after_the_rest)
{
    Replay replay;
    CHECK_EQUAL(replay_decode(data_file("stored/lines.otr"), &replay), STORED_OK);
    replay.unranked = true;
    replay.date += seconds_after_the_rest;
    saved_game_archive(&(Claim){.stem = stem_of(age_order)}, &replay, (char[NAME_CAPACITY]){0});
    replay_free(&replay);
    store_wait();
}

TEST(a_game_that_began_long_ago_is_pruned_by_when_it_ended)
{
    fill_replays_folder();
    end_game(PLAIN, 1);
    CHECK(DeleteFileW(folder_path(L"latest.txt").text)); /* as release 1 left it */
    end_game(OLD_REPLAYS, 0);
    CHECK(is_there(PLAIN) && !is_there(ALSO_PLAIN));
}

TEST(games_played_with_the_clock_set_back_stay_until_200_more_have_ended)
{
    enum { YEAR_S = 365 * 24 * 60 * 60, FIRST = KEPT, LAST = PLAIN };
    fill_replays_folder();
    for (int game = FIRST; game <= LAST; game++)
        end_game(game, -YEAR_S);
    CHECK(is_there(FIRST) && is_there(FIRST + 1) && is_there(LAST));
    CHECK(is_there(OLD_REPLAYS) && !is_there(ALSO_PLAIN));

    /* The clock is put right. */
    for (int game = 0; game < NEWEST_REPLAYS_KEPT - 4; game++)
        CHECK(pruning_note_latest(stem_of(OLD_REPLAYS + game)));
    end_game(OLD_REPLAYS + NEWEST_REPLAYS_KEPT, 1);
    CHECK(is_there(FIRST));
    end_game(OLD_REPLAYS + NEWEST_REPLAYS_KEPT + 1, 2);
    CHECK(!is_there(FIRST) && is_there(FIRST + 1));
}

TEST(nothing_is_pruned_while_a_table_of_records_cannot_be_read)
{
    fill_replays_folder();
    folder_write(L"records\\other.ott", "?", 1);
    pruning_run();
    store_wait();
    CHECK_EQUAL(folder_count(L"records", L".set-aside-1"), 1);
    pruning_run();
    CHECK(is_there(PLAIN));
}

TEST(every_saved_game_is_found_and_a_successor_ends_all_but_the_one_in_hand)
{
    static const char name[NAME_CAPACITY];
    const Bytes unfinished = data_file("stored/unfinished.otr");
    inside_open_store();
    folder_write(L"saved\\1.otr", unfinished.data, unfinished.size);
    folder_write(L"saved\\2.otr", unfinished.data, unfinished.size);
    const Bytes finished = data_file("stored/lines.otr");
    folder_write(L"saved\\3.otr", finished.data, finished.size);
    const int handles = count_handles();

    const SavedGames found = saved_games_find(name);
    CHECK_EQUAL(found.count, 2);
    const FileStem first = found.games[0].stem;
    free(found.games);
    Claim claim;
    Replay replay;
    CHECK(saved_game_claim(first, &claim, &replay));
    CHECK_TEXT(claim.stem.text, "2");
    CHECK(replay_verify(&replay, &(Match){0}));
    saved_games_retire(&replay.setup, name);
    replay_free(&replay);
    saved_game_release(&claim);
    store_wait();
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 2);
    CHECK(file_exists(folder_path(L"saved\\2.otr").text));
    CHECK_EQUAL(count_handles(), handles);
}

static HANDLE held_file;
static int sleeps_left;

static void WINAPI let_go_in_the_end(DWORD milliseconds)
{
    (void)milliseconds;
    if (--sleeps_left > 0)
        return;
    CloseHandle(held_file);
    files_use_sleep(Sleep);
}

/* As a virus scanner does. It is free again after the program has waited three times. */
static void hold_for_a_moment(const wchar_t *name)
{
    CHECK_EQUAL(sleeps_left, 0);
    held_file = file_open(folder_path(name).text, GENERIC_READ, 0, OPEN_EXISTING);
    CHECK(held_file != INVALID_HANDLE_VALUE);
    sleeps_left = 3;
    files_use_sleep(let_go_in_the_end);
}

TEST(a_file_that_is_held_for_a_moment_costs_no_setting)
{
    static const wchar_t *const held[] = {L"lock", L"settings.ini"};
    inside_open_store();
    Settings settings = settings_default();
    for (int i = 0; i < COUNT_OF(held); i++) {
        const Settings before = settings;
        settings.values[SETTING_MUSIC_VOLUME] = i + 1;
        store_wait();
        hold_for_a_moment(held[i]);
        settings_save(&before, &settings);
        store_wait();
        hold_for_a_moment(L"settings.ini");
        CHECK_EQUAL(settings_load().values[SETTING_MUSIC_VOLUME], i + 1);
    }
}

TEST(a_file_that_is_held_for_a_moment_is_still_set_aside_or_dropped)
{
    inside_open_store();
    folder_write(L"bad", "?", 1);
    hold_for_a_moment(L"bad");
    CHECK(store_set_aside(folder_path(L"bad").text, wide_of(L"")));

    const Settings settings = settings_default();
    const Replay no_pieces = {.setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 0)};
    Claim claim = {.stem = {"empty"}};
    saved_game_write(&claim, &no_pieces);
    store_wait();
    hold_for_a_moment(L"saved\\empty.otr");
    saved_game_archive(&claim, &no_pieces, settings.name);
    store_wait();
    CHECK_EQUAL(folder_count(L"saved", L""), 0);
}
