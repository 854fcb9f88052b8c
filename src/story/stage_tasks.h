/* The fields that stages start from. The letters are those of `field_format`. */
#pragma once

/* clang-format off */

/* Moving, turning, snow, a first chain, and a long one as a reward. Santa's advice for each is in
 * res/strings/story.rc. */
#define LESSON {                          \
    {".....R\n"                           \
     ".....R", "RR", AIM_CHAIN, 1},       \
    {"...BBB", "YB", AIM_CHAIN, 1},       \
    {".#..#.\n"                           \
     "#G..G#", "GG", AIM_EMPTY_FIELD, 0}, \
    {"...Y..\n"                           \
     "...R..\n"                           \
     "..YR..\n"                           \
     ".YYR..", "RB", AIM_CHAIN, 2},       \
    {".GBYR.\n"                           \
     ".RGBY.\n"                           \
     ".RGBYR\n"                           \
     ".RGBYR", "RR", AIM_CHAIN, 4},       \
}

#define LOW_DRIFT \
    "..##..\n"    \
    ".####.\n"    \
    "######\n"    \
    "######"

#define THIN_ICE \
    "HHHHHH\n"   \
    "HHHHHH"

/* clang-format on */
