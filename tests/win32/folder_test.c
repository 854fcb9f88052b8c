/* What the program finds in the player's folder as it starts: edited settings, and bad files. */
#include "support/data_file.h"
#include "support/reseal.h"
#include "support/win32/inside.h"
#include "win32/system/notice.h"

#include <wchar.h>

/* clang-format off */
#define EDITED                                                                                       \
    "[Holy-Night]\r\n\r\n  COLOURS = ３ ; for Hanako\r\nfall_wait_ms=5000\r\n; 花子のメモ\r\n" \
    "[player]\r\nname = 花子\r\n"
/* clang-format on */

static void check_edited_settings(const void *ini, size_t size)
{
    folder_write(L"settings.ini", ini, size);
    App *const app = inside_start();
    inside_tap(app, VK_RETURN);
    const ChainRules *const rules = &play_session()->match.plays[0].engine.chains.rules;
    CHECK(rules->colours == 3 && rules->timing.fall == 5000 && !notice_take(&(Wide){0}));
    commands_run(app, IDM_MUTE);
    inside_quit();

    const Settings kept = folder_settings();
    CHECK(kept.values[SETTING_COLOURS] == 3 && kept.values[SETTING_MUTE]);
    CHECK_TEXT(kept.name, "花子");
}

TEST(settings_are_read_in_each_encoding_that_notepad_saves)
{
    static const char plain[] = EDITED, marked[] = "\uFEFF" EDITED;
    static const wchar_t wide[] = L"\uFEFF" EDITED;
    inside_open_store();
    check_edited_settings(plain, sizeof plain - 1);
    check_edited_settings(marked, sizeof marked - 1);
    check_edited_settings(wide, sizeof wide - sizeof *wide);
}

/* One message names the file and the cause, and the file is kept as it was under another name. */
static void check_set_aside(const wchar_t *name, const void *data, size_t size,
                            const wchar_t *cause, int number)
{
    folder_write(name, data, size);
    inside_visit(inside_start(), IDM_RECORDS, NULL);
    inside_quit();
    const Wide message = inside_notice();
    CHECK_MENTIONS(message, name);
    CHECK_MENTIONS(message, cause);
    CHECK(!notice_take(&(Wide){0}) && !file_exists(folder_path(name).text));
    CHECK(folder_holds(wide_printf(L"%ls.set-aside-%d", name, number).text, data, size));
}

TEST(settings_in_an_encoding_that_cannot_be_read_are_named_and_set_aside)
{
    static const char big_endian[] = "\xFE\xFF\0[\0t\0s\0u\0]";
    static const char shift_jis[] = "[player]\r\nname = \x82\xE4\x82\xAB\r\n";
    inside_open_store();
    check_set_aside(L"settings.ini", big_endian, sizeof big_endian - 1, L"UTF-16 LE", 1);
    check_set_aside(L"settings.ini", shift_jis, sizeof shift_jis - 1, L"UTF-16 LE", 2);
}

TEST(a_bad_setting_is_named_and_the_rest_are_kept)
{
    static const char ini[] =
        "[holy-night]\r\ncolours=9\r\nminimum_chain=5\r\n[versus]\r\n"
        "third_name=A name that is a great deal longer than a name may be\r\n";
    inside_open_store();
    folder_write(L"settings.ini", ini, sizeof ini - 1);
    const App *const app = inside_start();
    const Wide message = inside_notice();
    CHECK_MENTIONS(message, L"[holy-night] colours");
    CHECK_MENTIONS(message, L"2 to 8");
    CHECK_MENTIONS(message, L"[versus] third_name");
    CHECK(!wcsstr(message.text, L"minimum_chain"));
    CHECK_EQUAL(app->settings.values[SETTING_COLOURS], 6);
    CHECK_EQUAL(app->settings.values[SETTING_MINIMUM_CHAIN], 5);
}

TEST(a_damaged_table_of_records_is_named_and_set_aside)
{
    const Bytes bytes = data_file("stored/records.ott");
    bytes.data[bytes.size / 2] ^= 1;
    inside_open_store();
    check_set_aside(L"records\\holy-night-endless-6-4-2-4-10-1000-100.ott", bytes.data, bytes.size,
                    L"damaged", 1);
}

TEST(a_saved_game_from_a_later_version_is_named_and_set_aside)
{
    enum { VERSION_AT = 4 };
    const Bytes bytes = data_file("stored/unfinished.otr");
    bytes.data[VERSION_AT] = 99;
    reseal(bytes);
    inside_open_store();
    check_set_aside(L"saved\\later.otr", bytes.data, bytes.size, L"later version", 1);
}
