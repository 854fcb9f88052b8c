#include "otoshimono/prices.h"

#include "otoshimono/setup.h"

enum { MARGIN_STEP_MS = 16000, LISTED_PRICES = 13 };

static const struct {
    Millis margin_begins;
    uint8_t points[LISTED_PRICES]; /* before margin time, and then at each of its steps */
} lists[PRICE_LISTS] = {
    [PRICES_TSU] = {96000, {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1}},
    [PRICES_FEVER] = {192000, {120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1}},
};

/* Lines under League's attack table is priced as a game of its own. */
enum { LEAGUE = GAME_COUNT };

/* The pairings that do not pay their games' own prices. They were set by matches between CPUs under
 * the default rules. */
static const struct {
    int games[2], points[2];
    PriceList list;
} pairings[] = {
    {{GAME_FEVER, GAME_HOLY_NIGHT}, {240, 35}, PRICES_FEVER},
    {{GAME_FEVER, GAME_TSU}, {100, 80}, PRICES_FEVER},
    {{GAME_FEVER, GAME_LINES}, {100, 70}, PRICES_FEVER},
    {{GAME_FEVER, LEAGUE}, {100, 70}, PRICES_FEVER},
};

static int priced_game(const Side *side)
{
    const bool is_league =
        side->game == GAME_LINES && side->values[SETTING_ATTACK_TABLE] == ATTACKS_LEAGUE;
    return is_league ? LEAGUE : (int)side->game;
}

Price price_of_game(GameId game)
{
    return (Price){lists[games[game].prices].points[0], games[game].prices};
}

Price price_against(const Side *own, const Side *target)
{
    for (int i = 0; i < COUNT_OF(pairings); i++)
        for (int k = 0; k < 2; k++)
            if (pairings[i].games[k] == priced_game(own) &&
                pairings[i].games[1 - k] == priced_game(target))
                return (Price){pairings[i].points[k], pairings[i].list};
    return price_of_game(own->game);
}

int price_at(Price price, Millis round_time)
{
    const uint8_t *const listed = lists[price.list].points;
    const Millis in_margin = round_time - lists[price.list].margin_begins;
    const int step = in_margin < 0 ? 0 : min_int(1 + in_margin / MARGIN_STEP_MS, LISTED_PRICES - 1);
    return max_int(price.points * listed[step] / listed[0], 1);
}
