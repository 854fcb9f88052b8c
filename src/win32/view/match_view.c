#include "win32/view/match_view.h"

#include "win32/system/audio.h"
#include "win32/view/effect_triggers.h"
#include "win32/view/event_sounds.h"

static bool is_on_a_persons_team(const Setup *setup, int side)
{
    for (int other = 0; other < setup->side_count; other++)
        if (!setup->sides[other].cpu_level && setup->sides[other].team == setup->sides[side].team)
            return true;
    return false;
}

/* With several sides, a CPU is heard only when it attacks or loses. */
static void observe(void *context, const Match *match, int side, const Event *event)
{
    MatchView *const view = context;
    const Setup *const setup = &match->setup;
    const bool is_quiet = setup->side_count > 1 && setup->sides[side].cpu_level;
    effects_hear(&view->effects[side], &match->plays[side], event);
    if (view->silent)
        return;
    if (!is_quiet || event->kind == EVENT_POPPED || event->attack > 0)
        sound_event(event, &match->plays[side]);
    else if (event->kind == EVENT_ENDED)
        audio_play(is_on_a_persons_team(setup, side) ? SOUND_GAME_OVER : SOUND_WIN, 0);
}

Observer match_view_start(MatchView *view)
{
    *view = (MatchView){0};
    for (int side = 0; side < MOST_SIDES; side++)
        view->effects[side] = effects_none();
    return (Observer){observe, .context = view};
}

void match_view_tick(MatchView *view, const Match *match, Millis passed)
{
    for (int side = 0; side < match->setup.side_count; side++)
        effects_tick(&view->effects[side], &match->plays[side], passed);
    view->since_end = match->ending == ENDING_NONE ? 0 : view->since_end + passed;
}

Sky match_sky(const Match *match, Millis since_end, bool reduced_motion)
{
    enum { DAWN_STEPS = 25 }; /* each paints the backdrop anew */
    if (match->setup.side_count > 1)
        return (Sky){.moon_permille = 500};
    if (match->setup.mode != MODE_UNTIL_DAWN)
        return USUAL_SKY;
    Sky sky = {1000 * match->plays[0].engine.common.pieces / (NIGHT_HOURS * PAIRS_PER_HOUR), 0};
    if (match->ending == ENDING_GOAL)
        sky.dawn_percent = reduced_motion ? 100
                                          : min_int(since_end, SUNRISE_MS) * DAWN_STEPS /
                                                SUNRISE_MS * 100 / DAWN_STEPS;
    return sky;
}

Tune match_tune(const Match *match)
{
    if (match->ending != ENDING_NONE)
        return TUNE_NONE;
    return modes[match->setup.mode].countdown ? TUNE_DECK_THE_HALLS
                                              : painter_of(match->plays[0].game)->tune;
}
