/* The backdrop's canvas. Places on it are in scene units: x runs right from the middle, y runs up
 * from the bottom, and 1 is the height of a landscape window. */
#pragma once

#include "shapes.h"

typedef struct {
    Image image;
    float unit_px;
    float half_width, height;
    float twilight;  /* 0 at night, and 1 with the sun at the horizon */
    Point sun, glow; /* where the sun rises, and where the sky is brightest */
    bool sun_is_up;
    /* Animals and the snowman are left out, since the character is drawn in front. */
    bool is_close_up;
} Scene;

/* The pixels from (left, top) up to but not including (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} PixelRect;

static inline float scene_x(const Scene *scene, int column)
{
    return ((float)column + 0.5f) * (1 / scene->unit_px) - scene->half_width;
}

static inline float scene_y(const Scene *scene, int row)
{
    return scene->height - ((float)row + 0.5f) * (1 / scene->unit_px);
}

static inline uint32_t *scene_row(const Scene *scene, int row)
{
    return scene->image.pixels + (size_t)row * (size_t)scene->image.width;
}

/* The pixels of the image that a box touches. */
PixelRect scene_area(const Scene *scene, float left, float bottom, float right, float top);

/* Mixes a night colour and a morning colour according to the twilight. */
Rgb scene_colour(const Scene *scene, Rgb night, Rgb morning);

Spot scene_spot(const Scene *scene, Point at, float radius);

/* Fills a convex shape. The four corners must differ, and be listed in turn. */
void fill_quad(const Scene *scene, const Point corners[4], Rgb colour);
void fill_box(const Scene *scene, Point foot, float half_width, float height, Rgb colour);
void fill_line(const Scene *scene, Point from, Point to, float radius, Rgb colour);
void fill_disc(const Scene *scene, Point centre, float radius, Rgb colour);
void fill_oval(const Scene *scene, Point centre, float radius_x, float radius_y, Rgb colour);
void fill_glow(const Scene *scene, Point centre, float radius_x, float radius_y, Rgb colour,
               float strength);

/* sky.c */
/* Sets the scene's twilight and its sun, which rises at `sun_x` and sets at the opposite place. */
void set_time_of_day(Scene *scene, int twilight_percent, float sun_x);
void draw_sky(const Scene *scene);

/* land.c, from back to front: the street's ridges, and then the map's */
typedef enum {
    RIDGE_PEAKS,
    RIDGE_ROCK,
    RIDGE_FOREST,
    RIDGE_VILLAGE,
    RIDGE_FOREGROUND,
    RIDGE_MAP_TOP,
    RIDGE_MAP_UPPER,
    RIDGE_MAP_LOWER,
    RIDGE_MAP_BOTTOM,
    RIDGE_COUNT
} Ridge;
float ridge_height(const Scene *scene, Ridge ridge, float x);
void draw_ridge(const Scene *scene, Ridge ridge);

/* firs.c */
void draw_forest(const Scene *scene);
void draw_fir(const Scene *scene, Point foot, float height);
void draw_green_fir(const Scene *scene, Point foot, float height);

/* street.c and map.c */
void draw_street(Image image, Backdrop backdrop);
void draw_close_up(Image image, Backdrop backdrop);
void draw_map(Image image, Backdrop backdrop);
