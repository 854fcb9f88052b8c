/* Plays a stage with a model's hands: real buttons, at its pace, against the game's own CPU. */
#pragma once

#include "otoshimono/session.h"
#include "player_model.h"

/* Starts the session, and plays side 0 to the end of the game. The model follows any hint that the
 * stage shows. The caller frees the session's replay. */
void play_stage(Session *session, const Setup *setup, const PlayerModel *model);
