#include "win32/screens/live_game.h"

#include "win32/store/record_store.h"

enum { SAVE_EVERY_MS = 2000 };

/* After a restart, the last result may not have reached the disk yet. It is added again here. */
static void load_table(LiveGame *game, const Setup *setup)
{
    const RecordTable before = game->table;
    game->table = modes[setup->mode].ranking == RANK_NONE ? (RecordTable){.setup = *setup}
                                                          : records_load(setup);
    for (int i = 0; i < before.count && setup_same_rules(&before.setup, setup); i++)
        records_add(&game->table, &before.records[i]);
}

static void begin(LiveGame *game)
{
    const Setup *const setup = &game->session.match.setup;
    load_table(game, setup);
    rivals_start(&game->rivals, setup);
    game->saved_at = game->session.match.now;
    game->under_way = true;
    game->has_retired_others = false;
}

void live_game_start(LiveGame *game, const Setup *setup, bool unranked, WallMillis now)
{
    game->claim = game_claim_new(setup);
    session_start(&game->session, setup, now, show_start(&game->show));
    game->session.replay.unranked = unranked;
    begin(game);
}

bool live_game_continue(LiveGame *game, const Settings *settings)
{
    Replay saved;
    if (!game_claim_saved(&game->claim, &saved, settings->name))
        return false;
    session_continue(&game->session, &saved, show_start(&game->show));
    begin(game);
    return true;
}

static const Replay *dated_replay(LiveGame *game)
{
    game->session.replay.date = clock_date();
    return session_replay(&game->session);
}

static void file(LiveGame *game, const Settings *settings)
{
    const Replay *const replay = dated_replay(game);
    load_table(game, &replay->setup); /* another copy may have added to it */
    game->outcome = (Outcome){.match = game->session.match,
                              .record = game_record(game->claim.stem, replay, settings->name),
                              .place = UNPLACED,
                              .has_best = game->table.count > 0,
                              .best = game->table.records[0]};
    if (records_accept(replay))
        game->outcome.place = records_add(&game->table, &game->outcome.record);
    game_file(&game->claim, replay, settings->name);
    rivals_stop(&game->rivals);
    game->under_way = false;
}

void live_game_keep(LiveGame *game, const Settings *settings)
{
    if (!game->under_way)
        return;
    const Session *const session = &game->session;
    /* Not before a piece is placed, so that starting a game by mistake costs nothing. */
    if (!game->has_retired_others && session->match.plays[0].stats.pieces > 0) {
        games_retire(&session->match.setup, settings->name);
        game->has_retired_others = true;
    }
    const Millis unsaved = session->match.now - game->saved_at;
    if (session->state == SESSION_OVER) {
        file(game, settings);
    } else if (unsaved >= SAVE_EVERY_MS || (unsaved > 0 && session->state == SESSION_PAUSED)) {
        game_save(&game->claim, dated_replay(game));
        game->saved_at = session->match.now;
    }
}

void live_game_set_down(LiveGame *game, const Settings *settings)
{
    session_pause(&game->session);
    live_game_keep(game, settings);
    if (game->under_way)
        game_release(&game->claim);
    rivals_stop(&game->rivals);
    game->under_way = false;
}
