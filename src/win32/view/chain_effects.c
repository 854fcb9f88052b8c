#include "win32/view/effect_triggers.h"

#include "win32/paint/words.h"

static void hear_marked(Effects *effects, const ChainGame *game, int step)
{
    const int blocks = game->pop.blocks;
    const bool powers = game->rules.pop.scoring == SCORING_POWERS;
    const Wide base = powers ? words_number(100 * blocks)
                             : wide_printf(L"%d \u00D7 %d", 10 * blocks,
                                           pop_tournament_points(&game->pop, step) / (10 * blocks));
    effects->sum = (Sum){.exponent = powers ? step : 0,
                         .total = pop_score(&game->pop, step, game->rules.pop.scoring)};
    lstrcpynW(effects->sum.base, base.text, COUNT_OF(effects->sum.base));
    effects_note(effects, CUE_MARK);
    effects_call_out(effects, say(IDS_CHAIN_CALLOUT, step), wide_of(L""), INK_GOLD, NEVER);
}

static void hear_popped(Effects *effects, const Pop *pop)
{
    effects_note(effects, CUE_BURST);
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const Cell cell = pop->before.cells[y][x];
            if (pop->fates[y][x] != FATE_STAYS)
                effects_scatter(
                    effects, x, y,
                    cell_is_colour(cell) ? art_ornament_colour(cell - CELL_RED) : 0xDCE8FF, 4);
        }
    }
}

static void hear(Effects *effects, const Play *play, const Event *event)
{
    if (event->kind == EVENT_MARKED) {
        hear_marked(effects, &play->engine.chains, event->step);
    } else if (event->kind == EVENT_POPPED) {
        hear_popped(effects, &play->engine.chains.pop);
    } else if (event->kind == EVENT_GARBAGE) {
        effects_note(effects, CUE_WARNING);
        effects_call_out(effects, say(IDS_WAVE_CALLOUT), say(IDS_WAVE_BLOCKS, event->count),
                         INK_ALERT, NEVER);
    } else if (event->kind == EVENT_ENTERED || event->kind == EVENT_ENDED) {
        effects->callout_length = 0; /* it would cover the upper half of the new pair */
    }
}

/* Loose blocks land one by one with no event, so a landing is a column that has grown. */
static void watch(Effects *effects, const Play *play)
{
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(&play->engine.chains.field, x);
        if (height > effects->columns[x].height) {
            effects->columns[x].landed_from = effects->columns[x].height;
            effects->columns[x].landed_at = effects->now;
        }
        effects->columns[x].height = height;
    }
}

const EffectsFamily chain_effects = {hear, watch};
