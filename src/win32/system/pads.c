#include "win32/system/pads.h"

#include <stdlib.h>

/* A stick must be pushed well out, but may then drift back to XInput's dead zone. */
enum { STICK_PRESSES_AT = 16000, STICK_RELEASES_AT = 7849 };

bool pads_attach(Pads *pads, PadSlots slots)
{
    for (int i = 0; i < pads->count; i++)
        slots &= ~(1U << pads->attached[i].slot);
    for (int slot = 0; slot < PAD_SLOTS && pads->count < MOST_PADS; slot++)
        if (slots >> slot & 1)
            pads->attached[pads->count++] = (Pad){.slot = slot};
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

static void update(Pad *pad, const PadReading *reading)
{
    const int x = reading->stick_x, y = reading->stick_y;
    pad->stick =
        stick_direction(pad->stick, PAD_UP, y, x) | stick_direction(pad->stick, PAD_DOWN, -y, x) |
        stick_direction(pad->stick, PAD_LEFT, -x, y) | stick_direction(pad->stick, PAD_RIGHT, x, y);
    pad->has_centred = pad->has_centred || pad->stick == 0;
    pad->down = reading->digital | (pad->has_centred ? pad->stick : 0);
}

bool pads_poll(Pads *pads)
{
    const int count_before = pads->count;
    pads->count = 0;
    for (int i = 0; i < count_before; i++) {
        Pad pad = pads->attached[i];
        PadReading reading;
        if (pads->read(pad.slot, &reading)) {
            update(&pad, &reading);
            pads->attached[pads->count++] = pad;
        }
    }
    return pads->count == count_before;
}
