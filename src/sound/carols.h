/* The carols, written as a melody, its chords, and the way in which each verse is played. */
#pragma once

#include "synth.h"

enum { CHORD_NOTES = 3, VERSES = 4 };

typedef struct {
    uint8_t pitch, ticks;
} MelodyNote;

typedef struct {
    uint8_t bass, notes[CHORD_NOTES];
} Chord;

typedef struct {
    Timbre lead;
    int lead_octaves;  /* Above the melody as it is written. */
    bool second_voice; /* A note of the chord under each long note of the melody. */
    bool pad;          /* The chords, held softly. */
    Timbre figure_timbre;
    int figure_octaves;
    /* A bar of accompaniment, a character to a tick: '1' to '3' are the chord's notes from the
     * lowest, and '.' is nothing. The bass plays at the start of each chord. */
    const char *figure;
} Verse;

typedef struct {
    Millis tick_ms;
    int ticks_per_bar;
    const MelodyNote *melody;
    int melody_count;
    const Chord *const (*bars)[2]; /* A chord for each half of each bar. */
    int bar_count;
    Verse verses[VERSES];
} Carol;

/* NULL for TUNE_NONE. */
const Carol *carol_of(Tune tune);
