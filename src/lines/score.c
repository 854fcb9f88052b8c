#include "otoshimono/lines_score.h"

static bool is_difficult(const LineClear *clear)
{
    return clear->lines == 4 || clear->spin != SPIN_NONE;
}

void streak_judge(Streak *streak, LineClear *clear, AttackTable table)
{
    if (clear->lines == 0) {
        streak->clears = 0;
        return;
    }
    const bool goes_on = is_difficult(clear) || (clear->perfect && table == ATTACKS_LEAGUE);
    clear->combo = streak->clears;
    clear->ended_count = goes_on ? 0 : streak_back_to_back(*streak);
    *streak = (Streak){streak->clears + 1, goes_on ? streak->difficult + 1 : 0};
    clear->back_to_back = streak_back_to_back(*streak);
}

int clear_points(const LineClear *clear)
{
    static const int points[][5] = {
        [SPIN_NONE] = {0, 100, 300, 500, 800},
        [SPIN_MINI] = {100, 200, 400, 800, 1600},
        [SPIN_FULL] = {400, 800, 1200, 1600},
    };
    static const int perfect_points[] = {0, 800, 1200, 1800, 2000};
    int total = points[clear->spin][clear->lines];
    if (clear->back_to_back)
        total += total / 2;
    if (clear->perfect)
        total += clear->back_to_back && clear->lines == 4 ? 3200 : perfect_points[clear->lines];
    return total + 50 * clear->combo;
}

/* It includes the line that back-to-back adds. */
static int base_attack(const LineClear *clear)
{
    static const uint8_t plain[] = {0, 0, 1, 2, 4};
    return (clear->spin == SPIN_FULL ? 2 * clear->lines : plain[clear->lines]) +
           (clear->back_to_back > 0);
}

/* Takes thousandths of a line, and rounds down to whole lines. */
static int multiplied(int64_t thousandths, int permille)
{
    const int64_t lines = thousandths * permille / PERMILLE / PERMILLE;
    return lines < GARBAGE_LARGEST_BATCH ? (int)lines : GARBAGE_LARGEST_BATCH;
}

static ClearAttack standard_attack(const LineClear *clear, int permille)
{
    enum { ALL_CLEAR_LINES = 10 }; /* in place of the clear's usual attack */
    static const uint8_t by_combo[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    const int lines = clear->perfect ? ALL_CLEAR_LINES
                                     : base_attack(clear) +
                                           by_combo[min_int(clear->combo, COUNT_OF(by_combo) - 1)];
    return (ClearAttack){.own = multiplied((int64_t)lines * PERMILLE, permille)};
}

static ClearAttack league_attack(const LineClear *clear, int permille)
{
    enum { ALL_CLEAR_THOUSANDTHS = 5000, COMBO_STEP = 250 };
    /* 1000 ln(1 + 1.25 combo) from a combo of 2, so that a run of singles sends something too. */
    static const uint16_t least_by_combo[] = {
        0,    0,    1252, 1558, 1791, 1981, 2140, 2277, 2397, 2505, 2602, 2691, 2772, 2847, 2917,
        2983, 3044, 3102, 3157, 3208, 3258, 3305, 3349, 3392, 3433, 3473, 3511, 3548, 3583, 3617,
        3650, 3682, 3713, 3743, 3772, 3801, 3828, 3855, 3881, 3907, 3931, 3956, 3979, 4002};
    const int thousandths =
        max_int(base_attack(clear) * (PERMILLE + COMBO_STEP * clear->combo),
                least_by_combo[min_int(clear->combo, COUNT_OF(least_by_combo) - 1)]);
    return (ClearAttack){surge_lines(clear->ended_count, ATTACKS_LEAGUE, permille),
                         multiplied(thousandths, permille) +
                             (clear->has_garbage && is_difficult(clear)),
                         clear->perfect ? multiplied(ALL_CLEAR_THOUSANDTHS, permille) : 0};
}

ClearAttack clear_attack(const LineClear *clear, AttackTable table, int permille)
{
    return table == ATTACKS_LEAGUE ? league_attack(clear, permille)
                                   : standard_attack(clear, permille);
}

int surge_lines(int back_to_back, AttackTable table, int permille)
{
    const bool is_charged = table == ATTACKS_LEAGUE && back_to_back >= LEAST_SURGE;
    return is_charged ? multiplied((int64_t)back_to_back * PERMILLE, permille) : 0;
}

/* (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, down to 20 rows in a sixtieth of a second. */
int level_row_microseconds(int level)
{
    static const int by_level[] = {1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                   134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                   7059,    4264,   2520,   1457,   833};
    return by_level[clamp_int(level, 1, COUNT_OF(by_level)) - 1];
}
