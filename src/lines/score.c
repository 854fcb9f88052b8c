#include "otoshimono/lines_score.h"

LineClear streak_judge(Streak *streak, int lines, Spin spin, bool perfect)
{
    if (lines == 0) {
        streak->clears = 0;
        return (LineClear){.spin = spin};
    }
    const bool difficult = lines == 4 || spin != SPIN_NONE;
    const LineClear clear = {lines, spin, perfect, difficult && streak->difficult, streak->clears};
    *streak = (Streak){streak->clears + 1, difficult};
    return clear;
}

int clear_points(const LineClear *clear)
{
    static const int points[][5] = {
        [SPIN_NONE] = {0, 100, 300, 500, 800},
        [SPIN_MINI] = {100, 200, 400},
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

typedef struct {
    uint8_t by_spin_and_lines[SPIN_FULL + 1][5];
    uint8_t by_combo[12]; /* longer combos use the last entry */
    uint8_t back_to_back;
    uint8_t perfect; /* a perfect clear sends this and nothing more */
} AttackData;

static const AttackData attack_tables[ATTACK_TABLES] = {
    [ATTACKS_STANDARD] = {.by_spin_and_lines = {[SPIN_NONE] = {0, 0, 1, 2, 4},
                                                [SPIN_MINI] = {0, 0, 1, 2, 4},
                                                [SPIN_FULL] = {0, 2, 4, 6, 8}},
                          .by_combo = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5},
                          .back_to_back = 1,
                          .perfect = 10},
};

int clear_attack(const LineClear *clear, AttackTable table)
{
    const AttackData *const data = &attack_tables[table];
    if (clear->perfect)
        return data->perfect;
    return data->by_spin_and_lines[clear->spin][clear->lines] +
           clear->back_to_back * data->back_to_back +
           data->by_combo[min_int(clear->combo, COUNT_OF(data->by_combo) - 1)];
}

/* (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, down to 20 rows in a sixtieth of a second. */
int level_row_microseconds(int level)
{
    static const int by_level[] = {1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                   134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                   7059,    4264,   2520,   1457,   833};
    return by_level[clamp_int(level, 1, COUNT_OF(by_level)) - 1];
}
