#include "sequencer.h"

#include "songs.h"

#include <string.h>

enum {
    LEAD_PERCENT = 15,
    FOLLOWER_PERCENT = 9,
    SECOND_PERCENT = 6,
    FIGURE_PERCENT = 5,
    STRUM_PERCENT = 4,
    PAD_PERCENT = 2,
    BASS_PERCENT = 9
};
enum { STRUM_MS = 14 };

/* One tick of a song, with the verse and the chord that it lies in. */
typedef struct {
    const Song *song;
    const Verse *verse;
    const Chord *chord;
    int tick, chord_ticks_left;
    bool starts_chord;
    Millis tick_ms;
} SongTick;

static SongTick song_tick_at(const Song *song, const TunePosition *place)
{
    const int bar = place->tick / song->ticks_per_bar, in_bar = place->tick % song->ticks_per_bar;
    const bool is_second = in_bar >= song->second_chord_tick;
    return (SongTick){
        .song = song,
        .verse = &song->verses[place->verse],
        .chord = chord_named(song->bars[bar][is_second]),
        .tick = place->tick,
        .chord_ticks_left = (is_second ? song->ticks_per_bar : song->second_chord_tick) - in_bar,
        .starts_chord = in_bar == 0 || in_bar == song->second_chord_tick,
        .tick_ms = song->tick_ms - place->verse * song->hurry_ms,
    };
}

/* Letting go a little early keeps repeated notes apart. */
static Millis held_ms(const SongTick *now, int ticks)
{
    return ticks * now->tick_ms - now->tick_ms / 3;
}

static const char *place_in(Rhythm rhythm, int tick)
{
    return rhythm + (size_t)tick % strlen(rhythm);
}

static const MelodyNote *note_starting_at(const Song *song, int tick)
{
    for (int i = 0; i < song->melody_count && tick >= 0; i++) {
        if (tick == 0 && song->melody[i].pitch != REST)
            return &song->melody[i];
        tick -= song->melody[i].ticks;
    }
    return NULL;
}

static void play_melody(Synth *synth, const SongTick *now)
{
    const MelodyNote *const written = note_starting_at(now->song, now->tick);
    if (!written)
        return;
    const int pitch = written->pitch + now->verse->lead_octaves * OCTAVE;
    const int accent = now->tick % now->song->ticks_per_bar == 0 ? 2 : 0;
    const Millis length_ms = held_ms(now, written->ticks);
    synth_play(synth, (SynthNote){now->verse->lead, pitch, LEAD_PERCENT + accent, 0, length_ms});
    if (now->verse->second_voice && written->ticks > 1)
        synth_play(synth, (SynthNote){TIMBRE_CELESTA, chord_note_below(now->chord, pitch),
                                      SECOND_PERCENT, STRUM_MS, length_ms});
}

static void play_followers(Synth *synth, const SongTick *now)
{
    for (int i = 1; i <= now->verse->followers; i++) {
        const MelodyNote *const written =
            note_starting_at(now->song, now->tick - i * now->song->follow_ticks);
        if (written)
            synth_play(synth, (SynthNote){now->verse->figure_timbre, written->pitch,
                                          FOLLOWER_PERCENT, 0, held_ms(now, written->ticks)});
    }
}

static void play_bass(Synth *synth, const SongTick *now)
{
    const char *const sign = place_in(now->song->bass, now->tick);
    if (*sign == '.' || *sign == '-')
        return;
    int pitch = *sign == 'B' ? now->chord->bass : chord_note_below(now->chord, now->chord->bass);
    if (pitch < E2) /* Any lower is only a rumble. */
        pitch += OCTAVE;
    const int ticks = 1 + (int)strspn(sign + 1, ".");
    synth_play(synth, (SynthNote){TIMBRE_BASS, pitch, BASS_PERCENT, 0, held_ms(now, ticks)});
}

static void play_pad(Synth *synth, const SongTick *now)
{
    if (now->verse->pad && now->starts_chord)
        for (int i = 0; i < CHORD_NOTES; i++)
            synth_play(synth, (SynthNote){TIMBRE_PAD, now->chord->notes[i], PAD_PERCENT, 0,
                                          held_ms(now, now->chord_ticks_left)});
}

static void play_figure(Synth *synth, const SongTick *now)
{
    const char sign = *place_in(now->verse->figure, now->tick);
    const Timbre timbre = now->verse->figure_timbre;
    const int raised = now->verse->figure_octaves * OCTAVE;
    if (sign == '#') {
        for (int i = 0; i < CHORD_NOTES; i++)
            synth_play(synth, (SynthNote){timbre, now->chord->notes[i] + raised, STRUM_PERCENT,
                                          i * STRUM_MS / 2, held_ms(now, 1)});
    } else if (sign != '.') {
        const int step = sign - '1';
        const int pitch = now->chord->notes[step % CHORD_NOTES] + step / CHORD_NOTES * OCTAVE;
        synth_play(synth, (SynthNote){timbre, pitch + raised, FIGURE_PERCENT, 0,
                                      now->chord_ticks_left * now->tick_ms});
    }
}

static void play_drums(Synth *synth, const SongTick *now)
{
    // clang-format off
    static const struct {
        char sign;
        SynthNote note;
    } kit[] = {
        {'d', {TIMBRE_THUD,   G2,  13,  0, 90}},
        {'w', {TIMBRE_WOOD,   D5,   5,  0, 30}},
        {'j', {TIMBRE_JINGLE, A6,   3,  0, 60}},
        {'J', {TIMBRE_JINGLE, A6,   4,  0, 90}},
        {'J', {TIMBRE_JINGLE, B6,   3, 18, 90}},
        {'J', {TIMBRE_JINGLE, GS6,  2, 42, 90}},
    };
    // clang-format on
    const char sign = *place_in(now->verse->drums, now->tick);
    for (int i = 0; i < COUNT_OF(kit); i++)
        if (kit[i].sign == sign)
            synth_play(synth, kit[i].note);
}

void sequencer_play_block(TunePosition *place, Synth *synth)
{
    const Song *const song = song_of(place->tune);
    if (!song)
        return;
    if (place->wait_ms <= 0) {
        const SongTick now = song_tick_at(song, place);
        synth->key_shift = song->key_shift;
        play_melody(synth, &now);
        play_followers(synth, &now);
        play_bass(synth, &now);
        play_pad(synth, &now);
        play_figure(synth, &now);
        play_drums(synth, &now);
        place->wait_ms += now.tick_ms;
        place->tick = (place->tick + 1) % (song->bar_count * song->ticks_per_bar);
        if (place->tick == 0)
            place->verse = (place->verse + 1) % VERSES;
    }
    place->wait_ms -= BLOCK_MS;
}

TunePosition sequencer_start_of_bar(TunePosition place)
{
    const Song *const song = song_of(place.tune);
    if (song)
        place.tick -= place.tick % song->ticks_per_bar;
    place.wait_ms = 0;
    return place;
}
