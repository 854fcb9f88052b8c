#include "stats.h"

ClearKind clear_kind(const Event *cleared)
{
    if (cleared->spin == SPIN_MINI)
        return CLEAR_MINI_SPIN;
    return (ClearKind)(cleared->spin == SPIN_FULL ? CLEAR_SPIN + cleared->count
                                                  : CLEAR_SINGLE + cleared->count - 1);
}

void stats_count_press(Stats *stats, Button button)
{
    stats->keys++;
    stats->steering_keys += buttons_have(DIRECTION_BUTTONS | TURN_BUTTONS, button);
    stats->soft_dropped |= button == BUTTON_SOFT_DROP;
}

static void forget_piece(Stats *stats, const Play *play)
{
    stats->steering_keys = 0;
    stats->soft_dropped = buttons_have(play->controls.held, BUTTON_SOFT_DROP);
}

static void count_lock(Stats *stats, const Play *play)
{
    const Game *const game = &games[play->game];
    stats->pieces++;
    if (game->fewest_keys && !stats->soft_dropped)
        stats->finesse_faults +=
            max_int(stats->steering_keys - game->fewest_keys(&play->engine), 0);
    forget_piece(stats, play);
}

void stats_count_event(Stats *stats, const Play *play, const Event *event)
{
    switch (event->kind) {
    case EVENT_LOCKED:
        count_lock(stats, play);
        break;
    case EVENT_HELD:
        forget_piece(stats, play);
        break;
    case EVENT_CLEARED:
        stats->lines += event->count;
        stats->attack_hundredths += 100 * event->attack;
        stats->clears[clear_kind(event)]++;
        stats->longest_combo = max_int(stats->longest_combo, event->step);
        break;
    case EVENT_POPPED:
        stats->blocks_popped += event->count;
        stats->attack_hundredths +=
            INT64_C(100) * event->attack / attack_points_per_block(play->now) +
            (play->attacker.all_clear ? 100 * ALL_CLEAR_GARBAGE : 0);
        stats->longest_chain = max_int(stats->longest_chain, event->step);
        break;
    case EVENT_GARBAGE:
        stats->waves++;
        break;
    case EVENT_ALL_CLEAR:
        stats->all_clears++;
        break;
    default:
        break;
    }
}
