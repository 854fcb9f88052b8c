#include "win32/screens/demo_screen.h"

#include "otoshimono/runner.h"
#include "win32/app_settings.h"
#include "win32/system/search_job.h"
#include "win32/view/match_view.h"

enum { DEMO_MS = 90000, DEMO_LEVEL = 4 };

typedef struct {
    Screen screen;
    Runner runner;
    SearchJob search;
    MatchView view;
} DemoScreen;

static void tick(Screen *screen, Millis passed)
{
    DemoScreen *const self = (DemoScreen *)screen;
    const Match *const match = &self->runner.session.match;
    match_view_tick(&self->view, match, passed);
    runner_tick(&self->runner, screen->app->now);
    if (runner_is_paused(&self->runner) ||
        (match->now > DEMO_MS && play_has_piece(&match->plays[0])))
        screen_pop(screen);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const DemoScreen *const self = (const DemoScreen *)screen;
    paint_match(canvas, &self->runner.session.match, self->view.effects,
                &(ViewOptions){&screen->app->settings, app_reduces_motion(screen->app),
                               .leaves_footer = true});
    paint_footnote(canvas, say(IDS_DEMONSTRATION));
}

static bool press(Screen *screen, const Press *press)
{
    if (press->down)
        screen_pop(screen);
    return true;
}

static bool point(Screen *screen, Pointer pointer)
{
    (void)pointer;
    screen_pop(screen);
    return true;
}

/* Another screen may be about to cover this one, so it leaves on its next tick. */
static void interrupt(Screen *screen)
{
    runner_pause(&((DemoScreen *)screen)->runner);
}

static void finished(void *screen)
{
    screen_pop(screen);
}

static void close_screen(Screen *screen)
{
    DemoScreen *const self = (DemoScreen *)screen;
    runner_close(&self->runner);
    search_job_close(&self->search);
}

static ScreenNeeds needs(const Screen *screen)
{
    const DemoScreen *const self = (const DemoScreen *)screen;
    return (ScreenNeeds){ACTIVITY_LIVE, TUNE_SILENT_NIGHT,
                         .sky = match_sky(&self->runner.session.match, &self->view, false)};
}

const ScreenType demo_screen_type = {
    .size = sizeof(DemoScreen),
    .paint = paint,
    .needs = needs,
    .interrupt = interrupt,
    .close = close_screen,
    .tick = tick,
    .press = press,
    .point = point,
};

void demo_screen_open(App *app, GameId game)
{
    DemoScreen *const self = screen_new(app, &demo_screen_type);
    if (!self)
        return;
    const Settings defaults = settings_default();
    Setup setup = setup_solo(&defaults, game, default_mode(game), (uint32_t)app->now);
    setup.sides[0].cpu_level = DEMO_LEVEL;

    RunnerPlan plan = runner_plan(&setup);
    plan.sources[0] = search_job_source(&self->search);
    plan.observer = match_view_start(&self->view);
    plan.host = (RunnerHost){.finished = finished, .context = self};
    self->view.silent = true;
    if (runner_start(&self->runner, &setup, &plan, clock_now()))
        screen_push(&self->screen);
    else
        screen_discard(&self->screen);
}
