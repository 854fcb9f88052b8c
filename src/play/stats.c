#include "stats.h"

ClearKind clear_kind(const Event *cleared)
{
    if (cleared->spin == SPIN_MINI && cleared->count < 4)
        return cleared->piece == TILE_T ? CLEAR_MINI_SPIN : CLEAR_ALL_SPIN;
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

static void count_pop(Stats *stats, const Pop *pop)
{
    stats->largest_pop = max_int(stats->largest_pop, pop->blocks);
    stats->most_colours = max_int(stats->most_colours, pop->colours);
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (pop->fates[y][x] != FATE_VANISHES)
                continue;
            stats->jama_cleared += pop->before.cells[y][x] == CELL_JAMA;
            stats->kata_cleared += pop->before.cells[y][x] == CELL_KATA;
        }
    }
}

static void count_chain_attack(Stats *stats, const Play *play, const Event *popped)
{
    const Fever *const fever = &play->engine.chains.fever;
    const int64_t hundredths = INT64_C(100) * popped->attack / play_block_price(play) +
                               (play->attacker.all_clear ? 100 * ALL_CLEAR_GARBAGE : 0);
    stats->attack_hundredths += hundredths;
    if (!fever->is_on)
        return;
    stats->seeds_fired += popped->step == 1;
    stats->seeds_whole += popped->step == fever->seed_steps;
    stats->fever_hundredths += hundredths;
    if (stats->fever_hundredths > stats->best_fever_hundredths)
        stats->best_fever_hundredths = stats->fever_hundredths;
}

void stats_count_event(Stats *stats, const Play *play, const Event *event)
{
    switch (event->kind) {
    case EVENT_ENTERED:
        if (play_family(play) == FAMILY_CHAINS)
            stats->peak_height =
                max_int(stats->peak_height, field_height(&play->engine.chains.field, FATAL_X));
        break;
    case EVENT_HARD_DROPPED:
        stats->hard_drops++;
        break;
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
        stats->longest_back_to_back = max_int(stats->longest_back_to_back, event->back_to_back);
        stats->largest_surge = max_int(stats->largest_surge, event->surge);
        break;
    case EVENT_POPPED:
        stats->blocks_popped += event->count;
        count_chain_attack(stats, play, event);
        stats->longest_chain = max_int(stats->longest_chain, event->step);
        count_pop(stats, &play->engine.chains.pop);
        break;
    case EVENT_GARBAGE:
        stats->waves++;
        break;
    case EVENT_ALL_CLEAR:
        stats->all_clears++;
        break;
    case EVENT_FEVER_BEGAN:
        stats->fevers++;
        stats->fever_hundredths = 0;
        break;
    case EVENT_CANCELLED:
        stats->cancelled += event->count;
        break;
    case EVENT_ENDED:
        stats->goals += play->engine.common.ending == ENDING_GOAL;
        break;
    default:
        break;
    }
}
