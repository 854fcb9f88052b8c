/* A runner with the window as its host: the CPU thinks on other threads, the game is seen and
 * heard, and the store saves it as it goes and files it when it ends. */
#pragma once

#include "bots/bot_seat.h"
#include "otoshimono/runner.h"
#include "win32/app.h"
#include "win32/system/search_job.h"
#include "win32/view/match_view.h"

typedef struct LiveGame LiveGame;

/* What follows the end of a game. It may close the game. */
typedef void GameFinished(LiveGame *game);

/* What a solo game is played against. */
typedef struct {
    RecordTable table;
    BestGame best;
} Standings;

struct LiveGame {
    /* Whoever owns it sets these two, in a LiveGame that is otherwise zeroed. */
    App *app;
    GameFinished *finished;

    Runner runner;
    SearchJob searches[MOST_SIDES];
    BotSeat bots[MOST_SIDES];
    MatchView view;
    Claim claim;
    int64_t saved_date;
    bool had_ended;       /* in another copy, which was killed before it had filed the game */
    Record record;        /* once it has ended */
    StarSet stars_before; /* likewise: those that its stage had already given */
    Standings standings;  /* empty until the store has read them */
};

/* Both return false when the game cannot be played, which the player is told. The second takes the
 * claim and the replay over. */
bool live_game_start(LiveGame *game, const Setup *setup, bool unranked);
bool live_game_continue(LiveGame *game, Claim *claim, Replay *saved);

/* Those two call it. Call it again when the records may have changed. */
void live_game_ask_for_standings(LiveGame *game, const Setup *setup);

void live_game_pause(LiveGame *game);
void live_game_tick(LiveGame *game, Millis passed);
void live_game_paint(const LiveGame *game, Canvas *canvas, bool is_by_mouse);
Sky live_game_sky(const LiveGame *game);

/* Leaves it to be continued, unless it is over or has not begun. It is safe after a failed
 * start. */
void live_game_close(LiveGame *game);
