/* Feeds an AudioDevice from a Mixer: decides when to open, fill, stop and give up a stream. It has
 * no thread and never waits, so a test can step it through made-up time. */
#pragma once

#include "otoshimono/sound.h"
#include "win32/system/audio_device.h"

enum { MOST_WAITING_EFFECTS = 32 };

typedef struct {
    Sound sound;
    int level;
    WallMillis asked_ms;
} EffectRequest;

/* When it is full, a new effect replaces the oldest. */
typedef struct {
    EffectRequest effects[MOST_WAITING_EFFECTS];
    int count;
} EffectList;

void effect_list_add(EffectList *list, EffectRequest effect);

/* What the window wants. */
typedef struct {
    Tune tune;
    Volumes volumes;
    bool paused, quitting;
    /* These two hold only what has happened since the last step. */
    EffectList new_effects;
    bool devices_changed;
} AudioRequests;

typedef enum { STREAM_CLOSED, STREAM_STOPPED, STREAM_RUNNING } StreamState;

/* Its members are private. */
typedef struct {
    const AudioDevice *device;
    Mixer mixer;
    EffectList waiting;
    bool quitting;

    StreamState state;
    bool open_at_once;
    WallMillis retry_ms; /* Unless open_at_once is set, no stream is opened before this. */

    AudioSizes sizes;
    int goal_samples;       /* Each step fills the queue up to this. */
    int queued_samples;     /* The last step left this many in the queue. */
    int silent_samples;     /* This many have been written since the mixer fell idle. */
    WallMillis progress_ms; /* The device was last seen to take samples at this time. */
    WallMillis gap_ms;      /* The queue was last found empty at this time. */
} AudioFeeder;

void audio_feeder_init(AudioFeeder *feeder, const AudioDevice *device);

/* Returns the limit for the device's wait, which is NEVER when there is nothing to play. */
Millis audio_feeder_step(AudioFeeder *feeder, const AudioRequests *requests);

/* True once it was asked to quit, the sound has faded out, and the stream is closed. */
bool audio_feeder_has_quit(const AudioFeeder *feeder);
