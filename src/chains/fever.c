/* The gauge, the clock and the second field. resolve.c does the falling and popping, and asks here
 * what follows whenever the field has come to rest. */
#include "phases.h"

#include <string.h>

enum {
    BEGINNING_MS = 1700, /* with the first seed chain's fall, about 2.5 s */
    ENDING_MS = 1000,
    SENDING_WINS_MS = 1000,
    ALL_CLEAR_SEED_STEPS = 4,
    ALL_CLEAR_EXTRA_STEPS = 2,
};

Millis fever_clock(const Fever *fever, Millis now)
{
    if (fever->clock_started == NEVER)
        return fever->clock;
    return max_int(fever->clock - (now - fever->clock_started), 0);
}

Millis fever_most_clock(FeverKind kind)
{
    return kind == FEVER_ENDLESS ? ENDLESS_FEVER_MOST_CLOCK_MS : FEVER_MOST_CLOCK_MS;
}

int fever_next_seed_steps(int seed_steps, int steps, bool all_clear)
{
    return clamp_int(max_int(steps + 1, seed_steps - 2) + all_clear * ALL_CLEAR_EXTRA_STEPS,
                     SEED_CHAIN_LEAST_STEPS, SEED_CHAIN_MOST_STEPS);
}

Millis fever_time_won(FeverKind kind, int steps, bool all_clear)
{
    return 500 * max_int(steps - 2, 0) + all_clear * (kind == FEVER_ENDLESS ? 3000 : 5000);
}

static void add_time(ChainGame *game, Millis now, Millis won, Events *events)
{
    Fever *const fever = &game->fever;
    const Millis left = fever_clock(fever, now);
    fever->clock = min_int(left + won, fever_most_clock(game->rules.fever.kind));
    if (fever->clock_started != NEVER)
        fever->clock_started = now;
    if (fever->clock > left)
        events_add(events, (Event){EVENT_TIME_WON, .count = fever->clock - left});
}

static void change_field(ChainGame *game, const Field *field)
{
    game->fever.swept = game->field;
    game->field = *field;
}

bool fever_place_seed_row(ChainGame *game)
{
    Fever *const fever = &game->fever;
    if (fever->seed_rows_left == 0)
        return false;
    const Cell *const row = fever->seed_chain.field.cells[FIELD_TOP_Y - fever->seed_rows_left--];
    memcpy(game->field.cells[FIELD_TOP_Y], row, FIELD_WIDTH * sizeof *row);
    return true;
}

static void make_seed(ChainGame *game, int steps, Events *events)
{
    Fever *const fever = &game->fever;
    const SeedDrill drill = game->rules.fever.drill;
    SeedShape shape = (SeedShape)random_below(&fever->random, SEED_SHAPES);
    if (drill.steps > 0) {
        steps = fever->seed_steps = drill.steps;
        shape = drill.shape == SEED_SHAPES ? shape : drill.shape;
    }
    fever->seed_chain = seed_chain_make(shape, steps, game->rules.colours, &fever->random);
    fever->seeded_at_piece = game->common.pieces;
    events_add(events, (Event){EVENT_SEEDED, .count = steps});
}

void chain_game_drop_seed(ChainGame *game, Millis now, int steps, Events *events)
{
    make_seed(game, steps, events);
    game->fever.seed_rows_left = FIELD_VISIBLE_HEIGHT;
    change_field(game, &(Field){0});
    resolve_begin_wave(game, now);
}

static void begin_fever(ChainGame *game, Millis now, Events *events)
{
    Fever *const fever = &game->fever;
    fever->is_on = true;
    fever->lamps = FEVER_LAMPS;
    fever->set_aside = game->field;
    change_field(game, &(Field){0});
    garbage_set_aside(&game->common.incoming);
    events_add(events, (Event){.kind = EVENT_FEVER_BEGAN});
    resolve_enter_phase(game, PHASE_CHANGING, now, BEGINNING_MS);
}

static void end_fever(ChainGame *game, Millis now, Events *events)
{
    Fever *const fever = &game->fever;
    if (game->rules.fever.kind == FEVER_ENDLESS) {
        engine_end(&game->common, ENDING_TIME_UP, events);
        return;
    }
    fever->is_on = false;
    fever->lamps = 0;
    fever->clock = FEVER_FIRST_CLOCK_MS;
    fever->clock_started = NEVER;
    change_field(game, &fever->set_aside);
    garbage_bring_back(&game->common.incoming, now);
    events_add(events, (Event){.kind = EVENT_FEVER_ENDED});
    resolve_enter_phase(game, PHASE_CHANGING, now, ENDING_MS);
}

void fever_finish_change(ChainGame *game, Millis now, Events *events)
{
    if (game->fever.is_on) {
        chain_game_drop_seed(game, now, game->fever.seed_steps, events);
        return;
    }
    /* Garbage that is ready by now may fall, as if a pair had just locked. */
    game->locked_at = now;
    resolve_enter_phase(game, PHASE_RESTING, now, 0);
}

void fever_start(ChainGame *game, uint32_t seed, Events *events)
{
    Fever *const fever = &game->fever;
    *fever = (Fever){.clock = FEVER_FIRST_CLOCK_MS,
                     .clock_started = NEVER,
                     .seed_steps = game->rules.fever.first_seed_steps,
                     .random = random_start(seed, STREAM_SEED_CHAINS)};
    if (game->rules.fever.kind == FEVER_BY_GAUGE) {
        game->dealer.drop_set = style_drop_set(game->rules.fever.style);
        return;
    }
    /* Endless Fever opens with its first seed chain standing, and the clock running. */
    fever->is_on = true;
    fever->lamps = FEVER_LAMPS;
    fever->clock = ENDLESS_FEVER_FIRST_CLOCK_MS;
    fever->clock_started = 0;
    events_add(events, (Event){.kind = EVENT_FEVER_BEGAN});
    make_seed(game, fever->seed_steps, events);
    game->field = fever->seed_chain.field;
}

static bool follow_in_fever_time(ChainGame *game, Millis now, int steps, Events *events)
{
    Fever *const fever = &game->fever;
    const bool all_clear = steps > 0 && field_is_empty(&game->field);
    const bool has_clock = game->rules.fever.drill.steps == 0;
    if (game->wave_came) { /* garbage or a seed chain has landed, and not a pair */
        if (fever->clock_started == NEVER && has_clock)
            fever->clock_started = now;
        return false;
    }
    if (steps > 0)
        fever->seed_steps = fever_next_seed_steps(fever->seed_steps, steps, all_clear);
    if (fever_clock(fever, now) == 0) {
        end_fever(game, now, events);
        return true;
    }
    if (steps == 0)
        return false;
    if (has_clock)
        add_time(game, now, fever_time_won(game->rules.fever.kind, steps, all_clear), events);
    chain_game_drop_seed(game, now, fever->seed_steps, events);
    return true;
}

/* Only a chain can fill the gauge or clear the field, and then no garbage is due: any that was
 * queued has been offset. */
static bool follow_in_own_field(ChainGame *game, Millis now, int steps, Events *events)
{
    Fever *const fever = &game->fever;
    if (steps == 0 || chain_game_is_fatal(game))
        return false;
    const bool all_clear = field_is_empty(&game->field);
    if (all_clear)
        add_time(game, now, fever_time_won(FEVER_BY_GAUGE, 0, true), events);
    if (fever->lamps == FEVER_LAMPS) {
        fever->seed_steps =
            min_int(fever->seed_steps + all_clear * ALL_CLEAR_EXTRA_STEPS, SEED_CHAIN_MOST_STEPS);
        begin_fever(game, now, events);
        return true;
    }
    if (all_clear)
        chain_game_drop_seed(game, now, ALL_CLEAR_SEED_STEPS, events);
    return all_clear;
}

bool fever_follow_rest(ChainGame *game, Millis now, int steps, Events *events)
{
    if (game->rules.fever.kind == FEVER_NONE)
        return false;
    return game->fever.is_on ? follow_in_fever_time(game, now, steps, events)
                             : follow_in_own_field(game, now, steps, events);
}

void chain_game_hear_attack(ChainGame *game, Millis now, const Event *attack, Events *events)
{
    Fever *const fever = &game->fever;
    if (game->rules.fever.kind == FEVER_NONE)
        return;
    if (attack->kind == EVENT_CANCELLED) {
        fever->made_offset = true;
        if (fever->lamps < FEVER_LAMPS)
            events_add(events, (Event){EVENT_LAMP_LIT, .count = ++fever->lamps});
    } else if (attack->kind == EVENT_ATTACKED && !fever->is_on) {
        add_time(game, now, SENDING_WINS_MS, events);
    }
}
