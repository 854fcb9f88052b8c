/* story.ots: how far each player has come in the story. */
#pragma once

#include "otoshimono/journey.h"

/* False, with `journeys` unchanged, when there is no file that can be used. */
bool journeys_read(Journeys *journeys);

/* On the store's thread, with its lock held. False when the file could not be updated. */
bool journeys_store(const JourneyChange *change);
void journeys_store_later(const JourneyChange *change);
