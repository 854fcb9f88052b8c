#include "win32/system/audio_feeder.h"

#include <string.h>

enum {
    LEAST_QUEUE_MS = 15,
    FREQUENT_GAP_MS = 1000,
    STALE_MS = 150,      /* An effect later than this is better not heard. */
    CHECK_MS = 100,      /* A lost device may send no more events, so it is asked this often. */
    STALL_MS = 1500,     /* This is long because a wireless speaker is slow to wake. */
    RETRY_MS = 3000,     /* A missing or broken device is tried this often. */
    IDLE_TAIL_MS = 2000, /* The stream runs on in silence, so as not to restart for each key. */
    QUIT_TAIL_MS = 30,   /* This silence pushes the last sound through the system's buffers. */
    CHUNK_SAMPLES = 20 * SAMPLES_PER_MS
};

void effect_list_add(EffectList *list, EffectRequest effect)
{
    if (list->count == MOST_WAITING_EFFECTS) {
        list->count--;
        memmove(list->effects, list->effects + 1, (size_t)list->count * sizeof effect);
    }
    list->effects[list->count++] = effect;
}

static void follow_requests(AudioFeeder *feeder, const AudioRequests *requests)
{
    const bool silent = requests->paused || requests->quitting;
    feeder->quitting = requests->quitting;
    mixer_set_tune(&feeder->mixer, requests->tune);
    mixer_set_volumes(&feeder->mixer, requests->volumes);
    mixer_set_paused(&feeder->mixer, silent);
    for (int i = 0; i < requests->new_effects.count; i++)
        effect_list_add(&feeder->waiting, requests->new_effects.effects[i]);
    if (silent)
        feeder->waiting.count = 0;
    if (requests->devices_changed && feeder->state == STREAM_CLOSED)
        feeder->open_at_once = true;
}

static bool has_sound(const AudioFeeder *feeder)
{
    return feeder->waiting.count > 0 || !mixer_is_idle(&feeder->mixer);
}

/* The length of the queue */

/* A period and a half lets the thread wake up to a period late without leaving a gap. With a period
 * of 10 ms, an effect that just misses a step waits 10 ms for the next. It is then behind the 10 ms
 * that the device has just taken and the 5 ms still queued. The mixer's blocks add 2 to 4 ms, which
 * makes 29 at most. A queue of two whole periods would make 32. */
static int usual_goal_samples(AudioSizes sizes)
{
    const int samples = max_int(sizes.period_samples * 3 / 2, LEAST_QUEUE_MS * SAMPLES_PER_MS);
    return min_int(samples, sizes.capacity_samples);
}

/* One gap is an accident. Two close together mean that this device or this machine needs a second
 * whole period, and clean sound is worth the few milliseconds. */
static void note_gap(AudioFeeder *feeder, WallMillis now_ms)
{
    const AudioSizes sizes = feeder->sizes;
    if (now_ms - feeder->gap_ms < FREQUENT_GAP_MS)
        feeder->goal_samples =
            clamp_int(2 * sizes.period_samples, feeder->goal_samples, sizes.capacity_samples);
    feeder->gap_ms = now_ms;
}

/* An open stream. The functions that return a bool return false when it has failed. */

/* Effects wait outside the mixer until there is room for them. Those held up by a stall therefore
 * go stale, instead of sounding all at once after it. */
static void play_waiting_effects(AudioFeeder *feeder)
{
    const WallMillis now_ms = feeder->device->now();
    for (int i = 0; i < feeder->waiting.count; i++) {
        const EffectRequest effect = feeder->waiting.effects[i];
        if (now_ms - effect.asked_ms < STALE_MS)
            mixer_play(&feeder->mixer, effect.sound, effect.level);
    }
    feeder->waiting.count = 0;
}

static bool fill_queue(AudioFeeder *feeder)
{
    while (feeder->queued_samples < feeder->goal_samples) {
        int16_t samples[CHUNK_SAMPLES];
        const int count = min_int(feeder->goal_samples - feeder->queued_samples, CHUNK_SAMPLES);
        feeder->silent_samples = mixer_is_idle(&feeder->mixer) ? feeder->silent_samples + count : 0;
        mixer_render(&feeder->mixer, samples, count);
        if (!feeder->device->write(samples, count))
            return false;
        feeder->queued_samples += count;
    }
    return true;
}

static bool start_if_needed(AudioFeeder *feeder)
{
    if (!has_sound(feeder))
        return true;
    /* A device that was lost while idle fails here, and the effects are kept for the next one. */
    if (!feeder->device->count_queued(&feeder->queued_samples))
        return false;
    play_waiting_effects(feeder);
    if (mixer_is_idle(&feeder->mixer))
        return true;
    if (!fill_queue(feeder) || !feeder->device->start())
        return false;
    feeder->state = STREAM_RUNNING;
    feeder->progress_ms = feeder->device->now();
    return true;
}

static bool has_played_out(const AudioFeeder *feeder)
{
    const Millis tail_ms = feeder->quitting ? QUIT_TAIL_MS : IDLE_TAIL_MS;
    return !has_sound(feeder) &&
           feeder->silent_samples - feeder->queued_samples >= tail_ms * SAMPLES_PER_MS;
}

static bool keep_running(AudioFeeder *feeder)
{
    const int samples_before = feeder->queued_samples;
    if (!feeder->device->count_queued(&feeder->queued_samples))
        return false;
    const WallMillis now_ms = feeder->device->now();
    if (feeder->queued_samples >= samples_before)
        return now_ms - feeder->progress_ms < STALL_MS;
    feeder->progress_ms = now_ms;

    /* A running stream would wake this thread every period, and keep the PC from sleeping. */
    if (has_played_out(feeder)) {
        feeder->state = STREAM_STOPPED;
        return feeder->device->stop();
    }
    if (feeder->queued_samples == 0)
        note_gap(feeder, now_ms);
    play_waiting_effects(feeder);
    return fill_queue(feeder);
}

/* Opening and closing */

static void close_stream(AudioFeeder *feeder)
{
    if (feeder->state != STREAM_CLOSED)
        feeder->device->close();
    feeder->state = STREAM_CLOSED;
    mixer_interrupt(&feeder->mixer);
}

static void open_if_due(AudioFeeder *feeder)
{
    const AudioDevice *const device = feeder->device;
    if (!feeder->open_at_once && !(has_sound(feeder) && device->now() >= feeder->retry_ms))
        return;
    feeder->open_at_once = false;
    if (device->open(&feeder->sizes)) {
        feeder->state = STREAM_STOPPED;
        feeder->goal_samples = usual_goal_samples(feeder->sizes);
        feeder->gap_ms = device->now() - FREQUENT_GAP_MS;
    }
    feeder->retry_ms = device->now() + RETRY_MS;
}

/* Returns how long to wait before trying the device again. The thread wakes only for a tune, since
 * effects would be stale by then. */
static Millis plan_retry(AudioFeeder *feeder)
{
    const WallMillis left_ms = feeder->retry_ms - feeder->device->now();
    if (left_ms > 0)
        feeder->waiting.count = 0;
    if (!has_sound(feeder))
        return NEVER;
    return left_ms > 0 ? (Millis)left_ms : 0;
}

void audio_feeder_init(AudioFeeder *feeder, const AudioDevice *device)
{
    memset(feeder, 0, sizeof *feeder);
    feeder->device = device;
    feeder->open_at_once = true; /* Opening is slow, and the first effect should not wait for it. */
}

Millis audio_feeder_step(AudioFeeder *feeder, const AudioRequests *requests)
{
    follow_requests(feeder, requests);
    if (feeder->device->default_changed()) {
        close_stream(feeder);
        feeder->open_at_once = true;
    }
    if (feeder->state == STREAM_CLOSED && !feeder->quitting)
        open_if_due(feeder);

    const bool works = feeder->state == STREAM_RUNNING
                           ? keep_running(feeder)
                           : feeder->state == STREAM_STOPPED && start_if_needed(feeder);
    if (!works || (feeder->quitting && feeder->state == STREAM_STOPPED)) {
        close_stream(feeder);
        return plan_retry(feeder);
    }
    return feeder->state == STREAM_RUNNING ? CHECK_MS : NEVER;
}

bool audio_feeder_has_quit(const AudioFeeder *feeder)
{
    return feeder->quitting && feeder->state == STREAM_CLOSED;
}
