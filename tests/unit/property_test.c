#include "support/random_game.h"
#include "support/trial.h"

TEST(random_games_keep_the_invariants_and_replay_to_the_same_state)
{
    for (uint32_t seed = 0; seed < 150; seed++) {
        const char *const fault = random_game_fault(seed);
        if (fault)
            FAIL("seed %d: %s", (int)seed, fault);
    }
}

TEST(random_matches_go_through_whole_fevers)
{
    int fevers_ended = 0;
    for (uint32_t seed = 0; fevers_ended < 3; seed++) {
        const Setup setup = random_setup(seed);
        CHECK(seed < 2000);
        if (setup.mode != MODE_VERSUS || setup.sides[0].game != GAME_FEVER)
            continue;
        Audit audit = {0};
        Match match;
        Replay replay = random_play(&setup, 300, 70, &match, &audit);
        replay_free(&replay);
        CHECK(!audit.fault);
        fevers_ended += match.plays[0].stats.fevers > match.plays[0].engine.chains.fever.is_on;
    }
}

TEST(ticks_of_one_millisecond_give_the_state_that_one_long_tick_does)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        Trial fine = trial_of(random_setup(seed));
        press(&fine, seed % 2 ? BUTTON_LEFT : BUTTON_SOFT_DROP);
        Trial coarse = fine;
        for (int i = 0; i < 8000; i++)
            wait_ms(&fine, 1);
        wait_ms(&coarse, 8000);
        CHECK(matches_agree(&fine.match, &coarse.match));
    }
}

static void check_pieces_keep_coming(const Setup *setup, ButtonSet held)
{
    Audit audit = {0};
    Match match;
    match_start(&match, setup, audit_observer(&audit));
    for (Button button = 0; button != BUTTON_COUNT; button++)
        match_input(&match, (Input){0, 0, button, .down = buttons_have(held, button)},
                    audit_observer(&audit));
    int placed = 0;
    for (Millis until = 60000; until <= 180000 && match.ending == ENDING_NONE; until += 60000) {
        match_advance(&match, until, audit_observer(&audit));
        audit_state(&audit, &match);
        audit_require(&audit, match.plays[0].stats.pieces > placed || match.ending != ENDING_NONE,
                      "a minute passed with no piece placed");
        placed = match.plays[0].stats.pieces;
    }
    audit_require(&audit, placed > 0, "it ended before a piece was placed");
    if (audit.fault)
        FAIL("%s, corner %d: %s", game_names[setup->sides[0].game], (int)setup->seed, audit.fault);
}

/* Bit n of a corner puts the nth setting of the list at its highest. */
static void check_corners(GameId game, SettingList list)
{
    for (uint32_t corner = 0; corner < 1U << list.count; corner++) {
        Settings settings = settings_default();
        for (int n = 0; n < list.count; n++) {
            const SettingId id = list.ids[n];
            settings.values[id] = corner >> n & 1 ? setting_info(id)->high : setting_info(id)->low;
        }
        const Setup setup = setup_solo(&settings, game, default_mode(game), corner);
        check_pieces_keep_coming(&setup, LASTING_BUTTONS | INITIAL_BUTTONS);
    }
}

TEST(every_extreme_of_the_settings_goes_on_placing_pieces_until_it_ends)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        check_corners(game, games[game].rules);
        check_corners(game, games[game].handling);
    }
}

TEST(the_audit_notices_a_block_that_no_event_explains)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Audit audit = {0};
        Trial t = trial_solo(game, DEFAULTS);
        if (game == GAME_LINES)
            own_lines(&t)->board.tiles[0][0] = TILE_I;
        else
            own_chains(&t)->field.cells[0][0] = CELL_JAMA;
        match_advance(&t.match, 30000, audit_observer(&audit));
        CHECK(audit.fault);
    }
}
