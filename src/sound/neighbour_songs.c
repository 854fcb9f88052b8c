/* The tunes of those whom Akari meets on her way. All were composed for this game. */
#include "songs.h"

// clang-format off
/* The mouse darts and freezes, always a quaver too soon. Seven-eight time, written in C major and
 * played in D; a tick is a quaver. */
static const MelodyNote mouse_melody[] = {
    {G4, 1}, {FS4, 1}, {G4, 1}, {C5, 1}, {E5, 1}, {REST, 2},
    {E5, 1}, {DS5, 1}, {E5, 1}, {G5, 1}, {C5, 1}, {REST, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {C5, 1}, {D5, 1},
    {E5, 1}, {REST, 1}, {C5, 1}, {REST, 1}, {G4, 1}, {REST, 2},
    {A4, 1}, {GS4, 1}, {A4, 1}, {C5, 1}, {F5, 1}, {REST, 2},
    {G4, 1}, {FS4, 1}, {G4, 1}, {C5, 1}, {E5, 1}, {REST, 2},
    {D5, 1}, {C5, 1}, {A4, 1}, {G4, 1}, {FS4, 1}, {G4, 1}, {A4, 1},
    {B4, 1}, {REST, 1}, {D5, 1}, {REST, 1}, {G4, 1}, {REST, 2},

    {G4, 1}, {FS4, 1}, {G4, 1}, {C5, 1}, {E5, 1}, {REST, 2},
    {E5, 1}, {DS5, 1}, {E5, 1}, {G5, 1}, {C5, 1}, {REST, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {C5, 1}, {D5, 1},
    {E5, 1}, {REST, 1}, {C5, 1}, {REST, 1}, {G4, 1}, {REST, 2},
    {A4, 1}, {GS4, 1}, {A4, 1}, {C5, 1}, {F5, 1}, {REST, 2},
    {E5, 1}, {F5, 1}, {G5, 1}, {E5, 1}, {C5, 1}, {REST, 2},
    {D5, 1}, {E5, 1}, {F5, 1}, {D5, 1}, {B4, 1}, {A4, 1}, {B4, 1},
    {C5, 1}, {REST, 1}, {G5, 1}, {REST, 1}, {C5, 1}, {REST, 2},

    {E5, 1}, {REST, 1}, {E5, 1}, {REST, 1}, {E5, 1}, {F5, 1}, {E5, 1},
    {C5, 1}, {REST, 1}, {A4, 1}, {REST, 4},
    {D5, 1}, {REST, 1}, {D5, 1}, {REST, 1}, {D5, 1}, {E5, 1}, {D5, 1},
    {B4, 1}, {REST, 1}, {GS4, 1}, {REST, 4},
    {A4, 1}, {B4, 1}, {C5, 1}, {D5, 1}, {E5, 1}, {REST, 1}, {C5, 1},
    {D5, 1}, {E5, 1}, {F5, 1}, {G5, 1}, {A5, 1}, {REST, 1}, {F5, 1},
    {G5, 1}, {FS5, 1}, {G5, 1}, {D5, 1}, {B4, 1}, {C5, 1}, {CS5, 1},
    {D5, 1}, {REST, 1}, {B4, 1}, {REST, 1}, {G4, 1}, {REST, 2},

    {G4, 1}, {FS4, 1}, {G4, 1}, {C5, 1}, {E5, 1}, {REST, 2},
    {E5, 1}, {DS5, 1}, {E5, 1}, {G5, 1}, {C5, 1}, {REST, 2},
    {F5, 1}, {E5, 1}, {F5, 1}, {A5, 1}, {C5, 1}, {REST, 2},
    {D5, 1}, {CS5, 1}, {D5, 1}, {F5, 1}, {A4, 1}, {REST, 2},
    {G4, 1}, {A4, 1}, {C5, 1}, {D5, 1}, {E5, 1}, {F5, 1}, {FS5, 1},
    {G5, 1}, {F5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {A4, 1}, {B4, 1},
    {C5, 1}, {REST, 1}, {G5, 1}, {REST, 1}, {C5, 1}, {REST, 2},   {REST, 7},
};

static const ChordName mouse_bars[][2] = {
    {C, C},   {C, C},   {Dm, G7}, {C, C},   {F, F},     {C, C},     {D7, D7}, {G, G},
    {C, C},   {C, C},   {Dm, G7}, {C, C},   {F, F},     {C_G, C_G}, {G7, G7}, {C, C},
    {Am, Am}, {Am, Am}, {E7, E7}, {E7, E7}, {Am, Am},   {Dm, Dm},   {G, G},   {G7, G7},
    {C, C},   {C, C},   {F, F},   {Dm, Dm}, {C_G, C_G}, {G7, G7},   {C, C},   {G7, G7},
};

const Song mouse_song = {
    SONG_TABLES(mouse_melody, mouse_bars), .key_shift = 2,
    .tick_ms = 126, .ticks_per_bar = 7, .second_chord_tick = 4, .bass = "B.--B.-",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_SQUEAK,    1, false, false, 0, TIMBRE_HARP,      1, "..2..32", "."},
        {TIMBRE_SQUEAK,    1, false, true,  0, TIMBRE_HARP,      1, "1.2.3.2", "..w..ww"},
        {TIMBRE_MUSIC_BOX, 1, false, false, 0, TIMBRE_MARIMBA,   1, "..#..#.", "."},
        {TIMBRE_SQUEAK,    1, false, false, 1, TIMBRE_MARIMBA,   0, "1323132", "w.w.w.."},
    },
};

/* The bear yawns, nods, and ends with two snores. A lullaby in F major and six-eight time; a tick
 * is a quaver. */
static const MelodyNote bear_melody[] = {
    {C3, 2}, {F3, 1}, {A3, 3},            {D4, 4}, {C4, 1}, {BF3, 1},
    {A3, 2}, {G3, 1}, {F3, 3},            {G3, 3}, {C3, 2}, {REST, 1},
    {C3, 2}, {F3, 1}, {A3, 3},            {D4, 3}, {BF3, 2}, {G3, 1},
    {A3, 2}, {F3, 1}, {G3, 2}, {E3, 1},   {F3, 5}, {REST, 1},

    {A3, 2}, {A3, 1}, {F3, 2}, {D3, 1},   {E3, 5}, {REST, 1},
    {F3, 2}, {F3, 1}, {D3, 2}, {F3, 1},   {C3, 5}, {REST, 1},
    {D3, 2}, {G3, 1}, {BF3, 3},           {C4, 3}, {A3, 2}, {F3, 1},
    {G3, 2}, {A3, 1}, {BF3, 2}, {E3, 1},  {F3, 6},

    {D3, 3}, {REST, 3},                   {C3, 3}, {REST, 3},
};

static const ChordName bear_bars[][2] = {
    {F, F},   {Bb, Bb}, {F, F},   {C, C}, {F, F},   {Bb, Gm}, {F_C, C7}, {F, F},
    {Dm, Dm}, {Am, Am}, {Bb, Bb}, {F, F}, {Gm, Gm}, {F, Dm},  {Gm, C7},  {F, F},
    {Bb, Bb}, {C, C7},
};

const Song bear_song = {
    SONG_TABLES(bear_melody, bear_bars),
    .tick_ms = 400, .ticks_per_bar = 6, .second_chord_tick = 3, .bass = "B..",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_REED,      0, false, false, 0, TIMBRE_MUSIC_BOX, 1, "..2..3", "."},
        {TIMBRE_REED,      0, false, false, 0, TIMBRE_CELESTA,   1, ".12.32", "."},
        {TIMBRE_HARP,      1, false, true,  0, TIMBRE_MUSIC_BOX, 1, "....3.", "."},
        {TIMBRE_REED,      0, false, true,  0, TIMBRE_HARP,      1, "123.2.", "."},
    },
};

/* The owl bows, and hoots at the end of a phrase. A minuet in three-four time, written in F major
 * and played in E flat; a tick is a quaver. */
static const MelodyNote owl_melody[] = {
    {F5, 2}, {C5, 2}, {C5, 2},   {A4, 1}, {BF4, 1}, {C5, 2}, {BF4, 2},
    {A4, 2}, {F5, 1}, {E5, 1}, {F5, 2},   {E5, 2}, {C5, 2}, {REST, 2},
    {D5, 2}, {BF4, 2}, {BF4, 2},   {C5, 1}, {BF4, 1}, {A4, 2}, {F5, 2},
    {BF4, 1}, {A4, 1}, {G4, 1}, {A4, 1}, {BF4, 1}, {D5, 1},   {C5, 2}, {G4, 2}, {REST, 2},

    {D5, 2}, {A4, 2}, {A4, 2},   {B4, 1}, {C5, 1}, {D5, 2}, {F5, 2},
    {E5, 2}, {G5, 1}, {F5, 1}, {E5, 2},   {E5, 2}, {C5, 2}, {REST, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {E5, 1}, {F5, 1}, {A5, 1},
    {G5, 2}, {E5, 1}, {C5, 1}, {D5, 1}, {B4, 1},
    {C5, 2}, {G4, 1}, {E4, 1}, {G4, 1}, {C5, 1},   {G5, 2}, {E5, 2}, {REST, 2},

    {F5, 2}, {C5, 2}, {C5, 2},   {A4, 1}, {BF4, 1}, {C5, 2}, {BF4, 2},
    {A4, 2}, {F5, 1}, {E5, 1}, {F5, 2},   {E5, 2}, {C5, 2}, {REST, 2},
    {D5, 1}, {E5, 1}, {F5, 1}, {D5, 1}, {BF4, 1}, {D5, 1},   {C5, 2}, {A4, 2}, {BF4, 1}, {D5, 1},
    {C5, 1}, {BF4, 1}, {A4, 2}, {G4, 2},   {F4, 4}, {REST, 2},
};

static const ChordName owl_bars[][2] = {
    {F, F},   {F, C7},  {F, F}, {C, C},   {Bb, Bb}, {F_A, F_A}, {Gm, Gm},  {C, C},
    {Dm, Dm}, {G7, G7}, {C, C}, {Am, Am}, {Dm, Dm}, {C_G, G7},  {C, C},    {C7, C7},
    {F, F},   {F, C7},  {F, F}, {C, C},   {Bb, Bb}, {F_A, Gm},  {F_C, C7}, {F, F},
};

const Song owl_song = {
    SONG_TABLES(owl_melody, owl_bars), .key_shift = -2,
    .tick_ms = 262, .ticks_per_bar = 6, .second_chord_tick = 4, .bass = "B..-B.",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_SPINET,    0, false, false, 0, TIMBRE_HARP,      0, "..#.#.", "."},
        {TIMBRE_SPINET,    0, false, false, 0, TIMBRE_HARP,      0, "132323", "."},
        {TIMBRE_FLUTE,     0, true,  false, 0, TIMBRE_SPINET,    0, "1.2.3.", "."},
        {TIMBRE_SPINET,    0, true,  true,  0, TIMBRE_HARP,      0, ".12321", "."},
    },
};

/* The snowman plods on the beat and is never hurried. A march in four-four time, written in C major
 * and played in B flat; a tick is a semiquaver. */
static const MelodyNote snowman_melody[] = {
    {C4, 4}, {C4, 4}, {C4, 3}, {D4, 1}, {E4, 4},   {C4, 4}, {G3, 4}, {G3, 6}, {REST, 2},
    {D4, 4}, {D4, 4}, {D4, 3}, {E4, 1}, {F4, 4},   {E4, 4}, {C4, 4}, {C4, 6}, {REST, 2},
    {E4, 4}, {E4, 4}, {E4, 3}, {F4, 1}, {G4, 4},   {A4, 4}, {F4, 4}, {D4, 4}, {F4, 4},
    {E4, 4}, {C4, 3}, {E4, 1}, {D4, 4}, {G3, 4},   {C4, 4}, {G3, 4}, {C4, 4}, {REST, 4},

    {A4, 8}, {F4, 6}, {A4, 2},                     {G4, 8}, {E4, 6}, {REST, 2},
    {F4, 4}, {F4, 3}, {E4, 1}, {D4, 4}, {G4, 4},   {E4, 3}, {F4, 1}, {G4, 4}, {C4, 6}, {REST, 2},
    {A4, 8}, {C5, 6}, {A4, 2},                     {G4, 8}, {E4, 6}, {C4, 2},
    {D4, 4}, {D4, 4}, {FS4, 3}, {G4, 1}, {A4, 4},  {G4, 4}, {D4, 4}, {G3, 4}, {REST, 4},
};

static const ChordName snowman_bars[][2] = {
    {C, C}, {C, G}, {G7, G7}, {C, C}, {C, C7}, {F, Dm}, {C_G, G7}, {C, C},
    {F, F}, {C, C}, {Dm, G7}, {C, C}, {F, F},  {C, Am}, {D7, D7},  {G, G7},
};

const Song snowman_song = {
    SONG_TABLES(snowman_melody, snowman_bars), .key_shift = -2,
    .tick_ms = 158, .ticks_per_bar = 16, .second_chord_tick = 8, .bass = "B.--b.--",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_ORGAN,     0, false, false, 0, TIMBRE_MARIMBA,   1, "....#...", "d...w...d...w.ww"},
        {TIMBRE_ORGAN,     0, false, false, 0, TIMBRE_HARP,      1, "..#.",     "d......."},
        {TIMBRE_BELL,      1, true,  false, 0, TIMBRE_HORN,      0, "#...",     "w..ww.w."},
        {TIMBRE_ORGAN,     1, false, false, 1, TIMBRE_HORN,      0, "....#..#", "d...d...d.wwd.w."},
    },
};

/* The penguin skates, leaps and spins, and is faster in every verse. A galop in two-four time,
 * written in G major and played in A; a tick is a semiquaver. */
static const MelodyNote penguin_melody[] = {
    {D4, 2}, {G4, 1}, {G4, 1}, {G4, 2}, {B4, 2},   {D5, 2}, {B4, 1}, {B4, 1}, {B4, 2}, {G4, 2},
    {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {C5, 2}, {E5, 2},   {D5, 4}, {B4, 2}, {REST, 2},
    {C5, 2}, {A4, 1}, {A4, 1}, {A4, 2}, {FS4, 2},   {B4, 2}, {G4, 1}, {G4, 1}, {G4, 2}, {D4, 2},
    {E4, 1}, {FS4, 1}, {G4, 1}, {A4, 1}, {CS5, 2}, {E5, 2},   {D5, 2}, {A4, 2}, {D4, 2}, {REST, 2},

    {D4, 2}, {G4, 1}, {G4, 1}, {G4, 2}, {B4, 2},   {D5, 2}, {B4, 1}, {B4, 1}, {B4, 2}, {G4, 2},
    {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {C5, 2}, {E5, 2},   {D5, 4}, {GS4, 2}, {B4, 2},
    {C5, 2}, {E5, 1}, {E5, 1}, {E5, 2}, {C5, 2},   {B4, 2}, {D5, 1}, {D5, 1}, {D5, 2}, {G5, 2},
    {FS5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {A4, 1}, {G4, 1}, {FS4, 1}, {A4, 1},
    {G4, 2}, {G5, 2}, {G4, 2}, {REST, 2},

    {E5, 2}, {G5, 6},   {G5, 1}, {F5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {A4, 1}, {G4, 1},
    {B4, 2}, {F5, 6},   {F5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {A4, 1}, {G4, 1}, {F4, 1},
    {E4, 2}, {G4, 1}, {G4, 1}, {G4, 2}, {C5, 2},   {A4, 2}, {C5, 1}, {C5, 1}, {C5, 2}, {F5, 2},
    {E5, 2}, {C5, 2}, {D5, 2}, {FS5, 2},   {G5, 2}, {D5, 2}, {B4, 2}, {REST, 2},

    {E5, 2}, {G5, 6},   {G5, 1}, {F5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {A4, 1}, {G4, 1},
    {C5, 2}, {A5, 6},   {A5, 1}, {G5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {A4, 1}, {G4, 1},
    {FS4, 2}, {A4, 1}, {A4, 1}, {A4, 2}, {D5, 2},   {G4, 2}, {B4, 1}, {B4, 1}, {CS5, 2}, {E5, 2},
    {D5, 2}, {D5, 1}, {D5, 1}, {D5, 2}, {D5, 2},
    {D5, 1}, {C5, 1}, {A4, 1}, {FS4, 1}, {D4, 2}, {REST, 2},

    {D4, 2}, {G4, 1}, {G4, 1}, {G4, 2}, {B4, 2},   {D5, 2}, {B4, 1}, {B4, 1}, {B4, 2}, {G4, 2},
    {E5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {C5, 2}, {E5, 2},   {D5, 4}, {GS4, 2}, {B4, 2},
    {C5, 2}, {E5, 1}, {E5, 1}, {E5, 2}, {C5, 2},   {B4, 2}, {D5, 1}, {D5, 1}, {D5, 2}, {G5, 2},
    {FS5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {A4, 1}, {G4, 1}, {FS4, 1}, {A4, 1},
    {G4, 2}, {G5, 2}, {G4, 2}, {REST, 2},
};

static const ChordName penguin_bars[][2] = {
    {G, G}, {G, G}, {C, C},   {G, G},   {D7, D7}, {G, G},   {A7, A7},  {D, D},
    {G, G}, {G, G}, {C, C},   {E7, E7}, {Am, Am}, {G, G},   {D7, D7},  {G, G},
    {C, C}, {C, C}, {G7, G7}, {G7, G7}, {C, C},   {F, F},   {C_G, D7}, {G, G},
    {C, C}, {C, C}, {Am, Am}, {Am, Am}, {D, D},   {Em, A7}, {D, D},    {D7, D7},
    {G, G}, {G, G}, {C, C},   {E7, E7}, {Am, Am}, {G, G},   {D7, D7},  {G, G},
};

const Song penguin_song = {
    SONG_TABLES(penguin_melody, penguin_bars), .key_shift = 2,
    .tick_ms = 106, .ticks_per_bar = 8, .second_chord_tick = 4, .bass = "B.--b.--", .hurry_ms = 6,
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_FIDDLE,    0, false, false, 0, TIMBRE_HARP,      0, "..#.",     "."},
        {TIMBRE_FIDDLE,    0, false, false, 0, TIMBRE_SPINET,    0, "..#.",     "w.ww"},
        {TIMBRE_FLUTE,     1, false, false, 0, TIMBRE_MARIMBA,   0, "1.3.2.3.", "d..."},
        {TIMBRE_FIDDLE,    0, true,  false, 0, TIMBRE_MARIMBA,   1, "..#.",     "d.wwd.J."},
    },
};

/* The squirrel hoards. Six phrases share one line of chords, so they pile up as a round, with a new
 * voice every four bars. Nine-eight time, written in C major and played in D flat; a tick is a
 * quaver. */
static const MelodyNote squirrel_melody[] = {
    {C4, 2}, {C4, 1}, {E4, 2}, {E4, 1}, {G4, 1}, {A4, 1}, {G4, 1},
    {D4, 2}, {D4, 1}, {F4, 2}, {F4, 1}, {A4, 1}, {B4, 1}, {A4, 1},
    {F4, 1}, {A4, 1}, {C5, 1}, {A4, 2}, {F4, 1}, {G4, 1}, {A4, 1}, {B4, 1},
    {C5, 3}, {G4, 3}, {C4, 2}, {REST, 1},
    {E5, 3}, {C5, 2}, {G4, 1}, {E5, 3},   {F5, 3}, {D5, 2}, {A4, 1}, {F5, 3},
    {A5, 3}, {F5, 2}, {C5, 1}, {D5, 3},
    {E5, 2}, {D5, 1}, {C5, 1}, {D5, 1}, {E5, 1}, {G5, 2}, {REST, 1},

    {G4, 1}, {C5, 1}, {E5, 1}, {G5, 1}, {E5, 1}, {C5, 1}, {C5, 2}, {REST, 1},
    {A4, 1}, {D5, 1}, {F5, 1}, {A5, 1}, {F5, 1}, {D5, 1}, {D5, 2}, {REST, 1},
    {C5, 2}, {A4, 1}, {C5, 2}, {A4, 1}, {B4, 2}, {G4, 1},
    {G4, 2}, {G4, 1}, {E4, 2}, {G4, 1}, {E4, 3},
    {REST, 1}, {G4, 1}, {G4, 1}, {REST, 1}, {G4, 1}, {E4, 1}, {E4, 3},
    {REST, 1}, {A4, 1}, {A4, 1}, {REST, 1}, {A4, 1}, {F4, 1}, {F4, 3},
    {REST, 1}, {F4, 1}, {F4, 1}, {REST, 1}, {C5, 1}, {A4, 1}, {G4, 2}, {D5, 1},
    {C5, 1}, {G4, 1}, {E4, 1}, {G4, 1}, {C5, 1}, {E5, 1}, {C5, 2}, {REST, 1},

    {G5, 3}, {E5, 3}, {G5, 3},   {F5, 6}, {A5, 3},
    {A5, 2}, {G5, 1}, {F5, 3}, {G5, 3},   {E5, 6}, {REST, 3},
    {C5, 1}, {G4, 1}, {C5, 1}, {E5, 2}, {C5, 1}, {G4, 3},
    {D5, 1}, {A4, 1}, {D5, 1}, {F5, 2}, {D5, 1}, {A4, 3},
    {F5, 1}, {C5, 1}, {F5, 1}, {A5, 2}, {F5, 1}, {D5, 2}, {B4, 1},   {C5, 3}, {C5, 3}, {REST, 3},
};

static const ChordName squirrel_bars[][2] = {
    {C, C}, {Dm, Dm}, {F, G}, {C, C}, {C, C}, {Dm, Dm}, {F, G}, {C, C},
    {C, C}, {Dm, Dm}, {F, G}, {C, C}, {C, C}, {Dm, Dm}, {F, G}, {C, C},
    {C, C}, {Dm, Dm}, {F, G}, {C, C}, {C, C}, {Dm, Dm}, {F, G}, {C, C},
};

const Song squirrel_song = {
    SONG_TABLES(squirrel_melody, squirrel_bars), .key_shift = 1,
    .tick_ms = 148, .ticks_per_bar = 9, .second_chord_tick = 6, .bass = "B.-b.-B.-",
    .follow_ticks = 4 * 9,
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_MARIMBA,   0, false, false, 1, TIMBRE_HARP,      0, "...2..3..", "..w..w.ww"},
        {TIMBRE_MARIMBA,   0, false, false, 2, TIMBRE_SPINET,    0, ".",         "w.."},
        {TIMBRE_FLUTE,     0, false, false, 1, TIMBRE_MUSIC_BOX, 0, ".12.23.32", "."},
        {TIMBRE_MARIMBA,   1, false, false, 2, TIMBRE_HARP,      0, ".",         "d.wj.wj.w"},
    },
};

/* The fox sidles, with a beat too many in each bar. Melody and chords keep to the miyako-bushi
 * scale: E, F, A, B and C. Five-four time; a tick is a quaver. */
static const MelodyNote fox_melody[] = {
    {E4, 3}, {F4, 1}, {A4, 2}, {B4, 2}, {REST, 2},
    {C5, 1}, {B4, 1}, {A4, 1}, {F4, 3}, {E4, 2}, {REST, 2},
    {A4, 3}, {B4, 1}, {C5, 2}, {E5, 2}, {REST, 1}, {F5, 1},   {E5, 1}, {C5, 1}, {B4, 4}, {REST, 4},
    {E4, 3}, {F4, 1}, {A4, 2}, {B4, 2}, {REST, 2},
    {C5, 1}, {E5, 1}, {F5, 1}, {A5, 3}, {F5, 2}, {E5, 1}, {C5, 1},
    {B4, 2}, {C5, 1}, {B4, 2}, {A4, 1}, {F4, 2}, {A4, 1}, {F4, 1},   {E4, 6}, {REST, 4},

    {E5, 2}, {REST, 1}, {E5, 2}, {REST, 1}, {C5, 1}, {E5, 1}, {F5, 1}, {E5, 1},
    {A5, 3}, {F5, 3}, {C5, 2}, {REST, 2},
    {B4, 2}, {REST, 1}, {B4, 2}, {REST, 1}, {A4, 1}, {B4, 1}, {C5, 1}, {B4, 1},
    {E5, 3}, {C5, 3}, {A4, 2}, {REST, 2},
    {F4, 1}, {A4, 1}, {B4, 1}, {C5, 3}, {F5, 2}, {E5, 2},
    {E5, 1}, {C5, 1}, {B4, 1}, {A4, 3}, {B4, 2}, {REST, 2},
    {A4, 2}, {B4, 1}, {A4, 1}, {F4, 2}, {REST, 2}, {F4, 2},
    {E4, 2}, {REST, 1}, {B3, 2}, {REST, 1}, {E4, 2}, {REST, 2},
};

static const ChordName fox_bars[][2] = {
    {Esus, Esus}, {F, Esus},  {Am, Am},     {Esus, Esus},
    {Esus, Esus}, {F, F},     {Esus, F},    {Esus, Esus},
    {Am, Am},     {F, F},     {Esus, Esus}, {Am, Am},
    {F, F},       {Am, Esus}, {F, F},       {Esus, Esus},
};

const Song fox_song = {
    SONG_TABLES(fox_melody, fox_bars),
    .tick_ms = 226, .ticks_per_bar = 10, .second_chord_tick = 6, .bass = "B..b.-B.--",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_KOTO,      0, false, false, 0, TIMBRE_HARP,      0, "..1..3..2.", "........w."},
        {TIMBRE_KOTO,      0, false, false, 0, TIMBRE_KOTO,      0, "1.31.3.432", "d..d....ww"},
        {TIMBRE_FLUTE,     0, false, true,  0, TIMBRE_HARP,      0, "...#....#.", "."},
        {TIMBRE_KOTO,      1, false, false, 1, TIMBRE_KOTO,      0, ".34.34.3.1", "d..d..w.j."},
    },
};
// clang-format on
