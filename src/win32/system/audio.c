/* The audio thread, and the requests that the window leaves for it. */
#include "win32/system/audio.h"

enum { STOP_MS = 250 };

static SRWLOCK requests_lock = SRWLOCK_INIT;
static AudioRequests requests;
static const AudioDevice *device = &wasapi_device;
static HANDLE thread;
static HANDLE wake; /* It is never closed, since a thread stuck in a driver may outlast the stop. */

/* The thread's side */

AudioRequests audio_take_requests(void)
{
    AcquireSRWLockExclusive(&requests_lock);
    const AudioRequests taken = requests;
    requests.new_effects.count = 0;
    requests.devices_changed = false;
    ReleaseSRWLockExclusive(&requests_lock);
    return taken;
}

static DWORD WINAPI run(void *unused)
{
    (void)unused;
    static AudioFeeder feeder;
    audio_feeder_init(&feeder, device);
    device->begin(wake);
    for (;;) {
        const AudioRequests taken = audio_take_requests();
        const Millis limit_ms = audio_feeder_step(&feeder, &taken);
        if (audio_feeder_has_quit(&feeder))
            break;
        device->wait(limit_ms);
    }
    device->end();
    return 0;
}

/* The window's side */

static void begin_request(void)
{
    AcquireSRWLockExclusive(&requests_lock);
}

static void end_request(bool changed)
{
    ReleaseSRWLockExclusive(&requests_lock);
    if (changed && thread)
        SetEvent(wake);
}

bool audio_start_with(const AudioDevice *chosen)
{
    if (!wake)
        wake = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (thread || !wake)
        return false;
    device = chosen;
    requests.quitting = false;
    thread = CreateThread(NULL, 0, run, NULL, 0, NULL);
    return thread != NULL;
}

void audio_start(void)
{
    audio_start_with(&wasapi_device);
}

void audio_stop(void)
{
    begin_request();
    requests.quitting = true;
    requests.new_effects.count = 0;
    end_request(true);
    if (thread && WaitForSingleObject(thread, STOP_MS) == WAIT_OBJECT_0) {
        CloseHandle(thread);
        thread = NULL;
    }
}

void audio_play(Sound sound, int level)
{
    const EffectRequest effect = {sound, level, device->now()};
    begin_request();
    const bool is_heard = !requests.paused && requests.volumes.effects_percent > 0;
    if (is_heard)
        effect_list_add(&requests.new_effects, effect);
    end_request(is_heard);
}

void audio_set_tune(Tune tune)
{
    begin_request();
    const bool changed = tune != requests.tune;
    requests.tune = tune;
    end_request(changed);
}

void audio_set_volumes(Volumes volumes)
{
    begin_request();
    const bool changed = volumes.music_percent != requests.volumes.music_percent ||
                         volumes.effects_percent != requests.volumes.effects_percent;
    requests.volumes = volumes;
    end_request(changed);
}

void audio_set_paused(bool paused)
{
    begin_request();
    const bool changed = paused != requests.paused;
    requests.paused = paused;
    if (paused)
        requests.new_effects.count = 0;
    end_request(changed);
}

void audio_devices_changed(void)
{
    begin_request();
    requests.devices_changed = true;
    end_request(true);
}
