#include "otoshimono/attack.h"

enum { MARGIN_BEGINS_MS = 96000, MARGIN_STEP_MS = 16000 };

int attack_points_per_block(Millis round_time)
{
    static const int prices[] = {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1};
    if (round_time < MARGIN_BEGINS_MS)
        return prices[0];
    const int step = 1 + (round_time - MARGIN_BEGINS_MS) / MARGIN_STEP_MS;
    return prices[min_int(step, COUNT_OF(prices) - 1)];
}

/* Margin time swells it as it swells a chain, or the chain game would win every long round. */
int attack_blocks_for_gauge(int gauge, Millis round_time)
{
    static const int table[] = {0, 1, 2, 3, 5, 6, 8, 10, 12, 14, 16};
    enum { LAST = COUNT_OF(table) - 1, BLOCKS_A_FURTHER_LINE = 3, FULLEST = 1000 };
    const int blocks = table[min_int(gauge, LAST)] +
                       (clamp_int(gauge, LAST, FULLEST) - LAST) * BLOCKS_A_FURTHER_LINE;
    return blocks * attack_points_per_block(0) / attack_points_per_block(round_time);
}

int attack_lines_for_points(int *points, Millis round_time)
{
    static const int price_in_blocks[] = {0, 6, 12, 20, 30, 50, 100, 200};
    const int block = attack_points_per_block(round_time);
    int lines = COUNT_OF(price_in_blocks) - 1;
    while (price_in_blocks[lines] * block > *points)
        lines--;
    *points -= price_in_blocks[lines] * block;
    return lines;
}

static bool takes_lines(const Play *play)
{
    return games[play->game].garbage == GARBAGE_IN_LINES;
}

static Millis arrival(const Play *own, const Play *opponent)
{
    return own->now + (takes_lines(opponent) ? GARBAGE_LINES_WAIT_MS : 0);
}

static void send(Attacker *attacker, Play *opponent, int count, Millis live_at)
{
    attacker->hundredths += min_int(count, GARBAGE_LARGEST_BATCH) * attacker->sent_percent;
    count = attacker->hundredths / 100;
    attacker->hundredths %= 100;
    attacker->sent = min_int(attacker->sent + count, GARBAGE_LARGEST_BATCH);
    garbage_add(&opponent->engine.standing.incoming, count, live_at);
}

static void attack_with_pop(Attacker *attacker, Play *own, Play *opponent, int points)
{
    enum { MOST_SAVED_POINTS = 100000000 };
    const int block = attack_points_per_block(own->now);
    points += attacker->points + (attacker->all_clear ? ALL_CLEAR_GARBAGE * block : 0);
    points -= block * garbage_cancel(&own->engine.standing.incoming, points / block);
    if (takes_lines(opponent)) {
        send(attacker, opponent, attack_lines_for_points(&points, own->now), NEVER);
    } else {
        send(attacker, opponent, points / block, NEVER);
        points %= block;
    }
    attacker->points = min_int(points, MOST_SAVED_POINTS);
    attacker->all_clear = false;
}

static void attack_with_clear(Attacker *attacker, Play *own, Play *opponent, int lines)
{
    lines -= garbage_cancel(&own->engine.standing.incoming, lines);
    if (takes_lines(opponent))
        send(attacker, opponent, lines, arrival(own, opponent));
    else
        attacker->gauge += lines;
}

static void send_gauge(Attacker *attacker, const Play *own, Play *opponent)
{
    send(attacker, opponent, attack_blocks_for_gauge(attacker->gauge, own->now), own->now);
    attacker->gauge = 0;
}

void attack_hear(Attacker *attacker, Play *own, Play *opponent, const Event *event)
{
    switch (event->kind) {
    case EVENT_POPPED:
        attack_with_pop(attacker, own, opponent, event->attack);
        break;
    case EVENT_CHAIN_ENDED:
        garbage_release(&opponent->engine.standing.incoming, arrival(own, opponent));
        break;
    case EVENT_ALL_CLEAR:
        /* A perfect clear's worth is already in the attack of its lines. */
        attacker->all_clear = !takes_lines(own);
        break;
    case EVENT_CLEARED:
        attack_with_clear(attacker, own, opponent, event->attack);
        break;
    case EVENT_LOCKED:
        if (event->count == 0)
            send_gauge(attacker, own, opponent);
        break;
    default:
        break;
    }
}
