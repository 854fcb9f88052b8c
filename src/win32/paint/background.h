/* The start of every frame: the look, and what is behind a screen in it. */
#pragma once

#include "otoshimono/settings.h"
#include "win32/paint/scenery.h"

typedef struct {
    Look look;
    Backdrop backdrop; /* of the Christmas look */
    const Settings *settings;
    bool reduced_motion;
} Background;

/* Calls canvas_begin, and paints the scenery or the plain colour. */
void paint_background(Canvas *canvas, SIZE size, const Background *background, const Sky *sky,
                      int64_t snow_time_ms);
