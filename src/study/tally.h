#pragma once

#include "otoshimono/drill.h"

static inline void tally_add(DrillTally *tally, bool good)
{
    tally->tries++;
    tally->good += good;
    tally->in_a_row = good ? tally->in_a_row + 1 : 0;
}
