/* The music goes through an echo. Music and effects each go through a fader, and their sum through
 * a limiter. */
#include "otoshimono/sound.h"

#include "effects.h"
#include "sequencer.h"
#include "songs.h"
#include "synth.h"

#include <math.h>
#include <string.h>

enum { FADER_MS = 20, TUNE_FADE_MS = 90, TUNE_GAP_MS = 300, ECHO_RING_MS = 2500 };
enum { FANFARE_GAP_MS = 740 }; /* for the effects with which fever time begins and ends */

static const float CEILING = 0.89f; /* -1 dB, which leaves room for the system's resampler. */
static const float CUT_KEPT_PER_BLOCK = 0.985f;

/* The square makes equal steps of the percentage sound roughly equal. */
static float gain_goal(const Mixer *mixer, int percent)
{
    return mixer->paused ? 0 : (float)(percent * percent) / (100 * 100);
}

static bool has_music(const Mixer *mixer)
{
    const bool is_heard =
        mixer->music_gain > 0 || gain_goal(mixer, mixer->volumes.music_percent) > 0;
    return is_heard && (mixer->place.tune != TUNE_NONE || mixer->echo.ring_ms > 0);
}

static void forget_music(Mixer *mixer)
{
    memset(&mixer->music, 0, sizeof mixer->music);
    memset(&mixer->echo, 0, sizeof mixer->echo);
}

static void forget_effects(Mixer *mixer)
{
    memset(&mixer->effects, 0, sizeof mixer->effects);
}

void mixer_play(Mixer *mixer, Sound sound, int level)
{
    const float goal = gain_goal(mixer, mixer->volumes.effects_percent);
    if (goal == 0)
        return;
    if (synth_is_idle(&mixer->effects))
        /* No effect is playing, so the gain can jump without a click. Fading in would soften the
         * start of the new effect. */
        mixer->effects_gain = goal;
    /* Effects follow the tune into its key, or they would jar with it. */
    const Song *const song = song_of(mixer->place.tune);
    mixer->effects.key_shift = song ? song->key_shift : 0;
    effect_play(&mixer->effects, sound, level);
}

void mixer_set_tune(Mixer *mixer, Tune tune)
{
    if (tune == mixer->place.tune)
        return;
    if (mixer->music_gain == 0)
        forget_music(mixer);
    synth_fade_out(&mixer->music, TUNE_FADE_MS);
    const TunePosition left = mixer->place;
    const bool resumes = left.tune == TUNE_FEVER && tune == mixer->before_fever.tune;
    mixer->place = resumes ? mixer->before_fever : (TunePosition){.tune = tune};
    if (!synth_is_idle(&mixer->music))
        mixer->place.wait_ms = tune == TUNE_FEVER || resumes ? FANFARE_GAP_MS : TUNE_GAP_MS;
    mixer->before_fever = sequencer_start_of_bar(left);
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes)
{
    mixer->volumes = (Volumes){clamp_int(volumes.music_percent, 0, 100),
                               clamp_int(volumes.effects_percent, 0, 100)};
}

void mixer_set_paused(Mixer *mixer, bool paused)
{
    mixer->paused = paused;
    if (paused)
        /* The effects must end even if the pause is shorter than the fade. */
        synth_fade_out(&mixer->effects, FADER_MS);
}

void mixer_interrupt(Mixer *mixer)
{
    forget_effects(mixer);
    if (mixer->place.tune == TUNE_NONE)
        forget_music(mixer);
    memset(mixer->ahead, 0, sizeof mixer->ahead);
    mixer->music_gain = mixer->ahead_peak = 0;
    mixer->ready_count = 0;
}

bool mixer_is_idle(const Mixer *mixer)
{
    for (int i = BLOCK_SAMPLES - mixer->ready_count; i < BLOCK_SAMPLES; i++)
        if (mixer->ready[i] != 0)
            return false;
    return mixer->ahead_peak == 0 && !has_music(mixer) && synth_is_idle(&mixer->effects);
}

/* Adds three delayed copies of the sound. Their delays are unrelated, and each repeat is a little
 * more muffled. */
static void add_echo(Echo *echo, float block[BLOCK_SAMPLES])
{
    static const unsigned delays[] = {4597, 9011, 15541};
    const float feedback = 0.13f, brightness = 0.25f;
    const float offset = 1e-12f; /* Keeps a dying echo clear of slow, denormal numbers. */
    for (int at = 0; at < BLOCK_SAMPLES; at++) {
        float reflected = offset;
        for (int i = 0; i < COUNT_OF(delays); i++)
            reflected += echo->past[(echo->position - delays[i]) % ECHO_SAMPLES];
        echo->muffled += (reflected - echo->muffled) * brightness;
        block[at] += echo->muffled * feedback;
        echo->past[echo->position++ % ECHO_SAMPLES] = block[at];
    }
}

static void add_faded(float *mix, const float *block, float *gain, float goal)
{
    const float stride = (float)BLOCK_MS / FADER_MS;
    const float from = *gain;
    *gain = fabsf(goal - from) <= stride ? goal : from + copysignf(stride, goal - from);
    for (int at = 0; at < BLOCK_SAMPLES; at++)
        mix[at] += block[at] * (from + (*gain - from) * (float)at / BLOCK_SAMPLES);
}

static void add_music(Mixer *mixer, float mix[BLOCK_SAMPLES])
{
    if (!has_music(mixer)) {
        mixer->music_gain = 0;
        return;
    }
    float block[BLOCK_SAMPLES] = {0};
    sequencer_play_block(&mixer->place, &mixer->music);
    synth_render(&mixer->music, block);
    add_echo(&mixer->echo, block);
    mixer->echo.ring_ms =
        synth_is_idle(&mixer->music) ? max_int(mixer->echo.ring_ms - BLOCK_MS, 0) : ECHO_RING_MS;
    add_faded(mix, block, &mixer->music_gain, gain_goal(mixer, mixer->volumes.music_percent));
}

static void add_effects(Mixer *mixer, float mix[BLOCK_SAMPLES])
{
    float block[BLOCK_SAMPLES] = {0};
    synth_render(&mixer->effects, block);
    add_faded(mix, block, &mixer->effects_gain, gain_goal(mixer, mixer->volumes.effects_percent));
    if (mixer->effects_gain == 0)
        forget_effects(mixer);
}

/* Output runs a block behind the mix, so the gain is already down when a peak arrives. */
static void limit(Mixer *mixer, const float mix[BLOCK_SAMPLES])
{
    float peak = 0;
    for (int at = 0; at < BLOCK_SAMPLES; at++)
        if (fabsf(mix[at]) > peak)
            peak = fabsf(mix[at]);
    const float highest = peak > mixer->ahead_peak ? peak : mixer->ahead_peak;
    float from = mixer->limiter_cut, to = from > 1e-4f ? from * CUT_KEPT_PER_BLOCK : 0;
    if (highest * (1 - to) > CEILING)
        to = 1 - CEILING / highest;

    for (int at = 0; at < BLOCK_SAMPLES; at++) {
        const float part = (float)at / BLOCK_SAMPLES, eased = part * part * (3 - 2 * part);
        mixer->ready[at] =
            (int16_t)(mixer->ahead[at] * (1 - from - (to - from) * eased) * INT16_MAX);
    }
    mixer->ready_count = BLOCK_SAMPLES;
    mixer->limiter_cut = to;
    mixer->ahead_peak = peak;
    memcpy(mixer->ahead, mix, sizeof mixer->ahead);
}

void mixer_render(Mixer *mixer, int16_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        if (mixer->ready_count == 0) {
            float mix[BLOCK_SAMPLES] = {0};
            add_music(mixer, mix);
            add_effects(mixer, mix);
            limit(mixer, mix);
        }
        samples[i] = mixer->ready[BLOCK_SAMPLES - mixer->ready_count--];
    }
}
