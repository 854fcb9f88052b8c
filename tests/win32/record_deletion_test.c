/* Deleting a record from the Top Ten, and the ways by which it might come back. */
#include "support/data_file.h"
#include "support/win32/inside.h"
#include "win32/dialogs/dialog.h"
#include "win32/store/game_store.h"
#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"

#include <commctrl.h>

static const char no_name[NAME_CAPACITY];
static const FileStem first = {"2026-12-24-200000-first"}, second = {"2026-12-24-210000-second"};

static Replay game;

static Record file_game(FileStem stem)
{
    saved_game_archive(&(Claim){.stem = stem}, &game, no_name);
    store_wait();
    return record_of_replay(stem, &game, no_name);
}

/* With the Top Ten about to open on the table of `game`. */
static App *open_with_a_game(void)
{
    App *const app = inside_open_steady();
    replay_free(&game);
    CHECK_EQUAL(replay_decode(data_file("stored/holy-night.otr"), &game), STORED_OK);
    CHECK(records_accept(&game));
    memcpy(app->settings.values, game.setup.sides[0].values, sizeof game.setup.sides[0].values);
    app_set_current_game(app, &game.setup);
    return app;
}

static int rows_left;
static bool can_delete;

static void note_what_is_left(HWND dialog)
{
    inside_settle();
    rows_left = (int)SendDlgItemMessageW(dialog, IDC_LIST, LVM_GETITEMCOUNT, 0, 0);
    can_delete = IsWindowEnabled(GetDlgItem(dialog, IDC_DELETE));
}

static void click_delete(HWND dialog)
{
    SendMessageW(dialog, WM_COMMAND, IDC_DELETE, 0);
    note_what_is_left(dialog);
}

static void press_delete_on_second_row(HWND dialog)
{
    list_select(GetDlgItem(dialog, IDC_LIST), 1);
    SendDlgItemMessageW(dialog, IDC_LIST, WM_KEYDOWN, VK_DELETE, 0);
    note_what_is_left(dialog);
}

static void visit_and_answer(App *app, void (*visit)(HWND dialog), int answer)
{
    inside_expect_message(answer);
    inside_visit(app, IDM_RECORDS, visit);
    CHECK_MENTIONS(inside_message(), L"Delete this record?");
}

TEST(a_record_is_deleted_by_key_or_button_after_a_question_and_its_replay_stays)
{
    App *const app = open_with_a_game();
    file_game(first);
    file_game(second);
    visit_and_answer(app, click_delete, IDNO);
    CHECK_EQUAL(rows_left, 2);

    visit_and_answer(app, press_delete_on_second_row, IDYES);
    const RecordTable table = folder_records(&game.setup);
    CHECK(rows_left == 1 && table.count == 1 && can_delete);
    CHECK_TEXT(table.records[0].replay.text, first.text);

    visit_and_answer(app, click_delete, IDYES);
    CHECK(rows_left == 0 && !can_delete);
    CHECK_EQUAL(folder_count(L"records", L""), 0);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 2);
}

static void delete_after_another_copy_has_filed(HWND dialog)
{
    file_game(second);
    click_delete(dialog);
}

TEST(a_record_is_deleted_without_losing_one_that_another_copy_entered_meanwhile)
{
    App *const app = open_with_a_game();
    file_game(first);
    visit_and_answer(app, delete_after_another_copy_has_filed, IDYES);
    const RecordTable table = folder_records(&game.setup);
    CHECK(rows_left == 1 && table.count == 1);
    CHECK_TEXT(table.records[0].replay.text, second.text);
}

TEST(a_record_is_deleted_for_good_though_the_results_then_change_its_name)
{
    open_with_a_game();
    const Record record = file_game(first);
    record_delete_later(&record);
    records_rename_later(&game.setup, &record);
    store_wait();
    CHECK_EQUAL(folder_records(&game.setup).count, 0);
}

TEST(a_record_is_deleted_for_good_though_a_kill_left_its_game_half_filed)
{
    open_with_a_game();
    const Record record = file_game(first);
    const Wide saved = folder_path(wide_printf(L"saved\\%hs.otr", first.text).text);
    CHECK_EQUAL(file_move(replay_path(first).text, saved.text), ERROR_SUCCESS);
    record_delete_later(&record);
    store_wait();
    CHECK_EQUAL(saved_games_find(no_name).count, 0);
    store_wait();
    CHECK_EQUAL(folder_records(&game.setup).count, 0);

    file_game(first); /* as would a copy that had read the game just before the deletion */
    CHECK_EQUAL(folder_records(&game.setup).count, 0);
    CHECK(file_exists(replay_path(first).text) && !file_exists(saved.text));
}
