/* All that the audio thread needs from the system, as a table, so that a test can make up a device
 * and a clock. Other threads may call only `now`. Samples are in the mixer's format. */
#pragma once

#include "otoshimono/session.h"

#include <windows.h>

typedef struct {
    int period_samples;   /* The device takes this many from the queue at a time. */
    int capacity_samples; /* The queue can hold this many. */
} AudioSizes;

typedef struct {
    /* The first and the last call. Setting the event ends a wait. */
    void (*begin)(HANDLE wake);
    void (*end)(void);

    /* Ends early for the event, for a new default device, and after each period that is played. The
     * limit may be NEVER. */
    void (*wait)(Millis limit_ms);
    WallMillis (*now)(void);

    /* Whether the player's default device has changed since the last call to open. */
    bool (*default_changed)(void);

    /* Opens a stream on the default device, stopped and empty. A failure leaves nothing open. */
    bool (*open)(AudioSizes *sizes);
    void (*close)(void);

    /* After any of these has failed, the stream can only be closed. Stopping empties the queue. */
    bool (*count_queued)(int *samples);
    bool (*write)(const int16_t *samples, int count);
    bool (*start)(void);
    bool (*stop)(void);
} AudioDevice;

extern const AudioDevice wasapi_device;
