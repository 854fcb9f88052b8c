/* What Fever adds to the practice of a chain game: a clock that lets the player think, and the
 * drill of seed chains. */
#include "mirror.h"
#include "practice_state.h"

bool practice_has_fever(const Practice *practice)
{
    return practice_has_chains(practice) &&
           practice->now.play.engine.chains.rules.fever.kind != FEVER_NONE;
}

static bool has_clock(const ChainGame *game)
{
    return game->fever.is_on && game->rules.fever.drill.steps == 0;
}

void fever_follow_gravity(ChainGame *game, Millis now)
{
    if (!has_clock(game) || !chain_game_has_piece(game))
        return;
    game->fever.clock = fever_clock(&game->fever, now);
    game->fever.clock_started = game->rules.weightless ? NEVER : now;
}

static void take_move_off_clock(ChainGame *game, Millis now)
{
    if (!has_clock(game) || game->fever.clock_started != NEVER)
        return;
    game->fever.clock = max_int(game->fever.clock - FEVER_MOVE_MS, 0);
    game->fever.clock_started = now;
}

/* The engine has already dropped the next seed, so the one that was fired is read from the snapshot
 * before the move. A seed that is undone and tried again is not counted twice. */
static void count_seed(Practice *practice, int steps)
{
    const Fever *const before = &practice->history[practice->current].play.engine.chains.fever;
    practice->now.seed_outcome = (SeedOutcome){steps, before->seed_steps};
    if (before->random.state != practice->counted_seed.state)
        drill_tally_add(&practice->seed_tally, steps >= before->seed_steps);
    practice->counted_seed = before->random;
}

void fever_hear(Practice *practice, const Event *event)
{
    Play *const play = &practice->now.play;
    if (event->kind == EVENT_LOCKED)
        practice->now.seed_outcome = (SeedOutcome){0};
    if (event->kind == EVENT_ENTERED)
        fever_follow_gravity(&play->engine.chains, play->now);
    else if (event->kind == EVENT_LOCKED)
        take_move_off_clock(&play->engine.chains, play->now);
    else if (event->kind == EVENT_CHAIN_ENDED && practice_seed_drill(practice).steps > 0 &&
             practice->pending == PENDING_PLACEMENT)
        count_seed(practice, event->step);
}

void fever_choose_drop_set(ChainGame *game)
{
    const FeverRules *const rules = &game->rules.fever;
    const bool has_shapes = rules->kind == FEVER_BY_GAUGE || rules->drill.has_drop_set;
    game->dealer.drop_set = style_drop_set(has_shapes ? rules->style : STYLE_PAIRS);
}

void fever_mirror(ChainGame *game)
{
    mirror_field(&game->fever.set_aside);
    game->fever.seed_chain.trigger_x = FIELD_WIDTH - 1 - game->fever.seed_chain.trigger_x;
    game->pair.colours = pair_mirrored(game->pair.colours);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        game->next[i] = pair_mirrored(game->next[i]);
}

bool fever_changed_field(const Play *before, const Play *after)
{
    const Fever *const a = &before->engine.chains.fever, *const b = &after->engine.chains.fever;
    return play_family(before) == FAMILY_CHAINS &&
           (a->is_on != b->is_on || a->random.state != b->random.state);
}

void practice_drill_seeds(Practice *practice, SeedDrill drill)
{
    ChainGame *const game = &practice->now.play.engine.chains;
    edit_begin(practice);
    if (game->rules.fever.drill.steps == 0)
        practice->history_count = 0; /* the empty field before it is no part of the drill */
    game->rules.fever.kind = FEVER_ENDLESS;
    game->rules.fever.drill = drill;
    fever_choose_drop_set(game);
    game->fever.is_on = true;
    chain_game_drop_seed(game, practice->now.play.now, drill.steps, &(Events){0});
    game->field = game->fever.seed_chain.field;
    game->fever.seed_rows_left = 0;
    practice->now.seed_outcome = (SeedOutcome){0};
    queue_deal_anew(practice);
    edit_commit(practice, ORIGIN_DEAL);
}

SeedDrill practice_seed_drill(const Practice *practice)
{
    return practice_has_fever(practice) ? practice->now.play.engine.chains.rules.fever.drill
                                        : (SeedDrill){0};
}

DrillTally practice_seed_tally(const Practice *practice)
{
    return practice->seed_tally;
}

SeedOutcome practice_seed_outcome(const Practice *practice)
{
    return practice->now.seed_outcome;
}
