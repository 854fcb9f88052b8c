/* Makers number a pad's buttons differently. The game numbers them by place, as on an Xbox pad. */
#pragma once

#include "otoshimono/settings.h"

enum {
    PAD_SOUTH = PAD_FIRST_BUTTON,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_SELECT,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_PLACES = PAD_RIGHT_TRIGGER - PAD_SOUTH + 1
};

/* What is printed on the buttons. */
typedef enum { MARKS_XBOX, MARKS_PLAYSTATION, MARKS_SWITCH, MARKS_UNKNOWN } PadMarks;

typedef struct {
    PadMarks marks;
    /* The game's number for each of the pad's first buttons. Any later buttons keep their
     * numbers. */
    uint8_t places[PAD_PLACES];
} PadModel;

/* By USB vendor and product. XInput's pads have vendor 0. Never NULL. */
const PadModel *pad_model(uint16_t vendor, uint16_t product);

/* From an input as the pad numbers it to the game's number, and back. */
int pad_standard_input(const PadModel *model, int own_input);
int pad_own_input(const PadModel *model, int standard_input);
