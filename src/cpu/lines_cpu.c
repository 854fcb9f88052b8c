#include "family.h"

const CpuFamily lines_cpu = {0};
