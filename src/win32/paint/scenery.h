/* What is behind everything else: the backdrop, and in front of it the moon, the church clock's
 * hands, the village's lights and the snow. */
#pragma once

#include "win32/paint/canvas.h"

enum { ROCKET_GAP_MS = 330, ROCKET_CLIMBS_MS = 420 };

/* How the village answers the play. */
typedef struct {
    float cheer; /* up to GREATEST_FEAT. It lights the windows, then the tree, then the aurora. */
    int rockets;
    Millis since_first_rocket;
    float revelry; /* up to 1 in fever time, when the sleigh is out and it snows coloured stars */
} Festivity;

typedef struct {
    int moon_permille; /* of its way across the sky */
    int twilight_percent;
    int clock_minutes; /* after noon */
    int extra_flakes;
    Festivity festivity;
    /* A story lights the houses of its own journey. Elsewhere they are those of the furthest. */
    bool is_story;
    int lit_houses;
    VillageView view;
} Sky;

#define USUAL_SKY ((Sky){.moon_permille = 965, .clock_minutes = 11 * 60 + 50})

/* At so many hours after six in the evening, up to twelve, which is the moment before sunrise. */
Sky sky_at_hour(int hour);

/* While the sun takes `length` to rise. Each twilight is a new backdrop, so it goes in steps. */
int sunrise_twilight_percent(Millis passed, Millis length);

/* When so many presents are back, and in a stage, with its weather. */
Sky story_sky(int presents);
Sky stage_sky(int stage);

/* For the Christmas look. With Reduced Motion there is only what stands still. */
void paint_scenery(Canvas *canvas, const Sky *sky, int64_t time_ms, bool reduced_motion);

/* festivity.c */
void paint_festivity(Canvas *canvas, const Landmarks *landmarks, Festivity festivity,
                     int64_t time_ms);
