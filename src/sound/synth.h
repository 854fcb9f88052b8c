/* The instruments. A Synth plays many notes at once, each the sum of a few fading sine waves. */
#pragma once

#include "otoshimono/sound.h"

/* Semitones, numbered as in MIDI: C4 is middle C, and FS4 is the F sharp above it. */
// clang-format off
typedef enum {
    C2 = 36, D2 = 38, E2 = 40, F2, FS2, G2, A2 = 45, B2 = 47,
    C3 = 48, D3 = 50, E3 = 52, F3, FS3, G3, A3 = 57, B3 = 59,
    C4 = 60, D4 = 62, E4 = 64, F4, FS4, G4, A4 = 69, B4 = 71,
    C5 = 72, D5 = 74, E5 = 76, F5, FS5, G5, A5 = 81, B5 = 83,
    C6 = 84, D6 = 86, E6 = 88, F6, FS6, G6, A6 = 93, B6 = 95,
} Pitch;
// clang-format on

enum { OCTAVE = 12 };

typedef enum {
    TIMBRE_MUSIC_BOX,
    TIMBRE_CELESTA,
    TIMBRE_BELL,
    TIMBRE_FLUTE,
    TIMBRE_HARP,
    TIMBRE_PAD,
    TIMBRE_BASS,
    TIMBRE_WOOD,
    TIMBRE_THUD,
    TIMBRE_BUBBLE
} Timbre;

typedef struct {
    Timbre timbre;
    int pitch;
    int loudness_percent;     /* Of full scale. */
    Millis delay_ms, held_ms; /* A note dies away by itself, and faster once it is let go. */
} SynthNote;

/* When too many notes are playing, the faintest fades out to make room. */
void synth_play(Synth *synth, SynthNote note);

/* Fades every note out, and forgets those that have not begun. */
void synth_fade_out(Synth *synth, Millis fade_ms);

bool synth_is_idle(const Synth *synth);

/* Adds the next block to what `block` holds. */
void synth_render(Synth *synth, float block[BLOCK_SAMPLES]);
