/* The audio thread against a pretend waveOut, which plays a buffer only when a test says so, and
 * counts every breach of the documented rules. */
#include "support/listen.h"
#include "support/win32/await.h"
#include "win32/system/audio.h"

#include <stdatomic.h>
#include <string.h>

enum { QUEUE = 16, SETTLE_MS = 100 };

static struct {
    atomic_bool absent, asleep, refuses_prepare, refuses_write, holds_buffers, is_open;
    atomic_int opens, closes, prepared, written, played, breaches;
    HANDLE event;
    WAVEHDR *queue[QUEUE];
    int16_t tape[2 * SAMPLES_PER_SECOND];
    atomic_int tape_used;
} fake;

static MMRESULT WINAPI fake_open(HWAVEOUT *handle, UINT id, const WAVEFORMATEX *format,
                                 DWORD_PTR callback, DWORD_PTR instance, DWORD flags)
{
    (void)format, (void)instance;
    bool absent = fake.absent;
    fake.breaches += fake.is_open || id != WAVE_MAPPER || flags != CALLBACK_EVENT;
    fake.opens++;
    for (ULONGLONG limit = GetTickCount64() + PATIENCE_MS; fake.asleep && GetTickCount64() < limit;)
        Sleep(1);
    if (absent)
        return MMSYSERR_NODRIVER;
    *handle = (HWAVEOUT)&fake;
    fake.event = (HANDLE)callback;
    fake.is_open = true;
    SetEvent(fake.event);
    return MMSYSERR_NOERROR;
}

static MMRESULT WINAPI fake_prepare(HWAVEOUT handle, WAVEHDR *header, UINT size)
{
    fake.breaches += !handle || size != sizeof *header || header->dwFlags != 0;
    if (fake.refuses_prepare && fake.prepared == 2)
        return MMSYSERR_NOMEM;
    header->dwFlags = WHDR_PREPARED;
    fake.prepared++;
    return MMSYSERR_NOERROR;
}

static MMRESULT WINAPI fake_write(HWAVEOUT handle, WAVEHDR *header, UINT size)
{
    fake.breaches += !handle || size != sizeof *header || header->dwFlags != WHDR_PREPARED;
    if (fake.refuses_write)
        return MMSYSERR_NODRIVER;
    int count = (int)(header->dwBufferLength / sizeof(int16_t));
    if (fake.tape_used + count <= COUNT_OF(fake.tape)) {
        memcpy(fake.tape + fake.tape_used, header->lpData, header->dwBufferLength);
        fake.tape_used += count;
    }
    header->dwFlags |= WHDR_INQUEUE;
    fake.queue[fake.written % QUEUE] = header;
    fake.written++;
    return MMSYSERR_NOERROR;
}

static void play_queue(void)
{
    for (int end = fake.written; fake.played < end;)
        fake.queue[fake.played++ % QUEUE]->dwFlags = WHDR_PREPARED | WHDR_DONE;
    SetEvent(fake.event);
}

static MMRESULT WINAPI fake_reset(HWAVEOUT handle)
{
    fake.breaches += !handle;
    if (!fake.holds_buffers)
        play_queue();
    return MMSYSERR_NOERROR;
}

static MMRESULT WINAPI fake_unprepare(HWAVEOUT handle, WAVEHDR *header, UINT size)
{
    fake.breaches += !handle || size != sizeof *header;
    if (header->dwFlags & WHDR_INQUEUE)
        return WAVERR_STILLPLAYING;
    header->dwFlags &= ~(DWORD)WHDR_PREPARED;
    fake.prepared--;
    return MMSYSERR_NOERROR;
}

static MMRESULT WINAPI fake_close(HWAVEOUT handle)
{
    MMRESULT result = fake.played < fake.written ? WAVERR_STILLPLAYING : MMSYSERR_NOERROR;
    if (result == MMSYSERR_NOERROR) {
        fake.breaches += !handle || !fake.is_open || fake.prepared != 0;
        fake.is_open = false;
    }
    fake.closes++;
    return result;
}

static void clean_up(void)
{
    fake.asleep = fake.holds_buffers = false;
    audio_stop();
    audio_stop(); /* Waits again, in case the machine is busy. */
    audio_set_volumes((Volumes){0, 0});
    audio_set_tune(TUNE_NONE);
    audio_set_paused(false);
    memset(&fake, 0, sizeof fake);
}

static void start(Tune tune)
{
    check_on_end(clean_up);
    audio_set_volumes((Volumes){100, 100});
    audio_set_tune(tune);
    audio_start_with(
        (WaveOut){fake_open, fake_prepare, fake_write, fake_reset, fake_unprepare, fake_close});
}

static void stop_and_check_the_rules(void)
{
    audio_stop();
    AWAIT(!fake.is_open);
    CHECK_EQUAL(fake.breaches, 0);
}

/* Plays until the thread stops writing. */
static Clip play_out(void)
{
    for (int rounds = 0; fake.played < fake.written; rounds++) {
        CHECK(rounds < 8);
        play_queue();
        Sleep(SETTLE_MS);
    }
    return (Clip){fake.tape, fake.tape_used};
}

TEST(audio_queues_60_ms_and_writes_nothing_while_paused)
{
    start(TUNE_SILENT_NIGHT);
    AWAIT(fake.tape_used == 60 * SAMPLES_PER_MS);
    audio_set_paused(true);
    Clip heard = play_out();
    CHECK(heard.count <= 90 * SAMPLES_PER_MS && heard.samples[heard.count - 1] == 0);
    CHECK(listen_peak(heard) > 0.05 && listen_sharpest_click(heard) < LISTEN_CLICK_LIMIT);
    audio_play(SOUND_WIN, 0);
    Sleep(SETTLE_MS);
    CHECK_EQUAL(fake.tape_used, heard.count);
    audio_set_paused(false);
    AWAIT(fake.tape_used > heard.count);
    stop_and_check_the_rules();
}

TEST(audio_with_no_device_neither_spins_nor_saves_up_effects)
{
    fake.absent = true;
    start(TUNE_NONE);
    for (int i = 0; i < 1000; i++)
        audio_play(SOUND_WIN, 0);
    Sleep(3 * SETTLE_MS);
    CHECK_EQUAL(fake.opens, 1);
    fake.absent = false;
    audio_devices_changed();
    audio_play(SOUND_MOVE, 0);
    AWAIT(fake.written > 0);
    CHECK(play_out().count < 200 * SAMPLES_PER_MS);
    stop_and_check_the_rules();
}

TEST(audio_drops_a_device_whose_write_fails_and_finds_it_again_unasked)
{
    start(TUNE_DECK_THE_HALLS);
    AWAIT(fake.written == 6);
    fake.refuses_write = true;
    play_queue();
    AWAIT(!fake.is_open);
    Sleep(SETTLE_MS);
    CHECK_EQUAL(fake.opens, 1);
    fake.refuses_write = false;
    AWAIT(fake.written == 12);
    Clip resumed = listen_part((Clip){fake.tape, fake.tape_used}, 60, 60);
    CHECK(resumed.samples[0] == 0 && listen_peak(resumed) > 0.05);
    stop_and_check_the_rules();
}

TEST(audio_drops_a_stalled_device_and_leaves_alone_the_buffers_it_holds)
{
    fake.holds_buffers = true;
    start(TUNE_SILENT_NIGHT);
    AWAIT(fake.closes == 1);
    audio_devices_changed();
    AWAIT(fake.closes == 2);
    CHECK_EQUAL(fake.opens, 1);
    fake.holds_buffers = false;
    audio_devices_changed();
    AWAIT(fake.written == 12);
    stop_and_check_the_rules();
}

TEST(audio_closes_a_device_that_it_cannot_prepare)
{
    fake.refuses_prepare = true;
    start(TUNE_SILENT_NIGHT);
    AWAIT(fake.closes == 1);
    CHECK_EQUAL(fake.written, 0);
    stop_and_check_the_rules();
}

TEST(audio_does_not_wait_for_a_slow_device_nor_play_its_effects_late)
{
    fake.asleep = true;
    start(TUNE_NONE);
    AWAIT(fake.opens == 1);
    audio_play(SOUND_WIN, 0);
    CHECK(!fake.is_open);
    Sleep(3 * SETTLE_MS);
    fake.asleep = false;
    AWAIT(fake.is_open);
    Sleep(SETTLE_MS);
    CHECK_EQUAL(fake.written, 0);
    stop_and_check_the_rules();
}

TEST(audio_lets_go_of_the_real_device_or_of_none)
{
    check_on_end(clean_up);
    audio_set_volumes((Volumes){1, 1});
    audio_start();
    audio_play(SOUND_MOVE, 0);
    Sleep(5 * SETTLE_MS);
    /* A start does nothing until the last thread has ended, and a real device can be slow. */
    for (int tries = 0; fake.opens == 0; tries++) {
        CHECK(tries < 60);
        audio_stop();
        start(TUNE_NONE);
        Sleep(SETTLE_MS);
    }
}
