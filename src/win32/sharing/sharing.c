#include "win32/sharing/sharing.h"

#include "win32/sharing/saving.h"
#include "win32/system/clipboard.h"

Wide share_picture(App *app, RECT part)
{
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    ReleaseDC(app->window, dc);
    const RECT bounds = canvas_bounds(&app->canvas);
    const bool copied = IntersectRect(&part, &part, &bounds) &&
                        clipboard_write_picture(app->window, app->canvas.back.image, part);
    return say(copied ? IDS_COPIED_PICTURE : IDS_COPY_FAILED);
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
