/* Every tune. They are written in C major or a key next to it, so that the effects do not jar. The
 * first, second and last verses of a character's tune are led by an instrument of their own. */
#pragma once

#include "song.h"

/* carols.c */
extern const Song silent_night_song, deck_the_halls_song;

/* story_songs.c */
extern const Song akari_song, santa_song, wind_song, sunrise_song;

/* neighbour_songs.c */
extern const Song mouse_song, bear_song, owl_song, snowman_song, penguin_song, squirrel_song,
    fox_song;

/* fever_song.c */
extern const Song fever_song;

/* NULL for TUNE_NONE, and for what is not a tune. */
const Song *song_of(Tune tune);
