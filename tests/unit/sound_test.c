#include "otoshimono/random.h"
#include "otoshimono/sound.h"
#include "support/check.h"
#include "support/listen.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { C4 = 60, C5 = 72, D5 = 74, E5 = 76, F5 = 77, G5 = 79, A5 = 81, C6 = 84, C7 = 96 };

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
    CHECK_EQUAL(listen_strongest_pitch(clip, C4, C7), A5);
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
        int pitch = listen_strongest_pitch(listen_part(record(130), 40, 90), C4 - 1, C7);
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
            mixer_set_tune(&mixer, (Tune)random_below(&random, 3));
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

/* Whole loops would be slow to render, so this jumps to just before each verse ends. */
TEST(sound_of_each_verse_leads_into_the_next_and_the_last_into_the_first)
{
    static const int ticks[] = {[TUNE_SILENT_NIGHT] = 13 * 12, [TUNE_DECK_THE_HALLS] = 18 * 8};
    for (Tune tune = TUNE_SILENT_NIGHT; tune <= TUNE_DECK_THE_HALLS; tune++) {
        for (int verse = 0; verse < 4; verse++) {
            start(FULL, tune);
            mixer.place = (TunePosition){tune, verse, ticks[tune] - 1, 0};
            Clip next_verse = listen_part(record(400), 250, 150);
            CHECK_EQUAL(mixer.place.verse, (verse + 1) % 4);
            CHECK_EQUAL(listen_strongest_pitch(next_verse, C4 + 6, C6) % 12, G5 % 12);
            check_tape_is_clean();
        }
    }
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
