/* A stretch of a replay as a Film, for the viewer and the console tool. */
#pragma once

#include "otoshimono/playback.h"
#include "win32/sharing/film.h"
#include "win32/view/match_view.h"

/* How long the sparks and the callout of a pop or an ending take to go. */
enum { AFTERGLOW_MS = 1500 };

typedef struct {
    Millis from, until;
} Stretch;

typedef struct {
    Playback playback; /* a copy with a cursor of its own. The original must outlive it. */
    ViewOptions options;
    bool shows_keys;
    Stretch stretch;
    MatchView view;
    Observer observer;
} ReplayFilm;

/* When the replay's last effects are over. A stretch may reach this far. */
Millis replay_film_end(const Replay *replay);

/* The first four members of `source` are filled in, and it stays where it is. */
Film replay_film(ReplayFilm *source);
