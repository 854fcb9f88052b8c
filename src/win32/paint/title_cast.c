#include "win32/paint/title_cast.h"

#include "win32/paint/character.h"
#include "win32/paint/motion.h"

enum { ARRIVAL_GAP_MS = 90, LANDING_MS = 300, CHEER_EVERY_MS = 2300, CHEER_MS = 1100 };

/* They arrive one by one, so that the first frame waits for no picture. */
void paint_title_cast(Canvas *canvas, const Journeys *journeys, int64_t time_ms)
{
    static const struct {
        CastId who;
        int x, ground, size;
    } places[] = {
        {CAST_AKARI, 292, 455, 76},   {CAST_SANTA, 350, 455, 76},    {CAST_MOUSE, 240, 455, 46},
        {CAST_PENGUIN, 408, 455, 54}, {CAST_SQUIRREL, 190, 455, 54}, {CAST_FOX, 462, 455, 56},
        {CAST_OWL, 136, 455, 54},     {CAST_SNOWMAN, 588, 455, 60},  {CAST_BEAR, 44, 455, 66},
        {CAST_WIND, 596, 340, 84},
    };
    const bool is_still = time_ms == STANDS_STILL;
    for (int i = 0; i < COUNT_OF(places) && canvas_is_christmas(canvas); i++) {
        const int64_t since = is_still ? LANDING_MS : time_ms - (int64_t)ARRIVAL_GAP_MS * (i + 1);
        const CastId who = places[i].who;
        const bool cheers = !is_still && time_ms / CHEER_EVERY_MS * 7 % COUNT_OF(places) == i &&
                            time_ms % CHEER_EVERY_MS > CHEER_EVERY_MS - CHEER_MS;
        const bool has_scarf = who == CAST_WIND && journeys_most_presents(journeys) == STORY_STAGES;
        const RECT foot = stage_spread(canvas, places[i].x, places[i].ground, 0, 0);
        const int above =
            (int)((float)stage_px(canvas, 14) * dropped(at_most_one((float)since / LANDING_MS)));
        if (since >= 0)
            paint_character(
                canvas, standing_at(foot.left, foot.top - above, stage_px(canvas, places[i].size)),
                (Picture){who, cheers ? MOOD_PLEASED : MOOD_CALM,
                          has_scarf ? PROP_SCARF : PROP_NONE, places[i].x > STAGE_WIDTH / 2},
                time_ms);
    }
}
