/* The story's map: the stages along the road, and the card about the one that is chosen. */
#pragma once

#include "otoshimono/journey.h"
#include "win32/paint/widgets.h"

typedef struct {
    const Journey *journey;
    int stage;       /* the chosen one */
    float hero_at;   /* in stages. It is between two while the hero walks. */
    int lit_house;   /* the one that has just been lit */
    float lighting;  /* from 0 to 1 while that sparkles, and then more */
    bool is_on_road; /* the selection is on the stage's marker, and not on a button */
    int64_t time_ms; /* for paint_character */
} MapView;

RECT map_marker(const Canvas *canvas, int stage);
RECT map_buttons(const Canvas *canvas);

/* `note` stands at the foot of the card. */
void paint_map(Canvas *canvas, const MapView *view, Wide name, Wide note);
