/* A match as it is seen and heard. Live play, the replay viewer and the demonstration each feed one
 * with a match's events, and have it paint that match. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/painter.h"
#include "win32/paint/scenery.h"

typedef struct {
    Effects effects[MOST_SIDES];
    Millis since_end; /* how long the match has been over */
    bool silent;
} Show;

/* What a show is painted with, beyond the match. */
typedef struct {
    const Settings *settings;
    bool calm;
    bool leaves_footer; /* keeps the bottom of the stage free for a bar of buttons */
    const Record *best; /* or NULL */
} Staging;

enum { SUNRISE_MS = 4000 };

Observer show_start(Show *show);
void show_hear(Show *show, int side, const Play *play, const Event *event, bool audible);
void show_tick(Show *show, const Match *match, Millis passed);
void effects_tick(Effects *effects, const Play *play, Millis passed);

Sky show_sky(const Show *show, const Match *match, bool calm);
Tune show_tune(const Match *match);

Well solo_well(const Canvas *canvas, GameId game, bool leaves_footer);
Well match_well(const Canvas *canvas, const Match *match, int side, bool leaves_footer);

/* Where the panels beside a well ended, so that more can go below them. */
typedef struct {
    RECT left, right;
} Wings;

Wings paint_side(Canvas *canvas, Well well, const View *view);

void paint_solo(Canvas *canvas, const Match *match, const View *view, const Staging *staging);
void paint_versus(Canvas *canvas, const Match *match, const View views[MOST_SIDES],
                  const Staging *staging);
void paint_show(Canvas *canvas, const Show *show, const Match *match, const Staging *staging);

/* A panel across the middle of a well. */
void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink);
