/* Plays a carol: turns its melody, chords and verses into notes as their times come. */
#pragma once

#include "otoshimono/sound.h"

/* Starts the notes that are due, and moves the place on by one block. */
void band_play_block(TunePlace *place, Synth *synth);
