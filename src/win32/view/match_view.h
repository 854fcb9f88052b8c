/* A match as it is seen and heard. Live play, the replay viewer and the demonstration each feed one
 * with a match's events, and give its effects to paint_match. */
#pragma once

#include "win32/paint/match_painter.h"
#include "win32/paint/scenery.h"

typedef struct {
    Effects effects[MOST_SIDES];
    Millis since_end; /* how long the match has been over */
    bool silent;
} MatchView;

enum { SUNRISE_MS = 4000 };

/* Clears it. The observer is for the match that it is to show. */
Observer match_view_start(MatchView *view);
void match_view_tick(MatchView *view, const Match *match, Millis passed);

/* With Reduced Motion the sun is up at once. */
Sky match_sky(const Match *match, Millis since_end, bool reduced_motion);
Tune match_tune(const Match *match);
