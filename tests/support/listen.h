/* Measurements of 16-bit mono samples at the mixer's rate. Levels are fractions of full scale, and
 * pitches are MIDI numbers: 69 is the A of 440 Hz. */
#pragma once

#include "otoshimono/sound.h"

typedef struct {
    const int16_t *samples;
    int count;
} Clip;

/* The mixer stays under both. */
#define LISTEN_PEAK_LIMIT 0.9
#define LISTEN_CLICK_LIMIT 0.002

/* Shorter than asked, if the clip ends first. */
Clip listen_part(Clip clip, Millis from_ms, Millis length_ms);

/* The clip from its first sample that is not zero. */
Clip listen_skip_silence(Clip clip);

double listen_peak(Clip clip);

/* The amplitude of the sine wave at this frequency. Telling semitones apart takes about 35
 * cycles. */
double listen_strength(Clip clip, double hertz);

double listen_hertz(int pitch);
int listen_strongest_pitch(Clip clip, int lowest, int highest);

/* The height of the sharpest step in the wave. Tones below 6 kHz hardly count. */
double listen_sharpest_click(Clip clip);
