/* The move that lost a game, when another would have kept it going. */
#include "review_judge.h"

enum { DEATH_COST = 1000000 };

static bool find_safest(const Play *play, Option *safest)
{
    int least = INT32_MAX;
    for (Option option = {0}; option_next(&option, play);) {
        if (!play_is_over(&option.after) && option.danger < least) {
            least = option.danger;
            *safest = option;
        }
    }
    return least != INT32_MAX;
}

/* All the garbage on show comes at once, and in whole rows, so that no escape rests on luck. */
static Play at_worst(const Play *before, int queued)
{
    Play play = play_foreseen(before);
    const int row = review_family(before)->garbage_in_a_row;
    if (queued > 0)
        garbage_add(&play.engine.standing.incoming, (queued + row - 1) / row * row, 0);
    return play;
}

Finding judge_death(const PlayedMove *played)
{
    const int queued = garbage_total(&played->before.engine.standing.incoming, NEVER);
    const ReviewFamily *const family = review_family(&played->before);
    const bool blind = family->shows_next && !family->shows_next(&played->before.engine);
    if (!played->lost || played->garbage > queued || blind)
        return (Finding){0};
    const Play play = at_worst(&played->before, queued);
    Option escape, next;
    if (!find_safest(&play, &escape) || !find_safest(&escape.after, &next))
        return (Finding){0};
    return (Finding){DEATH_COST, MISTAKE_AVOIDABLE_DEATH, .better = escape.move};
}
