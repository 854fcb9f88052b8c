/* Add here each field that is added to a Play or an engine. A test fails if one is left out. */
#include "otoshimono/side_stream.h"

/* FNV-1a, a whole number at a time. The shift lets high bits reach the low ones. */
static void add(uint64_t *hash, uint64_t value)
{
    *hash = (*hash ^ value) * UINT64_C(0x100000001B3);
    *hash ^= *hash >> 32;
}

static void add_numbers(uint64_t *hash, const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        add(hash, (uint64_t)numbers[i]);
}

#define ADD(...) \
    add_numbers(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

#define ADD_EACH(array)                                \
    for (int each = 0; each < COUNT_OF(array); each++) \
    add(hash, (uint64_t)(array)[each])

static void add_common(uint64_t *hash, const EngineCommon *common)
{
    const GarbageQueue *const queue = &common->incoming;
    ADD_EACH(common->score.limbs);
    ADD(common->pieces, common->ending, queue->batch_count, queue->last_serial, queue->set_aside,
        queue->chains_running, queue->chains_set_aside);
    for (int i = 0; i < GARBAGE_MOST_BATCHES; i++) {
        const GarbageBatch *const batch = &queue->batches[i];
        ADD(batch->count, batch->live_at, batch->sender, batch->serial);
    }
}

static void add_chain_rules(uint64_t *hash, const ChainRules *rules)
{
    const ChainTiming *const timing = &rules->timing;
    ADD(rules->pop.minimum_chain, rules->pop.joining_rows, rules->pop.scoring, rules->pop.power,
        rules->dealing, rules->colours, rules->disturbance.mode, rules->disturbance.maximum,
        rules->disturbance.frequency_percent, rules->soft_drop_points, rules->hard_drop,
        rules->dies_at_lock, rules->waves_spill, rules->until_dawn, rules->weightless,
        rules->hand_fed, rules->aim.kind, rules->aim.steps, rules->aim.most_pairs);
    ADD(rules->fever.kind, rules->fever.style, rules->fever.first_seed_steps,
        rules->fever.drill.steps, rules->fever.drill.shape, rules->fever.drill.has_drop_set,
        rules->fatal_columns, rules->waves_take_turns);
    ADD(timing->fall, timing->soft_drop, timing->grounded, timing->marked, timing->bounce,
        timing->after_pop, timing->wave_row);
    ADD_EACH(timing->floating);
}

static void add_fever(uint64_t *hash, const Fever *fever)
{
    const SeedChain *const seed_chain = &fever->seed_chain;
    ADD(fever->is_on, fever->lamps, fever->made_offset, fever->clock, fever->clock_started,
        fever->seed_steps, fever->seed_rows_left, fever->seeded_at_piece,
        seed_chain->trigger_colour, seed_chain->trigger_x);
    add(hash, fever->random.state);
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            ADD(fever->set_aside.cells[y][x], fever->swept.cells[y][x],
                seed_chain->field.cells[y][x]);
}

static void add_chain_game(uint64_t *hash, const ChainGame *game)
{
    const PairTimers *const steering = &game->steering;
    const Pop *const pop = &game->pop;
    add_chain_rules(hash, &game->rules);
    add_fever(hash, &game->fever);
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            ADD(game->field.cells[y][x], pop->before.cells[y][x], pop->fates[y][x]);
    ADD(pop->blocks, pop->colours, pop->groups, pop->group_bonus, pop->power);
    ADD_EACH(pop->group_sizes);
    ADD_EACH(pop->group_colours);

    add(hash, game->dealer.random.state);
    add(hash, game->wave_random.state);
    ADD(game->dealer.dealing, game->dealer.colours, game->dealer.pool_position);
    ADD_EACH(game->dealer.pool);
    ADD_EACH(game->dealer.drop_set.shapes);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        ADD(game->next[i].axis, game->next[i].child, game->next[i].shape);

    ADD(game->pair.colours.axis, game->pair.colours.child, game->pair.x, game->pair.y,
        game->pair.facing, steering->fell_at, steering->dropped_a_row_at, steering->grounded_since,
        steering->grounded_before, steering->squeezed_at, steering->lifts);
    ADD(game->soft_dropping, game->phase, game->phase_began, game->phase_ends, game->locked_at,
        game->rows_floated, game->step, game->wave_blocks_left, game->landed_quietly,
        game->wave_came, game->wave_turn, game->pair.colours.shape);
}

static void add_piece(uint64_t *hash, const Piece *piece)
{
    ADD(piece->kind, piece->state, piece->x, piece->y);
}

static void add_lines_game(uint64_t *hash, const LinesGame *game)
{
    const LinesRules *const rules = &game->rules;
    const PieceTimers *const falling = &game->falling;
    ADD(rules->kicks, rules->spins, rules->attacks, rules->previews, rules->half_turns,
        rules->clear_delay, rules->soft_drop_factor, rules->speed_percent, rules->first_level,
        rules->levelling, rules->goal_lines, rules->dig_lines, rules->weightless, rules->hand_fed);
    ADD(rules->entry, rules->fall, rules->messiness_percent, rules->margin_seconds, game->seconds,
        game->attack_permille);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        ADD_EACH(game->board.tiles[y]);

    add(hash, game->bag.random.state);
    add(hash, game->garbage_random.state);
    ADD_EACH(game->bag.kinds);
    ADD_EACH(game->next);
    ADD(game->bag.left, game->held, game->hold_used);

    add_piece(hash, &game->piece);
    add_piece(hash, &game->last_locked);
    add(hash, game->clearing_rows);
    ADD(falling->fell_at_us, falling->locks_at, falling->lowest_y, falling->restarts,
        falling->has_rested, falling->spin, game->soft_dropping, game->clearing_ends);
    ADD(game->streak.clears, game->streak.difficult, game->lines, game->level, game->hole_x,
        game->hole_serial, game->dig_lines_raised, game->dig_lines_cleared);
}

static void add_controls(uint64_t *hash, const Controls *controls)
{
    const Handling *const handling = &controls->handling;
    ADD(handling->das, handling->arr, handling->das_cut, handling->drop_guard,
        handling->reset_das_on_reversal, handling->initial_actions);
    ADD(controls->held, controls->direction, controls->repeats_at, controls->guard_ends,
        controls->piece_locked_at, controls->initial);
    ADD_EACH(controls->charged_at);
}

uint64_t side_hash(const Play *play)
{
    uint64_t sum = UINT64_C(0xCBF29CE484222325), *const hash = &sum;
    const Stats *const stats = &play->stats;
    const Attacker *const attacker = &play->attacker;
    ADD(play->game, play->now, attacker->has_target, attacker->target, attacker->target_game,
        attacker->price.points, attacker->price.list, attacker->points, attacker->all_clear,
        attacker->gauge);
    ADD(stats->pieces, stats->keys, stats->finesse_faults, stats->lines, stats->longest_combo,
        stats->longest_chain, stats->blocks_popped, stats->waves, stats->all_clears,
        stats->attack_hundredths, stats->steering_keys, stats->soft_dropped);
    ADD(stats->goals, stats->hard_drops, stats->cancelled, stats->largest_pop, stats->most_colours,
        stats->jama_cleared, stats->kata_cleared, stats->peak_height, stats->fevers);
    ADD(stats->longest_back_to_back, stats->largest_surge, attacker->lines_sent);
    ADD(stats->seeds_fired, stats->seeds_whole, stats->fever_hundredths,
        stats->best_fever_hundredths);
    ADD_EACH(stats->clears);
    add_controls(hash, &play->controls);
    add_common(hash, &play->engine.common);
    switch (play_family(play)) {
    case FAMILY_CHAINS:
        add_chain_game(hash, &play->engine.chains);
        break;
    case FAMILY_LINES:
        add_lines_game(hash, &play->engine.lines);
        break;
    case FAMILY_COUNT:
        break;
    }
    return sum;
}
