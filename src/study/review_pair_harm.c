/* What the placing of one pair does to a field, tendency by tendency. */
#include "review_judge.h"

#include "otoshimono/chain_search.h"

enum {
    THIRD_COLUMN_SAFE_HEIGHT = 5,
    THIRD_COLUMN_CRITICAL_HEIGHT = 10, /* from here on it is too high, however high the rest are */
    TOWER_ROWS = 6,                    /* above the lowest column */
    ROOMY_BLOCKS = 30,
    SHORTEST_CHAIN = 2,
    LONGEST_WEIGHED_CHAIN = 6,
};

enum {
    THIRD_COLUMN_HARM = 20, /* for each row above the safe height */
    APART_HARM = 30,
    EARLY_POP_HARM = 70,
    TOWER_HARM = 5, /* for each row above the lowest column */
    UNDUG_HARM = 40,
    UNANSWERED_HARM = 200,
    JOIN_GOOD = 10,
    POPPED_BLOCK_GOOD = 10,
    CHAIN_GOOD = 8, /* times the square of the steps, and twice that once it is fired */
};

typedef struct {
    int heights[FIELD_WIDTH];
    int lowest, blocks, garbage, joins;
} FieldSurvey;

static FieldSurvey survey(const Field *field)
{
    FieldSurvey found = {.lowest = FIELD_HEIGHT};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        found.heights[x] = field_height(field, x);
        found.lowest = min_int(found.lowest, found.heights[x]);
        found.blocks += found.heights[x];
        for (int y = 0; y < found.heights[x]; y++) {
            const Cell cell = field->cells[y][x];
            if (cell_is_colour(cell))
                found.joins += (x > 0 && field->cells[y][x - 1] == cell) +
                               (y > 0 && field->cells[y - 1][x] == cell);
            else
                /* so that cracking KATA counts as digging */
                found.garbage += cell == CELL_KATA ? 2 : 1;
        }
    }
    return found;
}

static void weigh_heights(Appraisal *appraisal, const ChainGame *game, const FieldSurvey *before,
                          const FieldSurvey *after)
{
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = after->heights[x];
        appraisal->other_harm += height * (height - 1) / 2;
        if (height <= before->heights[x])
            continue;
        const bool stands_out =
            (height - 2) * FIELD_WIDTH >= after->blocks || height >= THIRD_COLUMN_CRITICAL_HEIGHT;
        if (is_fatal_column(game, x) && stands_out)
            appraisal->harm[TENDENCY_THIRD_COLUMN] +=
                THIRD_COLUMN_HARM * max_int(height - THIRD_COLUMN_SAFE_HEIGHT, 0);
        if (!is_fatal_column(game, x) && height - after->lowest >= TOWER_ROWS)
            appraisal->harm[TENDENCY_TOWERS] = TOWER_HARM * (height - after->lowest);
    }
}

static int chain_good(int steps)
{
    steps = min_int(steps, LONGEST_WEIGHED_CHAIN);
    return CHAIN_GOOD * steps * steps;
}

/* A pop is early only if there was no need of it: for room, for digging or against an attack. */
static bool may_build(const FieldSurvey *before, const FieldSurvey *after, int incoming)
{
    return before->blocks <= ROOMY_BLOCKS && incoming == 0 && after->garbage == before->garbage &&
           after->blocks > 0;
}

/* `field` is as it was before they landed. */
static bool meets_own_colour(const Field *field, const PairBlocks *landed)
{
    for (const PairBlock *at = landed->at; at < landed->at + landed->count; at++) {
        const Cell *const row = field->cells[at->y];
        if ((at->x > 0 && row[at->x - 1] == at->colour) ||
            (at->x < FIELD_WIDTH - 1 && row[at->x + 1] == at->colour) ||
            (at->y > 0 && field->cells[at->y - 1][at->x] == at->colour))
            return true;
    }
    return false;
}

Appraisal appraise_pair(const PlayedMove *played, Move move)
{
    const ChainGame *const game = &played->before.engine.chains;
    Field field = game->field;
    const PairBlocks landed = pair_land(pair_of_move(game->pair.colours, move), &field);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);

    const FieldSurvey before = survey(&game->field), after = survey(&field);
    const int in_reach = chain_potential(&field, &game->rules.pop).steps;
    const int incoming = garbage_total(&game->common.incoming, NEVER);
    Appraisal appraisal = {.other_harm = POPPED_BLOCK_GOOD * after.blocks -
                                         JOIN_GOOD * after.joins - chain_good(in_reach) -
                                         2 * chain_good(chain.steps),
                           .is_tidy = chain.steps > 0 || meets_own_colour(&game->field, &landed)};
    weigh_heights(&appraisal, game, &before, &after);
    if (!appraisal.is_tidy)
        appraisal.harm[TENDENCY_COLOURS_APART] = APART_HARM;
    if (chain.steps == 1 && may_build(&before, &after, incoming))
        appraisal.harm[TENDENCY_EARLY_POPS] = EARLY_POP_HARM;
    if (before.garbage > 0 && after.garbage == before.garbage)
        appraisal.harm[TENDENCY_GARBAGE_UNDUG] = UNDUG_HARM;
    if (chain.steps == 0 && incoming >= FIELD_WIDTH)
        appraisal.harm[TENDENCY_ATTACKS_UNANSWERED] = UNANSWERED_HARM;
    if (chain.steps < SHORTEST_CHAIN)
        appraisal.no_cure_for |= 1U << TENDENCY_ATTACKS_UNANSWERED;
    if (max_int(chain.steps, in_reach) < SHORTEST_CHAIN)
        appraisal.no_cure_for |= 1U << TENDENCY_EARLY_POPS;
    if (appraisal.harm[TENDENCY_THIRD_COLUMN] > 0 || appraisal.harm[TENDENCY_TOWERS] > 0)
        appraisal.no_cure_for = ~0U; /* it would go against other advice */
    return appraisal;
}
