/* play: one side's whole match, as the list of what was done to it. A match changes a side only by
 * advancing it and through side_apply, so the same list makes the same side anywhere, with no
 * opponent present. */
#pragma once

#include "otoshimono/play.h"

typedef enum { SIDE_BEGINS_ROUND, SIDE_PRESSES, SIDE_RECEIVES, SIDE_IS_STOPPED } SideInputKind;

typedef struct {
    SideInputKind kind;
    Millis at; /* round time; for SIDE_BEGINS_ROUND, when the round before stopped */
    union {
        int round; /* from 0 */
        struct {
            Button button;
            bool down;
        };
        SideMessage message;
        Ending ending;
    };
} SideInput;

/* Advances the side to the input's time, and applies it. The first input begins round 0. */
void side_apply(Play *play, const Setup *setup, int side, SideInput input, Listener listener);

/* Of every field in turn, never of raw bytes, so that it is the same on every machine. Two copies
 * of a side that have drifted apart show it here long before their results differ. */
uint64_t side_hash(const Play *play);
