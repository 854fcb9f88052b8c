#include "otoshimono/attack.h"

Attacker attacker_alone(GameId game)
{
    return (Attacker){.target_game = game, .price = price_of_game(game)};
}

/* Margin time raises the gauge's attack by the same factor as a chain's. Otherwise the chain game
 * would win every long round. */
int attack_blocks_for_gauge(int gauge, Price price, Millis round_time)
{
    static const int table[] = {0, 1, 2, 3, 5, 6, 8, 10, 12, 14, 16};
    enum { LAST = COUNT_OF(table) - 1, BLOCKS_A_FURTHER_LINE = 3, FULLEST = 1000 };
    const int blocks = table[min_int(gauge, LAST)] +
                       (clamp_int(gauge, LAST, FULLEST) - LAST) * BLOCKS_A_FURTHER_LINE;
    return max_int(blocks * USUAL_POINTS_PER_BLOCK / price_at(price, round_time), gauge > 0);
}

static const int price_in_blocks[] = {0, 6, 12, 20, 30, 50, 100, 200};

int attack_blocks_for_lines(int lines)
{
    return price_in_blocks[lines];
}

int attack_lines_for_blocks(int blocks)
{
    int lines = COUNT_OF(price_in_blocks) - 1;
    while (price_in_blocks[lines] > blocks)
        lines--;
    return lines;
}

int attack_lines_for_points(int *points, int points_per_block)
{
    const int lines = attack_lines_for_blocks(*points / points_per_block);
    *points -= price_in_blocks[lines] * points_per_block;
    return lines;
}

static bool sends_lines(const Attacker *attacker)
{
    return games[attacker->target_game].garbage == GARBAGE_IN_LINES;
}

static int cancel(AttackSource source, int most, Events *made)
{
    const int count = garbage_cancel(source.incoming, most);
    if (count > 0)
        events_add(made, (Event){EVENT_CANCELLED, .count = count});
    return count;
}

static void send(const Attacker *attacker, int count, bool chain_goes_on, Events *made)
{
    if (count > 0)
        events_add(made, (Event){EVENT_ATTACKED, .count = min_int(count, GARBAGE_LARGEST_BATCH),
                                 .target = attacker->target, .chain_goes_on = chain_goes_on});
}

static void attack_with_pop(Attacker *attacker, AttackSource source, int points, Events *made)
{
    enum { MOST_SAVED_POINTS = 100000000 };
    const int block = price_at(attacker->price, source.round_time);

    points += attacker->points + (attacker->all_clear ? ALL_CLEAR_GARBAGE * block : 0);
    points -= block * cancel(source, points / block, made);
    if (sends_lines(attacker)) {
        send(attacker, attack_lines_for_points(&points, block), true, made);
    } else {
        send(attacker, points / block, true, made);
        points %= block;
    }
    attacker->points = min_int(points, MOST_SAVED_POINTS);
    attacker->all_clear = false;
}

/* Returns the lines that are left to send. An opener's extra lines only cancel. */
static int cancel_with_part(const Attacker *attacker, AttackSource source, int lines,
                            bool is_opener, Events *made)
{
    const bool is_doubled =
        is_opener && garbage_total(source.incoming, NEVER) >= attacker->lines_sent;
    return max_int(lines - cancel(source, is_doubled ? 2 * lines : lines, made), 0);
}

/* Each part is an attack by itself, and so gets a hole column of its own. A Surge is three. */
static void attack_with_clear(Attacker *attacker, AttackSource source, const Event *cleared,
                              Events *made)
{
    const int parts[] = {
        surge_part(cleared->surge, 0), surge_part(cleared->surge, 1), surge_part(cleared->surge, 2),
        cleared->attack - cleared->surge - cleared->all_clear_attack, cleared->all_clear_attack};
    bool has_sent = false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const int lines = cancel_with_part(attacker, source, parts[i], cleared->is_opener, made);
        attacker->lines_sent = min_int(attacker->lines_sent + lines, GARBAGE_LARGEST_BATCH);
        if (!sends_lines(attacker)) {
            attacker->gauge += lines;
        } else if (lines > 0) {
            send(attacker, lines, false, made);
            made->items[made->count - 1].is_further_part = has_sent;
            has_sent = true;
        }
    }
}

/* A gauge is filled only against a chain game. But that side may have lost since, and the new
 * target may take lines. */
static void send_gauge(Attacker *attacker, Millis round_time, Events *made)
{
    send(attacker,
         sends_lines(attacker)
             ? attacker->gauge
             : attack_blocks_for_gauge(attacker->gauge, attacker->price, round_time),
         false, made);
    attacker->gauge = 0;
}

void attack_hear(Attacker *attacker, AttackSource source, const Event *event, Events *made)
{
    if (!attacker->has_target)
        return;
    switch (event->kind) {
    case EVENT_MARKED:
        if (event->step == 1 && games[attacker->target_game].has_two_trays)
            events_add(made,
                       (Event){EVENT_AIMED, .target = attacker->target, .chain_goes_on = true});
        break;
    case EVENT_POPPED:
        attack_with_pop(attacker, source, event->attack, made);
        break;
    case EVENT_ALL_CLEAR:
        attacker->all_clear = games[source.game].all_clear_adds_garbage;
        break;
    case EVENT_CLEARED:
        attack_with_clear(attacker, source, event, made);
        break;
    case EVENT_LOCKED:
        if (event->count == 0)
            send_gauge(attacker, source.round_time, made);
        break;
    default:
        break;
    }
}
