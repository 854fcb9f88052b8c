/* Feeds the engine's previews: from the script while that lasts, and then from the engine's own
 * dealer, unless this is a puzzle. */
#include "moment.h"

#include <string.h>

/* Without a piece or colours when there is no more. */
static Step draw(Practice *practice)
{
    Script *const script = &practice->now.script;
    Engine *const engine = &practice->now.play.engine;
    while (script->fed < script->end)
        if (practice->steps[script->fed++].kind != STEP_GARBAGE)
            return practice->steps[script->fed - 1];
    if (practice->goal.kind != GOAL_NONE)
        return (Step){0};
    script->dealt++;
    if (moment_is_lines(&practice->now))
        return (Step){STEP_PIECE, .piece = bag_next(&engine->lines.bag)};
    return (Step){STEP_PAIR, .colours = dealer_next(&engine->chains.dealer)};
}

static int count_previews(const Moment *moment)
{
    const Engine *const engine = &moment->play.engine;
    int count = 0;
    if (moment_is_lines(moment))
        while (count < MOST_PREVIEWS && engine->lines.next[count] != TILE_NONE)
            count++;
    else
        while (count < PAIR_PREVIEWS && engine->chains.next[count].axis != CELL_EMPTY)
            count++;
    return count;
}

int practice_previews(const Practice *practice)
{
    return count_previews(&practice->now);
}

void queue_feed(Practice *practice)
{
    Engine *const engine = &practice->now.play.engine;
    if (moment_is_lines(&practice->now))
        for (int i = count_previews(&practice->now); i < MOST_PREVIEWS; i++)
            engine->lines.next[i] = draw(practice).piece;
    else
        for (int i = count_previews(&practice->now); i < PAIR_PREVIEWS; i++)
            engine->chains.next[i] = draw(practice).colours;
}

static void deal(Moment *moment)
{
    Play *const play = &moment->play;
    Events unheard = {0};
    if (moment_is_lines(moment))
        lines_game_deal(&play->engine.lines, play->now, &unheard);
    else
        chain_game_deal(&play->engine.chains, play->now, &unheard);
    moment->hand_is_spent = false;
}

void moment_enter_again(Moment *moment)
{
    Engine *const engine = &moment->play.engine;
    const Engine before = *engine;
    if (moment->hand_is_spent) {
        deal(moment);
    } else if (moment_is_lines(moment)) {
        engine->lines.next[0] = before.lines.piece.kind;
        deal(moment);
        memcpy(engine->lines.next, before.lines.next, sizeof before.lines.next);
    } else {
        engine->chains.next[0] = before.chains.pair.colours;
        deal(moment);
        memcpy(engine->chains.next, before.chains.next, sizeof before.chains.next);
    }
}

static void drop_due_garbage(Practice *practice)
{
    Moment *const now = &practice->now;
    Script *const script = &now->script;
    while (script->played < script->end && practice->steps[script->played].kind == STEP_GARBAGE) {
        step_drop_garbage(&practice->steps[script->played++], &now->play.engine.chains.field);
        if (!play_is_over(&now->play))
            moment_enter_again(now);
    }
}

void queue_begin(Practice *practice, int first, int end)
{
    Moment *const now = &practice->now;
    Engine *const engine = &now->play.engine;
    now->script = (Script){first, first, end, 0};
    if (moment_is_lines(now))
        memset(engine->lines.next, 0, sizeof engine->lines.next);
    else
        memset(engine->chains.next, 0, sizeof engine->chains.next);
    queue_feed(practice);
    deal(now);
    queue_feed(practice);
    drop_due_garbage(practice);
}

void queue_pass_pair(Practice *practice)
{
    Script *const script = &practice->now.script;
    script->played = min_int(script->played + 1, script->end);
    drop_due_garbage(practice);
}

static void add_step(Position *position, Step step)
{
    const bool is_real = step.kind == STEP_GARBAGE || step.piece || step.colours.axis;
    step.placed = false;
    step.x = step.side = 0;
    if (is_real && position->step_count < MOST_STEPS)
        position->steps[position->step_count++] = step;
}

static void list_pairs(const Practice *practice, const Moment *moment, Position *position)
{
    const ChainGame *const game = &moment->play.engine.chains;
    for (int i = moment->script.played; i < moment->script.end; i++)
        add_step(position, practice->steps[i]);
    if (position->step_count > 0)
        return;
    if (!moment->hand_is_spent)
        add_step(position, (Step){STEP_PAIR, .colours = game->pair.colours});
    for (int i = 0; i < PAIR_PREVIEWS; i++)
        add_step(position, (Step){STEP_PAIR, .colours = game->next[i]});
}

static void list_pieces(const Practice *practice, const Moment *moment, Position *position)
{
    const LinesGame *const game = &moment->play.engine.lines;
    if (!moment->hand_is_spent)
        add_step(position, (Step){STEP_PIECE, .piece = game->piece.kind});
    for (int i = 0; i < MOST_PREVIEWS; i++)
        add_step(position, (Step){STEP_PIECE, .piece = game->next[i]});
    for (int i = moment->script.fed; i < moment->script.end; i++)
        add_step(position, practice->steps[i]);
    if (moment->script.end > 0 && position->step_count > moment->script.dealt)
        position->step_count -= moment->script.dealt;
}

void moment_position(const Practice *practice, const Moment *moment, Position *position)
{
    const Engine *const engine = &moment->play.engine;
    *position = (Position){.family = games[moment->play.game].family, .goal = practice->goal};
    if (moment_is_lines(moment)) {
        position->board = engine->lines.board;
        position->held = engine->lines.held;
        list_pieces(practice, moment, position);
    } else {
        position->field = engine->chains.field;
        list_pairs(practice, moment, position);
    }
}

QueueText practice_queue(const Practice *practice)
{
    Position position;
    moment_position(practice, practice_still_moment(practice), &position);
    return position_spell_queue(&position);
}
