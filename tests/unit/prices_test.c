/* The prices between games are tuned by matches, so these tests fix how they act and not what they
 * are. */
#include "support/trial.h"

static Price price_in(GameId own, GameId target, Settings settings)
{
    return trial_versus(own, target, settings).match.plays[0].attacker.price;
}

TEST(holy_night_tsu_and_standard_lines_all_pay_the_usual_price_against_each_other)
{
    for (GameId own = GAME_HOLY_NIGHT; own <= GAME_LINES; own++) {
        for (GameId target = GAME_HOLY_NIGHT; target <= GAME_LINES; target++) {
            const Price price = price_in(own, target, DEFAULTS);
            CHECK(price_at(price, 95999) == 70 && price_at(price, 96000) == 52);
        }
    }
}

TEST(against_fever_margin_time_begins_for_both_sides_at_once_and_no_block_is_ever_free)
{
    for (GameId other = 0; other < GAME_COUNT; other++) {
        const Price prices[] = {price_in(GAME_FEVER, other, DEFAULTS),
                                price_in(other, GAME_FEVER, DEFAULTS)};
        for (int i = 0; i < COUNT_OF(prices); i++) {
            CHECK_EQUAL(price_at(prices[i], 191999), prices[i].points);
            CHECK_EQUAL(price_at(prices[i], 208000), prices[i].points / 2);
            CHECK(price_at(prices[i], 3600000) >= 1);
        }
    }
}

TEST(a_chain_is_paid_for_at_the_price_against_its_target)
{
    Trial t = trial_versus(GAME_TSU, GAME_FEVER, DEFAULTS);
    const int price = own_play(&t)->attacker.price.points;
    CHECK(price != USUAL_POINTS_PER_BLOCK);
    arrange_chains(&t, "///RRRG/GGGB/BBB", "RY");
    drop_and_wait(&t);
    CHECK_EQUAL(t.match.router.sent[0], 1000 / price);
}

TEST(a_step_of_fever_makes_an_offset_whatever_a_block_costs)
{
    Trial t = trial_versus(GAME_FEVER, GAME_HOLY_NIGHT, DEFAULTS);
    own_play(&t)->attacker.price.points = 1000;
    garbage_add(own_incoming(&t), 5, 0);
    arrange_chains(&t, "Y//RRR", "RB");
    drop_and_wait(&t);
    CHECK(own_chains(&t)->fever.lamps == 1 && own_queued(&t) == 4);
    CHECK_EQUAL(own_play(&t)->attacker.points, 0);
}
