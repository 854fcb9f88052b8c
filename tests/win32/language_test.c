/* The string tables and the menus of both languages. */
#include "support/win32/inside.h"

#include "win32/system/string_tables.h"

#include <wchar.h>

enum { MOST_INSERTS = 9 };

static Wide pattern_of(LanguageChoice language, int id)
{
    const WORD primary = language == LANGUAGE_JAPANESE ? LANG_JAPANESE : LANG_ENGLISH;
    return string_tables_find(MAKELANGID(primary, SUBLANG_DEFAULT), id);
}

/* A letter for each insert from %1: s for text, d or u for a number, and - for one not used. */
static SettingText inserts_of(Wide pattern)
{
    SettingText kinds = {"---------"};
    for (const wchar_t *at = pattern.text; (at = wcschr(at, L'%')); at += 2) {
        CHECK(at[1] == L'%' || (at[1] >= L'1' && at[1] <= L'0' + MOST_INSERTS));
        if (at[1] != L'%')
            kinds.text[at[1] - L'1'] =
                (char)(at[2] == L'!' && at[3] && at[4] == L'!' ? at[3] : 's');
    }
    return kinds;
}

TEST(both_languages_have_every_string_with_the_same_inserts)
{
    int count = 0;
    for (int id = 1; id < 2000; id++) {
        const Wide english = pattern_of(LANGUAGE_ENGLISH, id);
        const Wide japanese = pattern_of(LANGUAGE_JAPANESE, id);
        if (!english.text[0] != !japanese.text[0] ||
            strcmp(inserts_of(english).text, inserts_of(japanese).text) != 0)
            FAIL("string %d differs: %ls", id, english.text);
        if (english.text[0])
            CHECK_EQUAL(id, ++count);
    }
    CHECK(count >= IDS_BAD_MODE);
    CHECK_MENTIONS(pattern_of(LANGUAGE_JAPANESE, IDS_TITLE), L"聖夜の落とし物");
}

/* Returns how many commands it holds. */
static int check_menu(HMENU menu)
{
    bool taken[128] = {0};
    int commands = 0;
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        Wide text;
        if (!GetMenuStringW(menu, (UINT)i, text.text, WIDE_CAPACITY, MF_BYPOSITION))
            continue;
        const wchar_t *const mark = wcschr(CharUpperW(text.text), L'&');
        if (!mark || mark[1] >= COUNT_OF(taken) || taken[mark[1]])
            FAIL("item %d has no mnemonic of its own: %ls", i, text.text);
        taken[mark[1]] = true;
        commands += GetSubMenu(menu, i) ? check_menu(GetSubMenu(menu, i)) : 1;
    }
    return commands;
}

TEST(both_menus_have_every_command_each_with_a_mnemonic_of_its_own)
{
    for (LanguageChoice language = LANGUAGE_ENGLISH; language <= LANGUAGE_JAPANESE; language++) {
        language_choose(language);
        HMENU menu = LoadMenuIndirectW(language_resource(RT_MENU, IDR_MENU));
        CHECK_EQUAL(check_menu(menu), IDM_LAST - IDM_FIRST + 1);
        DestroyMenu(menu);
    }
}
