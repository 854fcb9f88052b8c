/* The busiest frames that the CPU's game has: those of its longest chain, with snow and sparks. */
#include "bench/win32/inside.h"
#include "otoshimono/runner.h"

#include "win32/view/match_view.h"

#include <math.h>

enum { CPU_LEVEL = 4, PAIRS = 300, FRAME_MS = 16, FRAMES = 250, FULL_REPAINTS = 10, RUNS = 3 };

static Cursor cursor;
static MatchView view;

typedef struct {
    int steps;
    Millis began, last_lock;
} Longest;

static void note_chain(void *context, const Match *match, int side, const Event *event)
{
    Longest *const longest = context;
    (void)side;
    if (event->kind == EVENT_LOCKED)
        longest->last_lock = match->now;
    if (event->kind == EVENT_POPPED && event->step > longest->steps)
        *longest = (Longest){event->step, longest->last_lock, longest->last_lock};
}

static void paint(const Screen *screen, Canvas *canvas)
{
    paint_match(canvas, &cursor.match, view.effects,
                &(ViewOptions){.settings = &screen->app->settings});
}

/* Still, so that the only frames are those timed here. */
static ScreenNeeds needs(const Screen *screen)
{
    (void)screen;
    return (ScreenNeeds){ACTIVITY_STILL, TUNE_NONE, true, USUAL_SKY, ENGAGED_IN_NOTHING, false};
}

static double time_frame(App *app, HDC dc)
{
    pump(0);
    const double start = now_ms();
    app_paint(app, dc);
    return now_ms() - start;
}

static double time_blit(const App *app, HDC dc)
{
    pump(0);
    const double start = now_ms();
    canvas_copy(&app->canvas, dc, canvas_bounds(&app->canvas));
    GdiFlush();
    return now_ms() - start;
}

typedef struct {
    Times frames, wholes, blits;
} Run;

static void run_chain(App *app, const Replay *replay, Millis began, Run *run)
{
    *run = (Run){0};
    cursor_start(&cursor, replay, NO_OBSERVER);
    cursor_advance(&cursor, replay, began, NO_OBSERVER);
    const Observer observer = match_view_start(&view);
    app->snow_time_ms = 0;
    canvas_release(&app->canvas); /* so that each run makes its own sprites */
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    for (int i = 0; i < FRAMES; i++) {
        cursor_advance(&cursor, replay, cursor.match.now + FRAME_MS, observer);
        match_view_tick(&view, &cursor.match, FRAME_MS);
        app->snow_time_ms += FRAME_MS;
        times_add(&run->frames, time_frame(app, dc));
        if (i % (FRAMES / FULL_REPAINTS) == 0) {
            times_add(&run->blits, time_blit(app, dc));
            memset(app->canvas.shown, 0, sizeof app->canvas.shown);
            times_add(&run->wholes, time_frame(app, dc));
        }
    }
    ReleaseDC(app->window, dc);
}

static void keep_faster(Times *best, const Times *other)
{
    for (int i = 0; i < best->count; i++)
        best->ms[i] = fmin(best->ms[i], other->ms[i]);
}

/* Each frame and each BitBlt counts at its best of a few runs, which leaves out the time that other
 * processes took. */
static void time_chain(App *app, const Replay *replay, Millis began)
{
    static Run best, run;
    run_chain(app, replay, began, &best);
    for (int i = 1; i < RUNS; i++) {
        run_chain(app, replay, began, &run);
        keep_faster(&best.frames, &run.frames);
        keep_faster(&best.wholes, &run.wholes);
        keep_faster(&best.blits, &run.blits);
    }
    const double blit = times_percentile(&best.blits, 0);
    print_ratio("busy frame, median", times_percentile(&best.frames, 50), blit, 4);
    print_ratio("busy frame, 90th percentile", times_percentile(&best.frames, 90), blit, 4);
    print_ratio("slowest frame", times_percentile(&best.frames, 100), blit, NO_GOAL);
    print_ratio("repainted in full, median", times_percentile(&best.wholes, 50), blit, NO_GOAL);
}

void bench_painting(App *app)
{
    static const ScreenType type = {sizeof(Screen), .paint = paint, .needs = needs};
    static const SIZE sizes[] = {{1280, 720}, {3840, 2160}};
    Replay replay = {.setup = setup_solo(&app->settings, GAME_TSU, MODE_ENDLESS, 1)};
    replay.setup.sides[0].cpu_level = CPU_LEVEL;
    if (!selfplay(&replay, PAIRS, &cursor.match))
        exit(EXIT_FAILURE);
    Longest longest = {0};
    cursor_start(&cursor, &replay, NO_OBSERVER);
    cursor_advance(&cursor, &replay, NEVER, (Observer){note_chain, .context = &longest});
    match_view_start(&view);
    screen_push(screen_new(app, &type));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        resize_client(app, sizes[i].cx, sizes[i].cy);
        printf("Painting a chain of %d at %ldx%ld: the frame / the fastest BitBlt of the window\n",
               longest.steps, sizes[i].cx, sizes[i].cy);
        time_chain(app, &replay, longest.began);
    }
    replay_free(&replay);
}
