/* The CPU plays, in silence and off the record, until the player does anything. */
#include "win32/screens/screens.h"

#include "win32/paint/show.h"
#include "win32/screens/rivals.h"

enum { DEMO_MS = 90000, DEMO_LEVEL = 4, ENDING_SHOWN_MS = 2000 };

static struct {
    Session session;
    Show show;
    Rivals rivals;
    int shown;
} demo;

static void tick(App *app, Millis passed)
{
    const Match *const match = &demo.session.match;
    rivals_tick(&demo.rivals, &demo.session, app->now);
    show_tick(&demo.show, match, passed);
    if (demo.session.state == SESSION_PAUSED || demo.show.since_end > ENDING_SHOWN_MS ||
        (match->now > DEMO_MS && play_has_piece(&match->plays[0])))
        app_pop(app);
}

static void paint(const App *app, Canvas *canvas)
{
    paint_show(canvas, &demo.show, &demo.session.match,
               &(Staging){&app->settings, app_is_calm(app), true, NULL});
    paint_footnote(canvas, say(IDS_DEMONSTRATION));
}

static bool press(App *app, const Press *press)
{
    if (press->down)
        app_pop(app);
    return true;
}

static bool point(App *app, Pointer pointer)
{
    (void)pointer;
    app_pop(app);
    return true;
}

static void leave(App *app)
{
    (void)app;
    rivals_stop(&demo.rivals);
    replay_free(&demo.session.replay);
}

static Mood mood(const App *app)
{
    (void)app;
    return (Mood){ACTIVITY_LIVE, TUNE_SILENT_NIGHT, false, USUAL_SKY, ENGAGED_IN_NOTHING, false};
}

static const Screen demo_screen = {
    .paint = paint,
    .mood = mood,
    .leave = leave,
    .tick = tick,
    .interrupt = app_pop,
    .press = press,
    .point = point,
};

void demo_show(App *app)
{
    const Settings defaults = settings_default();
    const GameId game = (GameId)(demo.shown++ % GAME_COUNT);
    Setup setup = setup_solo(&defaults, game, default_mode(game), (uint32_t)app->now);
    setup.sides[0].cpu_level = DEMO_LEVEL;
    app_push(app, &demo_screen);
    session_start(&demo.session, &setup, app->now, show_start(&demo.show));
    demo.show.silent = true;
    rivals_start(&demo.rivals, &setup);
}
