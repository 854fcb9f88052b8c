/* Making a GIF a few frames at a time, so that the window goes on answering. */
#include "win32/sharing/sharing.h"

#include "win32/sharing/saving.h"

#include <stdlib.h>
#include <wchar.h>

enum { SLICE_MS = 30, MOST_FRAMES_A_SLICE = 16 };

typedef enum { GIF_FILMING, GIF_WRITING, GIF_SAVED } GifPhase;

typedef struct {
    Screen screen;
    GifPhase phase;
    Wide path;
    size_t file_bytes;
    Camera camera;
} GifScreen;

static RECT panel(const Canvas *canvas)
{
    return stage_rect(canvas, 140, 160, 360, 140);
}

static void show_in_folder(Screen *screen, int unused)
{
    (void)unused;
    saving_show_in_folder(((GifScreen *)screen)->path.text);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const GifPhase phase = ((const GifScreen *)screen)->phase;
    const Canvas *const canvas = &screen->app->canvas;
    const RECT row = panel_row(canvas, panel(canvas), 100, 28);
    const int gap = stage_px(canvas, 8);
    if (phase == GIF_FILMING)
        menu_add(menu, rect_column(row, 1, 3, 0), say(IDS_STOP_GIF), go_back, 0);
    if (phase == GIF_SAVED) {
        menu_add(menu, rect_column(row, 0, 2, gap), say(IDS_SHOW_IN_FOLDER), show_in_folder, 0);
        menu_add(menu, rect_column(row, 1, 2, gap), say(IDS_BACK), go_back, 0);
    }
}

static Wide words_file(const GifScreen *self)
{
    const wchar_t *const folder_end = wcsrchr(self->path.text, L'\\');
    const double seconds = self->camera.frames_done * GIF_FRAME_MS / 1000.0;
    return say(IDS_GIF_FACTS, folder_end ? folder_end + 1 : self->path.text,
               say(IDS_SECONDS, wide_printf(L"%.1f", seconds).text).text,
               wide_printf(L"%.1f", (double)self->file_bytes / (1024 * 1024)).text);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const GifScreen *const self = (const GifScreen *)screen;
    const int percent = 100 * self->camera.frames_done / self->camera.film.frame_count;
    paint_snowy_panel(canvas, panel(canvas));
    paint_text(canvas, panel_row(canvas, panel(canvas), 22, 28),
               say(self->phase == GIF_SAVED ? IDS_GIF_SAVED : IDS_MAKING_GIF, percent), 16,
               INK_GOLD, ALIGN_CENTRE);
    if (self->phase == GIF_SAVED) {
        paint_text(canvas, panel_row(canvas, panel(canvas), 58, 24), words_file(self), 12,
                   INK_PLAIN, ALIGN_CENTRE);
        return;
    }
    RECT bar = panel_row(canvas, panel(canvas), 66, 8);
    paint_rounded(canvas, bar, rect_height(bar), ink_colour(canvas, INK_EDGE));
    bar.right = bar.left + rect_width(bar) * percent / 100;
    paint_rounded(canvas, bar, rect_height(bar), ink_colour(canvas, INK_GOLD));
}

static void note_saved(void *asker, const wchar_t *path, bool is_saved)
{
    GifScreen *const self = asker;
    (void)path;
    self->phase = GIF_SAVED;
    menu_select(&self->screen.menu, go_back, 0);
    if (!is_saved)
        screen_pop(&self->screen);
}

static void tick(Screen *screen, Millis passed)
{
    GifScreen *const self = (GifScreen *)screen;
    (void)passed;
    for (int frames = 0; self->phase == GIF_FILMING && frames < MOST_FRAMES_A_SLICE &&
                         clock_now() < screen->app->now + SLICE_MS;
         frames++) {
        if (!camera_shoot(&self->camera)) {
            const Bytes file = camera_finish(&self->camera);
            self->phase = GIF_WRITING;
            self->file_bytes = file.size;
            saving_begin(self->path, file, note_saved, self);
        }
    }
}

static ScreenNeeds needs(const Screen *screen)
{
    ScreenNeeds needs = MENU_NEEDS;
    needs.tune = TUNE_NONE;
    if (((const GifScreen *)screen)->phase == GIF_FILMING)
        needs.activity = ACTIVITY_LIVE;
    return needs;
}

static void close_screen(Screen *screen)
{
    free(camera_finish(&((GifScreen *)screen)->camera).data);
}

static const ScreenType gif_screen_type = {
    .size = sizeof(GifScreen),
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .close = close_screen,
    .tick = tick,
};

void gif_screen_open(App *app, Film film, Wide path)
{
    GifScreen *const self = screen_new(app, &gif_screen_type);
    if (!self)
        return;
    const ScreenNeeds needs_below = app_needs(app);
    film.frame_count = clamp_int(film.frame_count, 1, LONGEST_FILM_MS / GIF_FRAME_MS);
    self->path = path;
    self->camera.film = film;
    self->camera.background = app_background(app, &needs_below);
    screen_push_over(&self->screen);
}
