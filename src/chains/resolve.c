#include "phases.h"

void resolve_enter_phase(ChainGame *game, ChainPhase phase, Millis now, Millis length)
{
    game->phase = phase;
    game->phase_began = now;
    game->phase_ends = now + length;
}

/* Lets loose blocks fall. With none, the field waits for `rest` before it may pop. */
static void fall_or_rest(ChainGame *game, Millis now, Millis rest)
{
    game->rows_floated = 0;
    if (field_has_floating(&game->field))
        resolve_enter_phase(game, PHASE_FLOATING, now, game->rules.timing.floating[0]);
    else
        resolve_enter_phase(game, PHASE_RESTING, now, rest);
}

static Cell wave_block(ChainGame *game)
{
    const DisturbMode mode = game->rules.disturbance.mode;
    if (mode == DISTURB_MIXED)
        return random_below(&game->wave_random, 3) == 0 ? CELL_KATA : CELL_JAMA;
    return mode == DISTURB_KATA ? CELL_KATA : CELL_JAMA;
}

/* Lists the columns that the wave's next row may fill, in the order that it fills them. */
static int list_wave_columns(ChainGame *game, uint8_t columns[FIELD_WIDTH])
{
    static const uint8_t turns[FIELD_WIDTH] = {0, 3, 2, 5, 1, 4};
    if (game->rules.waves_take_turns) {
        for (int i = 0; i < FIELD_WIDTH; i++)
            columns[i] = turns[(game->wave_turn + i) % FIELD_WIDTH];
        game->wave_turn =
            (game->wave_turn + min_int(game->wave_blocks_left, FIELD_WIDTH)) % FIELD_WIDTH;
        return FIELD_WIDTH;
    }
    int count = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        if (game->field.cells[FIELD_TOP_Y][x] == CELL_EMPTY || game->rules.waves_spill)
            columns[count++] = (uint8_t)x;
    random_shuffle(&game->wave_random, columns, count);
    return count;
}

/* Puts the wave's next row in at the top. False when the wave is over or has no room. */
static bool place_wave_row(ChainGame *game)
{
    if (game->wave_blocks_left == 0)
        return false;
    Cell *const top = game->field.cells[FIELD_TOP_Y];
    uint8_t columns[FIELD_WIDTH];
    const int column_count = list_wave_columns(game, columns);
    const int blocks = min_int(game->wave_blocks_left, column_count);
    for (int i = 0; i < blocks; i++)
        if (top[columns[i]] == CELL_EMPTY)
            top[columns[i]] = wave_block(game);
    game->wave_blocks_left = blocks ? game->wave_blocks_left - blocks : 0;
    return blocks > 0;
}

static void continue_wave(ChainGame *game, Millis now)
{
    if (place_wave_row(game) || fever_place_seed_row(game))
        resolve_enter_phase(game, PHASE_WAVE, now, game->rules.timing.wave_row);
    else
        fall_or_rest(game, now, game->rules.timing.bounce);
}

void resolve_begin_wave(ChainGame *game, Millis now)
{
    game->wave_came = true;
    continue_wave(game, now);
}

/* Returns how many blocks fall now. An opponent's garbage comes first, if it was ready to fall when
 * the pair locked. Otherwise there may be a random wave. */
static int take_wave_size(ChainGame *game)
{
    GarbageQueue *const incoming = &game->common.incoming;
    const int live = garbage_total(incoming, game->locked_at);
    if (live > 0)
        return garbage_cancel(incoming, min_int(live, LARGEST_GARBAGE_FALL));

    const Disturbance odds = chain_rules_disturbance(&game->rules, game->common.pieces - 1);
    if (!game->landed_quietly || odds.mode == DISTURB_OFF ||
        random_below(&game->wave_random, 100) >= odds.frequency_percent)
        return 0;
    return 1 + random_below(&game->wave_random, odds.maximum);
}

static void deal_or_end(ChainGame *game, Millis now, Events *events)
{
    const int pairs = game->common.pieces;
    if (chain_game_is_fatal(game)) {
        engine_end(&game->common, ENDING_COLUMN_FULL, events);
    } else if (game->rules.until_dawn && night_hour(pairs) == NIGHT_HOURS) {
        engine_end(&game->common, ENDING_GOAL, events);
    } else if (game->rules.aim.most_pairs > 0 && pairs >= game->rules.aim.most_pairs) {
        engine_end(&game->common, ENDING_OUT_OF_PAIRS, events);
    } else {
        if (game->rules.until_dawn && pairs % PAIRS_PER_HOUR == 0)
            events_add(events, (Event){EVENT_LEVEL_UP, .count = night_hour(pairs)});
        steering_begin(game, now, events);
    }
}

static void end_chain(ChainGame *game, Events *events)
{
    events_add(events, (Event){EVENT_CHAIN_ENDED, .step = game->step});
    if (field_is_empty(&game->field))
        events_add(events, (Event){.kind = EVENT_ALL_CLEAR});
    game->step = 0;
}

/* The field is still. It pops if it can. If not, the chain is over, and garbage or the next pair
 * follows. */
static void pop_or_move_on(ChainGame *game, Millis now, Events *events)
{
    Pop pop;
    const PopRules rules = chain_game_pop_rules(game);
    if (field_find_pop(&game->field, &rules, &pop)) {
        game->pop = pop;
        game->step++;
        game->landed_quietly = false;
        resolve_enter_phase(game, PHASE_MARKED, now, game->rules.timing.marked);
        events_add(events, (Event){EVENT_MARKED, .count = pop.blocks, .step = game->step});
        return;
    }
    const int steps = game->step;
    if (steps > 0)
        end_chain(game, events);
    if (aim_is_met(game->rules.aim, &game->field, steps, game->common.pieces)) {
        engine_end(&game->common, ENDING_GOAL, events);
        return;
    }
    if (fever_follow_rest(game, now, steps, events))
        return;
    game->wave_blocks_left = game->wave_came || game->fever.made_offset ? 0 : take_wave_size(game);
    if (game->wave_blocks_left == 0) {
        deal_or_end(game, now, events);
        return;
    }
    events_add(events, (Event){EVENT_GARBAGE, .count = game->wave_blocks_left});
    resolve_begin_wave(game, now);
}

static void pop_marked(ChainGame *game, Millis now, Events *events)
{
    const Pop *const pop = &game->pop;
    field_apply_pop(&game->field, pop);
    score_add(&game->common.score, pop_score(pop, game->step, game->rules.pop.scoring));
    events_add(events, (Event){EVENT_POPPED, .count = pop->blocks, .step = game->step,
                               .attack = pop_tournament_points(pop, game->step)});
    fall_or_rest(game, now, game->rules.timing.after_pop);
}

static void float_down(ChainGame *game, Millis now, Events *events)
{
    field_drop_one_row(&game->field);
    if (field_has_floating(&game->field)) {
        resolve_enter_phase(game, PHASE_FLOATING, now,
                            game->rules.timing.floating[++game->rows_floated]);
        return;
    }
    events_add(events, (Event){.kind = EVENT_LANDED});
    resolve_enter_phase(game, PHASE_RESTING, now, game->rules.timing.bounce);
}

void resolve_begin(ChainGame *game, Millis now, Events *events)
{
    game->locked_at = now;
    game->wave_came = game->fever.made_offset = false;
    fall_or_rest(game, now, game->rules.timing.bounce);
    game->landed_quietly = game->phase == PHASE_RESTING;
    if (game->rules.dies_at_lock && chain_game_is_fatal(game))
        engine_end(&game->common, ENDING_COLUMN_FULL, events);
}

void chain_game_run_field(ChainGame *game, Millis now)
{
    game->common.ending = ENDING_NONE;
    game->wave_came = true;
    fall_or_rest(game, now, 0);
}

void resolve_expire(ChainGame *game, Millis now, Events *events)
{
    switch (game->phase) {
    case PHASE_FLOATING:
        float_down(game, now, events);
        break;
    case PHASE_RESTING:
        pop_or_move_on(game, now, events);
        break;
    case PHASE_MARKED:
        pop_marked(game, now, events);
        break;
    case PHASE_WAVE:
        field_drop_one_row(&game->field);
        continue_wave(game, now);
        break;
    case PHASE_CHANGING:
        fever_finish_change(game, now, events);
        break;
    case PHASE_STEERING:
        break;
    }
}
