#pragma once

#include "win32/menu.h"

void paint_menu(Canvas *canvas, const Menu *menu);
