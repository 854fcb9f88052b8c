/* Every finished game leaves one row, however it ends and wherever a kill falls. */
#include "support/data_file.h"
#include "support/win32/inside.h"
#include "support/win32/past_games.h"
#include "win32/store/game_history_store.h"
#include "win32/store/pruning.h"
#include "win32/store/replay_store.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static const char noel[NAME_CAPACITY] = "Noel";
static const FileStem stem = {"2026-12-24-200000-lines"};
static const wchar_t in_saved[] = L"saved\\2026-12-24-200000-lines.otr";

static void copy_in(const char *sample, const wchar_t *name)
{
    const Bytes bytes = data_file(sample);
    folder_write(name, bytes.data, bytes.size);
}

static Replay sample(const char *name)
{
    Replay replay;
    CHECK_EQUAL(replay_decode(data_file(name), &replay), STORED_OK);
    return replay;
}

static void archive(FileStem as, Replay replay)
{
    saved_game_archive(&(Claim){.stem = as}, &replay, noel);
    replay_free(&replay);
    store_wait();
}

/* As the next run does. */
static void recover(void)
{
    free(saved_games_find((char[NAME_CAPACITY]){"Renamed"}).games);
    store_wait();
}

static void drop_a_piece(App *app)
{
    inside_pass_time(app, 1600); /* past any countdown */
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 400);
}

static void check_rows(int count, const char *mode, PastOutcome outcome)
{
    inside_settle();
    const PastGames past = past_games();
    CHECK_EQUAL(past.count, count);
    CHECK_TEXT(past.last.kind.mode, mode);
    CHECK_EQUAL(past.last.outcome, outcome);
}

TEST(game_history_gains_one_row_for_each_way_that_a_game_ends)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_LINES, MODE_SPRINT);
    commands_run(app, IDM_RESTART); /* it had not begun */
    drop_a_piece(app);
    commands_run(app, IDM_RESTART);
    check_rows(1, "sprint", PAST_QUIT);

    for (int i = 0; i < 40 && app->screen->type == &play_screen_type; i++)
        drop_a_piece(app);
    check_rows(2, "sprint", PAST_LOST);

    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    drop_a_piece(app);
    commands_run(app, IDM_START_SCREEN); /* it is only saved */
    check_rows(2, "sprint", PAST_LOST);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    drop_a_piece(app);
    check_rows(3, "marathon", PAST_QUIT);
    commands_run(app, IDM_END_GAME);
    check_rows(4, "marathon", PAST_QUIT);

    play_screen_open_versus(app, GAME_LINES);
    drop_a_piece(app);
    commands_run(app, IDM_END_GAME);
    check_rows(5, "versus", PAST_QUIT);
    inside_quit();
    inside_start();
    check_rows(5, "versus", PAST_QUIT);
}

TEST(game_history_has_no_row_for_a_game_that_was_only_watched)
{
    App *const app = inside_open_steady();
    archive(stem, sample("stored/match-tsu-lines.otr")); /* two CPUs */
    viewer_open_file(app, L"tests\\data\\stored\\lines.otr");
    inside_pass_time(app, 2000);
    commands_run(app, IDM_START_SCREEN);
    inside_settle();
    CHECK(folder_count(L"replays", L".otr") == 1 && past_games().count == 0);
}

TEST(game_history_has_one_row_wherever_a_kill_fell)
{
    inside_open_store();
    copy_in("stored/lines.otr", in_saved); /* before its row */
    recover();
    CHECK_EQUAL(past_games().count, 1);

    archive((FileStem){"2026-12-24-210000-tsu"}, sample("stored/tsu.otr"));
    CHECK_EQUAL(file_move(replay_path(stem).text, folder_path(in_saved).text), ERROR_SUCCESS);
    recover(); /* after its row, and after another copy's */
    CHECK(past_games().count == 2 && folder_count(L"saved", L"") == 0);

    Bytes bytes;
    CHECK_EQUAL(file_read(game_history_path().text, SIZE_MAX, &bytes), ERROR_SUCCESS);
    folder_write(L"history.oth", bytes.data, 50); /* in the middle of its row */
    CHECK_EQUAL(file_move(replay_path(stem).text, folder_path(in_saved).text), ERROR_SUCCESS);
    free(bytes.data);
    recover();
    CHECK(past_games().count == 1 && past_games().damaged_places == 1);
}

TEST(game_history_has_one_row_for_a_game_that_is_continued_after_another_copy_ended_it)
{
    App *const app = inside_open_steady();
    archive(stem, sample("stored/lines.otr"));
    CHECK_EQUAL(file_move(replay_path(stem).text, folder_path(in_saved).text), ERROR_SUCCESS);
    Claim claim;
    Replay replay;
    CHECK(saved_game_claim(stem, &claim, &replay) && play_screen_continue(app, &claim, &replay));
    inside_settle();
    CHECK(past_games().count == 1 && folder_count(L"saved", L"") == 0);
}

TEST(game_history_that_is_held_by_another_program_gets_its_row_later)
{
    inside_open_store();
    folder_write(L"history.oth", "", 0);
    HANDLE held = file_open(game_history_path().text, GENERIC_READ, 0, OPEN_EXISTING);
    archive(stem, sample("stored/lines.otr"));
    CloseHandle(held);
    CHECK_MENTIONS(inside_notice(), L"cannot write");
    CHECK(past_games().count == 0 && folder_count(L"saved", L".otr") == 1);
    recover();
    CHECK(past_games().count == 1 && folder_count(L"replays", L".otr") == 1);
}

TEST(game_history_keeps_every_byte_that_it_cannot_read)
{
    static const char unknown[] = "Whatever a later version, or a failing disk, has left here.";
    inside_open_store();
    folder_write(L"history.oth", unknown, sizeof unknown);
    archive(stem, sample("stored/lines.otr"));
    Bytes bytes;
    CHECK_EQUAL(file_read(game_history_path().text, SIZE_MAX, &bytes), ERROR_SUCCESS);
    const bool is_kept = memcmp(bytes.data, unknown, sizeof unknown) == 0;
    free(bytes.data);
    CHECK(is_kept && past_games().count == 1);
}

TEST(game_history_begins_once_from_the_players_own_replays)
{
    inside_open_store();
    copy_in("stored/lines.otr", L"replays\\2026-12-01-100000-lines.otr");
    copy_in("stored/lines.otr", L"replays\\2026-12-01-100000-lines-2.otr");
    copy_in("stored/tsu.otr", L"replays\\2026-12-02-100000-tsu.otr");
    copy_in("stored/holy-night.otr", L"replays\\from a friend.otr");
    copy_in("stored/solo-lines-dig.otr", L"replays\\2026-12-03-100000-by-the-cpu.otr");
    copy_in("stored/unfinished.otr", L"replays\\2026-12-04-100000-unfinished.otr");
    folder_write(L"replays\\2026-12-05-100000-damaged.otr", "?", 1);
    folder_write(L"history.oth.tmp", "left by a kill", 14);
    for (int start = 0; start < 2; start++) {
        game_history_begin_later(noel);
        store_wait();
        const PastGames past = past_games();
        CHECK(past.count == 2 && past.damaged_places == 0);
        CHECK_TEXT(past.last.kind.game, "tsu");
        CHECK_TEXT(past.last.name, "Noel");
        copy_in("stored/holy-night.otr", L"replays\\2026-12-06-100000-copied-in-later.otr");
    }
    CHECK(!notice_take(&(Wide){0}) && folder_count(L"replays", L"") == 8);
}

TEST(game_history_takes_replays_in_before_they_are_pruned)
{
    enum { OLD = NEWEST_REPLAYS_KEPT + 5 };
    inside_open_store();
    Replay replay = sample("stored/holy-night.otr");
    replay.kept = false;
    for (int i = 0; i < OLD; i++) {
        replay.date++;
        const Bytes bytes = replay_encode(&replay);
        folder_write(wide_printf(L"replays\\2026-01-01-%06d-old.otr", i).text, bytes.data,
                     bytes.size);
        free(bytes.data);
    }
    replay.date++;
    archive(stem, replay);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), NEWEST_REPLAYS_KEPT);
    CHECK_EQUAL(past_games().count, OLD + 1);
}

TEST(the_program_opens_on_the_game_and_mode_that_were_last_played)
{
    inside_open_store();
    archive((FileStem){"2026-12-24-200000-tsu"}, sample("stored/tsu.otr"));
    archive((FileStem){"2026-12-24-210000-lines"}, sample("stored/lines.otr"));
    App *const app = inside_start();
    inside_tap(app, VK_RETURN);
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup->sides[0].game == GAME_LINES && setup->mode == MODE_SPRINT);
}
