/* Feeds the engine's previews: from the script while that lasts, and then from the engine's own
 * dealer, unless this is a puzzle. */
#include "practice_state.h"

#include <stdlib.h>
#include <string.h>

/* Without blocks when there is no more. */
static Step draw(Practice *practice)
{
    Script *const script = &practice->now.script;
    while (script->fed < script->end)
        if (practice->steps[script->fed++].kind != STEP_GARBAGE)
            return practice->steps[script->fed - 1];
    if (practice->goal.kind != GOAL_NONE)
        return (Step){0};
    script->dealt++;
    return snapshot_family(&practice->now)->draw(&practice->now.play.engine);
}

static bool has_blocks(const Step *step)
{
    return step->kind == STEP_GARBAGE || step->piece || step->colours.axis;
}

static Hand hand_of(const Snapshot *moment)
{
    return snapshot_family(moment)->hand_of(&moment->play.engine);
}

static void set_previews(Snapshot *moment, const Step *steps)
{
    snapshot_family(moment)->set_previews(&moment->play.engine, steps);
}

static void deal(Snapshot *moment)
{
    snapshot_family(moment)->deal(&moment->play.engine, moment->play.now);
    moment->hand_is_spent = false;
}

int practice_previews(const Practice *practice)
{
    const Hand hand = hand_of(&practice->now);
    int count = 0;
    while (count < hand.previews && has_blocks(&hand.steps[1 + count]))
        count++;
    return count;
}

void queue_feed(Practice *practice)
{
    Hand hand = hand_of(&practice->now);
    for (int i = practice_previews(practice); i < hand.previews; i++)
        hand.steps[1 + i] = draw(practice);
    set_previews(&practice->now, hand.steps + 1);
}

void snapshot_enter_again(Snapshot *moment)
{
    if (moment->hand_is_spent) {
        deal(moment);
        return;
    }
    const Hand hand = hand_of(moment);
    set_previews(moment, hand.steps);
    deal(moment);
    set_previews(moment, hand.steps + 1);
}

bool queue_keep(Practice *practice, const Position *position, int *first)
{
    const int end = practice->step_count + position->step_count;
    if (end > MOST_STEPS) { /* there is always room for that many */
        Step *const grown = realloc(practice->steps, (size_t)end * sizeof *grown);
        if (!grown)
            return false;
        practice->steps = grown;
    }
    *first = practice->step_count;
    memcpy(practice->steps + *first, position->steps, (size_t)position->step_count * sizeof(Step));
    practice->step_count = end;
    return true;
}

void queue_begin(Practice *practice, int first, int count)
{
    Snapshot *const now = &practice->now;
    now->script = count > 0 ? (Script){first, first, first + count, 0} : (Script){0};
    set_previews(now, (Step[MOST_PREVIEWS]){0});
    queue_feed(practice);
    deal(now);
    queue_feed(practice);
    practice_drop_due_garbage(practice);
}

void queue_pass_piece(Practice *practice)
{
    Script *const script = &practice->now.script;
    script->played = min_int(script->played + 1, script->end);
    practice_drop_due_garbage(practice);
}

static void list_step(Step step, Position *position)
{
    step.placed = false;
    step.x = step.side = 0;
    if (has_blocks(&step) && position->step_count < MOST_STEPS)
        position->steps[position->step_count++] = step;
}

void queue_list_script(const Practice *practice, int first, int end, Position *position)
{
    for (int i = first; i < end; i++)
        list_step(practice->steps[i], position);
}

void queue_list_hand(const Snapshot *moment, Position *position)
{
    const Hand hand = hand_of(moment);
    for (int i = moment->hand_is_spent; i <= hand.previews; i++)
        list_step(hand.steps[i], position);
}
