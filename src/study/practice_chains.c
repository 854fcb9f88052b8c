/* The chain engine, as practice uses it. */
#include "goal.h"
#include "mirror.h"
#include "practice_state.h"

#include <string.h>

static GameId game_for(const Position *position, GameId open)
{
    bool needs_tsu = position->goal.kind != GOAL_NONE;
    for (int i = 0; i < position->step_count; i++)
        needs_tsu |= position->steps[i].placed;
    const bool suits_night = open == GAME_HOLY_NIGHT || position_has_extra_colours(position);
    return suits_night && !needs_tsu ? GAME_HOLY_NIGHT : GAME_TSU;
}

static void note_marked_step(Practice *practice)
{
    const ChainGame *const game = &practice->now.play.engine.chains;
    const Score points = pop_score(&game->pop, game->step, game->rules.pop.scoring);
    practice->chain.steps = game->step;
    practice->chain.step_scores[game->step - 1] = points;
    score_add(&practice->chain.total, points);
}

/* Practice has no aim, and goes on when the pairs that a task gave are used up. */
static void leave_task(ChainGame *game, uint32_t seed)
{
    game->rules.aim = (Aim){0};
    if (game->dealer.colours > 0)
        return;
    game->dealer = dealer_start(game->rules.dealing, game->rules.colours, seed);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        if (game->next[i].axis == CELL_EMPTY)
            game->next[i] = dealer_next(&game->dealer);
}

static void adopt(Practice *practice)
{
    ChainGame *const game = &practice->now.play.engine.chains;
    leave_task(game, practice->seed);
    game->rules.hand_fed = game->rules.hard_drop = true;
    game->rules.disturbance = chain_rules_disturbance(&game->rules, game->common.pieces);
    game->rules.until_dawn = false;
    if (practice->has_target) /* a random wave would spoil it */
        game->rules.disturbance.frequency_percent = 0;
    if (game->step > 0)
        note_marked_step(practice);
}

static bool has_own_goal(const Engine *engine)
{
    return engine->chains.rules.until_dawn || engine->chains.rules.aim.kind != AIM_NONE;
}

static void take_rules(Engine *engine, const Engine *from)
{
    engine->chains.rules = from->chains.rules;
    if (engine->chains.dealer.colours != from->chains.dealer.colours)
        engine->chains.dealer = from->chains.dealer;
}

static void set_gravity(Engine *engine, Millis now, bool on)
{
    chain_game_set_gravity(&engine->chains, now, on);
}

static void hear(Practice *practice, const Event *event)
{
    Snapshot *const now = &practice->now;
    const Pair *const pair = &now->play.engine.chains.pair;
    if (event->kind == EVENT_LOCKED)
        now->move = step_of_pair(pair);
    else if (event->kind == EVENT_MARKED)
        note_marked_step(practice);
    else if (event->kind == EVENT_POPPED)
        goal_progress_add_pop(&now->progress, &practice->now.goal, &now->play.engine.chains.pop);
}

static UpcomingPieces upcoming_of(const Engine *engine)
{
    UpcomingPieces upcoming = {{{STEP_PAIR, .colours = engine->chains.pair.colours}},
                               .previews = PAIR_PREVIEWS,
                               .shown = PAIR_PREVIEWS};
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        upcoming.steps[1 + i] = (Step){STEP_PAIR, .colours = engine->chains.next[i]};
    return upcoming;
}

static void set_previews(Engine *engine, const Step *steps)
{
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        engine->chains.next[i] = steps[i].colours;
}

static Step draw(Engine *engine)
{
    return (Step){STEP_PAIR, .colours = dealer_next(&engine->chains.dealer)};
}

static void reseed(Engine *engine, uint32_t seed)
{
    Dealer *const dealer = &engine->chains.dealer;
    *dealer = dealer_start(dealer->dealing, dealer->colours, seed);
}

static void mirror(Engine *engine)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        mirror_row((uint8_t *)engine->chains.field.cells[y], FIELD_WIDTH);
}

static void deal(Engine *engine, Millis now)
{
    chain_game_deal(&engine->chains, now, &(Events){0});
}

static void arrange(Engine *engine, const Position *position)
{
    engine->chains.field = position->field;
}

static void describe(const Practice *practice, const Snapshot *snapshot, Position *position)
{
    position->field = snapshot->play.engine.chains.field;
    queue_list_steps(practice, snapshot->cursor.played, snapshot->cursor.end, position);
    if (position->step_count == 0)
        queue_list_upcoming(snapshot, position);
}

static void make_ordinary(Play *play, int previews)
{
    ChainGame *const game = &play->engine.chains;
    field_settle(&game->field);
    for (int i = previews; i < PAIR_PREVIEWS; i++)
        game->next[i] = game->pair.colours;
    /* Any colour may have been painted or typed. */
    Cell highest = (Cell)max_int(game->pair.colours.axis, game->pair.colours.child);
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        highest = (Cell)max_int(highest, max_int(game->next[i].axis, game->next[i].child));
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (cell_is_colour(game->field.cells[y][x]))
                highest = (Cell)max_int(highest, game->field.cells[y][x]);
    game->rules.colours = max_int(game->rules.colours, highest);
}

static Step step_of_move(PairColours colours, const Move *move)
{
    return step_of_pair(&(Pair){colours, .x = move->pair.x, .facing = move->pair.facing});
}

static bool steer(Engine *engine, Millis now, const Move *move)
{
    (void)now;
    ChainGame *const game = &engine->chains;
    const Step step = step_of_move(game->pair.colours, move);
    return chain_game_has_piece(game) && step_landing(&step, &game->field, &game->pair);
}

/* A pair of one colour fills the same cells when it is turned over. */
static bool led_to(const Move *move, const Snapshot *snapshot)
{
    const Step *const made = &snapshot->move;
    const Pair pair = {.x = made->x, .facing = (Facing)made->facing};
    if (made->colours.axis == made->colours.child && move->pair.x == pair_child_x(&pair) &&
        move->pair.facing == (pair.facing + TURN_HALF) % 4)
        return true;
    return move->pair.x == pair.x && move->pair.facing == pair.facing;
}

static int lay_out(const Position *position, const Move *moves, int count, PlanCell *cells)
{
    const PopRules rules = tsu_pop_rules();
    Field field = position->field;
    int laid = 0;
    field_settle(&field);
    for (int i = 0; i < min_int(count, position->step_count); i++) {
        const Step *const step = &position->steps[i];
        const Pair pair = {step->colours, .x = moves[i].pair.x, .facing = moves[i].pair.facing};
        if (step->kind != STEP_PAIR || (i > 0 && field_find_pop(&field, &rules, &(Pop){0})))
            break;
        for (int half = 0; half < 2; half++) {
            const bool is_child = half != (pair.facing == CHILD_DOWN); /* the lower half first */
            const int x = is_child ? pair_child_x(&pair) : pair.x, y = field_height(&field, x);
            if (y == FIELD_HEIGHT)
                continue;
            field.cells[y][x] = is_child ? pair.colours.child : pair.colours.axis;
            cells[laid++] = (PlanCell){(uint8_t)x, (uint8_t)y, field.cells[y][x], (uint8_t)i};
        }
    }
    return laid;
}

static WrittenLink copy_plan(Position *position, const Plan *plan)
{
    Step *step = position->steps;
    for (int i = 0; i < plan->count && step < position->steps + position->step_count; step++)
        if (step->kind == STEP_PAIR)
            *step = step_of_move(step->colours, &plan->moves[i++]);
    return link_write(position);
}

/* Finds the link steps that lead from the previous snapshot to this one under the rules of Tsu: a
 * pair, and perhaps garbage. Returns how many there are, or 0 if a link cannot express the
 * change. */
static int find_link_steps(const Snapshot *snapshot, Step steps[2])
{
    const Field *const after = &snapshot->play.engine.chains.field;
    const PopRules rules = tsu_pop_rules();
    Field field = snapshot[-1].play.engine.chains.field;
    Pair pair;
    steps[0] = snapshot->move;
    if (!snapshot->placed || !step_landing(&steps[0], &field, &pair))
        return 0;
    pair_lock(&pair, &field);
    field_run_chain(&field, &rules, &(Chain){0});
    if (memcmp(&field, after, sizeof field) == 0)
        return 1;
    return step_find_garbage(field, after, &steps[1]) ? 2 : 0;
}

/* Works back from the present, putting each move in front of the queue. */
static WrittenLink copy_game(const Practice *practice, Position *position)
{
    for (int i = practice->current; i > 0; i--) {
        Step steps[2];
        const int count = find_link_steps(&practice->history[i], steps);
        if (count == 0 || position->step_count + count > MOST_STEPS)
            break;
        memmove(position->steps + count, position->steps,
                (size_t)position->step_count * sizeof *steps);
        memcpy(position->steps, steps, (size_t)count * sizeof *steps);
        position->step_count += count;
        position->field = practice->history[i - 1].play.engine.chains.field;
    }
    return position_has_extra_colours(position) ? practice_copy_position(practice)
                                                : link_write(position);
}

const PracticeFamily chain_practice = {
    .game_for = game_for,
    .adopt = adopt,
    .has_own_goal = has_own_goal,
    .take_rules = take_rules,
    .set_gravity = set_gravity,
    .hear = hear,
    .upcoming_of = upcoming_of,
    .set_previews = set_previews,
    .draw = draw,
    .reseed = reseed,
    .mirror = mirror,
    .deal = deal,
    .arrange = arrange,
    .describe = describe,
    .make_ordinary = make_ordinary,
    .steer = steer,
    .led_to = led_to,
    .lay_out = lay_out,
    .copy_plan = copy_plan,
    .copy_game = copy_game,
};
