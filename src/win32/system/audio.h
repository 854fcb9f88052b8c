/* Plays the mixer on the default device, from a thread of its own. Call these from the window's
 * thread; they only leave a request, and never touch the device. They are safe to call when there
 * is no device or it has failed. otoshimono/sound.h says what each does to the sound. */
#pragma once

#include "otoshimono/sound.h"
#include "win32/system/audio_feeder.h"

/* Both volumes are 0 until they are set, which may be before or after this. */
void audio_start(void);

/* Call this when the program ends. It is the only one that waits: for the sound to fade, and 250 ms
 * at most. */
void audio_stop(void);

void audio_play(Sound sound, int level);
void audio_set_tune(Tune tune);
void audio_set_volumes(Volumes volumes);
void audio_set_paused(bool paused);

/* For WM_DEVICECHANGE: if there is no device, looks again now instead of in a few seconds. */
void audio_devices_changed(void);

/* Starts with a test's device. Returns false while an earlier thread has not been stopped. */
bool audio_start_with(const AudioDevice *chosen);

/* What has been asked for. The thread takes it, or a test while no thread runs. */
AudioRequests audio_take_requests(void);
