/* How a tune is written: a melody, its chords, and the way in which each verse is played. */
#pragma once

#include "chords.h"
#include "synth.h"

enum { VERSES = 4, REST = 0 };

typedef struct {
    uint8_t pitch, ticks;
} MelodyNote;

/* A rhythm has one character for each tick, and repeats. A '.' starts no note, so "d.w." is a drum
 * on ticks 0, 4, 8... and a wood block on ticks 2, 6, 10... */
typedef const char *Rhythm;

typedef struct {
    Timbre lead;
    uint8_t lead_octaves; /* Above the melody as it is written. */
    bool second_voice;    /* A note of the chord under each long note of the melody. */
    bool pad;             /* The chords, held softly. */
    uint8_t followers;    /* More voices for the melody as it is written, in the figure's timbre. */
    Timbre figure_timbre;
    uint8_t figure_octaves;
    /* '1' to '3' are the chord's notes from the lowest, and '4' to '6' the same an octave higher.
     * '#' is the whole chord, played short. */
    Rhythm figure;
    /* 'd' is a drum, 'w' a wood block, 'j' a jingle and 'J' a shake of all the sleigh bells. */
    Rhythm drums;
} Verse;

typedef struct {
    Millis tick_ms;
    Millis hurry_ms; /* How much shorter a tick is in each verse than in the one before. */
    int key_shift;   /* Semitones from the written key to the one that is played. */
    int ticks_per_bar;
    int second_chord_tick;
    int follow_ticks; /* From one voice of a round to the next. At 0 they play together. */
    int melody_count, bar_count;
    const MelodyNote *melody;
    const ChordName (*bars)[2];
    /* 'B' is the chord's bass, and 'b' a nearby note of the chord. Each is held through the dots
     * after it, and '-' is silence. */
    Rhythm bass;
    Verse verses[VERSES];
} Song;

/* For a Song's initialiser: its two tables and their lengths. */
#define SONG_TABLES(melody_table, bar_table)                                               \
    .melody = (melody_table), .melody_count = COUNT_OF(melody_table), .bars = (bar_table), \
    .bar_count = COUNT_OF(bar_table)
