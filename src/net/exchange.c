#include "otoshimono/exchange.h"

Exchange exchange_start(const Match *match, int side)
{
    return (Exchange){.standing = match->router.playing, .target = match->router.targets[side]};
}

static bool takes_lines(const Setup *setup, int side)
{
    return games[setup->sides[side].game].garbage == GARBAGE_IN_LINES;
}

/* Such an attack is counted in lines, but weighed in the blocks that it cost. */
static bool is_priced(const Setup *setup, int from, int to)
{
    return takes_lines(setup, to) && !takes_lines(setup, from);
}

static void post(const Trader *trader, int to, ParcelKind kind, int weight)
{
    Dealings *const dealings = &trader->exchange->with[to];
    dealings->weight_sent += weight;
    trader->post(trader->context, trader->side, to,
                 (Parcel){kind, trader->play->now, weight, dealings->weight_taken});
}

static void move_target_on(const Trader *trader)
{
    Exchange *const exchange = trader->exchange;
    exchange->target =
        router_next_target(trader->setup, trader->side, exchange->standing, exchange->target);
}

static void post_attack(const Trader *trader, const Event *attack)
{
    const int weight = is_priced(trader->setup, trader->side, attack->target)
                           ? attack_blocks_for_lines(attack->count)
                           : attack->count;
    post(trader, attack->target, attack->chain_goes_on ? PARCEL_CHAIN_STEP : PARCEL_ATTACK, weight);
    if (attack->chain_goes_on)
        trader->exchange->held_for |= 1U << attack->target;
    else if (!attack->is_further_part)
        move_target_on(trader);
}

static void post_chain_end(const Trader *trader)
{
    Exchange *const exchange = trader->exchange;
    for (int other = 0; other < trader->setup->side_count; other++)
        if (sides_have(exchange->held_for, other))
            post(trader, other, PARCEL_CHAIN_END, 0);
    if (exchange->held_for)
        move_target_on(trader);
    exchange->held_for = 0;
}

static void post_out(const Trader *trader)
{
    const Side *const sides = trader->setup->sides;
    post_chain_end(trader); /* a forfeit may cut a chain short */
    for (int other = 0; other < trader->setup->side_count; other++)
        if (sides[other].team != sides[trader->side].team)
            post(trader, other, PARCEL_OUT, 0);
}

static void hear(void *context, const Play *play, const Event *event)
{
    const Trader *const trader = context;
    if (event->kind == EVENT_ATTACKED || event->kind == EVENT_AIMED)
        post_attack(trader, event);
    else if (event->kind == EVENT_CHAIN_ENDED)
        post_chain_end(trader);
    else if (event->kind == EVENT_ENDED)
        post_out(trader);
    if (trader->listener.hear)
        trader->listener.hear(trader->listener.context, play, event);
}

static void apply(Trader *trader, Input input)
{
    input.at = trader->play->now;
    input.side = (uint8_t)trader->side;
    if (trader->record)
        trader->record(trader->context, input);
    side_apply(trader->play, trader->setup, trader->side,
               input_for_side(trader->setup, input, input.at), (Listener){hear, trader});
}

static void follow_target(Trader *trader)
{
    const int target = trader->exchange->target;
    if (target != trader->play->attacker.target && !play_is_over(trader->play))
        apply(trader, (Input){.kind = INPUT_TARGET, .other = (uint8_t)target});
}

/* It stops at each deadline, so that a target changes at the same moment however time is split. */
void trader_advance(Trader *trader, Millis until)
{
    Play *const play = trader->play;
    while (play->now < until && !play_is_over(play)) {
        play_advance(play, min_int(play_deadline(play), until), (Listener){hear, trader});
        follow_target(trader);
    }
}

void trader_button(Trader *trader, Button button, bool down)
{
    apply(trader, (Input){.button = button, .down = down});
    follow_target(trader);
}

/* What this side sent, and the sender had not yet seen, has crossed the parcel in flight. The two
 * cancel, and the sender works out the same amount when this side's parcels reach it. Returns the
 * weight that is left. */
static int cancel_crossing(Dealings *dealings, Parcel parcel)
{
    if (dealings->weight_answered < parcel.seen)
        dealings->weight_answered = parcel.seen;
    const int64_t crossing = dealings->weight_sent - dealings->weight_answered;
    const int cancelled = crossing < parcel.weight ? (int)crossing : parcel.weight;
    dealings->weight_answered += cancelled;
    dealings->weight_taken += parcel.weight;
    return parcel.weight - cancelled;
}

static void take_attack(Trader *trader, int from, Parcel parcel)
{
    const Setup *const setup = trader->setup;
    Exchange *const exchange = trader->exchange;
    const int left = cancel_crossing(&exchange->with[from], parcel);
    const int sent = is_priced(setup, from, trader->side) ? attack_lines_for_blocks(left) : left;
    const int count =
        router_apply_handicap(&setup->sides[trader->side], sent, &exchange->hundredths);
    if (count > 0 || parcel.weight == 0) /* a parcel with no weight says that a chain has begun */
        apply(trader,
              (Input){.kind = parcel.kind == PARCEL_ATTACK ? INPUT_GARBAGE : INPUT_HELD_GARBAGE,
                      .other = (uint8_t)from,
                      .count = min_int(count, GARBAGE_LARGEST_BATCH)});
}

void trader_take(Trader *trader, int from, Parcel parcel)
{
    Exchange *const exchange = trader->exchange;
    exchange->with[from].parcels_taken++;
    if (parcel.kind == PARCEL_CHAIN_END) {
        apply(trader, (Input){.kind = INPUT_RELEASE, .other = (uint8_t)from});
    } else if (parcel.kind == PARCEL_OUT) {
        exchange->standing &= ~(1U << from);
        if (exchange->target == from)
            move_target_on(trader);
    } else {
        take_attack(trader, from, parcel);
    }
    follow_target(trader);
}

void trader_forfeit(Trader *trader)
{
    apply(trader, (Input){.kind = INPUT_FORFEIT});
}
