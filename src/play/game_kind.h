/* What past_game.c needs of game_kind.c. */
#pragma once

#include "otoshimono/past_game.h"

GameKind game_kind_of(const Replay *replay, int side);
