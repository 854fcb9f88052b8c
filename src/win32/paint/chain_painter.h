/* The parts of the chain games' painter. */
#pragma once

#include "win32/paint/painter.h"

/* A joined ornament is smaller, so that the body under it shows. */
enum { JOINED_SIZE_PERCENT = 86 };

Sprite chain_sprite(int cell);
void paint_chain_field(Canvas *canvas, Well well, const SideView *view);
void paint_chain_contents(Canvas *canvas, Well well, const SideView *view); /* all but the well */
void paint_still_field(Canvas *canvas, Well well, const Field *field);
/* In fever time, a dark disc for a small mark to stand out on. */
void paint_shade_from_rays(Canvas *canvas, RECT box, const ChainGame *game);
float chain_phase_progress(const SideView *view); /* from 0 to 1 */
int chain_headroom_px(Well well, const SideView *view);

RECT chain_next_place(const Canvas *canvas, Well well, const SideView *view);
RECT paint_chain_next(Canvas *canvas, Well well, const SideView *view);
void paint_chain_rules(Canvas *canvas, Well well, RECT next, const Match *match);

/* chain_pair.c. A pair that is still to come is as large as fits in its box. */
void paint_pair_in_hand(Canvas *canvas, Well well, const SideView *view);
void paint_coming_pair(Canvas *canvas, RECT box, PairColours colours);
void paint_landing_preview(Canvas *canvas, Well well, const ChainGame *game);
void paint_chain_move(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark);
