#include "win32/screens/viewer_screen.h"

#include "win32/app_settings.h"
#include "win32/paint/words.h"
#include "win32/store/replay_store.h"
#include "win32/studio/studio.h"
#include "win32/system/notice.h"

#include <stdlib.h>

enum { NORMAL_QUARTERS = 4, FASTEST_QUARTERS = 32, EFFECTS_LINGER_MS = 1500 };

static const Match *match_of(const Screen *screen)
{
    return &((const ViewerScreen *)screen)->playback.cursor.match;
}

static void seek(ViewerScreen *self, Millis to)
{
    playback_seek(&self->playback, to);
    match_view_jump(&self->view, &self->playback.cursor.match);
}

static void toggle_playing(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    const bool at_end = playback_at_end(&self->playback);
    if (at_end)
        seek(self, 0);
    self->playing = at_end || !self->playing;
    screen->app->now = clock_now();
}

static void step(Screen *screen, int forwards)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->playing = false;
    playback_step(&self->playback, forwards);
    match_view_jump(&self->view, &self->playback.cursor.match);
}

static void change_speed(Screen *screen, int faster)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->speed_quarters = clamp_int(faster ? self->speed_quarters * 2 : self->speed_quarters / 2,
                                     1, FASTEST_QUARTERS);
}

static const Play *own_play(const Screen *screen)
{
    const Match *const match = match_of(screen);
    return &match->plays[setup_first_person(&match->setup)];
}

static void take_over(Screen *screen, int unused)
{
    (void)unused;
    if (study_supports(own_play(screen)->game))
        studio_take_over(screen->app, &((ViewerScreen *)screen)->playback.replay,
                         setup_first_person(&match_of(screen)->setup), match_of(screen)->now);
}

static void tick(Screen *screen, Millis passed)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const Match *const match = match_of(screen);
    self->leftover_quarters += passed * self->speed_quarters;
    self->view.silent = self->speed_quarters > 2 * NORMAL_QUARTERS;
    playback_advance(&self->playback, match->now + self->leftover_quarters / NORMAL_QUARTERS,
                     self->observer);
    self->leftover_quarters %= NORMAL_QUARTERS;
    match_view_tick(&self->view, match, passed);
    if (playback_at_end(&self->playback) &&
        (match->ending == ENDING_NONE ||
         self->view.since_end >
             (match->ending == ENDING_GOAL ? CELEBRATION_MS : EFFECTS_LINGER_MS)))
        self->playing = false;
}

static bool press(Screen *screen, const Press *press)
{
    const Navigation navigation = press->down ? press->navigation : NAV_NONE;
    if (navigation == NAV_LEFT || navigation == NAV_RIGHT)
        step(screen, navigation == NAV_RIGHT);
    else if (navigation == NAV_UP || navigation == NAV_DOWN)
        change_speed(screen, navigation == NAV_UP);
    else if (navigation == NAV_ACCEPT && !press->repeat)
        toggle_playing(screen, 0);
    else
        return false;
    menu_select_nothing(&screen->menu);
    return true;
}

static RECT seek_bar(const Canvas *canvas)
{
    return stage_row(canvas, 84, 431, 16);
}

static bool point(Screen *screen, Pointer pointer)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const RECT bar = seek_bar(&screen->app->canvas);
    menu_select_nothing(&screen->menu);
    if (pointer.action != POINTER_DRAGGED)
        self->seeking = pointer.action == POINTER_PRESSED && PtInRect(&bar, pointer.at);
    if (self->seeking)
        seek(self, MulDiv(self->playback.replay.result.time,
                          clamp_int(pointer.at.x - bar.left, 0, rect_width(bar)), rect_width(bar)));
    return self->seeking;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    const struct {
        int text;
        ScreenAction *action;
        int argument;
    } items[] = {
        {IDS_STEP_BACK, step, false},     {self->playing ? IDS_PAUSE : IDS_PLAY, toggle_playing, 0},
        {IDS_STEP_ON, step, true},        {IDS_SLOWER, change_speed, false},
        {IDS_FASTER, change_speed, true}, {IDS_TAKE_OVER, take_over, 0},
        {IDS_CLOSE_VIEWER, go_back, 0},
    };
    const RECT row = stage_spread(&screen->app->canvas, 20, 450, 600, 22);
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i].action != take_over || study_supports(own_play(screen)->game))
            menu_add(menu, rect_column(row, i, COUNT_OF(items), stage_px(&screen->app->canvas, 4)),
                     say(items[i].text), items[i].action, items[i].argument)
                ->is_small = true;
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    const Match *const match = match_of(screen);
    paint_match(canvas, match, self->view.effects,
                &(ViewOptions){&screen->app->settings, app_reduces_motion(screen->app),
                               .leaves_footer = true});
    paint_panel(canvas, stage_row(canvas, 12, 428, 49));
    const Millis length = max_int(self->playback.replay.result.time, 1);
    const int thickness = stage_px(canvas, 4), knob = 3 * thickness;
    const RECT track = rect_centred(seek_bar(canvas), rect_width(seek_bar(canvas)), thickness);
    const RECT label = {0, seek_bar(canvas).top, stage_px(canvas, 56), seek_bar(canvas).bottom};
    RECT played = track;
    played.right = track.left + MulDiv(rect_width(track), match->now, length);
    canvas_fill(canvas, track, ink_colour(canvas, INK_EDGE), OPAQUE_ALPHA);
    canvas_fill(canvas, played, ink_colour(canvas, INK_GOLD), OPAQUE_ALPHA);
    played.left = played.right;
    canvas_sprite(canvas, rect_centred(played, knob, knob),
                  (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_GOLD)}, OPAQUE_ALPHA);
    paint_text(canvas, rect_moved(label, seek_bar(canvas).left - stage_px(canvas, 64), 0),
               wide_printf(L"%g\u00D7", (double)self->speed_quarters / NORMAL_QUARTERS), 12,
               INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, rect_moved(label, seek_bar(canvas).right + stage_px(canvas, 8), 0),
               words_time(length), 12, INK_PLAIN, ALIGN_CENTRE);
}

static ScreenNeeds needs(const Screen *screen)
{
    const ViewerScreen *const self = (const ViewerScreen *)screen;
    const Match *const match = match_of(screen);
    return (ScreenNeeds){self->playing ? ACTIVITY_LIVE : ACTIVITY_STILL,
                         match_tune(match),
                         !self->playing,
                         match_sky(match, &self->view, app_reduces_motion(screen->app)),
                         self->playing ? ENGAGED_WATCHING : ENGAGED_IN_NOTHING,
                         .people = 0};
}

static void interrupt(Screen *screen)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    self->playing = false;
}

static void enter(Screen *screen)
{
    app_set_current_game(screen->app, &match_of(screen)->setup);
}

static void close_screen(Screen *screen)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    playback_close(&self->playback);
}

static Setup setup_in_force(const Screen *screen)
{
    return match_of(screen)->setup;
}

const ScreenType viewer_screen_type = {
    .size = sizeof(ViewerScreen),
    .commands = (const MenuBarCommand[]){{IDM_PAUSE, toggle_playing, 0},
                                         {IDM_TAKE_OVER, take_over, 0},
                                         {0}},
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .setup_in_force = setup_in_force,
    .enter = enter,
    .interrupt = interrupt,
    .close = close_screen,
    .tick = tick,
    .press = press,
    .point = point,
};

void viewer_open(App *app, Replay *replay)
{
    ViewerScreen *const self = screen_new(app, &viewer_screen_type);
    if (!self) {
        replay_free(replay);
        return;
    }
    if (!playback_open(&self->playback, replay)) {
        notice_out_of_memory();
        screen_discard(&self->screen);
        return;
    }
    if (!self->playback.faithful)
        notice_post(say(IDS_REPLAY_DIFFERS));
    self->observer = match_view_start(&self->view);
    self->playing = true;
    self->speed_quarters = NORMAL_QUARTERS;
    menu_select_nothing(&self->screen.menu);
    screen_push(&self->screen);
}

void viewer_open_copy(App *app, const Replay *replay)
{
    const Bytes bytes = replay_encode(replay);
    Replay copy;
    if (replay_decode(bytes, &copy) == STORED_OK)
        viewer_open(app, &copy);
    else
        notice_out_of_memory();
    free(bytes.data);
}

void viewer_open_file(App *app, const wchar_t *path)
{
    Replay replay;
    const FileError failure = replay_read(path, &replay);
    if (file_error_is_none(failure))
        viewer_open(app, &replay);
    else
        notice_post(say(IDS_CANNOT_OPEN, wide_printf(L"%.300ls", path).text,
                        file_error_text(failure).text));
}
