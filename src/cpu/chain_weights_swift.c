/* Written by tests/bench/chain_tuner.c, in the order of WeightId. WEIGHT_POPPED of the full field
 * is then set as in chain_weights_bold.c. */
#include "chain_eval.h"

const ChainEvalParams swift_params = {
    {{158, -140, 17,   107,  -77,  -161, -1,   -123, -527, 142, 126, 83,   73,
      -22, 41,   -128, 1000, -198, -307, 316,  -225, 95,   -90, 83,  -125, 89,
      129, 300,  135,  53,   66,   -22,  -224, -47,  -276, -92, -211}},
    {{173, -51, -63, -25,  -106, -130, -45, 81, -171, 140,  97, -68, -6,
      23,  40,  -31, 1184, -216, -61,  114, 31, 71,   113,  58, 194, 14,
      101, 79,  151, -72,  -169, -3,   -50, 32, -547, -191, -32}},
};
