/* The notes of each sound effect. They are in C major, as the carols are, so nothing jars. */
#pragma once

#include "otoshimono/sound.h"

void effect_play(Synth *synth, Sound sound, int level);
