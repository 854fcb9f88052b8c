#include "otoshimono/attack.h"

enum { MARGIN_STEP_MS = 16000 };

static const struct {
    Millis margin_begins;
    uint8_t points_per_block[13]; /* before margin time, and then at each of its steps */
    bool all_clear_sends;
} price_lists[PRICE_LISTS] = {
    [PRICES_TSU] = {96000, {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1}, true},
    [PRICES_FEVER] = {192000, {120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1}, false},
};

int attack_points_per_block(GameId game, Millis round_time)
{
    const PriceList list = games[game].prices;
    const Millis in_margin = round_time - price_lists[list].margin_begins;
    const int step = in_margin < 0 ? 0 : 1 + in_margin / MARGIN_STEP_MS;
    return price_lists[list]
        .points_per_block[min_int(step, COUNT_OF(price_lists[list].points_per_block) - 1)];
}

/* Margin time raises the gauge's attack by the same factor as a chain's. Otherwise the chain game
 * would win every long round. */
int attack_blocks_for_gauge(int gauge, Millis round_time)
{
    static const int table[] = {0, 1, 2, 3, 5, 6, 8, 10, 12, 14, 16};
    enum { LAST = COUNT_OF(table) - 1, BLOCKS_A_FURTHER_LINE = 3, FULLEST = 1000 };
    const int blocks = table[min_int(gauge, LAST)] +
                       (clamp_int(gauge, LAST, FULLEST) - LAST) * BLOCKS_A_FURTHER_LINE;
    return blocks * attack_points_per_block(GAME_LINES, 0) /
           attack_points_per_block(GAME_LINES, round_time);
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
    const int block = attack_points_per_block(source.game, source.round_time);

    points += attacker->points + (attacker->all_clear ? ALL_CLEAR_GARBAGE * block : 0);
    points -= block * cancel(source, points / block, made);
    if (attacker->target_unit == GARBAGE_IN_LINES) {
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
        if (attacker->target_unit != GARBAGE_IN_LINES) {
            attacker->gauge += lines;
        } else if (lines > 0) {
            send(attacker, lines, false, made);
            made->items[made->count - 1].is_further_part = has_sent;
            has_sent = true;
        }
    }
}

/* The target takes lines here only if the one that the gauge was filled for has lost since. */
static void send_gauge(Attacker *attacker, Millis round_time, Events *made)
{
    send(attacker,
         attacker->target_unit == GARBAGE_IN_LINES
             ? attacker->gauge
             : attack_blocks_for_gauge(attacker->gauge, round_time),
         false, made);
    attacker->gauge = 0;
}

void attack_hear(Attacker *attacker, AttackSource source, const Event *event, Events *made)
{
    if (!attacker->has_target)
        return;
    switch (event->kind) {
    case EVENT_MARKED:
        if (event->step == 1 && attacker->target_has_two_trays)
            events_add(made,
                       (Event){EVENT_AIMED, .target = attacker->target, .chain_goes_on = true});
        break;
    case EVENT_POPPED:
        attack_with_pop(attacker, source, event->attack, made);
        break;
    case EVENT_ALL_CLEAR:
        /* In Lines, a perfect clear's worth is already in the attack of its lines. */
        attacker->all_clear = games[source.game].garbage == GARBAGE_IN_BLOCKS &&
                              price_lists[games[source.game].prices].all_clear_sends;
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
