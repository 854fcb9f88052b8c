/* Ways to bring a Show to each part of a game of Fever. Side 0 is the one that plays. */
#pragma once

#include "win32/show.h"

/* Its pair never falls by itself, and nor does that of an opponent who plays chains. */
Show *fever_match_show(GameId opponent);
Show *endless_fever_show(void);

Fever *show_fever(Show *show);

/* Pops four blocks while garbage is queued, and stops in the frame in which they have burst. */
void show_offset(Show *show, int queued);

/* Lights the last lamp, and stops in the first frame of fever time. */
void show_begin_fever(Show *show, int queued);

/* Drops the block that the seed chain wants on its place. */
void show_fire_seed(Show *show);

void show_set_clock(Show *show, Millis left);
void show_pass_until_piece(Show *show);

#define SHOW_PASS_UNTIL(show, condition)           \
    for (int frames = 0; !(condition); frames++) { \
        CHECK(frames < 2000);                      \
        show_pass_time(show, SHOW_FRAME_MS);       \
    }
