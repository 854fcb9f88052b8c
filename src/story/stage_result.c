#include "otoshimono/story.h"

bool stage_is_won(const Match *match)
{
    return match->ending == ENDING_GOAL && match->wins[0] == match->setup.rounds_to_win;
}

bool stage_is_lost(const Match *match)
{
    return match->ending != ENDING_NONE && match->ending != ENDING_QUIT && !stage_is_won(match);
}

bool stage_is_lost_to_a_tower(const Match *match)
{
    const ChainGame *const game = &match->plays[0].engine.chains;
    int blocks = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        blocks += field_height(&game->field, x);
    return stage_is_lost(match) && game->common.ending == ENDING_COLUMN_FULL &&
           2 * blocks <= FIELD_WIDTH * FIELD_VISIBLE_HEIGHT;
}

static bool side_has_done(Deed deed, const Match *match, int side)
{
    const Stats *const stats = &match->plays[side].stats;
    switch (deed.kind) {
    case DEED_CHAIN:
        return stats->longest_chain >= deed.amount;
    case DEED_COLOURS:
        return stats->most_colours >= deed.amount;
    case DEED_LARGE_POP:
        return stats->largest_pop >= deed.amount;
    case DEED_CLEAR_JAMA:
        return stats->jama_cleared >= deed.amount;
    case DEED_SHATTER_KATA:
        return stats->kata_cleared >= deed.amount;
    case DEED_CANCEL:
        return stats->cancelled >= deed.amount;
    case DEED_HARD_DROPS:
        return stats->hard_drops >= deed.amount;
    case DEED_STAY_LOW:
        return stats->peak_height <= deed.amount;
    case DEED_FEW_PAIRS:
        return stats->pieces <= deed.amount;
    case DEED_FEW_MISSES:
        return match_misses(match) <= deed.amount;
    default:
        return stage_is_won(match);
    }
}

bool deed_is_done(Deed deed, const Match *match)
{
    const Side *const sides = match->setup.sides;
    for (int side = 0; side < match->setup.side_count; side++)
        if (sides[side].team == sides[0].team && side_has_done(deed, match, side))
            return true;
    return false;
}

StarSet stage_stars(const Match *match)
{
    const StoryTicket *const ticket = &match->setup.ticket;
    if (!stage_is_won(match))
        return 0;
    StarSet stars = 0;
    for (int star = 0; star < (ticket->is_helped ? 1 : STAGE_STARS); star++)
        if (deed_is_done(stages[ticket->stage].deeds[star], match))
            stars |= (StarSet)(1U << star);
    return stars;
}

bool stage_hint(const Match *match, Pair *move)
{
    const Setup *const setup = &match->setup;
    if (setup->mode != MODE_STAGE || !play_has_piece(&match->plays[0]) ||
        !(setup->ticket.is_helped || stages[setup->ticket.stage].kind == STAGE_LESSON))
        return false;
    const ChainGame *const game = &match->plays[0].engine.chains;
    return task_find_move(&setup->tasks[match_task(match)], &game->rules.pop, &game->field,
                          game->common.pieces, move);
}
