/* Plays the mixer through waveOut, from a thread of its own. Call these from the window's thread;
 * they only leave word for the other, and never touch the device. With no device, or one that
 * fails, they go on working in silence. otoshimono/sound.h says what each does to the sound. */
#pragma once

#include "otoshimono/sound.h"

#include <windows.h>

#include <mmsystem.h>

/* Both volumes are 0 until they are set, which may be before or after this. */
void audio_start(void);

/* For the program's end. This alone waits: for the sound to fade, and 250 ms at most. */
void audio_stop(void);

void audio_play(Sound sound, int level);
void audio_set_tune(Tune tune);
void audio_set_volumes(Volumes volumes);
void audio_set_paused(bool paused);

/* For WM_DEVICECHANGE: if there is no device, looks again now instead of in a few seconds. */
void audio_devices_changed(void);

/* The waveOut functions, so that a test can supply a device that misbehaves. */
typedef struct {
    MMRESULT(WINAPI *open)(HWAVEOUT *, UINT, const WAVEFORMATEX *, DWORD_PTR, DWORD_PTR, DWORD);
    MMRESULT(WINAPI *prepare)(HWAVEOUT, WAVEHDR *, UINT);
    MMRESULT(WINAPI *write)(HWAVEOUT, WAVEHDR *, UINT);
    MMRESULT(WINAPI *reset)(HWAVEOUT);
    MMRESULT(WINAPI *unprepare)(HWAVEOUT, WAVEHDR *, UINT);
    MMRESULT(WINAPI *close)(HWAVEOUT);
} WaveOut;

void audio_start_with(WaveOut wave_out);
