/* Glows, sparks and beams brighten what is behind them, as light does. GDI has no such blend. */
#pragma once

#include "otoshimono/art.h"

#include <windows.h>

bool is_light(SpriteKind kind);

/* Shines `light`, whose top left corner is at `corner`, on the `part` of `image` that it covers.
 * The strength is from 0 to 255. */
void light_shine(Image image, RECT part, Image light, POINT corner, int strength);
