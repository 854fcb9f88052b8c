#include "bots/bot_seat.h"

#include "sockets/system.h"

/* The bot's time to think is cut by this much, since its answer is only read at the next tick. */
enum { ANSWER_DELAY_MS = 20 };

static Millis clock_of(const BotSeat *seat, const Match *match)
{
    return seat->think_ms ? (Millis)(steady_clock_ms() - seat->opened_at) : match->now;
}

static void start_program(BotSeat *seat, int for_round)
{
    outside_bot_open(&seat->bot, &seat->command); /* a failure comes back as a fault from talk */
    seat->opened_at = steady_clock_ms();
    seat->opened_for_round = for_round;
}

static BotFault talk(BotSeat *seat, const Match *match)
{
    const BotFault fault = outside_bot_talk(&seat->bot, clock_of(seat, match));
    if (fault != BOT_IS_SOUND)
        return fault;
    const Millis key_ms = bot_tempo(match->setup.sides[seat->side].bot_pace).key;
    seat->has_move |= tbp_host_take(seat->bot.host, &match->plays[seat->side], key_ms, &seat->move);
    outside_bot_flush(&seat->bot);
    return tbp_host_fault(seat->bot.host);
}

static void ask(void *context, const Match *match, int side, int level)
{
    BotSeat *const seat = context;
    (void)level;
    seat->has_move = false;
    if (!seat->bot.host)
        return;
    const Millis spare_ms = bot_tempo(match->setup.sides[side].bot_pace).reaction - ANSWER_DELAY_MS;
    tbp_host_ask(seat->bot.host, &match->plays[side].engine.lines,
                 seat->think_ms ? seat->think_ms : spare_ms);
    while (seat->think_ms && talk(seat, match) == BOT_IS_SOUND && !seat->has_move)
        sleep_ms(1);
}

static BotFault keep_up(void *context, const Match *match)
{
    BotSeat *const seat = context;
    const Play *const play = &match->plays[seat->side];
    if (seat->bot.host && (match->phase != ROUND_ON || play_is_over(play)))
        tbp_host_withdraw(seat->bot.host);
    /* Its answer is about the piece in hand, so it waits while there is none. */
    const bool can_move = play_has_piece(play);
    const BotFault fault =
        can_move ? talk(seat, match) : outside_bot_talk(&seat->bot, clock_of(seat, match));
    if (fault != BOT_IS_SOUND && match->phase == ROUND_OVER &&
        seat->opened_for_round <= match->round)
        start_program(seat, match->round + 1);
    return fault;
}

static bool take(void *context, Move *move)
{
    BotSeat *const seat = context;
    const bool had_move = seat->has_move;
    *move = seat->move;
    seat->has_move = false;
    return had_move;
}

MoveSource bot_seat_open(BotSeat *seat, const ChildCommand *command, int side, Millis think_ms)
{
    *seat = (BotSeat){.command = *command, .side = side, .think_ms = think_ms};
    start_program(seat, 0);
    return (MoveSource){ask, take, seat, keep_up};
}

void bot_seat_rest(BotSeat *seat)
{
    if (seat->bot.host)
        tbp_host_rest(seat->bot.host);
    outside_bot_flush(&seat->bot);
}

void bot_seat_close(BotSeat *seat)
{
    outside_bot_close(&seat->bot);
}
