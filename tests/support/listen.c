#include "support/listen.h"

#include <math.h>
#include <stdlib.h>

static const double TAU = 6.283185307179586;
static const double FULL_SCALE = 32768;

Clip listen_part(Clip clip, Millis from_ms, Millis length_ms)
{
    int from = min_int(from_ms * SAMPLES_PER_MS, clip.count);
    return (Clip){clip.samples + from, min_int(length_ms * SAMPLES_PER_MS, clip.count - from)};
}

Clip listen_skip_silence(Clip clip)
{
    while (clip.count > 0 && clip.samples[0] == 0)
        clip = (Clip){clip.samples + 1, clip.count - 1};
    return clip;
}

double listen_peak(Clip clip)
{
    int peak = 0;
    for (int i = 0; i < clip.count; i++)
        peak = max_int(peak, abs(clip.samples[i]));
    return peak / FULL_SCALE;
}

/* Goertzel's filter, under a parabolic window whose mean is 1/6. */
double listen_strength(Clip clip, double hertz)
{
    double twice_cosine = 2 * cos(TAU * hertz / SAMPLES_PER_SECOND), last = 0, before = 0;
    for (int i = 0; i < clip.count; i++) {
        double part = (double)i / clip.count;
        double next = clip.samples[i] * part * (1 - part) + twice_cosine * last - before;
        before = last;
        last = next;
    }
    double magnitude = sqrt(fabs(last * last + before * before - twice_cosine * last * before));
    return 2 * 6 * magnitude / max_int(clip.count, 1) / FULL_SCALE;
}

double listen_hertz(int pitch)
{
    return 440 * pow(2, (pitch - 69) / 12.0);
}

int listen_strongest_pitch(Clip clip, int lowest, int highest)
{
    int strongest = lowest;
    double most = 0;
    for (int pitch = lowest; pitch <= highest; pitch++) {
        double strength = listen_strength(clip, listen_hertz(pitch));
        if (strength > most) {
            most = strength;
            strongest = pitch;
        }
    }
    return strongest;
}

/* The eighth difference is a steep high-pass filter, whose answer to a step of 1 peaks at 35. */
double listen_sharpest_click(Clip clip)
{
    int sharpest = 0;
    for (int i = 0; i + 8 < clip.count; i++) {
        const int16_t *s = clip.samples + i;
        int difference =
            s[0] + s[8] - 8 * (s[1] + s[7]) + 28 * (s[2] + s[6]) - 56 * (s[3] + s[5]) + 70 * s[4];
        sharpest = max_int(sharpest, abs(difference));
    }
    return sharpest / 35.0 / FULL_SCALE;
}
