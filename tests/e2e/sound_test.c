/* What the real program plays through WASAPI, by way of an ALSA device that writes it to a file. */
#include "e2e/player.h"

#include "support/listen.h"

#include <stdlib.h>

enum { MOST_TAPE_BYTES = 1 << 28, G5 = 79, A5 = 81, E5 = 76, C5 = 72, C6 = 84 };
enum { WINE_PERIOD_SAMPLES = 10 * SAMPLES_PER_MS, LONG_SILENCE_SAMPLES = 700 * SAMPLES_PER_MS };

/* The rig's own file, which each process reads as it opens a device. */
static void configure_alsa(const char *text)
{
    const char *const path = getenv("ALSA_CONFIG_PATH");
    CHECK(path && getenv("IN_TEST_RIG"));
    const Wide file = wide_printf(L"Z:%ls", wide_from_utf8(path).text);
    CHECK(file_replace(file.text, (Bytes){(uint8_t *)text, strlen(text)}) == ERROR_SUCCESS);
}

static int recorder_number;

static Wide tape_path(void)
{
    return wide_printf(L"Z:%hs.%d.raw", getenv("ALSA_CONFIG_PATH"), recorder_number);
}

/* Each recorder has a tape of its own. A stream that is already open stays with the old one. */
static void plug_in_recorder(void)
{
    char text[4 * MAX_PATH];
    recorder_number++;
    wide_to_utf8(wide_printf(L"pcm.!default { type file; slave.pcm { type null }; "
                             L"file \"%ls\"; format raw }\n",
                             tape_path().text + 2)
                     .text,
                 text, sizeof text);
    configure_alsa(text);
    DeleteFileW(tape_path().text);
}

typedef struct {
    Clip sound;
    int final_zeros;
} Tape;

/* Wine writes a period of zeros whenever it has nothing to play, as in a pause or when a busy
 * machine makes the game late. Those periods are left out of the sound. */
static Tape read_tape(void)
{
    static Bytes bytes;
    free(bytes.data);
    file_read(tape_path().text, MOST_TAPE_BYTES, &bytes);
    int16_t *const samples = (int16_t *)bytes.data;
    int kept = 0, zeros = 0;
    for (size_t i = 0; i < bytes.size / sizeof *samples; i++) {
        if (samples[i] != 0)
            kept -= zeros - zeros % WINE_PERIOD_SAMPLES;
        zeros = samples[i] == 0 ? zeros + 1 : 0;
        samples[kept++] = samples[i];
    }
    return (Tape){{samples, kept - zeros}, zeros};
}

static Clip tape(void)
{
    return read_tape().sound;
}

/* The silence is measured on the tape, so it does not matter how fast the machine is. */
static void await_more_silence(void)
{
    const int zeros = read_tape().final_zeros;
    AWAIT(read_tape().final_zeros >= zeros + LONG_SILENCE_SAMPLES);
}

static Player start_at_full_volume(void)
{
    Settings settings = steady_settings();
    settings.values[SETTING_MUSIC_VOLUME] = settings.values[SETTING_EFFECTS_VOLUME] = 100;
    copies_begin(L"data");
    folder_write_settings(&settings);
    plug_in_recorder();
    return player_start(&settings, GAME_HOLY_NIGHT);
}

TEST(the_carol_is_in_tune_with_no_clipping_or_click_and_is_silent_in_a_pause)
{
    static const struct {
        Millis at;
        int pitch;
    } notes[] = {{0, G5}, {660, A5}, {880, G5}, {1320, E5}};
    Player player = start_at_full_volume();
    AWAIT(tape().count > 1600 * SAMPLES_PER_MS);
    configure_alsa("");
    for (int i = 0; i < COUNT_OF(notes); i++)
        CHECK_EQUAL(listen_strongest_pitch(listen_part(tape(), notes[i].at + 40, 120), C5, C6),
                    notes[i].pitch);

    player_tap(&player, "<x!>z!");
    key_tap('P');
    AWAIT(player_is_paused(&player));
    await_more_silence();
    const int paused_at = tape().count;
    key_tap(VK_DOWN); /* which would click, in a menu that has sound */
    await_more_silence();
    CHECK_EQUAL(tape().count, paused_at);
    key_tap('P');
    AWAIT(tape().count > paused_at + 200 * SAMPLES_PER_MS);
    copy_close(&player.copy);
    CHECK(listen_peak(tape()) > 0.1 && listen_peak(tape()) < LISTEN_PEAK_LIMIT);
    CHECK(listen_sharpest_click(tape()) < LISTEN_CLICK_LIMIT);
}

/* Wine tells programs of a new default device when this value changes. The name is of no device, so
 * they are then given ALSA's default again. */
static void announce_new_default_device(void)
{
    const Wide name = wide_printf(L"recorder %lu-%d", GetCurrentProcessId(), recorder_number);
    CHECK_EQUAL(RegSetKeyValueW(HKEY_CURRENT_USER, L"Software\\Wine\\Drivers\\winealsa.drv",
                                L"DefaultOutput", REG_SZ, name.text,
                                (DWORD)((wcslen(name.text) + 1) * sizeof(wchar_t))),
                ERROR_SUCCESS);
}

TEST(the_carol_moves_to_a_new_default_device_and_fades_in_there)
{
    const Player player = start_at_full_volume();
    AWAIT(tape().count > 500 * SAMPLES_PER_MS);
    plug_in_recorder();
    announce_new_default_device();
    AWAIT(tape().count > 500 * SAMPLES_PER_MS);
    configure_alsa("");
    copy_close(&player.copy);
    CHECK(listen_peak(tape()) > 0.05 && listen_sharpest_click(tape()) < LISTEN_CLICK_LIMIT);
}
