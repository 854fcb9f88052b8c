/* The garbage that is queued for a side: a tray above a chain game's well, or a meter beside a
 * Lines well. It is gold while it is on its way, and red once it can fall. What Fever has set aside
 * is in a small, dim tray above NEXT. */
#pragma once

#include "win32/paint/painter.h"

/* The rows that a tray needs above a well, and the stage units that a meter needs at its left. */
enum { TRAY_ROWS = 2, METER_ROOM = 14 };

POINT tray_middle(const Canvas *canvas, Well well, const Play *play);
void paint_tray(Canvas *canvas, Well well, const SideView *view);

POINT meter_top(const Canvas *canvas, Well well, const Play *play);
void paint_meter(Canvas *canvas, Well well, const SideView *view);
