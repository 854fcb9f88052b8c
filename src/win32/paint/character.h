/* The characters as they stand on the screen: breathing, blinking and speaking. */
#pragma once

#include "win32/paint/widgets.h"

/* The time for a character that must not move, under Reduced Motion. */
enum { STANDS_STILL = -1 };

/* Of a speaker's name, and of a stage that is open on the map. */
enum { LABEL_RED = 0x9A2038 };

/* The square of someone whose feet are at this point. */
static inline RECT standing_at(int x, int y, int size_px)
{
    return rect_at(x - size_px / 2, y - size_px, size_px, size_px);
}

void paint_character(Canvas *canvas, RECT box, Picture picture, int64_t time_ms);

/* Words in a bubble, whose tail leads towards the speaker at `towards`. */
void paint_speech(Canvas *canvas, RECT box, POINT towards, Wide text, int size);

/* One of a stage's three stars, bright or dim. */
void paint_stage_star(Canvas *canvas, RECT box, bool is_earned);
