/* Plays a song: turns its melody, chords and verses into notes as their times come. */
#pragma once

#include "otoshimono/sound.h"

/* Starts the notes that are due, and advances the position in the tune by one block. */
void sequencer_play_block(TunePosition *place, Synth *synth);

TunePosition sequencer_start_of_bar(TunePosition place);
