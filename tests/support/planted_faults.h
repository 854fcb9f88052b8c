/* Spoils a good move in one known way. It shares no code with the review that must notice. */
#pragma once

#include "otoshimono/review.h"

/* Returns `good` when the fault is not one of placing, has no occasion, or by chance rests. */
Move with_planted_fault(TendencyKind kind, Random *random, const Play *play, Move good);
