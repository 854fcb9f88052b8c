/* Plays a character's games, and counts what shows its habit. The benchmark and the unit tests of
 * the cast share this. */
#pragma once

#include "otoshimono/runner.h"
#include "otoshimono/versus.h"

/* Sums over the games of side 0. */
typedef struct {
    int games, losses;
    int64_t played_ms;
    int pieces, chains, steps;
    int longest_chain; /* of the game under way */
    int longest_chains;
    int blocks_at_firing;
    int wall_pops;      /* chains that took four blocks or more from the two left columns */
    int wall_at_firing; /* their blocks when the last chain began */
    /* These are summed as each pair locks. */
    int blocks, garbage;
    int heights; /* of the highest column */
    int wall;    /* twice the blocks of the two left columns, less those of the other four */
} CastFigures;

static inline int blocks_in_columns(const Field *field, int from_x, int to_x)
{
    int blocks = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = from_x; x < to_x; x++)
            blocks += field->cells[y][x] != CELL_EMPTY;
    return blocks;
}

static inline int garbage_in(const Field *field)
{
    int blocks = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            blocks += field->cells[y][x] != CELL_EMPTY && !cell_is_colour(field->cells[y][x]);
    return blocks;
}

static inline int highest_column(const Field *field)
{
    int highest = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        highest = max_int(highest, field_height(field, x));
    return highest;
}

static inline void figures_hear(void *context, const Match *match, int side, const Event *event)
{
    CastFigures *const figures = context;
    if (side != 0 || play_family(match->plays) != FAMILY_CHAINS)
        return;
    const Field *const field = &match->plays[0].engine.chains.field;
    if (event->kind == EVENT_LOCKED) {
        figures->blocks += blocks_in_columns(field, 0, FIELD_WIDTH);
        figures->garbage += garbage_in(field);
        figures->heights += highest_column(field);
        figures->wall +=
            2 * blocks_in_columns(field, 0, 2) - blocks_in_columns(field, 2, FIELD_WIDTH);
    } else if (event->kind == EVENT_MARKED && event->step == 1) {
        figures->blocks_at_firing += blocks_in_columns(field, 0, FIELD_WIDTH);
        figures->wall_at_firing = blocks_in_columns(field, 0, 2);
    } else if (event->kind == EVENT_CHAIN_ENDED) {
        figures->wall_pops += figures->wall_at_firing - blocks_in_columns(field, 0, 2) >= 4;
        figures->chains++;
        figures->steps += event->step;
        figures->longest_chain = max_int(figures->longest_chain, event->step);
    }
}

/* Adds one game, which ends after `most_pieces` unless that is 0. False when memory runs out. */
static inline bool figures_play(CastFigures *figures, const Setup *setup, int most_pieces)
{
    RunnerPlan plan = runner_plan(setup);
    plan.may_pause = false;
    plan.most_pieces = most_pieces;
    plan.observer = (Observer){figures_hear, .context = figures};
    Runner runner;
    const bool started = runner_start(&runner, setup, &plan, 0);
    if (started) {
        runner_tick(&runner, NEVER);
        const Match *const match = &runner.session.match;
        figures->games++;
        figures->longest_chains += figures->longest_chain;
        figures->longest_chain = 0;
        figures->losses += setup->side_count > 1 ? !match->wins[0] : ending_is_loss(match->ending);
        figures->played_ms += match_time_played(match, 0);
        figures->pieces += match->plays[0].stats.pieces;
    }
    runner_close(&runner);
    return started;
}

/* Holy Night has no waves here, so nothing attacks a side that plays alone. */
static inline Settings calm_settings(int colours, int minimum_chain)
{
    Settings settings = settings_default();
    settings.values[SETTING_COLOURS] = colours;
    settings.values[SETTING_MINIMUM_CHAIN] = minimum_chain;
    settings.values[SETTING_DISTURB_FREQUENCY] = 0;
    return settings;
}

static inline Setup setup_alone(const Settings *settings, GameId game, CastId face, int level,
                                uint32_t seed)
{
    Setup setup = setup_solo(settings, game, default_mode(game), seed);
    setup.sides[0].cpu_level = level;
    setup.sides[0].face = face;
    return setup;
}

/* One round against the plain CPU of the same level. */
static inline Setup setup_against_plain(Settings settings, GameId game, CastId face, int level,
                                        uint32_t seed)
{
    settings.values[SETTING_ROUNDS] = 1;
    for (int side = 0; side < 2; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = (int)game;
        settings.values[side_setting(side, SIDE_PLAYER)] = level;
    }
    Setup setup = setup_versus(&settings, seed);
    setup.sides[0].face = face;
    setup.sides[1].face = CAST_NOBODY;
    return setup;
}

static inline double mean_of(int sum, int count)
{
    return (double)sum / max_int(count, 1);
}

static inline double pieces_a_minute(const CastFigures *figures)
{
    return 60000.0 * figures->pieces / (double)figures->played_ms;
}

/* How many rows the two left columns stand above the other four, on average. */
static inline double wall_rows(const CastFigures *figures)
{
    return mean_of(figures->wall, 4 * figures->pieces);
}
