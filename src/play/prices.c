#include "otoshimono/prices.h"

#include "otoshimono/presets.h"
#include "otoshimono/setup.h"

enum { MARGIN_STEP_MS = 16000, LISTED_PRICES = 13 };

static const struct {
    Millis margin_begins;
    uint8_t points[LISTED_PRICES]; /* before margin time, and then at each of its steps */
} lists[PRICE_LISTS] = {
    [PRICES_TSU] = {96000, {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1}},
    [PRICES_FEVER] = {192000, {120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1}},
};

/* The pairings in which a game does not pay its own price. They were set by matches between CPUs
 * under the default rules. */
static const struct {
    int game, target, points;
} special_prices[] = {
    /* Six colours make for short chains. */
    {GAME_HOLY_NIGHT, GAME_FEVER, 30},
    {GAME_HOLY_NIGHT, PRICED_AS_LEAGUE, 30},
    /* Fever's long chains score less, and could not answer Tsu's. */
    {GAME_TSU, GAME_FEVER, 80},
    /* Fever offsets a steady trickle of garbage, and fills its gauge by that. */
    {GAME_LINES, GAME_FEVER, 55},
    {PRICED_AS_LEAGUE, GAME_FEVER, 47},
    /* With six colours, the same trickle leaves no time to build. */
    {PRICED_AS_LEAGUE, GAME_HOLY_NIGHT, 140},
};

int priced_game(const Side *side)
{
    return side_plays_league(side) ? PRICED_AS_LEAGUE : (int)side->game;
}

Price price_of_game(GameId game)
{
    return (Price){lists[games[game].prices].points[0], games[game].prices};
}

Price price_against(const Side *own, const Side *target)
{
    Price price = price_of_game(own->game);
    /* Lines follows the margin time of the chain game that it attacks. */
    if (games[own->game].garbage == GARBAGE_IN_LINES)
        price.list = games[target->game].prices;
    for (int i = 0; i < COUNT_OF(special_prices); i++)
        if (special_prices[i].game == priced_game(own) &&
            special_prices[i].target == priced_game(target))
            price.points = special_prices[i].points;
    return price;
}

int price_at(Price price, Millis round_time)
{
    const uint8_t *const listed = lists[price.list].points;
    const Millis in_margin = round_time - lists[price.list].margin_begins;
    const int step = in_margin < 0 ? 0 : min_int(1 + in_margin / MARGIN_STEP_MS, LISTED_PRICES - 1);
    return max_int(price.points * listed[step] / listed[0], 1);
}
