#include "family.h"

const CpuFamily chain_cpu = {0};
