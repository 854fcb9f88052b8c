/* The parts of the puyop and IPS formats that their reader and their writer both need. */
#pragma once

#include "formats.h"

/* Digits 62 and 63 can occur only in IPS, as a garbage step's columns or a goal's number. */
#define CHAIN_DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-"

enum {
    ALPHANUMERIC_DIGITS = 62,
    LINK_COLOURS = 5,
    NUMBER_JAMA = 6,
    NUMBER_PUYOP_KATA = 7,
    NUMBER_IPS_KATA = 9,
    IPS_ROW = 12,     /* a step's digits are each 2 a + 12 b */
    IPS_GARBAGE = 10, /* where a is 5, a sixth colour */
    IPS_UNPLACED = 1,
    IPS_MOST_GARBAGE = 5, /* on one column */
};
