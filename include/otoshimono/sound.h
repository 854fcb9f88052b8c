/* sound: every sound of the game, synthesised as 16-bit mono samples. Tell a Mixer what to play,
 * and take samples from it with mixer_render, in pieces of any size. No change makes a click, and
 * no mix clips. A zeroed Mixer is ready for use, with both volumes at 0. */
#pragma once

#include "otoshimono/common.h"

typedef enum {
    SOUND_MOVE,
    SOUND_TURN,
    SOUND_LAND,
    SOUND_HARD_DROP,
    SOUND_HOLD,
    SOUND_POP,      /* The level is the chain's step, from 1; each is a note higher. */
    SOUND_CLEAR,    /* The level is the number of lines, from 1 to 4. */
    SOUND_SPECIAL,  /* A T-spin or an all clear. */
    SOUND_LEVEL_UP, /* Also the hour bell. */
    SOUND_WARNING,
    SOUND_COUNTDOWN, /* Level 0 is "go", and any other is a tick. */
    SOUND_MENU,
    SOUND_GAME_OVER,
    SOUND_WIN,
    SOUND_COUNT
} Sound;

typedef enum { TUNE_NONE, TUNE_SILENT_NIGHT, TUNE_DECK_THE_HALLS } Tune;

/* From 0 to 100. Mute is both at 0. */
typedef struct {
    int music_percent, effects_percent;
} Volumes;

enum { SAMPLES_PER_SECOND = 48000, SAMPLES_PER_MS = SAMPLES_PER_SECOND / 1000 };

/* The types from here to Mixer are private to src/sound. They are shown so that a Mixer needs no
 * heap. Samples are made a block at a time, and every decision falls between two blocks. */
enum {
    BLOCK_MS = 2,
    BLOCK_SAMPLES = BLOCK_MS * SAMPLES_PER_MS,
    PARTIALS = 4,
    VOICES = 48,
    ECHO_SAMPLES = 1 << 14
};

/* A note that sounds. Each partial is a point that spirals inwards, whose height is the wave. */
typedef struct {
    float x[PARTIALS], y[PARTIALS], turn_x[PARTIALS], turn_y[PARTIALS];
    float hertz, bend;
    float gain, gain_goal, gain_speed;
    Millis wait_ms, hold_ms;
    uint8_t timbre;
    bool in_use, hushed;
} Voice;

typedef struct {
    Voice voices[VOICES];
} Synth;

typedef struct {
    float past[ECHO_SAMPLES], muffled;
    unsigned position;
    Millis ring_ms;
} Echo;

typedef struct {
    Tune tune;
    int verse, tick;
    Millis wait_ms;
} TunePlace;

typedef struct {
    Volumes volumes;
    bool paused;
    TunePlace place;
    Synth music, effects;
    Echo echo;
    float music_gain, effects_gain;
    float ahead[BLOCK_SAMPLES], ahead_peak, limiter_cut;
    int16_t ready[BLOCK_SAMPLES];
    int ready_count;
} Mixer;

/* Does nothing while paused, or while effects are at 0. A level out of range is clamped. */
void mixer_play(Mixer *mixer, Sound sound, int level);

/* The same tune goes on. Another starts from its top as the old one fades. Tunes loop. */
void mixer_set_tune(Mixer *mixer, Tune tune);

/* While the music is at 0, the tune keeps its place. */
void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/* A pause is silent within 30 ms. It drops the effects and keeps the tune's place. */
void mixer_set_paused(Mixer *mixer, bool paused);

/* For when the samples have nowhere to go: drops the effects, and lets the tune fade in again. */
void mixer_interrupt(Mixer *mixer);

/* True when there will be only zeros until the mixer is next told something. */
bool mixer_is_idle(const Mixer *mixer);

void mixer_render(Mixer *mixer, int16_t *samples, int count);
