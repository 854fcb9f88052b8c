/* The player's folder: settings that were edited by hand, awkward places, and bad files. */
#include "e2e/player.h"

#include "support/data_file.h"
#include "support/reseal.h"

#include <stdlib.h>

/* clang-format off */
#define EDITED                                                                                       \
    "[Holy-Night]\r\n\r\n  COLOURS = ３ ; for Hanako\r\nfall_wait_ms=5000\r\n; 花子のメモ\r\n" \
    "[player]\r\nname = 花子\r\n"
/* clang-format on */

static void check_edited_settings(const void *ini, size_t size)
{
    Settings settings = settings_default();
    settings.values[SETTING_COLOURS] = 3;
    settings.values[SETTING_FALL_WAIT] = 5000;
    folder_write(L"settings.ini", ini, size);
    Player player = player_start(&settings, GAME_HOLY_NIGHT);
    player_tap(&player, "!");
    CHECK(!copy_find_dialog(&player.copy, MESSAGE_TEXT));
    copy_close(&player.copy);
    const Settings kept = folder_settings();
    CHECK(memcmp(kept.values, settings.values, PLAY_SETTING_COUNT * sizeof(int)) == 0);
    CHECK_TEXT(kept.name, "花子");
}

TEST(settings_are_read_in_each_encoding_that_notepad_saves)
{
    static const char plain[] = EDITED, marked[] = "\uFEFF" EDITED;
    static const wchar_t wide[] = L"\uFEFF" EDITED;
    copies_begin(L"data");
    check_edited_settings(plain, sizeof plain - 1);
    check_edited_settings(marked, sizeof marked - 1);
    check_edited_settings(wide, sizeof wide - sizeof *wide);
}

static void check_unreadable_settings(const char *ini, size_t size, const wchar_t *new_name)
{
    folder_write(L"settings.ini", ini, size);
    Copy copy = copy_launch(L"");
    CHECK_MENTIONS(copy_answer(&copy, IDOK), L"UTF-16 LE");
    CHECK(folder_holds(new_name, ini, size));
    copy_await_focus(&copy);
    copy_close(&copy);
}

TEST(settings_in_an_encoding_that_cannot_be_read_are_named_and_set_aside)
{
    static const char big_endian[] = "\xFE\xFF\0[\0t\0s\0u\0]";
    static const char shift_jis[] = "[player]\r\nname = \x82\xE4\x82\xAB\r\n";
    copies_begin(L"data");
    check_unreadable_settings(big_endian, sizeof big_endian - 1, L"settings.ini.set-aside-1");
    check_unreadable_settings(shift_jis, sizeof shift_jis - 1, L"settings.ini.set-aside-2");
}

TEST(a_bad_setting_is_named_and_the_rest_are_kept)
{
    static const char ini[] = "[holy-night]\r\ncolours=9\r\nminimum_chain=5\r\n";
    copies_begin(L"data");
    folder_write(L"settings.ini", ini, sizeof ini - 1);
    Copy copy = copy_launch(L"--reduced-motion");
    const Wide message = copy_answer(&copy, IDOK);
    CHECK_MENTIONS(message, L"[holy-night] colours");
    CHECK_MENTIONS(message, L"2 to 8");
    CHECK(!wcsstr(message.text, L"minimum_chain"));
    copy_await_focus(&copy);
    copy_close(&copy);
    CHECK_EQUAL(folder_settings().values[SETTING_COLOURS], 6);
    CHECK_EQUAL(folder_settings().values[SETTING_MINIMUM_CHAIN], 5);
}

/* The top ten opens only when all that was to be written has been tried. */
static void check_that_no_message_follows(Copy *copy)
{
    copy_command(copy, IDM_RECORDS);
    dialog_close(copy_await_dialog(copy, IDC_TABLE), IDCANCEL);
    CHECK(!copy_find_dialog(copy, MESSAGE_TEXT));
    copy_await_focus(copy);
}

/* A file stands in the way, since permissions do not stop an administrator. */
TEST(a_folder_that_cannot_be_written_gets_one_message_and_the_game_plays)
{
    const Settings defaults = settings_default();
    copies_begin(L"data");
    folder_write(L"file", "x", 1);
    const Wide blocked = folder_path(L"file\\data");
    Player player = {
        .copy = copy_launch(wide_printf(L"--seed %d --data-dir \"%ls\"", SEED, blocked.text).text)};
    const Wide message = copy_answer(&player.copy, IDOK);
    CHECK_MENTIONS(message, L"cannot write");
    CHECK_MENTIONS(message, blocked.text);
    copy_await_focus(&player.copy);
    key_tap(VK_RETURN);
    player_follow(&player, &defaults, GAME_HOLY_NIGHT, SEED);
    EXPECT_WELL(&player);
    player_tap(&player, "!!");
    copy_command(&player.copy, IDM_MUTE);
    copy_command(&player.copy, IDM_END_GAME);
    check_that_no_message_follows(&player.copy);
    copy_close(&player.copy);
}

TEST(a_folder_with_a_japanese_name_keeps_settings_records_and_replays)
{
    const Settings settings = steady_settings();
    copies_begin(L"山田 太郎");
    folder_write_settings(&settings);
    Player player = player_start(&settings, GAME_LINES);
    player_tap(&player, "!");
    copy_command(&player.copy, IDM_MUTE);
    copy_command(&player.copy, IDM_END_GAME);
    copy_close(&player.copy);
    CHECK(folder_settings().values[SETTING_MUTE]);
    CHECK_EQUAL(folder_records(&player.match.setup).count, 1);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 1);
}

static void check_set_aside(const wchar_t *name, Bytes bytes, const wchar_t *cause)
{
    folder_write(name, bytes.data, bytes.size);
    Copy copy = copy_launch(L"--reduced-motion");
    const Wide message = copy_answer(&copy, IDOK);
    CHECK_MENTIONS(message, name);
    CHECK_MENTIONS(message, cause);
    copy_await_focus(&copy);
    check_that_no_message_follows(&copy);
    copy_close(&copy);
    CHECK(!file_exists(folder_path(name).text));
    CHECK(folder_holds(wide_printf(L"%ls.set-aside-1", name).text, bytes.data, bytes.size));
}

TEST(a_damaged_table_of_records_is_named_and_set_aside)
{
    const Settings defaults = settings_default();
    const Setup setup = setup_solo(&defaults, GAME_HOLY_NIGHT, MODE_ENDLESS, 0);
    const Bytes bytes = data_file("stored/records.ott");
    bytes.data[bytes.size / 2] ^= 1;
    copies_begin(L"data");
    check_set_aside(wide_printf(L"records\\%hs.ott", records_stem(&setup).text).text, bytes,
                    L"damaged");
}

TEST(a_saved_game_from_a_later_version_is_named_and_set_aside)
{
    enum { VERSION_AT = 4 };
    const Bytes bytes = data_file("stored/unfinished.otr");
    bytes.data[VERSION_AT] = 99;
    reseal(bytes);
    copies_begin(L"data");
    check_set_aside(L"saved\\later.otr", bytes, L"later version");
}
