#include "pairing_speed.h"

#include "otoshimono/prices.h"
#include "otoshimono/router.h"

/* Set by matches between CPUs, after the prices. */
static const struct {
    int game, opponent;
    uint8_t percent[CPU_LEVELS];
} speeds[] = {
    {GAME_HOLY_NIGHT, GAME_FEVER, {100, 210, 135, 100, 45}},
    {GAME_TSU, GAME_FEVER, {100, 100, 118, 100, 74}},
    {GAME_LINES, GAME_FEVER, {125, 122, 100, 103, 112}},
    {PRICED_AS_LEAGUE, GAME_FEVER, {210, 130, 100, 98, 92}},
    {PRICED_AS_LEAGUE, GAME_HOLY_NIGHT, {85, 118, 90, 85, 90}},
    {PRICED_AS_LEAGUE, GAME_TSU, {150, 110, 96, 98, 94}},
};

int pairing_speed_percent(const Setup *setup, int side, int level)
{
    const int opponent = router_next_target(setup, side, (1U << setup->side_count) - 1, side);
    for (int i = 0; opponent != side && i < COUNT_OF(speeds); i++)
        if (speeds[i].game == priced_game(&setup->sides[side]) &&
            speeds[i].opponent == priced_game(&setup->sides[opponent]))
            return speeds[i].percent[level - 1];
    return 100;
}
