/* The characters who stand in the snow on the start screen. */
#pragma once

#include "otoshimono/journey.h"
#include "win32/paint/canvas.h"

/* `time_ms` is as for paint_character, and counts from the program's start. */
void paint_title_cast(Canvas *canvas, const Journeys *journeys, int64_t time_ms);
