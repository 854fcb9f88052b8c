/* Working a screen's menu by keys, pad and mouse. */
#pragma once

#include "win32/screen.h"

void menu_navigate(Screen *screen, Navigation navigation);

/* Selects one of the listed items, as an arrow key would. */
void menu_go_to(Screen *screen, const MenuItem *item);

/* True when it has taken hold of the scroll bar, and wants the mouse until that is released. */
bool menu_point(Screen *screen, Pointer pointer);

/* A MenuItem's `step` for a SettingId. Choices go round, and amounts stop at their ends. */
void step_setting(Screen *screen, int id, int direction);

/* In WHEEL_DELTA units, positive away from the player. */
void menu_turn_wheel(Screen *screen, int delta);
