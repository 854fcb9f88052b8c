#include "support/win32/folder.h"
#include "win32/launch.h"
#include "win32/system/language.h"

#include <shellapi.h>
#include <wchar.h>

static Launch launch;
static Wide problem;

static bool parses(const wchar_t *line)
{
    static wchar_t **arguments;
    int count;
    LocalFree((void *)arguments);
    arguments = CommandLineToArgvW(wide_printf(L"otoshimono.exe %ls", line).text, &count);
    language_choose(LANGUAGE_ENGLISH);
    return launch_parse(count, arguments, &launch, &problem);
}

TEST(no_arguments_lead_to_the_start_screen)
{
    CHECK(parses(L""));
    CHECK(!launch.plays && !launch.has_seed && !launch.reduced_motion && !launch.wants_help);
    CHECK(!launch.data_folder && !launch.document);
}

TEST(a_flag_takes_its_value_after_a_space_or_an_equals_sign)
{
    CHECK(parses(L"--game lines --mode=dig --seed=4294967295 --data-dir \"C:\\山田 a=b\" "
                 L"--reduced-motion best.otr"));
    CHECK(launch.plays && launch.game == GAME_LINES && launch.mode == MODE_DIG);
    CHECK(launch.has_seed && launch.seed == UINT32_MAX && launch.reduced_motion);
    CHECK(wcscmp(launch.data_folder, L"C:\\山田 a=b") == 0);
    CHECK(wcscmp(launch.document, L"best.otr") == 0);
    CHECK(parses(L"/?") && launch.wants_help);
}

TEST(a_clicked_invitation_cannot_bring_flags_with_it)
{
    CHECK(parses(L"--loopback --invitation \"otoshimono://a/b\" --data-dir \"x\" --nonsense"));
    CHECK(launch.is_loopback_only && !launch.data_folder);
    CHECK(wcscmp(launch.document, L"otoshimono://a/b") == 0);
    CHECK(parses(L"otoshimono://a/b") && !launch.is_loopback_only);
}

TEST(a_game_alone_gets_its_first_mode_and_a_mode_alone_its_first_game)
{
    CHECK(parses(L"--game lines") && launch.plays && launch.mode == MODE_MARATHON);
    CHECK(parses(L"--mode sprint") && launch.plays && launch.game == GAME_LINES);
    CHECK(parses(L"--mode versus") && launch.plays && !launch.names_game);
}

TEST(each_bad_argument_is_named)
{
    static const wchar_t *const cases[][2] = {
        {L"--gam lines", L"\"--gam\""},
        {L"--games=lines", L"\"--games=lines\""},
        {L"--game", L"--game cannot be \"\""},
        {L"--mode %1!s!", L"--mode cannot be \"%1!s!\""},
        {L"--seed -1", L"--seed cannot be \"-1\""},
        {L"--seed 4294967296", L"--seed cannot be"},
        {L"--data-dir=", L"--data-dir cannot be"},
        {L"--game lines --mode endless", L"lines has no mode endless"},
        {L"one.otr two.otr", L"\"two.otr\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!parses(cases[i][0]));
        CHECK_MENTIONS(problem, cases[i][1]);
    }
    CHECK(!parses(wide_printf(L"--data-dir %0900d", 0).text));
    CHECK(!parses(wide_printf(L"--game %0900d", 0).text));
}
