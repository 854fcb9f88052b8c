/* The audio thread and the window's requests. The made-up device plays whatever it is given at
 * once, and its clock stands still, so nothing goes stale however busy the machine is. The tests of
 * timing are in audio_feeder_test.c. */
#include "support/listen.h"
#include "support/win32/await.h"
#include "win32/system/audio.h"

#include <stdatomic.h>
#include <string.h>

enum { PERIOD_SAMPLES = 10 * SAMPLES_PER_MS, TAPE_SAMPLES = 10 * SAMPLES_PER_SECOND };

static struct {
    /* A test sets these. */
    atomic_bool absent, hangs_in_open;
    atomic_int stall_at_samples;

    DWORD window_thread;
    HANDLE wake;
    atomic_bool used_by_window, is_open, running, asleep, ended;
    atomic_int opens, starts, tape_samples;
    int16_t tape[TAPE_SAMPLES];
} fake;

static void note_caller(void)
{
    if (GetCurrentThreadId() == fake.window_thread)
        fake.used_by_window = true;
}

static void fake_begin(HANDLE wake)
{
    note_caller();
    fake.wake = wake;
}

static void fake_end(void)
{
    note_caller();
    fake.ended = true;
}

static void fake_wait(Millis limit_ms)
{
    fake.asleep = limit_ms == NEVER;
    WaitForSingleObject(fake.wake, fake.running ? 1 : INFINITE);
    fake.asleep = false;
}

static WallMillis stopped_clock(void)
{
    return 0;
}

static bool never_changed(void)
{
    return false;
}

static bool open_or_hang(AudioSizes *sizes)
{
    note_caller();
    const bool is_present = !fake.absent;
    fake.opens++;
    /* The limit turns a window that waits for this into a failed test instead of a hung one. */
    const ULONGLONG limit_ms = GetTickCount64() + PATIENCE_MS;
    while (fake.hangs_in_open && GetTickCount64() < limit_ms)
        Sleep(1);
    *sizes = (AudioSizes){PERIOD_SAMPLES, 2 * PERIOD_SAMPLES};
    fake.is_open = is_present;
    return is_present;
}

static void fake_close(void)
{
    note_caller();
    fake.is_open = fake.running = false;
}

static bool empty_unless_stalled(int *samples)
{
    note_caller();
    *samples = fake.tape_samples >= fake.stall_at_samples ? 2 * PERIOD_SAMPLES : 0;
    return true;
}

static bool record_on_tape(const int16_t *samples, int count)
{
    note_caller();
    if (fake.tape_samples + count > TAPE_SAMPLES)
        return false;
    memcpy(fake.tape + fake.tape_samples, samples, (size_t)count * sizeof *samples);
    fake.tape_samples += count;
    return true;
}

static bool fake_start(void)
{
    note_caller();
    fake.running = true;
    fake.starts++;
    return true;
}

static bool fake_stop(void)
{
    note_caller();
    fake.running = false;
    return true;
}

static const AudioDevice instant_device = {.begin = fake_begin,
                                           .end = fake_end,
                                           .wait = fake_wait,
                                           .now = stopped_clock,
                                           .default_changed = never_changed,
                                           .open = open_or_hang,
                                           .close = fake_close,
                                           .count_queued = empty_unless_stalled,
                                           .write = record_on_tape,
                                           .start = fake_start,
                                           .stop = fake_stop};

static Clip tape(void)
{
    return (Clip){fake.tape, fake.tape_samples};
}

static void clean_up(void)
{
    fake.hangs_in_open = false;
    fake.stall_at_samples = NEVER;
    const ULONGLONG limit_ms = GetTickCount64() + PATIENCE_MS;
    do
        audio_stop();
    while (!fake.ended && GetTickCount64() < limit_ms);
    audio_set_volumes((Volumes){0, 0});
    audio_set_tune(TUNE_NONE);
    audio_set_paused(false);
}

static void set_up(Tune tune)
{
    memset(&fake, 0, sizeof fake);
    fake.window_thread = GetCurrentThreadId();
    fake.stall_at_samples = NEVER;
    check_on_end(clean_up);
    audio_set_volumes((Volumes){100, 100});
    audio_set_tune(tune);
}

/* On a busy machine, one stop may not be long enough for the last thread to end. */
static void start(void)
{
    AWAIT((audio_stop(), audio_start_with(&instant_device)));
}

TEST(audio_thread_wakes_for_an_effect_plays_it_once_and_sleeps_again)
{
    static int16_t expected[TAPE_SAMPLES];
    set_up(TUNE_NONE);
    start();
    AWAIT(fake.asleep);
    audio_set_paused(true);
    audio_play(SOUND_WIN, 0);
    audio_set_paused(false);
    audio_play(SOUND_POP, 5);
    AWAIT(fake.starts == 1 && fake.asleep);

    Mixer mixer = {.volumes = {100, 100}};
    mixer_play(&mixer, SOUND_POP, 5);
    mixer_render(&mixer, expected, tape().count);
    CHECK(mixer_is_idle(&mixer));
    CHECK(memcmp(fake.tape, expected, (size_t)tape().count * sizeof *expected) == 0);
    CHECK(!fake.running && !fake.used_by_window);
}

/* The stall keeps the tune from filling the tape before the test has silenced it. */
static void stall_soon(void)
{
    fake.stall_at_samples = fake.tape_samples + 100 * SAMPLES_PER_MS;
}

static void play_until_asleep(void)
{
    fake.stall_at_samples = NEVER;
    AWAIT(fake.asleep);
}

TEST(audio_thread_wakes_for_a_tune_a_volume_and_the_end_of_a_pause)
{
    set_up(TUNE_NONE);
    start();
    play_until_asleep();

    stall_soon();
    audio_set_tune(TUNE_SILENT_NIGHT);
    AWAIT(fake.starts == 1);
    audio_set_volumes((Volumes){0, 0});
    play_until_asleep();

    stall_soon();
    audio_set_volumes((Volumes){100, 0});
    AWAIT(fake.starts == 2);
    audio_set_paused(true);
    play_until_asleep();

    stall_soon();
    audio_set_paused(false);
    AWAIT(fake.starts == 3);
}

TEST(audio_thread_looks_for_a_device_when_the_window_says_that_devices_changed)
{
    set_up(TUNE_NONE);
    fake.absent = true;
    start();
    AWAIT(fake.opens == 1 && fake.asleep);
    fake.absent = false;
    audio_devices_changed();
    AWAIT(fake.is_open);
}

TEST(audio_thread_fades_the_tune_and_closes_the_device_as_it_ends)
{
    set_up(TUNE_SILENT_NIGHT);
    fake.stall_at_samples = 200 * SAMPLES_PER_MS;
    start();
    AWAIT(fake.tape_samples >= fake.stall_at_samples);
    audio_stop();
    fake.stall_at_samples = NEVER;
    AWAIT(fake.ended);
    CHECK(!fake.is_open && !fake.used_by_window);
    CHECK(listen_peak(tape()) > 0.05 && listen_sharpest_click(tape()) < LISTEN_CLICK_LIMIT);
    CHECK(listen_peak(listen_part(tape(), tape().count / SAMPLES_PER_MS - 10, 10)) == 0);
}

TEST(audio_thread_stuck_in_a_driver_holds_up_neither_the_window_nor_the_exit)
{
    set_up(TUNE_NONE);
    fake.hangs_in_open = true;
    start();
    AWAIT(fake.opens == 1);
    audio_play(SOUND_WIN, 0);
    audio_set_tune(TUNE_SILENT_NIGHT);
    audio_set_volumes((Volumes){50, 50});
    audio_set_paused(true);
    audio_devices_changed();
    audio_stop();
    CHECK(!fake.is_open && !fake.ended);
    CHECK(!audio_start_with(&instant_device));
    fake.hangs_in_open = false;
    AWAIT(fake.ended);
}

static bool open_real_device(AudioSizes *sizes)
{
    const bool opened = wasapi_device.open(sizes);
    fake.opens++;
    return opened;
}

TEST(audio_thread_lets_go_of_the_real_device_or_of_none)
{
    static AudioDevice watched;
    watched = wasapi_device;
    watched.open = open_real_device;
    set_up(TUNE_SILENT_NIGHT);
    audio_set_volumes((Volumes){1, 1});
    AWAIT((audio_stop(), audio_start_with(&watched)));
    AWAIT(fake.opens > 0);
    start(); /* This fails the test unless the real device's thread ends. */
}
