#include "otoshimono/random.h"
#include "otoshimono/sound.h"
#include "sound/songs.h"
#include "support/check.h"
#include "support/listen.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { SPEAKERS = TUNE_WIND - TUNE_AKARI + 1 };

static const Volumes FULL = {100, 100};

static Mixer mixer;
static int16_t tape[20 * SAMPLES_PER_SECOND];
static int tape_used;

static void restart_mixer(Volumes volumes, Tune tune)
{
    memset(&mixer, 0, sizeof mixer);
    mixer_set_volumes(&mixer, volumes);
    mixer_set_tune(&mixer, tune);
}

static void start(Volumes volumes, Tune tune)
{
    restart_mixer(volumes, tune);
    tape_used = 0;
}

static Clip record_samples(int count)
{
    CHECK(tape_used + count <= COUNT_OF(tape));
    mixer_render(&mixer, tape + tape_used, count);
    tape_used += count;
    return (Clip){tape + tape_used - count, count};
}

static Clip record(Millis length_ms)
{
    return record_samples(length_ms * SAMPLES_PER_MS);
}

static bool are_same(Clip a, Clip b)
{
    return a.count == b.count && !memcmp(a.samples, b.samples, (size_t)a.count * sizeof *tape);
}

static void check_tape_is_clean(void)
{
    Clip all = {tape, tape_used};
    if (listen_peak(all) > LISTEN_PEAK_LIMIT || listen_sharpest_click(all) > LISTEN_CLICK_LIMIT)
        FAIL("peak %f, click %f", listen_peak(all), listen_sharpest_click(all));
}

TEST(listen_measures_a_tone_and_hears_a_small_click_in_it)
{
    Clip clip = {tape, 200 * SAMPLES_PER_MS};
    for (int i = 0; i < clip.count; i++)
        tape[i] = (int16_t)(16384 * sin(2 * acos(-1) * 880 * i / SAMPLES_PER_SECOND));
    CHECK_EQUAL(listen_strongest_pitch(clip, C4, B6), A5);
    CHECK(fabs(listen_strength(clip, 880) - 0.5) < 0.005);
    CHECK(fabs(listen_peak(clip) - 0.5) < 0.005);
    CHECK(listen_sharpest_click(clip) < LISTEN_CLICK_LIMIT / 10);
    for (int i = clip.count / 2; i < clip.count; i++)
        tape[i] += 100;
    CHECK(listen_sharpest_click(clip) > LISTEN_CLICK_LIMIT);
}

static void check_opening(Tune tune, Millis tick_ms, const int (*notes)[2], int count)
{
    start(FULL, tune);
    for (int i = 0; i < count; i++) {
        Clip attack = listen_part(record(notes[i][1] * tick_ms), 10, 90);
        double hertz = listen_hertz(notes[i][0]), quarter_tone = pow(2, 1 / 24.0);
        CHECK_EQUAL(listen_strongest_pitch(attack, C5, C6), notes[i][0]);
        CHECK(listen_strength(attack, hertz) > 3 * listen_strength(attack, hertz * quarter_tone));
        CHECK(listen_strength(attack, hertz) > 3 * listen_strength(attack, hertz / quarter_tone));
    }
    check_tape_is_clean();
}

TEST(sound_of_silent_night_opens_in_tune_and_in_time)
{
    static const int notes[][2] = {{G5, 3}, {A5, 1}, {G5, 2}, {E5, 6}, {G5, 3}, {A5, 1}};
    check_opening(TUNE_SILENT_NIGHT, 220, notes, COUNT_OF(notes));
}

TEST(sound_of_deck_the_halls_opens_in_tune_and_in_time)
{
    static const int notes[][2] = {{G5, 3}, {F5, 1}, {E5, 2}, {D5, 2},
                                   {C5, 2}, {D5, 2}, {E5, 2}, {C5, 2}};
    check_opening(TUNE_DECK_THE_HALLS, 216, notes, COUNT_OF(notes));
}

TEST(sound_of_a_pop_climbs_the_scale_and_is_never_shrill)
{
    static const int major[] = {0, 2, 4, 5, 7, 9, 11};
    for (int step = 1; step <= 39; step++) {
        start(FULL, TUNE_NONE);
        mixer_play(&mixer, SOUND_POP, step);
        int pitch = listen_strongest_pitch(listen_part(record(130), 40, 90), C4 - 1, B6);
        int climbed = major[(step - 1) % 7] + (step - 1) / 7 * 12;
        if (step <= 18)
            CHECK_EQUAL(pitch, C4 + climbed);
        CHECK_EQUAL(pitch % 12, climbed % 12);
        CHECK(listen_hertz(pitch) < 1600);
        check_tape_is_clean();
    }
}

TEST(sound_effects_are_each_heard_and_end_cleanly)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        start(FULL, TUNE_NONE);
        record(2);
        CHECK(mixer_is_idle(&mixer));
        mixer_play(&mixer, sound, 4);
        CHECK(listen_peak(record(30)) > 0.05);
        while (!mixer_is_idle(&mixer))
            record(10);
        CHECK(tape_used < (sound <= SOUND_LAND ? 250 : 4000) * SAMPLES_PER_MS);
        CHECK(listen_peak(record(10)) == 0);
        check_tape_is_clean();
    }
}

TEST(sound_of_each_speaker_is_short_soft_and_their_own)
{
    Clip openings[SPEAKERS];
    start(FULL, TUNE_NONE);
    for (int speaker = 0; speaker < SPEAKERS; speaker++) {
        mixer_play(&mixer, SOUND_SPEAK, speaker);
        openings[speaker] = record(500);
        CHECK(listen_peak(openings[speaker]) > 0.05 && listen_peak(openings[speaker]) < 0.16);
        CHECK(listen_peak(record(100)) < 0.02);
        while (!mixer_is_idle(&mixer))
            record(10);
        for (int other = 0; other < speaker; other++)
            CHECK(!are_same(openings[speaker], openings[other]));
    }
    check_tape_is_clean();
}

TEST(sound_of_each_star_is_higher)
{
    static const int pitches[] = {C6, E6, G6};
    for (int star = 1; star <= COUNT_OF(pitches); star++) {
        start(FULL, TUNE_NONE);
        mixer_play(&mixer, SOUND_STAR, star);
        Clip bell = listen_part(record(200), 100, 100);
        CHECK_EQUAL(listen_strongest_pitch(bell, C5, B6), pitches[star - 1]);
        check_tape_is_clean();
    }
}

TEST(sound_of_everything_at_once_neither_clips_nor_clicks)
{
    static const int levels[] = {INT_MIN, 0, 4, 39, INT_MAX};
    start((Volumes){INT_MAX, INT_MAX}, TUNE_DECK_THE_HALLS);
    for (int round = 0; round < 20; round++) {
        for (Sound sound = 0; sound <= SOUND_COUNT; sound++)
            mixer_play(&mixer, sound, levels[round % COUNT_OF(levels)]);
        record(30);
    }
    for (int i = 0; i < 100; i++)
        mixer_play(&mixer, SOUND_POP, 9);
    CHECK(listen_peak(record(100)) > 0.85);
    check_tape_is_clean();
}

TEST(sound_in_a_crowd_makes_room_for_a_new_effect)
{
    start((Volumes){0, 100}, TUNE_NONE);
    for (int i = 0; i < VOICES; i++) {
        mixer_play(&mixer, SOUND_LEVEL_UP, 0);
        record(14);
    }
    CHECK(listen_strength(record(60), listen_hertz(A5)) < 0.01);
    mixer_play(&mixer, SOUND_POP, 13);
    CHECK(listen_strength(listen_part(record(100), 40, 60), listen_hertz(A5)) > 0.03);
}

TEST(sound_never_clicks_whatever_is_changed)
{
    Random random = random_start(1, STREAM_DECORATION);
    start(FULL, TUNE_SILENT_NIGHT);
    for (int i = 0; i < 300; i++) {
        int choice = random_below(&random, 12);
        if (choice == 0)
            mixer_set_tune(&mixer, (Tune)random_below(&random, TUNE_COUNT + 1));
        else if (choice == 1)
            mixer_set_volumes(
                &mixer, (Volumes){50 * random_below(&random, 3), 50 * random_below(&random, 3)});
        else if (choice <= 4)
            mixer_set_paused(&mixer, choice == 2);
        else
            mixer_play(&mixer, (Sound)random_below(&random, SOUND_COUNT), i % 40);
        record_samples(random_below(&random, 30 * SAMPLES_PER_MS));
    }
    check_tape_is_clean();
}

static Clip record_with(Volumes volumes, Tune tune, bool effect)
{
    restart_mixer(volumes, tune);
    if (effect)
        mixer_play(&mixer, SOUND_WIN, 0);
    return listen_part(record(200), 30, 170);
}

TEST(sound_volumes_are_separate)
{
    start(FULL, TUNE_NONE);
    Clip music = record_with(FULL, TUNE_SILENT_NIGHT, false);
    Clip effect = record_with(FULL, TUNE_NONE, true);
    CHECK(are_same(record_with((Volumes){100, 0}, TUNE_SILENT_NIGHT, true), music));
    CHECK(are_same(record_with((Volumes){0, 100}, TUNE_SILENT_NIGHT, true), effect));
    Clip half_music = record_with((Volumes){50, 100}, TUNE_SILENT_NIGHT, false);
    Clip half_effect = record_with((Volumes){100, 50}, TUNE_NONE, true);
    CHECK(fabs(listen_peak(half_music) / listen_peak(music) - 0.25) < 0.01);
    CHECK(fabs(listen_peak(half_effect) / listen_peak(effect) - 0.25) < 0.01);
    CHECK(listen_peak(record_with((Volumes){0, 0}, TUNE_SILENT_NIGHT, true)) == 0);
    CHECK(mixer_is_idle(&mixer));
}

TEST(sound_pauses_in_silence_and_resumes_the_tune_without_the_effects)
{
    start(FULL, TUNE_DECK_THE_HALLS);
    Clip unbroken = record(1000);
    restart_mixer(FULL, TUNE_DECK_THE_HALLS);
    mixer_play(&mixer, SOUND_GAME_OVER, 0);
    record(400);
    mixer_set_paused(&mixer, true);
    record(30);
    mixer_play(&mixer, SOUND_WIN, 0);
    CHECK(mixer_is_idle(&mixer));
    CHECK(listen_peak(record(500)) == 0);
    mixer_set_paused(&mixer, false);
    record(100);
    /* The tune ran on for the 20 ms of the fade. */
    CHECK(are_same(record(400), listen_part(unbroken, 400 + 20 + 100, 400)));
}

TEST(sound_of_another_tune_starts_from_its_top_and_none_falls_idle)
{
    start(FULL, TUNE_DECK_THE_HALLS);
    record(1400);
    mixer_set_tune(&mixer, TUNE_SILENT_NIGHT);
    CHECK_EQUAL(listen_strongest_pitch(listen_part(record(960), 310, 90), C5, C6), G5);
    mixer_set_tune(&mixer, TUNE_SILENT_NIGHT);
    CHECK_EQUAL(listen_strongest_pitch(record(100), C5, C6), A5);
    mixer_set_tune(&mixer, TUNE_NONE);
    record(3300);
    CHECK(mixer_is_idle(&mixer));
    check_tape_is_clean();
}

TEST(sound_of_fever_time_opens_in_tune_and_is_the_quickest)
{
    static const int notes[][2] = {{G4, 1}, {C5, 1}, {E5, 1}, {G5, 3}, {E5, 1}, {G5, 1}, {A5, 2}};
    const Millis tick_ms = song_of(TUNE_FEVER)->tick_ms;
    start(FULL, TUNE_FEVER);
    for (int i = 0; i < COUNT_OF(notes); i++) {
        const Clip attack = listen_part(record(notes[i][1] * tick_ms), 10, 70);
        CHECK_EQUAL(listen_strongest_pitch(attack, G4, C6), notes[i][0]);
    }
    check_tape_is_clean();
    for (Tune other = TUNE_SILENT_NIGHT; other < TUNE_FEVER; other++)
        CHECK(song_of(other)->tick_ms > tick_ms);
}

TEST(sound_of_fever_time_waits_for_its_fanfare_and_gives_the_old_tune_its_bar_back)
{
    const int bar_ticks = song_of(TUNE_DECK_THE_HALLS)->ticks_per_bar;
    start(FULL, TUNE_DECK_THE_HALLS);
    while (mixer.place.tick < 2 * bar_ticks + 3)
        record(10);
    mixer_set_tune(&mixer, TUNE_FEVER);
    mixer_play(&mixer, SOUND_FEVER_BEGINS, 0);
    record(700);
    CHECK_EQUAL(mixer.place.tick, 0);
    record(1000);
    CHECK(mixer.place.tick > 0);

    mixer_set_paused(&mixer, true);
    record(50);
    const int paused_at = mixer.place.tick;
    CHECK(listen_peak(record(500)) == 0 && mixer.place.tick == paused_at);
    mixer_set_paused(&mixer, false);
    CHECK(listen_peak(record(500)) > 0.1 && mixer.place.tick > paused_at);

    mixer_set_tune(&mixer, TUNE_DECK_THE_HALLS);
    CHECK_EQUAL(mixer.place.tick, 2 * bar_ticks);
    record(1000);
    mixer_set_tune(&mixer, TUNE_FEVER);
    mixer_set_tune(&mixer, TUNE_SILENT_NIGHT);
    CHECK_EQUAL(mixer.place.tick, 0);
    check_tape_is_clean();
}

TEST(sound_of_each_lamp_is_higher)
{
    for (int lamps = 1, before = 0; lamps <= 7; lamps++) {
        start(FULL, TUNE_NONE);
        mixer_play(&mixer, SOUND_LAMP, lamps);
        const int pitch = listen_strongest_pitch(listen_part(record(120), 10, 100), C5, C6);
        CHECK(pitch > before);
        before = pitch;
    }
}

static double decibels(Clip clip)
{
    double energy = 0;
    for (int i = 0; i < clip.count; i++)
        energy += (double)clip.samples[i] * clip.samples[i];
    return 10 * log10(energy / clip.count) - 20 * log10(INT16_MAX);
}

/* Whole loops would be slow to render, so this jumps to just before each verse ends. */
TEST(sound_of_each_verse_leads_into_the_next_and_the_last_into_the_first)
{
    for (Tune tune = TUNE_SILENT_NIGHT; tune < TUNE_COUNT; tune++) {
        const Song *song = song_of(tune);
        for (int verse = 0; verse < VERSES; verse++) {
            const int next = (verse + 1) % VERSES;
            const int pitch =
                song->melody[0].pitch + song->key_shift + song->verses[next].lead_octaves * OCTAVE;
            start(FULL, tune);
            mixer.place = (TunePosition){tune, verse, song->bar_count * song->ticks_per_bar - 1, 0};
            record(song->tick_ms - verse * song->hurry_ms);
            Clip first_note = listen_part(record(150), 30, 120);
            CHECK_EQUAL(mixer.place.verse, next);
            CHECK(listen_strength(first_note, listen_hertz(pitch)) > 0.03);
            check_tape_is_clean();
        }
    }
}

/* The last verse is the fullest, and by its ninth bar a round has piled up. */
TEST(sound_of_each_tune_is_as_loud_as_the_others_and_has_voices_to_spare)
{
    for (Tune tune = TUNE_SILENT_NIGHT; tune < TUNE_COUNT; tune++) {
        start(FULL, tune);
        mixer.place = (TunePosition){tune, VERSES - 1, 8 * song_of(tune)->ticks_per_bar, 0};
        const double level = decibels(record(2000));
        if (fabs(level + 23.5) > 3)
            FAIL("tune %d is at %f dB", tune, level);
        /* Voices are taken from the first. */
        CHECK(mixer.music.voices[VOICES * 2 / 3].hertz == 0);
        check_tape_is_clean();
    }
}

static void check_rhythm(const Song *song, Rhythm rhythm, const char *signs)
{
    CHECK(*rhythm && strspn(rhythm, signs) == strlen(rhythm));
    CHECK_EQUAL(song->ticks_per_bar % (int)strlen(rhythm), 0);
}

TEST(sound_of_each_tune_is_written_in_whole_bars_and_known_signs)
{
    for (Tune tune = TUNE_SILENT_NIGHT; tune < TUNE_COUNT; tune++) {
        const Song *song = song_of(tune);
        int tick = 0;
        for (int i = 0; i < song->melody_count; i++) {
            CHECK(tick % song->ticks_per_bar + song->melody[i].ticks <= song->ticks_per_bar);
            tick += song->melody[i].ticks;
        }
        CHECK_EQUAL(tick % song->ticks_per_bar, 0);
        const int breath_bars = song->bar_count - tick / song->ticks_per_bar;
        CHECK(breath_bars >= 0 && breath_bars <= 2);
        /* Four verses of this length fill most of a short game. */
        CHECK(song->bar_count * song->ticks_per_bar * song->tick_ms >= 28000);
        check_rhythm(song, song->bass, "Bb.-");
        for (int verse = 0; verse < VERSES; verse++) {
            check_rhythm(song, song->verses[verse].figure, "123456#.");
            check_rhythm(song, song->verses[verse].drums, "dwjJ.");
        }
    }
}

static bool is_in_chord(ChordName name, int pitch)
{
    const Chord *chord = chord_named(name);
    bool is_in = (pitch - chord->bass) % OCTAVE == 0;
    for (int i = 0; i < CHORD_NOTES; i++)
        is_in |= (pitch - chord->notes[i]) % OCTAVE == 0;
    return is_in;
}

TEST(sound_of_each_story_tune_agrees_with_its_chords_as_they_begin)
{
    for (Tune tune = TUNE_AKARI; tune < TUNE_COUNT; tune++) {
        const Song *song = song_of(tune);
        int tick = 0;
        for (const MelodyNote *note = song->melody; note < song->melody + song->melody_count;
             note++) {
            for (int i = 0; i < note->ticks; i++, tick++) {
                const int bar = tick / song->ticks_per_bar, in_bar = tick % song->ticks_per_bar;
                if (note->pitch != REST && (in_bar == 0 || in_bar == song->second_chord_tick) &&
                    !is_in_chord(song->bars[bar][in_bar > 0], note->pitch))
                    FAIL("tune %d, bar %d", tune, bar + 1);
            }
        }
    }
}

/* Compares the steps between notes, so that another key does not count as another melody. */
static bool open_alike(const Song *a, const Song *b)
{
    for (int i = 1; i < 5; i++)
        if (a->melody[i].pitch - a->melody[0].pitch != b->melody[i].pitch - b->melody[0].pitch)
            return false;
    return true;
}

TEST(sound_of_each_tune_has_its_own_melody_and_pace)
{
    for (Tune tune = TUNE_SILENT_NIGHT; tune < TUNE_COUNT; tune++)
        for (Tune other = TUNE_SILENT_NIGHT; other < tune; other++)
            if (open_alike(song_of(tune), song_of(other)) ||
                song_of(tune)->tick_ms == song_of(other)->tick_ms)
                FAIL("tunes %d and %d", other, tune);
}

TEST(sound_of_each_character_has_its_own_instrument)
{
    for (Tune tune = TUNE_AKARI; tune < TUNE_COUNT; tune++) {
        const Verse *verses = song_of(tune)->verses;
        CHECK(verses[1].lead == verses[0].lead && verses[VERSES - 1].lead == verses[0].lead);
        for (Tune other = TUNE_SILENT_NIGHT; other < tune; other++)
            CHECK(song_of(other)->verses[0].lead != verses[0].lead);
    }
}

TEST(sound_effects_follow_the_tune_into_its_key)
{
    start((Volumes){.effects_percent = 100}, TUNE_MOUSE);
    mixer_play(&mixer, SOUND_POP, 8);
    CHECK_EQUAL(listen_strongest_pitch(listen_part(record(1000), 40, 90), C4, B6), D5);
    mixer_set_tune(&mixer, TUNE_NONE);
    mixer_play(&mixer, SOUND_POP, 8);
    CHECK_EQUAL(listen_strongest_pitch(listen_part(record(130), 40, 90), C4, B6), C5);
}

TEST(sound_is_the_same_however_the_buffers_are_split)
{
    Random random = random_start(2, STREAM_DECORATION);
    start(FULL, TUNE_DECK_THE_HALLS);
    mixer_play(&mixer, SOUND_WIN, 0);
    Clip whole = record(800);
    restart_mixer(FULL, TUNE_DECK_THE_HALLS);
    mixer_play(&mixer, SOUND_WIN, 0);
    while (tape_used < 2 * whole.count)
        record_samples(min_int(random_below(&random, 300), 2 * whole.count - tape_used));
    CHECK(are_same(whole, (Clip){tape + whole.count, whole.count}));
}
