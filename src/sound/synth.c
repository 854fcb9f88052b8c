#include "synth.h"

#include <math.h>

/* Some voices are kept spare, so that a new note can start while the one it replaces fades out. */
enum { MOST_SOUNDING = VOICES - 12, MAKE_ROOM_MS = 8, HIGHEST_HERTZ = 5500 };

static const float TAU = 6.2831853f;
static const float INAUDIBLE = 1e-4f;
static const float BEND_KEPT_PER_BLOCK = 0.9f;

/* Each time in these tables is a time constant: the time in which a level falls to 1/e of
 * itself. */
typedef struct {
    float ratio, share, decay_ms;
} Partial;

typedef struct {
    Millis attack_ms, release_ms;
    float bend; /* How far from its frequency a note starts, as a fraction of it. */
    Partial partials[PARTIALS];
} Instrument;

/* A pair of ratios close to 1 beats slowly, which warms the tone. */
// clang-format off
static const Instrument instruments[] = {
    [TIMBRE_MUSIC_BOX] = {  2, 220,     0,
        {{1, .70f,  900}, {2,      .12f,  450}, {3, .06f,  200}, {5.4f,  .12f,   50}}},
    [TIMBRE_CELESTA]   = {  3, 220,     0,
        {{1, .60f,  800}, {1.002f, .15f, 1000}, {2, .13f,  350}, {4,     .12f,  110}}},
    [TIMBRE_BELL]      = {  2, 300,     0,
        {{1, .50f, 1100}, {2.003f, .24f,  700}, {3, .14f,  400}, {4.17f, .12f,  200}}},
    [TIMBRE_FLUTE]     = { 35,  50,     0,
        {{1, .58f, 4000}, {1.004f, .10f, 4000}, {2, .17f, 3000}, {3,     .06f, 2000}}},
    [TIMBRE_HARP]      = {  4, 120,     0,
        {{1, .62f,  650}, {2,      .24f,  330}, {3, .10f,  180}, {4,     .04f,  100}}},
    [TIMBRE_PAD]       = {260, 150,     0,
        {{1, .52f, 6000}, {1.005f, .26f, 6000}, {2, .15f, 4000}, {2.99f, .07f, 3000}}},
    [TIMBRE_BASS]      = {  8,  70,     0,
        {{1, .56f, 1300}, {2,      .28f,  900}, {3, .11f,  500}, {4,     .05f,  300}}},
    [TIMBRE_WOOD]      = {  1,  12,     0,
        {{1, .76f,   28}, {2,      .10f,   16}, {3, .04f,   10}, {3.9f,  .10f,    8}}},
    [TIMBRE_THUD]      = {  2,  25,  .70f,
        {{1, .56f,   55}, {2,      .24f,   35}, {3, .12f,   22}, {4.6f,  .08f,   12}}},
    [TIMBRE_BUBBLE]    = {  2,  60, -.20f,
        {{1, .66f,  150}, {2,      .22f,   90}, {3, .08f,   60}, {4,     .04f,   30}}},
    [TIMBRE_REED]      = { 24,  50,     0,
        {{1, .44f, 3000}, {2,      .18f, 3000}, {3, .32f, 2400}, {5,     .13f, 1500}}},
    [TIMBRE_HORN]      = { 20,  45, -.03f,
        {{1, .50f, 2600}, {2,      .33f, 1800}, {3, .18f, 1100}, {4,     .09f,  700}}},
    [TIMBRE_SPINET]    = {  2,  70,     0,
        {{1, .58f,  800}, {2,      .36f,  600}, {3, .28f,  450}, {5,     .16f,  300}}},
    [TIMBRE_KOTO]      = {  2, 170,  .03f,
        {{1, .76f,  650}, {2,      .34f,  300}, {3, .30f,  200}, {5.02f, .18f,   80}}},
    [TIMBRE_MARIMBA]   = {  2, 110,     0,
        {{1, .72f,  260}, {2,      .06f,  120}, {3, .10f,   60}, {4,     .20f,   45}}},
    [TIMBRE_SQUEAK]    = {  6,  50, -.08f,
        {{1, .84f,  400}, {2,      .05f,  200}, {3, .14f,  150}, {4,     .02f,   60}}},
    [TIMBRE_ORGAN]     = { 10,  30,     0,
        {{1, .44f, 8000}, {2,      .32f, 8000}, {4, .18f, 8000}, {6,     .08f, 8000}}},
    [TIMBRE_FIDDLE]    = { 16,  60, -.02f,
        {{1, .52f, 3000}, {2.006f, .30f, 3000}, {3, .26f, 3000}, {4.01f, .18f, 2500}}},
    [TIMBRE_WHISTLE]   = { 70, 140, -.12f,
        {{1, .56f, 5000}, {1.009f, .15f, 5000}, {2, .05f, 3000}, {.992f, .10f, 5000}}},
    [TIMBRE_TRUMPET]   = {  7,  28, -.02f,
        {{1, .50f, 1800}, {2.003f, .36f, 1200}, {3, .24f,  700}, {4,     .13f,  400}}},
    [TIMBRE_JINGLE]    = {  1,  50,     0,
        {{1.5f, .25f, 70}, {1.93f, .30f,   60}, {2.41f, .30f, 55}, {2.74f, .25f, 45}}},
};
// clang-format on

static void tune_partials(Voice *voice)
{
    const Partial *const partials = instruments[voice->timbre].partials;
    for (int i = 0; i < PARTIALS; i++) {
        float angle =
            TAU * voice->hertz * (1 + voice->bend) * partials[i].ratio / SAMPLES_PER_SECOND;
        const float kept = expf(-1 / (partials[i].decay_ms * SAMPLES_PER_MS));
        voice->turn_x[i] = kept * cosf(angle);
        voice->turn_y[i] = kept * sinf(angle);
    }
}

static void move_gain(Voice *voice, float goal, Millis time_constant_ms)
{
    voice->gain_goal = goal;
    voice->gain_speed = 1 / (float)(time_constant_ms * SAMPLES_PER_MS);
}

static void fade_out(Voice *voice, Millis fade_ms)
{
    if (voice->gain == 0)
        voice->in_use = false;
    voice->fading_out = true;
    move_gain(voice, 0, fade_ms);
}

/* How loud a voice is. A note that is still fading in counts at the loudness that it will reach. */
static float strength(const Voice *voice)
{
    float power = 0;
    for (int i = 0; i < PARTIALS; i++)
        power += voice->x[i] * voice->x[i] + voice->y[i] * voice->y[i];
    return sqrtf(power) * (voice->gain_goal > 0 ? voice->gain_goal : voice->gain);
}

static void make_room(Synth *synth)
{
    Voice *faintest = NULL;
    int sounding = 0;
    for (Voice *voice = synth->voices; voice < synth->voices + VOICES; voice++) {
        if (!voice->in_use || voice->fading_out)
            continue;
        sounding++;
        if (!faintest || strength(voice) < strength(faintest))
            faintest = voice;
    }
    if (sounding >= MOST_SOUNDING)
        fade_out(faintest, MAKE_ROOM_MS);
}

static void start(Voice *voice, SynthNote note, int key_shift)
{
    const Instrument *const instrument = &instruments[note.timbre];
    *voice = (Voice){.in_use = true,
                     .timbre = note.timbre,
                     .hertz = 440 * expf(logf(2) * (float)(note.pitch + key_shift - A4) / OCTAVE),
                     .bend = instrument->bend,
                     .wait_ms = note.delay_ms,
                     .hold_ms = note.held_ms};
    for (int i = 0; i < PARTIALS; i++)
        if (voice->hertz * instrument->partials[i].ratio < HIGHEST_HERTZ)
            voice->x[i] = instrument->partials[i].share * (float)note.loudness_percent / 100;
    tune_partials(voice);
    move_gain(voice, 1, instrument->attack_ms);
}

void synth_play(Synth *synth, SynthNote note)
{
    make_room(synth);
    for (int i = 0; i < VOICES; i++) {
        if (!synth->voices[i].in_use) {
            start(&synth->voices[i], note, synth->key_shift);
            return;
        }
    }
    /* Every voice is busy, so the note is dropped. Cutting another note off would make a click. */
}

void synth_fade_out(Synth *synth, Millis fade_ms)
{
    for (int i = 0; i < VOICES; i++)
        if (synth->voices[i].in_use)
            fade_out(&synth->voices[i], fade_ms);
}

bool synth_is_idle(const Synth *synth)
{
    for (int i = 0; i < VOICES; i++)
        if (synth->voices[i].in_use)
            return false;
    return true;
}

static void add_wave(Voice *restrict voice, float *restrict block)
{
    for (int at = 0; at < BLOCK_SAMPLES; at++) {
        float wave = 0;
        for (int i = 0; i < PARTIALS; i++) {
            const float x = voice->x[i], y = voice->y[i];
            voice->x[i] = x * voice->turn_x[i] - y * voice->turn_y[i];
            voice->y[i] = x * voice->turn_y[i] + y * voice->turn_x[i];
            wave += y;
        }
        voice->gain += (voice->gain_goal - voice->gain) * voice->gain_speed;
        block[at] += wave * voice->gain;
    }
}

static void age(Voice *voice)
{
    voice->hold_ms -= BLOCK_MS;
    if (voice->hold_ms <= 0 && !voice->fading_out)
        move_gain(voice, 0, instruments[voice->timbre].release_ms);
    if (fabsf(voice->bend) > INAUDIBLE) {
        voice->bend *= BEND_KEPT_PER_BLOCK;
        tune_partials(voice);
    }
    /* A partial that has faded away is zeroed. It would otherwise shrink into denormal numbers,
     * which are very slow. */
    for (int i = 0; i < PARTIALS; i++)
        if (fabsf(voice->x[i]) + fabsf(voice->y[i]) < INAUDIBLE / 10)
            voice->x[i] = voice->y[i] = 0;
    voice->in_use = strength(voice) > INAUDIBLE;
}

void synth_render(Synth *synth, float block[BLOCK_SAMPLES])
{
    for (Voice *voice = synth->voices; voice < synth->voices + VOICES; voice++) {
        if (!voice->in_use)
            continue;
        if (voice->wait_ms > 0) {
            voice->wait_ms -= BLOCK_MS;
        } else {
            add_wave(voice, block);
            age(voice);
        }
    }
}
