#include "win32/view/effect_triggers.h"

#include "win32/paint/words.h"

enum { NUMBER_MS = 1100, LINGER_MS = 250, MOST_SPARKS_OF_A_POP = 72 };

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
    effects->has_halo = effects_note_flash(effects, CUE_HALO);
}

static void hear_popped(Effects *effects, const Pop *pop, const Event *event)
{
    const int feat = feat_of(event);
    const int sparks = clamp_int(MOST_SPARKS_OF_A_POP / pop->blocks, 1, 3 + feat / 2);
    CellPoint middle = {0};
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const CellPoint at = {(float)x, (float)y};
            if (pop->fates[y][x] == FATE_POPS) {
                sparks_of_block(effects, at,
                                art_ornament_colour(pop->before.cells[y][x] - CELL_RED), sparks,
                                feat);
                middle.x += at.x / (float)pop->blocks;
                middle.y += at.y / (float)pop->blocks;
            } else if (pop->fates[y][x] != FATE_STAYS) {
                sparks_of_block(effects, at, 0xDCE8FF, 2, 1);
            }
        }
    }
    effects->burst_at = middle;
    sparks_of_feat(effects, middle, feat);
    if (feat >= 4)
        effects_thud(effects, feat / 2);
    effects_call_out(
        effects,
        (Callout){
            .number = event->step, IDS_CHAIN_CALLOUT, feat, middle, NUMBER_MS, .floats = true},
        wide_of(L""), wide_of(L""));
}

static void hear_hard_drop(Effects *effects, const Pair *pair)
{
    const PairBlocks blocks = pair_blocks(pair);
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++)
        effects_leave_trail(effects, block->x, block->y,
                            art_ornament_colour(block->colour - CELL_RED));
    for (int i = 0; i < effects->trail_count; i++)
        sparks_of_dust(effects, effects->trails[i].foot);
}

static void hear_wave(Effects *effects, const ChainGame *game, int count)
{
    const DisturbMode mode = game->rules.disturbance.mode;
    const int phrase = mode == DISTURB_KATA    ? IDS_WAVE_OF_ONE_ICE
                       : mode == DISTURB_MIXED ? IDS_WAVE_OF_ONE_OF_EITHER
                                               : IDS_WAVE_OF_ONE_SNOWBALL;
    effects_call_out(effects, (Callout){.at = {2.5F, 8}, .length = NEVER},
                     say(phrase + (count > 1), count), wide_of(L""));
    effects->awaits_wave = true;
}

/* A callout does not stay long once there is a pair to steer. */
static void hear_entered(Effects *effects, const ChainGame *game)
{
    const Millis age = effects->now - effects->cued_at[CUE_CALLOUT];
    effects->awaits_wave = false;
    if (!effects->callout.feat)
        effects->callout.length = 0;
    effects->callout.length = min_int(effects->callout.length, age + LINGER_MS);
    if (game->common.pieces == 0)
        effects->sum = (Sum){0};
}

static void hear(Effects *effects, const Play *play, const Event *event)
{
    const ChainGame *const game = &play->engine.chains;
    if (event->kind == EVENT_MARKED)
        hear_marked(effects, game, event->step);
    else if (event->kind == EVENT_POPPED)
        hear_popped(effects, &game->pop, event);
    else if (event->kind == EVENT_HARD_DROPPED)
        hear_hard_drop(effects, &game->pair);
    else if (event->kind == EVENT_GARBAGE)
        hear_wave(effects, game, event->count);
    else if (event->kind == EVENT_LANDED && effects->awaits_wave)
        effects_thud(effects, 4);
    else if (event->kind == EVENT_ENTERED)
        hear_entered(effects, game);
    fever_effects_hear(effects, game, event);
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
    fever_effects_watch(effects, &play->engine.chains);
}

static int facing(const Play *play)
{
    return (int)play->engine.chains.pair.facing;
}

/* By the rows that will be left under the fatal cell once the queued garbage has fallen. A field
 * that is high all over is as bad, since the player has nowhere else to put a pair. */
static Danger danger(const Play *play)
{
    const ChainGame *const game = &play->engine.chains;
    int blocks = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        blocks += field_height(&game->field, x);
    const int highest = field_fatal_height(&game->field, game->rules.fatal_columns);
    const int falling = min_int(garbage_total(&game->common.incoming, NEVER), LARGEST_GARBAGE_FALL);
    const int rows_left = FATAL_Y - max_int(highest, blocks / FIELD_WIDTH) -
                          (falling + FIELD_WIDTH - 1) / FIELD_WIDTH;
    const int worrying_rows = game->fever.is_on ? 1 : 3; /* a seed chain is tall by nature */
    if (game->rules.weightless || rows_left > worrying_rows)
        return DANGER_NONE;
    return rows_left > 1 ? DANGER_NEAR : DANGER_GRAVE;
}

const EffectsFamily chain_effects = {hear, watch, facing, danger};
