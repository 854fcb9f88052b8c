/* The parts of the chain games' painter. */
#pragma once

#include "win32/paint/painter.h"

Sprite chain_sprite(int cell);
void paint_chain_field(Canvas *canvas, Well well, const View *view);

/* Small marks where the halves of the pair would end up. */
void paint_pair_landing(Canvas *canvas, Well well, const Field *field, Pair pair);
