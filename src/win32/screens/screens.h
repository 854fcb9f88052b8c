/* The screens, and the ways into them. There is one window, so each keeps its state in its file. */
#pragma once

#include "otoshimono/records.h"
#include "win32/app.h"
#include "win32/store/game_store.h"

extern const Screen start_screen, play_screen;

enum { AS_SET_UP = -1 };

void play_start_game(App *app, const Setup *setup, bool unranked);
void play_solo(App *app, GameId game, ModeId mode);

/* With this GameId on both sides, or AS_SET_UP. */
Deed play_versus;

/* Takes the claim and the replay over. */
void play_continue(App *app, Claim *claim, Replay *saved);

/* The game on the play screen, or the last one that was. */
const Session *play_session(void);

/* Starts the same game again under the present settings, with new pieces. */
void play_again(App *app, const Setup *before);

/* Around a dialog: a game that was running goes on after it. If the dialog has changed that game's
 * rules or handling, the player is asked whether to start again. */
bool play_pause_for_dialog(App *app);
void play_after_dialog(App *app, const Settings *before, bool was_running);

/* Takes the replay over. */
void results_show(App *app, const Match *finished, const Record *record, Replay *replay);

/* Takes the replay over. */
void viewer_open(App *app, Replay *replay);
void viewer_open_file(App *app, const wchar_t *path);

Deed show_help, show_versus_setup;
void demo_show(App *app);
