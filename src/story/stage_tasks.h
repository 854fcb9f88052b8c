/* The fields that stages start from. The letters are those of `field_format`. */
#pragma once

/* clang-format off */

/* Moving, turning, snow, a first chain, and a long one as a reward. Santa's advice for each is in
 * res/strings/scenes.rc. */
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
     ".RGBYR\n"                           \
     ".RGBYR\n"                           \
     ".RGBYR", "RR", AIM_CHAIN, 5},       \
}

/* Puzzles in the shapes of chains. Each comment gives the idea. */

/* Each colour holds up the last block of the next. */
#define STAIRS  \
    {"..YB..\n" \
     ".YBG..\n" \
     ".YBG..\n" \
     ".YBG..", "GR", AIM_CHAIN, 3}

/* With the filling gone, the two halves of the bread meet. */
#define SANDWICH \
    {"..B...\n"  \
     "..B...\n"  \
     "..YY..\n"  \
     "..BB..", "YY", AIM_CHAIN, 2}

/* One pair can finish two groups. */
#define SPLIT   \
    {".R....\n" \
     ".R....\n" \
     ".R.BBB", "RB", AIM_EMPTY_FIELD, 0}

/* The pair is both the trigger and the step that is missing. */
#define MISSING_STEP \
    {"...B..\n"      \
     "..RGB.\n"      \
     "..RGB.\n"      \
     "..RGB.", "GR", AIM_CHAIN, 3}

/* The bread goes on before the filling is finished. */
#define OPEN_SANDWICH \
    {"..G...\n"       \
     "..RR..\n"       \
     "..GG..", "RG RB", AIM_CHAIN, 2}

/* Only a pair that comes apart reaches both the top of the stairs and their foot. */
#define SPLIT_STAIRS \
    {"..GB..\n"      \
     "..RG..\n"      \
     "..RGB.\n"      \
     "..RGB.", "RB", AIM_CHAIN, 3}

/* A chain that starts on top, and turns at the wall. */
#define CORNER  \
    {"RG....\n" \
     "RRG...\n" \
     "GGYY..", "RY RY", AIM_CHAIN, 3}

/* One sandwich is the filling of another. */
#define CLUB_SANDWICH \
    {"..Y...\n"       \
     "..B...\n"       \
     "..R...\n"       \
     "..RR..\n"       \
     "..BB..\n"       \
     "..YY..", "BY RB", AIM_CHAIN, 3}

/* Three groups each lack a block, and only the last pair may start them. */
#define CROOKED_STAIRS \
    {"..Y...\n"        \
     "..G...\n"        \
     ".YG.B.\n"        \
     ".YGBB.", "BY GB", AIM_CHAIN, 3}

/* Puzzles in JAMA and KATA. */

/* JAMA vanishes beside a pop, and lets fall what it held. */
#define SNOW_PROP \
    {"..B...\n"   \
     "RR#BBB", "RR", AIM_CHAIN, 2}

/* A pop on each side of KATA clears it. */
#define NUTCRACKER \
    {"..R.B.\n"    \
     ".RRHBB", "RB", AIM_EMPTY_FIELD, 0}

/* So does one group that touches it twice. */
#define ICE_HUG \
    {".YYH..", "YY", AIM_EMPTY_FIELD, 0}

/* The pair lies across the wall, so that both sides pop. */
#define SNOW_WALL \
    {".G#...\n"   \
     ".G#Y..\n"   \
     ".G#YY.", "GY", AIM_EMPTY_FIELD, 0}

/* The first pop cracks the prop, and the second takes it away. */
#define ICE_PROP \
    {"...G..\n"  \
     "..RH..\n"  \
     ".BRHG.\n"  \
     "BBRHGG", "RG BB", AIM_CHAIN, 2}

/* Each colour wraps round a KATA of its own. */
#define TWO_ICE_HUGS \
    {".RHHB.", "RR BB RB", AIM_EMPTY_FIELD, 0}

/* A block must wait on top, to fall into the place of the JAMA. */
#define KEYSTONE \
    {"..B...\n"  \
     "..B#..\n"  \
     "..#Y..\n"  \
     ".YHB..\n"  \
     ".YHB..", "YY BB", AIM_CHAIN, 2}

/* Both groups are built from almost nothing, and both must strike the KATA. */
#define BARE_ICE \
    {".GHY..", "GY GY GY", AIM_EMPTY_FIELD, 0}

/* Green can only crack the far post, so red must fall in beside it. */
#define ICE_FENCE \
    {".RHGH.", "RG RG GR", AIM_EMPTY_FIELD, 0}

/* Piles over the present. */

#define SNOW_HEAP \
    "..##..\n"    \
    ".####.\n"    \
    ".####.\n"    \
    "######\n"    \
    "######"

#define SNOW_HOUSE \
    "..##..\n"     \
    ".####.\n"     \
    "######\n"     \
    "######\n"     \
    "######\n"     \
    "######\n"     \
    "######"

#define SNOW_CASTLE \
    "#.##.#\n"      \
    "######\n"      \
    "######\n"      \
    "######\n"      \
    "######\n"      \
    "######\n"      \
    "######"

#define IGLOO  \
    "..HH..\n" \
    ".HHHH.\n" \
    "HHHHHH"

#define ICEBERG \
    "..HH..\n"  \
    ".HHHH.\n"  \
    "HHHHHH\n"  \
    "HHHHHH\n"  \
    "HHHHHH"

#define GLACIER \
    ".HHHH.\n"  \
    "HHHHHH\n"  \
    "HHHHHH\n"  \
    "HHHHHH\n"  \
    "HHHHHH\n"  \
    "HHHHHH"

/* clang-format on */
