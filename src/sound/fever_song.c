/* The tune of fever time. */
#include "songs.h"

// clang-format off
/* A galop, composed for this game, that breaks into the chorus of Jingle Bells (James Lord
 * Pierpont, 1857). Two-four time; a tick is a semiquaver. */
static const MelodyNote fever_melody[] = {
    {G4, 1}, {C5, 1}, {E5, 1}, {G5, 3}, {E5, 1}, {G5, 1},
    {A5, 2}, {G5, 1}, {F5, 1}, {G5, 2}, {E5, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {F5, 3}, {D5, 1}, {F5, 1},
    {G5, 2}, {F5, 1}, {D5, 1}, {E5, 2}, {C5, 2},
    {G4, 1}, {C5, 1}, {E5, 1}, {G5, 3}, {E5, 1}, {G5, 1},
    {A5, 2}, {G5, 1}, {A5, 1}, {C6, 2}, {A5, 2},
    {B5, 1}, {A5, 1}, {G5, 1}, {D5, 3}, {E5, 1}, {FS5, 1},
    {G5, 2}, {G5, 1}, {G5, 1}, {G5, 2}, {REST, 2},

    {G4, 1}, {C5, 1}, {E5, 1}, {G5, 3}, {E5, 1}, {G5, 1},
    {A5, 2}, {G5, 1}, {F5, 1}, {G5, 2}, {E5, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {F5, 3}, {D5, 1}, {F5, 1},
    {G5, 2}, {F5, 1}, {D5, 1}, {E5, 2}, {C5, 2},
    {G4, 1}, {C5, 1}, {E5, 1}, {G5, 3}, {A5, 1}, {BF5, 1},
    {A5, 2}, {F5, 1}, {A5, 1}, {C6, 2}, {A5, 2},
    {G5, 1}, {C6, 1}, {G5, 1}, {E5, 1}, {F5, 1}, {D5, 1}, {B4, 1}, {D5, 1},
    {C5, 2}, {G5, 1}, {G5, 1}, {C6, 2}, {REST, 2},

    {E5, 2}, {E5, 2}, {E5, 4},                                     /* Jingle bells, */
    {E5, 2}, {E5, 2}, {E5, 4},                                     /* jingle bells, */
    {E5, 2}, {G5, 2}, {C5, 3}, {D5, 1},                            /* jingle all the */
    {E5, 4}, {G5, 1}, {A5, 1}, {BF5, 1}, {G5, 1},                  /* way. */
    {F5, 2}, {F5, 2}, {F5, 3}, {F5, 1},                            /* Oh, what fun it */
    {F5, 2}, {E5, 2}, {E5, 2}, {E5, 1}, {E5, 1},                   /* is to ride in a */
    {E5, 2}, {D5, 2}, {D5, 2}, {E5, 2},                            /* one-horse open */
    {D5, 4}, {G5, 4},                                              /* sleigh, hey! */

    {E5, 2}, {E5, 2}, {E5, 2}, {C6, 1}, {G5, 1},
    {E5, 2}, {E5, 2}, {E5, 2}, {C6, 1}, {G5, 1},
    {E5, 2}, {G5, 2}, {C5, 3}, {D5, 1},
    {E5, 4}, {G5, 1}, {A5, 1}, {BF5, 1}, {G5, 1},
    {F5, 2}, {F5, 2}, {F5, 3}, {F5, 1},
    {F5, 2}, {E5, 2}, {E5, 2}, {E5, 1}, {E5, 1},
    {G5, 2}, {G5, 2}, {F5, 2}, {D5, 2},
    {C5, 4}, {E5, 1}, {D5, 1}, {B4, 1}, {GS4, 1},

    {A4, 1}, {C5, 1}, {E5, 1}, {A5, 3}, {G5, 1}, {E5, 1},
    {G5, 2}, {E5, 1}, {G5, 1}, {B5, 2}, {G5, 2},
    {C5, 1}, {F5, 1}, {A5, 1}, {C6, 3}, {B5, 1}, {A5, 1},
    {G5, 2}, {E5, 1}, {G5, 1}, {C6, 2}, {G5, 2},
    {F5, 1}, {E5, 1}, {D5, 1}, {A5, 3}, {G5, 1}, {F5, 1},
    {FS5, 1}, {E5, 1}, {D5, 1}, {A5, 3}, {G5, 1}, {FS5, 1},
    {G5, 2}, {D5, 1}, {G5, 1}, {B5, 2}, {A5, 2},
    {G5, 1}, {F5, 1}, {E5, 1}, {D5, 1}, {B4, 1}, {A4, 1}, {REST, 2},
};

static const ChordName fever_bars[][2] = {
    {C, C},   {F, C},     {Dm, G7}, {G7, C},    {C, C_E}, {F, D7},  {G, D7},   {G, G7},
    {C, C},   {F, C},     {Dm, G7}, {G7, C},    {C, C7},  {F, D7},  {C_G, G7}, {C, C},
    {C, C},   {C, C_E},   {C, C_G}, {C, C7},    {F, Dm},  {F_C, C}, {Am, D7},  {G, G7},
    {C, C},   {C, C_E},   {C, C_G}, {C, C7},    {F, Dm},  {F_C, C}, {G, G7},   {C, E7},
    {Am, Am}, {Em, Em},   {F, F},   {C_E, C_E}, {Dm, Dm}, {D7, D7}, {G, G},    {G7, G7},
};

const Song fever_song = {
    SONG_TABLES(fever_melody, fever_bars),
    .tick_ms = 92, .hurry_ms = 2, .ticks_per_bar = 8, .second_chord_tick = 4, .bass = "B.b.",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_TRUMPET,   0, false, false, 1, TIMBRE_MARIMBA,   1, "..#...#.", "djJj"},
        {TIMBRE_TRUMPET,   0, true,  false, 0, TIMBRE_MARIMBA,   1, "12345432", "d.J.dwJw"},
        {TIMBRE_SQUEAK,    1, false, false, 1, TIMBRE_ORGAN,     0, "#..#..#.", "dwwdJ.dw"},
        {TIMBRE_TRUMPET,   0, false, false, 1, TIMBRE_MARIMBA,   1, "14#525#6", "djJj"},
    },
};
// clang-format on
