/* Fever in the studio, as a player reaches it. */
#include "support/win32/inside.h"

static const ChainGame *practised_game(void)
{
    return &practised_play()->engine.chains;
}

static App *open_seed_drill(void)
{
    App *const app = inside_open_steady();
    inside_show(app);
    commands_run(app, IDM_STUDIO);
    inside_choose(app, L"Seeds");
    return app;
}

TEST(the_seed_drill_is_hinted_to_its_end_and_undone)
{
    App *const app = open_seed_drill();
    const Field first = practised_game()->field;
    CHECK(inside_says(app, L"5 Steps"));
    for (int moves = 0; practice_seed_outcome(practice_screen()->practice).steps == 0; moves++) {
        CHECK(moves < 20);
        advice_hint(app->screen, 0);
        CHECK(plan_play_move(&practice_screen()->advice.plan, practice_screen()->practice));
        inside_pass_time(app, 12000);
    }
    CHECK(inside_says(app, L"Here is the next"));
    while (practised_play()->stats.pieces > 0)
        inside_shortcut(app, 'Z');
    CHECK(memcmp(&first, &practised_game()->field, sizeof first) == 0);
}

TEST(the_seed_drill_goes_through_every_length_and_round_again)
{
    App *const app = open_seed_drill();
    for (int steps = 6; steps <= SEED_CHAIN_MOST_STEPS; steps++) {
        inside_choose(app, L" Steps");
        CHECK_EQUAL(chain_in_reach(practised_game()).steps, steps);
    }
    inside_choose(app, L"15 Steps");
    CHECK_EQUAL(chain_in_reach(practised_game()).steps, SEED_CHAIN_LEAST_STEPS);
}
