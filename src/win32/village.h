/* What the players have earned, as the village shows it: houses, baubles and the tree's star. */
#pragma once

#include "win32/app.h"

/* Reads the folder at once. It is for the program's start. */
void village_load(App *app);

/* For when there is a window. The store may only then have filed a stage that had just ended when
 * the program was last killed. */
void village_look_again(App *app);

/* In the window at once, and on the disk soon after. */
void village_change_journey(App *app, const JourneyChange *change);

Backdrop village_backdrop(const App *app, const Sky *sky);
