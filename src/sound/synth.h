/* The instruments. A Synth plays many notes at once, each the sum of a few fading sine waves. */
#pragma once

#include "otoshimono/sound.h"

/* Semitones, numbered as in MIDI: C4 is middle C, FS4 the F sharp above it, and BF4 the B flat. */
// clang-format off
typedef enum {
    C2 = 36, CS2, D2, DS2, E2, F2, FS2, G2, GS2, A2, BF2, B2,
    C3 = 48, CS3, D3, DS3, E3, F3, FS3, G3, GS3, A3, BF3, B3,
    C4 = 60, CS4, D4, DS4, E4, F4, FS4, G4, GS4, A4, BF4, B4,
    C5 = 72, CS5, D5, DS5, E5, F5, FS5, G5, GS5, A5, BF5, B5,
    C6 = 84, CS6, D6, DS6, E6, F6, FS6, G6, GS6, A6, BF6, B6,
} Pitch;
// clang-format on

enum { OCTAVE = 12 };

typedef enum ONE_BYTE {
    TIMBRE_MUSIC_BOX,
    TIMBRE_CELESTA,
    TIMBRE_BELL,
    TIMBRE_FLUTE,
    TIMBRE_HARP,
    TIMBRE_PAD,
    TIMBRE_BASS,
    TIMBRE_WOOD,
    TIMBRE_THUD,
    TIMBRE_BUBBLE,
    TIMBRE_REED,
    TIMBRE_HORN,
    TIMBRE_SPINET,
    TIMBRE_KOTO,
    TIMBRE_MARIMBA,
    TIMBRE_SQUEAK,
    TIMBRE_ORGAN,
    TIMBRE_FIDDLE,
    TIMBRE_WHISTLE,
    TIMBRE_TRUMPET,
    TIMBRE_JINGLE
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
