/* base: exact scores. One step of a Holy Night chain can reach 106 digits; 512 bits hold 154. */
#pragma once

#include "otoshimono/common.h"

enum { SCORE_LIMBS = 16, SCORE_MOST_DIGITS = 155 };

typedef struct {
    uint32_t limbs[SCORE_LIMBS]; /* least significant first */
} Score;

/* A score spelled out, in UTF-8. It is returned by value, so score_digits(&s).text may be passed
 * straight to a function. */
typedef struct {
    char text[SCORE_MOST_DIGITS * 4 / 3 + 2];
} ScoreText;

Score score_of(uint32_t points);
Score score_power(uint32_t base, int exponent);
void score_add(Score *total, Score points);

/* Negative, zero or positive, as strcmp. */
int score_compare(const Score *a, const Score *b);

/* For graphs only: rules never use floating point. */
double score_approximate(const Score *score);

ScoreText score_digits(const Score *score);  /* 64000000 */
ScoreText score_grouped(const Score *score); /* 64,000,000 */

/* Grouped to twelve digits, then 1.23e45. It cuts digits off, and never rounds up. */
ScoreText score_short(const Score *score);
