/* Finding how to go on with a template, by trying every way to place the pairs in sight. */
#include "otoshimono/target.h"

#include <string.h>

enum { SPOILED = INT32_MIN, FILLED_CELL_WORTH = 1000, MOST_PAIRS_SEARCHED = 1 + PAIR_PREVIEWS };

/* Blocks outside the template cost more the higher they lie, and far more where they touch their
 * own colour inside it, since they will set it off. */
static int judge_field(const Target *target, const Field *field)
{
    TargetMatch match;
    target_match(target, (const uint8_t *)field->cells, &match);
    if (match.wrong > 0 || field_is_fatal(field))
        return SPOILED;
    int worth = match.filled * FILLED_CELL_WORTH;
    for (int i = 0; i < FIELD_CELLS && match.wanted > 0; i++) {
        const int x = i % FIELD_WIDTH, y = i / FIELD_WIDTH;
        if (match.spots[i] != SPOT_OUTSIDE || field->cells[y][x] == CELL_EMPTY)
            continue;
        worth -= 10 + y;
        const Offset beside[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}};
        for (const Offset *at = beside; at < beside + COUNT_OF(beside); at++) {
            if (at->x < 0 || at->x == FIELD_WIDTH || at->y < 0)
                continue;
            const Cell wanted = target->field.cells[at->y][at->x];
            if (cell_is_colour(wanted) && match.colours[wanted] == field->cells[y][x])
                worth -= 2 * FILLED_CELL_WORTH;
            else if (wanted == CELL_EMPTY && field->cells[at->y][at->x] == field->cells[y][x])
                worth += 8; /* so that they come to pop */
        }
    }
    return worth;
}

typedef struct {
    int64_t worth;
    int count;
    Step moves[MOST_PAIRS_SEARCHED];
} TemplateLine;

/* A line that goes on without spoiling the template beats any that stops sooner. */
static TemplateLine best_line(const Target *target, const Field *field, const Step *pairs,
                              int count)
{
    const PopRules rules = tsu_pop_rules();
    TemplateLine best = {0};
    for (int place = 0; place < 4 * FIELD_WIDTH && count > 0; place++) {
        const Step move = step_of_pair(&(Pair){pairs->colours, place / 4, 0, (Facing)(place % 4)});
        Field after = *field;
        Pair pair;
        if (!step_landing(&move, field, &pair))
            continue;
        pair_lock(&pair, &after);
        field_settle(&after);
        if (judge_field(target, &after) == SPOILED)
            continue;
        field_run_chain(&after, &rules, &(Chain){0});
        const int worth = judge_field(target, &after);
        if (worth == SPOILED)
            continue;
        TemplateLine line = best_line(target, &after, pairs + 1, count - 1);
        line.worth = 8 * line.worth + worth; /* the last field counts most */
        memmove(line.moves + 1, line.moves, (size_t)line.count++ * sizeof move);
        line.moves[0] = move;
        if (line.count > best.count || (line.count == best.count && line.worth > best.worth))
            best = line;
    }
    return best;
}

int template_find_moves(const Target *target, const Position *position, int count, Step *moves)
{
    Field field = position->field;
    field_settle(&field);
    const TemplateLine line =
        best_line(target, &field, position->steps, min_int(count, MOST_PAIRS_SEARCHED));
    memcpy(moves, line.moves, (size_t)line.count * sizeof *moves);
    return line.count;
}
