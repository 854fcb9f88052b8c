/* Painting a match: one field with its panels, or several side by side. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/painter.h"
#include "win32/system/pads.h"

typedef struct {
    const Settings *settings;
    bool reduced_motion;
    bool leaves_footer; /* keeps the bottom of the stage free for a bar of buttons */
    const Record *best; /* or NULL */
    bool is_new_best;   /* the game has ended, and beaten it */
    bool has_pace;
    Millis lead; /* over the best game at the same progress, or NEVER when that never got so far */
    const Pad *pad;   /* whose buttons a lesson names, or NULL for the keys */
    bool is_by_mouse; /* a lesson then names neither */
} ViewOptions;

void paint_match(Canvas *canvas, const Match *match, const Effects effects[MOST_SIDES],
                 const ViewOptions *options);

Well match_well(const Canvas *canvas, const Match *match, int side, bool leaves_footer);

/* Where the panels beside a well ended, so that more can go below them. */
typedef struct {
    RECT left, right;
} SidePanels;

/* A well with its NEXT, hold and effects. */
SidePanels paint_side(Canvas *canvas, Well well, const SideView *view);

/* solo.c */
Well solo_well(const Canvas *canvas, GameId game, bool leaves_footer);
void paint_solo(Canvas *canvas, const Match *match, const SideView *view,
                const ViewOptions *options);

/* versus.c. Each side has an equal share of the stage's whole width. */
RECT side_column(const Canvas *canvas, int side, int side_count, int y, int height);
Well versus_well(const Canvas *canvas, const Setup *setup, int side, bool leaves_footer);
void paint_versus(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES],
                  const ViewOptions *options);

/* players.c. The Plain look has no characters, so there these paint nothing. */
Mood side_mood(const Match *match, int side, const Effects *effects);
void paint_player(Canvas *canvas, RECT box, Picture picture, const SideView *view);
void paint_players(Canvas *canvas, const Match *match, const Well wells[MOST_SIDES],
                   const SideView views[MOST_SIDES], RECT below_plates);
void paint_last_words(Canvas *canvas, const Match *match, const Well wells[MOST_SIDES]);

/* stage_painter.c: a stage of the story that is played alone. */
void paint_stage(Canvas *canvas, const Match *match, const SideView *view,
                 const ViewOptions *options);

/* What a star asks for, lit if that is so far done. */
void paint_deed(Canvas *canvas, RECT row, const Match *match, int star);

/* lesson_painter.c: what the first stage adds to that. */
void paint_lesson(Canvas *canvas, Well well, const Match *match, const SideView *view,
                  const ViewOptions *options);

/* night_clock.c: the panel of Until Dawn, and the time that it shows. */
void paint_night_clock(Canvas *canvas, Well well, RECT wing, const ChainGame *game);
int night_minutes(int pairs); /* after noon */

/* plates.c: the panels under the wells of a match, whose tops are at `top_px`. */
enum { PLATE_GAP = 8 };
int plate_height(const Setup *setup); /* in stage units */
RECT plate_of(const Canvas *canvas, const Setup *setup, int side, int top_px);
void paint_plates(Canvas *canvas, const Match *match, const SideView views[MOST_SIDES], int top_px);
Rgb team_colour(const Setup *setup, int side);

/* The side's number, on a disc in its team's colour. */
void paint_side_badge(Canvas *canvas, RECT box, const Setup *setup, int side);
