/* A soak program is one long test that takes a number, in place of the runner's many short ones. */
#pragma once

/* What the number counts, for the usage line. */
extern const char soak_unit[];

void soak(int amount);
