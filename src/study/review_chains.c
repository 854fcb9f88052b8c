/* The review of a chain game: chains that were cut short, blocked or missed. */
#include "review_judge.h"

#include "otoshimono/chain_search.h"

enum {
    SHORTEST_CHAIN = 3, /* a shorter one comes about by itself */
    LEAST_LOSS = 2,     /* in steps. Builders trade one for a better shape all the time. */
    KEY_BLOCKS = 2,     /* a chain is ready when one pair could fire it */
    REBUILDING_MOVES = 8,
    UNCOVERING_MOVES = 3,
    CROWDED_HEIGHT = 10, /* of the fatal column: from here, making room comes before length */
};

static ChainPotential potential_of(const Play *play)
{
    return chain_potential(&play->engine.chains.field, &play->engine.chains.rules.pop);
}

static int steps_ready(const Play *play)
{
    const ChainPotential potential = potential_of(play);
    return potential.blocks <= KEY_BLOCKS ? potential.steps : 0;
}

/* What the field could still make after the move, before any garbage came. */
static int steps_left(const PlayedMove *played)
{
    const ChainGame *const game = &played->before.engine.chains;
    Field field = game->field;
    pair_lock(&played->pair, &field);
    return chain_potential(&field, &game->rules.pop).steps;
}

/* The longest chain that was fired, or could be made, in the next few moves. */
static int steps_regained(Sequel sequel)
{
    int steps = 0;
    for (int i = 1; i < min_int(sequel.count, 1 + REBUILDING_MOVES); i++) {
        const PlayedMove *const played = &sequel.moves[i];
        steps = max_int(steps, max_int(played->steps, potential_of(&played->before).steps));
    }
    return steps;
}

static bool is_disturbed(Sequel sequel)
{
    for (int i = 0; i < min_int(sequel.count, UNCOVERING_MOVES); i++)
        if (sequel.moves[i].garbage > 0)
            return true;
    return false;
}

static bool is_crowded(const Play *play)
{
    return field_height(&play->engine.chains.field, FATAL_X) >= CROWDED_HEIGHT;
}

typedef struct {
    Move move;
    int steps; /* fired, or else left ready */
    int saved; /* the part of them that the player had built */
    bool fires;
    int danger;
} Rescue;

static bool is_better(const Rescue *a, const Rescue *b)
{
    if (a->saved != b->saved)
        return a->saved > b->saved;
    return a->fires != b->fires ? a->fires : a->danger < b->danger;
}

/* The move that saves most steps, by firing them or by keeping them of a chain of `built`. */
static Rescue best_rescue(const Play *before, int built)
{
    const Play seen = play_foreseen(before);
    Rescue best = {0};
    for (Option option = {0}; option_next(&option, &seen);) {
        Rescue rescue = {option.move, option.steps, option.steps, option.steps > 0, option.danger};
        if (!rescue.fires && !is_crowded(&option.after)) {
            rescue.steps = steps_ready(&option.after);
            rescue.saved = min_int(rescue.steps, built);
        }
        if (!play_is_over(&option.after) && is_better(&rescue, &best))
            best = rescue;
    }
    return best;
}

static Finding judge(Sequel sequel, int cost_to_beat)
{
    (void)cost_to_beat;
    const PlayedMove *const played = &sequel.moves[0];
    if (played->all_clear || !sequel_shows(sequel, 1 + REBUILDING_MOVES))
        return (Finding){0};
    const bool threatened = garbage_total(&played->before.engine.standing.incoming, NEVER) > 0;
    const int left = steps_left(played);
    /* A chain is not kept by leaving it under garbage that was seen to be coming. */
    const bool buried = threatened && played->garbage > 0;
    const int kept = max_int(max_int(played->steps, buried ? 0 : left), steps_regained(sequel));
    const int worth_listing = max_int(kept + LEAST_LOSS, SHORTEST_CHAIN);
    if (potential_of(&played->before).steps < worth_listing)
        return (Finding){0};

    /* Under attack there is no time to keep a chain, and garbage may spoil a plan to uncover it. */
    const bool could_wait = !threatened && (played->steps > 0 || !is_disturbed(sequel));
    const Rescue rescue =
        best_rescue(&played->before, could_wait ? steps_ready(&played->before) : 0);
    if (rescue.saved < worth_listing)
        return (Finding){0};
    const MistakeKind kind = rescue.fires        ? MISTAKE_BIGGER_CHAIN_MISSED
                             : played->steps > 0 ? MISTAKE_CHAIN_CUT_SHORT
                                                 : MISTAKE_CHAIN_BLOCKED;
    const int cost = rescue.saved * rescue.saved - kept * kept; /* as points grow with length */
    return (Finding){cost, kind, rescue.move, kind == MISTAKE_CHAIN_BLOCKED ? left : played->steps,
                     rescue.steps};
}

static Move move_if_dropped(const Engine *engine)
{
    return (Move){.pair = {engine->chains.pair.x, engine->chains.pair.side}};
}

static void hear(PlayedMove *played, const Engine *engine, const Event *event)
{
    if (event->kind == EVENT_LOCKED) {
        played->pair = engine->chains.pair;
        played->move = move_if_dropped(engine);
    }
}

static void hide_future(Engine *engine)
{
    ChainRules *const rules = &engine->chains.rules;
    rules->hard_drop = true; /* it lands where soft drop would */
    rules->until_dawn = false;
    rules->disturbance.frequency_percent = 0;
}

static bool is_settling(const Engine *engine)
{
    return !chain_game_has_piece(&engine->chains);
}

static int danger(const Engine *engine)
{
    int sum = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        sum += column_danger(field_height(&engine->chains.field, x), x == FATAL_X);
    return sum;
}

const ReviewFamily chain_review = {
    .judge = judge,
    .hear = hear,
    .hide_future = hide_future,
    .move_if_dropped = move_if_dropped,
    .is_settling = is_settling,
    .danger = danger,
    .garbage_in_a_row = FIELD_WIDTH,
};
