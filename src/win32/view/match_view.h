/* A match as it is seen and heard. Live play, the replay viewer and the demonstration each feed one
 * with a match's events, and give its effects to paint_match. */
#pragma once

#include "win32/paint/match_painter.h"
#include "win32/paint/scenery.h"

typedef struct {
    Effects effects[MOST_SIDES];
    bool silent;
    SideSet elsewhere;             /* played at other PCs */
    bool is_new_best;              /* whoever knows the records sets this, as the game ends */
    bool has_given_verdict;        /* on the game, or on its present round */
    Millis since_end;              /* how long the match has been over */
    Millis heartbeat_due;          /* how long until danger is heard again */
    int fever_seconds[MOST_SIDES]; /* that were left at the last tick */

    /* A solo game's progress at its latest pop or clear, and when that was. */
    double progress;
    Millis progressed_at;
} MatchView;

enum { SUNRISE_MS = 4000, CELEBRATION_MS = 4500 };

/* Clears it. The observer is for the match that it is to show. */
Observer match_view_start(MatchView *view);

/* For a match that is taken up in the middle. The observer stays good. */
void match_view_jump(MatchView *view, const Match *match);

void match_view_tick(MatchView *view, const Match *match, Millis passed);

Tune match_tune(const Match *match, const MatchView *view);

/* match_sky.c. With Reduced Motion the sun is up at once. */
Sky match_sky(const Match *match, const MatchView *view, bool reduced_motion);

/* The sky of a match that has ended, once all is still. */
Sky final_sky(const Match *match);

Festivity festivity_of(const Effects *effects);
