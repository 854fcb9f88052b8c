#include "win32/view/match_view.h"

#include "otoshimono/story.h"
#include "win32/paint/fever_painter.h"
#include "win32/system/audio.h"
#include "win32/view/effect_triggers.h"
#include "win32/view/event_sounds.h"

static SideSet people_here(const MatchView *view, const Setup *setup)
{
    SideSet people = 0;
    for (int side = 0; side < setup->side_count; side++)
        people |= setup->sides[side].cpu_level ? 0 : 1U << side;
    return people & ~view->elsewhere;
}

static bool has_teammate_among(SideSet sides, const Setup *setup, int side)
{
    for (int other = 0; other < setup->side_count; other++)
        if (sides_have(sides, other) && setup->sides[other].team == setup->sides[side].team)
            return true;
    return false;
}

static bool is_followed(const MatchView *view, const Setup *setup, int side)
{
    return setup->side_count == 1 || sides_have(people_here(view, setup), side);
}

/* With several sides, all but the people at this PC are heard only when they attack or go into
 * fever time. Endings are heard with the verdict. */
static bool is_heard(const MatchView *view, const Setup *setup, int side, const Event *event)
{
    if (event->kind == EVENT_ENDED)
        return false;
    return is_followed(view, setup, side) || event->attack > 0 || event->kind == EVENT_ATTACKED ||
           event->kind == EVENT_CANCELLED || event->kind == EVENT_FEVER_BEGAN;
}

static void note_progress(MatchView *view, const Match *match)
{
    if (match->setup.side_count > 1)
        return;
    view->progress = match_progress(match);
    view->progressed_at = match->plays[0].now;
}

static void look_for_hint(MatchView *view, const Match *match)
{
    view->effects[0].has_hint = stage_hint(match, &view->effects[0].hint);
}

/* A stage's last task is heard with the verdict instead. */
static void sound_task(const Match *match)
{
    const Play *const play = &match->plays[0];
    if (match->setup.mode == MODE_STAGE && play->engine.common.ending == ENDING_GOAL &&
        play->stats.goals < match->setup.rounds_to_win)
        audio_play(SOUND_STAR, 1);
}

static void observe(void *context, const Match *match, int side, const Event *event)
{
    MatchView *const view = context;
    effects_hear(&view->effects[side], &match->plays[side], event);
    if (feat_of(event))
        note_progress(view, match);
    if (event->kind == EVENT_ENTERED)
        look_for_hint(view, match);
    if (event->kind == EVENT_ENDED && !view->silent)
        sound_task(match);
    if (!view->silent && is_heard(view, &match->setup, side, event))
        sound_event(event, &match->plays[side]);
}

Observer match_view_start(MatchView *view)
{
    *view = (MatchView){0};
    for (int side = 0; side < MOST_SIDES; side++)
        view->effects[side] = effects_none();
    return (Observer){observe, .context = view};
}

void match_view_jump(MatchView *view, const Match *match)
{
    enum { SETTLING_MS = 2000 }; /* in which the village's lights come up for fever time */
    match_view_start(view);
    note_progress(view, match);
    look_for_hint(view, match);
    for (int side = 0; side < match->setup.side_count; side++) {
        effects_tick(&view->effects[side], &match->plays[side], SETTLING_MS);
        view->effects[side].has_halo = true;
    }
}

static bool has_won(const MatchView *view, const Match *match, int side)
{
    if (match->setup.side_count == 1)
        return match->ending == ENDING_GOAL || view->is_new_best;
    return match->winning_team == match->setup.sides[side].team;
}

static void give_verdict(MatchView *view, const Match *match)
{
    const Setup *const setup = &match->setup;
    const SideSet people = people_here(view, setup);
    bool is_good_news = setup->side_count == 1 && !ending_is_loss(match->ending);
    for (int side = 0; side < setup->side_count; side++) {
        if (has_won(view, match, side)) {
            effects_celebrate(&view->effects[side]);
            is_good_news |= !people || has_teammate_among(people, setup, side);
        }
    }
    if (!view->silent)
        audio_play(view->is_new_best ? SOUND_FANFARE
                   : is_good_news    ? SOUND_WIN
                                     : SOUND_GAME_OVER,
                   0);
}

/* Only the danger of people at this PC is heard, and it quickens when it is grave. */
static void sound_danger(MatchView *view, const Match *match, Millis passed)
{
    enum { NEAR_BEAT_MS = 1100, GRAVE_BEAT_MS = 600 };
    Danger worst = DANGER_NONE;
    for (int side = 0; side < match->setup.side_count; side++)
        if (sides_have(people_here(view, &match->setup), side) &&
            view->effects[side].danger > worst)
            worst = view->effects[side].danger;
    view->heartbeat_due = max_int(view->heartbeat_due - passed, 0);
    if (worst == DANGER_NONE || view->heartbeat_due > 0 || view->silent)
        return;
    audio_play(SOUND_DANGER, 0);
    view->heartbeat_due = worst == DANGER_GRAVE ? GRAVE_BEAT_MS : NEAR_BEAT_MS;
}

static void sound_last_seconds(MatchView *view, const Match *match, int side)
{
    const Play *const play = &match->plays[side];
    const int before = view->fever_seconds[side];
    const int seconds = view->fever_seconds[side] =
        is_in_fever_time(play) ? fever_seconds(play) : 0;
    if (is_in_fever_time(play) && seconds < before && seconds <= FEVER_LAST_SECONDS &&
        !view->silent && is_followed(view, &match->setup, side))
        audio_play(SOUND_LAST_SECONDS, seconds);
}

void match_view_tick(MatchView *view, const Match *match, Millis passed)
{
    const bool is_decided = match->setup.side_count > 1
                                ? match->phase == ROUND_OVER
                                : match->ending != ENDING_NONE && match->ending != ENDING_QUIT;
    for (int side = 0; side < match->setup.side_count; side++) {
        effects_tick(&view->effects[side], &match->plays[side], passed);
        sound_last_seconds(view, match, side);
        if (is_decided)
            view->effects[side].danger = DANGER_NONE;
    }
    if (is_decided && !view->has_given_verdict)
        give_verdict(view, match);
    view->has_given_verdict = is_decided;
    sound_danger(view, match, passed);
    view->since_end = match->ending == ENDING_NONE ? 0 : view->since_end + passed;
}

/* The tune is the reward of the people at this PC, so a rival's fever time has only its fanfare.
 * Someone who only watches hears it for every side. */
static bool is_fever_heard(const Match *match, const MatchView *view)
{
    const SideSet people = people_here(view, &match->setup);
    for (int side = 0; side < match->setup.side_count; side++)
        if (is_in_fever_time(&match->plays[side]) &&
            (!people || has_teammate_among(people, &match->setup, side)))
            return true;
    return false;
}

Tune match_tune(const Match *match, const MatchView *view)
{
    if (match->ending != ENDING_NONE)
        return TUNE_NONE;
    if (is_fever_heard(match, view))
        return TUNE_FEVER;
    const Setup *const setup = &match->setup;
    if (setup_is_story(setup))
        return cast[stages[setup->ticket.stage].host].tune;
    const CastId rival = setup->sides[setup->side_count - 1].face;
    if (rival != CAST_NOBODY)
        return cast[rival].tune;
    return modes[match->setup.mode].countdown ? TUNE_DECK_THE_HALLS
                                              : painter_of(match->plays[0].game)->tune;
}
