#include "win32/screens/live_game.h"

#include "win32/app_settings.h"
#include "win32/saved_games.h"
#include "win32/store/best_game.h"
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

static bool beats_the_best(const LiveGame *game, const Replay *whole)
{
    RecordTable table = game->standings.table;
    return table.setup.side_count == 1 && records_accept(whole) && replay_is_worth_keeping(whole) &&
           records_add(&table, &game->record) == 0;
}

/* The store does the same for the file, as it archives the game. */
static void note_progress(LiveGame *game)
{
    Journeys *const journeys = &game->app->journeys;
    const JourneyChange change = journey_change_of(&game->runner.session.match);
    const Journey *const before = journeys_find(journeys, change.ticket.journey);
    game->stars_before = before ? before->stars[change.ticket.stage] : 0;
    journeys_apply(journeys, &change);
}

static void ended(void *context, Replay *whole)
{
    LiveGame *const game = context;
    const char *const name = game->app->settings.name;
    whole->date = game->had_ended ? game->saved_date : clock_date();
    game->record = record_of_replay(game->claim.stem, whole, name);
    game->view.is_new_best = beats_the_best(game, whole);
    if (whole->result.ending == ENDING_GOAL && whole->setup.mode == MODE_UNTIL_DAWN) {
        game->runner.celebration_ms = SUNRISE_MS;
        game->app->has_seen_sunrise = true;
    } else if (whole->result.ending == ENDING_GOAL || game->view.is_new_best) {
        game->runner.celebration_ms = CELEBRATION_MS - ENDING_SHOWN_MS;
    }
    note_progress(game);
    saved_game_archive(&game->claim, whole, name);
    if (whole->result.ending != ENDING_QUIT)
        input_ignore_stray_taps(game->app);
}

static void finished(void *context)
{
    LiveGame *const game = context;
    game->finished(game);
}

static void load_standings(void *data)
{
    Standings *const standings = data;
    standings->table = records_load(&standings->table.setup);
    standings->best = best_game_load(&standings->table, 0);
}

static void take_standings(void *game, void *answer)
{
    ((LiveGame *)game)->standings = *(const Standings *)answer;
}

void live_game_ask_for_standings(LiveGame *game, const Setup *setup)
{
    static const Question question = {load_standings, take_standings, NULL};
    if (modes[setup->mode].ranking != RANK_NONE)
        question_ask(&question, game, &(Standings){.table.setup = *setup}, sizeof(Standings));
}

/* A bot's program comes from the settings, and never from a game's own file. The CPU stands in for
 * a bot that the player has not chosen to start. */
static MoveSource source_for(LiveGame *game, const Setup *setup, int side)
{
    if (!setup->sides[side].may_start_bot)
        return search_job_source(&game->searches[side]);
    const ChildCommand command = bot_command_for(game->app->settings.side_bots[side]);
    return bot_seat_open(&game->bots[side], &command, side, 0);
}

static RunnerPlan plan_for(LiveGame *game, const Setup *setup)
{
    RunnerPlan plan = runner_plan(setup);
    for (int side = 0; side < setup->side_count; side++)
        plan.sources[side] = source_for(game, setup, side);
    plan.observer = match_view_start(&game->view);
    plan.host = (RunnerHost){count_down, begun, save, ended, finished, game};
    live_game_ask_for_standings(game, setup);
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
    game->had_ended = saved->result.ending != ENDING_NONE;
    const ContinueStatus status = runner_continue(&game->runner, saved, &plan);
    if (status == CONTINUE_DIFFERS)
        saved_game_set_aside(&game->claim);
    else if (status == CONTINUE_NO_MEMORY)
        notice_out_of_memory();
    else
        match_view_jump(&game->view, &game->runner.session.match);
    return status == CONTINUE_OK;
}

static void rest_bots(LiveGame *game)
{
    for (int side = 0; side < MOST_SIDES; side++)
        bot_seat_rest(&game->bots[side]);
}

void live_game_pause(LiveGame *game)
{
    runner_pause(&game->runner);
    rest_bots(game);
}

void live_game_tick(LiveGame *game, Millis passed)
{
    runner_tick(&game->runner, game->app->now);
    if (game->runner.session.state >= SESSION_PAUSED)
        rest_bots(game);
    match_view_tick(&game->view, &game->runner.session.match, passed);
}

void live_game_paint(const LiveGame *game, Canvas *canvas, bool is_by_mouse)
{
    const BestGame *const best = &game->standings.best;
    const MatchView *const view = &game->view;
    ViewOptions options = {&game->app->settings,
                           app_reduces_motion(game->app),
                           .best = best->exists ? &best->record : NULL,
                           .is_new_best = view->is_new_best,
                           .has_pace = best->has_curve,
                           .pad = input_pad_in_hand(game->app),
                           .is_by_mouse = is_by_mouse};
    if (best->has_curve) {
        const Millis best_time = progress_curve_time_of(&best->curve, view->progress);
        options.lead = best_time == NEVER ? NEVER : best_time - view->progressed_at;
    }
    paint_match(canvas, &game->runner.session.match, view->effects, &options);
}

Sky live_game_sky(const LiveGame *game)
{
    return match_sky(&game->runner.session.match, &game->view, app_reduces_motion(game->app));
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
    for (int side = 0; side < MOST_SIDES; side++) {
        search_job_close(&game->searches[side]);
        bot_seat_close(&game->bots[side]);
    }
}
