#include "win32/system/pads.h"

#include <stdlib.h>

/* A stick must be pushed well out, but may then drift back to XInput's dead zone. */
enum { STICK_PRESSES_AT = 16000, STICK_RELEASES_AT = 7849 };

/* No player changes NOISY_BUTTONS buttons between two polls, so a pad that does is noisy. */
enum { NOISY_BUTTONS = 5, STILL_MS = 300, STILL_POLLS = 8 };

bool pads_attach(Pads *pads, PadSlots slots)
{
    for (int i = 0; i < pads->count; i++)
        slots &= ~(1U << pads->attached[i].slot);
    for (int slot = 0; slot < PAD_SLOTS && pads->count < MOST_PADS; slot++)
        if (slots >> slot & 1)
            pads->attached[pads->count++] = (Pad){.slot = slot,
                                                  .model = pad_model(0, 0),
                                                  .is_trusted = slot < XINPUT_SLOTS,
                                                  .was_ever_trusted = slot < XINPUT_SLOTS};
    return slots != 0;
}

static PadInputs stick_direction(PadInputs before, int input, int along, int across)
{
    const bool was_down = before >> input & 1;
    /* A sideways push that strays upwards must not drop the piece. */
    const bool down = was_down ? along > STICK_RELEASES_AT && 2 * along > abs(across)
                               : along > STICK_PRESSES_AT && along > abs(across);
    return (PadInputs)down << input;
}

static void judge_joystick(Pad *pad, PadInputs read, WallMillis now)
{
    const PadInputs changed = read ^ pad->last_read;
    pad->last_read = read;
    if (changed || pad->still_polls == 0) {
        pad->still_since = now;
        pad->still_polls = 0;
    }
    pad->still_polls = min_int(pad->still_polls + 1, STILL_POLLS);
    if (__builtin_popcount(changed >> PAD_FIRST_BUTTON) >= NOISY_BUTTONS) {
        pad->is_trusted = false;
    } else if (!pad->is_trusted && pad->still_polls == STILL_POLLS &&
               now - pad->still_since >= STILL_MS) {
        pad->is_trusted = pad->was_ever_trusted = true;
        pad->stuck = read;
    }
    pad->stuck &= read;
}

static void update(Pad *pad, const PadReading *reading, WallMillis now)
{
    const int x = reading->stick_x, y = reading->stick_y;
    pad->stick =
        stick_direction(pad->stick, PAD_UP, y, x) | stick_direction(pad->stick, PAD_DOWN, -y, x) |
        stick_direction(pad->stick, PAD_LEFT, -x, y) | stick_direction(pad->stick, PAD_RIGHT, x, y);
    pad->has_centred = pad->has_centred || pad->stick == 0;
    pad->model = pad_model(reading->vendor, reading->product);
    PadInputs read = pad->has_centred ? pad->stick : 0;
    for (int input = PAD_UP; input <= PAD_LAST_BUTTON; input++)
        read |= (reading->digital >> input & 1) << pad_standard_input(pad->model, input);
    if (pad->slot >= XINPUT_SLOTS)
        judge_joystick(pad, read, now);
    pad->down = pad->is_trusted ? read & ~pad->stuck : 0;
}

bool pads_poll(Pads *pads, WallMillis now)
{
    const int count_before = pads->count;
    pads->count = 0;
    for (int i = 0; i < count_before; i++) {
        Pad pad = pads->attached[i];
        PadReading reading;
        if (pads->read(pad.slot, &reading)) {
            update(&pad, &reading, now);
            pads->attached[pads->count++] = pad;
        }
    }
    return pads->count == count_before;
}
