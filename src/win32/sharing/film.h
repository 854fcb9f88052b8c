/* Painting frames on a canvas of their own, and making a GIF of them. It needs no window. */
#pragma once

#include "otoshimono/gif.h"
#include "win32/paint/background.h"

enum { LONGEST_FILM_MS = 10 * 60 * 1000 };

/* What to film. For each frame in turn, from 0, `advance` is called and then `paint`. Frames are
 * GIF_FRAME_MS apart. */
typedef struct {
    SIZE size; /* of the canvas: at most GIF_MOST_PIXELS. At 480 high a stage unit is a pixel. */
    int frame_count;
    Sky (*advance)(void *context, int frame);
    /* The background is already painted. Returns the part to keep; the first frame's counts. */
    RECT (*paint)(const void *context, Canvas *canvas);
    void *context;
} Film;

typedef struct {
    Film film;
    Background background;
    int frames_done;
    Canvas canvas;
    RECT part;
    GifWriter *gif;
    bool failed;
} Camera;

/* The camera starts zeroed, but for its film and background. This films one frame, and returns
 * false when there are no more. */
bool camera_shoot(Camera *camera);

/* Frees what the camera holds, and returns the file. Its `data` is NULL if memory ran out. */
Bytes camera_finish(Camera *camera);
