#include "songs.h"

const Song *song_of(Tune tune)
{
    static const Song *const songs[TUNE_COUNT] = {
        [TUNE_SILENT_NIGHT] = &silent_night_song,
        [TUNE_DECK_THE_HALLS] = &deck_the_halls_song,
        [TUNE_AKARI] = &akari_song,
        [TUNE_SANTA] = &santa_song,
        [TUNE_MOUSE] = &mouse_song,
        [TUNE_BEAR] = &bear_song,
        [TUNE_OWL] = &owl_song,
        [TUNE_SNOWMAN] = &snowman_song,
        [TUNE_PENGUIN] = &penguin_song,
        [TUNE_SQUIRREL] = &squirrel_song,
        [TUNE_FOX] = &fox_song,
        [TUNE_WIND] = &wind_song,
        [TUNE_SUNRISE] = &sunrise_song,
        [TUNE_FEVER] = &fever_song,
    };
    return (unsigned)tune < TUNE_COUNT ? songs[tune] : NULL;
}
