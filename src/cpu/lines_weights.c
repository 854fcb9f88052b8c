#include "lines_judge.h"

const Network lines_network = {
#include "lines_weights.inc"
};
