/* The chain engine, as practice uses it. */
#include "goal.h"
#include "mirror.h"
#include "practice_state.h"

#include <string.h>

static GameId game_for(const Position *position, GameId open)
{
    if (position_pairs_of_two(position) < position->step_count)
        return GAME_FEVER;
    bool needs_tsu = position->goal.kind != GOAL_NONE;
    for (int i = 0; i < position->step_count; i++)
        needs_tsu |= position->steps[i].placed;
    if (needs_tsu)
        return GAME_TSU;
    if (open == GAME_HOLY_NIGHT || position_has_extra_colours(position))
        return GAME_HOLY_NIGHT;
    return open == GAME_FEVER ? GAME_FEVER : GAME_TSU;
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
    ChainGame *const game = &engine->chains;
    const FeverRules own = game->rules.fever;
    game->rules = from->chains.rules;
    /* a drill of seed chains outlasts a change of settings */
    if (own.kind != game->rules.fever.kind) {
        game->rules.fever.kind = own.kind;
        game->rules.fever.drill = own.drill;
    }
    if (game->dealer.colours != from->chains.dealer.colours)
        game->dealer = from->chains.dealer;
    fever_choose_drop_set(game);
}

static void set_gravity(Engine *engine, Millis now, bool on)
{
    chain_game_set_gravity(&engine->chains, now, on);
    fever_follow_gravity(&engine->chains, now);
}

static void hear(Practice *practice, const Event *event)
{
    Snapshot *const now = &practice->now;
    const Pair *const pair = &now->play.engine.chains.pair;
    fever_hear(practice, event);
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
    fever_choose_drop_set(&engine->chains);
}

static void mirror(Engine *engine)
{
    mirror_field(&engine->chains.field);
    fever_mirror(&engine->chains);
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
    queue_append_steps(practice, snapshot->cursor.played, snapshot->cursor.end, position);
    if (position->step_count == 0)
        queue_list_upcoming(snapshot, position);
}

static void make_ordinary(Play *play, int previews)
{
    ChainGame *const game = &play->engine.chains;
    field_settle(&game->field);
    for (int i = previews; i < PAIR_PREVIEWS; i++)
        game->next[i] = game->pair.colours;
    if (game->rules.fever.kind != FEVER_NONE) /* its bigs and seeds keep to the colours in play */
        return;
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
    const Pair pair = pair_of_move(colours, *move);
    return step_of_pair(&pair);
}

static bool steer(Engine *engine, Millis now, const Move *move)
{
    (void)now;
    ChainGame *const game = &engine->chains;
    const Step step = step_of_move(game->pair.colours, move);
    return chain_game_has_piece(game) && step_landing(&step, &game->field, &game->pair);
}

/* Two moves may fill the same cells, as when a pair of one colour is turned over. */
static bool led_to(const Move *move, const Snapshot *snapshot)
{
    const Step *const made = &snapshot->move;
    Field planned = {0}, played = {0};
    pair_land(pair_of_move(made->colours, *move), &planned);
    pair_land((Pair){made->colours, .x = made->x, .facing = (Facing)made->facing}, &played);
    return memcmp(&planned, &played, sizeof played) == 0;
}

static int lay_out(const Position *position, const Move *moves, int count, PlanCell *cells)
{
    const PopRules rules = tsu_pop_rules();
    Field field = position->field;
    int laid = 0;
    field_settle(&field);
    for (int i = 0; i < min_int(count, position->step_count); i++) {
        const Step *const step = &position->steps[i];
        if (step->kind != STEP_PAIR || (i > 0 && field_find_pop(&field, &rules, &(Pop){0})))
            break;
        const PairBlocks blocks = pair_land(pair_of_move(step->colours, moves[i]), &field);
        for (const PairBlock *at = blocks.at; at < blocks.at + blocks.count; at++)
            cells[laid++] = (PlanCell){(uint8_t)at->x, (uint8_t)at->y, at->colour, (uint8_t)i};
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
    Field field = snapshot[-1].play.engine.chains.field;
    steps[0] = snapshot->move;
    if (!snapshot->placed || steps[0].colours.shape != SHAPE_TWO ||
        !step_play_pair(&steps[0], &field))
        return 0;
    if (memcmp(&field, after, sizeof field) == 0)
        return 1;
    return step_find_garbage(field, after, &steps[1]) ? 2 : 0;
}

/* Works back from the present, putting each move in front of the queue. To be a link, the queue
 * ends before the first of Fever's larger pairs. */
static WrittenLink copy_game(const Practice *practice, Position *position)
{
    position->step_count = position_pairs_of_two(position);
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
