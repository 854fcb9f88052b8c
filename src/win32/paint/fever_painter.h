/* The parts of Fever's painter, which adds to those of the other chain games. */
#pragma once

#include "win32/paint/chain_painter.h"

enum { FEVER_LAST_SECONDS = 5 };

/* For a side of any game. It is over once the side has lost. */
static inline bool is_in_fever_time(const Play *play)
{
    return play_family(play) == FAMILY_CHAINS && play->engine.chains.fever.is_on &&
           !play_is_over(play);
}

/* As the clock shows them. */
static inline int fever_seconds(const Play *play)
{
    return (fever_clock(&play->engine.chains.fever, play->now) + 999) / 1000;
}

/* The clock that fever time's decoration moves by. It stands still with Reduced Motion, and once
 * the game is over. */
static inline Millis fever_dance_ms(const SideView *view)
{
    return view->reduced_motion || play_is_over(view->play) ? 0 : view->effects->now;
}

/* fever_field.c */
void paint_fever_field(Canvas *canvas, Well well, const SideView *view);

/* fever_well.c: what paint_well does, for fever time. The rays spread as `opened` goes from 0 to
 * 1. */
void paint_fever_well(Canvas *canvas, Well well, const SideView *view, float opened);

/* The word FEVER across `box`, in the middle of its height. Its letters leap in as `arrived` goes
 * from 0 to 1, and out as it goes on from 1 to 2. */
void paint_fever_word(Canvas *canvas, RECT box, float arrived, Millis dance_ms);

/* fever_gauge.c: the lamps and the clock, where another game has its hold. */
RECT paint_fever_gauge(Canvas *canvas, Well well, const SideView *view, RECT next);
void paint_gauge_tree(Canvas *canvas, RECT box, int lamps);
/* A lamp as it lights, and seconds on their way to the clock. They go over the well. */
void paint_gauge_gains(Canvas *canvas, Well well, const SideView *view);

/* fever_pictures.c: for How to Play and the start screen. */
void paint_fever_help(Canvas *canvas, RECT box, int page);
void paint_fever_emblem(Canvas *canvas, RECT box);
