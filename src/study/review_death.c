/* The move that lost a game, when another would have kept it going. */
#include "review_judge.h"

enum { DEATH_COST = 1000000 };

static bool find_safest(const Play *play, Option *safest)
{
    int least = INT32_MAX;
    for (Option option = {0}; option_next(&option, play);) {
        const int risk = play_is_over(&option.after) ? INT32_MAX : play_danger(&option.after);
        if (risk < least) {
            least = risk;
            *safest = option;
        }
    }
    return least != INT32_MAX;
}

/* All the garbage on show comes at once, and in whole rows, so that no escape rests on luck. */
static Play at_worst(const Play *before, int queued)
{
    Play play = play_foreseen(before);
    if (!play_is_lines(&play))
        queued = (queued + FIELD_WIDTH - 1) / FIELD_WIDTH * FIELD_WIDTH;
    if (queued > 0)
        garbage_add(&play.engine.standing.incoming, queued, 0);
    return play;
}

Finding judge_death(const Deed *deed)
{
    const int queued = garbage_total(&deed->before.engine.standing.incoming, NEVER);
    const bool blind =
        play_is_lines(&deed->before) && deed->before.engine.lines.rules.previews == 0;
    if (!deed->lost || deed->garbage > queued || blind)
        return (Finding){0};
    const Play play = at_worst(&deed->before, queued);
    Option escape, next;
    if (!find_safest(&play, &escape) || !find_safest(&escape.after, &next))
        return (Finding){0};
    return (Finding){DEATH_COST, MISTAKE_AVOIDABLE_DEATH, .better = escape.move};
}
