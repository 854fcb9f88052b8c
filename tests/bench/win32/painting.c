/* The busiest frames that the CPU's games have: those of a chain of ten or more, alone and among
 * four fields, with everything that celebrates it. In Fever the chain is one of fever time. */
#include "bench/win32/inside.h"
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"

#include "win32/paint/fever_painter.h"
#include "win32/view/match_view.h"

#include <math.h>

enum { CPU_LEVEL = 4, PAIRS = 300, FRAME_MS = 16, FULL_REPAINTS = 10, RUNS = 3 };
enum { LEAST_STEPS = 10, AFTERMATH_MS = 3000, MOST_SEEDS = 200 };

static Cursor cursor;
static MatchView view;

typedef struct {
    int steps;
    Millis began, ended, last_locks[MOST_SIDES];
} Longest;

static void note_chain(void *context, const Match *match, int side, const Event *event)
{
    Longest *const longest = context;
    if (event->kind == EVENT_LOCKED)
        longest->last_locks[side] = match->now;
    const Play *const play = &match->plays[side];
    if (event->kind == EVENT_POPPED && event->step > longest->steps &&
        (play->game != GAME_FEVER || is_in_fever_time(play)) &&
        match->router.playing + 1 == 1U << match->setup.side_count) {
        longest->steps = event->step;
        longest->began = longest->last_locks[side];
        longest->ended = match->now;
    }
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
    return (ScreenNeeds){ACTIVITY_STILL, .silent = true,
                         .sky = match_sky(&cursor.match, &view, false)};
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
    Times frames, wholes, blits, countdown;
} Run;

/* This is when the game makes its characters' pictures ready. */
static void run_countdown(App *app, HDC dc, const Replay *replay, Run *run)
{
    cursor_start(&cursor, replay, NO_OBSERVER);
    match_view_start(&view);
    app_paint(app, dc);
    for (Millis time = 0; time < COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS; time += FRAME_MS) {
        match_view_tick(&view, &cursor.match, FRAME_MS);
        times_add(&run->countdown, time_frame(app, dc));
    }
}

static void run_chain(App *app, const Replay *replay, const Longest *chain, Run *run)
{
    const int frames = (chain->ended + AFTERMATH_MS - chain->began) / FRAME_MS;
    *run = (Run){0};
    canvas_release(&app->canvas); /* so that each run makes its own sprites */
    HDC dc = GetDC(app->window);
    run_countdown(app, dc, replay, run);
    cursor_advance(&cursor, replay, chain->began, NO_OBSERVER);
    const Observer observer = match_view_start(&view);
    match_view_jump(&view, &cursor.match);
    view.silent = true;
    app->snow_time_ms = 0;
    app_paint(app, dc);
    for (int i = 0; i < frames; i++) {
        cursor_advance(&cursor, replay, cursor.match.now + FRAME_MS, observer);
        match_view_tick(&view, &cursor.match, FRAME_MS);
        app->snow_time_ms += FRAME_MS;
        times_add(&run->frames, time_frame(app, dc));
        if (i % (frames / FULL_REPAINTS) == 0) {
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
static void time_chain(App *app, const Replay *replay, const Longest *chain, double slowest_goal)
{
    static Run best, run;
    run_chain(app, replay, chain, &best);
    for (int i = 1; i < RUNS; i++) {
        run_chain(app, replay, chain, &run);
        keep_faster(&best.frames, &run.frames);
        keep_faster(&best.wholes, &run.wholes);
        keep_faster(&best.countdown, &run.countdown);
        keep_faster(&best.blits, &run.blits);
    }
    const double blit = times_percentile(&best.blits, 0);
    print_ratio("busy frame, median", times_percentile(&best.frames, 50), blit, 4);
    print_ratio("busy frame, 90th percentile", times_percentile(&best.frames, 90), blit, 4);
    print_ratio("slowest frame", times_percentile(&best.frames, 100), blit, slowest_goal);
    if (replay->setup.side_count > 1)
        print_ratio("slowest frame of the countdown", times_percentile(&best.countdown, 100), blit,
                    NO_GOAL);
    print_ratio("repainted in full, median", times_percentile(&best.wholes, 50), blit, NO_GOAL);
}

/* Plays one seed after another, until a chain is long enough while every side is still in. */
static Longest find_long_chain(Replay *replay, Setup setup)
{
    for (int side = 0; side < setup.side_count; side++)
        setup.sides[side].cpu_level = CPU_LEVEL;
    for (setup.seed = 1; setup.seed <= MOST_SEEDS; setup.seed++) {
        replay_free(replay);
        *replay = (Replay){.setup = setup};
        if (!selfplay(replay, PAIRS, &cursor.match))
            break;
        Longest longest = {0};
        cursor_start(&cursor, replay, NO_OBSERVER);
        cursor_advance(&cursor, replay, NEVER, (Observer){note_chain, .context = &longest});
        if (longest.steps >= LEAST_STEPS)
            return longest;
    }
    fputs("the CPU made no long chain\n", stderr);
    exit(EXIT_FAILURE);
}

static void bench_size(App *app, const Replay *replay, const Longest *chain, SIZE size,
                       double slowest_goal)
{
    resize_client(app, size.cx, size.cy);
    printf("Painting a chain of %d in %s, fields: %d, at %ldx%ld: the frame / the fastest BitBlt\n",
           chain->steps, game_names[replay->setup.sides[0].game], replay->setup.side_count, size.cx,
           size.cy);
    time_chain(app, replay, chain, slowest_goal);
}

/* Two against two, with that game and Lines in each team. */
static Setup four_fields(GameId game)
{
    Settings settings = settings_default();
    settings.values[SETTING_LINEUP] = LINEUP_2_V_2;
    for (int side = 0; side < MOST_SIDES; side++)
        settings.values[side_setting(side, SIDE_GAME)] = side % 2 ? GAME_LINES : (int)game;
    return setup_versus_with_cast(&settings, 0);
}

static void bench_game(App *app, GameId game)
{
    Replay replay = {0};
    Longest chain =
        find_long_chain(&replay, setup_solo(&app->settings, game, default_mode(game), 0));
    bench_size(app, &replay, &chain, (SIZE){1280, 720}, NO_GOAL);
    bench_size(app, &replay, &chain, (SIZE){3840, 2160}, NO_GOAL);
    chain = find_long_chain(&replay, four_fields(game));
    bench_size(app, &replay, &chain, (SIZE){1920, 1080}, 8);
    replay_free(&replay);
}

void bench_painting(App *app)
{
    static const ScreenType type = {sizeof(Screen), .paint = paint, .needs = needs};
    const Replay empty = {.setup = setup_solo(&app->settings, GAME_TSU, MODE_ENDLESS, 0)};
    cursor_start(&cursor, &empty,
                 NO_OBSERVER); /* for the screen to paint until the first is found */
    match_view_start(&view);
    screen_push(screen_new(app, &type));
    bench_game(app, GAME_TSU);
    bench_game(app, GAME_FEVER);
}
