/* The review of a chain game: chains that were cut short, blocked or missed. */
#include "review_judge.h"

#include "otoshimono/chain_search.h"

enum {
    SHORTEST_CHAIN = 3, /* shorter chains happen by accident */
    /* The fewest lost steps worth listing. Players often give up one step for a better shape. */
    LEAST_LOSS = 2,
    KEY_BLOCKS = 2, /* a chain is ready when one pair could fire it */
    REBUILDING_MOVES = 8,
    UNCOVERING_MOVES = 3,
    /* With the fatal column this high, making room matters more than keeping a chain. */
    CROWDED_HEIGHT = 10,
    /* Careless moves seldom fire a chain this long, or bring a longer one within reach. */
    PLANNED_STEPS = 4,
    WAITING_MS = 3000, /* with less on Fever's clock, any chain is better than waiting */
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
static int steps_regained(MoveWindow window)
{
    int steps = 0;
    for (int i = 1; i < min_int(window.count, 1 + REBUILDING_MOVES); i++) {
        const PlayedMove *const played = &window.moves[i];
        steps = max_int(steps, max_int(played->steps, potential_of(&played->before).steps));
    }
    return steps;
}

static bool is_disturbed(MoveWindow window)
{
    for (int i = 0; i < min_int(window.count, UNCOVERING_MOVES); i++)
        if (window.moves[i].garbage > 0)
            return true;
    return false;
}

static bool is_crowded(const Play *play)
{
    const ChainGame *const game = &play->engine.chains;
    return field_fatal_height(&game->field, game->rules.fatal_columns) >= CROWDED_HEIGHT;
}

typedef struct {
    Move move;
    int steps; /* fired, or else left ready */
    int saved; /* how many of those steps the player had already built */
    bool fires;
    int danger;
} SavingMove;

static bool is_better(const SavingMove *a, const SavingMove *b)
{
    if (a->saved != b->saved)
        return a->saved > b->saved;
    return a->fires != b->fires ? a->fires : a->danger < b->danger;
}

/* Finds the move that saves the most steps, either by firing a chain or by leaving one ready. A
 * chain left ready counts for no more than `built`, the length that the player had. */
static SavingMove best_saving_move(const Play *before, int built)
{
    const Play seen = play_foreseen(before);
    SavingMove best = {0};
    for (AlternativeMove alternative = {0}; alternative_next(&alternative, &seen);) {
        SavingMove saving = {alternative.move, alternative.steps, alternative.steps,
                             alternative.steps > 0, alternative.danger};
        if (!saving.fires && !is_crowded(&alternative.after)) {
            saving.steps = steps_ready(&alternative.after);
            saving.saved = min_int(saving.steps, built);
        }
        if (!play_is_over(&alternative.after) && is_better(&saving, &best))
            best = saving;
    }
    return best;
}

/* A seed chain is gone once anything pops, or when fever time ends. This cuts the window off at
 * that move, and says whether there was one. */
static bool end_with_seed(MoveWindow *window)
{
    for (int i = 0; i < window->count && is_on_seed(&window->moves[0]); i++) {
        if (window->moves[i].chain_ended || window->moves[i].ended_fever) {
            window->count = i + 1;
            return true;
        }
    }
    return false;
}

static bool has_time_to_wait(const Play *play)
{
    const Fever *const fever = &play->engine.chains.fever;
    return !fever->is_on || fever_clock(fever, play->now) >= WAITING_MS;
}

static MistakeFinding judge(MoveWindow window, int cost_to_beat)
{
    (void)cost_to_beat;
    const PlayedMove *const played = &window.moves[0];
    const bool seed_goes = end_with_seed(&window);
    if (played->all_clear || !(seed_goes || window_is_conclusive(window, 1 + REBUILDING_MOVES)))
        return (MistakeFinding){0};
    const bool threatened = garbage_total(&played->before.engine.common.incoming, NEVER) > 0;
    const int left = steps_left(played);
    /* A chain does not count as kept if it was buried by garbage that the player could see
     * coming. */
    const bool buried = threatened && played->garbage > 0;
    const bool goes_unfired = seed_goes && window.moves[window.count - 1].steps == 0;
    const int kept =
        goes_unfired ? 0
                     : max_int(max_int(played->steps, buried ? 0 : left), steps_regained(window));
    const int worth_listing = max_int(kept + LEAST_LOSS, SHORTEST_CHAIN);
    if (potential_of(&played->before).steps < worth_listing)
        return (MistakeFinding){0};

    /* Keeping the chain is a fair alternative only if the player had time. That is not so under
     * attack, nor when garbage soon fell and may have spoilt a plan to uncover the chain. */
    const bool could_wait = !threatened && !goes_unfired && has_time_to_wait(&played->before) &&
                            (played->steps > 0 || !is_disturbed(window));
    const SavingMove saving =
        best_saving_move(&played->before, could_wait ? steps_ready(&played->before) : 0);
    if (saving.saved < worth_listing)
        return (MistakeFinding){0};
    const MistakeKind kind = saving.fires        ? MISTAKE_BIGGER_CHAIN_MISSED
                             : played->steps > 0 ? MISTAKE_CHAIN_CUT_SHORT
                                                 : MISTAKE_CHAIN_BLOCKED;
    /* The lengths are squared because a chain's points grow about that fast. */
    const int cost = saving.saved * saving.saved - kept * kept;
    return (MistakeFinding){cost, kind, saving.move,
                            kind == MISTAKE_CHAIN_BLOCKED ? left : played->steps, saving.steps};
}

static bool leads_to_a_chain(MoveWindow window)
{
    for (const PlayedMove *later = window.moves + 1; later < window.moves + window.count; later++)
        if (later->steps >= PLANNED_STEPS || potential_of(&later->before).steps > PLANNED_STEPS)
            return true;
    return false;
}

static bool is_hit_before_firing(MoveWindow window)
{
    for (int i = 0; i < window.count && window.moves[i].steps < 2; i++)
        if (window.moves[i].garbage >= FIELD_WIDTH)
            return true;
    return false;
}

/* A player who is building a chain parts colours and raises columns on purpose. An attack counts as
 * unanswered only if it then fell. */
static TendencySet excuses(MoveWindow window)
{
    const TendencySet of_a_builder = 1U << TENDENCY_COLOURS_APART | 1U << TENDENCY_TOWERS |
                                     1U << TENDENCY_GARBAGE_UNDUG | 1U << TENDENCY_THIRD_COLUMN |
                                     1U << TENDENCY_EARLY_POPS;
    return (leads_to_a_chain(window) ? of_a_builder : 0) |
           (is_hit_before_firing(window) ? 0 : 1U << TENDENCY_ATTACKS_UNANSWERED);
}

static bool is_same_place(Move a, Move b)
{
    return a.pair.x == b.pair.x && a.pair.facing == b.pair.facing && a.pair.colour == b.pair.colour;
}

static Move move_if_dropped(const Engine *engine)
{
    return move_of_pair(&engine->chains.pair);
}

static void hear(PlayedMove *played, const Engine *engine, const Event *event)
{
    if (event->kind == EVENT_LOCKED) {
        played->pair = engine->chains.pair;
        played->move = move_if_dropped(engine);
    }
    played->chain_ended |= event->kind == EVENT_CHAIN_ENDED;
    played->ended_fever |= event->kind == EVENT_FEVER_ENDED ||
                           (event->kind == EVENT_ENDED && engine->common.ending == ENDING_TIME_UP);
}

static void hide_future(Engine *engine)
{
    ChainRules *const rules = &engine->chains.rules;
    rules->hard_drop = true; /* a hard drop lands where a soft drop would */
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
        sum += column_danger(field_height(&engine->chains.field, x),
                             is_fatal_column(&engine->chains, x));
    return sum;
}

const ReviewFamily chain_review = {
    .judge = judge,
    .appraise = appraise_pair,
    .excuses = excuses,
    .is_same_place = is_same_place,
    .hear = hear,
    .hide_future = hide_future,
    .move_if_dropped = move_if_dropped,
    .is_settling = is_settling,
    .danger = danger,
    .garbage_in_a_row = FIELD_WIDTH,
};
