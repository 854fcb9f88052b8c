/* The sky behind a match, and how the village answers its play. */
#include "win32/view/match_view.h"

/* The backdrop is painted anew for each twilight, so that changes only on the hour. */
static Sky sky_until_dawn(const Match *match, Millis since_sunrise)
{
    enum { FLAKES_AN_HOUR = 5 };
    const int pairs = match->plays[0].engine.common.pieces;
    const int hour = min_int(night_hour(pairs), NIGHT_HOURS);
    Sky sky = {1000 * pairs / (NIGHT_HOURS * PAIRS_PER_HOUR), sky_at_hour(hour).twilight_percent,
               night_minutes(pairs), .extra_flakes = hour * FLAKES_AN_HOUR};
    if (match->ending == ENDING_GOAL)
        sky.twilight_percent = sunrise_twilight_percent(since_sunrise, SUNRISE_MS);
    return sky;
}

static Sky sky_of(const Match *match, Millis since_end)
{
    if (match->setup.mode == MODE_UNTIL_DAWN)
        return sky_until_dawn(match, since_end);
    Sky sky = setup_is_story(&match->setup) ? stage_sky(match->setup.ticket.stage) : USUAL_SKY;
    if (match->setup.side_count > 1)
        sky.moon_permille = 1000; /* clear of the clock and the trays */
    return sky;
}

Sky final_sky(const Match *match)
{
    return sky_of(match, SUNRISE_MS);
}

Festivity festivity_of(const Effects *effects)
{
    return (Festivity){effects->cheer, effects->rockets,
                       effects->now - effects->cued_at[CUE_FIREWORKS], effects->fever.revelry};
}

/* The village follows the greatest cheer, and the fireworks that go on longest. */
Sky match_sky(const Match *match, const MatchView *view, bool reduced_motion)
{
    enum { FLAKES_OF_FEVER = 30 };
    Sky sky = reduced_motion ? final_sky(match) : sky_of(match, view->since_end);
    Millis longest_left = INT32_MIN;
    float cheer = 0, revelry = 0;
    for (int side = 0; side < match->setup.side_count; side++) {
        const Festivity own = festivity_of(&view->effects[side]);
        const Millis left = own.rockets * ROCKET_GAP_MS - own.since_first_rocket;
        cheer = own.cheer > cheer ? own.cheer : cheer;
        revelry = own.revelry > revelry ? own.revelry : revelry;
        if (left > longest_left) {
            longest_left = left;
            sky.festivity = own;
        }
    }
    sky.festivity.cheer = cheer;
    sky.festivity.revelry = revelry;
    sky.extra_flakes += (int)(FLAKES_OF_FEVER * revelry);
    return sky;
}
