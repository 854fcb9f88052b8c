/* An entry of the start screen: a snow globe with a picture in it, and its name on the base. */
#pragma once

#include "otoshimono/games.h"
#include "win32/paint/widgets.h"

/* The games come first, by their GameId. */
typedef enum {
    ENTRY_TWO_PLAYERS = GAME_COUNT,
    ENTRY_CPU,
    ENTRY_ONLINE,
    ENTRY_PUZZLES,
    ENTRY_STORY,
    ENTRY_COUNT
} StartEntry;

static inline bool entry_is_game(StartEntry entry)
{
    return entry < ENTRY_TWO_PLAYERS;
}

/* The entry whose choices are shown is open, and may be selected too. */
typedef enum { GLOBE_CLOSED, GLOBE_POINTED_AT, GLOBE_OPEN, GLOBE_SELECTED } GlobeState;

void paint_globe(Canvas *canvas, RECT box, StartEntry entry, Wide name, GlobeState state);
