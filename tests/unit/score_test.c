#include "otoshimono/score.h"
#include "support/check.h"

#include <string.h>

static Score score_from(const char *digits)
{
    Score score = {0};
    for (; *digits; digits++) {
        const Score so_far = score;
        for (int i = 1; i < 10; i++)
            score_add(&score, so_far);
        score_add(&score, score_of((uint32_t)(*digits - '0')));
    }
    return score;
}

TEST(powers_are_exact_far_beyond_64_bits)
{
    const Score score = score_power(7800, 19), longest = score_power(200, 39);
    CHECK_TEXT(score_digits(&score).text,
               "89083536805925065975392862635766579200000000000000000000000000000000000000");
    CHECK_TEXT(score_digits(&longest).text, "549755813888000000000000000000000000000000000000000000"
                                            "000000000000000000000000000000000000");
}

TEST(the_largest_score_can_be_spelled_in_every_form)
{
    Score score;
    memset(&score, 0xFF, sizeof score);
    CHECK_EQUAL(strlen(score_digits(&score).text), 155);
    CHECK_EQUAL(strlen(score_grouped(&score).text), 155 + 51);
    CHECK_TEXT(score_short(&score).text, "1.34e154");
    CHECK(score_approximate(&score) > 1.34e154 && score_approximate(&score) < 1.35e154);
}

TEST(scores_compare_by_their_highest_part)
{
    const Score low = score_from("4294967295"), high = score_from("4294967296");
    CHECK(score_compare(&low, &high) < 0 && score_compare(&high, &low) > 0);
    CHECK_EQUAL(score_compare(&high, &high), 0);
}

TEST(short_scores_are_cut_off_and_never_rounded_up)
{
    static const char *const cases[][2] = {
        {"0", "0"},
        {"9999", "9,999"},
        {"10000", "10,000"},
        {"64160400", "64,160,400"},
        {"100000001", "100,000,001"},
        {"25664160400", "25,664,160,400"},
        {"999999999999", "999,999,999,999"},
        {"1000000000000", "1.00e12"},
        {"19990001000000000", "1.99e16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Score score = score_from(cases[i][0]);
        CHECK_TEXT(score_digits(&score).text, cases[i][0]);
        CHECK_TEXT(score_short(&score).text, cases[i][1]);
    }
}
