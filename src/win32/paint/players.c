/* The characters in a game: where they stand, and how their faces follow it. */
#include "win32/paint/character.h"
#include "win32/paint/fever_painter.h"
#include "win32/paint/match_painter.h"
#include "win32/paint/story_words.h"

enum { MOOD_LASTS_MS = 1300, PREPARING_MS = 1500, LARGEST_FIGURE = 150 };

static bool is_fresh(const Effects *effects, Cue cue)
{
    return effects_progress(effects, cue, MOOD_LASTS_MS) < 1;
}

static bool has_rival_in_fever_time(const Match *match, int side)
{
    for (int other = 0; other < match->setup.side_count; other++)
        if (match->setup.sides[other].team != match->setup.sides[side].team &&
            is_in_fever_time(&match->plays[other]))
            return true;
    return false;
}

Mood side_mood(const Match *match, int side, const Effects *effects)
{
    const Ending ending = match->plays[side].engine.common.ending;
    const bool is_alone = match->setup.side_count == 1;
    if (is_alone
            ? ending == ENDING_GOAL
            : match->phase == ROUND_OVER && match->winning_team == match->setup.sides[side].team)
        return MOOD_WINNING;
    if (ending_is_loss(ending)) /* a missed task, which comes again, is nothing to cry about */
        return is_alone && match->ending == ENDING_NONE ? MOOD_WORRIED : MOOD_LOSING;
    if (is_fresh(effects, CUE_HIT) && effects->cued_at[CUE_HIT] > effects->cued_at[CUE_ATTACK])
        return MOOD_HIT;
    if (is_fresh(effects, CUE_ATTACK))
        return MOOD_ATTACKING;
    if (is_fresh(effects, CUE_POP))
        return MOOD_PLEASED;
    if (effects->danger != DANGER_NONE)
        return MOOD_WORRIED;
    if (is_in_fever_time(&match->plays[side]))
        return MOOD_WINNING;
    return has_rival_in_fever_time(match, side) ? MOOD_WORRIED : MOOD_CALM;
}

void paint_player(Canvas *canvas, RECT box, Picture picture, const SideView *view)
{
    enum { STEP_MS = 50 };
    if (canvas_is_plain(canvas) || picture.who == CAST_NOBODY)
        return;
    paint_character(canvas, box, picture, view->reduced_motion ? STANDS_STILL : view->effects->now);
    /* The other moods are decoded in turn as a round begins, so that none delays a later frame. */
    picture.mood = (Mood)(view->effects->now / STEP_MS % MOOD_COUNT);
    if (view->play->now < PREPARING_MS)
        canvas_prepare_picture(canvas, box, picture);
}

/* Two face each other between their wells. */
static RECT place_between(const Canvas *canvas, const Well wells[MOST_SIDES], int side)
{
    const RECT well = wells[side].box;
    const int gap = wells[1].box.left - wells[0].box.right;
    const int size = min_int(gap * 7 / 10, stage_px(canvas, LARGEST_FIGURE));
    const int in = gap / 4;
    return standing_at(side ? well.left - in : well.right + in, well.bottom + stage_px(canvas, 8),
                       size);
}

/* Of three or four, each stands under its NEXT, or below its plate if there is more room there. */
static RECT place_beside(const Canvas *canvas, Well well, RECT below, const SideView *view)
{
    const RECT wing = wing_place(canvas, well, view, 0);
    const int size = rect_width(wing) * 3 / 2;
    if (rect_height(below) > size)
        return standing_at(rect_middle(well.box).x, below.bottom, rect_height(below));
    return standing_at(rect_middle(wing).x, well.box.bottom + stage_px(canvas, 7), size);
}

void paint_players(Canvas *canvas, const Match *match, const Well wells[MOST_SIDES],
                   const SideView views[MOST_SIDES], RECT below_plates)
{
    for (int side = 0; side < match->setup.side_count; side++) {
        const SideView *const view = &views[side];
        const Picture picture = {match->setup.sides[side].face,
                                 side_mood(match, side, view->effects),
                                 .faces_left = 2 * side >= match->setup.side_count};
        paint_player(canvas,
                     view->is_narrow ? place_beside(canvas, wells[side], below_plates, view)
                                     : place_between(canvas, wells, side),
                     picture, view);
    }
}

/* A story's duel is followed by a scene instead. */
void paint_last_words(Canvas *canvas, const Match *match, const Well wells[MOST_SIDES])
{
    const Setup *const setup = &match->setup;
    if (match->phase != ROUND_OVER || match->winning_team == DRAWN || setup->side_count > 2 ||
        setup_is_story(setup) || canvas_is_plain(canvas))
        return;
    for (int side = 0; side < setup->side_count; side++) {
        const RECT well = wells[side].box;
        const bool has_won = match->winning_team == setup->sides[side].team;
        if (setup->sides[side].face != CAST_NOBODY)
            paint_speech(
                canvas,
                (RECT){well.left + stage_px(canvas, 5), well.bottom - stage_px(canvas, 98),
                       well.right - stage_px(canvas, 5), well.bottom - stage_px(canvas, 54)},
                rect_middle(place_between(canvas, wells, side)),
                words_character(setup->sides[side].face, has_won ? SAYING_WON : SAYING_LOST), 13);
    }
}
