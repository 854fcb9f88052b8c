/* Kills the real program as it writes each kind of file that play alone does not reach. The file
 * must then be as it was or whole, and the next run must finish the work just once. */
#include "soak.h"

#include "otoshimono/journey.h"
#include "support/made_up_history.h"
#include "support/win32/copy.h"
#include "support/win32/past_games.h"

#include <dlgs.h>
#include <stdio.h>
#include <stdlib.h>

const char soak_unit[] = "ROUNDS";

enum { OLD_REPLAYS = 30, HISTORY_ROWS = 5000, MOST_EXPORT_BYTES = 64 << 20 };

static const char old_contents[] = "what the player had there before";
static int kills, kills_in_a_write;

static Bytes read_file(const wchar_t *path)
{
    Bytes bytes;
    CHECK_EQUAL(file_read(path, MOST_EXPORT_BYTES, &bytes), ERROR_SUCCESS);
    return bytes;
}

static void copy_in(const wchar_t *stored_name, const wchar_t *name)
{
    const Bytes bytes = read_file(wide_printf(L"tests\\data\\stored\\%ls", stored_name).text);
    folder_write(name, bytes.data, bytes.size);
    free(bytes.data);
}

static bool is_there(const wchar_t *name)
{
    return file_exists(folder_path(name).text);
}

static bool is_being_written(const wchar_t *name)
{
    return is_there(wide_printf(L"%ls.tmp", name).text);
}

/* A write may take less than a millisecond, so this never sleeps. It may still miss one. */
static void kill_as_it_writes(const Copy *copy, const wchar_t *name, bool (*is_done)(void))
{
    const ULONGLONG limit = GetTickCount64() + 6ULL * PATIENCE_MS;
    for (int looks = 1; !is_being_written(name) && (looks % 16 != 0 || !is_done()); looks++)
        CHECK(GetTickCount64() < limit);
    copy_kill(copy);
    kills++;
    kills_in_a_write += is_being_written(name);
}

static void begin_folder(void)
{
    const Settings settings = steady_settings();
    folder_make(L"data");
    folder_write_settings(&settings);
}

static Journeys stored_journeys(void)
{
    Journeys journeys = {0};
    const Bytes bytes = read_file(folder_path(L"story.ots").text);
    CHECK_EQUAL(journeys_decode(bytes, &journeys), STORED_OK);
    free(bytes.data);
    return journeys;
}

static bool all_is_filed(void)
{
    return folder_count(L"saved", L".otr") == 0;
}

/* The folder has no history yet, as after release 1. A stage of the story and an online match have
 * ended in it, and wait to be filed. */
static void prepare_filing(void)
{
    begin_folder();
    for (int i = 0; i < OLD_REPLAYS; i++)
        copy_in(i % 2 ? L"tsu.otr" : L"lines.otr",
                wide_printf(L"replays\\2026-12-01-1000%02d-old.otr", i).text);
    copy_in(L"stage-duel.otr", L"saved\\2026-12-24-100000-holy-night-versus-1.otr");
    copy_in(L"online.otr", L"saved\\2026-12-24-110000-tsu-versus-2-side-2.otr");
    const Journeys other = {{{.id = 99, .name = "Ren", .stars = {7, 1}}}};
    const Bytes bytes = journeys_encode(&other);
    folder_write(L"story.ots", bytes.data, bytes.size);
    free(bytes.data);
}

static void kill_during_filing(const wchar_t *name)
{
    prepare_filing();
    const Copy killed = copy_launch(L"");
    kill_as_it_writes(&killed, name, all_is_filed);
    const Journeys left = stored_journeys();
    CHECK_EQUAL(journey_stars(&left.places[0]), 4);
    CHECK(!is_there(L"history.oth") || past_games().count >= OLD_REPLAYS);

    const Copy next = copy_start(L"");
    AWAIT(all_is_filed());
    CHECK(!copy_find_dialog(&next, MESSAGE_TEXT));
    copy_close(&next);
    const Journeys journeys = stored_journeys();
    CHECK(journey_stars(&journeys.places[0]) == 4 && journey_stars(&journeys.places[1]) > 0);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), OLD_REPLAYS + 2);
    CHECK_EQUAL(past_games().count, OLD_REPLAYS + 2);
    CHECK_EQUAL(folder_count(L"", L".tmp"), 0);
}

static Copy ask_for_a_gif(void)
{
    const Copy copy = copy_start(L"tests\\data\\stored\\tsu.otr");
    copy_command(&copy, IDM_SAVE_GIF);
    return copy;
}

static Copy ask_for_a_replay(void)
{
    const Copy copy = copy_start(L"tests\\data\\stored\\teams.otr");
    copy_command(&copy, IDM_SAVE_REPLAY);
    return copy;
}

static void write_history(void)
{
    const Wide path = folder_path(L"history.oth");
    NewFile file = new_file_open(path.text);
    MadeUpHistory history = made_up_history(HISTORY_ROWS, 50, 1798200000);
    for (PastGame game; made_up_game(&history, &game);) {
        const Bytes row = game_history_encode(&game);
        new_file_write(&file, row);
        free(row.data);
    }
    CHECK_EQUAL(new_file_close(&file), ERROR_SUCCESS);
}

/* The button is there only once the history has been read. */
static bool clicks_export_and_is_asked(const Copy *copy)
{
    RECT client;
    GetClientRect(copy->window, &client);
    const LPARAM at = MAKELPARAM(client.right * 64 / 100, client.bottom * 93 / 100);
    if (!IsWindowEnabled(copy->window))
        return true;
    PostMessageW(copy->window, WM_LBUTTONDOWN, MK_LBUTTON, at);
    PostMessageW(copy->window, WM_LBUTTONUP, 0, at);
    const ULONGLONG until = GetTickCount64() + 3000;
    AWAIT(!IsWindowEnabled(copy->window) || GetTickCount64() > until);
    return false;
}

static Copy ask_for_a_csv(void)
{
    write_history();
    const Copy copy = copy_start(L"");
    copy_command(&copy, IDM_PROGRESS);
    AWAIT(clicks_export_and_is_asked(&copy));
    return copy;
}

static const wchar_t *exported_name;

static bool is_replaced(void)
{
    return !folder_holds(exported_name, old_contents, sizeof old_contents);
}

static void choose_to_replace(const Copy *copy)
{
    HWND dialog = copy_await_dialog(copy, cmb13);
    dialog_enter(dialog, cmb13, folder_path(exported_name).text);
    dialog_press(dialog, IDOK);
    HWND question;
    AWAIT((question = copy_find_dialog(copy, MESSAGE_TEXT)) != NULL);
    dialog_press(question, IDYES);
}

static bool is_whole_gif(Bytes file)
{
    return file.size > 1000 && memcmp(file.data, "GIF89a", 6) == 0 &&
           memcmp(file.data + file.size - 2, "\0;", 2) == 0;
}

static bool is_whole_replay(Bytes file)
{
    Replay replay = {0};
    const bool opens = replay_decode(file, &replay) == STORED_OK;
    replay_free(&replay);
    return opens;
}

static bool is_whole_csv(Bytes file)
{
    int lines = 0;
    for (size_t i = 0; i < file.size; i++)
        lines += file.data[i] == '\n';
    return lines == 1 + HISTORY_ROWS;
}

static void kill_during_export(const wchar_t *name, Copy (*ask)(void), bool (*is_whole)(Bytes))
{
    begin_folder();
    exported_name = name;
    folder_write(name, old_contents, sizeof old_contents);
    const Copy copy = ask();
    choose_to_replace(&copy);
    kill_as_it_writes(&copy, name, is_replaced);
    const Bytes file = read_file(folder_path(name).text);
    CHECK(!is_replaced() || is_whole(file));
    free(file.data);
}

/* One round may miss the write, but a long run that always does has tested nothing. */
static void report(const wchar_t *name)
{
    enum { THOROUGH_KILLS = 20 };
    printf("%ls: %d kills, %d of them with the file half written\n", name, kills, kills_in_a_write);
    CHECK(kills < THOROUGH_KILLS || kills_in_a_write > 0);
    kills = kills_in_a_write = 0;
}

void soak(int amount)
{
    static const wchar_t *const filed[] = {L"history.oth", L"story.ots", L"latest.txt",
                                           L"saved\\2026-12-24-110000-tsu-versus-2-side-2.otr"};
    static const struct {
        const wchar_t *name;
        Copy (*ask)(void);
        bool (*is_whole)(Bytes file);
    } exports[] = {{L"mine.gif", ask_for_a_gif, is_whole_gif},
                   {L"mine.otr", ask_for_a_replay, is_whole_replay},
                   {L"mine.csv", ask_for_a_csv, is_whole_csv}};
    copies_begin(L"data");
    for (int i = 0; i < COUNT_OF(filed); i++) {
        for (int round = 0; round < amount; round++)
            kill_during_filing(filed[i]);
        report(filed[i]);
    }
    for (int i = 0; i < COUNT_OF(exports); i++) {
        for (int round = 0; round < amount; round++)
            kill_during_export(exports[i].name, exports[i].ask, exports[i].is_whole);
        report(exports[i].name);
    }
}
