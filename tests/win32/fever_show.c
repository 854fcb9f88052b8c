#include "win32/fever_show.h"

static Show *without_gravity(Show *show)
{
    Match *const match = &show->trial.match;
    for (int side = 0; side < match->setup.side_count; side++)
        if (play_family(&match->plays[side]) == FAMILY_CHAINS)
            chain_game_set_gravity(&match->plays[side].engine.chains, 0, false);
    return show;
}

Show *fever_match_show(GameId opponent)
{
    return without_gravity(show_of(trial_versus(GAME_FEVER, opponent, DEFAULTS)));
}

Show *endless_fever_show(void)
{
    return without_gravity(show_of(trial_mode(GAME_FEVER, MODE_ENDLESS_FEVER, DEFAULTS)));
}

Fever *show_fever(Show *show)
{
    return &own_chains(&show->trial)->fever;
}

void show_offset(Show *show, int queued)
{
    garbage_add(own_incoming(&show->trial), queued, 0);
    show_pop(show, 1);
}

void show_begin_fever(Show *show, int queued)
{
    show_fever(show)->lamps = FEVER_LAMPS - 1;
    show_offset(show, queued);
    SHOW_PASS_UNTIL(show, show_fever(show)->is_on);
}

void show_fire_seed(Show *show)
{
    const SeedChain *const seed = &show_fever(show)->seed_chain;
    Pair *const pair = &own_chains(&show->trial)->pair;
    pair->colours = (PairColours){seed->trigger_colour, CELL_WHITE, SHAPE_TWO};
    pair->x = seed->trigger_x;
    show_tap(show, BUTTON_HARD_DROP);
}

void show_set_clock(Show *show, Millis left)
{
    show_fever(show)->clock = left;
    show_fever(show)->clock_started = own_play(&show->trial)->now;
}

void show_pass_until_piece(Show *show)
{
    SHOW_PASS_UNTIL(show, play_has_piece(own_play(&show->trial)));
}
