/* The animals that wait on the map. They are so small there that a few ovals make each. */
#include "village.h"

enum { WHITE_FUR = 0xFFF8F0, PINK = 0xF8A8B0, BEAK = 0xFFA028, EYE = 0x181424 };
enum { GREY_FUR = 0xB8B0B8, BROWN_FUR = 0xA87048, RED_FUR = 0xF08030, FEATHERS = 0x202848 };

/* In hundredths of a unit. */
typedef struct {
    int8_t x, y, radius_x, radius_y;
    Rgb colour;
} Patch;

enum { MOST_PATCHES = 9 };

/* From back to front. An animal faces us, so only its right half is listed. Its tail is not
 * mirrored. */
static const struct {
    Patch tail, patches[MOST_PATCHES];
} animals[] = {
    [ANIMAL_MOUSE] = {{36, 7, 24, 4, PINK},
                      {{0, 24, 24, 25, GREY_FUR},
                       {0, 20, 14, 17, WHITE_FUR},
                       {24, 82, 19, 19, GREY_FUR},
                       {24, 82, 12, 12, PINK},
                       {0, 58, 25, 21, GREY_FUR},
                       {10, 61, 4, 5, EYE},
                       {0, 50, 5, 4, PINK}}},
    [ANIMAL_BEAR] = {{0},
                     {{28, 68, 13, 13, BROWN_FUR},
                      {0, 40, 40, 34, BROWN_FUR},
                      {0, 29, 18, 14, 0xF0D8B0},
                      {0, 35, 7, 5, EYE},
                      {19, 48, 7, 3, EYE},
                      {32, 7, 16, 10, 0x885838}}},
    [ANIMAL_OWL] = {{0},
                    {{22, 82, 7, 14, BROWN_FUR},
                     {0, 42, 35, 42, BROWN_FUR},
                     {0, 25, 21, 22, 0xF0D8B0},
                     {15, 60, 15, 15, WHITE_FUR},
                     {14, 60, 7, 7, EYE},
                     {0, 47, 5, 8, BEAK}}},
    [ANIMAL_PENGUIN] = {{0},
                        {{33, 38, 9, 21, FEATHERS},
                         {0, 48, 32, 47, FEATHERS},
                         {0, 32, 23, 28, WHITE_FUR},
                         {10, 66, 12, 14, WHITE_FUR},
                         {11, 69, 4, 5, EYE},
                         {0, 58, 8, 5, BEAK},
                         {15, 3, 12, 5, BEAK}}},
    [ANIMAL_SQUIRREL] = {{36, 52, 24, 44, 0xE8A868},
                         {{0, 24, 23, 25, 0xC86430},
                          {0, 21, 13, 17, WHITE_FUR},
                          {15, 82, 6, 13, 0xC86430},
                          {0, 60, 24, 20, 0xC86430},
                          {0, 51, 13, 9, WHITE_FUR},
                          {11, 64, 4, 5, EYE},
                          {0, 55, 4, 3, EYE}}},
    [ANIMAL_FOX] = {{36, 16, 28, 14, RED_FUR},
                    {{0, 27, 22, 28, RED_FUR},
                     {0, 30, 11, 18, WHITE_FUR},
                     {19, 88, 9, 20, RED_FUR},
                     {19, 89, 4, 12, EYE},
                     {0, 64, 31, 20, RED_FUR},
                     {13, 55, 16, 9, WHITE_FUR},
                     {13, 68, 4, 4, EYE},
                     {0, 54, 5, 4, EYE}}},
};

static void draw_patch(const LocalFrame *frame, Patch patch)
{
    if (patch.radius_x > 0)
        local_oval(frame, (Point){patch.x, patch.y}, (Point){patch.radius_x, patch.radius_y},
                   patch.colour);
}

void draw_animal(const LocalFrame *frame, Animal animal, float x, float y, float height)
{
    if (frame->scene->is_close_up)
        return;
    const LocalFrame right = local_part(frame, x, y, height / 100), left = local_mirrored(&right);
    draw_patch(&right, animals[animal].tail);
    for (int i = 0; i < MOST_PATCHES; i++) {
        const Patch patch = animals[animal].patches[i];
        draw_patch(&right, patch);
        if (patch.x != 0)
            draw_patch(&left, patch);
    }
}
