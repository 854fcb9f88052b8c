/* Painting a match: one field with its panels, or several side by side. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/painter.h"

typedef struct {
    const Settings *settings;
    bool reduced_motion;
    bool leaves_footer; /* keeps the bottom of the stage free for a bar of buttons */
    const Record *best; /* or NULL */
} ViewOptions;

void paint_match(Canvas *canvas, const Match *match, const Effects effects[MOST_SIDES],
                 const ViewOptions *options);

Well match_well(const Canvas *canvas, const Match *match, int side, bool leaves_footer);

/* Where the panels beside a well ended, so that more can go below them. */
typedef struct {
    RECT left, right;
} SidePanels;

/* A well with its NEXT, hold, queued garbage and effects. */
SidePanels paint_side(Canvas *canvas, Well well, const SideView *view);

/* A panel across the middle of a well. */
void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink);

/* solo.c */
Well solo_well(const Canvas *canvas, GameId game, bool leaves_footer);
void paint_solo(Canvas *canvas, const Match *match, const SideView *view,
                const ViewOptions *options);

/* versus.c. Each side has an equal share of the stage's whole width. */
RECT side_column(const Canvas *canvas, int side, int side_count, int y, int height);
Well versus_well(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer);
void paint_versus(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES],
                  const ViewOptions *options);

/* The side's number, on a disc in its team's colour. */
void paint_side_badge(Canvas *canvas, RECT box, const Setup *setup, int side);
