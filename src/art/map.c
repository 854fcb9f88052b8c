/* The village from above: the hillside, the road and the woods. It is laid out on the screens'
 * stage, 640 by 480 with y running down, so that they can put markers on it. */
#include "village.h"

enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 480, MARKER_RADIUS = 13, HOUSE_UNIT = 21 };

/* A house stands beside its marker, so that someone who stands on that does not hide it. */
static const Point house_from_marker = {44, -14};

/* The road goes through these. Marker 0 is at FIRST_MARKER, and every third point is the next. */
// clang-format off
static const Point road[] = {
    {-330, 560}, {-150, 440}, {-30, 392}, {14, 336},
    {78, 316},  {128, 318}, {176, 326},
    {226, 321}, {274, 324}, {320, 319},
    {368, 311}, {414, 314}, {460, 325},
    {508, 320}, {604, 314}, {610, 246},
    {524, 224}, {480, 226}, {438, 236},
    {392, 232}, {346, 235}, {300, 229},
    {256, 226}, {206, 226}, {152, 240},
    {94, 238},  {24, 226},  {34, 162},
    {122, 142}, {172, 146}, {222, 144},
    {272, 134}, {322, 137}, {370, 148},
    {420, 148}, {540, 156}, {526, 126},
    {548, 101}, {574, 101}, {594, 91}};
// clang-format on

enum { FIRST_MARKER = 4, POINTS_PER_HOUSE = 3, STEPS_PER_POINT = 8 };
enum { ROAD_POINTS = COUNT_OF(road), ROAD_STEPS = (ROAD_POINTS - 1) * STEPS_PER_POINT };
_Static_assert(ROAD_POINTS == FIRST_MARKER + (VILLAGE_HOUSES - 1) * POINTS_PER_HOUSE + 3,
               "two more points lead to the last door");

/* It passes under the bridge at the seventh place. */
static const Point stream[] = {{232, 168}, {204, 182}, {216, 204}, {206, 232},
                               {196, 256}, {164, 282}, {170, 326}, {196, 372},
                               {160, 430}, {210, 520}, {180, 680}, {230, 900}};
enum { STREAM_STEPS = (COUNT_OF(stream) - 1) * STEPS_PER_POINT };

typedef struct {
    Point road[ROAD_STEPS + 1], stream[STREAM_STEPS + 1];
} Paths;

static const Point lamps[] = {{214, 135}, {498, 147}, {42, 212}, {20, 318},
                              {312, 310}, {452, 313}, {596, 302}};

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

static int marker_point(int house)
{
    return FIRST_MARKER + POINTS_PER_HOUSE * clamp_int(house, 0, VILLAGE_HOUSES - 1);
}

static Point marker(int house)
{
    return road[marker_point(house)];
}

static LocalFrame house_frame(const Scene *scene, int house)
{
    const Point at = marker(house);
    return on_stage(scene, (Point){at.x + house_from_marker.x, at.y + house_from_marker.y},
                    HOUSE_UNIT);
}

/* The street's sky and mountains, smaller and moved up behind the top of the hillside. */
static void draw_distance(const Scene *scene, int twilight_percent)
{
    const float scale = 0.62f, raised = 0.695f;
    Scene far = {scene->image, scene->unit_px * scale, .half_width = scene->half_width / scale,
                 .height = (scene->height - raised) / scale};
    set_time_of_day(&far, twilight_percent, 0.42f);
    draw_sky(&far);
    for (Ridge ridge = RIDGE_PEAKS; ridge <= RIDGE_FOREST; ridge++)
        draw_ridge(&far, ridge);
    draw_forest(&far);
}

/* A Catmull-Rom spline, which is smooth and passes through every point. */
static void trace(const Point *points, int count, Point *steps)
{
    for (int step = 0; step <= (count - 1) * STEPS_PER_POINT; step++) {
        const float t = (float)(step % STEPS_PER_POINT) / STEPS_PER_POINT;
        Point p[4];
        for (int k = 0; k < 4; k++)
            p[k] = points[clamp_int(step / STEPS_PER_POINT + k - 1, 0, count - 1)];
        const Point middle = between(p[1], p[2], t);
        steps[step] = between(between(between(p[0], p[1], t + 1), middle, (t + 1) / 2),
                              between(middle, between(p[2], p[3], t - 1), t / 2), t);
    }
}

/* A path is sunk in the snow, so its far bank is in shade and its near bank shines. It narrows
 * into the distance, and would have no width at `vanishing_y`. */
static void draw_path(const Scene *scene, const Point *steps, int count, float vanishing_y, Rgb bed)
{
    const struct {
        float radius, lowered;
        Rgb colour;
    } layers[] = {{8.6f, 0.6f, scene_colour(scene, 0xBCCCF4, 0xFFF4EC)},
                  {7.4f, -0.6f, blend(bed, 0x202868, 0.5f)},
                  {6.6f, 0.5f, bed}};
    for (int layer = 0; layer < COUNT_OF(layers); layer++)
        for (int i = 0; i < count; i++) {
            const float nearness = sqrtf((steps[i].y - vanishing_y) / (320 - vanishing_y));
            const LocalFrame from = on_stage(scene, steps[i], nearness),
                             to = on_stage(scene, steps[i + 1], nearness);
            const float y = -layers[layer].lowered;
            fill_line(scene, local_place(&from, 0, y), local_place(&to, 0, y),
                      layers[layer].radius * from.size, layers[layer].colour);
        }
}

/* The footprints go as far as the next house to be lit. */
static void draw_footprints(const Scene *scene, const Point *steps, int lit_houses)
{
    enum { PARTS = 8 };
    const Rgb colour = scene_colour(scene, 0x6C68A8, 0xB08098);
    Point last = steps[0];
    for (int i = 0, prints = 0; i < marker_point(lit_houses) * STEPS_PER_POINT * PARTS; i++) {
        const Point at =
            between(steps[i / PARTS], steps[i / PARTS + 1], (float)(i % PARTS) / PARTS);
        if (length(at.x - last.x, at.y - last.y) < 6.5f)
            continue;
        const LocalFrame print = on_stage(scene, at, 0.5f + at.y / 600);
        local_oval(&print, (Point){0, prints++ % 2 ? 1.2f : -2.2f}, (Point){2, 1.2f}, colour);
        last = at;
    }
}

static bool would_hide(const Point *steps, int count, Point foot, float height)
{
    for (int i = 0; i < count; i++)
        if (fabsf(foot.x - steps[i].x) < 19 &&
            fabsf(foot.y - height * 0.45f - steps[i].y) < 9 + height * 0.45f)
            return true;
    return false;
}

static bool is_clear_for_fir(const Paths *paths, Point foot, float height)
{
    if (would_hide(paths->road, ROAD_STEPS, foot, height) ||
        would_hide(paths->stream, STREAM_STEPS, foot, height))
        return false;
    for (int house = 0; house < VILLAGE_HOUSES; house++) {
        const float right = foot.x - marker(house).x, below = foot.y - marker(house).y;
        const bool is_in_place = right > -64 && right < 80 && below > -44 && below < 8;
        const bool is_before_marker = fabsf(right) < 26 && below > 0 && below < 24 + height;
        if (is_in_place || is_before_marker)
            return false;
    }
    for (int i = 0; i < COUNT_OF(lamps); i++)
        if (would_hide(&lamps[i], 1, foot, height))
            return false;
    /* Nothing grows high on the mountain. */
    const Point summit = marker(VILLAGE_HOUSES - 1);
    return foot.y > lesser(summit.y + 150 - fabsf(foot.x - summit.x) * 0.7f, 186);
}

static void draw_woods(const Scene *scene, const Paths *paths)
{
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
            if (noise(column, seed + 3) < density && is_clear_for_fir(paths, foot, height))
                draw_fir(scene, on_stage(scene, foot, 0).foot, height / STAGE_HEIGHT);
        }
}

void draw_map(Image image, Backdrop backdrop)
{
    const Scene scene = lay_out(image, backdrop.twilight_percent);
    draw_distance(&scene, backdrop.twilight_percent);
    const LocalFrame peak = house_frame(&scene, VILLAGE_HOUSES - 1);
    draw_ridge(&scene, RIDGE_MAP_TOP);
    draw_mountain(&peak);
    for (Ridge ridge = RIDGE_MAP_UPPER; ridge <= RIDGE_MAP_BOTTOM; ridge++)
        draw_ridge(&scene, ridge);

    Paths paths;
    trace(road, ROAD_POINTS, paths.road);
    trace(stream, COUNT_OF(stream), paths.stream);
    draw_path(&scene, paths.stream, STREAM_STEPS, 167, ice_colour(&peak));
    draw_path(&scene, paths.road, ROAD_STEPS, 30, scene_colour(&scene, 0xACAAD8, 0xECC8BC));
    draw_footprints(&scene, paths.road, backdrop.lit_houses);
    draw_woods(&scene, &paths);
    for (int house = VILLAGE_HOUSES - 1; house >= 0; house--) {
        const LocalFrame frame = house_frame(&scene, house);
        draw_place(&frame, house, backdrop);
    }
    for (int i = 0; i < COUNT_OF(lamps); i++) {
        const LocalFrame lamp = on_stage(&scene, lamps[i], 19);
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
    return scene_spot(&scene, local_place(&frame, 0, 0.75f), 1.25f * frame.size);
}
