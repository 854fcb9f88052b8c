#include "win32/sharing/sharing.h"

#include "win32/sharing/saving.h"
#include "win32/system/clipboard.h"

#include <stdlib.h>

enum { PAINTING_WIDTH_PX = 1280, PAINTING_HEIGHT_PX = 960 };

static Wide copy_part(HWND owner, const Canvas *canvas, RECT part)
{
    const RECT bounds = canvas_bounds(canvas);
    const bool copied = canvas->back.image.pixels && IntersectRect(&part, &part, &bounds) &&
                        clipboard_write_picture(owner, canvas->back.image, part);
    return say(copied ? IDS_COPIED_PICTURE : IDS_COPY_FAILED);
}

Wide share_picture(App *app, RECT part)
{
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    ReleaseDC(app->window, dc);
    return copy_part(app->window, &app->canvas, part);
}

Wide share_painting(App *app, RECT (*paint)(const void *context, Canvas *canvas),
                    const void *context)
{
    Canvas *const canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return say(IDS_COPY_FAILED);
    const ScreenNeeds needs = app_needs(app);
    const Background background = app_background(app, &needs);
    paint_background(canvas, (SIZE){PAINTING_WIDTH_PX, PAINTING_HEIGHT_PX}, &background, &needs.sky,
                     app->snow_time_ms);
    const RECT part = paint(context, canvas);
    canvas_end(canvas, NULL);
    const Wide status = copy_part(app->window, canvas, part);
    canvas_release(canvas);
    free(canvas);
    return status;
}

void share_gif(App *app, Film film, Wide name)
{
    const Screen *const asker = app->screen;
    app_interrupt(app);
    app_refresh(app);
    /* An online room may close the asker while the dialog is open. */
    if (saving_ask_path(app->window, IDS_GIF_FILES, L"gif", &name) && app->screen == asker)
        gif_screen_open(app, film, name);
}
