/* Decoration for one side: what its events have set off, and when. Effects run on their own clock,
 * so they finish after a game ends and keep their pace in a fast replay. Places are in cells.
 * Painters only read them. win32/view changes them. */
#pragma once

#include "otoshimono/play.h"
#include "win32/paint/well.h"

typedef struct {
    float x, y, dx, dy; /* cells, and cells a second */
    Rgb colour;
    Millis born;
} Spark;

/* A sum such as 400³ = 64,000,000. An exponent of 0 is not shown. */
typedef struct {
    wchar_t base[24];
    int exponent;
    Score total;
} Sum;

/* The moments at which animations start. `cued_at` has the latest time of each. */
typedef enum {
    CUE_CALLOUT,
    CUE_ALL_CLEAR,
    CUE_WARNING,
    CUE_LOCK,
    CUE_HARD_DROP,
    CUE_MARK,
    CUE_BURST,
    CUE_COUNT
} Cue;

typedef struct {
    Millis now;
    Millis cued_at[CUE_COUNT];
    Random random;
    Spark sparks[128];
    int next_spark;

    wchar_t headline[48], detail[64];
    Ink headline_ink;
    Millis callout_length;
    Sum sum; /* of the latest pop */

    int dropped_rows;
    uint64_t cleared_rows;
    struct {
        int height, landed_from;
        Millis landed_at;
    } columns[FIELD_WIDTH];
} Effects;

Effects effects_none(void);

/* From 0 to 1 over `length`, and then more than 1. */
float effects_progress(const Effects *effects, Cue cue, Millis length);

void paint_sparks(Canvas *canvas, Well well, const Effects *effects);
void paint_sum(Canvas *canvas, RECT box, const Sum *sum, Lettering lettering);

void paint_all_clear(Canvas *canvas, Well well, const Effects *effects);

/* Above the well, where it hides nothing. */
void paint_callout(Canvas *canvas, Well well, const Effects *effects, int headroom_px);
