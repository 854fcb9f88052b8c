/* What moves in front of the backdrop and behind everything else: the moon and the snow. */
#pragma once

#include "win32/paint/canvas.h"

typedef struct {
    int moon_permille; /* of its way across the sky */
    int dawn_percent;
} Sky;

#define USUAL_SKY ((Sky){.moon_permille = 965})

void scenery_moon(Canvas *canvas, Sky sky);
void scenery_snow(Canvas *canvas, int64_t time_ms);
