#include "win32/sharing/replay_film.h"

#include "win32/paint/pressed_keys.h"

/* Played before the first frame, so that its sparks and attacks are already in the air. */
enum { RUN_UP_MS = 3000 };

enum { WIDE_STAGE_WIDTH = 854 };

_Static_assert(GIF_MOST_PIXELS >= WIDE_STAGE_WIDTH * STAGE_HEIGHT, "within the GIF's allowance");

Millis replay_film_end(const Replay *replay)
{
    return replay->result.time + (replay->result.ending == ENDING_NONE ? 0 : AFTERGLOW_MS);
}

static void play_frame(ReplayFilm *self, Millis until)
{
    playback_advance(&self->playback, until, self->observer);
    match_view_tick(&self->view, &self->playback.cursor.match, GIF_FRAME_MS);
}

static void run_up(ReplayFilm *self)
{
    const Millis from = self->stretch.from;
    const Millis start = from - min_int(from, RUN_UP_MS) / GIF_FRAME_MS * GIF_FRAME_MS;
    playback_seek(&self->playback, start);
    self->observer = match_view_start(&self->view);
    match_view_jump(&self->view, &self->playback.cursor.match);
    self->view.silent = true;
    for (Millis time = start; time < from; time += GIF_FRAME_MS)
        play_frame(self, time);
}

static Sky advance(void *context, int frame)
{
    ReplayFilm *const self = context;
    if (frame == 0)
        run_up(self);
    play_frame(self, self->stretch.from + frame * GIF_FRAME_MS);
    return match_sky(&self->playback.cursor.match, &self->view, self->options.reduced_motion);
}

static RECT paint(const void *context, Canvas *canvas)
{
    const ReplayFilm *const self = context;
    paint_match(canvas, &self->playback.cursor.match, self->view.effects, &self->options);
    if (self->shows_keys)
        paint_pressed_keys(canvas, &self->playback, false);
    return canvas_bounds(canvas);
}

Film replay_film(ReplayFilm *source)
{
    const bool is_wide = source->playback.replay.setup.side_count > 2;
    const Millis length = source->stretch.until - source->stretch.from;
    return (Film){{is_wide ? WIDE_STAGE_WIDTH : STAGE_WIDTH, STAGE_HEIGHT},
                  (length + GIF_FRAME_MS - 1) / GIF_FRAME_MS,
                  advance,
                  paint,
                  source};
}
