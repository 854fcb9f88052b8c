#include "support/check.h"
#include "support/pasting.h"

#include <stdio.h>

#define SITE "https://24ik.github.io/pon2/"
#define PON2 SITE "stable/studio/?"
#define IPS "https://ishikawapuyo.net/simu/pn.html?"

TEST(pon2_holds_what_ips_holds)
{
    static const char *const same[][2] = {
        {PON2 "mode=0&field=0_&steps&goal=_", IPS},
        {PON2 "field=&steps=&goal=", IPS},
        {PON2 "field=0_g.rbypo.&steps=", IPS "gbBM"},
        {PON2 "field=0_h.....rgbypo&steps=pr", IPS "~9.123456_81"},
        {PON2 "field=0_&steps=rg1Nrg56rg6Srg21rg", IPS "_c0ckcycCc1"},
        {PON2 "field=0_&steps=o2_1_1_1_1_2orr", IPS "_mx01"},
        {SITE "1.2/studio/index.html?goal=_0&amp;steps=rr&amp;field=0_rr&amp;from=chat",
         IPS "9_01__200"},
    };
    for (int i = 0; i < COUNT_OF(same); i++)
        check_opens_as(same[i][0], same[i][1]);
}

static void check_goal(const char *start, const char *goal, const char *code)
{
    char link[256], ips[256];
    snprintf(link, sizeof link, "%s%s", start, goal);
    snprintf(ips, sizeof ips, IPS "9_01__%s", code);
    check_opens_as(link, ips);
}

TEST(pon2_goals_keep_their_meaning)
{
    static const char *const goals[][2] = {
        {"_1", "260"},       {"_2", "270"},        {"_3", "210"},        {"_7", "250"},
        {"0_0_3_0_", "u03"}, {"0_0_12_1_", "v0c"}, {"0_0_4_0_1", "w64"}, {"0_5_4_1_4", "x24"},
        {"1_0_2_0_", "E02"}, {"2_3_63_1_", "H1-"}, {"3_2_2_0_", "I72"},  {"4_6_9_1_", "R49"},
        {"5_0_3_0_", "a03"}, {"6_1_10_1_", "d6a"},
    };
    for (int i = 0; i < COUNT_OF(goals); i++)
        check_goal(PON2 "field=0_rr&steps=rr&goal=", goals[i][0], goals[i][1]);
}

TEST(pon2_older_links_keep_their_meaning)
{
    check_goal(SITE "0.27/studio/?field=0_rr&steps=rr&goal=", "_1", "210");
    check_goal(PON2 "field=t_rr&steps=rr&goal=", "2_6_5_1_", "H65");
    check_goal(PON2 "mode=vp&field=t_rr&steps=rr&goal=", "0_3_", "230");
    check_goal(PON2 "field=t_rr&steps=rr&goal=", "6__9", "v09");
    check_goal(PON2 "field=t_rr&steps=rr&goal=", "16_2_7", "R27");
    check_goal(SITE "?editor&kind=n&mode=e&field=t-rr&pairs=rr",
               "&req-kind=7&req-color=4&req-number=2", "w42");
    check_opens_as(SITE "playground/index.html?field=t-&pairs=rgrg&positions=..43", IPS "_c1cG");
}

TEST(pon2_names_what_it_cannot_hold)
{
    static const struct {
        const char *text;
        LinkFault fault;
    } cases[] = {
        {PON2 "field=1_rr&steps=rr", LINK_SPINNER_RULE},
        {PON2 "field=2_rr&steps=rr", LINK_CROSS_SPINNER_RULE},
        {PON2 "field=3_r~r&steps=rr", LINK_WATER_RULE},
        {PON2 "field=w-r~r&pairs=rr", LINK_WATER_RULE},
        {PON2 "field=4_rr&steps=rr", LINK_UNKNOWN_RULE},
        {PON2 "field=0_&steps=h1_0_0_0_0_0h", LINK_KATA_DROP},
        {PON2 "field=0_&steps=rrRrr", LINK_FIELD_TURN},
        {PON2 "field=0_&steps=rr&goal=1_0_2_0_0", LINK_DOUBLE_GOAL},
        {PON2 "field=0_&steps=rr&goal=6_0_64_0_", LINK_GOAL_TOO_BIG},
        {PON2 "field=0_&steps=rr&goal=7_0_1_0_", LINK_BAD_GOAL},
        {PON2 "field=0_&steps=rr&goal=_8", LINK_BAD_GOAL},
        {PON2 "field=0_&steps=rr&goal=_12", LINK_BAD_GOAL},
        {PON2 "field=0_rx&steps=rr", LINK_BAD_CELL},
        {PON2 "field=0_&steps=ro", LINK_BAD_MOVE},
        {PON2 "field=0_&steps=rr13", LINK_BAD_MOVE},
        {PON2 "field=0_&steps=rr67", LINK_BAD_MOVE},
        {PON2 "field=0_&steps=o256_0_0_0_0_0o", LINK_BAD_MOVE},
        {PON2 "field=0_rr", LINK_CUT_SHORT},
        {PON2 "field=0_&steps=rrg", LINK_CUT_SHORT},
        {PON2 "field=0_&steps=rr&goal=0_0_3", LINK_CUT_SHORT},
        {PON2 "field=0_&steps=rr&gaol=_0", LINK_BAD_CHARACTER},
        {PON2 "field=0_&steps=rr&steps=gg", LINK_BAD_CHARACTER},
        {PON2 "steps=rr&field=0_rr.", LINK_UNCLEAR_END},
        {SITE "stable/grimoire/", LINK_NOT_FOUND},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_refused(cases[i].text, cases[i].fault);
}
