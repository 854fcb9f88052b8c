/* The five levels of the chain CPU, and the search input that each builds for a position. */
#include "chain_duel.h"
#include "chain_goal.h"
#include "chain_habit.h"
#include "chain_rival.h"
#include "chain_steer.h"
#include "twins.h"

#include <stdlib.h>

typedef enum {
    SEES_FIELD, /* only its own field */
    SEES_TRAY,  /* also the garbage that is waiting for it */
    SEES_RIVAL  /* also the opponent's field, with any chain that is running there */
} Awareness;

typedef struct {
    CpuTempo tempo;
    Awareness awareness;
    int pairs; /* how many pairs it looks at, counting the one in hand */
    int width, depth, futures;
    int goal_steps;       /* the length of chain that it aims for, with four colours */
    int fever_goal_steps; /* the same in Fever, where a long chain sends less */
} ChainLevel;

enum {
    FEW_COLOURS = 4,
    FULL_THOUGHT_MS = 100, /* with less time than this, fewer futures are searched */
    CAUTION = 30,
    DELAY_COST = 15,
    DEEPEST_IN_FEVER_TIME = 6,
    LAST_IMPATIENT_LEVEL = 2,
};

/* A beginner puts blocks next to their own colour, and does not plan chains. */
static const ChainEvalParams beginner_params = {
    {{[WEIGHT_JOIN_UP] = 100, [WEIGHT_JOIN_RIGHT] = 100}},
    {{[WEIGHT_JOIN_UP] = 100, [WEIGHT_JOIN_RIGHT] = 100}}};

/* Small pops send more in Fever, so there the beginner joins colours only sideways. */
static const ChainEvalParams fever_beginner_params = {{{[WEIGHT_JOIN_RIGHT] = 100}},
                                                      {{[WEIGHT_JOIN_RIGHT] = 100}}};

/* The plain beginner tends to stack on the left. In a character that would look like HABIT_WALLS,
 * so characters keep the field even. */
static const ChainEvalParams even_params = {
    {{[WEIGHT_JOIN_UP] = 100, [WEIGHT_JOIN_RIGHT] = 100, [WEIGHT_SLOPE_SQUARED] = -10}},
    {{[WEIGHT_JOIN_UP] = 100, [WEIGHT_JOIN_RIGHT] = 100, [WEIGHT_SLOPE_SQUARED] = -10}}};

/* tempo, awareness, pairs, width, depth, futures, goal_steps, fever_goal_steps */
static const ChainLevel levels[1 + CPU_LEVELS] = {
    [1] = {{1200, 1000}, SEES_FIELD, 1, 1, 1, 1, 1, 1},
    [2] = {{800, 350}, SEES_FIELD, 2, 4, 2, 1, 2, 2},
    [3] = {{500, 200}, SEES_TRAY, 3, 8, 4, 3, 5, 6},
    [4] = {{300, 110}, SEES_RIVAL, 3, 20, 7, 4, 9, 10},
    [5] = {{100, 40}, SEES_RIVAL, 3, 80, 13, 8, 14, 14},
};

static const ChainLevel *level_of(int level)
{
    return &levels[clamp_int(level, 1, CPU_LEVELS)];
}

/* A character's skill changes how far and how well it looks. It still aims for the chain of its own
 * level, since at that speed it would not live to finish a longer one. */
static ChainLevel level_in_style(CpuStyle style, const ChainRules *rules)
{
    /* Building a chain needs a look at the next pair, which level 1 does not take. */
    const int least = habit_saves(style.habit) ? 2 : 1;
    ChainLevel level = *level_of(max_int(style.thinking_level, least));
    level.tempo = style.tempo;
    const ChainLevel *const own = level_of(style.level);
    const int steps = rules->fever.kind == FEVER_NONE ? own->goal_steps : own->fever_goal_steps;
    level.goal_steps = habit_goal_steps(style.habit, steps);
    return level;
}

/* Estimates the time from one pair's entry to the next one's, erring on the slow side. */
static Millis pair_time(const ChainRules *rules, CpuTempo tempo)
{
    const ChainTiming *const timing = &rules->timing;
    const Millis drop = rules->hard_drop ? 0 : FIELD_HEIGHT / 2 * timing->soft_drop;
    return tempo.reaction + 3 * tempo.key + drop + timing->bounce + timing->floating[0];
}

/* More colours or larger groups leave room for fewer steps, so the aim is lowered. */
static int goal_steps(const ChainLevel *level, const ChainRules *rules)
{
    const int minimum = rules->pop.minimum_chain;
    const int usual = USUAL_MINIMUM * 2 * FEW_COLOURS;
    const int actual =
        max_int(minimum, USUAL_MINIMUM) * (max_int(rules->colours, FEW_COLOURS) + FEW_COLOURS);
    return (level->goal_steps * usual + actual - 1) / actual;
}

static const ChainEvalParams *params_for(const ChainLevel *level, CpuStyle style,
                                         const ChainRules *rules, bool duels)
{
    if (style.level == 1 && !habit_saves(style.habit)) {
        if (style.has_face)
            return &even_params;
        return rules->fever.kind == FEVER_NONE ? &beginner_params : &fever_beginner_params;
    }
    const Disturbance waves = rules->disturbance;
    const bool disturbed =
        waves.mode != DISTURB_OFF && (waves.frequency_percent || rules->until_dawn);
    const bool is_easy = rules->colours <= FEW_COLOURS && rules->pop.minimum_chain <= USUAL_MINIMUM;
    if (!is_easy || disturbed || level->awareness == SEES_FIELD)
        return &careful_params;
    if (style.level < CPU_LEVELS)
        return &bold_params;
    return duels ? &swift_params : &grand_params;
}

/* The lowest level never turns the pair. With few colours it would still make chains by luck, so
 * then it also moves the pair one column at most, and a larger piece not at all, unless its habit
 * needs the whole field. */
static PlacementSet beginner_moves(const ChainSearchInput *input, Habit habit)
{
    const bool stays_near =
        input->colours <= FEW_COLOURS && (habit == HABIT_NONE || habit == HABIT_RUSHES);
    PlacementSet usual = 0;
    for (PlacementSet left = input->first_moves; left; left &= left - 1) {
        const Pair pair = placement_pair(input->queue[0], __builtin_ctz(left));
        const bool is_turned = pair.facing != CHILD_UP || pair.colours.axis != input->queue[0].axis;
        const int reach = pair.colours.shape == SHAPE_TWO ? 1 : 0;
        if (!is_turned && (!stays_near || abs(pair.x - FATAL_X) <= reach))
            usual |= left & -left;
    }
    return usual ? usual : input->first_moves;
}

static void keep_apart_from_twins(ChainSearchInput *input, const Match *match, int side)
{
    PlacementSet allowed = 0;
    for (PlacementSet left = input->first_moves; left; left &= left - 1) {
        const Pair pair = placement_pair(input->queue[0], __builtin_ctz(left));
        const PairBlocks blocks = pair_blocks(&pair);
        int leftmost_x = FIELD_WIDTH;
        for (int i = 0; i < blocks.count; i++)
            leftmost_x = min_int(leftmost_x, blocks.at[i].x);
        if (twin_may_use(match, side, leftmost_x))
            allowed |= left & -left;
    }
    if (allowed)
        input->first_moves = allowed;
    input->salt = (uint32_t)twin_number(match, side);
}

/* The search looks no further than the clock allows. The lowest levels do not wait for a seed's
 * colour, and take the best pop that they see. */
static void aim_at_seed(ChainSearchInput *input, int level)
{
    const FeverOutlook *const fever = &input->fever;
    input->depth = min_int(min_int(input->depth, DEEPEST_IN_FEVER_TIME), outlook_pairs_left(fever));
    input->known_pairs = min_int(input->known_pairs, input->depth);
    input->enough_points = 4 * (fever->points + outlook_seed_points(fever, fever->seed_steps));
    input->unfired_credit = level <= LAST_IMPATIENT_LEVEL ? 0 : FULL_CREDIT;
}

static void allow_for_opponents(ChainSearchInput *input, const Match *match, int side,
                                const ChainLevel *level)
{
    const Play *const play = &match->plays[side];
    const Attacker *const attacker = &play->attacker;
    const int price = play_block_price(play);
    input->points_per_block = price;
    input->saved_points =
        attacker->points % price + attacker->all_clear * ALL_CLEAR_GARBAGE * price;
    if (level->awareness == SEES_FIELD)
        return;
    const Millis time = pair_time(&play->engine.chains.rules, level->tempo);
    input->threat = rival_threat(match, side, time, level->awareness == SEES_RIVAL);
    if (level->awareness == SEES_RIVAL)
        input->enough_points = min_int(input->enough_points, rival_points_to_win(match, side));
    input->enough_points = max_int(input->enough_points + input->threat.blocks * price, 1);
}

static void begin(void *search, const Match *match, int side, CpuStyle style)
{
    const Play *const play = &match->plays[side];
    const ChainGame *const game = &play->engine.chains;
    const ChainLevel styled = level_in_style(style, &game->rules);
    const ChainLevel *const level = &styled;
    const Millis time_to_think = min_int(steer_time_to_spare(game), FULL_THOUGHT_MS);
    const int steps = goal_steps(level, &game->rules);
    const bool duels = style.level == CPU_LEVELS && duel_is_on(match, side);
    ChainSearchInput input = search_input_of(play, pair_time(&game->rules, level->tempo));
    input.known_pairs = level->pairs;
    input.first_moves = steer_reach_in_time(game, play->now, level->tempo);
    input.enough_points = plain_chain_points(steps, &game->rules.pop);
    input.delay_cost = DELAY_COST;
    input.caution = style.level == 1 ? 0 : CAUTION;
    input.width = level->width;
    input.depth = level->depth;
    input.futures = 1 + (level->futures - 1) * time_to_think / FULL_THOUGHT_MS;
    input.params = params_for(level, style, &game->rules, duels);
    keep_apart_from_twins(&input, match, side);
    if (match->setup.side_count > 1)
        allow_for_opponents(&input, match, side, level);
    if (input.fever.is_on) {
        aim_at_seed(&input, style.level);
    } else {
        if (style.level == 1)
            input.first_moves = beginner_moves(&input, style.habit);
        input.large_chain_points = input.enough_points / 8;
        input.unfired_credit = usual_unfired_credit(&input);
        habit_narrow(style.habit, steps, match, side, &input);
    }
    if (duels)
        duel_begin(search, &input, match, side, style.tempo);
    else
        duel_begin_alone(search, &input);
}

static bool think(void *search, int nodes)
{
    return duel_think(search, nodes);
}

static Move move(const void *search)
{
    return beam_move(&((const ChainDuel *)search)->beam);
}

static Button steer(const Play *play, const Move *target)
{
    return steer_towards(&play->engine.chains, target);
}

static CpuTempo tempo(int level, bool mixed_match)
{
    (void)mixed_match;
    return level_of(level)->tempo;
}

static Millis time_to_spare(const Play *play)
{
    return steer_time_to_spare(&play->engine.chains);
}

const CpuFamily chain_cpu = {.search_bytes = sizeof(ChainDuel),
                             .begin = begin,
                             .think = think,
                             .move = move,
                             .steer = steer,
                             .tempo = tempo,
                             .speed_share_percent = 100,
                             .slowest = {NEVER, NEVER},
                             .time_to_spare = time_to_spare};
