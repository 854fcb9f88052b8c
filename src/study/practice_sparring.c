/* Attack and garbage in practice. Garbage comes from a replay's Arrivals, or by the player's order,
 * and the player's attack cancels it as in a match. */
#include "practice_state.h"

Sparring sparring_begin(const Play *play)
{
    const int usual_price = price_of_game(play->game).points;
    Sparring sparring = {.attacker = play->attacker,
                         .attack_points = play->stats.attack_hundredths * usual_price / 100,
                         .round_time = play->attacker.has_target ? play->now : 0};
    sparring.attacker.has_target = true;
    return sparring;
}

void sparring_hear(Practice *practice, const Event *event, Events *answers)
{
    Play *const play = &practice->now.play;
    Sparring *const sparring = &practice->now.sparring;
    const int64_t usual_price = price_of_game(play->game).points;
    const int bonus = sparring->attacker.all_clear ? ALL_CLEAR_GARBAGE : 0;
    if (event->kind == EVENT_LOCKED)
        practice->locked_at = play->now;
    else if (event->kind == EVENT_CLEARED)
        sparring->attack_points += event->attack * usual_price;
    else if (event->kind == EVENT_POPPED)
        sparring->attack_points +=
            bonus * usual_price +
            event->attack * usual_price / price_at(sparring->attacker.price, sparring->round_time);
    Events made = {0};
    attack_hear(&sparring->attacker,
                (AttackSource){play->game, sparring->round_time, &play->engine.common.incoming},
                event, &made);
    for (const Event *attack = made.items; attack < made.items + made.count; attack++) {
        sparring->cancelled += attack->kind == EVENT_CANCELLED ? attack->count : 0;
        if (games[play->game].hear_attack)
            games[play->game].hear_attack(&play->engine, play->now, attack, answers);
    }
}

/* Delivers what arrived at most this long after the last piece locked. */
static void deliver(Practice *practice, Millis after_lock)
{
    Play *const play = &practice->now.play;
    for (int *const next = &practice->now.sparring.next_arrival; *next < practice->arrival_count;
         ++*next) {
        const Arrival *const arrival = &practice->arrivals[*next];
        const int pieces = play->engine.common.pieces;
        if (arrival->pieces > pieces ||
            (arrival->pieces == pieces && arrival->after_lock > after_lock))
            return;
        practice->now.sparring.round_time = arrival->round_time;
        SideMessage message = arrival->message;
        if (message.live_at != NEVER) /* what comes after a lock does not fall on that piece */
            message.live_at = play->now + (practice->pending != PENDING_NONE);
        if (message.kind == MESSAGE_TARGET) {
            practice->now.sparring.attacker.target_game = (GameId)message.game;
            practice->now.sparring.attacker.price = message.price;
        } else {
            play_receive(play, message);
        }
    }
}

void sparring_deliver_until(Practice *practice, Millis until)
{
    if (practice->pending == PENDING_PLACEMENT)
        /* less 1, since deadlines come before messages */
        deliver(practice, until - practice->locked_at - 1);
}

void sparring_deliver_rest(Practice *practice)
{
    deliver(practice, NEVER);
}

void sparring_end_placement(Practice *practice)
{
    const GarbageOrder order = practice->garbage_order;
    int *const pieces = &practice->now.sparring.pieces_since_garbage;
    sparring_deliver_rest(practice);
    if (order.count == 0 || ++*pieces < order.every_pieces)
        return;
    *pieces = 0;
    play_receive(&practice->now.play, (SideMessage){MESSAGE_GARBAGE, .count = order.count});
}

void practice_order_garbage(Practice *practice, GarbageOrder order)
{
    practice->garbage_order = order;
    practice->now.sparring.pieces_since_garbage = 0;
    if (practice->history_count > 0)
        practice->history[practice->current].sparring.pieces_since_garbage = 0;
}

GarbageOrder practice_garbage_order(const Practice *practice)
{
    return practice->garbage_order;
}

static void note_next_arrivals(const Practice *practice, Exchanges *exchanges)
{
    for (int i = practice->now.sparring.next_arrival; i < practice->arrival_count; i++) {
        const Arrival *const arrival = &practice->arrivals[i];
        const int after = arrival->pieces - practice->now.play.engine.common.pieces;
        if (exchanges->coming > 0 && after > exchanges->coming_after_pieces)
            return;
        if (arrival->message.kind != MESSAGE_GARBAGE || arrival->message.count == 0)
            continue;
        if (after < exchanges->coming_after_pieces)
            exchanges->coming = 0;
        exchanges->coming += arrival->message.count;
        exchanges->coming_after_pieces = after;
    }
}

Exchanges practice_exchanges(const Practice *practice)
{
    const Sparring *const sparring = &practice->now.sparring;
    const GarbageOrder order = practice->garbage_order;
    Exchanges exchanges = {
        .attack = (int)(sparring->attack_points / price_of_game(practice->now.play.game).points),
        .cancelled = sparring->cancelled,
        .waiting = garbage_in_both_trays(&practice->now.play.engine.common.incoming),
        .coming = order.count,
        .coming_after_pieces = max_int(order.every_pieces - sparring->pieces_since_garbage, 1)};
    note_next_arrivals(practice, &exchanges);
    return exchanges;
}
