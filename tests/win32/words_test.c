/* What the player reads: the script that a child can read, names of rules, and numbers. */
#include "support/win32/inside.h"

#include "otoshimono/presets.h"
#include "win32/paint/words.h"
#include "win32/studio/studio.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { MOST_SOURCE_BYTES = 256 * 1024 };

/* The 80 that Japanese schools teach in the first year. */
static const wchar_t first_year_kanji[] =
    L"一右雨円王音下火花貝学気九休玉金空月犬見五口校左三山子四糸字耳七車手十出女小上森"
    L"人水正生青夕石赤千川先早草足村大男竹中虫町天田土二日入年白八百文木本名目立力林六";
_Static_assert(COUNT_OF(first_year_kanji) == 80 + 1, "all of the first year");

static const wchar_t title[] = L"聖夜の落とし物";

/* The rules dialog's terms, and second spellings of NEXT, ピース and ぜんけし. */
static const wchar_t *const words_to_avoid[] = {L"JAMA",     L"KATA", L"Disturb", L"disturb",
                                                L"ネクスト", L"ミノ", L"パフェ"};

/* Rare kanji take two code units. */
static bool is_kanji(wchar_t letter)
{
    return (letter >= 0x3400 && letter <= 0x9FFF) || (letter >= 0xF900 && letter <= 0xFAFF) ||
           letter == L'々' || IS_HIGH_SURROGATE(letter);
}

static bool is_readable(const wchar_t *text, const wchar_t *known_kanji)
{
    for (int i = 0; i < COUNT_OF(words_to_avoid); i++)
        if (wcsstr(text, words_to_avoid[i]))
            return false;
    while (*text) {
        if (wcsncmp(text, title, wcslen(title)) == 0)
            text += wcslen(title);
        else if (is_kanji(*text) && !wcschr(known_kanji, *text))
            return false;
        else
            text++;
    }
    return true;
}

static bool suits_a_child(const wchar_t *text)
{
    return is_readable(text, first_year_kanji);
}

/* Returns how many lines of strings a child who knows these kanji cannot read, and prints them if
 * asked. */
static int count_hard_lines(Wide path, const wchar_t *known_kanji, bool prints)
{
    Bytes source;
    CHECK_EQUAL(file_read(path.text, MOST_SOURCE_BYTES, &source), ERROR_SUCCESS);
    int count = 0;
    Text rest = {(const char *)source.data, source.size};
    for (Text line; text_take_line(&rest, &line);) {
        char utf8[3 * WIDE_CAPACITY];
        CHECK(text_copy(text_trimmed(line), utf8, sizeof utf8));
        const char *const strings = strchr(utf8, '"');
        if (!strings || strncmp(utf8, "//", 2) == 0 ||
            is_readable(wide_from_utf8(strings).text, known_kanji))
            continue;
        count++;
        if (prints)
            printf("  %ls: %s\n", path.text, utf8);
    }
    free(source.data);
    return count;
}

/* A new file is a child's until it is named here. */
static bool is_for_adults(const wchar_t *name)
{
    return wcscmp(name, L"dialog_texts.rc") == 0 || wcsstr(name, L"messages.rc");
}

TEST(all_that_a_child_meets_is_in_kana_and_first_year_kanji)
{
    FileList files = file_list(L"res\\strings", L".rc");
    int hard_lines = count_hard_lines(wide_of(L"res\\course.rc"), first_year_kanji, true);
    CHECK(files.count > 2);
    for (int i = 0; i < files.count; i++)
        if (!is_for_adults(files.names[i]))
            hard_lines += count_hard_lines(wide_printf(L"res\\strings\\%ls", files.names[i]),
                                           first_year_kanji, true);
    file_list_free(&files);
    CHECK_EQUAL(hard_lines, 0);
}

/* A six-year-old has yet to learn even those. */
TEST(the_story_and_the_way_to_it_are_in_kana_alone)
{
    static const wchar_t *const files[] = {L"cast", L"front_door", L"names",
                                           L"play", L"scenes",     L"story"};
    for (int i = 0; i < COUNT_OF(files); i++)
        CHECK_EQUAL(count_hard_lines(wide_printf(L"res\\strings\\%ls.rc", files[i]), L"", true), 0);
}

TEST(the_check_of_a_childs_words_finds_what_is_too_hard)
{
    CHECK(suits_a_child(L"赤の 上に ピースを 1こ。NEXT ×→！"));
    CHECK(suits_a_child(L"「聖夜の落とし物」の ルール"));
    CHECK(!suits_a_child(L"もう1回")); /* second year */
    CHECK(!suits_a_child(L"聖夜の落とし物の夜"));
    CHECK(!suits_a_child(L"落とす"));
    CHECK(!suits_a_child(L"人々"));
    CHECK(!suits_a_child(L"\U00020BB7"));
    CHECK(!suits_a_child(L"Disturb blocks: 4"));
    CHECK(count_hard_lines(wide_of(L"res\\strings\\messages.rc"), first_year_kanji, false) > 0);
}

static bool reads(Wide text, const wchar_t *expected)
{
    return wcscmp(text.text, expected) == 0;
}

TEST(numbers_and_scores_have_one_format_in_both_languages)
{
    for (LanguageChoice language = LANGUAGE_ENGLISH; language <= LANGUAGE_JAPANESE; language++) {
        language_choose(language);
        const Score score = score_of(64000400);
        CHECK(reads(words_score(&score), L"64,000,400"));
        CHECK(reads(words_full_score(&score), L"64,000,400"));
        CHECK(reads(words_number(64000400), L"64,000,400"));
        CHECK(reads(words_number(0), L"0") && reads(words_number(999), L"999"));
        CHECK(reads(words_number(1000), L"1,000") && reads(words_number(-1005), L"-1,005"));
    }
}

TEST(rules_are_named_by_their_preset_or_else_by_how_they_differ)
{
    static const wchar_t *const names[PRESET_COUNT] = {
        L"Original", L"Gentle", L"Blizzard",   L"Casual",   L"Tournament",
        L"Gentle",   L"Casual", L"Tournament", L"Standard", L"League"};
    const Settings settings = settings_default();
    language_choose(LANGUAGE_ENGLISH);
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Setup setup =
            setup_solo(&settings, preset_game(preset), default_mode(preset_game(preset)), 1);
        preset_apply(preset, setup.sides[0].values);
        CHECK(reads(words_rule_set(&setup), names[preset]));
        CHECK(reads(words_rule_set_in_dialog(&setup), names[preset]));
    }
    Setup own = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 1);
    own.sides[0].values[SETTING_COLOURS] = 5;
    own.sides[0].values[SETTING_FALL_WAIT] = 1250;
    CHECK(reads(words_rule_set(&own), L"5 colours · Falls a row in 1.25 s"));
    language_choose(LANGUAGE_JAPANESE);
    CHECK(reads(words_rule_set_in_dialog(&own), L"5色、落下間隔 1.25秒"));
}

TEST(no_value_of_a_setting_is_painted_in_a_dialogs_words)
{
    language_choose(LANGUAGE_JAPANESE);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        const int last = info->words ? info->high : info->low;
        for (int value = info->low; value <= last; value++)
            CHECK(suits_a_child(words_setting(id, value).text));
    }
}
