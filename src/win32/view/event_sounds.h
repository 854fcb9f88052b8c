#pragma once

#include "otoshimono/play.h"

/* Plays the sound of an event, if it has one. */
void sound_event(const Event *event, const Play *play);
