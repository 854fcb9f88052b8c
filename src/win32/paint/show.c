#include "win32/paint/show.h"

#include "win32/system/audio.h"

static void sound_event(const Event *event, const Play *play)
{
    switch (event->kind) {
    case EVENT_SHIFTED:
        audio_play(SOUND_MOVE, 0);
        break;
    case EVENT_TURNED:
        audio_play(SOUND_TURN, 0);
        break;
    case EVENT_HELD:
        audio_play(SOUND_HOLD, 0);
        break;
    case EVENT_LOCKED:
        audio_play(event->by_itself ? SOUND_LAND : SOUND_HARD_DROP, 0);
        break;
    case EVENT_LANDED:
        audio_play(SOUND_LAND, 0);
        break;
    case EVENT_POPPED:
        audio_play(SOUND_POP, event->step);
        break;
    case EVENT_CLEARED:
        audio_play(event->spin ? SOUND_SPECIAL : SOUND_CLEAR, event->count);
        break;
    case EVENT_ALL_CLEAR:
        audio_play(SOUND_SPECIAL, 0);
        break;
    case EVENT_GARBAGE:
        audio_play(play->now > 0 ? SOUND_WARNING : SOUND_LAND, 0);
        break;
    case EVENT_LEVEL_UP:
        audio_play(SOUND_LEVEL_UP, 0);
        break;
    case EVENT_ENDED:
        if (play->engine.standing.ending != ENDING_QUIT)
            audio_play(ending_is_loss(play->engine.standing.ending) ? SOUND_GAME_OVER : SOUND_WIN,
                       0);
        break;
    default:
        break;
    }
}

void show_hear(Show *show, int side, const Play *play, const Event *event, bool audible)
{
    if (event->kind == EVENT_ALL_CLEAR)
        effects_note(&show->effects[side], CUE_ALL_CLEAR);
    painter_of(play->game)->hear(&show->effects[side], play, event);
    if (audible && !show->silent)
        sound_event(event, play);
}

/* A CPU opponent is heard only when it threatens. */
static void observe(void *show, const Match *match, int side, const Event *event)
{
    const bool quiet_side = match->side_count > 1 && match->setup.sides[side].cpu_level;
    if (quiet_side && event->kind == EVENT_ENDED && !((Show *)show)->silent)
        audio_play(SOUND_WIN, 0);
    show_hear(show, side, &match->plays[side], event,
              !quiet_side || event->kind == EVENT_POPPED || event->attack > 0);
}

Observer show_start(Show *show)
{
    *show = (Show){0};
    for (int side = 0; side < MOST_SIDES; side++)
        effects_reset(&show->effects[side]);
    return (Observer){observe, show};
}

void effects_tick(Effects *effects, const Play *play, Millis passed)
{
    effects->now += passed;
    if (painter_of(play->game)->watch)
        painter_of(play->game)->watch(effects, play);
}

void show_tick(Show *show, const Match *match, Millis passed)
{
    for (int side = 0; side < match->side_count; side++)
        effects_tick(&show->effects[side], &match->plays[side], passed);
    show->since_end = match->ending == ENDING_NONE ? 0 : show->since_end + passed;
}

Sky show_sky(const Show *show, const Match *match, bool calm)
{
    enum { DAWN_STEPS = 25 }; /* each paints the backdrop anew */
    if (match->side_count > 1)
        return (Sky){.moon_permille = 500};
    if (match->setup.mode != MODE_UNTIL_DAWN)
        return USUAL_SKY;
    Sky sky = {1000 * match->plays[0].engine.standing.pieces / (NIGHT_HOURS * PAIRS_PER_HOUR), 0};
    if (match->ending == ENDING_GOAL)
        sky.dawn_percent = calm ? 100
                                : min_int(show->since_end, SUNRISE_MS) * DAWN_STEPS / SUNRISE_MS *
                                      100 / DAWN_STEPS;
    return sky;
}

Tune show_tune(const Match *match)
{
    if (match->ending != ENDING_NONE)
        return TUNE_NONE;
    return modes[match->setup.mode].countdown ? TUNE_DECK_THE_HALLS
                                              : painter_of(match->plays[0].game)->tune;
}

static Well well_for(GameId game, RECT room)
{
    return well_in(room, painter_of(game)->columns, painter_of(game)->rows);
}

Well solo_well(const Canvas *canvas, GameId game, bool leaves_footer)
{
    const Painter *const painter = painter_of(game);
    const int bottom = leaves_footer ? 420 : 468;
    const int top =
        max_int(60, bottom * painter->spare_rows / (painter->rows + painter->spare_rows));
    return well_for(game, stage_rect(canvas, 218, top, 204, bottom - top));
}

Well match_well(const Canvas *canvas, const Match *match, int side, bool leaves_footer)
{
    const GameId game = match->plays[side].game;
    if (match->side_count == 1)
        return solo_well(canvas, game, leaves_footer);
    return well_for(game, stage_rect(canvas, 78 + 320 * side, leaves_footer ? 70 : 90, 164, 328));
}

Wings paint_side(Canvas *canvas, Well well, const View *view)
{
    const Painter *const painter = painter_of(view->play->game);
    const Wings wings = {painter->paint_hold(canvas, well, view),
                         painter->paint_next(canvas, well, view)};
    painter->paint_field(canvas, well, view);
    painter->paint_incoming(canvas, well, view);
    if (!view->calm)
        paint_sparks(canvas, well, view->effects);
    paint_all_clear(canvas, well, view->effects);
    paint_callout(canvas, well, view->effects,
                  painter->headroom_px ? painter->headroom_px(well, view) : 0);
    return wings;
}

void paint_show(Canvas *canvas, const Show *show, const Match *match, const Staging *staging)
{
    View views[MOST_SIDES];
    for (int side = 0; side < MOST_SIDES; side++)
        views[side] = (View){&match->plays[side], &show->effects[side], staging->settings,
                             staging->calm, .most_previews = MOST_PREVIEWS};
    if (match->side_count == 1)
        paint_solo(canvas, match, &views[0], staging);
    else
        paint_versus(canvas, match, views, staging);
}

void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink)
{
    const RECT panel = rect_centred(well.box, rect_width(well.box) - stage_px(canvas, 12),
                                    stage_px(canvas, detail.text[0] ? 80 : 50));
    paint_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 8, 34), headline, 22, ink, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 40, 34), detail, 12, INK_PLAIN, ALIGN_CENTRE);
}
