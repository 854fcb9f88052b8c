/* The sides that this PC plays: a person's, and any CPUs'. All that is done to one goes into its
 * stream. */
#include "online_sides.h"

enum {
    PART_EVERY_MS = 100,
    /* A parcel is taken when its sender is seen to send it, but no later than this. */
    PARCEL_WAITS_MS = 2000,
};

static void note_parcel(void *context, int from, int to, Parcel parcel)
{
    (void)to, (void)parcel; /* the receiver's referee works the parcel out from the stream */
    ((OnlineMatch *)context)->own_sides[from].has_posted = true;
}

static Trader trader_of(OnlineMatch *match, int side)
{
    return (Trader){&match->shown.setup,       side,
                    &match->shown.plays[side], &match->own_sides[side].exchange,
                    shown_listener(match),     note_parcel,
                    .context = match};
}

static bool is_playing(const OnlineMatch *match, int side)
{
    return sides_have(match->own, side) && !play_is_over(&match->shown.plays[side]);
}

static void finish_part_if_due(OnlineMatch *match, int side)
{
    OwnSide *const own = &match->own_sides[side];
    const Play *const play = &match->shown.plays[side];
    if (own->has_sent_all || !(own->has_posted || own->part.move_count == PART_MOST_MOVES ||
                               play_is_over(play) || play->now - own->part_began >= PART_EVERY_MS))
        return;
    own->part.clock = own->part_began = play->now;
    own->part.hash = (uint32_t)side_hash(play);
    fifo_add(&match->parts, &own->part, sizeof own->part);
    own->part.number++;
    own->part.move_count = 0;
    own->has_posted = false;
    own->has_sent_all = play_is_over(play);
}

static void add_move(OnlineMatch *match, int side, StreamMove move)
{
    StreamPart *const part = &match->own_sides[side].part;
    move.at = match->own_clock;
    part->moves[part->move_count++] = move;
    finish_part_if_due(match, side);
}

static void press(OnlineMatch *match, int side, Button button, bool down)
{
    ButtonSet *const held = &match->shown.held[side];
    if (match->phase != ONLINE_ROUND || buttons_have(*held, button) == down)
        return;
    *held = buttons_with(*held, button, down);
    if (!is_playing(match, side))
        return;
    Trader trader = trader_of(match, side);
    trader_button(&trader, button, down);
    add_move(match, side, (StreamMove){.button = button, .down = down});
}

static bool is_due(const OnlineMatch *match, int from, const Parcel *parcel)
{
    const Play *const sender = &match->shown.plays[from];
    return parcel && parcel->sent_at < match->own_clock &&
           (sender->now >= parcel->sent_at || play_is_over(sender) ||
            match->own_clock - parcel->sent_at > PARCEL_WAITS_MS);
}

static void take_parcels(OnlineMatch *match, int side)
{
    Trader trader = trader_of(match, side);
    for (int from = 0; from < match->shown.setup.side_count; from++) {
        while (is_playing(match, side)) {
            const Parcel *const parcel = referee_parcel(&match->referee, from, side,
                                                        trader.exchange->with[from].parcels_taken);
            if (!is_due(match, from, parcel))
                break;
            trader_take(&trader, from, *parcel);
            add_move(match, side, (StreamMove){.is_taking = true, .from = (uint8_t)from});
        }
    }
}

static void press_for_cpu(void *match, Input input)
{
    press(match, input.side, input.button, input.down);
}

/* Does what is due at this moment. Returns when anything more is. */
static Millis act_now(OnlineMatch *match)
{
    Match *const shown = &match->shown;
    shown->now = shown->round_began + match->own_clock;
    for (int side = 0; side < shown->setup.side_count; side++)
        take_parcels(match, side);
    while (cpu_players_press(&match->cpus, shown, press_for_cpu, match)) {
    }
    Millis due = cpu_players_deadline(&match->cpus, shown) - shown->round_began;
    for (int side = 0; side < shown->setup.side_count; side++)
        if (is_playing(match, side))
            due = min_int(due, min_int(play_deadline(&shown->plays[side]),
                                       match->own_sides[side].part_began + PART_EVERY_MS));
    return max_int(due, match->own_clock + 1);
}

void own_sides_advance(OnlineMatch *match, Millis round_time)
{
    for (Millis due; due = act_now(match), match->own_clock < round_time;) {
        match->own_clock = min_int(due, round_time);
        for (int side = 0; side < match->shown.setup.side_count; side++) {
            if (!is_playing(match, side))
                continue;
            Trader trader = trader_of(match, side);
            trader_advance(&trader, match->own_clock);
            finish_part_if_due(match, side);
        }
    }
}

void own_sides_begin_round(OnlineMatch *match)
{
    match->own_clock = 0;
    match->parts_sent = 0;
    fifo_free(&match->parts);
    for (int side = 0; side < match->shown.setup.side_count; side++)
        match->own_sides[side] = (OwnSide){exchange_start(&match->shown, side),
                                           {side, .round_id = match->round_id},
                                           .down = match->own_sides[side].down};
}

int online_match_own_side(const OnlineMatch *match)
{
    for (int side = 0; side < match->shown.setup.side_count; side++)
        if (sides_have(match->own, side) && !match->shown.setup.sides[side].cpu_level)
            return side;
    return -1;
}

void own_sides_press_held(OnlineMatch *match)
{
    const int side = online_match_own_side(match);
    if (side < 0)
        return;
    const ButtonSet acting = match->own_sides[side].down & buttons_at_start(&match->shown, side);
    for (int button = BUTTON_COUNT - 1; button >= 0; button--) /* hold, turn, then shift */
        if (buttons_have(acting, (Button)button))
            press(match, side, (Button)button, true);
}

void online_match_button(OnlineMatch *match, Button button, bool down)
{
    const int side = online_match_own_side(match);
    if (side < 0)
        return;
    match->own_sides[side].down = buttons_with(match->own_sides[side].down, button, down);
    press(match, side, button, false);
    if (down)
        press(match, side, button, true);
}

/* The direction in force goes last, or the other would move the piece in between. */
void online_match_release(OnlineMatch *match)
{
    const int side = online_match_own_side(match);
    if (side < 0)
        return;
    const Button later = match->shown.plays[side].controls.direction;
    for (Button button = 0; button != BUTTON_COUNT; button++)
        if (button != later)
            online_match_button(match, button, false);
    online_match_button(match, later, false);
}

static bool is_needless(const Referee *referee, const StreamPart *part)
{
    return !referee_is_in_round(referee) || referee_clock(referee, part->side) == NEVER ||
           part->number < referee->sides[part->side].part_count;
}

void online_match_send(OnlineMatch *match, Fifo *out)
{
    const size_t size = sizeof(StreamPart);
    const StreamPart *part;
    while ((part = fifo_at(&match->parts, 0)) && is_needless(&match->referee, part)) {
        fifo_drop(&match->parts, size);
        match->parts_sent = max_int(match->parts_sent - 1, 0);
    }
    for (; (part = fifo_at(&match->parts, (size_t)match->parts_sent * size)); match->parts_sent++)
        message_write(out, &(Message){SAY_PART, .part = *part});
}
