/* The chords that the tunes use. */
#pragma once

#include "otoshimono/common.h"

/* C_E is C major over a bass of E, and Bb is B flat major. */
// clang-format off
typedef enum ONE_BYTE {
    C, C_E, C_G, C7, Dm, D, D7, Em, E, E7, Esus, F, F_A, F_C, Gm, G, G_B, G7, Am, Am_E, A7, Bb
} ChordName;
// clang-format on

enum { CHORD_NOTES = 3 };

typedef struct {
    uint8_t bass, notes[CHORD_NOTES];
} Chord;

const Chord *chord_named(ChordName name);

/* The highest note of the chord, in any octave, that is at least a third below the pitch. */
int chord_note_below(const Chord *chord, int pitch);
