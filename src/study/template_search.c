/* Finding how to go on with a template, by trying every way to place the pairs in sight. */
#include "target_search.h"

#include <string.h>

enum { SPOILT = INT32_MIN, FILLED_CELL_WORTH = 1000, MOST_PAIRS_SEARCHED = 1 + PAIR_PREVIEWS };

/* Scores a field by the cells of the template that it fills. A block outside the template costs a
 * little, and more the higher it lies. It costs far more in the column of the trigger, or beside
 * its own colour in the template, which it might set off. */
static int judge_field(const Target *target, const Field *field, bool *is_built)
{
    TargetMatch match;
    target_match(target, (const uint8_t *)field->cells, &match);
    if (match.wrong > 0 || field_is_fatal(field))
        return SPOILT;
    *is_built = match.wanted == 0;
    int worth = match.filled * FILLED_CELL_WORTH;
    for (int i = 0; i < FIELD_CELLS; i++) {
        const int x = i % FIELD_WIDTH, y = i / FIELD_WIDTH;
        if (match.cells[i] != TARGET_CELL_OUTSIDE || field->cells[y][x] == CELL_EMPTY)
            continue;
        worth -= target->trigger_columns >> x & 1 ? 3 * FILLED_CELL_WORTH : 10 + y;
        const Offset beside[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}};
        for (const Offset *at = beside; at < beside + COUNT_OF(beside); at++) {
            if (at->x < 0 || at->x == FIELD_WIDTH || at->y < 0)
                continue;
            const Cell wanted = target->field.cells[at->y][at->x];
            if (cell_is_colour(wanted) && match.colours[wanted] == field->cells[y][x])
                worth -= 2 * FILLED_CELL_WORTH;
            else if (wanted == CELL_EMPTY && field->cells[at->y][at->x] == field->cells[y][x])
                worth += 8; /* spare blocks of one colour may then pop out of the way */
        }
    }
    return worth;
}

typedef struct {
    int64_t worth;
    int depth; /* how many pairs it lasts for. One that builds the template lasts for them all. */
    int count;
    Step moves[MOST_PAIRS_SEARCHED];
} TemplateMoves;

/* Moves that place more pairs without spoiling the template beat any that stop sooner. */
static TemplateMoves best_moves(const Target *target, const Field *field, const Step *pairs,
                                int count)
{
    const PopRules rules = tsu_pop_rules();
    TemplateMoves best = {0};
    for (int place = 0; place < 4 * FIELD_WIDTH && count > 0; place++) {
        const Step move = step_of_pair(&(Pair){pairs->colours, place / 4, 0, (Facing)(place % 4)});
        Field after = *field;
        Pair pair;
        bool is_built;
        if (!step_landing(&move, field, &pair))
            continue;
        pair_lock(&pair, &after);
        field_settle(&after);
        if (judge_field(target, &after, &is_built) == SPOILT)
            continue;
        field_run_chain(&after, &rules, &(Chain){0});
        const int worth = judge_field(target, &after, &is_built);
        if (worth == SPOILT)
            continue;
        TemplateMoves found = is_built ? (TemplateMoves){.depth = count - 1}
                                       : best_moves(target, &after, pairs + 1, count - 1);
        for (int i = 1; is_built && i < count; i++) /* as if the later pairs left the field so */
            found.worth = 8 * found.worth + worth;
        found.worth = 8 * found.worth + worth; /* the last field counts most */
        found.depth++;
        memmove(found.moves + 1, found.moves, (size_t)found.count++ * sizeof move);
        found.moves[0] = move;
        if (found.depth > best.depth || (found.depth == best.depth && found.worth > best.worth))
            best = found;
    }
    return best;
}

int template_find_moves(const Target *target, const Position *position, Step *moves)
{
    Field field = position->field;
    field_settle(&field);
    const int count = min_int(position->step_count, MOST_PAIRS_SEARCHED);
    const TemplateMoves found = best_moves(target, &field, position->steps, count);
    memcpy(moves, found.moves, (size_t)found.count * sizeof *moves);
    return found.count;
}
