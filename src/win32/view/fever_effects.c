/* What Fever's own events set off, and whether a seed chain's trigger can be pointed at. */
#include "win32/view/effect_triggers.h"

#include "win32/paint/words.h"

#include <string.h>

enum { VERDICT_MS = 1500, ROCKETS_OF_AN_ENTRANCE = 7, ROCKETS_OF_A_WHOLE_SEED = 3 };

static void hear_popped(Effects *effects, const Fever *fever, int step)
{
    effects->fever.steps = step;
    effects->fever.seed_steps = fever->seed_steps;
    if (step == fever->seed_steps)
        effects_launch_rockets(effects, ROCKETS_OF_A_WHOLE_SEED);
}

/* Says how much of the last seed chain went off, while the next one falls. */
static void call_out_verdict(Effects *effects, int next_steps)
{
    const int steps = effects->fever.steps, wanted = effects->fever.seed_steps;
    const int verdict = steps < wanted    ? IDS_SEED_PART
                        : steps == wanted ? IDS_SEED_WHOLE
                                          : IDS_SEED_OUTDONE;
    const int feat = steps < wanted ? 2 : steps == wanted ? 6 : 8;
    effects_call_out(effects, (Callout){.feat = feat, .at = {2.5F, 8}, .length = VERDICT_MS},
                     say(verdict, steps, wanted), say(IDS_SEED_NEXT, next_steps));
}

static void hear_seeded(Effects *effects, const Fever *fever, int steps)
{
    effects_note(effects, CUE_SEEDED);
    sparks_of_swept_field(effects, &fever->swept);
    if (fever->is_on && effects->fever.steps > 0)
        call_out_verdict(effects, steps);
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
        hear_seeded(effects, fever, event->count);
    } else if (event->kind == EVENT_FEVER_BEGAN) {
        hear_began(effects, game);
    } else if (event->kind == EVENT_FEVER_ENDED) {
        effects_note(effects, CUE_FEVER_ENDED);
        effects->callout.length = effects->cued_at[CUE_ALL_CLEAR] = 0;
        sparks_of_swept_field(effects, &fever->swept);
    }
}

/* Whether a pair can pass over every column from where it enters to this one. */
static bool is_in_reach(const Field *field, int goal_x)
{
    for (int x = min_int(goal_x, FATAL_X); x <= max_int(goal_x, FATAL_X); x++)
        if (field_height(field, x) > FATAL_Y)
            return false;
    return true;
}

static Trigger try_trigger(const ChainGame *game)
{
    const SeedChain *const seed = &game->fever.seed_chain;
    const PopRules rules = chain_game_pop_rules(game);
    Trigger trigger = {.field = game->field};
    if (!is_in_reach(&game->field, seed->trigger_x))
        return trigger;
    Field field = game->field;
    field.cells[field_height(&field, seed->trigger_x)][seed->trigger_x] = seed->trigger_colour;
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
    Trigger *const trigger = &effects->fever.trigger;
    effects->fever.is_on = game->fever.is_on && game->common.ending == ENDING_NONE;
    if (!effects->fever.is_on || !chain_game_has_piece(game))
        *trigger = (Trigger){0};
    else if (memcmp(&trigger->field, &game->field, sizeof game->field) != 0)
        *trigger = try_trigger(game);
}
