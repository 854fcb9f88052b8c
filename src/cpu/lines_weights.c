#include "lines_eval.h"

const NeuralNetwork lines_network = {
#include "lines_weights.inc"
};
