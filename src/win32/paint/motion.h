/* The curves that animations follow. Each takes a progress that runs from 0 to 1. */
#pragma once

#include "otoshimono/random.h"

#include <math.h>
#include <windows.h>

static inline float clamp_progress(float progress)
{
    return progress < 0 ? 0 : progress < 1 ? progress : 1;
}

/* Quick at first, and then slower. */
static inline float eased_out(float progress)
{
    const float left = 1 - clamp_progress(progress);
    return 1 - left * left * left;
}

/* Up to 1, and back down. */
static inline float arched(float progress)
{
    progress = clamp_progress(progress);
    return 4 * progress * (1 - progress);
}

/* The height of something that is dropped from 1, and bounces once. */
static inline float dropped(float progress)
{
    progress = clamp_progress(progress);
    return progress < 0.55F ? 1 - progress * progress / (0.55F * 0.55F)
                            : 0.18F * arched((progress - 0.55F) / 0.45F);
}

/* Near enough to the sine of so many whole turns, and much quicker than MinGW's. */
static inline float swaying(float turns)
{
    const float part = turns - (float)(int)turns + (turns < 0 ? 1.0F : 0.0F);
    const float rough = part < 0.5F ? arched(2 * part) : -arched(2 * part - 1);
    return rough * (0.775F + 0.225F * fabsf(rough));
}

/* So far from the centre, and so many turns clockwise from straight up. */
static inline POINT point_around(POINT centre, float turns, float radius_px)
{
    return (POINT){centre.x + (int)(radius_px * swaying(turns)),
                   centre.y - (int)(radius_px * swaying(turns + 0.25F))};
}

/* From 0 to 1. A generator that is started alike in each frame scatters things alike, so what it
 * places needs no state. */
static inline float random_share(Random *random)
{
    return (float)random_below(random, 1000) / 1000;
}

/* The time for one of many things in the background. They move 30 times a second, the odd ones
 * between the even ones, so that a frame draws only half of them again. */
static inline int64_t staggered_ms(int64_t time_ms, int index)
{
    enum { STEP_MS = 32 };
    return time_ms - (time_ms + index % 2 * STEP_MS / 2) % STEP_MS;
}
