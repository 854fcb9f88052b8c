/* What any screen can use to share what it shows: a picture, or an animated GIF. */
#pragma once

#include "win32/app.h"
#include "win32/sharing/film.h"

/* Paints the window afresh, and puts that part of it on the clipboard. Returns a sentence for the
 * screen to show, which says whether that worked. */
Wide share_picture(App *app, RECT part);

/* The same for a picture that is not in the window. `paint` is as a Film's, on a 4:3 canvas. */
Wide share_painting(App *app, RECT (*paint)(const void *context, Canvas *canvas),
                    const void *context);

/* Asks where to save, offering `name`, which has no extension. A screen of its own then films, with
 * a bar of progress and a Cancel button, and says how it went. The film's functions are called only
 * while that screen is on top, so its context may lie in the screen that calls this. */
void share_gif(App *app, Film film, Wide name);

/* The same, once the path is known. */
void gif_screen_open(App *app, Film film, Wide path);
