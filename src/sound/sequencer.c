#include "sequencer.h"

#include "carols.h"

enum {
    LEAD_PERCENT = 15,
    SECOND_PERCENT = 6,
    FIGURE_PERCENT = 5,
    PAD_PERCENT = 2,
    BASS_PERCENT = 9
};
enum { MINOR_THIRD = 3, STRUM_MS = 14 };

static const MelodyNote *note_starting_at(const Carol *carol, int tick)
{
    for (int i = 0; i < carol->melody_count && tick >= 0; i++) {
        if (tick == 0)
            return &carol->melody[i];
        tick -= carol->melody[i].ticks;
    }
    return NULL;
}

/* The highest note of the chord, in any octave, that is at least a third below the pitch. */
static int harmony_below(const Chord *chord, int pitch)
{
    for (int below = pitch - MINOR_THIRD;; below--)
        for (int i = 0; i < CHORD_NOTES; i++)
            if ((below - chord->notes[i]) % OCTAVE == 0)
                return below;
}

static void play_melody(Synth *synth, const Carol *carol, const Verse *verse, const Chord *chord,
                        int tick)
{
    const MelodyNote *const written = note_starting_at(carol, tick);
    if (!written)
        return;
    const int pitch = written->pitch + verse->lead_octaves * OCTAVE;
    const int accent = tick % carol->ticks_per_bar == 0 ? 2 : 0;
    /* Letting go a little early keeps repeated notes apart. */
    const Millis held_ms = written->ticks * carol->tick_ms - carol->tick_ms / 3;
    synth_play(synth, (SynthNote){verse->lead, pitch, LEAD_PERCENT + accent, 0, held_ms});
    if (verse->second_voice && written->ticks > 1)
        synth_play(synth, (SynthNote){TIMBRE_CELESTA, harmony_below(chord, pitch), SECOND_PERCENT,
                                      STRUM_MS, held_ms});
}

static void play_chord(Synth *synth, const Verse *verse, const Chord *chord, Millis held_ms)
{
    synth_play(synth, (SynthNote){TIMBRE_BASS, chord->bass, BASS_PERCENT, 0, held_ms});
    if (verse->pad)
        for (int i = 0; i < CHORD_NOTES; i++)
            synth_play(synth, (SynthNote){TIMBRE_PAD, chord->notes[i], PAD_PERCENT, 0, held_ms});
}

static void play_tick(Synth *synth, const Carol *carol, const Verse *verse, int tick)
{
    const int half_bar = carol->ticks_per_bar / 2, in_bar = tick % carol->ticks_per_bar;
    const Chord *const chord = carol->bars[tick / carol->ticks_per_bar][in_bar / half_bar];
    const Millis chord_left_ms = (half_bar - tick % half_bar) * carol->tick_ms;

    play_melody(synth, carol, verse, chord, tick);
    if (tick % half_bar == 0)
        play_chord(synth, verse, chord, chord_left_ms - carol->tick_ms / 3);
    if (verse->figure[in_bar] != '.') {
        const int pitch =
            chord->notes[verse->figure[in_bar] - '1'] + verse->figure_octaves * OCTAVE;
        synth_play(synth,
                   (SynthNote){verse->figure_timbre, pitch, FIGURE_PERCENT, 0, chord_left_ms});
    }
}

void sequencer_play_block(TunePosition *place, Synth *synth)
{
    const Carol *const carol = carol_of(place->tune);
    if (!carol)
        return;
    if (place->wait_ms <= 0) {
        play_tick(synth, carol, &carol->verses[place->verse], place->tick);
        place->wait_ms += carol->tick_ms;
        place->tick = (place->tick + 1) % (carol->bar_count * carol->ticks_per_bar);
        if (place->tick == 0)
            place->verse = (place->verse + 1) % VERSES;
    }
    place->wait_ms -= BLOCK_MS;
}
