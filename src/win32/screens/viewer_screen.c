#include "win32/screens/viewer_parts.h"

#include "otoshimono/past_game.h"
#include "win32/app_settings.h"
#include "win32/paint/pressed_keys.h"
#include "win32/store/replay_store.h"
#include "win32/studio/studio.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static const Match *match_of(const Screen *screen)
{
    return viewer_match((const ViewerScreen *)screen);
}

static void take_over(Screen *screen, int unused)
{
    const ViewerScreen *const self = (ViewerScreen *)screen;
    const Match *const match = viewer_match(self);
    (void)unused;
    if (study_supports(match->plays[self->side].game))
        studio_take_over(screen->app, &self->playback.replay, self->side, match->now);
}

static void review(Screen *screen, int unused)
{
    const ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    review_screen_open_for(screen->app, &self->playback.replay, self->side);
}

static void tick(Screen *screen, Millis passed)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->status_left = max_int(self->status_left - passed, 0);
    if (self->playing)
        viewer_play_on(self, passed);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    if (self->shows_panel)
        viewer_list_panel(self, menu);
    if (viewer_shows_bar(self))
        viewer_list_bar(self, menu);
}

/* A gold line under the field whose marks the bar shows. */
static void paint_followed_side(const ViewerScreen *self, Canvas *canvas)
{
    const RECT well = match_well(canvas, viewer_match(self), self->side, true).box;
    const RECT line = {well.left, well.bottom + stage_px(canvas, 4), well.right,
                       well.bottom + stage_px(canvas, 7)};
    paint_rounded(canvas, line, rect_height(line), ink_colour(canvas, INK_GOLD));
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    const App *const app = screen->app;
    const bool shows_bar = viewer_shows_bar(self);
    paint_match(
        canvas, match_of(screen), self->view.effects,
        &(ViewOptions){&app->settings, app_reduces_motion(app), .leaves_footer = shows_bar});
    if (app->shows_keys)
        paint_pressed_keys(canvas, &self->playback, shows_bar);
    if (shows_bar && match_of(screen)->setup.side_count > 1)
        paint_followed_side(self, canvas);
    if (shows_bar)
        viewer_paint_bar(self, canvas);
    if (self->shows_panel)
        paint_snowy_panel(canvas, viewer_panel(self));
    if (self->status_left > 0)
        viewer_paint_status(self, canvas);
}

static ScreenNeeds needs(const Screen *screen)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    const Match *const match = match_of(screen);
    return (ScreenNeeds){self->playing || self->status_left > 0 ? ACTIVITY_LIVE : ACTIVITY_STILL,
                         match_tune(match, &self->view),
                         !self->playing,
                         match_sky(match, &self->view, app_reduces_motion(screen->app)),
                         self->playing ? ENGAGED_WATCHING : ENGAGED_IN_NOTHING,
                         .people = 0};
}

static void interrupt(Screen *screen)
{
    ((ViewerScreen *)screen)->playing = false;
}

static void enter(Screen *screen)
{
    ((ViewerScreen *)screen)->shows_panel = false;
    menu_select_nothing(&screen->menu);
    app_set_current_game(screen->app, &match_of(screen)->setup);
}

static void close_screen(Screen *screen)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    playback_close(&self->playback);
    highlights_free(&self->highlights);
}

static Setup setup_in_force(const Screen *screen)
{
    return match_of(screen)->setup;
}

static const MenuBarCommand commands[] = {
    {IDM_PAUSE, viewer_toggle_playing, 0},
    {IDM_TAKE_OVER, take_over, 0},
    {IDM_REVIEW, review, 0},
    {IDM_SHOW_KEYS, viewer_toggle_keys, 0},
    {IDM_HIDE_BAR, viewer_toggle_bar, 0},
    {IDM_COPY_GAME, viewer_copy_moves, 0},
    {IDM_COPY_POSITION, viewer_copy_position, 0},
    {IDM_COPY_PICTURE, viewer_copy_picture, 0},
    {IDM_MARK_START, viewer_change_stretch, STRETCH_BEGINS},
    {IDM_MARK_END, viewer_change_stretch, STRETCH_ENDS},
    {IDM_SAVE_GIF, viewer_save_gif, 0},
    {IDM_SAVE_REPLAY, viewer_save_replay, 0},
    {IDM_SHOW_IN_FOLDER, viewer_show_in_folder, 0},
    {0},
};

const ScreenType viewer_screen_type = {
    .size = sizeof(ViewerScreen),
    .commands = commands,
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .setup_in_force = setup_in_force,
    .enter = enter,
    .interrupt = interrupt,
    .close = close_screen,
    .tick = tick,
    .press = viewer_press,
    .point = viewer_point,
};

/* Takes the replay over. */
static void open_viewer(App *app, Replay *replay, const wchar_t *path)
{
    ViewerScreen *const self = screen_new(app, &viewer_screen_type);
    if (!self) {
        replay_free(replay);
        return;
    }
    if (!playback_open_observed(&self->playback, replay, highlights_observer(&self->highlights))) {
        notice_out_of_memory();
        screen_discard(&self->screen);
        return;
    }
    if (!self->playback.faithful)
        notice_post(say(IDS_REPLAY_DIFFERS));
    self->path = wide_of(path);
    self->observer = match_view_start(&self->view);
    self->playing = true;
    self->speed_quarters = NORMAL_QUARTERS;
    self->side = own_side_or_first(&self->playback.replay.setup, app->settings.name);
    self->chosen = (Stretch){NEVER, NEVER};
    screen_push(&self->screen);
}

void viewer_open_copy(App *app, const Replay *replay)
{
    const Bytes bytes = replay_encode(replay);
    Replay copy;
    if (replay_decode(bytes, &copy) == STORED_OK)
        open_viewer(app, &copy, L"");
    else
        notice_out_of_memory();
    free(bytes.data);
}

void viewer_open_file(App *app, const wchar_t *path)
{
    Replay replay;
    const FileError failure = replay_read(path, &replay);
    if (file_error_is_none(failure))
        open_viewer(app, &replay, path);
    else
        notice_post(say(IDS_CANNOT_OPEN, wide_printf(L"%.300ls", path).text,
                        file_error_text(failure).text));
}
