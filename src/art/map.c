/* The village from above: the hillside, the road and the woods. It is laid out on the screens'
 * stage, 640 by 480 with y running down, so that they can put markers on it. */
#include "village.h"

enum {
    STAGE_WIDTH = 640,
    STAGE_HEIGHT = 480,
    MARKER_RADIUS = 11,
    HOUSE_UNIT = 21,
    HOUSE_ABOVE_MARKER = 16
};

/* The road goes through these. Every second one is a marker, and a lamp stands at those between. */
static const Point road[2 * VILLAGE_HOUSES + 1] = {
    {-4, 372},  {66, 320},  {134, 330}, {198, 320}, {258, 309}, {318, 320}, {392, 329},
    {452, 319}, {508, 321}, {566, 304}, {614, 250}, {500, 226}, {418, 238}, {338, 229},
    {250, 225}, {172, 240}, {84, 226},  {76, 164},  {146, 152}, {222, 140}, {322, 128},
    {408, 146}, {530, 158}, {566, 101}, {566, 84}};

enum {
    ROAD_POINTS = COUNT_OF(road),
    STEPS_PER_POINT = 8,
    ROAD_STEPS = (ROAD_POINTS - 1) * STEPS_PER_POINT
};

static Scene lay_out(Image image, int twilight_percent)
{
    const float width = (float)image.width, height = (float)image.height;
    const float unit_px = lesser(height, width * STAGE_HEIGHT / STAGE_WIDTH);
    Scene scene = {image, unit_px, .half_width = width / 2 / unit_px,
                   .height = (height / unit_px + 1) / 2};
    set_time_of_day(&scene, twilight_percent, 0);
    return scene;
}

static LocalFrame on_stage(const Scene *scene, Point at, float size)
{
    return (LocalFrame){scene,
                        {(at.x - 0.5f * STAGE_WIDTH) / STAGE_HEIGHT, 1 - at.y / STAGE_HEIGHT},
                        .size = size / STAGE_HEIGHT};
}

static Point marker(int house)
{
    return road[2 * clamp_int(house, 0, VILLAGE_HOUSES - 1) + 1];
}

static LocalFrame house_frame(const Scene *scene, int house)
{
    return on_stage(scene, (Point){marker(house).x, marker(house).y - HOUSE_ABOVE_MARKER},
                    HOUSE_UNIT);
}

/* The street's sky and mountains, smaller and moved up behind the top of the hillside. */
static void draw_distance(const Scene *scene, int twilight_percent)
{
    const float scale = 0.62f, raised = 0.695f;
    Scene far = {scene->image, scene->unit_px * scale, .half_width = scene->half_width / scale,
                 .height = (scene->height - raised) / scale};
    set_time_of_day(&far, twilight_percent, 0.48f);
    draw_sky(&far);
    for (Ridge ridge = RIDGE_PEAKS; ridge <= RIDGE_FOREST; ridge++)
        draw_ridge(&far, ridge);
    draw_forest(&far);
}

/* A Catmull-Rom spline, which is smooth and passes through every point. */
static Point road_at(int step)
{
    const int i = step / STEPS_PER_POINT;
    const float t = (float)(step % STEPS_PER_POINT) / STEPS_PER_POINT;
    Point p[4];
    for (int k = 0; k < 4; k++)
        p[k] = road[clamp_int(i + k - 1, 0, ROAD_POINTS - 1)];
    const Point middle = between(p[1], p[2], t);
    return between(between(between(p[0], p[1], t + 1), middle, (t + 1) / 2),
                   between(middle, between(p[2], p[3], t - 1), t / 2), t);
}

static void draw_road_layer(const Scene *scene, int steps, float radius, Rgb colour)
{
    for (int i = 0; i < steps; i++) {
        /* It narrows into the distance. */
        const LocalFrame from = on_stage(scene, road_at(i), radius * (0.45f + road_at(i).y / 560));
        fill_line(scene, from.foot, on_stage(scene, road_at(i + 1), 0).foot, from.size, colour);
    }
}

static bool is_clear_for_fir(const Point path[ROAD_STEPS], Point foot, float height)
{
    const Point middle = {foot.x, foot.y - height * 0.45f};
    for (int i = 0; i < ROAD_STEPS; i++)
        if (fabsf(middle.x - path[i].x) < 17 && fabsf(middle.y - path[i].y) < 9 + height * 0.45f)
            return false;
    for (int house = 0; house < VILLAGE_HOUSES; house++) {
        const float across = fabsf(foot.x - marker(house).x), below = foot.y - marker(house).y;
        if ((across < 66 && below > -48 && below < 0) ||
            (across < 30 && below >= 0 && below < 22 + height))
            return false;
    }
    return true;
}

static void draw_woods(const Scene *scene)
{
    Point path[ROAD_STEPS];
    for (int i = 0; i < ROAD_STEPS; i++)
        path[i] = road_at(i);
    const float spacing = 21, bottom = scene->height * STAGE_HEIGHT + 40;
    const int columns = (int)(scene->half_width * STAGE_HEIGHT / spacing) + 2;
    for (int row = 0, y = 108; (float)y < lesser(bottom, 800); row++, y += 6 + y / 30)
        for (int column = -columns; column <= columns; column++) {
            const int seed = 20 + 4 * row;
            const float x = ((float)column + noise(column, seed)) * spacing;
            const Point foot = {0.5f * STAGE_WIDTH + x, (float)y + 6 * noise(column, seed + 1)};
            const float height =
                (16 + lesser(foot.y, STAGE_HEIGHT) / 17) * (0.8f + 0.5f * noise(column, seed + 2));
            /* Firs stand in groves, and thicker away from the village. */
            const float grove = wave(x / 230 + foot.y / 310) * wave(foot.y / 170 - x / 520 + 0.2f);
            const float density = 0.25f + 0.5f * grove + 0.2f * ease(240, 360, fabsf(x));
            if (noise(column, seed + 3) < density && is_clear_for_fir(path, foot, height))
                draw_fir(scene, on_stage(scene, foot, 0).foot, height / STAGE_HEIGHT);
        }
}

void draw_map(Image image, Backdrop backdrop)
{
    const Scene scene = lay_out(image, backdrop.twilight_percent);
    draw_distance(&scene, backdrop.twilight_percent);
    const LocalFrame peak = house_frame(&scene, VILLAGE_HOUSES - 1);
    draw_mountain(&peak);
    for (Ridge ridge = RIDGE_MAP_TOP; ridge <= RIDGE_MAP_BOTTOM; ridge++)
        draw_ridge(&scene, ridge);
    draw_road_layer(&scene, ROAD_STEPS, 9, scene_colour(&scene, 0x44589E, 0xB088B0));
    draw_road_layer(&scene, ROAD_STEPS, 7.5f, scene_colour(&scene, 0xB4C4EE, 0xFFF0E8));
    draw_woods(&scene);
    for (int house = VILLAGE_HOUSES - 1; house >= 0; house--) {
        const LocalFrame frame = house_frame(&scene, house);
        draw_place(&frame, house, backdrop);
    }
    for (int i = 2; i < ROAD_POINTS - 1; i += 2) {
        const LocalFrame lamp = on_stage(&scene, (Point){road[i].x, road[i].y + 10}, 19);
        draw_lamp_post(&lamp);
    }
}

Spot art_map_place(int width, int height, int house)
{
    const Scene scene = lay_out((Image){NULL, width, height}, 0);
    const LocalFrame place = on_stage(&scene, marker(house), MARKER_RADIUS);
    return scene_spot(&scene, place.foot, place.size);
}

Spot art_map_house(int width, int height, int house)
{
    const Scene scene = lay_out((Image){NULL, width, height}, 0);
    const LocalFrame frame = house_frame(&scene, house);
    return scene_spot(&scene, local_place(&frame, 0, 0.75f), 1.3f * frame.size);
}
