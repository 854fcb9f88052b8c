/* Attacks as snowballs, on their way from one side to another. */
#pragma once

#include "win32/paint/painter.h"

/* With Reduced Motion a throw is a still, dotted line. */
void paint_throws(Canvas *canvas, const Setup *setup, const Well wells[MOST_SIDES],
                  const SideView views[MOST_SIDES]);
