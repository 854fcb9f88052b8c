/* What a step of a chain is worth. */
#include "otoshimono/chain_field.h"

enum { LARGEST_GROUP_BONUS_SIZE = 11 };

/* The multiplier for each step of a chain. Later steps use the last entry of a row. */
static const int16_t tsu_powers[] = {0,   8,   16,  32,  64,  96,  128, 160, 192, 224, 256, 288,
                                     320, 352, 384, 416, 448, 480, 512, 544, 576, 608, 640, 672,
                                     704, 736, 768, 800, 832, 864, 896, 928, 960, 992, 999};

/* clang-format off */
static const int16_t fever_powers[CHAIN_POWERS][19] = {
    [CHAIN_POWER_BALANCED] =
        {4, 12, 24, 32, 48, 96, 160, 240, 320, 400, 500, 600, 700, 800, 900, 999, 999, 999, 999},
    [CHAIN_POWER_PAIRS] =
        {4, 12, 24, 33, 50, 101, 169, 254, 341, 428, 538, 648, 763, 876, 990, 999, 999, 999, 999},
    [CHAIN_POWER_BUILDER] =
        {4, 11, 23, 33, 51, 110, 188, 288, 392, 500, 638, 780, 945, 999, 999, 999, 999, 999, 999},
    [CHAIN_POWER_RUSHER] =
        {4, 11, 22, 29, 43, 86, 144, 216, 288, 360, 450, 540, 630, 720, 810, 900, 990, 999, 999},
    [CHAIN_POWER_BALANCED_FEVER] =
        {4, 10, 18, 22, 30, 48, 80, 120, 160, 240, 280, 288, 342, 400, 440, 480, 520, 560, 600},
    [CHAIN_POWER_MILD_FEVER] =
        {4, 9, 16, 20, 27, 43, 72, 108, 144, 216, 252, 259, 308, 360, 396, 432, 468, 504, 540},
    [CHAIN_POWER_RUSHER_FEVER] =
        {4, 11, 20, 25, 34, 55, 92, 139, 186, 281, 329, 339, 405, 476, 526, 576, 624, 672, 720},
};
/* clang-format on */

int power_of_step(ChainPower power, int step)
{
    if (power == CHAIN_POWER_TSU)
        return tsu_powers[min_int(step, COUNT_OF(tsu_powers)) - 1];
    return fever_powers[power][min_int(step, COUNT_OF(*fever_powers)) - 1];
}

int power_of_group(ChainPower power, int size)
{
    static const uint8_t tsu[] = {0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10};
    static const uint8_t fever[] = {0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 8};
    return (power == CHAIN_POWER_TSU ? tsu : fever)[min_int(size, LARGEST_GROUP_BONUS_SIZE)];
}

int power_of_colours(ChainPower power, int colours)
{
    return colours < 2 ? 0 : (power == CHAIN_POWER_TSU ? 3 : 2) << (colours - 2);
}

int pop_tournament_points(const Pop *pop, int step)
{
    const int bonus = power_of_step(pop->power, step) + power_of_colours(pop->power, pop->colours) +
                      pop->group_bonus;
    return tournament_points(pop->blocks, bonus);
}

Score pop_score(const Pop *pop, int step, Scoring scoring)
{
    return scoring == SCORING_POWERS ? score_power(100 * (uint32_t)pop->blocks, step)
                                     : score_of((uint32_t)pop_tournament_points(pop, step));
}
