#include "win32/system/pad_models.h"

enum { SONY = 0x054C, NINTENDO = 0x057E, HORI = 0x0F0D, PDP = 0x0E6F, POWER_A = 0x20D6 };
enum { ANY_PRODUCT = 0, DUALSHOCK_3 = 0x0268, PLAYSTATION_CLASSIC = 0x0CDA };

/* clang-format off */
#define SHOULDERS PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER
#define TRIGGERS PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER
#define STICKS PAD_LEFT_STICK, PAD_RIGHT_STICK
#define XBOX_ORDER {PAD_SOUTH, PAD_EAST, PAD_WEST, PAD_NORTH, SHOULDERS, PAD_SELECT, PAD_START, STICKS, TRIGGERS}
#define SONY_ORDER {PAD_WEST, PAD_SOUTH, PAD_EAST, PAD_NORTH, SHOULDERS, TRIGGERS, PAD_SELECT, PAD_START, STICKS}

/* The first row that fits counts. The last three vendors make pads under licence: those for Xbox come
 * through XInput, and most of the rest follow Sony's order, even those for the Switch. */
static const struct {
    uint16_t vendor, product;
    PadModel model;
} models[] = {
    {0, ANY_PRODUCT, {MARKS_XBOX, XBOX_ORDER}},
    {SONY, DUALSHOCK_3, {MARKS_PLAYSTATION,
        {PAD_NORTH, PAD_EAST, PAD_SOUTH, PAD_WEST, TRIGGERS, SHOULDERS, PAD_START, PAD_SELECT, STICKS}}},
    {SONY, PLAYSTATION_CLASSIC, {MARKS_PLAYSTATION,
        {PAD_NORTH, PAD_EAST, PAD_SOUTH, PAD_WEST, TRIGGERS, SHOULDERS, PAD_SELECT, PAD_START, STICKS}}},
    {SONY, ANY_PRODUCT, {MARKS_PLAYSTATION, SONY_ORDER}},
    {NINTENDO, ANY_PRODUCT, {MARKS_SWITCH,
        {PAD_SOUTH, PAD_EAST, PAD_WEST, PAD_NORTH, SHOULDERS, TRIGGERS, PAD_SELECT, PAD_START, STICKS}}},
    {HORI, ANY_PRODUCT, {MARKS_UNKNOWN, SONY_ORDER}},
    {PDP, ANY_PRODUCT, {MARKS_UNKNOWN, SONY_ORDER}},
    {POWER_A, ANY_PRODUCT, {MARKS_UNKNOWN, SONY_ORDER}},
};
/* clang-format on */

const PadModel *pad_model(uint16_t vendor, uint16_t product)
{
    static const PadModel unknown = {MARKS_UNKNOWN, XBOX_ORDER};
    for (int i = 0; i < COUNT_OF(models); i++)
        if (models[i].vendor == vendor &&
            (models[i].product == ANY_PRODUCT || models[i].product == product))
            return &models[i].model;
    return &unknown;
}

int pad_standard_input(const PadModel *model, int own_input)
{
    const int button = own_input - PAD_FIRST_BUTTON;
    return button >= 0 && button < PAD_PLACES ? model->places[button] : own_input;
}

int pad_own_input(const PadModel *model, int standard_input)
{
    for (int button = 0; button < PAD_PLACES; button++)
        if (model->places[button] == standard_input)
            return PAD_FIRST_BUTTON + button;
    return standard_input;
}
