#include "win32/sharing/film.h"

#include <stdlib.h>

static RECT paint_frame(Camera *camera)
{
    const Film *const film = &camera->film;
    const Sky sky = film->advance(film->context, camera->frames_done);
    camera->background.backdrop.twilight_percent = sky.twilight_percent;
    /* Falling snow would swell the file, leave faint trails, and jump at every loop. */
    const int64_t snow_time_ms = 0;
    paint_background(&camera->canvas, film->size, &camera->background, &sky, snow_time_ms);
    RECT part = film->paint(film->context, &camera->canvas);
    canvas_end(&camera->canvas, NULL);
    const RECT bounds = canvas_bounds(&camera->canvas);
    IntersectRect(&part, &part, &bounds);
    return part;
}

bool camera_shoot(Camera *camera)
{
    const RECT part = paint_frame(camera);
    if (camera->frames_done == 0 && !IsRectEmpty(&part)) {
        camera->part = part;
        camera->gif = gif_open(rect_width(part), rect_height(part), camera->film.frame_count);
    }
    camera->failed = !camera->gif || !camera->canvas.back.image.pixels;
    if (camera->failed)
        return false;
    gif_add_frame(camera->gif, camera->canvas.back.image, camera->part.left, camera->part.top);
    return ++camera->frames_done < camera->film.frame_count;
}

Bytes camera_finish(Camera *camera)
{
    const Bytes file = gif_close(camera->gif);
    camera->gif = NULL;
    canvas_release(&camera->canvas);
    if (!camera->failed)
        return file;
    free(file.data);
    return (Bytes){0};
}
