#include "win32/paint/title_cast.h"

#include "win32/paint/character.h"
#include "win32/paint/motion.h"

enum { ARRIVAL_GAP_MS = 90, LANDING_MS = 300, CHEER_EVERY_MS = 2300, CHEER_MS = 1100 };
enum { CHEER_STRIDE = 7 }; /* It shares no factor with their number, so each has a turn. */

/* They stand between the houses, which must be seen. They arrive one by one, so that the first
 * frame waits for no picture. */
void paint_title_cast(Canvas *canvas, const Journeys *journeys, int64_t time_ms)
{
    static const struct {
        CastId who;
        int x, ground, size;
    } places[] = {
        {CAST_AKARI, 290, 455, 60},   {CAST_SANTA, 378, 455, 60},    {CAST_BEAR, 86, 455, 52},
        {CAST_FOX, 466, 455, 48},     {CAST_SQUIRREL, 174, 455, 42}, {CAST_PENGUIN, 208, 455, 40},
        {CAST_SNOWMAN, 594, 455, 46}, {CAST_MOUSE, 550, 455, 34},    {CAST_OWL, 128, 455, 36},
        {CAST_WIND, 594, 328, 80},
    };
    const bool is_still = time_ms == STANDS_STILL;
    for (int i = 0; i < COUNT_OF(places) && canvas_is_christmas(canvas); i++) {
        const int64_t since = is_still ? LANDING_MS : time_ms - (int64_t)ARRIVAL_GAP_MS * (i + 1);
        const CastId who = places[i].who;
        const bool cheers = !is_still &&
                            time_ms / CHEER_EVERY_MS * CHEER_STRIDE % COUNT_OF(places) == i &&
                            time_ms % CHEER_EVERY_MS > CHEER_EVERY_MS - CHEER_MS;
        const bool has_scarf = who == CAST_WIND && journeys_most_presents(journeys) == STORY_STAGES;
        const RECT foot = stage_spread(canvas, places[i].x, places[i].ground, 0, 0);
        const int above = (int)((float)stage_px(canvas, 14) * dropped((float)since / LANDING_MS));
        if (since >= 0)
            paint_character(
                canvas, standing_at(foot.left, foot.top - above, stage_px(canvas, places[i].size)),
                (Picture){who, cheers ? MOOD_PLEASED : MOOD_CALM,
                          has_scarf ? PROP_SCARF : PROP_NONE, places[i].x > STAGE_WIDTH / 2},
                time_ms);
    }
}
