/* The game being played, and its keeping: saved as it goes, and filed when it ends. */
#pragma once

#include "win32/paint/show.h"
#include "win32/screens/rivals.h"
#include "win32/screens/screens.h"
#include "win32/store/game_store.h"

typedef struct {
    Session session;
    Show show;
    Rivals rivals;
    RecordTable table; /* empty until the store has read it */

    Claim claim;
    Millis saved_at;
    int saved_inputs;
    bool under_way; /* neither filed nor set down yet */
    bool has_begun;
    Record record; /* once it is filed */
} LiveGame;

/* The game before has been filed or set down. */
void live_game_start(LiveGame *game, const Setup *setup, bool unranked, WallMillis now);

/* Takes the claim and the replay over. */
void live_game_continue(LiveGame *game, Claim *claim, Replay *saved);

/* After anything has happened to the session: saves it when that is due, and files it if it is
 * over. */
void live_game_keep(LiveGame *game, const Settings *settings);

/* Leaves it to be continued, unless it is over or has not begun. */
void live_game_set_down(LiveGame *game, const Settings *settings);
