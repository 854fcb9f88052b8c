/* The move that lost a game, when another would have kept it going. */
#include "review_judge.h"

enum { DEATH_COST = 1000000 };

static bool find_safest(const Play *play, AlternativeMove *safest)
{
    int least = INT32_MAX;
    for (AlternativeMove alternative = {0}; alternative_next(&alternative, play);) {
        if (!play_is_over(&alternative.after) && alternative.danger < least) {
            least = alternative.danger;
            *safest = alternative;
        }
    }
    return least != INT32_MAX;
}

/* Returns the game with all its queued garbage due at once, rounded up to whole rows. A move that
 * survives this does not depend on where the garbage happens to fall. */
static Play at_worst(const Play *before, int queued)
{
    Play play = play_foreseen(before);
    const int row = review_family(before)->garbage_in_a_row;
    if (queued > 0)
        garbage_add(&play.engine.common.incoming, (queued + row - 1) / row * row, 0);
    return play;
}

MistakeFinding judge_death(const PlayedMove *played)
{
    const int queued = garbage_in_both_trays(&played->before.engine.common.incoming);
    const ReviewFamily *const family = review_family(&played->before);
    const bool blind = family->shows_next && !family->shows_next(&played->before.engine);
    if (!played->lost || played->garbage > queued || blind)
        return (MistakeFinding){0};
    const Play play = at_worst(&played->before, queued);
    AlternativeMove escape, next;
    if (!find_safest(&play, &escape) || !find_safest(&escape.after, &next))
        return (MistakeFinding){0};
    return (MistakeFinding){DEATH_COST, MISTAKE_AVOIDABLE_DEATH, .better = escape.move};
}
