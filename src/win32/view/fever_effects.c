/* What Fever's own events set off, and whether a seed chain's trigger can be pointed at. */
#include "win32/view/effect_triggers.h"

#include <string.h>

enum {

    ROCKETS_OF_AN_ENTRANCE = 7,
    ROCKETS_OF_A_STEP = 3,
    ROCKETS_OF_A_WHOLE_SEED = 6
};

/* The fireworks last as long as the chain, and leave the sky calmer while a piece is steered. */
static void hear_popped(Effects *effects, const Fever *fever, int step)
{
    effects->fever.steps = step;
    effects->fever.last_seed_steps = fever->seed_steps;
    effects_launch_rockets(effects,
                           step == fever->seed_steps ? ROCKETS_OF_A_WHOLE_SEED : ROCKETS_OF_A_STEP);
}

static void hear_seeded(Effects *effects, const Fever *fever)
{
    effects_note(effects, CUE_SEEDED);
    sparks_of_swept_field(effects, &fever->swept);
    effects->fever.last_steps = effects->fever.steps;
    effects->fever.steps = 0;
}

static void hear_began(Effects *effects, const ChainGame *game)
{
    effects->fever.steps = effects->callout.length = 0;
    if (game->phase != PHASE_CHANGING) /* Endless Fever has no entrance */
        return;
    effects_launch_rockets(effects, ROCKETS_OF_AN_ENTRANCE);
    sparks_of_feat(effects, (CellPoint){2.5F, 7.5F}, GREATEST_FEAT);
}

void fever_effects_hear(Effects *effects, const ChainGame *game, const Event *event)
{
    const Fever *const fever = &game->fever;
    if (event->kind == EVENT_POPPED && fever->is_on) {
        hear_popped(effects, fever, event->step);
    } else if (event->kind == EVENT_LAMP_LIT) {
        effects_note_flash(effects, CUE_LAMP);
    } else if (event->kind == EVENT_TIME_WON) {
        effects_note(effects, CUE_TIME_WON);
        effects->fever.time_won = event->count;
    } else if (event->kind == EVENT_SEEDED) {
        hear_seeded(effects, fever);
    } else if (event->kind == EVENT_FEVER_BEGAN) {
        hear_began(effects, game);
    } else if (event->kind == EVENT_FEVER_ENDED) {
        effects->callout.length = effects->cued_at[CUE_ALL_CLEAR] = 0;
        sparks_of_swept_field(effects, &fever->swept);
    }
}

static SeedTrigger try_trigger(const ChainGame *game)
{
    const PopRules rules = chain_game_pop_rules(game);
    SeedTrigger trigger = {.field = game->field};
    Field field = game->field;
    if (!seed_chain_place_trigger(&game->fever.seed_chain, &field))
        return trigger;
    int steps = 0;
    for (Pop pop; field_find_pop(&field, &rules, &pop); field_settle(&field)) {
        if (steps++ == 0)
            memcpy(trigger.first_step, pop.fates, sizeof pop.fates);
        field_apply_pop(&field, &pop);
    }
    trigger.works = steps >= game->fever.seed_steps;
    return trigger;
}

void fever_effects_watch(Effects *effects, const ChainGame *game)
{
    SeedTrigger *const trigger = &effects->fever.trigger;
    if (!game->fever.is_on || !chain_game_has_piece(game))
        *trigger = (SeedTrigger){0};
    else if (memcmp(&trigger->field, &game->field, sizeof game->field) != 0)
        *trigger = try_trigger(game);
}
