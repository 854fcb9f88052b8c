/* Painting in step with a made-up display. */
#include "support/win32/inside.h"

#include "win32/system/notice.h"

#include <stdatomic.h>

enum { WINDOWS_TICK_US = 15625, SECOND_US = 1000000 };

static HANDLE refreshed;
static atomic_int waits_begun;
static int pad_polls;

static bool wait_for_made_up_refresh(void)
{
    waits_begun++;
    return WaitForSingleObject(refreshed, INFINITE) == WAIT_OBJECT_0;
}

static bool read_idle_pad(int slot, PadReading *reading)
{
    pad_polls++;
    *reading = (PadReading){0};
    return slot == 0;
}

static App *start_game(RefreshWaiter *wait)
{
    Settings settings = steady_settings();
    settings.values[SETTING_HIGH_CONTRAST] = FORCE_ON; /* quick to paint */
    App *const app = inside_open(&settings);
    inside_show(app);
    refreshed =
        CreateEventW(NULL, FALSE, FALSE, NULL); /* left open: the thread may outlast the test */
    waits_begun = 0;
    app->frames = wait ? frames_open(app->window, WM_FRAME, wait) : NULL;
    app->pads.read = read_idle_pad;
    SendMessageW(app->window, WM_PADS_FOUND, 1, 0);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    app_refresh(app);
    return app;
}

static void await_waits(int count)
{
    for (const ULONGLONG limit = GetTickCount64() + PATIENCE_MS; waits_begun < count; Sleep(0))
        CHECK(GetTickCount64() < limit);
}

/* Returns once the thread has dealt with it, and waits for the next. */
static void refresh_display(void)
{
    await_waits(1);
    const int before = waits_begun;
    SetEvent(refreshed);
    await_waits(before + 1);
}

static int take_frames(const App *app)
{
    int count = 0;
    for (MSG message; PeekMessageW(&message, app->window, WM_FRAME, WM_FRAME, PM_REMOVE);)
        count++;
    return count;
}

static void check_a_second_at(App *app, int hertz)
{
    const WallMillis start = clock_now();
    const Millis game_start = play_session()->match.now;
    pad_polls = 0;
    for (int frame = 0, tick = 1; frame <= hertz; frame++) {
        const int frame_us = frame * SECOND_US / hertz;
        for (; tick * WINDOWS_TICK_US < frame_us; tick++) {
            clock_skip((Millis)(start + tick * WINDOWS_TICK_US / 1000 - clock_now()));
            CHECK(!inside_paints_on(app, WM_TIMER));
        }
        clock_skip((Millis)(start + frame_us / 1000 - clock_now()));
        refresh_display();
        CHECK_EQUAL(take_frames(app), 1);
        const int polls_before = pad_polls;
        CHECK(inside_paints_on(app, WM_FRAME) && pad_polls == polls_before + 1);
        CHECK_EQUAL(play_session()->match.now - game_start, frame_us / 1000);
    }
}

TEST(each_refresh_paints_one_frame_of_its_own_moment_and_reads_the_pads)
{
    static const int rates[] = {60, 75, 144, 240};
    App *const app = start_game(wait_for_made_up_refresh);
    for (int i = 0; i < COUNT_OF(rates); i++)
        check_a_second_at(app, rates[i]);
}

TEST(frames_do_not_pile_up_behind_a_slow_one)
{
    App *const app = start_game(wait_for_made_up_refresh);
    for (int i = 0; i < 5; i++)
        refresh_display();
    CHECK_EQUAL(take_frames(app), 1);
    CHECK(inside_paints_on(app, WM_FRAME));
    refresh_display();
    CHECK_EQUAL(take_frames(app), 1);
}

TEST(the_timer_paints_again_when_the_display_stops_reporting)
{
    App *const app = start_game(wait_for_made_up_refresh);
    CHECK(inside_paints_on(app, WM_FRAME));
    clock_skip(16);
    CHECK(!inside_paints_on(app, WM_TIMER));
    clock_skip(16);
    CHECK(inside_paints_on(app, WM_TIMER));
}

static bool return_at_once(void)
{
    waits_begun++;
    return false;
}

TEST(a_display_that_returns_at_once_sends_no_frames_and_is_not_asked_in_a_tight_loop)
{
    enum { ASKINGS = 20 };
    const App *const app = start_game(return_at_once);
    const ULONGLONG start_ms = GetTickCount64();
    await_waits(waits_begun + ASKINGS + 1);
    CHECK(GetTickCount64() - start_ms >= ASKINGS * 2);
    CHECK_EQUAL(take_frames(app), 0);
}

TEST(the_whole_game_plays_on_the_timer_alone)
{
    App *const app = start_game(NULL);
    app_set(app, SETTING_STARTING_LEVEL, 20);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    while (app->screen->type == &play_screen_type) {
        clock_skip(125);
        CHECK(inside_paints_on(app, WM_TIMER) && app_needs(app).activity != ACTIVITY_STILL);
    }
    inside_settle();
    Replay replay = folder_only_replay(L"replays");
    const Result result = replay.result;
    replay_free(&replay);
    CHECK(ending_is_loss(result.ending) && result.time > 5000);
}
