/* Where a link ends in text that people paste. */
#include "support/check.h"
#include "support/pasting.h"

#include <stdio.h>

#define FIELD "https://www.puyop.com/s/bj0sx0"
#define MOVES "https://www.puyop.com/s/_1a70"
#define IPS "https://ishikawapuyo.net/simu/pn.html?"
#define PUZZLE IPS "bj0sx0_c1q1__u03"
#define PON2 "https://24ik.github.io/pon2/stable/studio/?field=0_rb.g..&steps=rg34by&goal=0_0_3_0_"
#define FUMEN "https://fumen.zui.jp/?v115@9gF8DeE8EeF8DeG8MeUHYDA0iDCAvhAFoB"

static const char *const links[] = {FIELD, MOVES, PUZZLE, IPS "~19.113346", PON2, FUMEN};

static void check_around_each_link(const char *before, const char *after)
{
    for (int i = 0; i < COUNT_OF(links); i++) {
        char text[512];
        snprintf(text, sizeof text, "%s%s%s", before, links[i], after);
        check_opens_as(text, links[i]);
    }
}

TEST(paste_markup_and_sentences_end_a_link)
{
    static const char *const around[][2] = {
        {"<", "|a1b2 here>"},
        {"[mine](", ")"},
        {"[url=", "]mine[/url]"},
        {"[url]", "[/url]"},
        {"<a href=\"", "\">x1y2</a>"},
        {"&lt;", "&gt;"},
        {"'", "'"},
        {"“", "”"},
        {"`", "`"},
        {"*", "*"},
        {"**", "**good"},
        {"_", "_"},
        {"__", "__"},
        {"~~", "~~"},
        {"||", "||"},
        {"『", "』です"},
        {"（", "）"},
        {"", "。"},
        {"", "？"},
        {"", "."},
        {"", ". Then"},
        {"", "!"},
        {"", ",see"},
        {"", "'s mine"},
        {"", "[2]"},
        {"", " - fine"},
        {"", "#top"},
        {"", "&utm_source=a1b2"},
        {"", " …"},
        {"", "\n\nok"},
        {"", "\n-- \nBob"},
        {"", "\nとても良い"},
        {"", "\nThanks!\nok\nbye"},
        {"", "\n...and so on"},
        {"Use puyop.com/s/ like so: ", ""},
        {"[puyop.com/s/bj…](", ")"},
    };
    for (int i = 0; i < COUNT_OF(around); i++)
        check_around_each_link(around[i][0], around[i][1]);
}

TEST(paste_another_address_ends_a_link)
{
    static const char *const next[] = {
        "\n" MOVES,
        "\r\n> " PUZZLE,
        PON2,
        "," FUMEN,
        "\nv115@vhAAgH",
        "\npuyop.com/s/9",
        "\nwww.puyop.com/s/9",
        "\nttp://example.org/a1b2",
        "\nips.karou.jp/simu/pe.html?9",
        " example.org/a1b2",
    };
    for (int i = 0; i < COUNT_OF(next); i++)
        check_around_each_link("", next[i]);
}

TEST(paste_escapes_are_undone)
{
    static const char *const spellings[] = {
        IPS "bj0sx0\\_c1q1\\_\\_u03",
        IPS "bj0sx0&#95;c1q1&#x5F;&lowbar;u03",
        IPS "bj0sx0&amp;#95;c1q1%5f%255Fu03",
        IPS "bj0sx0\\u005fc1q1%EF%BC%BF＿u03",
        IPS "bj0sx0<em>c1q1</em>_u03",
        IPS "bj\u200B0s\u00ADx0_c1<wbr>q1\uFEFF_&shy;_u\u206003",
        IPS "bj0sx0%5\nFc1q1__u03",
        "／ｓｉｍｕ／ｐｎ．ｈｔｍｌ？ｂｊ０ｓｘ０＿ｃ１ｑ１＿＿ｕ０３",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        check_opens_as(spellings[i], PUZZLE);
    check_opens_as("D115@vhAAgH", "v115@vhAAgH");
    check_opens_as("HTTP://PUYOP.COM/s/bj0sx0", FIELD);
}

TEST(paste_wrapped_link_is_joined)
{
    check_opens_as("puyop.com/s/bj0\nsx0 is mine", FIELD);
    check_opens_as("> puyop.com/s/bj0sx\r\n> 0\r\n", FIELD);
    check_opens_as("puyop.com/s/bj0\n\u3000\u200Bsx0\nThanks", FIELD);
    check_opens_as("puyop.com/s/_1a7\n0", MOVES);
    check_opens_as(IPS "9_01__\n200", IPS "9_01__200");
    check_opens_as(PON2 "\n0", PON2 "0");
    check_opens_as("v115@vhAAgH\nvhAAgH", "v115@vhAAgHvhAAgH");
}

TEST(paste_words_on_the_next_line_are_left_out_when_they_cannot_be_the_link)
{
    check_opens_as(FIELD "\nfine", FIELD);        /* f is no pair of cells */
    check_opens_as(FIELD "\n3 it is", FIELD);     /* blocks would float */
    check_opens_as(MOVES "\n4. another", MOVES);  /* half a move */
    check_opens_as(MOVES "３連鎖", MOVES);        /* full-width text needs no line break */
    check_opens_as(PUZZLE "\nok", PUZZLE);        /* nothing can follow a goal */
    check_opens_as(FUMEN "\n1v1 anyone?", FUMEN); /* no page */
    check_opens_as(IPS "~113346.\n2. more", IPS "~113346");
}

TEST(paste_that_reads_in_two_ways_is_refused)
{
    static const char *const unclear[] = {
        "puyop.com/s/999\nhaha",       "puyop.com/s/999\nI agree", "puyop.com/s/999\nQ9",
        "puyop.com/s/999\n999 points", "puyop.com/s/999ｈａｈａ",  MOVES "\nok",
        PON2 "\n2. another",           "puyop.com/s/bj0 sx0",      "puyop.com/s/bj0\n\nsx0",
        "puyop.com/s/bj0=\nsx0",       "puyop.com/s/bj0<br>sx0",   IPS "bj0sx0_c1q1_ _u03",
    };
    for (int i = 0; i < COUNT_OF(unclear); i++)
        check_refused(unclear[i], LINK_UNCLEAR_END);
}

TEST(paste_that_is_cut_is_refused)
{
    static const char *const cut[] = {
        FIELD "…",
        FIELD "...",
        FIELD ".. see",
        FIELD "[…]",
        FIELD "&hellip;",
        FIELD "・・・",
        "puyop.com/s/bj0\nsx…",
        IPS "9_01_…",
        IPS "9_01__u0...",
        IPS "9_a...",
        IPS "~19...",
        IPS "~19....\nok",
        IPS "~19...46_01__200",
        PON2 "...",
        FUMEN "…",
    };
    for (int i = 0; i < COUNT_OF(cut); i++)
        check_refused(cut[i], LINK_CUT_SHORT);
    check_opens_as(PUZZLE "...", PUZZLE);
    check_opens_as(IPS "9_a.__u0-.", IPS "9_a.__u0-");
}

TEST(paste_with_a_stray_character_is_refused)
{
    static const char *const damaged[] = {
        "puyop.com/s/bj0*sx",  "puyop.com/s/bj0,sx0",
        "puyop.com/s/bj0[sx0", "puyop.com/s/bj0\uFFFDsx",
        "puyop.com/s/bj0ésx",  FIELD "%5",
        FIELD "&#9",           "puyop.com/s/$$",
        IPS "9_01_200",        IPS "9_01**200",
    };
    for (int i = 0; i < COUNT_OF(damaged); i++)
        check_refused(damaged[i], LINK_BAD_CHARACTER);
}

#define ROWS "G.....\nRRYB..\n"

TEST(paste_rows_are_found_in_a_message)
{
    static const char *const messages[] = {
        "Look...\n" ROWS "thanks",
        "どう？\n\n" ROWS "\nok",
        "> > G.....\r\n> > RRYB..\r\n",
        "See:\n```text\n" ROWS "```\nGG",
        "```G.....\nRRYB..```",
        "`G.....`\n`RRYB..`",
        "&gt; G.....<br>&gt; RRYB..",
        "Ｇ．．．．．\nRR\u200BYB..",
        "G.....\n\nRRYB..",
        "100%\n" ROWS,
        "### Mine ...\n" ROWS,
        "this one\ng.....\nrryb..\nthanks",
    };
    for (int i = 0; i < COUNT_OF(messages); i++)
        check_opens_as(messages[i], ROWS);
    check_opens_as("Try this: queue: RG BY\n" ROWS "**Goal:** u02\nbye",
                   "goal: u02\nqueue: RGBY\n" ROWS);
    check_opens_as("Hi\n> hold: T\n> ##....IIII\nbye", "hold: T\n##....IIII");
}

TEST(paste_rows_never_lose_a_damaged_row)
{
    static const struct {
        const char *text;
        LinkFault fault;
    } cases[] = {
        {"Hi\nG....\n" ROWS, LINK_BAD_WIDTH},
        {ROWS "rrggb", LINK_BAD_WIDTH},
        {ROWS "goal: 200\nRRGGB", LINK_BAD_WIDTH},
        {"queue: RG\nBY\nwhat now?\n" ROWS, LINK_UNCLEAR_ROWS},
        {ROWS "queue: RG\n" ROWS, LINK_UNCLEAR_ROWS},
        {"G\n" ROWS, LINK_BAD_WIDTH},
        {ROWS "RRGGBBB\nbye", LINK_BAD_WIDTH},
        {ROWS "RRGGBZ", LINK_BAD_CELL},
        {ROWS "RRGGB…", LINK_BAD_CELL},
        {ROWS "R R G G B B", LINK_BAD_CELL},
        {ROWS "RRGGBB <- this row", LINK_BAD_CELL},
        {"Look: G.....\n" ROWS, LINK_BAD_CELL},
        {"```G..?..\n" ROWS "```", LINK_BAD_CELL},
        {"IIII......\nXXXX__XXXX", LINK_BAD_CELL},
        {ROWS "and then\n" ROWS, LINK_UNCLEAR_ROWS},
        {ROWS "\n" ROWS, LINK_UNCLEAR_ROWS},
        {"```\n" ROWS "```\n```\n" ROWS "```", LINK_UNCLEAR_ROWS},
        {ROWS "cowboy", LINK_UNCLEAR_ROWS},
        {"queue: RG\nqueue: BY\n" ROWS, LINK_UNCLEAR_ROWS},
        {"That is\nwwwwww", LINK_NOT_FOUND},
        {"Well\n......\nno", LINK_NOT_FOUND},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_refused(cases[i].text, cases[i].fault);
}
