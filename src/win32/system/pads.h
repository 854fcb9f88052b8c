/* Gamepads, through XInput and, for the others, joyGetPosEx. Asking an empty slot can stall, so
 * only attached pads are polled, and the search for them runs on another thread. */
#pragma once

#include "otoshimono/session.h"
#include "win32/system/pad_models.h"

#include <windows.h>

/* Enough for four pads that each show twice, as they do under some drivers. */
enum { MOST_PADS = 8 };

typedef uint32_t PadInputs; /* bit n for input n of settings.h */
typedef uint32_t PadSlots;  /* bit n for slot n: XInput's, then the joysticks */

typedef struct {
    PadInputs digital;    /* as the pad numbers them */
    int stick_x, stick_y; /* from -32768 to 32767, y up */
    uint16_t vendor, product;
} PadReading;

/* False when the slot is empty. A test supplies its own. */
typedef bool PadReader(int slot, PadReading *reading);

typedef struct {
    int slot;
    const PadModel *model;
    PadInputs down; /* in the game's numbers */
    PadInputs stick;
    /* The stick is ignored until it has been centred once. A throttle or a pedal never is, and
     * would otherwise hold a direction for ever. */
    bool has_centred;

    /* A joystick is not listened to until it has been still for a moment, since a Switch Pro
     * Controller on USB sends noise while Steam runs. */
    bool is_trusted, was_ever_trusted;
    /* `stuck` has the inputs that were already down when the pad became trusted. Each is ignored
     * until it is released. */
    PadInputs last_read, stuck;
    WallMillis still_since;
    int still_polls;
} Pad;

typedef struct {
    PadReader *read;
    void (*search)(HWND window, UINT message); /* pad_devices_search. A test has none. */
    Pad attached[MOST_PADS];                   /* in the order in which they came */
    int count;
} Pads;

/* Posts `message` with the PadSlots in its wParam: at once, and again after a moment, since a
 * driver may lag behind WM_DEVICECHANGE. */
void pad_devices_search(HWND window, UINT message);
PadReader pad_devices_read;

/* True when any of them is new. */
bool pads_attach(Pads *pads, PadSlots slots);

/* Updates `down` for each pad. False when one has been pulled out; it is then forgotten. */
bool pads_poll(Pads *pads, WallMillis now);
