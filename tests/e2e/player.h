/* Plays a real copy with real keys, and the same game on an engine of its own, which says what the
 * window must show. */
#pragma once

#include "e2e/sight.h"
#include "support/win32/copy.h"

enum { SEED = 1224 };

typedef struct {
    Copy copy;
    Match match;
    bool in_viewer;
} Player;

/* The engine's side alone, for a game that the copy starts some other way. */
void player_follow(Player *player, const Settings *settings, GameId game, uint32_t seed);

/* Starts a copy in this game, and waits for its first piece. The folder must hold these
 * settings. */
Player player_start(const Settings *settings, GameId game);

/* The same in a new folder, with steady_settings(). */
Player player_begin(GameId game);

/* < and > shift, ! drops, x, z and a turn, and c holds. After each the window must agree. */
void player_tap(Player *player, const char *keys);

/* The same for the engine alone, when the test sends the key itself. */
void player_imagine(Player *player, const char *keys);

void player_place_sensibly(Player *player);
bool player_is_paused(const Player *player);

/* Waits until the copy has the keyboard and shows the game. */
void player_await_start(Player *player);

#define EXPECT_WELL(player) player_expect(__FILE__, __LINE__, player)
void player_expect(const char *file, int line, const Player *player);
