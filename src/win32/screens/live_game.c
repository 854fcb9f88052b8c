#include "win32/screens/live_game.h"

#include "win32/screens/saved_games.h"
#include "win32/store/record_store.h"

enum { SAVE_EVERY_MS = 2000 };

static void begin(LiveGame *game)
{
    const Setup *const setup = &game->session.match.setup;
    records_ask_for(&game->table, setup);
    rivals_start(&game->rivals, setup);
    game->saved_at = game->session.match.now;
    game->saved_inputs = game->session.replay.input_count;
    game->under_way = true;
}

void live_game_start(LiveGame *game, const Setup *setup, bool unranked, WallMillis now)
{
    game->claim = game_claim_new(setup);
    session_start(&game->session, setup, now, show_start(&game->show));
    game->session.replay.unranked = unranked;
    game->has_begun = false;
    begin(game);
}

void live_game_continue(LiveGame *game, Claim *claim, Replay *saved)
{
    game->claim = *claim;
    claim->hold = NULL;
    session_continue(&game->session, saved, show_start(&game->show));
    game->has_begun = true; /* so it ends no other game, as a new one would */
    begin(game);
}

static const Replay *dated_replay(LiveGame *game)
{
    game->session.replay.date = clock_date();
    return session_replay(&game->session);
}

static void file(LiveGame *game, const Settings *settings)
{
    const Replay *const replay = dated_replay(game);
    game->record = game_record(game->claim.stem, replay, settings->name);
    game_file(&game->claim, replay, settings->name);
    rivals_stop(&game->rivals);
    game->under_way = false;
}

static bool save_is_due(const LiveGame *game)
{
    const Session *const session = &game->session;
    if (session->state == SESSION_PAUSED)
        return session->match.now != game->saved_at ||
               session->replay.input_count != game->saved_inputs;
    return session->match.now - game->saved_at >= SAVE_EVERY_MS;
}

void live_game_keep(LiveGame *game, const Settings *settings)
{
    if (!game->under_way)
        return;
    const Session *const session = &game->session;
    if (!game->has_begun && replay_has_begun(session_replay(&game->session))) {
        games_retire(&session->match.setup, settings->name);
        game->has_begun = true;
    }
    if (session->state == SESSION_OVER) {
        file(game, settings);
    } else if (game->has_begun && save_is_due(game)) {
        game_save(&game->claim, dated_replay(game));
        game->saved_at = session->match.now;
        game->saved_inputs = session->replay.input_count;
    }
}

void live_game_set_down(LiveGame *game, const Settings *settings)
{
    const Match *const match = &game->session.match;
    session_pause(&game->session);
    live_game_keep(game, settings);
    const SavedGame saved = {game->claim.stem, match->setup, match->now, game->session.replay.date};
    if (game->has_begun)
        saved_games_note_played(&match->setup, game->under_way ? &saved : NULL);
    if (game->under_way)
        game_release(&game->claim);
    rivals_stop(&game->rivals);
    game->under_way = false;
}
