/* What the real program sends to waveOut, by way of an ALSA device that writes it to a file. */
#include "e2e/player.h"

#include "support/listen.h"

#include <stdlib.h>

enum { MOST_TAPE_BYTES = 1 << 28, G5 = 79, A5 = 81, E5 = 76, C5 = 72, C6 = 84 };

/* The rig's own file, which each process reads as it opens a device. */
static void configure_alsa(const char *text)
{
    const char *const path = getenv("ALSA_CONFIG_PATH");
    CHECK(path && getenv("IN_TEST_RIG"));
    const Wide file = wide_printf(L"Z:%ls", wide_from_utf8(path).text);
    CHECK(file_replace(file.text, (Bytes){(uint8_t *)text, strlen(text)}) == ERROR_SUCCESS);
}

static Wide tape_path(void)
{
    return wide_printf(L"Z:%hs.raw", getenv("ALSA_CONFIG_PATH"));
}

static void plug_in_recorder(void)
{
    char text[4 * MAX_PATH];
    wide_to_utf8(wide_printf(L"pcm.!default { type file; slave.pcm { type null }; "
                             L"file \"%ls\"; format raw }\n",
                             tape_path().text + 2)
                     .text,
                 text, sizeof text);
    configure_alsa(text);
    DeleteFileW(tape_path().text);
}

/* Without its stretches of zeros, which Wine also writes whenever a busy machine makes it wait. */
static Clip tape(void)
{
    static Bytes bytes;
    free(bytes.data);
    file_read(tape_path().text, MOST_TAPE_BYTES, &bytes);
    int16_t *const samples = (int16_t *)bytes.data;
    int kept = 0, zeros = 0;
    for (size_t i = 0; i < bytes.size / sizeof *samples; i++) {
        if (samples[i] != 0 && zeros >= SAMPLES_PER_MS)
            kept -= zeros;
        zeros = samples[i] == 0 ? zeros + 1 : 0;
        samples[kept++] = samples[i];
    }
    return (Clip){samples, kept - zeros};
}

static bool stays_silent(void)
{
    const int before = tape().count;
    Sleep(700);
    return tape().count == before;
}

TEST(the_carol_is_in_tune_with_no_clipping_or_click_and_is_silent_in_a_pause)
{
    static const struct {
        Millis at;
        int pitch;
    } notes[] = {{0, G5}, {660, A5}, {880, G5}, {1320, E5}};
    Settings settings = steady_settings();
    settings.values[SETTING_MUSIC_VOLUME] = settings.values[SETTING_EFFECTS_VOLUME] = 100;
    copies_begin(L"data");
    folder_write_settings(&settings);
    plug_in_recorder();
    Player player = player_start(&settings, GAME_HOLY_NIGHT);
    AWAIT(tape().count > 1600 * SAMPLES_PER_MS);
    configure_alsa("");
    for (int i = 0; i < COUNT_OF(notes); i++)
        CHECK_EQUAL(listen_strongest_pitch(listen_part(tape(), notes[i].at + 40, 120), C5, C6),
                    notes[i].pitch);

    player_tap(&player, "<x!>z!");
    key_tap('P');
    AWAIT(player_is_paused(&player) && stays_silent());
    const int paused_at = tape().count;
    key_tap(VK_DOWN); /* which would click, in a menu that has sound */
    CHECK(stays_silent());
    key_tap('P');
    AWAIT(tape().count > paused_at + 200 * SAMPLES_PER_MS);
    copy_close(&player.copy);
    CHECK(listen_peak(tape()) > 0.1 && listen_peak(tape()) < LISTEN_PEAK_LIMIT);
    CHECK(listen_sharpest_click(tape()) < LISTEN_CLICK_LIMIT);
}
