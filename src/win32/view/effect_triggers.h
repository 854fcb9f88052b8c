/* Keeps one side's Effects up to date with its game. */
#pragma once

#include "win32/paint/effects.h"

void effects_hear(Effects *effects, const Play *play, const Event *event);
void effects_tick(Effects *effects, const Play *play, Millis passed);

/* For a win, a solved puzzle or a new best. */
void effects_celebrate(Effects *effects);

/* How great the event is, or 0 if it is no pop and no clear. */
int feat_of(const Event *event);

/* What the events of one family of games set off. */
typedef struct {
    void (*hear)(Effects *effects, const Play *play, const Event *event);
    void (*watch)(Effects *effects, const Play *play); /* once a frame; may be NULL */
    int (*facing)(const Play *play);                   /* of the piece in hand, in quarter turns */
    Danger (*danger)(const Play *play);
} EffectsFamily;

extern const EffectsFamily chain_effects, lines_effects;

/* fever_effects.c: what chain_effects hands on. */
void fever_effects_hear(Effects *effects, const ChainGame *game, const Event *event);
void fever_effects_watch(Effects *effects, const ChainGame *game);

/* What the families' files share. The first sets the cue's time to the present. */
void effects_note(Effects *effects, Cue cue);
/* Likewise, unless that would make more than three a second. Returns whether it did. */
bool effects_note_flash(Effects *effects, Cue cue);
void effects_launch_rockets(Effects *effects, int count);
void effects_thud(Effects *effects, int depth);
void effects_call_out(Effects *effects, Callout callout, Wide headline, Wide detail);
void effects_leave_trail(Effects *effects, int x, int y, Rgb colour);

/* sparks.c. A block breaks into more and faster sparks for a greater feat. From the third, the
 * whole pop or clear also has a burst of its own. */
void sparks_of_block(Effects *effects, CellPoint at, Rgb colour, int count, int feat);
void sparks_of_feat(Effects *effects, CellPoint at, int feat);
void sparks_of_dust(Effects *effects, CellPoint at);

/* Each block is flung away, upwards and to its own side. */
void sparks_of_swept_field(Effects *effects, const Field *field);
