/* Watching a replay. The arrows step and set the speed, so its buttons are for the mouse. */
#include "win32/screens/screens.h"

#include "otoshimono/playback.h"
#include "win32/paint/show.h"
#include "win32/paint/words.h"
#include "win32/store/replay_store.h"
#include "win32/studio/studio.h"
#include "win32/system/notice.h"

enum { NORMAL_QUARTERS = 4, FASTEST_QUARTERS = 32, EFFECTS_LINGER_MS = 1500 };

static struct {
    Playback playback;
    Show show;
    Observer observer;
    bool playing, seeking;
    int speed_quarters;
    int leftover_quarters; /* of a millisecond */
} viewer;

static const Match *const match = &viewer.playback.cursor.match;

static void seek(Millis to)
{
    playback_seek(&viewer.playback, to);
    show_start(&viewer.show);
}

static void toggle_playing(App *app, int unused)
{
    (void)unused;
    const bool at_end = playback_at_end(&viewer.playback);
    if (at_end)
        seek(0);
    viewer.playing = at_end || !viewer.playing;
    app->now = clock_now();
}

static void step(App *app, int forwards)
{
    (void)app;
    viewer.playing = false;
    playback_step(&viewer.playback, forwards);
    show_start(&viewer.show);
}

static void change_speed(App *app, int faster)
{
    (void)app;
    viewer.speed_quarters = clamp_int(
        faster ? viewer.speed_quarters * 2 : viewer.speed_quarters / 2, 1, FASTEST_QUARTERS);
}

static const Play *own_play(void)
{
    return &match->plays[setup_first_person(&match->setup)];
}

static void take_over(App *app, int unused)
{
    (void)unused;
    if (study_supports(own_play()->game))
        studio_take_over(app, own_play());
}

static void tick(App *app, Millis passed)
{
    viewer.leftover_quarters += passed * viewer.speed_quarters;
    viewer.show.silent = viewer.speed_quarters > 2 * NORMAL_QUARTERS;
    playback_advance(&viewer.playback, match->now + viewer.leftover_quarters / NORMAL_QUARTERS,
                     viewer.observer);
    viewer.leftover_quarters %= NORMAL_QUARTERS;
    show_tick(&viewer.show, match, passed);
    const bool dawn = show_sky(&viewer.show, match, app_is_calm(app)).dawn_percent > 0;
    if (playback_at_end(&viewer.playback) &&
        (match->ending == ENDING_NONE ||
         viewer.show.since_end > (dawn ? SUNRISE_MS : EFFECTS_LINGER_MS)))
        viewer.playing = false;
}

static bool press(App *app, const Press *press)
{
    const Navigation navigation = press->down ? press->navigation : NAV_NONE;
    if (navigation == NAV_LEFT || navigation == NAV_RIGHT)
        step(app, navigation == NAV_RIGHT);
    else if (navigation == NAV_UP || navigation == NAV_DOWN)
        change_speed(app, navigation == NAV_UP);
    else if (navigation == NAV_ACCEPT && !press->repeat)
        toggle_playing(app, 0);
    else
        return false;
    app->selected = NO_CHOICE;
    return true;
}

static RECT seek_bar(const Canvas *canvas)
{
    return stage_rect(canvas, 84, 431, 472, 16);
}

static bool point(App *app, Pointer pointer)
{
    const RECT bar = seek_bar(&app->canvas);
    app->selected = NO_CHOICE;
    if (pointer.action != POINTER_DRAGGED)
        viewer.seeking = pointer.action == POINTER_PRESSED && PtInRect(&bar, pointer.at);
    if (viewer.seeking)
        seek(MulDiv(viewer.playback.replay.result.time,
                    clamp_int(pointer.at.x - bar.left, 0, rect_width(bar)), rect_width(bar)));
    return viewer.seeking;
}

static void list_choices(const App *app, Choices *choices)
{
    const struct {
        int text;
        Deed *deed;
        int argument;
    } items[] = {
        {IDS_STEP_BACK, step, false},
        {viewer.playing ? IDS_PAUSE : IDS_PLAY, toggle_playing, 0},
        {IDS_STEP_ON, step, true},
        {IDS_SLOWER, change_speed, false},
        {IDS_FASTER, change_speed, true},
        {IDS_TAKE_OVER, take_over, 0},
        {IDS_CLOSE_VIEWER, go_back, 0},
    };
    const RECT row = stage_rect(&app->canvas, 20, 450, 600, 22);
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i].deed != take_over || study_supports(own_play()->game))
            choices_add(choices, rect_column(row, i, COUNT_OF(items), stage_px(&app->canvas, 4)),
                        say(items[i].text), items[i].deed, items[i].argument)
                ->small = true;
}

static void paint(const App *app, Canvas *canvas)
{
    paint_show(canvas, &viewer.show, match,
               &(Staging){&app->settings, app_is_calm(app), true, NULL});
    paint_panel(canvas, stage_rect(canvas, 12, 428, 616, 49));
    const Millis length = max_int(viewer.playback.replay.result.time, 1);
    const int thickness = stage_px(canvas, 4), knob = 3 * thickness;
    const RECT track = rect_centred(seek_bar(canvas), rect_width(seek_bar(canvas)), thickness);
    RECT played = track;
    played.right = track.left + MulDiv(rect_width(track), match->now, length);
    canvas_fill(canvas, track, ink_colour(canvas, INK_EDGE), OPAQUE_ALPHA);
    canvas_fill(canvas, played, ink_colour(canvas, INK_GOLD), OPAQUE_ALPHA);
    played.left = played.right;
    canvas_sprite(canvas, rect_centred(played, knob, knob),
                  (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_GOLD)}, OPAQUE_ALPHA);
    paint_text(canvas, stage_rect(canvas, 20, 431, 56, 16),
               wide_printf(L"%g\u00D7", (double)viewer.speed_quarters / NORMAL_QUARTERS), 12,
               INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, stage_rect(canvas, 564, 431, 56, 16), words_time(length), 12, INK_PLAIN,
               ALIGN_CENTRE);
}

static Mood mood(const App *app)
{
    return (Mood){viewer.playing ? ACTIVITY_LIVE : ACTIVITY_STILL,
                  show_tune(match),
                  !viewer.playing,
                  show_sky(&viewer.show, match, app_is_calm(app)),
                  viewer.playing ? ENGAGED_WATCHING : ENGAGED_IN_NOTHING,
                  false};
}

static void interrupt(App *app)
{
    (void)app;
    viewer.playing = false;
}

static void enter(App *app)
{
    app_attend_to(app, &match->setup);
}

static void leave(App *app)
{
    (void)app;
    playback_close(&viewer.playback);
}

static const Screen viewer_screen = {
    .paint = paint,
    .list_choices = list_choices,
    .mood = mood,
    .commands =
        (const MenuCommand[]){{IDM_PAUSE, toggle_playing, 0}, {IDM_TAKE_OVER, take_over, 0}, {0}},
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .interrupt = interrupt,
    .press = press,
    .point = point,
};

void viewer_open(App *app, Replay *replay)
{
    Playback opened;
    if (!playback_open(&opened, replay)) {
        notice_post(error_text(ERROR_NOT_ENOUGH_MEMORY));
        return;
    }
    if (!opened.faithful)
        notice_post(say(IDS_REPLAY_DIFFERS));
    playback_close(&viewer.playback);
    viewer.playback = opened;
    viewer.observer = show_start(&viewer.show);
    viewer.playing = true;
    viewer.speed_quarters = NORMAL_QUARTERS;
    app_push(app, &viewer_screen);
    app->selected = NO_CHOICE;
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
