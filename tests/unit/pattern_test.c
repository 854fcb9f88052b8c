#include "otoshimono/pattern.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    char text[200];
} QueueList;

static Pattern pattern_of(const char *text)
{
    Pattern pattern;
    CHECK_EQUAL(pattern_read(&pattern, text_of(text)).fault, PATTERN_OK);
    return pattern;
}

static int count_of(const char *text)
{
    const Pattern pattern = pattern_of(text);
    return pattern_count(&pattern, pattern.length);
}

/* The different queues, cut to a length, with a space after each. */
static QueueList queues_of(const char *text, int length)
{
    const Pattern pattern = pattern_of(text);
    QueueList list = {0};
    char *at = list.text;
    for (int number = 0; number < pattern_count(&pattern, length); number++) {
        Tile queue[8];
        if (!pattern_queue(&pattern, length, number, queue))
            continue;
        for (int i = 0; i < length; i++)
            *at++ = board_format.letters[queue[i]];
        *at++ = ' ';
    }
    return list;
}

static void check_fault(const char *text, PatternFault fault, size_t offset)
{
    Pattern pattern = pattern_of("TI");
    const PatternProblem problem = pattern_read(&pattern, text_of(text));
    if (problem.fault != fault || problem.offset != offset)
        FAIL("%.20s has fault %d at %d", text, problem.fault, (int)problem.offset);
    CHECK_EQUAL(pattern.length, 2);
}

TEST(a_pattern_stands_for_the_product_of_its_elements)
{
    CHECK_EQUAL(count_of("TIOL"), 1);
    CHECK_EQUAL(count_of("[SZLJ]p2"), 12);
    CHECK_EQUAL(count_of("[SZLJ]!"), 24);
    CHECK_EQUAL(count_of("I,*p4"), 840);
    CHECK_EQUAL(count_of("*!"), 5040);
    CHECK_EQUAL(count_of("*p7*p4"), 5040 * 840);
    CHECK_TEXT(queues_of("[^TI]", 1).text, "J L O S Z ");
    CHECK_TEXT(queues_of("[SZ][SZ]", 2).text, "SS SZ ZS ZZ ");
    CHECK_TEXT(queues_of("T,[OIL]p2", 3).text, "TIL TIO TLI TLO TOI TOL ");
}

TEST(a_pattern_lists_each_cut_queue_once)
{
    CHECK_TEXT(queues_of("[IO]!,*p7", 2).text, "IO OI ");
    CHECK_TEXT(queues_of("[IOT]!", 1).text, "I O T ");
    CHECK_TEXT(queues_of("OI;[IO]!;[IO][IO];", 2).text, "OI IO II OO ");
    CHECK_TEXT(queues_of("TIO;TIL;TOL", 2).text, "TI TO ");
}

TEST(a_pattern_past_the_limit_of_queues_is_counted_no_further)
{
    CHECK_EQUAL(count_of("*p7,*p7,*p7,*p7,*p7,*p7,*p7,*p7,*p7,*p7"), PATTERN_MOST_QUEUES + 1);
    CHECK_EQUAL(count_of("*p7*p4;*p4*p7"), PATTERN_MOST_QUEUES + 1);
}

TEST(a_pattern_may_be_typed_in_any_case_and_width)
{
    const Pattern clean = pattern_of("I,[^SZ]p2,*!;*p7TOL");
    const char *const spellings[] = {
        "i[^sz]P2*!;*P7tol",
        "\xEF\xBB\xBF I , [^S, Z] p2 ,\t*! ;\r\n*p7 T O L\r\n",
        "Ｉ，［＾ｓｚ］ｐ２、＊！；\u3000＊Ｐ７ｔｏｌ",
        "ｉ、「＾ｓｚ」ｐ２、＊！；＊ｐ７ｔｏｌ",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const Pattern typed = pattern_of(spellings[i]);
        CHECK(memcmp(&typed, &clean, sizeof clean) == 0);
    }
}

TEST(a_bad_pattern_is_refused_with_its_cause_and_place)
{
    check_fault("", PATTERN_EMPTY, 0);
    check_fault(" ,; ", PATTERN_EMPTY, 0);
    check_fault("TIX", PATTERN_BAD_CHARACTER, 2);
    check_fault("Ｔ雪", PATTERN_BAD_CHARACTER, 3);
    check_fault("T\xEF\xBC", PATTERN_BAD_CHARACTER, 1);
    check_fault("Tp1", PATTERN_BAD_CHARACTER, 1);
    check_fault("*7", PATTERN_BAD_CHARACTER, 1);
    check_fault("[S*]", PATTERN_BAD_CHARACTER, 2);
    check_fault("T,[SZ", PATTERN_UNCLOSED, 2);
    check_fault("[SZ;T]", PATTERN_UNCLOSED, 0);
    check_fault("T[]", PATTERN_BAD_SET, 1);
    check_fault("[^IJLOSTZ]", PATTERN_BAD_SET, 0);
    check_fault("[SZS]", PATTERN_BAD_SET, 3);
    check_fault("*p", PATTERN_BAD_COUNT, 1);
    check_fault("*p0", PATTERN_BAD_COUNT, 1);
    check_fault("[SZ]p3", PATTERN_BAD_COUNT, 4);
    check_fault("*p199999999999999999999", PATTERN_BAD_COUNT, 1);
    check_fault("TI; O", PATTERN_UNEQUAL_LENGTHS, 4);
}

TEST(a_pattern_may_be_as_long_as_its_limit)
{
    char text[PATTERN_MOST_PIECES + 2] = {0};
    memset(text, '*', PATTERN_MOST_PIECES);
    CHECK_EQUAL(pattern_of(text).length, PATTERN_MOST_PIECES);
    text[PATTERN_MOST_PIECES] = 'T';
    check_fault(text, PATTERN_TOO_LONG, PATTERN_MOST_PIECES);
}

TEST(a_pattern_deals_all_its_queues_about_equally_and_no_others)
{
    enum { QUEUES = 12, DRAWS_EACH = 500 };
    const Pattern pattern = pattern_of("T,[SZL]p2;[IOJ]!");
    Random random = random_start(1, STREAM_PIECES);
    int times[QUEUES] = {0};
    for (int draw = 0; draw < QUEUES * DRAWS_EACH; draw++) {
        Tile drawn[3], listed[3];
        pattern_draw(&pattern, &random, drawn);
        int number = -1;
        do {
            CHECK(++number < QUEUES && pattern_queue(&pattern, 3, number, listed));
        } while (memcmp(drawn, listed, sizeof drawn) != 0);
        times[number]++;
    }
    for (int i = 0; i < QUEUES; i++)
        CHECK(times[i] > DRAWS_EACH * 4 / 5 && times[i] < DRAWS_EACH * 6 / 5);
}
