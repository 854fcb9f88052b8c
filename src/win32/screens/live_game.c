#include "win32/screens/live_game.h"

#include "win32/app_settings.h"
#include "win32/saved_games.h"
#include "win32/store/question.h"
#include "win32/store/record_store.h"
#include "win32/system/audio.h"
#include "win32/system/notice.h"

static void count_down(void *unused, int beat)
{
    (void)unused;
    audio_play(SOUND_COUNTDOWN, beat);
}

static void begun(void *context)
{
    const LiveGame *const game = context;
    saved_games_retire(&game->runner.session.match.setup, game->app->settings.name);
}

static void save(void *context, Replay *so_far)
{
    LiveGame *const game = context;
    game->saved_date = so_far->date = clock_date();
    saved_game_write(&game->claim, so_far);
}

static void ended(void *context, Replay *whole)
{
    LiveGame *const game = context;
    const char *const name = game->app->settings.name;
    whole->date = clock_date();
    game->record = record_of_replay(game->claim.stem, whole, name);
    saved_game_archive(&game->claim, whole, name);
    if (whole->result.ending != ENDING_QUIT)
        input_ignore_stray_taps(game->app);
}

static void finished(void *context)
{
    LiveGame *const game = context;
    game->finished(game);
}

static RunnerPlan plan_for(LiveGame *game, const Setup *setup)
{
    RunnerPlan plan = runner_plan(setup);
    for (int side = 0; side < setup->side_count; side++)
        plan.sources[side] = search_job_source(&game->searches[side]);
    plan.goal_shown_ms = setup->mode == MODE_UNTIL_DAWN ? SUNRISE_MS : 0;
    plan.observer = match_view_start(&game->view);
    plan.host = (RunnerHost){count_down, begun, save, ended, finished, game};
    records_ask_for(game, &game->table, setup);
    return plan;
}

bool live_game_start(LiveGame *game, const Setup *setup, bool unranked)
{
    const RunnerPlan plan = plan_for(game, setup);
    game->claim = saved_game_claim_new(setup);
    if (!runner_start(&game->runner, setup, &plan, clock_now())) {
        notice_out_of_memory();
        return false;
    }
    game->runner.session.replay.unranked = unranked;
    return true;
}

bool live_game_continue(LiveGame *game, Claim *claim, Replay *saved)
{
    const RunnerPlan plan = plan_for(game, &saved->setup);
    game->claim = *claim;
    claim->hold = NULL;
    game->saved_date = saved->date;
    const ContinueStatus status = runner_continue(&game->runner, saved, &plan);
    if (status == CONTINUE_DIFFERS)
        saved_game_set_aside(&game->claim);
    else if (status == CONTINUE_NO_MEMORY)
        notice_out_of_memory();
    return status == CONTINUE_OK;
}

void live_game_tick(LiveGame *game, Millis passed)
{
    runner_tick(&game->runner, game->app->now);
    match_view_tick(&game->view, &game->runner.session.match, passed);
}

void live_game_paint(const LiveGame *game, Canvas *canvas)
{
    paint_match(canvas, &game->runner.session.match, game->view.effects,
                &(ViewOptions){&game->app->settings, app_reduces_motion(game->app), false,
                               game->table.count ? &game->table.records[0] : NULL});
}

Sky live_game_sky(const LiveGame *game)
{
    return match_sky(&game->runner.session.match, game->view.since_end,
                     app_reduces_motion(game->app));
}

void live_game_close(LiveGame *game)
{
    const Match *const match = &game->runner.session.match;
    questions_withdraw(game);
    runner_close(&game->runner);
    const SavedGame saved = {game->claim.stem, match->setup, match->now, game->saved_date};
    if (game->runner.has_begun)
        saved_games_note_played(&game->app->saved_games, &match->setup,
                                match->ending == ENDING_NONE ? &saved : NULL);
    saved_game_release(&game->claim);
    for (int side = 0; side < MOST_SIDES; side++)
        search_job_close(&game->searches[side]);
}
