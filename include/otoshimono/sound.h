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
    SOUND_SPECIAL,  /* A spin or an all clear. */
    SOUND_LEVEL_UP, /* Also the hour bell. */
    SOUND_WARNING,
    SOUND_COUNTDOWN, /* Level 0 is "go", and any other is a tick. */
    SOUND_MENU,
    SOUND_GAME_OVER,
    SOUND_WIN,
    SOUND_CHEER,   /* Goes with a pop or a clear. The level is its feat, from 2 to 10. */
    SOUND_THROW,   /* An attack leaves. */
    SOUND_CLASH,   /* An attack cancels another. */
    SOUND_CHARGE,  /* A Surge grows. The level is its back-to-back count, from 4; each is higher. */
    SOUND_SURGE,   /* It is released. */
    SOUND_DANGER,  /* One heartbeat. */
    SOUND_FANFARE, /* A new best. */
    /* A line of dialogue appears. The level is the speaker, from 0 to 9, in the order of the tunes
     * from TUNE_AKARI to TUNE_WIND. */
    SOUND_SPEAK,
    SOUND_STAR, /* The level is the star's number, from 1 to 3; each is higher. */
    SOUND_HOUSE_LIT,
    SOUND_LAMP, /* The level is the lamps of Fever's gauge that are lit, from 1; each is higher. */
    SOUND_FEVER_BEGINS,
    SOUND_FEVER_ENDS,
    SOUND_SEED_DROPS,
    SOUND_SEED_WHOLE, /* A seed chain has gone off to its last step. */
    SOUND_TIME_WON,
    SOUND_LAST_SECONDS, /* The level is the seconds that are left. At 0 the clock rings. */
    SOUND_COUNT
} Sound;

typedef enum {
    TUNE_NONE,
    TUNE_SILENT_NIGHT,
    TUNE_DECK_THE_HALLS,
    TUNE_AKARI, /* Also the map. */
    TUNE_SANTA,
    TUNE_MOUSE,
    TUNE_BEAR,
    TUNE_OWL,
    TUNE_SNOWMAN,
    TUNE_PENGUIN,
    TUNE_SQUIRREL,
    TUNE_FOX,
    TUNE_WIND,
    TUNE_SUNRISE, /* The ending. */
    TUNE_FEVER,
    TUNE_COUNT
} Tune;

/* From 0 to 100. Mute is both at 0. */
typedef struct {
    int music_percent, effects_percent;
} Volumes;

enum { SAMPLES_PER_SECOND = 48000, SAMPLES_PER_MS = SAMPLES_PER_SECOND / 1000 };

/* The types from here to Mixer are private to src/sound. They are shown so that a Mixer needs no
 * heap. Samples are made a block at a time, and notes start and stop only between blocks. */
enum {
    BLOCK_MS = 2,
    BLOCK_SAMPLES = BLOCK_MS * SAMPLES_PER_MS,
    PARTIALS = 4,
    VOICES = 48,
    ECHO_SAMPLES = 1 << 14
};

/* A note that is playing. Each partial (one sine wave of the note) is a point (x, y) that rotates
 * and shrinks a little with every sample, so that its y traces a fading sine wave. */
typedef struct {
    float x[PARTIALS], y[PARTIALS], turn_x[PARTIALS], turn_y[PARTIALS];
    float hertz, bend;
    float gain, gain_goal, gain_speed;
    Millis wait_ms, hold_ms;
    uint8_t timbre;
    bool in_use, fading_out;
} Voice;

typedef struct {
    Voice voices[VOICES];
    int key_shift; /* Semitones that are added to each new note. */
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
} TunePosition;

typedef struct {
    Volumes volumes;
    bool paused;
    TunePosition place;
    TunePosition before_fever;
    Synth music, effects;
    Echo echo;
    float music_gain, effects_gain;
    float ahead[BLOCK_SAMPLES], ahead_peak, limiter_cut;
    int16_t ready[BLOCK_SAMPLES];
    int ready_count;
} Mixer;

/* Does nothing while paused, or while effects are at 0. A level out of range is clamped. */
void mixer_play(Mixer *mixer, Sound sound, int level);

/* Setting the tune that is playing changes nothing. Another tune starts from its beginning while
 * the old one fades. Tunes loop. One that TUNE_FEVER has cut into goes on from that bar, if it is
 * the next to be set. */
void mixer_set_tune(Mixer *mixer, Tune tune);

/* While the music's volume is 0 the tune waits, and it later resumes where it was. */
void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/* A pause is silent within 30 ms. It drops the effects and keeps the tune's place. */
void mixer_set_paused(Mixer *mixer, bool paused);

/* Call this when the audio device is lost. It drops the effects, and the tune will fade in
 * again. */
void mixer_interrupt(Mixer *mixer);

/* True when the output will be silent until the mixer is given something new to play. */
bool mixer_is_idle(const Mixer *mixer);

void mixer_render(Mixer *mixer, int16_t *samples, int count);
