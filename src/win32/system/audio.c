#include "win32/system/audio.h"

#include <string.h>

enum {
    BUFFERS = 6,
    BUFFER_SAMPLES = 10 * SAMPLES_PER_MS,
    MOST_CUES = 32,
    STALE_MS = 150,  /* An effect later than this is better not heard. */
    STALL_MS = 1500, /* Long, because a wireless speaker is slow to wake. */
    RETRY_MS = 3000,
    STOP_MS = 250
};

typedef struct {
    Sound sound;
    int level;
    ULONGLONG at_ms;
} Cue;

/* What the window wants. */
typedef struct {
    Tune tune;
    Volumes volumes;
    bool paused, devices_changed, stopping;
    Cue cues[MOST_CUES]; /* A ring, in which the newest replace the oldest. */
    unsigned cue_count;
} Wishes;

typedef struct {
    WaveOut api;
    HWAVEOUT handle;
    bool working;
    WAVEHDR headers[BUFFERS];
    int16_t samples[BUFFERS][BUFFER_SAMPLES];
    int oldest, queued;
    ULONGLONG progress_ms, retry_ms;
} Device;

static SRWLOCK wishes_lock = SRWLOCK_INIT;
static Wishes wishes;
static HANDLE thread;
static HANDLE wake; /* Set by the window for a new wish, and by the device for a finished buffer. */

/* These belong to the thread. They are static so as to outlast a driver that will not let go. */
static Device device;
static Mixer mixer;

/* The device */

static void close_device(void)
{
    device.working = false;
    device.oldest = device.queued = 0;
    if (!device.handle)
        return;
    device.api.reset(device.handle);
    for (int i = 0; i < BUFFERS; i++)
        if (device.headers[i].dwFlags & WHDR_PREPARED)
            device.api.unprepare(device.handle, &device.headers[i], sizeof(WAVEHDR));
    /* While the driver holds a buffer, keep the handle, so that the headers are not used again. */
    if (device.api.close(device.handle) != WAVERR_STILLPLAYING)
        device.handle = NULL;
}

static bool prepare_buffers(void)
{
    for (int i = 0; i < BUFFERS; i++)
        device.headers[i] = (WAVEHDR){.lpData = (char *)device.samples[i],
                                      .dwBufferLength = sizeof device.samples[i]};
    for (int i = 0; i < BUFFERS; i++)
        if (device.api.prepare(device.handle, &device.headers[i], sizeof(WAVEHDR)))
            return false;
    return true;
}

static void open_device(void)
{
    static const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                                        .nChannels = 1,
                                        .nSamplesPerSec = SAMPLES_PER_SECOND,
                                        .nAvgBytesPerSec = SAMPLES_PER_SECOND * sizeof(int16_t),
                                        .nBlockAlign = sizeof(int16_t),
                                        .wBitsPerSample = 16};
    HWAVEOUT handle;
    close_device();
    if (!device.handle && device.api.open(&handle, WAVE_MAPPER, &format, (DWORD_PTR)wake, 0,
                                          CALLBACK_EVENT) == MMSYSERR_NOERROR) {
        device.handle = handle;
        device.working = prepare_buffers();
        if (!device.working)
            close_device();
    }
    device.retry_ms = GetTickCount64() + RETRY_MS;
}

static bool is_done(const volatile WAVEHDR *header)
{
    return header->dwFlags & WHDR_DONE;
}

static void collect_buffers(void)
{
    while (device.queued > 0 && is_done(&device.headers[device.oldest])) {
        device.oldest = (device.oldest + 1) % BUFFERS;
        device.queued--;
        device.progress_ms = GetTickCount64();
    }
}

static void fill_buffers(void)
{
    while (device.working && device.queued < BUFFERS && !mixer_is_idle(&mixer)) {
        int next = (device.oldest + device.queued++) % BUFFERS;
        mixer_render(&mixer, device.samples[next], BUFFER_SAMPLES);
        device.headers[next].dwFlags &= ~(DWORD)WHDR_DONE;
        if (device.api.write(device.handle, &device.headers[next], sizeof(WAVEHDR)))
            close_device();
        device.progress_ms = GetTickCount64();
    }
}

/* The thread */

/* Effects are left waiting while every buffer is out, so that those held up by a stall go stale
 * instead of sounding all at once after it. Returns whether to stop. */
static bool follow_wishes(void)
{
    bool has_room = device.queued < BUFFERS;
    AcquireSRWLockExclusive(&wishes_lock);
    Wishes taken = wishes;
    wishes.devices_changed = false;
    if (has_room)
        wishes.cue_count = 0;
    ReleaseSRWLockExclusive(&wishes_lock);

    if (taken.devices_changed)
        device.retry_ms = 0;
    mixer_set_tune(&mixer, taken.tune);
    mixer_set_volumes(&mixer, taken.volumes);
    mixer_set_paused(&mixer, taken.paused || taken.stopping);
    for (unsigned i = 0; has_room && i < taken.cue_count && i < MOST_CUES; i++)
        if (GetTickCount64() - taken.cues[i].at_ms < STALE_MS)
            mixer_play(&mixer, taken.cues[i].sound, taken.cues[i].level);
    return taken.stopping;
}

static DWORD time_until(ULONGLONG deadline_ms)
{
    ULONGLONG now_ms = GetTickCount64();
    return deadline_ms > now_ms ? (DWORD)(deadline_ms - now_ms) : 0;
}

/* Returns how long to sleep, if nothing happens sooner. */
static DWORD feed_device(DWORD patience_ms)
{
    fill_buffers();
    if (device.queued > 0) {
        DWORD left_ms = time_until(device.progress_ms + patience_ms);
        if (left_ms > 0)
            return left_ms;
        close_device();
    }
    return device.working ? INFINITE : 0;
}

/* Returns how long to sleep, if nothing happens sooner. */
static DWORD seek_device(void)
{
    if (!mixer_is_idle(&mixer) && time_until(device.retry_ms) == 0) {
        ULONGLONG began_ms = GetTickCount64();
        open_device();
        if (device.working && GetTickCount64() - began_ms < STALE_MS)
            return 0;
    }
    mixer_interrupt(&mixer);
    if (mixer_is_idle(&mixer))
        return INFINITE;
    return device.working ? 0 : time_until(device.retry_ms);
}

static DWORD WINAPI run(void *unused)
{
    (void)unused;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
    open_device();
    for (;;) {
        collect_buffers();
        bool stopping = follow_wishes();
        if (stopping && (!device.working || (device.queued == 0 && mixer_is_idle(&mixer))))
            break;
        DWORD sleep_ms =
            device.working ? feed_device(stopping ? STALE_MS : STALL_MS) : seek_device();
        if (!device.working)
            mixer_interrupt(&mixer);
        WaitForSingleObject(wake, sleep_ms);
    }
    close_device();
    return 0;
}

/* The window's side */

static void begin_wish(void)
{
    AcquireSRWLockExclusive(&wishes_lock);
}

static void end_wish(bool is_news)
{
    ReleaseSRWLockExclusive(&wishes_lock);
    if (is_news && thread)
        SetEvent(wake);
}

void audio_start_with(WaveOut wave_out)
{
    if (!wake) /* Never closed, since a driver that would not let go may still set it. */
        wake = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (thread || !wake)
        return;
    memset(&mixer, 0, sizeof mixer);
    device.api = wave_out;
    wishes.stopping = false;
    thread = CreateThread(NULL, 0, run, NULL, 0, NULL);
}

void audio_start(void)
{
    audio_start_with((WaveOut){waveOutOpen, waveOutPrepareHeader, waveOutWrite, waveOutReset,
                               waveOutUnprepareHeader, waveOutClose});
}

void audio_stop(void)
{
    begin_wish();
    wishes.stopping = true;
    wishes.cue_count = 0;
    end_wish(true);
    if (thread && WaitForSingleObject(thread, STOP_MS) == WAIT_OBJECT_0) {
        CloseHandle(thread);
        thread = NULL;
    }
}

void audio_play(Sound sound, int level)
{
    begin_wish();
    bool is_heard = !wishes.paused && wishes.volumes.effects_percent > 0;
    if (is_heard)
        wishes.cues[wishes.cue_count++ % MOST_CUES] = (Cue){sound, level, GetTickCount64()};
    end_wish(is_heard);
}

void audio_set_tune(Tune tune)
{
    begin_wish();
    bool is_news = tune != wishes.tune;
    wishes.tune = tune;
    end_wish(is_news);
}

void audio_set_volumes(Volumes volumes)
{
    begin_wish();
    bool is_news = volumes.music_percent != wishes.volumes.music_percent ||
                   volumes.effects_percent != wishes.volumes.effects_percent;
    wishes.volumes = volumes;
    end_wish(is_news);
}

void audio_set_paused(bool paused)
{
    begin_wish();
    bool is_news = paused != wishes.paused;
    wishes.paused = paused;
    if (paused)
        wishes.cue_count = 0;
    end_wish(is_news);
}

void audio_devices_changed(void)
{
    begin_wish();
    wishes.devices_changed = true;
    end_wish(true);
}
