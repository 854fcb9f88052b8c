#include "win32/app.h"

#include "win32/app_settings.h"
#include "win32/paint/menu_painter.h"
#include "win32/store/game_history_store.h"
#include "win32/store/question.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"
#include "win32/village.h"

#include <stdlib.h>

enum { PLAY_TICK_MS = USER_TIMER_MINIMUM, POLLING_TICK_MS = 15, SNOW_TICK_MS = 30 };

void app_close(App *app)
{
    screens_close_all(app);
    screens_free_closed(app);
    questions_withdraw(app);
    shelf_empty(&app->shelf);
    free(app->saved_games.games);
    app->saved_games = (SavedGames){0};
    canvas_release(&app->canvas);
}

void app_set_current_game(App *app, const Setup *setup)
{
    app->game = setup->sides[setup_first_person(setup)].game;
    app->mode = setup_is_story(setup) ? MODE_STAGE : setup->mode;
}

static void note_game(void *app, const PastGame *game)
{
    const KindSetup kind = game_kind_setup(&game->kind);
    if (kind.knows_game && kind.knows_mode)
        app_set_current_game(app, &kind.setup);
}

void app_recall_last_game(App *app)
{
    game_history_visit_last(&(GameHistoryReader){note_game, .context = app});
}

ScreenNeeds app_needs(const App *app)
{
    ScreenNeeds needs =
        app->screen->type->needs ? app->screen->type->needs(app->screen) : MENU_NEEDS;
    const bool out_of_sight = !app->active || IsIconic(app->window);
    if (needs.activity == ACTIVITY_AMBIENT && (out_of_sight || app_reduces_motion(app)))
        needs.activity = ACTIVITY_STILL;
    needs.silent = needs.silent || out_of_sight;
    if (out_of_sight)
        needs.engagement = ENGAGED_IN_NOTHING;
    return needs;
}

static bool needs_display(Engagement engagement)
{
    return engagement == ENGAGED_WATCHING || engagement == ENGAGED_PLAYING;
}

bool app_is_in_use(const App *app)
{
    return needs_display(app_needs(app).engagement) || clock_now() < app->input.pad_in_use_until;
}

bool app_advance(App *app)
{
    const WallMillis now = clock_now(), gap = now - app->now;
    app->now = now;
    Screen *const busy = screen_to_keep_up(app);
    const bool has_news = busy && busy->type->keep_up(busy);
    if (app_needs(app).activity == ACTIVITY_STILL)
        return has_news;
    const Millis passed = gap > LONG_GAP_MS ? 0 : (Millis)gap;
    app->snow_time_ms += passed;
    if (app->screen->type->tick)
        app->screen->type->tick(app->screen, passed);
    return true;
}

void app_interrupt(App *app)
{
    app_advance(app);
    memset(app->input.keys_down, 0, sizeof app->input.keys_down);
    if (app->screen->type->interrupt)
        app->screen->type->interrupt(app->screen);
}

static void set_timer(App *app, Activity activity)
{
    UINT period = activity == ACTIVITY_AMBIENT ? SNOW_TICK_MS : 0;
    if ((app->pads.count > 0 && app->active) || screen_to_keep_up(app))
        period = POLLING_TICK_MS;
    if (activity == ACTIVITY_LIVE)
        period = PLAY_TICK_MS;
    if (period == app->timer_ms)
        return;
    app->timer_ms = period;
    if (period)
        SetTimer(app->window, TICK_TIMER, period, NULL);
    else
        KillTimer(app->window, TICK_TIMER);
}

Background app_background(const App *app, const ScreenNeeds *needs)
{
    const Look look = app_look(app);
    return (Background){needs->tells_story && look == LOOK_PLAIN ? LOOK_NIGHT : look,
                        village_backdrop(app, &needs->sky), &app->settings,
                        app_reduces_motion(app)};
}

void app_paint(App *app, HDC target)
{
    RECT client;
    if (!GetClientRect(app->window, &client) || IsRectEmpty(&client))
        return;
    Canvas *const canvas = &app->canvas;
    const ScreenNeeds needs = app_needs(app);
    const Background background = app_background(app, &needs);
    paint_background(canvas, (SIZE){client.right, client.bottom}, &background, &needs.sky,
                     app->snow_time_ms);
    screen_list_items(app->screen);
    app->screen->type->paint(app->screen, canvas);
    paint_menu(canvas, &app->screen->menu);
    canvas_end(canvas, target);
}

static void suppress_sleep_and_shift_prompts(App *app, Engagement engagement)
{
    if (app->keeps_display_on != needs_display(engagement)) {
        app->keeps_display_on = needs_display(engagement);
        SetThreadExecutionState(
            ES_CONTINUOUS | (app->keeps_display_on ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
    }
    shift_prompts_suspend(&app->shift_prompts, engagement >= ENGAGED_PRACTISING &&
                                                   (input_key_is_bound(app, KEY_LEFT_SHIFT) ||
                                                    input_key_is_bound(app, KEY_RIGHT_SHIFT)));
}

void app_refresh(App *app)
{
    const ScreenNeeds needs = app_needs(app);
    set_timer(app, needs.activity);
    frames_set_wanted(app->frames, needs.activity == ACTIVITY_LIVE);
    suppress_sleep_and_shift_prompts(app, needs.engagement);
    audio_set_tune(needs.tune);
    audio_set_paused(needs.silent);
    if (!IsWindowVisible(app->window) || IsIconic(app->window))
        return;
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    ReleaseDC(app->window, dc);
}

/* The first game gets the seed that the generator was started with, which --seed sets. */
uint32_t app_new_seed(App *app)
{
    const uint32_t seed = (uint32_t)app->seeds.state;
    app->seeds = random_start(random_next(&app->seeds), STREAM_PIECES);
    return seed;
}
