/* A game being played: its countdown, its pause menu, and the moment after its end. */
#pragma once

#include "win32/mouse_play.h"
#include "win32/screens/live_game.h"
#include "win32/screens/versus_settings.h"

typedef struct {
    Screen screen;
    LiveGame game;
    bool was_running; /* before the dialog that is open */
    MousePlay mouse;
    int mouse_side; /* the side that the mouse plays, while it is in charge */
} PlayScreen;

extern const ScreenType play_screen_type;

/* Plays any setup. `finished` follows its end, also after End Game or a restart; NULL shows the
 * results. This and the rest close every screen but the start screen, which saves a game that is
 * under way. */
void play_screen_open(App *app, const Setup *setup, bool unranked, GameFinished *finished);
void play_screen_open_solo(App *app, GameId game, ModeId mode);

/* The match that the settings describe, with this GameId on every side, or else AS_SET_UP. */
void play_screen_open_versus(App *app, int game);

/* The same game again under the present settings, with new pieces. */
void play_screen_open_again(App *app, const Setup *before);

/* Takes the claim and the replay over. False, with the screens as they were, when it cannot be
 * continued, which the player is told. */
bool play_screen_continue(App *app, Claim *claim, Replay *saved);
