/* The prices between games are tuned by matches, so these tests fix how they act and not what they
 * are. */
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"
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

TEST(a_chain_game_keeps_its_own_margin_time_and_lines_follows_its_target)
{
    for (GameId own = 0; own < GAME_COUNT; own++) {
        const Price price = price_in(own, GAME_FEVER, DEFAULTS);
        const Millis margin = own == GAME_FEVER || own == GAME_LINES ? 192000 : 96000;
        CHECK_EQUAL(price_at(price, margin - 1), price.points);
        CHECK_EQUAL(price_at(price, margin + 16000), price.points / 2);
        CHECK_EQUAL(price_at(price, 3600000), 1);
    }
}

TEST(fever_pays_its_own_price_against_every_game)
{
    for (GameId target = 0; target < GAME_COUNT; target++)
        CHECK_EQUAL(price_in(GAME_FEVER, target, DEFAULTS).points, 120);
}

TEST(a_chain_is_paid_for_at_the_price_against_its_target)
{
    Trial t = trial_versus(GAME_HOLY_NIGHT, GAME_FEVER, DEFAULTS);
    const int price = own_play(&t)->attacker.price.points;
    CHECK(price < USUAL_POINTS_PER_BLOCK);
    arrange_chains(&t, "///RRRG/GGGB/BBB", "RY");
    drop_and_wait(&t);
    CHECK_EQUAL(t.match.router.sent[0], 1000 / price);
}

TEST(league_sends_holy_night_fewer_blocks_than_standard_lines_does_but_never_none)
{
    Settings settings = DEFAULTS;
    preset_apply(PRESET_LEAGUE, settings.values);
    const Price league = price_in(GAME_LINES, GAME_HOLY_NIGHT, settings);
    const Price standard = price_in(GAME_LINES, GAME_HOLY_NIGHT, DEFAULTS);
    CHECK(attack_blocks_for_gauge(10, league, 0) < attack_blocks_for_gauge(10, standard, 0));
    CHECK(attack_blocks_for_gauge(1, league, 0) == 1 && attack_blocks_for_gauge(0, league, 0) == 0);
}

TEST(the_price_changes_with_the_target)
{
    const Settings settings =
        WITH({SETTING_LINEUP, LINEUP_1_V_1_V_1}, {side_setting(0, SIDE_GAME), GAME_HOLY_NIGHT},
             {side_setting(1, SIDE_GAME), GAME_FEVER}, {side_setting(2, SIDE_GAME), GAME_TSU});
    Trial t = trial_of(setup_versus(&settings, 1));
    CHECK(own_play(&t)->attacker.price.points < USUAL_POINTS_PER_BLOCK);
    arrange_chains(&t, "///RRRG/GGGB/BBB", "RY");
    drop_and_wait(&t);
    CHECK_EQUAL(own_play(&t)->attacker.price.points, USUAL_POINTS_PER_BLOCK);
}
