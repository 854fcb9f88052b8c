/* The notes of each sound effect. They are in C major, which suits every tune as it is written. */
#pragma once

#include "otoshimono/sound.h"

void effect_play(Synth *synth, Sound sound, int level);
