/* The parts of the chain games' painter. */
#pragma once

#include "win32/paint/painter.h"

/* A joined ornament is smaller, so that the body under it shows. */
enum { JOINED_SIZE_PERCENT = 86 };

Sprite chain_sprite(int cell);
void paint_chain_field(Canvas *canvas, Well well, const SideView *view);
void paint_chain_move(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark);
