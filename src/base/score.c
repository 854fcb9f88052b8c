#include "otoshimono/score.h"

#include <stdio.h>
#include <string.h>

enum { MOST_UNABBREVIATED_DIGITS = 12 };

Score score_of(uint32_t points)
{
    return (Score){{points}};
}

Score score_power(uint32_t base, int exponent)
{
    Score product = score_of(1);
    for (int n = 0; n < exponent; n++) {
        uint64_t carry = 0;
        for (int i = 0; i < SCORE_LIMBS; i++) {
            carry += (uint64_t)product.limbs[i] * base;
            product.limbs[i] = (uint32_t)carry;
            carry >>= 32;
        }
    }
    return product;
}

void score_add(Score *total, Score points)
{
    uint64_t carry = 0;
    for (int i = 0; i < SCORE_LIMBS; i++) {
        carry += (uint64_t)total->limbs[i] + points.limbs[i];
        total->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
}

int score_compare(const Score *a, const Score *b)
{
    for (int i = SCORE_LIMBS - 1; i >= 0; i--)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

double score_approximate(const Score *score)
{
    double value = 0;
    for (int i = SCORE_LIMBS - 1; i >= 0; i--)
        value = value * 0x1p32 + score->limbs[i];
    return value;
}

static int take_last_digit(Score *score)
{
    uint64_t remainder = 0;
    for (int i = SCORE_LIMBS - 1; i >= 0; i--) {
        remainder = remainder << 32 | score->limbs[i];
        score->limbs[i] = (uint32_t)(remainder / 10);
        remainder %= 10;
    }
    return (int)remainder;
}

static ScoreText spell(Score rest, bool grouped)
{
    const Score zero = {0};
    ScoreText out = {0};
    char *const end = &out.text[sizeof out.text - 1];
    char *first = end;
    for (int digits = 0; digits == 0 || score_compare(&rest, &zero) != 0; digits++) {
        if (grouped && digits > 0 && digits % 3 == 0)
            *--first = ',';
        *--first = (char)('0' + take_last_digit(&rest));
    }
    memmove(out.text, first, (size_t)(end - first) + 1);
    return out;
}

ScoreText score_digits(const Score *score)
{
    return spell(*score, false);
}

ScoreText score_grouped(const Score *score)
{
    return spell(*score, true);
}

static ScoreText with_exponent(const char *digits)
{
    ScoreText out;
    snprintf(out.text, sizeof out.text, "%c.%.2se%d", digits[0], digits + 1,
             (int)strlen(digits) - 1);
    return out;
}

ScoreText score_short(const Score *score)
{
    const ScoreText digits = score_digits(score);
    return strlen(digits.text) > MOST_UNABBREVIATED_DIGITS ? with_exponent(digits.text)
                                                           : score_grouped(score);
}
