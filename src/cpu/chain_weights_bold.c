/* Written by tests/bench/chain_tuner.c, in the order of WeightId. WEIGHT_POPPED of the full field
 * is then lowered to -50, because with the tuner's own value the CPU keeps putting off its chain
 * when the coming pairs are unknown. */
#include "chain_eval.h"

const ChainEvalParams bold_params = {
    {{171, -96, 60,  101,  32,   -73,  -64,  -56, -447, 199, 58,   100,
      38,  -57, 50,  -102, 1000, -121, -277, 323, -48,  154, -149, 102,
      -72, 51,  136, 222,  142,  23,   67,   -8,  -141, -33, -410, -129}},
    {{145, -53, -71, -12, -133, -209, -41,  -10, -156, 116, 26,   -26,
      -20, 81,  49,  -12, 1036, -61,  -54,  73,  86,   70,  77,   69,
      197, 18,  91,  85,  30,   -50,  -159, -46, -50,  13,  -500, -202}},
};
