/* The tunes of the story's three leading characters, and its ending. All were composed for this
 * game. */
#include "songs.h"

// clang-format off
/* Akari walks from lamp to lamp, and her first steps come back a little higher. C major, four-four
 * time; a tick is a quaver. */
static const MelodyNote akari_melody[] = {
    {E4, 2}, {G4, 1}, {A4, 1}, {G4, 2}, {C5, 2},  {D5, 3}, {C5, 1}, {B4, 2}, {G4, 2},
    {A4, 2}, {C5, 1}, {D5, 1}, {C5, 2}, {E5, 2},  {E5, 3}, {D5, 1}, {B4, 4},
    {A4, 2}, {C5, 1}, {D5, 1}, {C5, 2}, {A4, 2},  {G4, 3}, {E4, 1}, {A4, 2}, {C5, 2},
    {F4, 2}, {E4, 1}, {F4, 1}, {A4, 2}, {C5, 2},  {B4, 1}, {A4, 1}, {G4, 4}, {REST, 2},

    {A4, 1}, {B4, 1}, {C5, 2}, {F5, 3}, {E5, 1},  {D5, 2}, {B4, 2}, {G4, 4},
    {G4, 1}, {A4, 1}, {B4, 2}, {E5, 3}, {D5, 1},  {C5, 2}, {B4, 2}, {A4, 4},
    {F4, 1}, {G4, 1}, {A4, 2}, {D5, 3}, {C5, 1},  {B4, 2}, {G4, 2}, {C5, 2}, {E5, 2},
    {F5, 3}, {E5, 1}, {D5, 2}, {C5, 2},           {D5, 6}, {REST, 2},

    {E4, 2}, {G4, 1}, {A4, 1}, {G4, 2}, {C5, 2},  {D5, 3}, {C5, 1}, {B4, 2}, {G4, 2},
    {A4, 2}, {C5, 1}, {D5, 1}, {C5, 2}, {E5, 2},  {G5, 4}, {E5, 3}, {D5, 1},
    {C5, 2}, {A4, 1}, {C5, 1}, {F5, 2}, {D5, 2},  {E5, 3}, {C5, 1}, {D5, 2}, {B4, 2},
    {C5, 8},                                      {REST, 8},
};

static const ChordName akari_bars[][2] = {
    {C, C}, {G_B, G}, {Am, Am}, {Em, Em}, {F, F},   {C_E, Am}, {Dm, F}, {G, G},
    {F, F}, {G, G},   {Em, Em}, {Am, Am}, {Dm, Dm}, {Em, Am},  {F, D7}, {G, G7},
    {C, C}, {G_B, G}, {Am, Am}, {Em, C},  {F, Dm},  {C_G, G7}, {C, C},  {F, G7},
};

const Song akari_song = {
    SONG_TABLES(akari_melody, akari_bars),
    .tick_ms = 280, .ticks_per_bar = 8, .second_chord_tick = 4, .bass = "B.b.",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_FLUTE,     0, false, false, 0, TIMBRE_HARP,      0, ".1.2.3.2", "."},
        {TIMBRE_FLUTE,     0, true,  false, 0, TIMBRE_HARP,      0, "1232",     "."},
        {TIMBRE_HARP,      0, false, true,  0, TIMBRE_MUSIC_BOX, 1, "..3..2.3", "."},
        {TIMBRE_FLUTE,     1, true,  true,  0, TIMBRE_HARP,      0, ".123.432", "."},
    },
};

/* Santa laughs "ho, ho, ho" over his sleigh bells. A jig in G major and twelve-eight time; a tick
 * is a quaver. */
static const MelodyNote santa_melody[] = {
    {D5, 3}, {B4, 3}, {G4, 3}, {REST, 2}, {D4, 1},
    {G4, 2}, {A4, 1}, {B4, 2}, {D5, 1}, {E5, 2}, {D5, 1}, {C5, 2}, {E5, 1},
    {D5, 3}, {B4, 3}, {G4, 3}, {G4, 2}, {B4, 1},
    {C5, 2}, {B4, 1}, {A4, 2}, {G4, 1}, {A4, 5}, {REST, 1},
    {D5, 3}, {B4, 3}, {G4, 3}, {REST, 2}, {D4, 1},
    {G4, 2}, {A4, 1}, {B4, 2}, {D5, 1}, {E5, 2}, {FS5, 1}, {G5, 2}, {E5, 1},
    {D5, 2}, {B4, 1}, {G4, 2}, {B4, 1}, {A4, 2}, {D4, 1}, {FS4, 2}, {A4, 1},
    {G4, 3}, {G4, 3}, {G4, 3}, {REST, 3},

    {E5, 5}, {E5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {G4, 2}, {C5, 1},
    {D5, 5}, {D5, 1}, {D5, 1}, {C5, 1}, {B4, 1}, {G4, 2}, {B4, 1},
    {C5, 2}, {E5, 1}, {C5, 2}, {B4, 1}, {A4, 2}, {B4, 1}, {C5, 2}, {D5, 1},
    {B4, 3}, {G4, 3}, {D5, 3}, {REST, 3},
    {E5, 5}, {E5, 1}, {E5, 1}, {D5, 1}, {C5, 1}, {G4, 2}, {C5, 1},
    {D5, 5}, {D5, 1}, {G5, 2}, {FS5, 1}, {E5, 2}, {B4, 1},
    {CS5, 2}, {E5, 1}, {CS5, 2}, {B4, 1}, {A4, 2}, {B4, 1}, {CS5, 2}, {E5, 1},
    {D5, 3}, {A4, 3}, {D4, 3}, {REST, 3},

    {D5, 3}, {B4, 3}, {G4, 3}, {REST, 2}, {D4, 1},
    {G4, 2}, {A4, 1}, {B4, 2}, {D5, 1}, {E5, 2}, {FS5, 1}, {G5, 2}, {E5, 1},
    {D5, 2}, {B4, 1}, {G4, 2}, {B4, 1}, {A4, 2}, {D4, 1}, {FS4, 2}, {A4, 1},
    {G4, 3}, {G4, 3}, {G4, 3}, {REST, 3},
};

static const ChordName santa_bars[][2] = {
    {G, G}, {G, C}, {G, Em},  {Am, D7}, {G, G}, {G, C},  {G, D7},  {G, G},
    {C, C}, {G, G}, {Am, D7}, {G, G7},  {C, C}, {G, Em}, {A7, A7}, {D, D7},
    {G, G}, {G, C}, {G, D7},  {G, G},
};

const Song santa_song = {
    SONG_TABLES(santa_melody, santa_bars),
    .tick_ms = 170, .ticks_per_bar = 12, .second_chord_tick = 6, .bass = "B.-b.-",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_HORN,      0, false, false, 0, TIMBRE_HARP,      0, "..#",    "J.jj.j"},
        {TIMBRE_HORN,      0, true,  false, 0, TIMBRE_HARP,      0, "1.23.2", "J..j.."},
        {TIMBRE_BELL,      1, false, true,  0, TIMBRE_MARIMBA,   1, ".23.21", "J..........."},
        {TIMBRE_HORN,      0, true,  false, 0, TIMBRE_CELESTA,   1, "123432", "J.jJjj"},
    },
};

/* The North Wind calls across an empty fifth, while the snow whirls. A minor, four-four time; a
 * tick is a semiquaver. */
static const MelodyNote wind_melody[] = {
    {A4, 6}, {E5, 10},                   {F5, 6}, {E5, 2}, {C5, 4}, {A4, 4},
    {B4, 6}, {D5, 6}, {C5, 2}, {B4, 2},  {C5, 4}, {A4, 4}, {E4, 8},
    {A4, 6}, {E5, 10},                   {F5, 6}, {G5, 2}, {A5, 4}, {F5, 4},
    {E5, 6}, {C5, 2}, {D5, 4}, {B4, 4},  {A4, 12}, {REST, 4},

    {D5, 8}, {F5, 4}, {E5, 2}, {D5, 2},  {B4, 12}, {G4, 4},
    {C5, 8}, {E5, 4}, {D5, 2}, {C5, 2},  {A4, 12}, {REST, 4},
    {F4, 6}, {A4, 6}, {D5, 4},           {E4, 6}, {A4, 6}, {C5, 4},
    {A4, 4}, {C5, 4}, {D5, 4}, {F5, 4},  {E5, 8}, {GS4, 4}, {B4, 4},

    {A4, 6}, {E5, 10},                   {F5, 6}, {G5, 2}, {A5, 8},
    {B5, 6}, {G5, 6}, {D5, 4},           {E5, 4}, {G5, 4}, {GS5, 8},
    {A5, 6}, {G5, 2}, {F5, 4}, {D5, 4},  {E5, 6}, {C5, 2}, {B4, 4}, {GS4, 4},
    {A4, 16},                            {REST, 16},
};

static const ChordName wind_bars[][2] = {
    {Am, Am}, {F, F}, {G, G}, {Am, Em}, {Am, Am}, {Dm, Dm},   {Am_E, E7}, {Am, Am},
    {Dm, Dm}, {G, G}, {C, C}, {F, F},   {Dm, Dm}, {Am, Am},   {F, Dm},    {E, E7},
    {Am, Am}, {F, F}, {G, G}, {C, E},   {F, Dm},  {Am_E, E7}, {Am, Am},   {F, E},
};

const Song wind_song = {
    SONG_TABLES(wind_melody, wind_bars),
    .tick_ms = 112, .ticks_per_bar = 16, .second_chord_tick = 8, .bass = "B.B.B.b.",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_WHISTLE,   0, false, true,  0, TIMBRE_HARP,      0, "12345432", "d......."},
        {TIMBRE_WHISTLE,   0, false, true,  0, TIMBRE_SPINET,    0, "1.31.32.", "d.....d.....d..."},
        {TIMBRE_CELESTA,   0, false, true,  0, TIMBRE_HARP,      1, "4.3.2.1.", "."},
        {TIMBRE_WHISTLE,   0, false, true,  1, TIMBRE_HORN,      0, "#.....#.", "d...d...d...d.dd"},
    },
};

/* The wind's tune, slow and in the major. Akari's answers it, the wind calls once more, and her
 * last bars close it. C major, four-four time; a tick is a quaver. */
static const MelodyNote sunrise_melody[] = {
    {C4, 3}, {G4, 5},                             {A4, 3}, {G4, 1}, {E4, 2}, {C4, 2},
    {D4, 3}, {F4, 3}, {E4, 1}, {D4, 1},           {E4, 2}, {C4, 2}, {G3, 4},
    {C4, 3}, {G4, 5},                             {A4, 3}, {B4, 1}, {C5, 2}, {A4, 2},
    {G4, 3}, {E4, 1}, {F4, 2}, {D4, 2},           {C4, 6}, {REST, 2},

    {E4, 2}, {G4, 1}, {A4, 1}, {G4, 2}, {C5, 2},  {D5, 3}, {C5, 1}, {B4, 2}, {G4, 2},
    {A4, 2}, {C5, 1}, {D5, 1}, {C5, 2}, {E5, 2},  {E5, 3}, {D5, 1}, {B4, 4},
    {C5, 3}, {G5, 5},                             {A5, 3}, {G5, 1}, {F5, 2}, {C5, 2},
    {E5, 3}, {C5, 1}, {D5, 2}, {B4, 2},           {C5, 8},

    {REST, 8},
};

static const ChordName sunrise_bars[][2] = {
    {C, C},  {Am, Am}, {G7, G7}, {C, G},   {C, C},     {F, F}, {C_G, G7}, {C, C},
    {C, C},  {G_B, G}, {Am, Am}, {Em, G7}, {C_E, C_E}, {F, F}, {C_G, G7}, {C, C},
    {F, G7},
};

const Song sunrise_song = {
    SONG_TABLES(sunrise_melody, sunrise_bars),
    .tick_ms = 350, .ticks_per_bar = 8, .second_chord_tick = 4, .bass = "B...",
    .verses = {
        /* lead      octaves second pad followers figure  octaves  rhythm,  drums */
        {TIMBRE_BELL,      1, false, true,  1, TIMBRE_HARP,      0, "12345432", "."},
        {TIMBRE_BELL,      1, false, true,  0, TIMBRE_MUSIC_BOX, 1, ".3432.43", "."},
        {TIMBRE_FLUTE,     0, true,  false, 0, TIMBRE_MUSIC_BOX, 1, "..1...2.", "."},
        {TIMBRE_BELL,      1, true,  true,  1, TIMBRE_HORN,      0, "..#...#.", "J......."},
    },
};
// clang-format on
