/* Gamepads, through XInput and, for the others, joyGetPosEx. Asking an empty slot can stall, so
 * only attached pads are polled, and the search for them runs on another thread. */
#pragma once

#include "otoshimono/settings.h"

#include <windows.h>

enum { MOST_PADS = 4, XINPUT_SLOTS = 4, PAD_SLOTS = XINPUT_SLOTS + 16 };

typedef uint32_t PadInputs; /* bit n for input n of settings.h */
typedef uint32_t PadSlots;  /* bit n for slot n: XInput's, then the joysticks */

typedef struct {
    PadInputs digital;
    int stick_x, stick_y; /* from -32768 to 32767, y up */
} PadReading;

/* False when the slot is empty. A test supplies its own. */
typedef bool PadReader(int slot, PadReading *reading);

typedef struct {
    int slot;
    PadInputs down, stick;
    bool has_centred; /* a throttle or a pedal never does, and must not hold a direction for ever */
} Pad;

typedef struct {
    PadReader *read;
    Pad attached[MOST_PADS]; /* in the order in which they came */
    int count;
} Pads;

/* Posts `message` with the PadSlots in its wParam: at once, and again after a moment, since a
 * driver may lag behind WM_DEVICECHANGE. */
void pad_devices_search(HWND window, UINT message);
PadReader pad_devices_read;

/* True when any of them is new. */
bool pads_attach(Pads *pads, PadSlots slots);

/* Updates `down` for each pad. False when one has been pulled out; it is then forgotten. */
bool pads_poll(Pads *pads);
