#include "win32/view/effect_triggers.h"

#include "win32/paint/fever_painter.h"

#include "win32/paint/scenery.h"
#include "win32/paint/surge.h"

enum { FEAT_HELD_MS = 1700, TRIUMPH_HELD_MS = 4000, DANGER_LINGERS_MS = 700 };
enum { FIREWORKS_FEAT = 8, ROCKETS_OF_A_TRIUMPH = 9, LAST_ROCKET_MS = 2000 };
enum { RAY_TURN_MS = 32 };
enum { CHEER_OF_FEVER = 7 }; /* enough for the whole aurora */

static const EffectsFamily *family_of(const Play *play)
{
    static const EffectsFamily *const families[FAMILY_COUNT] = {
        [FAMILY_CHAINS] = &chain_effects, [FAMILY_LINES] = &lines_effects};
    return families[play_family(play)];
}

static int feat_of_clear(const Event *cleared)
{
    static const int feats[CLEAR_KINDS] = {
        [CLEAR_SINGLE] = 1,     [CLEAR_DOUBLE] = 2,      [CLEAR_TRIPLE] = 3,
        [CLEAR_QUAD] = 5,       [CLEAR_ALL_SPIN] = 1,    [CLEAR_MINI_SPIN] = 2,
        [CLEAR_SPIN] = 2,       [CLEAR_SPIN_SINGLE] = 4, [CLEAR_SPIN_DOUBLE] = 6,
        [CLEAR_SPIN_TRIPLE] = 8};
    const ClearKind kind = clear_kind(cleared);
    if (cleared->surge > 0)
        return surge_feat(cleared->surge);
    const int feat = feats[kind] + (kind == CLEAR_ALL_SPIN ? cleared->count : 0);
    return max_int(feat + (cleared->back_to_back > 0), cleared->step + 1);
}

int feat_of(const Event *event)
{
    switch (event->kind) {
    case EVENT_POPPED:
        return min_int(event->step, GREATEST_FEAT);
    case EVENT_CLEARED:
        return min_int(feat_of_clear(event), GREATEST_FEAT);
    default:
        return event->kind == EVENT_ALL_CLEAR ? GREATEST_FEAT : 0;
    }
}

/* A show that is under way grows longer, so that no rocket vanishes in the air. */
void effects_launch_rockets(Effects *effects, int count)
{
    const Millis since_first = effects->now - effects->cued_at[CUE_FIREWORKS];
    if (since_first > effects->rockets * ROCKET_GAP_MS + LAST_ROCKET_MS) {
        effects->cued_at[CUE_FIREWORKS] =
            effects->now - ROCKET_CLIMBS_MS; /* the first bursts now */
        effects->rockets = count;
    } else {
        effects->rockets = max_int(effects->rockets, since_first / ROCKET_GAP_MS + 1 + count);
    }
}

/* A lesser feat does not put out the lights of one that is still being cheered. */
static void note_feat(Effects *effects, int feat)
{
    if (feat < effects->feat && effects_progress(effects, CUE_FEAT, FEAT_HELD_MS) < 1)
        return;
    effects->feat = feat;
    effects_note(effects, CUE_FEAT);
    if (feat >= FIREWORKS_FEAT)
        effects_launch_rockets(effects, feat - FIREWORKS_FEAT + 3);
}

void effects_celebrate(Effects *effects)
{
    note_feat(effects, GREATEST_FEAT);
    effects_launch_rockets(effects, ROCKETS_OF_A_TRIUMPH);
    effects_note(effects, CUE_TRIUMPH);
    effects->cued_at[CUE_ALL_CLEAR] = effects->callout.length = 0; /* it takes their place */
}

static void note_facing(Effects *effects, const Play *play, bool has_turned)
{
    const int facing = family_of(play)->facing(play);
    effects->quarters_turned = (facing - effects->facing + 5) % 4 - 1;
    effects->facing = facing;
    effects->cued_at[CUE_TURN] = has_turned ? effects->now : 0;
}

/* A Surge is sent before the rest of its clear's attack. Its parts leave one by one, each from its
 * own beam. */
static void time_as_surge(Effects *effects, Throw *throw)
{
    const int part = min_int((effects->surge - effects->surge_left) / surge_part(effects->surge, 0),
                             SURGE_PARTS - 1);
    effects->surge_left -= throw->count;
    throw->from.x = surge_column(part);
    throw->born += part * SURGE_PART_GAP_MS;
    throw->is_surge = true;
}

static void throw_attack(Effects *effects, const Play *play, const Event *event)
{
    const bool cancels = event->kind == EVENT_CANCELLED;
    Throw *const throw = &effects->throws[effects->next_throw];
    *throw = (Throw){effects->burst_at,
                     cancels,
                     event->target,
                     event->count,
                     games[cancels ? play->game : play->attacker.target_game].garbage,
                     .born = effects->now};
    if (effects->surge_left > 0 && throw->unit == GARBAGE_IN_LINES)
        time_as_surge(effects, throw);
    effects->next_throw = (effects->next_throw + 1) % COUNT_OF(effects->throws);
}

void effects_hear(Effects *effects, const Play *play, const Event *event)
{
    if (feat_of(event)) {
        note_feat(effects, feat_of(event));
        effects_note(effects, feat_of(event) > 1 ? CUE_ATTACK : CUE_POP);
    }
    switch (event->kind) {
    case EVENT_ENTERED:
    case EVENT_HELD:
    case EVENT_TURNED:
        note_facing(effects, play, event->kind == EVENT_TURNED);
        break;
    case EVENT_HARD_DROPPED:
        effects_note(effects, CUE_HARD_DROP);
        effects_thud(effects, min_int(event->count / 3, 3));
        effects->dropped_rows = event->count;
        effects->trail_count = 0;
        break;
    case EVENT_ALL_CLEAR:
        effects_note(effects, CUE_ALL_CLEAR);
        break;
    case EVENT_GARBAGE:
        effects_note(effects, CUE_HIT);
        break;
    case EVENT_CANCELLED:
    case EVENT_ATTACKED:
        effects_note(effects, CUE_ATTACK);
        throw_attack(effects, play, event);
        break;
    default:
        break;
    }
    family_of(play)->hear(effects, play, event);
}

/* The rates are for a second. */
static float moved_towards(float value, float goal, float up, float down, Millis passed)
{
    const float higher = value + up * (float)passed / 1000,
                lower = value - down * (float)passed / 1000;
    return higher < goal ? higher : lower > goal ? lower : goal;
}

/* Danger comes at once, but goes only after a moment, so that it does not flicker. */
static void watch_danger(Effects *effects, const Play *play)
{
    const bool is_over = play_is_over(play);
    const Danger danger = is_over ? DANGER_NONE : family_of(play)->danger(play);
    if (danger >= effects->danger || is_over ||
        effects_progress(effects, CUE_DANGER, DANGER_LINGERS_MS) >= 1) {
        effects->danger = danger;
        effects_note(effects, CUE_DANGER);
    }
}

void effects_tick(Effects *effects, const Play *play, Millis passed)
{
    effects->now += passed;
    const bool is_cheered = effects_progress(effects, CUE_FEAT, FEAT_HELD_MS) < 1 ||
                            effects_progress(effects, CUE_TRIUMPH, TRIUMPH_HELD_MS) < 1;
    const float goal = is_cheered ? (float)effects->feat : 0;
    effects->garland = moved_towards(effects->garland, goal, 30, 12, passed);
    watch_danger(effects, play);
    if (family_of(play)->watch)
        family_of(play)->watch(effects, play);
    const bool is_fever = is_in_fever_time(play);
    effects->fever.revelry = moved_towards(effects->fever.revelry, is_fever, 1, 1, passed);
    effects->cheer = moved_towards(
        effects->cheer, is_fever && goal < CHEER_OF_FEVER ? CHEER_OF_FEVER : goal, 6, 3, passed);
    /* A chain turns the rays twice as far, but no more often, since each turn redraws the well. */
    const int turns = effects->now / RAY_TURN_MS - (effects->now - passed) / RAY_TURN_MS;
    if (is_fever)
        effects->fever.ray_steps += effects->fever.steps > 0 ? 2 * turns : turns;
}

void effects_note(Effects *effects, Cue cue)
{
    effects->cued_at[cue] = effects->now;
}

bool effects_note_flash(Effects *effects, Cue cue)
{
    const bool is_due = effects_progress(effects, cue, SHORTEST_FLASH_GAP_MS) >= 1;
    if (is_due)
        effects_note(effects, cue);
    return is_due;
}

void effects_thud(Effects *effects, int depth)
{
    effects->thud_depth = depth;
    effects_note(effects, CUE_THUD);
}

void effects_call_out(Effects *effects, Callout callout, Wide headline, Wide detail)
{
    lstrcpynW(callout.headline, headline.text, COUNT_OF(callout.headline));
    lstrcpynW(callout.detail, detail.text, COUNT_OF(callout.detail));
    effects->callout = callout;
    effects_note(effects, CUE_CALLOUT);
}

/* One trail for each column, from the lowest of its blocks. */
void effects_leave_trail(Effects *effects, int x, int y, Rgb colour)
{
    Trail *trail = effects->trails;
    while (trail < effects->trails + effects->trail_count && (int)trail->foot.x != x)
        trail++;
    if (trail == effects->trails + effects->trail_count)
        effects->trail_count++;
    else if ((int)trail->foot.y < y)
        return;
    *trail = (Trail){{(float)x, (float)y}, colour};
}
