#include "chords.h"

#include "synth.h"

const Chord *chord_named(ChordName name)
{
    // clang-format off
    static const Chord chords[] = {
        [C]    = {C3,  {G3,  C4,  E4}},
        [C_E]  = {E2,  {G3,  C4,  E4}},
        [C_G]  = {G2,  {G3,  C4,  E4}},
        [C7]   = {C3,  {G3,  BF3, E4}},
        [Dm]   = {D3,  {A3,  D4,  F4}},
        [D]    = {D3,  {A3,  D4,  FS4}},
        [D7]   = {D3,  {A3,  C4,  FS4}},
        [Em]   = {E3,  {G3,  B3,  E4}},
        [E]    = {E2,  {GS3, B3,  E4}},
        [E7]   = {E2,  {GS3, B3,  D4}},
        [Esus] = {E2,  {A3,  B3,  E4}},
        [F]    = {F2,  {A3,  C4,  F4}},
        [F_A]  = {A2,  {A3,  C4,  F4}},
        [F_C]  = {C3,  {A3,  C4,  F4}},
        [Gm]   = {G2,  {G3,  BF3, D4}},
        [G]    = {G2,  {G3,  B3,  D4}},
        [G_B]  = {B2,  {G3,  B3,  D4}},
        [G7]   = {G2,  {B3,  D4,  F4}},
        [Am]   = {A2,  {A3,  C4,  E4}},
        [Am_E] = {E2,  {A3,  C4,  E4}},
        [A7]   = {A2,  {G3,  CS4, E4}},
        [Bb]   = {BF2, {BF3, D4,  F4}},
    };
    // clang-format on
    return &chords[name];
}

int chord_note_below(const Chord *chord, int pitch)
{
    enum { MINOR_THIRD = 3 };
    for (int below = pitch - MINOR_THIRD;; below--)
        for (int i = 0; i < CHORD_NOTES; i++)
            if ((below - chord->notes[i]) % OCTAVE == 0)
                return below;
}
