/* The two traditional carols. */
#include "songs.h"

// clang-format off
/* Franz Xaver Gruber, 1818. Six-eight time; a tick is a semiquaver. */
static const MelodyNote silent_night_melody[] = {
    {G4, 3}, {A4, 1}, {G4, 2}, {E4, 6},                   /* Silent night, */
    {G4, 3}, {A4, 1}, {G4, 2}, {E4, 6},                   /* holy night, */
    {D5, 4}, {D5, 2}, {B4, 6},                            /* all is calm, */
    {C5, 4}, {C5, 2}, {G4, 6},                            /* all is bright */
    {A4, 4}, {A4, 2}, {C5, 3}, {B4, 1}, {A4, 2},          /* round yon virgin */
    {G4, 3}, {A4, 1}, {G4, 2}, {E4, 6},                   /* mother and child. */
    {A4, 4}, {A4, 2}, {C5, 3}, {B4, 1}, {A4, 2},          /* Holy infant so */
    {G4, 3}, {A4, 1}, {G4, 2}, {E4, 6},                   /* tender and mild, */
    {D5, 4}, {D5, 2}, {F5, 3}, {D5, 1}, {B4, 2},          /* sleep in heavenly */
    {C5, 6}, {E5, 6},                                     /* peace, */
    {C5, 2}, {G4, 2}, {E4, 2}, {G4, 3}, {F4, 1}, {D4, 2}, /* sleep in heavenly */
    {C4, 12},                                             /* peace. */
};

static const ChordName silent_night_bars[][2] = {
    {C, C},    {C, Am},   {G, G7},   {C, C_E},
    {F, F_A},  {C, C_E},  {F, Dm},   {C, Am},
    {G, G7},   {Am, Am},  {C_G, G7}, {C, C},
    {F, G7}, /* A breath between verses. */
};

const Song silent_night_song = {
    SONG_TABLES(silent_night_melody, silent_night_bars),
    .tick_ms = 220, .ticks_per_bar = 12, .second_chord_tick = 6, .bass = "B.....",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_MUSIC_BOX, 1, false, false, 0, TIMBRE_HARP,      0, "..1.2...2.3.", "."},
        {TIMBRE_CELESTA,   1, true,  true,  0, TIMBRE_HARP,      0, "1.2.3.2.3.2.", "."},
        {TIMBRE_FLUTE,     0, false, false, 0, TIMBRE_MUSIC_BOX, 1, "..2.3...3.21", "."},
        {TIMBRE_BELL,      1, true,  true,  0, TIMBRE_HARP,      0, ".123.2.123.2", "."},
    },
};

/* The Welsh air Nos Galan. Four-four time; a tick is a quaver. */
static const MelodyNote deck_the_halls_melody[] = {
    {G4, 3}, {F4, 1}, {E4, 2}, {D4, 2},                    /* Deck the halls with */
    {C4, 2}, {D4, 2}, {E4, 2}, {C4, 2},                    /* boughs of holly, */
    {D4, 1}, {E4, 1}, {F4, 1}, {D4, 1}, {E4, 3}, {D4, 1},  /* fa la la la la, la */
    {C4, 2}, {B3, 2}, {C4, 4},                             /* la la la. */
    {G4, 3}, {F4, 1}, {E4, 2}, {D4, 2},                    /* 'Tis the season */
    {C4, 2}, {D4, 2}, {E4, 2}, {C4, 2},                    /* to be jolly, */
    {D4, 1}, {E4, 1}, {F4, 1}, {D4, 1}, {E4, 3}, {D4, 1},  /* fa la la la la, la */
    {C4, 2}, {B3, 2}, {C4, 4},                             /* la la la. */
    {D4, 3}, {E4, 1}, {F4, 2}, {D4, 2},                    /* Don we now our */
    {E4, 3}, {F4, 1}, {G4, 2}, {D4, 2},                    /* gay apparel, */
    {E4, 1}, {FS4, 1}, {G4, 2}, {A4, 1}, {B4, 1}, {C5, 2}, /* fa la la, la la la, */
    {B4, 2}, {A4, 2}, {G4, 4},                             /* la la la. */
    {G4, 3}, {F4, 1}, {E4, 2}, {D4, 2},                    /* Troll the ancient */
    {C4, 2}, {D4, 2}, {E4, 2}, {C4, 2},                    /* Yuletide carol, */
    {A4, 1}, {A4, 1}, {A4, 1}, {A4, 1}, {G4, 3}, {F4, 1},  /* fa la la la la, la */
    {E4, 2}, {D4, 2}, {C4, 4},                             /* la la la. */
};

static const ChordName deck_the_halls_bars[][2] = {
    {C, C_G},  {Am, C},  {Dm, C_G}, {G, C},
    {C, C_G},  {Am, C},  {Dm, C_G}, {G, C},
    {G, G7},   {C, G_B}, {Em, Am},  {D, G},
    {C, C_G},  {Am, C},  {F, C_G},  {G7, C},
    {Am, F},   {Dm, G7}, /* A breath between verses. */
};

const Song deck_the_halls_song = {
    SONG_TABLES(deck_the_halls_melody, deck_the_halls_bars),
    .tick_ms = 216, .ticks_per_bar = 8, .second_chord_tick = 4, .bass = "B...",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_CELESTA,   1, false, false, 0, TIMBRE_HARP,      0, "..2...3.", "."},
        {TIMBRE_MUSIC_BOX, 1, true,  false, 0, TIMBRE_HARP,      0, "13231323", "."},
        {TIMBRE_FLUTE,     1, false, true,  0, TIMBRE_CELESTA,   0, ".123.321", "."},
        {TIMBRE_BELL,      1, true,  true,  0, TIMBRE_HARP,      0, "1.321.32", "."},
    },
};
// clang-format on
