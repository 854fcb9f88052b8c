/* Keeps one side's Effects up to date with its game. */
#pragma once

#include "win32/paint/effects.h"

void effects_hear(Effects *effects, const Play *play, const Event *event);
void effects_tick(Effects *effects, const Play *play, Millis passed);

/* What the events of one family of games set off. */
typedef struct {
    void (*hear)(Effects *effects, const Play *play, const Event *event);
    void (*watch)(Effects *effects, const Play *play); /* once a frame; may be NULL */
} EffectsFamily;

extern const EffectsFamily chain_effects, lines_effects;

/* For those two. */
void effects_note(Effects *effects, Cue cue);
void effects_call_out(Effects *effects, Wide headline, Wide detail, Ink ink, Millis length);
void effects_scatter(Effects *effects, int x, int y, Rgb colour, int count);
