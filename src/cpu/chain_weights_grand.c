/* Written by tests/bench/chain_tuner.c, in the order of WeightId. WEIGHT_POPPED of the full field
 * is then set as in chain_weights_bold.c. */
#include "chain_eval.h"

const ChainEvalParams grand_params = {
    {{215, -168, 44,   80,   -73,  -251, 57,   -146, -496, 68,   98,  107,  33,
      8,   17,   -119, 1000, -218, -302, 344,  -147, 109,  -256, 103, -102, 71,
      161, 378,  181,  26,   36,   23,   -202, -62,  -443, 2,    -278}},
    {{233, -73, -43, -60,  -83,  -158, -25, 105, -174, 154,  46, -156, 39,
      43,  47,  -19, 1268, -20,  8,    130, 145, 96,   149,  92, 133,  -20,
      107, 90,  139, -67,  -166, -15,  -50, 52,  -728, -219, 53}},
};
