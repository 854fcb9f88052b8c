/* settings.ini. */
#pragma once

#include "otoshimono/settings.h"

/* Posts a notice for whatever it could not use. */
Settings settings_load(void);

/* Writes what differs between the two, and keeps the rest of the file as it then is. */
void settings_save(const Settings *before, const Settings *after);
